/* Tangled from chapters/tools/storage/game-records.nw. Do not edit. */
/* Serialises and restores the records of a game. */
#ifndef GAME_RECORDS_H
#define GAME_RECORDS_H
#include "tools/formats/json.h"
#include <jansson.h>

typedef enum { RECORDS_STATE, RECORDS_CHANGES } record_selection;

/* Adds the object `key`, with the selected values of `game`. */
void add_game_records(writer *out, const char *key, const morale_game *game,
                      record_selection selection);

/* Adds `value` as a member that is named after `column`. */
void add_column_value(writer *out, const morale_field *column,
                      const morale_value *value);

/* Applies `lists`, an object from add_game_records, to `game`. */
bool restore_game_records(morale_game *game, json_t *lists,
                          morale_error *error);

/* The member `key` of `object`, or 0 if it is not an integer. */
static inline size_t get_size_member(const json_t *object, const char *key) {
  return (size_t)json_integer_value(json_object_get(object, key));
}

/* The member `key` of `object`, or "" if it is not a string. */
static inline const char *get_string_member(const json_t *object,
                                            const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}
#endif
