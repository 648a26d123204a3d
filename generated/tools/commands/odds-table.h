/* Tangled from chapters/tools/commands/odds-table.nw. Do not edit. */
/* Odds as a table or a chart. */
#ifndef ODDS_TABLE_H
#define ODDS_TABLE_H
#include "odds-iterator.h"

/* The limits of a table, which is held in memory whole. */
enum { MAX_ODDS_COLUMNS = 200, MAX_ODDS_VALUES = 500000 };

/* Solves every cell of `iterator`, and writes one table to `report`. */
bool tabulate_odds(odds_iterator *iterator, output_report *report,
                   morale_error *error);
#endif
