/* Tangled from chapters/tools/conformance/schema-rules.nw. Do not edit. */
/* Writes the model's types of the requests that name a rule. */
#ifndef SCHEMA_RULES_H
#define SCHEMA_RULES_H
#include "morale.h"
#include "tools/formats/writer.h"

/* Defines RULE-name, -inputs, -axes and -view for each rule, and
   VERB-request for each verb whose operand is a rule. */
void define_rule_requests(writer *out, const morale_catalogue *catalogue);
#endif
