/* Tangled from chapters/tools/commands/game-output.nw. Do not edit. */
/* Writes a game's state and its log, as JSON and as tables. */
#include "game-output.h"
#include "tools/formats/table.h"
#include "tools/storage/history.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_visible(const morale_field *column, visibility view) {
  return !column->hidden && (view != VISIBLE_IN_SEAL || column->sealed) &&
         (view != VISIBLE_TO_PLAYERS || !column->secret);
}

static bool has_visible_column(const morale_list *list, visibility view) {
  const morale_field *column = list->columns;
  while (column->name && !is_visible(column, view))
    column++;
  return column->name;
}

static void add_record(writer *out, const morale_game *game, int list,
                       int record, visibility view) {
  const morale_list *descriptor = &morale_game_kind_of(game)->lists[list];
  begin_json_object(out, descriptor->single ? descriptor->name : NULL);
  if (!descriptor->single)
    add_json_string(out, "name", morale_game_name(game, list, record));
  for (const morale_field *column = descriptor->columns; column->name;
       column++) {
    if (!is_visible(column, view))
      continue;
    morale_value value = morale_game_entry(game, list, record, column);
    if (value.present)
      add_column_value(out, column, &value);
  }
  end_json_object(out);
}

void add_list_members(writer *out, const morale_game *game, visibility view) {
  const morale_list *lists = morale_game_kind_of(game)->lists;
  for (int list = 0; lists[list].name; list++) {
    if (!has_visible_column(&lists[list], view))
      continue;
    if (!lists[list].single)
      begin_json_array(out, lists[list].name);
    for (int record = 0; record < morale_game_count(game, list); record++)
      add_record(out, game, list, record, view);
    if (!lists[list].single)
      end_json_array(out);
  }
}

void add_game_members(writer *out, const game_journal *journal,
                      visibility view) {
  add_json_string(out, "system", morale_game_get_system_name(journal->game));
  add_json_integer(out, "events", (long long)journal->event_count);
  if (journal->has_seed && view == VISIBLE_TO_REFEREE)
    add_seed_member(out, journal->seed);
  if (journal->is_sealed)
    add_json_boolean(out, "sealed", true);
  add_list_members(out, journal->game, view);
}

static bool is_in_table(output_format format, const morale_game *game, int list,
                        const morale_field *column, visibility view) {
  if (!is_visible(column, view) || format == FORMAT_CSV)
    return is_visible(column, view);
  if (column->aside || (column->minor && view != VISIBLE_IN_SEAL))
    return false;
  for (int record = 0; record < morale_game_count(game, list); record++) {
    morale_value value = morale_game_entry(game, list, record, column);
    if (value.present && (column->type != MORALE_FLAG || value.number))
      return true;
  }
  return false;
}

static void add_value_cell(output_table *table, const morale_field *column,
                           morale_value value, output_format format) {
  if (value.present && column->type == MORALE_NUMBER)
    add_integer_cell(table, value.number);
  else if (column->type == MORALE_FLAG && format != FORMAT_CSV)
    add_text_cell(table, value.number ? "yes" : "");
  else
    add_text_cell(table, value.text);
}

static bool write_list_table(output_report *report, const morale_game *game,
                             int list, visibility view, morale_error *error) {
  const morale_list *descriptor = &morale_game_kind_of(game)->lists[list];
  const morale_field *columns[MORALE_MOST_COLUMNS];
  int column_count = 0;
  char title[MORALE_NAME_ROOM];
  (void)snprintf(title, sizeof title, "The %s", descriptor->name);
  output_table table = {.title = report->format == FORMAT_LATEX ? title : NULL};
  if (!descriptor->single)
    add_column(&table, report->format == FORMAT_CSV ? "name" : descriptor->noun,
               COLUMN_TEXT);
  for (const morale_field *column = descriptor->columns; column->name; column++)
    if (is_in_table(report->format, game, list, column, view)) {
      add_column(&table, column->name,
                 column->type == MORALE_NUMBER ? COLUMN_NUMBER : COLUMN_TEXT);
      columns[column_count++] = column;
    }
  for (int record = 0; record < morale_game_count(game, list); record++) {
    if (!descriptor->single)
      add_text_cell(&table, morale_game_name(game, list, record));
    for (int i = 0; i < column_count; i++)
      add_value_cell(&table, columns[i],
                     morale_game_entry(game, list, record, columns[i]),
                     report->format);
  }
  return (descriptor->single && !column_count) ||
         write_table(&table, report, error);
}

