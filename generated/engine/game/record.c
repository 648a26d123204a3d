/* Tangled from chapters/engine/game/record.nw. Do not edit. */
/* Reading, writing, validating and restoring the values of records. */
#include "record.h"

#include <stdio.h>
#include <string.h>

#include "engine/schema/number-format.h"
#include "engine/schema/value.h"
#include "record-store.h"

static const char *get_text(const morale_game *game, const morale_field *field,
                            morale_maybe number) {
  if (field->type == MORALE_NUMBER)
    return NULL;
  if (!number.given)
    return "";
  if (field->type == MORALE_LINK)
    return morale_game_name(game, field->list, number.value);
  if (field->type == MORALE_CHOICE)
    return field->choices[number.value];
  return number.value ? "true" : "false";
}

morale_value morale_get_member(const morale_game *game,
                               const morale_field *field, const void *record) {
  const void *member = (const char *)record + field->offset;
  if (field->type == MORALE_TEXT)
    return (morale_value){*(const char *)member != '\0', .text = member};
  morale_maybe number =
      field->type == MORALE_LINK
          ? (morale_maybe){*(const int *)member >= 0, *(const int *)member}
          : morale_load_value(field, member);
  return (morale_value){number.given, number.value,
                        get_text(game, field, number)};
}

morale_value morale_game_entry(const morale_game *game, int list, int record,
                               const morale_field *column) {
  morale_value value = {.present = true, .buffer = game->value_text};
  char *text = game->value_text->text;
  *text = '\0';
  if (column->compute_value) {
    value.text = text;
    column->compute_value(game, record, &value);
    if (column->type != MORALE_TEXT)
      value.text =
          get_text(game, column, (morale_maybe){value.present, value.number});
  } else
    value =
        morale_get_member(game, column, morale_get_record(game, list, record));
  if (column->type == MORALE_NUMBER) {
    if (value.present)
      (void)snprintf(text, sizeof(morale_short_text), "%d", value.number);
    value.text = text;
  }
  return value;
}

bool morale_game_changed(const morale_game *game, int list, int record,
                         const morale_field *column) {
  const morale_record_store *store = &game->stores[list];
  if (record >= store->snapshot_count)
    return true;
  size_t size = game->kind->lists[list].size;
  const char *current = morale_get_record(game, list, record);
  const char *snapshot = store->snapshot + (size_t)record * size;
  bool differs = memcmp(current, snapshot, size) != 0;
  if (!differs || !column)
    return differs;
  morale_value after = morale_get_member(game, column, current);
  morale_value before = morale_get_member(game, column, snapshot);
  if (column->type == MORALE_TEXT)
    return strcmp(after.text, before.text) != 0;
  return after.present != before.present || after.number != before.number;
}

void morale_copy_member(const morale_field *field, void *destination,
                        const void *source) {
  size_t size = field->type == MORALE_FLAG ? sizeof(bool) : sizeof(int);
  if (field->type == MORALE_TEXT)
    size = MORALE_NAME_ROOM;
  else if (field->optional && field->type != MORALE_LINK)
    size = sizeof(morale_maybe);
  memmove((char *)destination + field->offset,
          (const char *)source + field->offset, size);
}

static bool ends_with_words(const char *name, const char *words) {
  for (; (name = strchr(name, ' ')); name++)
    if (morale_names_equal(name, words))
      return true;
  return false;
}

