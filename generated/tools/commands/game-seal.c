/* Tangled from chapters/tools/commands/game-seal.nw. Do not edit. */
/* The verbs seal and verify. */
#include "game-output.h"
#include "game-session.h"
#include "tools/formats/table.h"
#include "tools/storage/history.h"
#include "tools/storage/seal.h"

#define TEXT_OR_JSON (FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON))

static bool run_seal(game_session *session, morale_error *error) {
  output_report *report = &session->request->report;
  game_journal *journal = &session->file.journal;
  hex_string seal;
  bool ok =
      load_game(session, true, error) && append_seal(journal, &seal, error);
  if (!finish_update(session, ok, error))
    return false;
  if (report->format == FORMAT_JSON) {
    begin_json_object(report->out, NULL);
    add_json_string(report->out, "seal", seal.text);
    end_json_line(report->out);
  } else
    write_format(report->out, "%s\n", seal.text);
  if (!session->request->frontend->games)
    return_game_text(session);
  return true;
}

static bool handle_seal(verb_request *request, morale_error *error) {
  return run_in_session(request, run_seal, error);
}

const verb_descriptor verb_seal = {
    "seal",
    "commit to a game's secret rolls",
    "GAME",
    "Prints a salted SHA-256 commitment to the game so far: the roster, the "
    "seed, and each group's roll and traits. Post it to the players, who can "
    "learn nothing from it, and give them the game file afterwards. Seal "
    "again when another group arrives.\n\n"
    "A game that has a seed is bound to the seed's dice: it cannot be sealed "
    "while an event with typed dice stands, and takes none afterwards.",
    .min_operands = 1,
    .max_operands = 1,
    .operand_keys = (const operand_key[]){{"game", FORM_GAME}, {0}},
    .formats = TEXT_OR_JSON,
    .handle = handle_seal};
static void write_uncovered_names(writer *out, const morale_game *game,
                                  const verification *result, bool is_json) {
  for (int list = 0; list < MORALE_MOST_LISTS; list++)
    for (int record = morale_game_count(result->sealed_game, list);
         record < morale_game_count(game, list); record++) {
      const char *name = morale_game_name(game, list, record);
      if (is_json)
        add_json_string(out, NULL, name);
      else
        write_format(out, "%s%s", out->length ? ", " : "", name);
    }
}

static void write_json_verification(writer *out, const morale_game *game,
                                    const verification *result) {
  begin_json_object(out, NULL);
  add_json_boolean(out, "verified", true);
  begin_json_array(out, "not-covered");
  write_uncovered_names(out, game, result, true);
  end_json_array(out);
  begin_json_object(out, "sealed");
  add_list_members(out, result->sealed_game, VISIBLE_IN_SEAL);
  end_json_object(out);
  add_json_integer(out, "undos", (long long)result->undo_count);
  add_json_integer(out, "unconfirmed", (long long)result->unconfirmed_count);
  add_json_tree(out, "history", result->history);
  end_json_line(out);
}

static void describe_changes(writer *out, const char *list_name,
                             json_t *record) {
  const char *name = get_string_member(record, "name"), *separator = ":", *key;
  json_t *value;
  write_format(out, " %s", *name ? name : list_name);
  json_object_foreach(record, key, value) {
    if (strcmp(key, "name") == 0)
      continue;
    write_format(out, "%s %s%s", separator,
                 json_is_false(value) || json_is_null(value) ? "no " : "", key);
    if (json_is_integer(value))
      write_format(out, " %" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_string(value))
      write_format(out, " %s", json_string_value(value));
    separator = ",";
  }
  write_char(out, '.');
}

static void describe_item(writer *out, json_t *item) {
  write_item_label(out, item);
  write_char(out, '.');
  if (json_object_get(item, "unconfirmed"))
    write_text(out, " NOT CONFIRMED.");
  json_t *faces = json_object_get(item, "rolled"), *records;
  for (size_t i = 0; i < json_array_size(faces); i++)
    write_format(out, "%s %" JSON_INTEGER_FORMAT "%s", i ? "," : " Dice",
                 json_integer_value(json_array_get(faces, i)),
                 i + 1 == json_array_size(faces) ? "." : "");
  const char *list_name;
  json_object_foreach(json_object_get(item, "changes"), list_name, records) {
    for (size_t i = 0; i < json_array_size(records); i++)
      describe_changes(out, list_name, json_array_get(records, i));
  }
}