static bool write_asides(output_report *report, const morale_game *game,
                         int list, int record, visibility view,
                         morale_error *error) {
  const morale_field *column = morale_game_kind_of(game)->lists[list].columns;
  writer text = {0};
  for (; column->name; column++) {
    if (!column->aside || !is_visible(column, view))
      continue;
    morale_value value = morale_game_entry(game, list, record, column);
    if (*value.text)
      write_format(&text, "%s%s %s", text.length ? "; " : "", column->name,
                   value.text);
  }
  if (text.length)
    write_paragraph(report, "%s: %s.", morale_game_name(game, list, record),
                    get_written_text(&text));
  bool ok = check_writer(&text, error);
  free_writer(&text);
  return ok;
}

bool write_list_tables(output_report *report, const morale_game *game,
                       visibility view, morale_error *error) {
  const morale_list *lists = morale_game_kind_of(game)->lists;
  bool ok = true;
  for (int list = 0; ok && lists[list].name; list++) {
    if (!has_visible_column(&lists[list], view))
      continue;
    ok = write_list_table(report, game, list, view, error);
    for (int record = 0; ok && record < morale_game_count(game, list); record++)
      ok = write_asides(report, game, list, record, view, error);
  }
  return ok;
}

static void begin_log_item(writer *out, const json_t *item) {
  begin_json_object(out, NULL);
  for (const char *const *key = MORALE_WORDS("event", "rolled", "steps"); *key;
       key++)
    if (json_object_get(item, *key))
      add_json_tree(out, *key, json_object_get(item, *key));
}

void add_json_tree(writer *out, const char *key, const json_t *value) {
  char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
  if (text)
    add_json_raw(out, key, text);
  else
    out->failure = ENOMEM;
  free(text);
}

static void add_log_member(writer *out, const json_t *history) {
  begin_json_array(out, "log");
  for (size_t i = 0, count = json_array_size(history); i < count;) {
    begin_log_item(out, json_array_get(history, i));
    begin_json_array(out, "undone");
    for (i++; i < count; i++) {
      const json_t *item = json_array_get(history, i);
      if (json_object_get(item, "undo") || json_object_get(item, "seal"))
        continue;
      if (!json_object_get(item, "undone"))
        break;
      begin_log_item(out, item);
      end_json_object(out);
    }
    end_json_array(out);
    end_json_object(out);
  }
  end_json_array(out);
}

static bool write_log(output_report *report, const json_t *history,
                      morale_error *error) {
  writer label = {0};
  for (size_t i = 0; i < json_array_size(history); i++) {
    const json_t *item = json_array_get(history, i);
    label.length = 0;
    write_item_label(&label, item);
    write_heading(report, get_written_text(&label));
    const json_t *steps = json_object_get(item, "steps");
    for (size_t step = 0; step < json_array_size(steps); step++)
      write_paragraph(report, "%s",
                      get_string_member(json_array_get(steps, step), "text"));
  }
  bool ok = check_writer(&label, error);
  free_writer(&label);
  return ok;
}

bool check_view_options(const verb_request *request, morale_error *error) {
  bool has_log = get_option(request, "log");
  if (get_option(request, "players") &&
      (has_log || get_option(request, "save")))
    return morale_fail(error, MORALE_CONFLICT, "players",
                       "The %s would show the players the rolls.",
                       has_log ? "log" : "game's text");
  return !has_log || request->report.format != FORMAT_CSV ||
         morale_fail(error, MORALE_CONFLICT, "log",
                     "The log is prose, and has no CSV form.");
}

bool write_game(verb_request *request, const game_journal *journal,
                morale_error *error) {
  output_report *report = &request->report;
  visibility view =
      get_option(request, "players") ? VISIBLE_TO_PLAYERS : VISIBLE_TO_REFEREE;
  bool is_json = report->format == FORMAT_JSON;
  if (is_json)
    add_game_members(report->out, journal, view);
  if (!get_option(request, "log"))
    return is_json || write_list_tables(report, journal->game, view, error);
  json_t *history = read_history(journal, error);
  if (is_json)
    add_log_member(report->out, history);
  bool ok = history && (is_json || write_log(report, history, error));
  json_decref(history);
  return ok;
}
