/* Tangled from chapters/rules/roleplay/encounter.nw. Do not edit. */
/* The rules of an encounter, as its events call them. */
#ifndef MORALE_ENCOUNTER_H
#define MORALE_ENCOUNTER_H
#include "group-record.h"

/* Returns whether `group` has neither fled nor lost its last member. */
bool morale_is_fighting(const morale_group_record *group);

/* Rule 9.1: reports a death in `group` to all the others,
   or breaks `group` and reports its flight to its allies. */
void morale_report_death(const morale_happening *context,
                         const morale_group_record *group);
void morale_break_group(const morale_happening *context,
                        morale_group_record *group);

/* Makes every test that has come due. Each event ends with this. */
bool morale_resolve_encounter(const morale_happening *context);

/* Returns the tests that `group` would have met with `down` casualties. */
morale_tests morale_count_group_tests(const morale_game *game,
                                      const morale_group_record *group,
                                      int down);

/* Validates the inputs of `group` and makes `due` tests. With
   MORALE_COMMIT_ONLY it only makes the roll of a system that rolls once. */
enum { MORALE_COMMIT_ONLY = -1 };
bool morale_test_group(const morale_happening *context,
                       morale_group_record *group, int due);
#endif
