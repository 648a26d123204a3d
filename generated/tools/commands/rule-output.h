/* Tangled from chapters/tools/commands/rule-output.nw. Do not edit. */
/* Output of queries, values, steps and errors. */
#ifndef RULE_OUTPUT_H
#define RULE_OUTPUT_H
#include "tools/formats/json.h"
#include "tools/formats/report.h"

/* Adds the member "error". write_json_error writes it as a whole line. */
void add_json_error(writer *out, const morale_error *error);
void write_json_error(writer *out, const morale_error *error);

/* Adds the members "rule" and "inputs" for the current cell of `query`. */
void add_json_query(writer *out, const morale_rule *rule,
                    const morale_query *query);

/* Adds a member for the input `value`, if it is present. */
void add_json_input(writer *out, const morale_value *value);

/* Adds `seed`, as a string if JavaScript would round it. */
void add_json_seed(writer *out, const char *key, uint64_t seed);

/* Adds the explanation of `dice`, as an array of steps. */
void add_json_steps(writer *out, const char *key, const morale_dice *dice);

/* Adds `value` as the number, Boolean or name that `field` makes it. */
void add_json_field(writer *out, const char *key, const morale_field *field,
                    int value);
/* As add_json_input and add_json_field, after a key that is already written. */
void add_json_input_value(writer *out, const morale_value *value);
void add_json_field_value(writer *out, const morale_field *field, int value);
/* Writes `value` of `field` as a word, such as "holds", "true" or "3". */
void write_field_value(writer *out, const morale_field *field, int value);

/* Writes an input's value as a user would type it. */
void write_input_value(writer *out, const morale_value *value);

/* Writes the rule's name and the inputs that were given, except for axes. */
void write_query_title(writer *out, const morale_rule *rule,
                       const morale_query *query);

/* Writes the explanation of `dice`, each step with its rule's number. */
bool write_step_table(output_report *report, const morale_dice *dice,
                      morale_error *error);

/* Explains a table's blank cells by `cause`, unless its code is MORALE_OK. */
void write_blank_cell_note(output_report *report, const morale_error *cause);
#endif
