/* Tangled from chapters/tools/frontends/prompt.nw. Do not edit. */
/* The prompt, and the command line's store of games. */
#include "prompt.h"
#include "diagnostics.h"
#include "line-editor.h"
#include "tools/commands/dice-options.h"
#include "tools/commands/game-help.h"
#include <stdlib.h>
#include <unistd.h>

typedef struct {
  game_session session; /* shared by the requests of every line */
  verb_request request; /* which each of those copies */
  line_editor editor;
  bool is_reading_input; /* so faces may come from a pipe too */
} prompt_state;

static void write_new_steps(writer *out, const game_session *session,
                            size_t *shown_count) {
  enum { INDENT = sizeof "rule  " - 1 };
  while (*shown_count < morale_dice_remarks(session->dice)) {
    morale_remark step = morale_dice_remark(session->dice, (*shown_count)++);
    const morale_clause *clause =
        morale_catalogue_find_clause(session->request->catalogue, step.clause);
    write_format(out, "%-*s", INDENT, clause ? clause->number : "");
    write_wrapped_text(out, step.text, INDENT, INDENT);
  }
}

static const char *read_answer(line_editor *editor, game_session *session) {
  const morale_due *due = morale_dice_due(session->dice);
  char label[64];
  (void)snprintf(label, sizeof label, "%.30s (%d %s)", due->text, due->count,
                 due->count == 1 ? "face" : "faces");
  editor->game = NULL;
  catch_interrupt(session->request, true);
  const char *answer = read_input_line(editor, label);
  catch_interrupt(session->request, false);
  return answer;
}

static bool ask_for_throw(line_editor *editor, game_session *session,
                          size_t *shown_count, morale_array *faces,
                          morale_error *error) {
  writer steps = {0};
  write_new_steps(&steps, session, shown_count);
  FILE *terminal = get_terminal(editor);
  (void)fputs(get_written_text(&steps), terminal ? terminal : stderr);
  free_writer(&steps);
  const char *answer = read_answer(editor, session);
  if (!answer || !*answer)
    return morale_fail(error, MORALE_TOO_FEW_FACES, "rolled",
                       "No dice were given; nothing happened.");
  size_t old_count = faces->count;
  if (!parse_faces("rolled", answer, NULL, faces, error)) {
    print_diagnostic("%s", error->message);
    faces->count = old_count;
  }
  return true;
}

static bool ask_for_throws(line_editor *editor, game_session *session,
                           morale_error *error) {
  morale_array faces = {0};
  size_t shown_count = 0, old_count = 0;
  bool ok = false;
  while (!ok && error->code == MORALE_TOO_FEW_FACES &&
         ask_for_throw(editor, session, &shown_count, &faces, error)) {
    ok = attempt_operation(session, &faces, error);
    if (!ok && (error->code == MORALE_BAD_FACE ||
                error->code == MORALE_TOO_MANY_FACES)) {
      print_diagnostic("%s", error->message);
      faces.count = old_count;
      ok = attempt_operation(session, &faces, error);
    }
    old_count = faces.count;
  }
  free(faces.items);
  output_report *report = &session->request->report;
  session->has_shown_steps = ok && shown_count &&
                             report->format == FORMAT_TEXT &&
                             isatty(STDOUT_FILENO);
  if (session->has_shown_steps)
    write_new_steps(report->out, session, &shown_count);
  return ok;
}

static bool ask_for_faces(game_session *session, const morale_array *faces,
                          morale_error *error) {
  prompt_state temporary = {0};
  game_session *shared = session->request->frontend->games->shared_session;
  prompt_state *prompt = shared ? (prompt_state *)shared : &temporary;
  const morale_due *due = morale_dice_due(session->dice);
  if ((faces && faces->count) ||
      !(prompt->is_reading_input || isatty(STDIN_FILENO)))
    return morale_fail(error, MORALE_TOO_FEW_FACES, "rolled",
                       "Too few faces: %d more %s due, for a throw of %s. "
                       "Give the command again with them all in --rolled.",
                       due->count, due->count == 1 ? "is" : "are", due->text);
  bool ok = ask_for_throws(&prompt->editor, session, error);
  close_line_editor(&temporary.editor);
  return ok;
}

static bool write_help(game_session *session, morale_error *error) {
  writer *out = session->request->report.out;
  if (!load_game(session, false, error))
    return false;
  write_event_help(out, morale_game_kind_of(session->file.journal.game));
  write_text(out, "  show, log                   how things stand, and how "
                  "they came to\n"
                  "  undo                        take back the last event\n"
                  "  quit                        leave; everything is saved\n"
                  "Tab completes. For real dice, end an event with "
                  "--rolled 3,4.\n");
  return true;
}

