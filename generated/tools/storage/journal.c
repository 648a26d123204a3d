/* Tangled from chapters/tools/storage/journal.nw. Do not edit. */
/* Opens a journal, and restores its game at any line. */
#include "journal.h"
#include "tools/formats/json-parser.h"
#include <stdio.h>
#include <stdlib.h>

enum { SUFFIX_LENGTH = sizeof ",\"sum\":\"12345678\"}" - 1 };

uint32_t update_checksum(uint32_t checksum, const char *bytes, size_t length) {
  for (size_t i = 0; i < length; i++)
    checksum = (checksum ^ (unsigned char)bytes[i]) * 16777619U;
  return checksum;
}

static bool verify_checksum(game_journal *journal, const char *text,
                            size_t length) {
  if (length < SUFFIX_LENGTH)
    return false;
  length -= SUFFIX_LENGTH;
  char suffix[SUFFIX_LENGTH + 1];
  uint32_t checksum = update_checksum(journal->checksum, text, length);
  (void)snprintf(suffix, sizeof suffix, CHECKSUM_SUFFIX_FORMAT, checksum);
  if (memcmp(text + length, suffix, SUFFIX_LENGTH) != 0)
    return false;
  journal->checksum = checksum;
  return true;
}

const char *get_journal_line(const game_journal *journal, size_t line,
                             size_t *length) {
  const size_t *ends = journal->line_ends.items;
  const char *start = journal->text.text + (line > 1 ? ends[line - 2] : 0);
  const char *end = journal->text.text + ends[line - 1];
  if (end - start >= 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0)
    start += 3;
  while (end > start && strchr(" \t\r\n", end[-1])) /* or a null byte */
    end--;
  *length = (size_t)(end - start);
  return start;
}

bool add_line_end(game_journal *journal, size_t end, morale_error *error) {
  size_t *item = morale_array_extend(&journal->line_ends, 1, sizeof *item);
  if (item)
    *item = end;
  return item || morale_fail_no_memory(error);
}

bool fail_damaged_line(size_t line, morale_error *error) {
  return morale_fail(error, MORALE_BAD_FILE, "game",
                     "Line %zu of the game is damaged, or a line before it "
                     "is missing. Restore the file from a copy%s.",
                     line,
                     line > 1 ? ", or truncate it before that line to "
                                "return to the last valid event"
                              : "");
}

static json_t *parse_text(const char *text, size_t length, size_t flags) {
  return is_within_value_limit(text, length)
             ? json_loadb(text, length, flags, NULL)
             : NULL;
}

json_t *parse_journal_line(const game_journal *journal, size_t line,
                           morale_error *error) {
  size_t length;
  const char *text = get_journal_line(journal, line, &length);
  json_t *record = parse_text(text, length, 0);
  if (!record)
    fail_damaged_line(line, error);
  return record;
}

size_t get_parent_line(const json_t *record, size_t line) {
  json_int_t parent = json_integer_value(json_object_get(record, "after"));
  return parent > 0 && parent < (json_int_t)line ? (size_t)parent : 0;
}

static json_t *read_path(const game_journal *journal, morale_error *error) {
  json_t *path = json_array();
  for (size_t line = journal->head;;) {
    json_t *record = parse_journal_line(journal, line, NULL);
    bool ok = json_array_append_new(path, record) == 0;
    if (ok && json_object_get(record, "state"))
      return path;
    size_t parent = ok ? get_parent_line(record, line) : 0;
    if (!parent) {
      json_decref(path);
      fail_damaged_line(line, error);
      return NULL;
    }
    line = parent;
  }
}

static bool apply_path(game_journal *journal, json_t *path,
                       morale_error *error) {
  size_t distance = json_array_size(path) - 1;
  journal->checkpoint_distance = distance;
  journal->event_count =
      get_size_member(json_array_get(path, 0), "number") & INT32_MAX / 2;
  for (size_t i = distance + 1; i-- > 0;) {
    json_t *lists = json_object_get(json_array_get(path, i),
                                    i == distance ? "state" : "changes");
    if (!restore_game_records(journal->game, lists, error))
      return false;
  }
  return morale_game_sound(journal->game, error);
}

bool seek_journal(game_journal *journal, size_t line, morale_error *error) {
  journal->head = line;
  morale_game_free(journal->game);
  json_t *header = parse_journal_line(journal, 1, error);
  journal->game =
      header ? load_header_game(journal->catalogue, header, NULL, error) : NULL;
  json_t *path = journal->game ? read_path(journal, error) : NULL;
  bool ok = path && apply_path(journal, path, error);
  json_decref(header);
  json_decref(path);
  if (!ok && error->code != MORALE_NO_MEMORY &&
      error->code != MORALE_BAD_FILE) {
    error->code = MORALE_BAD_FILE;
    morale_add_error_context(error, "The game holds a value that this "
                                    "release of Morale cannot read");
  }
  return ok;
}

