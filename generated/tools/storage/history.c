/* Tangled from chapters/tools/storage/history.nw. Do not edit. */
/* Lists every line of a journal. */
#include "history.h"

static json_t *read_item(const game_journal *journal, size_t line,
                         json_int_t *version, morale_error *error) {
  json_t *record = parse_journal_line(journal, line, error);
  if (!record)
    return NULL;
  json_int_t stated = json_integer_value(json_object_get(record, "version"));
  *version = stated > *version ? stated : *version;
#define MEMBER(key) key, json_object_get(record, key)
  json_t *item = json_pack("{s:I,s:I,s:I,s:O*,s:O*,s:O*,s:O*,s:O*,s:O*}",
                           "line", (json_int_t)line, "version", *version,
                           "after", (json_int_t)get_parent_line(record, line),
                           MEMBER("event"), MEMBER("rolled"), MEMBER("steps"),
                           MEMBER("changes"), MEMBER("undo"), MEMBER("seal"));
  json_decref(record);
  if (!item)
    morale_fail_no_memory(error);
  return item;
}

static bool link_undo(json_t *history, json_t *item) {
  json_t *target = json_array_get(history, get_size_member(item, "undo") - 1);
  json_t *event = json_object_get(target, "event");
  return !event || (json_object_set(target, "undone", json_true()) == 0 &&
                    json_object_set(item, "event", event) == 0);
}

json_t *read_history(const game_journal *journal, morale_error *error) {
  json_t *history = json_array();
  json_int_t version = 1;
  for (size_t line = 1; line <= journal->line_ends.count; line++) {
    json_t *item = read_item(journal, line, &version, error);
    if (item && json_array_append_new(history, item) == 0 &&
        link_undo(history, item))
      continue;
    if (item)
      morale_fail_no_memory(error);
    json_decref(history);
    return NULL;
  }
  return history;
}

void write_item_label(writer *out, const json_t *item) {
  const char *event = json_string_value(json_object_get(item, "event"));
  if (json_object_get(item, "seal"))
    write_text(out, "Sealed");
  else
    write_format(out, "%s%s%s", json_object_get(item, "undo") ? "undo: " : "",
                 event ? event : "The start",
                 json_object_get(item, "undone") ? " (undone)" : "");
}
