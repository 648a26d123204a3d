/* Tangled from chapters/tools/storage/audit.nw. Do not edit. */
/* Replays a journal, and compares the result with what it records. */
#include "audit.h"
#include "history.h"
#include <stdio.h>
#include <stdlib.h>

static bool fail_item(json_t *item, const char *reason, morale_error *error) {
  writer label = {0};
  write_item_label(&label, item);
  morale_fail(error, MORALE_CONFLICT, "game", "Line %zu, \"%s\", %s.",
              get_size_member(item, "line"),
              morale_quote(get_written_text(&label)).text, reason);
  free_writer(&label);
  return false;
}

static const char wrong_outcome[] =
    "records an outcome that the rules do not give";
bool audit_line_order(json_t *history, morale_error *error) {
  size_t head = 1;
  for (size_t line = 2; line <= json_array_size(history); line++) {
    json_t *item = json_array_get(history, line - 1);
    bool is_undo = json_object_get(item, "undo") != NULL;
    bool is_seal = json_object_get(item, "seal") != NULL;
    bool is_event = json_object_get(item, "changes") != NULL;
    bool ok = is_undo + is_seal + is_event == 1;
    if (is_undo) {
      ok &= get_size_member(item, "undo") == head;
      head = get_size_member(json_array_get(history, head - 1), "after");
    }
    if (!ok || !head || get_size_member(item, "after") != head)
      return fail_item(item, "does not follow from the line before", error);
    head = is_event ? line : head;
  }
  return true;
}

static morale_dice *create_replay_dice(const game_journal *journal,
                                       json_t *item, bool use_seed,
                                       morale_error *error) {
  morale_dice *dice = NULL;
  if (use_seed && get_size_member(item, "version") == 1) {
    dice =
        morale_dice_seeded(journal->seed, (uint64_t)journal->event_count + 1);
  } else if (use_seed) {
    dice = morale_dice_for_game(journal->seed);
  } else {
    json_t *rolled = json_object_get(item, "rolled");
    size_t count = json_array_size(rolled);
    int *faces = malloc((count + 1) * sizeof *faces);
    for (size_t i = 0; faces && i < count; i++)
      faces[i] = (int)json_integer_value(json_array_get(rolled, i));
    dice = faces ? morale_dice_by_hand(faces, count) : NULL;
    free(faces);
  }
  if (!dice)
    morale_fail_no_memory(error);
  return dice;
}

static bool check_faces(json_t *item, const morale_dice *dice, bool *confirmed,
                        morale_error *error) {
  json_t *rolled = json_object_get(item, "rolled");
  size_t count;
  const int *faces = morale_dice_rolled(dice, &count);
  *confirmed &= count == json_array_size(rolled);
  for (size_t i = 0; i < count && i < json_array_size(rolled); i++)
    if (json_integer_value(json_array_get(rolled, i)) != faces[i])
      return fail_item(item, "has typed dice, not those that the seed gives",
                       error);
  return true;
}

static void remove_hidden_columns(const morale_game *game, json_t *lists) {
  const morale_list *list = morale_game_kind_of(game)->lists;
  for (; list->name; list++) {
    json_t *records = json_object_get(lists, list->name);
    for (size_t i = json_array_size(records); i-- > 0;) {
      json_t *record = json_array_get(records, i);
      for (const morale_field *column = list->columns; column->name; column++)
        if (column->hidden)
          json_object_del(record, column->name);
      if (json_object_size(record) <= !list->single)
        json_array_remove(records, i);
    }
  }
}

static bool compare_records(const morale_game *game, record_selection selection,
                            json_t *recorded, bool visible_only,
                            morale_error *error) {
  writer text = {0};
  add_game_records(&text, NULL, game, selection);
  json_t *expected = json_loads(get_written_text(&text), 0, NULL);
  if (visible_only) {
    remove_hidden_columns(game, expected);
    remove_hidden_columns(game, recorded);
  }
  bool equal =
      expected ? json_equal(expected, recorded) : morale_fail_no_memory(error);
  json_decref(expected);
  free_writer(&text);
  return equal;
}

static bool audit_start(game_journal *journal, json_t *item,
                        morale_error *error) {
  if (journal->has_old_header)
    return true;
  json_t *header = parse_journal_line(journal, 1, error);
  morale_dice *dice =
      header ? create_replay_dice(journal, item, journal->has_seed, error)
             : NULL;
  morale_game *game =
      dice ? replay_header(journal->catalogue, header, dice, error) : NULL;
  bool is_same_count = true;
  bool ok = game && check_faces(item, dice, &is_same_count, error);
  morale_error cause = {0};
  json_t *state = json_object_get(header, "state");
  if (ok && !(is_same_count &&
              compare_records(game, RECORDS_STATE, state, false, &cause)))
    ok = cause.code ? morale_fail_no_memory(error)
                    : fail_item(item, wrong_outcome, error);
  morale_game_free(game);
  morale_dice_free(dice);
  json_decref(header);
  return ok;
}