bool morale_reject_record_name(const morale_game *game, int list,
                               const char *name, morale_error *error) {
  morale_suggestion suggestion = {.typed = name};
  morale_short_text full_names = {""};
  const morale_list *lists = game->kind->lists;
  for (int i = 0; lists[i].name; i++)
    for (int record = 0; record < morale_game_count(game, i); record++) {
      const char *stored_name = morale_game_name(game, i, record);
      morale_add_candidate(&suggestion, stored_name);
      if (ends_with_words(stored_name, name))
        morale_append_item(&full_names, "%s", stored_name);
    }
  if (*full_names.text)
    return morale_fail(error, MORALE_BAD_VALUE, "name",
                       "\"%s\" is only part of a name. Give it in full: %s.",
                       morale_quote(name).text, full_names.text);
  return morale_fail(error, MORALE_BAD_VALUE, "name",
                     "There is no %s called \"%s\".%s", lists[list].noun,
                     morale_quote(name).text,
                     morale_format_suggestion(&suggestion).text);
}

static bool store_text(const char *field_name, char *member, const char *text,
                       morale_error *error) {
  size_t length = strlen(text);
  if (length >= MORALE_NAME_ROOM)
    return morale_fail(error, MORALE_TOO_LARGE, field_name,
                       "%s \"%s\" is longer than %d bytes.", field_name,
                       morale_quote(text).text, MORALE_NAME_ROOM - 1);
  memset(member, 0, MORALE_NAME_ROOM);
  memcpy(member, text, length + 1);
  for (; *member; member++)
    if ((unsigned char)*member < ' ')
      *member = ' ';
  return true;
}

static bool parse_number(const morale_game *game, const morale_field *field,
                         const void *record, const char *text, int *number,
                         morale_error *error) {
  if (morale_parse_value(field, "", text, number, NULL) ||
      morale_parse_value(field, "", morale_remove_number_format(text).text,
                         number, NULL))
    return true;
  const morale_field *cited =
      field->find_input ? field->find_input(game, record, field->name) : field;
  if (cited)
    return morale_parse_value(cited, field->name, text, number, error);
  return morale_fail(error, MORALE_BAD_VALUE, field->name,
                     "%s is \"%s\", but must be a whole number in the range "
                     "of the group's system.",
                     field->name, morale_quote(text).text);
}

bool morale_parse_member(const morale_game *game, const morale_field *field,
                         void *record, const char *text, morale_error *error) {
  void *member = (char *)record + field->offset;
  if (!text && !field->optional && field->type != MORALE_FLAG)
    return morale_fail(error, MORALE_MISSING_INPUT, field->name,
                       "\"%s\" is missing.", field->name);
  if (field->type == MORALE_TEXT)
    return store_text(field->name, member, text ? text : "", error);
  if (field->type == MORALE_LINK) {
    int target = text ? morale_game_find(game, field->list, text) : -1;
    if (text && target < 0)
      return morale_reject_record_name(game, field->list, text, error);
    *(int *)member = target;
    return true;
  }
  int number = 0;
  if (text && !parse_number(game, field, record, text, &number, error))
    return false;
  morale_store_value(field, member, number);
  if (field->optional)
    ((morale_maybe *)member)->given = text != NULL;
  return true;
}

void morale_reset_members(const morale_game *game, const morale_field *fields,
                          void *record) {
  for (const morale_field *field = fields; field->name; field++)
    if (field->type == MORALE_LINK)
      *(int *)((char *)record + field->offset) = -1;
    else if (field->default_value)
      morale_parse_member(game, field, record, field->default_value, NULL);
}

static bool append_record(morale_game *game, int list, const char *name,
                          morale_error *error) {
  const morale_list *descriptor = &game->kind->lists[list];
  int count = morale_game_count(game, list);
  if (count == MORALE_MOST_RECORDS)
    return morale_fail(error, MORALE_TOO_LARGE, "name",
                       "A game has at most %d %s.", count, descriptor->name);
  if (morale_names_equal(name, ""))
    return morale_fail(error, MORALE_MISSING_INPUT, "name",
                       "Every %s needs a name.", descriptor->noun);
  void *record = morale_get_record(game, list, count);
  memset(record, 0, descriptor->size);
  if (!store_text("name", record, name, error))
    return false;
  morale_reset_members(game, descriptor->columns, record);
  morale_commit_record(game, list);
  return true;
}

