/* Tangled from chapters/tools/commands/rules-command.nw. Do not edit. */
/* The verb rules, whose description of a rule is also that rule's help. */
#ifndef RULES_COMMAND_H
#define RULES_COMMAND_H
#include "request.h"

/* Writes a table of the inputs of `rule`, and one of its outcome fields. */
bool write_rule_fields(output_report *report, const morale_rule *rule,
                       morale_error *error);
#endif
