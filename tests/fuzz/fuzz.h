/* Support for the fuzzers. Each runs in its own empty temporary directory. */
#ifndef FUZZ_H
#define FUZZ_H
#include "tools/frontends/cli.h"
#include <stdlib.h>

int LLVMFuzzerInitialize(int *count, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, which libFuzzer records as a crash, unless the condition holds. */
#define ASSERT(condition)                                                      \
  ((condition) ? (void)0 : fail_assertion(__FILE__, __LINE__, #condition))
_Noreturn void fail_assertion(const char *file, int line,
                              const char *condition);

/* The input as a string, which the caller frees. */
char *copy_as_string(const uint8_t *data, size_t size);

/* Writes a file in the temporary directory, and empties that directory. */
void write_file(const char *name, const void *data, size_t size);
void remove_temp_files(void);

/* A format chosen by the input's size, so that a seed is a plain file. */
const char *select_format(size_t size);

/* Asserts that the text is whole lines of JSON, and counts them. */
size_t count_json_lines(writer *out);

/* Runs the program on a NULL-terminated argv, asserts the invariants of every
   command, and returns its exit status. `output` may be NULL. */
int run_program(writer *output, const char *const *argv);
#define RUN(output, ...)                                                       \
  run_program(output, (const char *const[]){"morale", __VA_ARGS__, NULL})
#endif
