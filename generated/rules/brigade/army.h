/* Tangled from chapters/rules/brigade/army.nw. Do not edit. */
/* The parts of the army's rules that other modules reuse. */
#ifndef MORALE_ARMY_H
#define MORALE_ARMY_H
#include "brigade.h"

enum { MORALE_MIN_NATIONAL = 1, MORALE_MAX_NATIONAL = 6 };

/* The cup's Army Morale Test chits, which are numbered first. */
enum { MORALE_TEST_CHITS = 2 };

/* The inputs of the rule `resolve`, for rules that include them. */
extern const morale_input morale_resolve_inputs[];

/* Rule 5.7, given Resolve less losses. */
bool morale_army_test_margin(int margin, morale_dice *dice);
#endif
