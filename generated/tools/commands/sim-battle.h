/* Tangled from chapters/tools/commands/sim-battle.nw. Do not edit. */
/* The form of the verb sim that playtests two armies. */
#ifndef SIM_BATTLE_H
#define SIM_BATTLE_H
#include "request.h"

/* The choices of its option `by`; ends with NULL. */
extern const char *const battle_field_names[];

/* The handler of sim when its operand is "battle". */
bool handle_sim_battle(verb_request *request, morale_error *error);
#endif
