/* Tangled from chapters/rules/mac/mac-table.nw. Do not edit. */
/* Access to a user's table of least scores. */
#ifndef MORALE_MAC_TABLE_H
#define MORALE_MAC_TABLE_H
#include "morale.h"

/* morale_mac_table_read, with the type of a field's `load` function. */
void *morale_mac_table_load(const morale_rows *rows, morale_error *error);

/* Returns the table's scores for a valid `rating` and a `mac` of 0 or more. */
morale_mac_scores morale_mac_table_get_row(const morale_mac_table *table,
                                           int rating, int mac);
#endif