static bool replay_event(game_journal *journal, json_t *item, json_t *record,
                         bool *confirmed, morale_error *error) {
  bool is_old = get_size_member(item, "version") < JOURNAL_VERSION;
  json_t *state = json_object_get(record, "state");
  morale_dice *dice =
      create_replay_dice(journal, item, journal->has_seed, error);
  if (!dice)
    return false;
  morale_error cause = {0};
  bool played = morale_game_play(
      journal->game, get_string_member(item, "event"), dice, &cause);
  *confirmed =
      played &&
      compare_records(journal->game, RECORDS_CHANGES,
                      json_object_get(item, "changes"), is_old, &cause) &&
      (!state ||
       compare_records(journal->game, RECORDS_STATE, state, is_old, &cause));
  bool ok = cause.code == MORALE_NO_MEMORY
                ? morale_fail_no_memory(error)
                : check_faces(item, dice, confirmed, error);
  morale_game_revert(journal->game);
  morale_dice_free(dice);
  return ok && (*confirmed || is_old || fail_item(item, wrong_outcome, error));
}

static bool check_comparable(game_journal *journal, json_t *item,
                             bool *comparable, morale_error *error) {
  *comparable = get_size_member(item, "version") >= JOURNAL_VERSION;
  if (*comparable)
    return true;
  morale_dice *dice = create_replay_dice(journal, item, false, error);
  if (!dice)
    return false;
  morale_error cause = {0};
  *comparable = morale_game_play(
      journal->game, get_string_member(item, "event"), dice, &cause);
  morale_game_revert(journal->game);
  morale_dice_free(dice);
  return cause.code != MORALE_NO_MEMORY || morale_fail_no_memory(error);
}

static bool audit_event(game_journal *journal, json_t *item,
                        morale_error *error) {
  size_t line = get_size_member(item, "line");
  json_t *record = parse_journal_line(journal, line, error);
  bool confirmed = false, comparable, ok = record != NULL;
  if (ok && get_size_member(record, "number") != journal->event_count + 1)
    ok = fail_item(item, "has the wrong event number", error);
  ok = ok && check_comparable(journal, item, &comparable, error) &&
       (!comparable || replay_event(journal, item, record, &confirmed, error));
  if (ok && !confirmed && json_object_set(item, "unconfirmed", json_true()))
    ok = morale_fail_no_memory(error);
  ok = ok && (json_object_get(record, "state")
                  ? seek_journal(journal, line, error)
                  : advance_journal(journal, line,
                                    json_object_get(record, "changes"), error));
  if (ok)
    remove_hidden_columns(journal->game, json_object_get(item, "changes"));
  json_decref(record);
  return ok;
}

bool audit_branch(game_journal *journal, json_t *history, morale_error *error) {
  size_t head = journal->head;
  bool *on_branch = calloc(head + 1, sizeof *on_branch);
  if (!on_branch)
    return morale_fail_no_memory(error);
  for (size_t line = head; line > 1;
       line = get_size_member(json_array_get(history, line - 1), "after"))
    on_branch[line] = true;
  bool ok = audit_start(journal, json_array_get(history, 0), error) &&
            seek_journal(journal, 1, error);
  for (size_t line = 2; ok && line <= head; line++)
    if (on_branch[line])
      ok = audit_event(journal, json_array_get(history, line - 1), error);
  free(on_branch);
  return ok;
}

static bool is_record_unchanged(const morale_game *game,
                                const morale_game *sealed_game, int list,
                                int record) {
  if (record >= morale_game_count(game, list))
    return false;
  if (!morale_game_changed(game, list, record, NULL))
    return true;
  const morale_field *column = morale_game_kind_of(game)->lists[list].columns;
  for (; column->name; column++)
    if (column->sealed &&
        strcmp(morale_game_entry(game, list, record, column).text,
               morale_game_entry(sealed_game, list, record, column).text) != 0)
      return false;
  return strcmp(morale_game_name(game, list, record),
                morale_game_name(sealed_game, list, record)) == 0;
}

static bool check_sealed_columns(const morale_game *game,
                                 const morale_game *sealed_game, json_t *item,
                                 morale_error *error) {
  for (int list = 0; list < MORALE_MOST_LISTS; list++)
    for (int i = 0; i < morale_game_count(sealed_game, list); i++)
      if (!is_record_unchanged(game, sealed_game, list, i)) {
        char reason[2 * MORALE_NAME_ROOM];
        (void)snprintf(reason, sizeof reason,
                       "has changed what was sealed for %s",
                       morale_game_name(sealed_game, list, i));
        return fail_item(item, reason, error);
      }
  return true;
}

bool audit_after_seal(game_journal *journal, json_t *history, size_t seal_line,
                      const morale_game *sealed_game, morale_error *error) {
  bool ok = true;
  for (size_t i = seal_line; ok && i < json_array_size(history); i++) {
    json_t *item = json_array_get(history, i);
    if (json_object_get(item, "undo"))
      ok = seek_journal(journal, get_size_member(item, "after"), error);
    else if (json_object_get(item, "changes"))
      ok = audit_event(journal, item, error);
    ok = ok && check_sealed_columns(journal->game, sealed_game, item, error);
  }
  return ok;
}
