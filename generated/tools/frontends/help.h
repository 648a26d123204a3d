/* Tangled from chapters/tools/frontends/help.nw. Do not edit. */
/* The output of --help. */
#ifndef HELP_H
#define HELP_H
#include "tools/commands/request.h"

/* Writes to the report the list of request->verbs. */
bool write_program_help(verb_request *request, morale_error *error);

/* Writes to the report the help for request->verb, and for the rule that its
   first operand names, if it takes one. */
bool write_verb_help(verb_request *request, morale_error *error);
#endif
