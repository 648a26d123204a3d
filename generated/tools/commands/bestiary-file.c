/* Tangled from chapters/tools/commands/bestiary-file.nw. Do not edit. */
/* Reads a request's bestiary, and warns of its doubtful cells. */
#include "bestiary-file.h"
#include "bestiary-scale.h"
#include "bestiary-words.h"
#include "tools/formats/csv-header.h"
#include "unknown-columns.h"

static const char *get_cell_warning(const monster *item) {
  _Static_assert(MORALE_LOWEST_SCORE == 2 && MORALE_HIGHEST_SCORE == 12,
                 "The warnings state the range of a score.");
  if (item->is_date)
    return "that is a date, so it counts as none. Format the column as text";
  if (item->kind == CELL_STAT_LINE)
    return "a stat line with no ML counts as none";
  if (item->kind == CELL_D20_RATING || item->kind == CELL_SIGNED)
    return item->score ? NULL : "a rating on another scale counts as none";
  if (!item->out_of_range)
    return NULL;
  return item->score ? "an alternative outside 2 to 12 is left out"
                     : "a score outside 2 to 12 counts as none";
}

void warn_about_monsters(const verb_request *request, const bestiary *parsed,
                         const char *table_name) {
  for (size_t i = 0; i < parsed->count; i++) {
    const monster *item = &parsed->monsters[i];
    const char *warning = get_cell_warning(item);
    if (warning)
      add_warning(request, "%s, row %ld: %s has morale \"%s\"; %s.", table_name,
                  item->line, morale_quote(item->name).text,
                  morale_quote(item->cell).text, warning);
    if (item->has_ambiguous_type)
      add_warning(request,
                  "%s, row %ld: %s has type \"%s\", and is not taken to be "
                  "fearless. If it is, begin its type with \"undead,\" or "
                  "\"ooze,\".",
                  table_name, item->line, morale_quote(item->name).text,
                  morale_quote(item->type).text);
  }
}

static const column_rules bestiary_rules = {
    (const column_pattern[]){
        {"type", FEARLESS_KINDS "fearless|", FEARLESS_KINDS, .always = true},
        {0}},
    "", .quiet = true};
bool read_bestiary(const verb_request *request, const char *source,
                   bestiary *parsed, morale_error *error) {
  csv_file *file = read_table(request, source, bestiary_columns, error);
  if (!create_bestiary(parsed, file, error))
    return false;
  bool is_ambiguous = false;
  int index = find_heading(file->header, file->all.width,
                           &bestiary_columns[BESTIARY_MORALE], &is_ambiguous);
  if (check_morale_scale(parsed, file->name, file->header[index], error) &&
      check_unknown_columns(request, file, bestiary_columns, &bestiary_rules,
                            error)) {
    warn_about_monsters(request, parsed, file->name);
    return true;
  }
  free_bestiary(parsed);
  return false;
}
