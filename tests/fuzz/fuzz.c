#include "fuzz.h"
#include "engine/odds/solver.h"
#include <dirent.h>
#include <fcntl.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

/* The linker's --wrap interposes these on the program's calls. */
#define WRAP(type, name, parameters)                                           \
  type real_##name parameters __asm__("__real_" #name);                        \
  type wrap_##name parameters __asm__("__wrap_" #name);                        \
  type wrap_##name parameters

static writer *captured_stderr;

WRAP(ssize_t, write, (int file, const void *bytes, size_t count)) {
  if (file != STDERR_FILENO || !captured_stderr)
    return real_write(file, bytes, count);
  write_bytes(captured_stderr, bytes, count);
  return (ssize_t)count;
}

WRAP(int, fsync, (int file)) {
  return file < 0 ? -1 : 0;
}

WRAP(int, posix_spawnp, (void)) {
  fail_assertion(__FILE__, __LINE__, "no command is run");
}

/* A small work budget keeps runs short, and exercises abandoned solves. */
WRAP(morale_odds *, morale_solve,
     (morale_solver * solver, const morale_experiment *experiment,
      double initial_work, morale_error *error)) {
  return real_morale_solve(solver, experiment,
                           fmax(initial_work, MORALE_MAX_WORK - 2e6), error);
}

void fail_assertion(const char *file, int line, const char *condition) {
  fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
  abort();
}

static int parent_directory = -1;
static char temp_directory[] = "fuzz.XXXXXX";
static DIR *listing;

static void remove_temp_directory(void) {
  remove_temp_files();
  (void)unlinkat(parent_directory, temp_directory, AT_REMOVEDIR);
}

int LLVMFuzzerInitialize(int *count, char ***argv) {
  (void)count;
  (void)argv;
  parent_directory = open(".", O_RDONLY);
  ASSERT(mkdtemp(temp_directory) && chdir(temp_directory) == 0);
  listing = opendir(".");
  ASSERT(listing && freopen("/dev/null", "r", stdin) &&
         atexit(remove_temp_directory) == 0);
  return 0;
}

void remove_temp_files(void) {
  rewinddir(listing);
  for (const struct dirent *entry; (entry = readdir(listing));)
    (void)unlinkat(dirfd(listing), entry->d_name, 0);
}

void write_file(const char *name, const void *data, size_t size) {
  FILE *file = fopen(name, "wb");
  ASSERT(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

char *copy_as_string(const uint8_t *data, size_t size) {
  char *text = calloc(size + 1, 1);
  ASSERT(text);
  return memcpy(text, data, size);
}

const char *select_format(size_t size) {
  return format_names[size % (FORMAT_SVG + 1)];
}

size_t count_json_lines(writer *out) {
  size_t count = 0;
  const char *line = get_written_text(out);
  for (const char *end; (end = strchr(line, '\n')); line = end + 1, count++) {
    json_t *value = json_loadb(line, (size_t)(end - line),
                               JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, NULL);
    ASSERT(json_is_object(value));
    json_decref(value);
  }
  ASSERT(line == get_written_text(out) + out->length);
  return count;
}

/* Valid UTF-8 with no control characters but tab, CR and LF. */
static bool is_plain_text(writer *out) {
  const char *text = get_written_text(out);
  for (size_t i = 0; i < out->length; i++)
    if ((unsigned char)text[i] < ' ' && !(text[i] && strchr("\t\n\r", text[i])))
      return false;
  json_t *checked = json_string(text);
  json_decref(checked);
  return checked;
}

static bool requests_json(const char *const *argv) {
  bool json = false;
  for (; argv[1] && strcmp(*argv, "--") != 0; argv++)
    json |= !strcmp(argv[0], "--format") && !strcmp(argv[1], "json");
  return json;
}

int run_program(writer *output, const char *const *argv) {
  int count = 0;
  bool help = false;
  for (; argv[count]; count++)
    help |= strstr(argv[count], "help") || !strcmp(argv[count], "-h") ||
            !strcmp(argv[count], "--version");
  writer discarded = {0}, stderr_text = {0};
  writer *out = output ? output : &discarded;
  captured_stderr = &stderr_text;
  int status = run_command_line(count, (char **)argv, out);
  captured_stderr = NULL;
  ASSERT(status == 0 || status == 2 || !strcmp(argv[1], "verify"));
  ASSERT(is_plain_text(out) && is_plain_text(&stderr_text));
  if (status == 2)
    ASSERT(stderr_text.length > sizeof "morale: Word.");
  if (status == 0 && !help && requests_json(argv))
    count_json_lines(out);
  free_writer(&discarded);
  free_writer(&stderr_text);
  return status;
}
