/* Tangled from chapters/tools/frontends/main.nw. Do not edit. */
/* The entry point of the program. */
#include "cli.h"
#include "tools/formats/stream.h"
#include <signal.h>
#include <unistd.h>

int main(int argc, char **argv) {
  (void)signal(SIGPIPE, SIG_IGN);
  (void)signal(SIGXFSZ, SIG_IGN);
  writer out = open_file_writer(STDOUT_FILENO);
  int exit_status = run_command_line(argc, argv, &out);
  free_writer(&out);
  return exit_status;
}
