/* Tangled from chapters/tools/storage/journal-writer.nw. Do not edit. */
/* Appends the start of a game, events and undos to a journal. */
#include "journal-writer.h"

bool end_journal_line(game_journal *journal, morale_error *error) {
  writer *out = &journal->text;
  if (journal->head && journal->has_old_header)
    add_json_integer(out, "version", JOURNAL_VERSION);
  if (journal->head)
    add_json_integer(out, "after", (long long)journal->head);
  if (!check_writer(out, error))
    return false;
  const size_t *ends = journal->line_ends.items;
  size_t line_count = journal->line_ends.count;
  size_t start = line_count ? ends[line_count - 1] : 0;
  journal->checksum =
      update_checksum(line_count ? journal->checksum : INITIAL_CHECKSUM,
                      out->text + start, out->length - start);
  write_format(out, CHECKSUM_SUFFIX_FORMAT "\n", journal->checksum);
  if (out->length > JOURNAL_MAX_BYTES)
    return morale_fail(error, MORALE_TOO_LARGE, "game",
                       "A game holds at most %d MiB. Start another.",
                       JOURNAL_MAX_BYTES / 1024 / 1024);
  return check_writer(out, error) && add_line_end(journal, out->length, error);
}

void add_step_objects(writer *out, const game_journal *journal,
                      const morale_dice *dice) {
  for (size_t i = 0; i < morale_dice_remarks(dice); i++) {
    morale_remark step = morale_dice_remark(dice, i);
    const morale_clause *clause =
        morale_catalogue_find_clause(journal->catalogue, step.clause);
    begin_json_object(out, NULL);
    add_json_string(out, "rule", clause ? clause->number : "");
    add_json_string(out, "id", step.clause);
    add_json_string(out, "text", step.text);
    end_json_object(out);
  }
}

void add_dice_members(writer *out, const game_journal *journal,
                      const morale_dice *dice) {
  size_t face_count;
  const int *faces = morale_dice_rolled(dice, &face_count);
  add_json_integers(out, "rolled", faces, face_count);
  begin_json_array(out, "steps");
  add_step_objects(out, journal, dice);
  end_json_array(out);
}

static bool append_outcome(game_journal *journal, const morale_dice *dice,
                           morale_error *error) {
  enum { CHECKPOINT_INTERVAL = 100 };
  writer *out = &journal->text;
  add_dice_members(out, journal, dice);
  if (journal->head)
    add_game_records(out, "changes", journal->game, RECORDS_CHANGES);
  if (!journal->head || ++journal->checkpoint_distance >= CHECKPOINT_INTERVAL) {
    add_game_records(out, "state", journal->game, RECORDS_STATE);
    journal->checkpoint_distance = 0;
  }
  bool ok = end_journal_line(journal, error);
  journal->head = journal->line_ends.count;
  return ok;
}

bool check_typed_dice_allowed(const game_journal *journal,
                              morale_error *error) {
  return !(journal->has_seed && journal->is_sealed) ||
         morale_fail(error, MORALE_CONFLICT, "rolled",
                     "The game is sealed and has a seed, so it takes no "
                     "typed dice. Let the program throw them.");
}

morale_dice *create_game_dice(const game_journal *journal,
                              const morale_array *faces, morale_error *error) {
  if (faces && !check_typed_dice_allowed(journal, error))
    return NULL;
  morale_dice *dice = faces ? morale_dice_by_hand(faces->items, faces->count)
                      : journal->has_seed ? morale_dice_for_game(journal->seed)
                                          : morale_dice_by_hand(NULL, 0);
  if (!dice)
    morale_fail_no_memory(error);
  return dice;
}

static bool validate_event_text(const char *event, morale_error *error) {
  if (strlen(event) > EVENT_MAX_BYTES)
    return morale_fail(error, MORALE_TOO_LARGE, "event",
                       "An event is at most %d bytes long.", EVENT_MAX_BYTES);
  json_t *string = json_string(event);
  json_decref(string);
  return string || morale_fail(error, MORALE_BAD_VALUE, "event",
                               "The event is not valid UTF-8.");
}

bool append_start(game_journal *journal, const game_options *options,
                  morale_dice *dice, morale_error *error) {
  morale_game_free(journal->game);
  journal->game = morale_game_create(journal->catalogue, options->system,
                                     options->table, error);
  if (!journal->game || !validate_event_text(options->settings, error) ||
      !morale_game_start(journal->game, options->roster, options->settings,
                         options->previous_game, dice, error))
    return false;
  begin_json_object(&journal->text, NULL);
  add_header_members(&journal->text, journal->game, options,
                     journal->has_seed ? &journal->seed : NULL);
  return append_outcome(journal, dice, error);
}

bool append_event(game_journal *journal, const char *event, morale_dice *dice,
                  morale_error *error) {
  if (!validate_event_text(event, error) ||
      !morale_game_play(journal->game, event, dice, error))
    return false;
  begin_json_object(&journal->text, NULL);
  add_json_integer(&journal->text, "number", (long long)++journal->event_count);
  add_json_string(&journal->text, "event", event);
  return append_outcome(journal, dice, error);
}

bool append_undo(game_journal *journal, writer *undone_event,
                 morale_error *error) {
  size_t line = journal->head;
  if (line == 1)
    return morale_fail(error, MORALE_CONFLICT, "event",
                       "There is nothing to undo.");
  json_t *record = parse_journal_line(journal, line, error);
  const char *event = json_string_value(json_object_get(record, "event"));
  size_t parent = event ? get_parent_line(record, line) : 0;
  if (parent)
    write_text(undone_event, event);
  json_decref(record);
  if (!parent)
    return fail_damaged_line(line, error);
  if (!check_writer(undone_event, error) ||
      !seek_journal(journal, parent, error))
    return false;
  begin_json_object(&journal->text, NULL);
  add_json_integer(&journal->text, "undo", (long long)line);
  return end_journal_line(journal, error);
}
