/* Tangled from chapters/tools/commands/rule-table.nw. Do not edit. */
/* The table that a rule takes as an input. */
#ifndef RULE_TABLE_H
#define RULE_TABLE_H
#include "request.h"

/* Reads the columns `names`, all required, of the table `source`. Returns a
   table for free_csv, or NULL on failure. */
csv_file *read_rule_table(const verb_request *request, const char *source,
                          const char *const *names, morale_error *error);
#endif