static bool write_history_table(output_report *report, const json_t *history,
                                morale_error *error) {
  output_table table = {0};
  writer text = {0};
  write_paragraph(report, "Compare these with what happened at the table.");
  add_column(&table, "line", COLUMN_NUMBER);
  add_column(&table, "what happened", COLUMN_TEXT);
  for (size_t i = 0; i < json_array_size(history); i++) {
    json_t *item = json_array_get(history, i);
    text.length = 0;
    describe_item(&text, item);
    add_integer_cell(&table, (long long)get_size_member(item, "line"));
    add_text_cell(&table, get_written_text(&text));
  }
  bool ok = write_table(&table, report, error) && check_writer(&text, error);
  free_writer(&text);
  return ok;
}

static void write_verdict(output_report *report, const verification *result) {
  write_paragraph(report,
                  "The seal holds: nothing that it covers has changed.");
  if (result->undo_count)
    write_paragraph(report, "Undos since the seal, listed below: %zu.",
                    result->undo_count);
  if (result->has_unkeyed_dice)
    write_paragraph(report, "Morale 1.0 recorded events after the seal. Its "
                            "dice depended on the order of play, so an undo "
                            "could change them.");
  if (result->unconfirmed_count)
    write_paragraph(report,
                    "Not confirmed, because an earlier release recorded "
                    "an outcome that today's rules do not give: %zu of "
                    "the events below.",
                    result->unconfirmed_count);
}

static bool write_verification(output_report *report, const morale_game *game,
                               const verification *result,
                               morale_error *error) {
  if (report->format == FORMAT_JSON) {
    write_json_verification(report->out, game, result);
    return true;
  }
  write_verdict(report, result);
  writer names = {0};
  write_uncovered_names(&names, game, result, false);
  if (names.length)
    write_paragraph(report, "Not covered, having arrived later: %s.",
                    get_written_text(&names));
  bool ok =
      check_writer(&names, error) &&
      write_list_tables(report, result->sealed_game, VISIBLE_IN_SEAL, error);
  free_writer(&names);
  return ok && (!json_array_size(result->history) ||
                write_history_table(report, result->history, error));
}

static bool report_failure(game_session *session, const morale_error *error) {
  const game_journal *journal = &session->file.journal;
  bool is_header_rejected = journal->line_ends.count && !journal->stored_length;
  if (!journal->text.length || is_header_rejected ||
      error->code == MORALE_NO_MEMORY)
    return false;
  verb_request *request = session->request;
  add_warning(request, "The seal does not hold. %s", error->message);
  if (request->report.format == FORMAT_JSON) {
    begin_json_object(request->report.out, NULL);
    add_json_boolean(request->report.out, "verified", false);
    end_json_line(request->report.out);
  }
  request->exit_status = 1;
  return true;
}

static bool run_verify(game_session *session, morale_error *error) {
  verb_request *request = session->request;
  game_journal *journal = &session->file.journal;
  verification result = {0};
  bool holds = load_game(session, false, error) &&
               verify_seal(journal, request->operands[1], &result, error);
  bool ok = holds ? write_verification(&request->report, journal->game, &result,
                                       error)
                  : report_failure(session, error);
  free_verification(&result);
  return ok;
}

static bool handle_verify(verb_request *request, morale_error *error) {
  return run_in_session(request, run_verify, error);
}

const verb_descriptor verb_verify = {
    "verify",
    "check a game against a seal",
    "GAME SEAL",
    "Plays the game again. The exit status is 1 if a sealed roll or trait "
    "was ever changed, even by an event that was undone; if the game has a "
    "seed and an event's dice are not the seed's; or if an outcome is not "
    "what the rules give. Otherwise it shows what was sealed, names any "
    "later group, and lists every event and undo since the seal.\n\n"
    "An event that an earlier release recorded is marked as not confirmed "
    "if today's rules give it another outcome or throw other dice for it.",
    .min_operands = 2,
    .max_operands = 2,
    .operand_keys =
        (const operand_key[]){{"game", FORM_GAME}, {"seal", FORM_STRING}, {0}},
    .formats = TEXT_OR_JSON,
    .handle = handle_verify};
