/* A command line, split at spaces and run beside a few small files. */
#include "fuzz.h"
#include <ctype.h>
#include <stdio.h>

enum { MAX_ARGUMENTS = 40 };

/* A slash may only follow a digit, as in 0..60/5. The temporary directory has
   no subdirectory, so no such argument can name a file outside it. */
static bool has_only_local_paths(const char *text) {
  for (const char *slash = text; (slash = strchr(slash, '/')); slash++)
    if (slash == text || !isdigit((unsigned char)slash[-1]))
      return false;
  return true;
}

static void write_fixtures(void) {
  static const char table[] =
      "name,size,morale,hex,side,army,brigade,sp,national,rating\n"
      "imps,4,8,C3,north,Red,First,4,2,5\n"
      "rats,6,5,C4,south,Blue,Second,3,1,6\n";
  static const char roster[] = "name,size\nimps,4\nrats,6\n";
  static writer game;
  write_file("t.csv", table, strlen(table));
  write_file("r.csv", roster, strlen(roster));
  if (!game.length) {
    ASSERT(RUN(NULL, "new", "g", "inverted", "r.csv", "--seed", "1") == 0);
    FILE *file = fopen("g", "rb");
    ASSERT(file);
    for (int byte; (byte = getc(file)) != EOF;)
      write_char(&game, (char)byte);
    fclose(file);
  }
  write_file("g", game.text, game.length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *text = copy_as_string(data, size);
  const char *argv[MAX_ARGUMENTS + 2] = {"morale"};
  int count = 1;
  bool is_local = has_only_local_paths(text);
  for (char *argument = strtok(text, " \n"); argument && count < MAX_ARGUMENTS;
       argument = strtok(NULL, " \n")) {
    argv[count++] = argument;
    if (count == 2 && !strcmp(argument, "sim"))
      argv[count++] = "--runs=3";
  }
  /* conform spawns a subprocess, and vectors is slow and parses little. */
  if (is_local && count > 1 && strcmp(argv[1], "conform") != 0 &&
      strcmp(argv[1], "vectors") != 0) {
    write_fixtures();
    run_program(NULL, argv);
    remove_temp_files();
  }
  free(text);
  return 0;
}
