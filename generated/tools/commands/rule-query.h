/* Tangled from chapters/tools/commands/rule-query.nw. Do not edit. */
/* Conversion of a request's operands and inputs to a query. */
#ifndef RULE_QUERY_H
#define RULE_QUERY_H
#include "request.h"

/* Each function that returns a query sets *rule, and returns NULL on
   failure. The caller frees the query. */

/* Returns an empty query of the rule `name`, or of the rule `dice` if `name`
   is a dice expression. */
morale_query *create_query(const morale_catalogue *catalogue, const char *name,
                           const morale_rule **rule, morale_error *error);

/* Returns the query of the request's operands and inputs, not yet ready. */
morale_query *read_query(verb_request *request, const morale_rule **rule,
                         morale_error *error);

/* Like read_query, but applies the option `by` and makes the query ready. */
morale_query *read_ready_query(verb_request *request, const morale_rule **rule,
                               morale_error *error);

/* Returns the descriptor of the input `name` of `rule`, or NULL. */
const morale_input *find_input(const morale_rule *rule, const char *name);
#endif
