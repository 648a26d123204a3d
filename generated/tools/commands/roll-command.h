/* Tangled from chapters/tools/commands/roll-command.nw. Do not edit. */
/* The result of one roll, and its output. */
#ifndef ROLL_COMMAND_H
#define ROLL_COMMAND_H
#include "dice-options.h"

typedef struct {
  const morale_rule *rule;
  const morale_query *query;
  const dice_source *source;
  morale_dice *dice;
  int outcome[MORALE_MOST_FIELDS];
} roll_result;

/* Adds the members of the reply for `roll` to the open object. */
void add_json_roll(writer *out, const roll_result *roll);

/* Writes the title, steps and outcome of `roll`, for people. */
bool write_roll_report(output_report *report, const roll_result *roll,
                       morale_error *error);

/* Plays the ready `query` with the dice of `source`, and writes the result in
   the report's format. */
bool write_roll(output_report *report, const morale_rule *rule,
                const morale_query *query, const dice_source *source,
                morale_error *error);
#endif
