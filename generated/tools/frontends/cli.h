/* Tangled from chapters/tools/frontends/cli.nw. Do not edit. */
/* The command-line front end. */
#ifndef CLI_H
#define CLI_H
#include "tools/formats/report.h"

/* Runs the program with standard output `out`. Returns the exit status. */
int run_command_line(int argc, char **argv, writer *out);
#endif