static const struct {
  const char *line, *verb, *flag;
} commands[] = {{"show", "show", NULL},
                {"show --players", "show", "players"},
                {"log", "show", "log"},
                {"undo", "undo", NULL}};
static bool execute_line(prompt_state *prompt, request_event event,
                         morale_error *error) {
  verb_request request = prompt->request;
  request_argument flag = {.value = "true"};
  request.events = &event;
  request.event_count = 1;
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
    if (morale_names_equal(event.text, commands[i].line)) {
      request.verb = find_verb(request.verbs, commands[i].verb);
      flag.name = commands[i].flag;
      request.options = &flag;
      request.option_count = flag.name != NULL;
    }
  bool is_help = morale_names_equal(event.text, "help") ||
                 morale_names_equal(event.text, "?");
  bool ok = is_help ? run_in_session(&request, write_help, error)
                    : execute_request(&request, error);
  prompt->session.request = &prompt->request;
  return ok;
}

static bool execute_operands(prompt_state *prompt, morale_error *error) {
  const verb_request *request = &prompt->request;
  writer line = {0};
  for (size_t i = 1; i < request->operand_count; i++) {
    const char *quote = i > 2 && strchr(request->operands[i], ' ') ? "\"" : "";
    write_format(&line, "%s%s%s%s", i > 1 ? " " : "", quote,
                 request->operands[i], quote);
  }
  request_event event = {get_written_text(&line),
                         get_option(request, "rolled")};
  bool ok = check_writer(&line, error) && execute_line(prompt, event, error);
  free_writer(&line);
  return ok;
}

static request_event split_faces(char *line) {
  char *option = strstr(line, " --rolled");
  if (!option)
    return (request_event){line, NULL};
  *option = '\0';
  const char *faces = option + strlen(" --rolled");
  return (request_event){line, faces + (*faces == '=')};
}

static bool execute_input(prompt_state *prompt, morale_error *error) {
  bool ok = true;
  while (ok && flush_writer(prompt->request.report.out)) {
    prompt->editor.game = prompt->session.file.journal.game;
    const char *line = read_input_line(&prompt->editor, "morale");
    if (!line || morale_names_equal(line, "quit") ||
        morale_names_equal(line, "exit"))
      break;
    char *copy = strdup(line);
    if (!copy)
      return morale_fail_no_memory(error);
    request_event event = split_faces(copy);
    ok = morale_names_equal(event.text, "") ||
         execute_line(prompt, event, error);
    free(copy);
    if (!ok && isatty(STDIN_FILENO)) {
      print_diagnostic("%s", error->message);
      ok = true;
    }
  }
  return ok;
}

static bool begin_input(prompt_state *prompt, morale_error *error) {
  if (get_option(&prompt->request, "rolled"))
    return morale_fail(error, MORALE_CONFLICT, "rolled",
                       "--rolled needs an event; for a prompt that asks "
                       "for dice, give --real-dice.");
  if (!load_game(&prompt->session, false, error) ||
      (get_option(&prompt->request, "real-dice") &&
       !check_typed_dice_allowed(&prompt->session.file.journal, error)))
    return false;
  if (isatty(STDIN_FILENO))
    print_diagnostic("Say what happens. \"help\" lists the events.");
  prompt->is_reading_input = true;
  return true;
}

static bool run_prompt(verb_request *request, morale_error *error) {
  prompt_state prompt = {.request = *request};
  struct game_store store = game_file_store;
  frontend callbacks = *request->frontend;
  store.shared_session = &prompt.session;
  callbacks.games = &store;
  prompt.request.frontend = &callbacks;
  prompt.session = make_session(&prompt.request, request->operands[0]);
  bool ok = request->operand_count > 1
                ? execute_operands(&prompt, error)
                : begin_input(&prompt, error) && execute_input(&prompt, error);
  free_session(&prompt.session);
  close_line_editor(&prompt.editor);
  return ok;
}

const struct game_store game_file_store = {.load = load_game_file,
                                           .commit = commit_game_file,
                                           .close = close_game_file,
                                           .check_absent =
                                               check_game_file_absent,
                                           .create = create_game_file,
                                           .ask_for_faces = ask_for_faces,
                                           .run_prompt = run_prompt};
