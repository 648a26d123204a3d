/* Tangled from chapters/engine/game/game-start.nw. Do not edit. */
/* Starting a game from the rows of a roster. */
#include <stdio.h>

#include "game.h"
#include "record-store.h"

size_t morale_game_roster(const morale_game_kind *kind, const char **names) {
  size_t count = 1;
  names[0] = "name";
  for (const morale_field *field = kind->enlist.details; field->name; field++)
    names[count++] = field->name;
  names[count] = NULL;
  return count;
}

static bool is_one_of(const char *const *words, const char *cell) {
  while (*words && !morale_names_equal(*words, cell))
    words++;
  return *words;
}

static const char *normalise_cell(const morale_field *field, const char *cell) {
  if (!*cell)
    return field->default_value;
  bool is_placeholder =
      is_one_of(MORALE_WORDS("-", "--", "\u2013", "\u2014", "n/a"), cell) ||
      (field->type != MORALE_CHOICE && morale_names_equal(cell, "none"));
  if (is_placeholder && !morale_is_required(field))
    return field->default_value;
  bool is_ticked = field->type == MORALE_FLAG &&
                   is_one_of(MORALE_WORDS("x", "\u2713", "\u2714"), cell);
  return is_ticked ? "true" : cell;
}

enum { SIDE_COLUMN = 1, MAX_ROWS_READ = MORALE_MOST_RECORDS + 1 };

static const char *get_cell(const morale_rows *roster, size_t row,
                            size_t column) {
  return roster->cells[row * roster->width + column];
}

static void mark_shared_cells(const morale_rows *roster, size_t column,
                              uint64_t *shared_masks) {
  uint32_t cell_hashes[MAX_ROWS_READ], side_hashes[MAX_ROWS_READ];
  size_t count = roster->count < MAX_ROWS_READ ? roster->count : MAX_ROWS_READ;
  for (size_t row = 0; row < count; row++) {
    cell_hashes[row] = morale_hash_name(get_cell(roster, row, column));
    side_hashes[row] = morale_hash_name(get_cell(roster, row, SIDE_COLUMN));
  }
  for (size_t row = 0; row < count; row++) {
    const char *cell = get_cell(roster, row, column);
    if (!*cell || !*get_cell(roster, row, SIDE_COLUMN))
      continue;
    bool is_shared = false;
    for (size_t other = 0; other < count && !is_shared; other++)
      if (cell_hashes[other] == cell_hashes[row] &&
          side_hashes[other] != side_hashes[row])
        is_shared = morale_names_equal(get_cell(roster, other, column), cell);
    shared_masks[row] |= (uint64_t)is_shared << column;
  }
}

static const char *qualify_cell(const char *const *row, size_t column,
                                uint64_t shared_mask,
                                morale_short_text *buffer) {
  if (!(shared_mask >> column & 1))
    return row[column];
  (void)snprintf(buffer->text, sizeof buffer->text, "%s %s", row[SIDE_COLUMN],
                 row[column]);
  return buffer->text;
}

static bool enlist_row(morale_happening context, const char *const *row,
                       size_t width, uint64_t shared_mask) {
  morale_argument_buffer arguments = {0};
  morale_short_text buffer;
  for (size_t column = 1; column < width; column++) {
    const morale_field *field = &context.event->details[column - 1];
    const char *cell = qualify_cell(row, column, shared_mask, &buffer);
    if (!morale_parse_member(context.game, field, &arguments,
                             normalise_cell(field, cell), context.error))
      return false;
  }
  context.details = &arguments;
  return morale_apply_event(&context,
                            qualify_cell(row, 0, shared_mask, &buffer));
}

static bool enlist_rows(morale_happening context, const morale_rows *roster) {
  const morale_game_kind *kind = context.game->kind;
  context.event = &kind->enlist;
  uint64_t shared_masks[MAX_ROWS_READ] = {0};
  for (size_t column = 0; kind->sided && column < roster->width; column++)
    if (column == 0 || kind->enlist.details[column - 1].type == MORALE_TEXT)
      mark_shared_cells(roster, column, shared_masks);
  for (size_t row = 0; row < roster->count; row++)
    if (!enlist_row(context, roster->cells + row * roster->width, roster->width,
                    shared_masks[row]))
      return morale_add_error_context(context.error, "Roster, line %ld",
                                      roster->lines[row]);
  return true;
}

bool morale_game_start(morale_game *game, const morale_rows *roster,
                       const char *settings, const morale_game *last,
                       morale_dice *dice, morale_error *error) {
  const morale_game_kind *kind = game->kind;
  const char *names[MORALE_MOST_COLUMNS + 1];
  size_t column_count = morale_game_roster(kind, names);
  if (morale_game_count(game, kind->enlist.list) > 0)
    return morale_fail(error, MORALE_CONFLICT, "game",
                       "The game has already been started.");
  if (roster->width != column_count)
    return morale_fail(error, MORALE_BAD_REQUEST, "roster",
                       "The roster has %zu columns; a game of %s takes %zu.",
                       roster->width, kind->name, column_count);
  if (roster->count == 0)
    return morale_fail(error, MORALE_MISSING_INPUT, "roster",
                       "The roster has no rows.");
  if (last && (!kind->campaign || last->kind != kind))
    return morale_fail(error, MORALE_CONFLICT, "after",
                       "Only a battle can follow a battle in a campaign.");
  morale_take_snapshot(game);
  game->previous = last;
  morale_argument_buffer arguments = {0};
  morale_happening context = {game, &kind->begin, 0, &arguments, dice, error};
  bool is_applied =
      enlist_rows(context, roster) &&
      morale_parse_arguments(game, &kind->begin, settings, &arguments, error) &&
      morale_apply_event(&context, "");
  game->previous = NULL;
  return morale_end_transaction(&context, is_applied);
}
