/* Tangled from chapters/tools/commands/bestiary.nw. Do not edit. */
/* The monsters of a table: their scores, and which of them are fearless. */
#include "bestiary.h"
#include "bestiary-words.h"
#include <stdlib.h>

const csv_column bestiary_columns[] = {
    {"name",
     MORALE_WORDS("monster", "monster name", "creature", "creature name", "npc",
                  "npc name", "character", "character name", "unit",
                  "unit name", "group", "group name", "foe", "enemy", "beast")},
    {"morale",
     MORALE_WORDS("ml", "morale score", "morale rating", "mor", "score")},
    {"type",
     MORALE_WORDS("monster type", "creature type", "types", "kind", "category",
                  "tags"),
     .optional = true},
    {0}};
bool parse_monsters(bestiary *parsed, const morale_rows *rows, int morale_index,
                    int type_index, morale_error *error) {
  *parsed = (bestiary){0};
  size_t size = 1;
  for (size_t row = 0; row < rows->count; row++)
    size += strlen(get_row_cell(rows, row, morale_index));
  parsed->monsters = calloc(rows->count + 1, sizeof *parsed->monsters);
  parsed->text = malloc(4 * size);
  bool ok = parsed->monsters && parsed->text;
  char *next_text = ok ? parsed->text + size : NULL;
  for (; ok && parsed->count < rows->count; parsed->count++) {
    size_t row = parsed->count;
    const char *type = get_row_cell(rows, row, type_index);
    bool is_mentioned = find_word(type, type + strlen(type), FEARLESS_KINDS);
    bool fearless = is_mentioned && is_fearless_type(type);
    parsed->monsters[row] =
        (monster){.name = get_row_cell(rows, row, BESTIARY_NAME),
                  .cell = get_row_cell(rows, row, morale_index),
                  .type = type,
                  .line = rows->lines[row],
                  .condition = "",
                  .fearless = fearless,
                  .has_ambiguous_type = is_mentioned && !fearless,
                  .first_alternative = parsed->alternatives.count};
    ok = parse_morale_cell(&parsed->alternatives, &parsed->monsters[row],
                           parsed->text, &next_text);
  }
  if (parsed->alternatives.count > BESTIARY_MAX_ALTERNATIVES)
    morale_fail(error, MORALE_TOO_LARGE, "",
                "A bestiary may give at most %d other scores. Split it.",
                BESTIARY_MAX_ALTERNATIVES);
  else if (!ok)
    morale_fail_no_memory(error);
  if (!ok)
    free_bestiary(parsed);
  return ok;
}

bool create_bestiary(bestiary *parsed, csv_file *file, morale_error *error) {
  if (!file || !parse_monsters(parsed, &file->selected, BESTIARY_MORALE,
                               BESTIARY_TYPE, error)) {
    free_csv(file);
    return false;
  }
  parsed->file = file;
  return true;
}

const alternative_score *get_alternative(const bestiary *parsed,
                                         const monster *item, size_t index) {
  const alternative_score *all = parsed->alternatives.items;
  return &all[item->first_alternative + index];
}

void free_bestiary(bestiary *parsed) {
  free_csv(parsed->file);
  free(parsed->monsters);
  free(parsed->alternatives.items);
  free(parsed->text);
  *parsed = (bestiary){0};
}