static int find_or_append(morale_game *game, int list, const char *name,
                          bool is_exact, morale_error *error) {
  if (game->kind->lists[list].single)
    return 0;
  int record = morale_game_find(game, list, name);
  if (record >= 0 &&
      (!is_exact || strcmp(morale_game_name(game, list, record), name) == 0))
    return record;
  record = morale_game_count(game, list);
  return append_record(game, list, name, error) ? record : -1;
}

int morale_game_enter(morale_game *game, int list, const char *name,
                      morale_error *error) {
  return find_or_append(game, list, name, false, error);
}

int morale_game_restore_record(morale_game *game, int list, const char *name,
                               morale_error *error) {
  return find_or_append(game, list, name, true, error);
}

static const morale_field *find_stored_column(const morale_list *list,
                                              const char *name,
                                              morale_error *error) {
  for (const morale_field *column = list->columns; column->name; column++)
    if (strcmp(column->name, name) == 0 && !column->compute_value)
      return column;
  morale_fail(error, MORALE_UNKNOWN_FIELD, "game",
              "The %s have no stored column \"%s\".", list->name,
              morale_quote(name).text);
  return NULL;
}

bool morale_game_restore(morale_game *game, int list, int record,
                         const char *column, const char *text,
                         morale_error *error) {
  const morale_field *field =
      find_stored_column(&game->kind->lists[list], column, error);
  return field &&
         morale_parse_member(game, field, morale_get_record(game, list, record),
                             text, error);
}

static bool restore_integer(morale_game *game, int list, int record,
                            const char *column, morale_type type,
                            long long number, morale_error *error) {
  const morale_field *field =
      find_stored_column(&game->kind->lists[list], column, error);
  if (!field)
    return false;
  char *base = morale_get_record(game, list, record);
  if (field->type == type && morale_is_in_range(field, number)) {
    morale_store_value(field, base + field->offset, (int)number);
    return true;
  }
  char digits[24];
  (void)snprintf(digits, sizeof digits, "%lld", number);
  const char *flag_text = number ? "true" : "false";
  return morale_parse_member(game, field, base,
                             type == MORALE_FLAG ? flag_text : digits, error);
}

bool morale_game_restore_number(morale_game *game, int list, int record,
                                const char *column, long long number,
                                morale_error *error) {
  return restore_integer(game, list, record, column, MORALE_NUMBER, number,
                         error);
}

bool morale_game_restore_flag(morale_game *game, int list, int record,
                              const char *column, bool flag,
                              morale_error *error) {
  return restore_integer(game, list, record, column, MORALE_FLAG, flag, error);
}

static bool validate_member(const morale_game *game, const morale_field *field,
                            void *record, morale_error *error) {
  const void *member = (const char *)record + field->offset;
  if (field->type == MORALE_LINK && *(const int *)member < 0)
    return morale_parse_member(game, field, record, NULL, error);
  if (field->type != MORALE_NUMBER && field->type != MORALE_CHOICE)
    return true;
  morale_maybe number = morale_load_value(field, member);
  if (!number.given || morale_is_in_range(field, number.value))
    return true;
  return morale_reject_number(field, field->name, number.value, error);
}

bool morale_validate_record(const morale_game *game, int list, int record,
                            morale_error *error) {
  const morale_list *descriptor = &game->kind->lists[list];
  char *base = morale_get_record(game, list, record);
  for (const morale_field *field = descriptor->columns; field->name; field++)
    if (!field->compute_value && !validate_member(game, field, base, error))
      return morale_add_error_context(error, "For %s",
                                      descriptor->single ? "the game" : base);
  return true;
}

bool morale_game_sound(const morale_game *game, morale_error *error) {
  for (int list = 0; game->kind->lists[list].name; list++)
    for (int record = 0; record < morale_game_count(game, list); record++)
      if (!morale_validate_record(game, list, record, error))
        return false;
  return true;
}
