/* Tangled from chapters/tools/conformance/subprocess.nw. Do not edit. */
/* Runs a command that must answer each line of input with one line. */
#ifndef SUBPROCESS_H
#define SUBPROCESS_H
#include "tools/formats/writer.h"

enum { SUBPROCESS_MAX_LINE_BYTES = 4 * 1024 * 1024, STDERR_TAIL_BYTES = 1000 };

typedef struct subprocess {
  char **command;
  writer requests; /* one a line */
  size_t request_count, reply_count;
  long long timeout_seconds; /* without progress */
  void (*on_line)(struct subprocess *process, const char *line, size_t length);
  void *context;            /* for on_line */
  char failure_reason[200]; /* a predicate, such as "crashed"; or "" */
  char stderr_tail[STDERR_TAIL_BYTES + 1];
} subprocess;

/* Runs process->command until it ends or fails. Its failure is recorded in
   process->failure_reason; the result is false only if it cannot be started
   or memory runs out. */
bool run_subprocess(subprocess *process, morale_error *error);
#endif
