/* Tangled from chapters/tools/commands/roster-columns.nw. Do not edit. */
/* Converts a roster's headings and cells to the library's. */
#include "roster-columns.h"
#include "tools/formats/csv-header.h"
#include "bestiary-scale.h"
#include "bestiary-words.h"
#include <string.h>

static const csv_column aliased_columns[] = {
    {"size", .aliases = MORALE_WORDS("number", "count", "quantity", "qty")},
    {"side", .aliases = MORALE_WORDS("army", "team", "faction")},
    {"army", .aliases = MORALE_WORDS("side")},
    {"modifier", .aliases = MORALE_WORDS("morale modifier", "morale bonus")},
    {"charisma", .aliases = MORALE_WORDS("cha")},
    {"sp", .aliases = MORALE_WORDS("strength", "strength points")},
    {"men", .aliases = MORALE_WORDS("strength", "size")},
    {"rating", .aliases = MORALE_WORDS("morale rating")},
    {"national", .aliases = MORALE_WORDS("national morale")},
    {"score", .aliases = MORALE_WORDS("morale", "ml", "morale score",
                                      "morale rating", "mor")},
    {0}};
roster_columns get_roster_columns(const morale_game_kind *kind) {
  roster_columns columns = {kind, {bestiary_columns[BESTIARY_NAME]}, 1};
  for (const morale_field *column = kind->enlist.details; column->name;
       column++) {
    const csv_column *aliased = aliased_columns;
    while (aliased->name && strcmp(aliased->name, column->name) != 0)
      aliased++;
    if (!strcmp(column->name, "score"))
      columns.score_index = columns.count;
    columns.list[columns.count++] = (csv_column){column->name, aliased->aliases,
                                                 !morale_is_required(column)};
  }
  if (columns.score_index)
    columns.list[columns.count] = bestiary_columns[BESTIARY_TYPE];
  return columns;
}

static bool has_tag(const char *type, const char *name) {
  for (size_t length; *type; type += length + (type[length] != '\0')) {
    char tag[MORALE_NAME_ROOM] = "";
    length = strcspn(type, ",;/|()[]");
    memcpy(tag, type, length < sizeof tag ? length : 0);
    if (match_heading(tag, name) ||
        (!strcmp(name, "players") &&
         (match_heading(tag, "player") || match_heading(tag, "pc"))))
      return true;
  }
  return false;
}

static void apply_type(const roster_columns *columns,
                       const monster *row_monster, const char **cells) {
  for (int i = 1; *row_monster->type && i < columns->count; i++) {
    const morale_field *column = &columns->kind->enlist.details[i - 1];
    if (column->type != MORALE_FLAG || !match_heading(cells[i], "") ||
        starts_with_word(column->name, FEARLESS_KINDS))
      continue;
    if (has_tag(row_monster->type, column->name) ||
        (row_monster->fearless && !strcmp(column->name, "fearless")))
      cells[i] = "true";
  }
}

static const char *get_score_text(const monster *row_monster) {
  static const char *const scores[MORALE_HIGHEST_SCORE + 1] = {
      "", "", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"};
  return row_monster->score || row_monster->fearless
             ? scores[row_monster->score]
             : row_monster->cell;
}

static bool check_roster_scale(const roster_columns *columns,
                               const csv_file *file, bestiary *parsed,
                               morale_error *error) {
  bool are_all_plain = true, is_ambiguous;
  for (monster *item = parsed->monsters;
       item < parsed->monsters + parsed->count; item++) {
    bool is_plain = !item->cell[strspn(item->cell, "-0123456789")];
    item->out_of_range &= !is_plain;
    are_all_plain &= is_plain;
  }
  int index = find_heading(file->header, file->all.width,
                           &columns->list[columns->score_index], &is_ambiguous);
  return check_morale_scale(
      are_all_plain ? &(bestiary){parsed->monsters} : parsed, file->name,
      index < 0 ? "" : file->header[index], error);
}

bool interpret_roster(const roster_columns *columns, csv_file *file,
                      bestiary *parsed, morale_error *error) {
  morale_rows *rows = &file->selected;
  if (!columns->score_index)
    return true;
  if (!parse_monsters(parsed, rows, columns->score_index, columns->count,
                      error) ||
      !check_roster_scale(columns, file, parsed, error)) {
    free_bestiary(parsed);
    return false;
  }
  size_t width = (size_t)columns->count;
  for (size_t row = 0; row < rows->count; row++) {
    const char **cells = (const char **)rows->cells + row * width;
    memmove((void *)cells, (void *)(cells + row), width * sizeof *cells);
    cells[columns->score_index] = get_score_text(&parsed->monsters[row]);
    apply_type(columns, &parsed->monsters[row], cells);
  }
  rows->width = width;
  return true;
}
