/* Tangled from chapters/tools/storage/game-records.nw. Do not edit. */
/* Serialises and restores the records of a game. */
#include "game-records.h"

static bool is_initial_value(const morale_field *column,
                             const morale_value *value) {
  bool is_zero =
      (column->type == MORALE_NUMBER || column->type == MORALE_FLAG) &&
      !column->optional && value->number == 0;
  return !column->default_value && (!value->present || is_zero);
}

void add_column_value(writer *out, const morale_field *column,
                      const morale_value *value) {
  if (!value->present)
    add_json_string(out, column->name, column->type == MORALE_TEXT ? "" : NULL);
  else if (column->type == MORALE_NUMBER)
    add_json_integer(out, column->name, value->number);
  else if (column->type == MORALE_FLAG)
    add_json_boolean(out, column->name, value->number);
  else
    add_json_string(out, column->name, value->text);
}

static void add_record(writer *out, const morale_game *game, int list,
                       int record, record_selection selection) {
  static const morale_field name_column = {"name", .type = MORALE_TEXT};
  const morale_list *descriptor = &morale_game_kind_of(game)->lists[list];
  bool changes_only = selection == RECORDS_CHANGES &&
                      !morale_game_changed(game, list, record, &name_column);
  begin_json_object(out, NULL);
  if (!descriptor->single)
    add_json_string(out, "name", morale_game_name(game, list, record));
  for (const morale_field *column = descriptor->columns; column->name;
       column++) {
    if (column->compute_value ||
        (changes_only && !morale_game_changed(game, list, record, column)))
      continue;
    morale_value value = morale_game_entry(game, list, record, column);
    if (changes_only || !is_initial_value(column, &value))
      add_column_value(out, column, &value);
  }
  end_json_object(out);
}

void add_game_records(writer *out, const char *key, const morale_game *game,
                      record_selection selection) {
  const morale_list *lists = morale_game_kind_of(game)->lists;
  begin_json_object(out, key);
  for (int list = 0; lists[list].name; list++) {
    begin_json_array(out, lists[list].name);
    for (int record = 0; record < morale_game_count(game, list); record++)
      if (selection == RECORDS_STATE ||
          morale_game_changed(game, list, record, NULL))
        add_record(out, game, list, record, selection);
    end_json_array(out);
  }
  end_json_object(out);
}

static bool restore_value(morale_game *game, int list, int record,
                          const char *column, const json_t *value,
                          morale_error *error) {
  if (json_is_integer(value))
    return morale_game_restore_number(game, list, record, column,
                                      json_integer_value(value), error);
  if (json_is_boolean(value))
    return morale_game_restore_flag(game, list, record, column,
                                    json_is_true(value), error);
  return morale_game_restore(game, list, record, column,
                             json_string_value(value), error);
}

static bool restore_values(morale_game *game, int list, int record,
                           json_t *values, morale_error *error) {
  const char *key;
  json_t *value;
  json_object_foreach(values, key, value) {
    if (strcmp(key, "name") != 0 &&
        !restore_value(game, list, record, key, value, error))
      return false;
  }
  return true;
}

static bool restore_lists(morale_game *game, json_t *lists, bool with_values,
                          morale_error *error) {
  const morale_list *descriptors = morale_game_kind_of(game)->lists;
  for (int list = 0; descriptors[list].name; list++) {
    json_t *records = json_object_get(lists, descriptors[list].name);
    for (size_t i = 0; i < json_array_size(records); i++) {
      json_t *values = json_array_get(records, i);
      int record = morale_game_restore_record(
          game, list, get_string_member(values, "name"), error);
      if (record < 0 ||
          (with_values && !restore_values(game, list, record, values, error)))
        return false;
    }
  }
  return true;
}

bool restore_game_records(morale_game *game, json_t *lists,
                          morale_error *error) {
  return restore_lists(game, lists, false, error) &&
         restore_lists(game, lists, true, error);
}
