/* Tangled from chapters/tools/frontends/cli.nw. Do not edit. */
/* The command-line front end: its verb table, callbacks and exit status. */
#include "cli.h"
#include "cli-options.h"
#include "diagnostics.h"
#include "help.h"
#include "prompt.h"
#include "json-server.h"
#include "tools/commands/program-catalogue.h"
#include "tools/commands/verbs.h"
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define VERB(name) &verb_##name,
#define NATIVE_VERB VERB
static const verb_descriptor *const all_verbs[] = {
#include "verbs.def"
    NULL};
static atomic_bool has_received_interrupt;

static void record_interrupt(int signal_number) {
  (void)signal_number;
  has_received_interrupt = true;
}

static void catch_sigint(bool is_enabled) {
  static struct sigaction previous;
  const struct sigaction action = {.sa_handler = record_interrupt};
  if (is_enabled) {
    has_received_interrupt = false;
    sigaction(SIGINT, &action, &previous);
  } else
    sigaction(SIGINT, &previous, NULL);
}

static bool has_caught_sigint(void) {
  return has_received_interrupt;
}
static csv_file *read_table_file(const verb_request *request, const char *path,
                                 const csv_column *columns,
                                 morale_error *error) {
  return read_csv(path, get_option(request, "encoding"), columns, error);
}

static void print_warning(const verb_request *request, const char *message) {
  (void)request;
  print_diagnostic("%s", message);
}

static void print_progress(const char *message) {
  if (isatty(STDERR_FILENO))
    (void)fprintf(stderr, "\r%s\033[K", message);
}

static const frontend command_line = {.read_table = read_table_file,
                                      .warn = print_warning,
                                      .games = &game_file_store,
                                      .catch_interrupt = catch_sigint,
                                      .is_interrupted = has_caught_sigint,
                                      .show_progress = print_progress,
                                      .answer_json = answer_json_request};
static bool reject_verb(const char *name, morale_error *error) {
  morale_suggestion suggestion = {.typed = name};
  writer names = {0};
  for (size_t i = 0; all_verbs[i]; i++) {
    morale_add_candidate(&suggestion, all_verbs[i]->name);
    write_format(&names, "%s%s", i ? ", " : "", all_verbs[i]->name);
  }
  morale_fail(error, MORALE_BAD_REQUEST, "",
              "There is no verb \"%s\": the verbs are %s.%s",
              morale_quote(name).text, get_written_text(&names),
              morale_format_suggestion(&suggestion).text);
  free_writer(&names);
  return false;
}

static bool dispatch_command(verb_request *request, int argc, char **argv,
                             morale_error *error) {
  const char *first = argc > 1 ? argv[1] : "help";
  bool is_help = !strcmp(first, "help") || !strcmp(first, "--help") ||
                 !strcmp(first, "-h");
  if (!strcmp(first, "--version")) {
    write_format(request->report.out, "morale %s\n", morale_version());
    return true;
  }
  if (is_help && argc <= 2)
    return write_program_help(request, error);
  int start = is_help ? 3 : 2;
  request->verb = find_verb(all_verbs, argv[start - 1]);
  if (!request->verb)
    return reject_verb(argv[start - 1], error);
  argument_buffers buffers = {0};
  bool ok =
      parse_arguments(request, &buffers, argc - start, argv + start, error);
  if (ok && (is_help || get_option(request, "help")))
    ok = write_verb_help(request, error);
  else if (ok)
    ok = check_operand_count(request, error) && execute_request(request, error);
  free_argument_buffers(&buffers);
  return ok;
}

static bool should_use_colour(const writer *out) {
  const char *no_color = getenv("NO_COLOR");
  const char *terminal = getenv("TERM");
  return out->drain && isatty(out->descriptor) && !(no_color && *no_color) &&
         terminal && strcmp(terminal, "dumb") != 0;
}

int run_command_line(int argc, char **argv, writer *out) {
  morale_error error = {0};
  verb_request request = {
      .catalogue = get_program_catalogue(&error),
      .verbs = all_verbs,
      .report = {.out = out, .colour = should_use_colour(out)},
      .frontend = &command_line};
  bool ok = request.catalogue && dispatch_command(&request, argc, argv, &error);
  end_report(&request.report);
  if (!ok && error.code != MORALE_SYSTEM)
    out->length = 0;
  flush_writer(out);
  if (out->first_nonportable)
    print_diagnostic("pdflatex cannot print some letters here, such as U+%04X. "
                     "Run lualatex instead (on Debian, from texlive-luatex).",
                     out->first_nonportable);
  if (out->failure == EPIPE && (ok || error.code == MORALE_SYSTEM))
    return request.exit_status;
  if (ok && check_writer(out, &error))
    return request.exit_status;
  print_diagnostic("%s", error.message);
  return error.code == MORALE_SYSTEM || error.code == MORALE_NO_MEMORY ? 1 : 2;
}
