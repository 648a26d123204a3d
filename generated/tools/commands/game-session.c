/* Tangled from chapters/tools/commands/game-session.nw. Do not edit. */
/* The operations on a game, wherever the front end keeps it. */
#include "game-session.h"
#include "dice-options.h"
#include "roster.h"
#include "rule-table.h"
#include <stdlib.h>

game_session make_session(verb_request *request, const char *source) {
  return (game_session){request, {source, {request->catalogue}}};
}

bool run_in_session(verb_request *request, session_function *function,
                    morale_error *error) {
  const struct game_store *store = request->frontend->games;
  game_session local_session = make_session(request, request->operands[0]);
  game_session *session =
      store && store->shared_session ? store->shared_session : &local_session;
  session->request = request;
  bool ok = function(session, error);
  free_session(&local_session);
  return ok;
}

void free_session(game_session *session) {
  free_journal(&session->file.journal);
  morale_dice_free(session->dice);
}

static bool load_text(game_file *file, morale_error *error) {
  if (file->journal.game)
    return true;
  write_text(&file->journal.text, file->path);
  return open_journal(&file->journal, error);
}

bool load_game(game_session *session, bool for_update, morale_error *error) {
  const struct game_store *store = session->request->frontend->games;
  game_file *file = &session->file;
  bool ok =
      store ? store->load(file, for_update, error) : load_text(file, error);
  if (store && !for_update)
    store->close(file);
  size_t torn_line = file->journal.torn_line;
  if (ok && torn_line && torn_line != session->reported_torn_line)
    add_warning(session->request,
                "%s%sLine %zu of the game was cut short and is dropped. The "
                "game stands as it did before that line.",
                store ? morale_quote(file->path).text : "", store ? ": " : "",
                torn_line);
  session->reported_torn_line = torn_line;
  return ok;
}

bool finish_update(game_session *session, bool ok, morale_error *error) {
  const struct game_store *store = session->request->frontend->games;
  if (store) {
    ok = ok && store->commit(&session->file, error);
    store->close(&session->file);
  }
  return ok;
}

void return_game_text(game_session *session) {
  session->request->saved_game = session->file.journal.text;
  session->file.journal.text = (writer){0};
}

bool attempt_operation(game_session *session, const morale_array *faces,
                       morale_error *error) {
  const struct game_store *store = session->request->frontend->games;
  game_journal *journal = &session->file.journal;
  morale_dice_free(session->dice);
  bool ok = session->options || load_game(session, true, error);
  session->dice = ok ? create_game_dice(journal, faces, error) : NULL;
  ok = session->dice != NULL;
  if (session->options)
    return ok &&
           append_start(journal, session->options, session->dice, error) &&
           (!store || store->create(&session->file, error));
  ok = ok && append_event(journal, session->event, session->dice, error);
  return finish_update(session, ok, error);
}

static bool run_operation(game_session *session, const char *rolled,
                          morale_error *error) {
  const struct game_store *store = session->request->frontend->games;
  morale_array typed_faces = {0};
  const morale_array *faces =
      rolled || get_option(session->request, "real-dice") ? &typed_faces : NULL;
  session->has_shown_steps = false;
  bool ok =
      (!rolled || parse_faces("rolled", rolled, NULL, &typed_faces, error)) &&
      attempt_operation(session, faces, error);
  if (!ok && store && error->code == MORALE_TOO_FEW_FACES)
    ok = store->ask_for_faces(session, faces, error);
  free(typed_faces.items);
  return ok;
}

bool play_event(game_session *session, const request_event *event,
                morale_error *error) {
  session->event = event->text;
  return run_operation(session, event->rolled, error);
}

bool undo_event(game_session *session, writer *undone_event,
                morale_error *error) {
  bool ok = load_game(session, true, error) &&
            append_undo(&session->file.journal, undone_event, error);
  return finish_update(session, ok, error);
}

static bool choose_seed(game_session *session, morale_error *error) {
  const verb_request *request = session->request;
  game_journal *journal = &session->file.journal;
  const char *seed = get_option(request, "seed");
  journal->has_seed =
      !get_option(request, "rolled") && !get_option(request, "real-dice");
  if (!journal->has_seed)
    return !seed || morale_fail(error, MORALE_CONFLICT, "rolled",
                                "A game has a seed or real dice, not both.");
  return seed ? parse_seed(seed, &journal->seed, error)
              : generate_seed(&journal->seed, error);
}

static bool start_with_tables(game_session *session, game_options options,
                              morale_error *error) {
  const struct game_store *store = session->request->frontend->games;
  const verb_request *request = session->request;
  game_session previous =
      make_session(session->request, get_option(request, "after"));
  writer settings = {0};
  if (get_option(request, "settings"))
    write_text(&settings, get_option(request, "settings"));
  if (get_option(request, "draws"))
    write_format(&settings, "draws=%s", get_option(request, "draws"));
  options.settings = get_written_text(&settings);
  bool ok = check_writer(&settings, error) &&
            (!previous.file.path || load_game(&previous, false, error)) &&
            choose_seed(session, error) &&
            (!store || store->check_absent(&session->file, error));
  options.previous_game = previous.file.journal.game;
  session->options = &options;
  ok = ok && run_operation(session, get_option(request, "rolled"), error);
  session->options = NULL;
  free_session(&previous);
  free_writer(&settings);
  return ok;
}

bool start_game(game_session *session, const char *system,
                const char *roster_source, morale_error *error) {
  const verb_request *request = session->request;
  const char *table_source = get_option(request, "table");
  const morale_game_kind *kind =
      morale_catalogue_find_game_kind(request->catalogue, system, error);
  if (!kind)
    return false;
  if (table_source && !kind->table)
    return morale_fail(error, MORALE_UNKNOWN_INPUT, "table",
                       "This kind of game takes no %stable.",
                       request->frontend->games ? "--" : "");
  csv_file *roster = read_roster(request, kind, roster_source, error);
  csv_file *table =
      roster && table_source
          ? read_rule_table(request, table_source, kind->table->choices, error)
          : NULL;
  bool ok = roster && (table || !table_source) &&
            start_with_tables(
                session,
                (game_options){system, .roster = &roster->selected,
                               .table = table ? &table->selected : NULL},
                error);
  free_csv(roster);
  free_csv(table);
  return ok;
}
