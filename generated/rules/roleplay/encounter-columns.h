/* Tangled from chapters/rules/roleplay/encounter-columns.nw. Do not edit. */
/* The columns of a group's record, of the roster and of the event `set`. */
#ifndef MORALE_ENCOUNTER_COLUMNS_H
#define MORALE_ENCOUNTER_COLUMNS_H
#include "encounter.h"

enum { MORALE_MAX_GROUP_SIZE = 1000 };
extern const char *const morale_encounter_systems[];
extern const morale_field morale_group_columns[], morale_roster_columns[],
    morale_settable_columns[];

/* Returns whether `group` can still be tested. */
bool morale_is_testable(const morale_group_record *group);
#endif
