/* Tangled from chapters/tools/storage/journal-header.nw. Do not edit. */
/* Writes and reads the first line of a journal. */
#include "journal-header.h"
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

void add_seed_member(writer *out, uint64_t seed) {
  if (seed >> 53)
    add_json_formatted(out, "seed", "%" PRIu64, seed);
  else
    add_json_integer(out, "seed", (long long)seed);
}

bool read_seed_member(const json_t *header, uint64_t *seed) {
  const json_t *value = json_object_get(header, "seed");
  if (json_is_integer(value)) {
    *seed = (uint64_t)json_integer_value(value);
    return json_integer_value(value) >= 0;
  }
  const char *digits = get_string_member(header, "seed");
  char *end;
  errno = 0;
  *seed = strtoull(digits, &end, 10);
  return isdigit((unsigned char)*digits) && !*end && !errno;
}

static void add_rows(writer *out, const char *key, const morale_rows *rows,
                     const char *const *column_names) {
  begin_json_array(out, key);
  for (size_t row = 0; row < rows->count; row++) {
    const char *const *cells = rows->cells + row * rows->width;
    begin_json_object(out, NULL);
    for (size_t column = 0; column < rows->width; column++)
      if (*cells[column])
        add_json_string(out, column_names[column], cells[column]);
    end_json_object(out);
  }
  end_json_array(out);
}

void add_header_members(writer *out, const morale_game *game,
                        const game_options *options, const uint64_t *seed) {
  const morale_game_kind *kind = morale_game_kind_of(game);
  add_json_string(out, "morale", "game");
  add_json_integer(out, "version", JOURNAL_VERSION);
  add_json_string(out, "system", morale_game_get_system_name(game));
  if (seed)
    add_seed_member(out, *seed);
  add_json_string(out, "settings", options->settings);
  const char *column_names[MORALE_MOST_COLUMNS + 1];
  morale_game_roster(kind, column_names);
  add_rows(out, "roster", options->roster, column_names);
  if (options->table)
    add_rows(out, "table", options->table, kind->table->choices);
  if (options->previous_game)
    add_game_records(out, "previous", options->previous_game, RECORDS_STATE);
}

static morale_rows *read_rows(const json_t *array,
                              const char *const *column_names,
                              morale_error *error) {
  size_t row_count = json_array_size(array), width = 0;
  while (column_names[width])
    width++;
  morale_rows *rows = malloc(
      sizeof *rows + row_count * (width * sizeof(char *) + sizeof(long)));
  if (!rows) {
    morale_fail_no_memory(error);
    return NULL;
  }
  const char **cells = (const char **)(rows + 1);
  long *line_numbers = (long *)(cells + row_count * width);
  *rows = (morale_rows){row_count, width, cells, line_numbers};
  for (size_t row = 0; row < row_count; row++) {
    line_numbers[row] = (long)row + 1;
    for (size_t column = 0; column < width; column++)
      *cells++ =
          get_string_member(json_array_get(array, row), column_names[column]);
  }
  return rows;
}

static bool remove_band_ends(json_t *table, morale_error *error) {
  for (size_t row = 0; row < json_array_size(table); row++) {
    json_t *band = json_object_get(json_array_get(table, row), "mac");
    const char *text = json_string_value(band);
    if (!text)
      continue;
    char *end;
    (void)strtod(text, &end);
    if (json_string_setn(band, text, (size_t)(end - text)) != 0)
      return morale_fail_no_memory(error);
  }
  return true;
}

static morale_game *create_empty_game(const morale_catalogue *catalogue,
                                      json_t *header, morale_error *error) {
  const char *system = get_string_member(header, "system");
  const morale_game_kind *kind =
      morale_catalogue_find_game_kind(catalogue, system, error);
  if (!kind)
    return NULL;
  json_t *table = kind->table ? json_object_get(header, "table") : NULL;
  if (!table)
    return morale_game_create(catalogue, system, NULL, error);
  if (get_size_member(header, "version") == 1 &&
      !remove_band_ends(table, error))
    return NULL;
  morale_rows *rows = read_rows(table, kind->table->choices, error);
  morale_game *game =
      rows ? morale_game_create(catalogue, system, rows, error) : NULL;
  free(rows);
  return game;
}

morale_game *load_header_game(const morale_catalogue *catalogue, json_t *header,
                              json_t *state, morale_error *error) {
  morale_game *game = create_empty_game(catalogue, header, error);
  if (game && state &&
      !(restore_game_records(game, state, error) &&
        morale_game_sound(game, error))) {
    morale_game_free(game);
    return NULL;
  }
  return game;
}

morale_game *replay_header(const morale_catalogue *catalogue, json_t *header,
                           morale_dice *dice, morale_error *error) {
  morale_game *game = create_empty_game(catalogue, header, error);
  if (!game)
    return NULL;
  const char *column_names[MORALE_MOST_COLUMNS + 1];
  morale_game_roster(morale_game_kind_of(game), column_names);
  morale_rows *roster =
      read_rows(json_object_get(header, "roster"), column_names, error);
  json_t *state = json_object_get(header, "previous");
  morale_game *previous_game =
      state ? load_header_game(catalogue, header, state, error) : NULL;
  if (!roster || (state && !previous_game) ||
      !morale_game_start(game, roster, get_string_member(header, "settings"),
                         previous_game, dice, error)) {
    morale_game_free(game);
    game = NULL;
  }
  morale_game_free(previous_game);
  free(roster);
  return game;
}
