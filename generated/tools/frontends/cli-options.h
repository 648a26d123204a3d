/* Tangled from chapters/tools/frontends/cli-options.nw. Do not edit. */
/* Conversion of command-line arguments to a request. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H
#include "tools/commands/request.h"

/* The memory that a parsed request points into. Initialise it to zero. */
typedef struct {
  const char **operands;
  request_argument *options, *inputs;
  char (*names)[48];
} argument_buffers;

/* Fills `request` from the `argc` arguments that follow its verb's name. The
   caller frees `buffers` even after a failure. */
bool parse_arguments(verb_request *request, argument_buffers *buffers, int argc,
                     char **argv, morale_error *error);
void free_argument_buffers(argument_buffers *buffers);

/* Fails if the verb of `request` takes more or fewer operands. */
bool check_operand_count(const verb_request *request, morale_error *error);
#endif