static int count_records(const morale_game *game) {
  int count = 0;
  for (int list = 0; list < MORALE_MOST_LISTS; list++)
    count += morale_game_count(game, list);
  return count;
}

bool advance_journal(game_journal *journal, size_t line, json_t *changes,
                     morale_error *error) {
  int old_count = count_records(journal->game);
  journal->head = line;
  journal->checkpoint_distance++;
  journal->event_count++;
  return restore_game_records(journal->game, changes, error) &&
         (count_records(journal->game) == old_count ||
          morale_game_sound(journal->game, error));
}

static bool read_header(game_journal *journal, morale_error *error) {
  json_t *header = parse_journal_line(journal, 1, NULL);
  json_int_t version = json_integer_value(json_object_get(header, "version"));
  bool is_game = json_object_get(header, "morale") != NULL;
  journal->has_old_header = version < JOURNAL_VERSION;
  journal->has_seed = json_object_get(header, "seed") != NULL;
  bool ok = !journal->has_seed || read_seed_member(header, &journal->seed);
  json_decref(header);
  if (is_game && version > JOURNAL_VERSION)
    return morale_fail(error, MORALE_BAD_FILE, "game",
                       "The game is in version %lld of the format, which is "
                       "newer than this release's %d. Upgrade Morale.",
                       (long long)version, JOURNAL_VERSION);
  size_t length;
  const char *text = get_journal_line(journal, 1, &length);
  if (!is_game && strncmp(text, "{\"morale\"", strlen("{\"morale\"")) != 0)
    return morale_fail(error, MORALE_BAD_FILE, "game",
                       "This is not a game file; \"morale new\" makes one.");
  return ok || fail_damaged_line(1, error);
}

static bool is_complete_line(const char *text, size_t length) {
  static const char checksum_key[] = ",\"sum\":\"";
  for (size_t i = 0; i + SUFFIX_LENGTH <= length; i++)
    if (memcmp(text + i, checksum_key, sizeof checksum_key - 1) == 0)
      return true;
  json_t *record = parse_text(text, length, JSON_DISABLE_EOF_CHECK);
  json_decref(record);
  return record != NULL;
}

static bool read_lines(game_journal *journal, morale_error *error) {
  const char *text = get_written_text(&journal->text);
  size_t size = journal->text.length, length;
  journal->checksum = INITIAL_CHECKSUM;
  do {
    size_t offset = journal->stored_length;
    const char *newline = memchr(text + offset, '\n', size - offset);
    size_t end = newline ? (size_t)(newline - text) + 1 : size;
    size_t line = journal->line_ends.count + 1;
    if (!add_line_end(journal, end, error) ||
        (line == 1 && !read_header(journal, error)))
      return false;
    const char *start = get_journal_line(journal, line, &length);
    if (!verify_checksum(journal, start, length)) {
      journal->line_ends.count--;
      bool is_blank = offset + strspn(text + offset, " \t\r\n") == size;
      if (!is_blank && !newline && !is_complete_line(start, length))
        journal->torn_line = line;
      return (line > 1 && (is_blank || journal->torn_line)) ||
             fail_damaged_line(line, error);
    }
    journal->is_sealed |= strncmp(start, "{\"seal\"", strlen("{\"seal\"")) == 0;
    journal->stored_length = end;
  } while (journal->stored_length < size);
  return true;
}

bool open_journal(game_journal *journal, morale_error *error) {
  writer *text = &journal->text;
  if (!check_writer(text, error))
    return false;
  if (text->length == 0)
    return morale_fail(error, MORALE_BAD_FILE, "game", "The game is empty.");
  if (!read_lines(journal, error))
    return false;
  size_t last_line = journal->line_ends.count;
  text->length = journal->stored_length;
  if (text->text[text->length - 1] != '\n') {
    write_char(text, '\n');
    ((size_t *)journal->line_ends.items)[last_line - 1] = text->length;
  }
  if (!check_writer(text, error))
    return false;
  json_t *record = parse_journal_line(journal, last_line, error);
  bool is_head = last_line == 1 || json_object_get(record, "changes");
  size_t head = is_head ? last_line : get_parent_line(record, last_line);
  json_decref(record);
  return head ? seek_journal(journal, head, error)
              : fail_damaged_line(last_line, error);
}

void free_journal(game_journal *journal) {
  free_writer(&journal->text);
  free(journal->line_ends.items);
  morale_game_free(journal->game);
  *journal = (game_journal){journal->catalogue};
}
