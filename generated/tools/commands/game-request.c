/* Tangled from chapters/tools/commands/game-request.nw. Do not edit. */
/* The verb play, for a front end that has no store. */
#include "game-request.h"
#include "game-help.h"
#include "game-output.h"

static bool explain_misplaced_faces(morale_error *error) {
  morale_error cause = *error;
  return morale_fail(error, cause.code, cause.input,
                     "%s A request's own \"rolled\" is only for the start. "
                     "An event's faces go with it: "
                     "{\"event\":\"rats down\",\"rolled\":[3,4]}.",
                     cause.message);
}

static bool load_request_game(game_session *session, morale_error *error) {
  const char *const *key = MORALE_WORDS("system", "roster", "settings", "table",
                                        "after", "seed", "rolled");
  while (*key && !get_option(session->request, *key))
    key++;
  if (!*key)
    return load_game(session, false, error);
  morale_fail(error, MORALE_CONFLICT, *key,
              "\"%s\" starts a game, so it cannot go with \"game\".", *key);
  return !strcmp(*key, "rolled") && explain_misplaced_faces(error);
}

static bool start_request_game(game_session *session, writer *steps,
                               morale_error *error) {
  const char *system = get_option(session->request, "system");
  const char *roster = get_option(session->request, "roster");
  if (!system || !roster)
    return morale_fail(error, MORALE_MISSING_INPUT,
                       system ? "roster" : "system",
                       "Give a \"system\" and a \"roster\", or a \"game\".");
  if (!start_game(session, system, roster, error))
    return error->code == MORALE_TOO_MANY_FACES &&
           explain_misplaced_faces(error);
  add_step_objects(steps, &session->file.journal, session->dice);
  return true;
}

static bool play_or_undo(game_session *session, const request_event *event,
                         writer *steps, size_t *undo_count,
                         morale_error *error) {
  if (morale_names_equal(event->text, "undo")) {
    writer undone_event = {0};
    bool ok = undo_event(session, &undone_event, error);
    free_writer(&undone_event);
    ++*undo_count;
    return ok;
  }
  if (!play_event(session, event, error))
    return false;
  add_step_objects(steps, &session->file.journal, session->dice);
  return true;
}

static bool play_events(game_session *session, writer *steps,
                        morale_error *error) {
  size_t count = session->request->event_count, undo_count = 0;
  for (size_t i = 0; count <= REQUEST_MAX_EVENTS && i < count &&
                     undo_count <= REQUEST_MAX_UNDOS;
       i++)
    if (!play_or_undo(session, &session->request->events[i], steps, &undo_count,
                      error))
      return count > 1 && morale_add_error_context(error, "Event %zu", i + 1);
  return (count <= REQUEST_MAX_EVENTS && undo_count <= REQUEST_MAX_UNDOS) ||
         morale_fail(error, MORALE_TOO_LARGE, "events",
                     "A request plays at most %d events and %d undos. "
                     "Save the game, and send the rest with it.",
                     REQUEST_MAX_EVENTS, REQUEST_MAX_UNDOS);
}

static bool write_reply(game_session *session, writer *steps,
                        morale_error *error) {
  verb_request *request = session->request;
  game_journal *journal = &session->file.journal;
  writer *out = request->report.out;
  if (request->report.format != FORMAT_JSON)
    return write_game(request, journal, error);
  begin_json_object(out, NULL);
  bool ok = write_game(request, journal, error);
  if (!get_option(request, "players")) {
    begin_json_array(out, "steps");
    add_json_raw(out, NULL, get_written_text(steps));
    end_json_array(out);
  }
  end_json_line(out);
  return ok && check_writer(steps, error);
}

static void write_due_error(game_session *session, const morale_error *error) {
  const morale_due *due = morale_dice_due(session->dice);
  writer *out = session->request->report.out;
  begin_json_object(out, NULL);
  begin_json_object(out, "error");
  add_json_string(out, "code", "too-few-faces");
  add_json_string(out, "input", "rolled");
  add_json_string(out, "message", error->message);
  begin_json_object(out, "due");
  add_json_string(out, "throw", due->text);
  add_json_integer(out, "count", due->count);
  add_json_integer(out, "sides", due->sides);
  if (due->faces)
    add_json_integers(out, "faces", due->faces, (size_t)due->sides);
  end_json_object(out);
  add_dice_members(out, &session->file.journal, session->dice);
  end_json_object(out);
  end_json_line(out);
}

bool play_in_memory(game_session *session, morale_error *error) {
  verb_request *request = session->request;
  if (!request->operand_count && !request->option_count &&
      !request->event_count) {
    write_game_kinds(request->report.out, request->catalogue);
    return true;
  }
  writer steps = {0};
  bool ok =
      check_view_options(request, error) &&
      (request->operand_count ? load_request_game(session, error)
                              : start_request_game(session, &steps, error)) &&
      play_events(session, &steps, error) &&
      write_reply(session, &steps, error);
  free_writer(&steps);
  if (ok && get_option(request, "save"))
    return_game_text(session);
  bool is_throw_due = !ok && error->code == MORALE_TOO_FEW_FACES &&
                      request->report.format == FORMAT_JSON;
  if (is_throw_due)
    write_due_error(session, error);
  return ok || is_throw_due;
}
