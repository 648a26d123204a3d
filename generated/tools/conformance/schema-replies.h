/* Tangled from chapters/tools/conformance/schema-replies.nw. Do not edit. */
/* Writes the model's types of replies, of verbs' output and of vectors. */
#ifndef SCHEMA_REPLIES_H
#define SCHEMA_REPLIES_H
#include "morale.h"
#include "tools/formats/writer.h"

/* Defines reply, vector, and VERB-output for each verb that writes JSON. */
void define_replies(writer *out, const morale_catalogue *catalogue);
#endif
