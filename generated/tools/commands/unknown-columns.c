/* Tangled from chapters/tools/commands/unknown-columns.nw. Do not edit. */
/* Matches unknown headings and their cells against patterns. */
#include "unknown-columns.h"
#include <ctype.h>
#include <stdio.h>
#include <strings.h>

static const char note_words[] =
    "note|notes|comment|comments|remark|remarks|description|name|";
static const char statistic_words[] =
    "ac|aac|thac|mv|sv|xp|att|atk|dmg|str|dex|wil|wis|"
    "hp|hd|hit|hits|armor|armour|attack|attacks|damage|move|movement|speed|"
    "con|int|initiative|init|level|cr|alignment|treasure|appearing|in lair|"
    "saves|saving|languages|immunities|enemy|enemies|habitat|source|page|"
    "book|url|id|index|row|year|cost|points|pts|price|painted|commander|";
static bool is_letter(char byte) {
  return isalpha((unsigned char)byte);
}

static bool has_word(const char *text, const char *words) {
  for (size_t length; *words; words += length + 1) {
    length = strcspn(words, "|");
    for (const char *at = text; *at; at++)
      if (tolower((unsigned char)*at) == *words &&
          (at == text || !is_letter(at[-1])) &&
          !strncasecmp(at, words, length) && !is_letter(at[length]))
        return true;
  }
  return false;
}

typedef struct {
  const csv_file *file;
  const csv_column *columns;
  const column_rules *rules;
  int indexes[MORALE_MOST_COLUMNS + 2]; /* in the file, or -1 */
} column_audit;

static bool is_known(const column_audit *audit, int index) {
  for (int i = 0; audit->columns[i].name; i++)
    if (audit->indexes[i] == index)
      return true;
  return false;
}

static bool is_present(const column_audit *audit, const char *name) {
  for (int i = 0; audit->columns[i].name; i++)
    if (!strcmp(audit->columns[i].name, name))
      return audit->indexes[i] >= 0;
  return false;
}

static const char *find_similar_column(const column_audit *audit,
                                       const char *heading) {
  size_t length = strlen(heading);
  for (int i = 0; length > 2 && audit->columns[i].name; i++) {
    const char *name = audit->columns[i].name;
    if (audit->indexes[i] >= 0 || strlen(name) < 3)
      continue;
    char word[MORALE_NAME_ROOM];
    (void)snprintf(word, sizeof word, "%s|", name);
    morale_suggestion suggestion = {.typed = heading};
    morale_add_candidate(&suggestion, name);
    if ((suggestion.best && length > 3 &&
         suggestion.distance <= 1U + (length > 6)) ||
        !strncasecmp(heading, name, length) || has_word(heading, word))
      return name;
  }
  return NULL;
}

static bool matches_cell(const column_pattern *pattern, const char *cell) {
  if (pattern->numeric &&
      isdigit((unsigned char)cell[*cell == '+' || *cell == '-']) &&
      !cell[strspn(cell, "+-0123456789., ")])
    return true;
  size_t space_count = 0;
  for (const char *at = cell; (at = strchr(at, ' ')); at++)
    space_count++;
  return space_count < 3 && has_word(cell, pattern->values);
}

static bool is_unset(const char *cell) {
  static const char *const words[] = {"",      "0",    "n",  "no",
                                      "false", "none", "n/a"};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++)
    if (match_heading(cell, words[i]) && strcmp(cell, "\u2713") != 0 &&
        strcmp(cell, "\u2714") != 0)
      return true;
  return false;
}

static bool check_cells(const column_audit *audit, int index,
                        const column_pattern *pattern, bool heading_matches,
                        morale_error *error) {
  const morale_rows *rows = &audit->file->all;
  for (size_t row = 0; row < rows->count; row++) {
    const char *cell = get_row_cell(rows, row, index);
    if ((heading_matches || matches_cell(pattern, cell)) && !is_unset(cell)) {
      morale_quoted heading = morale_quote(audit->file->header[index]);
      return morale_fail(
          error, MORALE_BAD_FILE, pattern->column,
          "%s, line %ld: \"%s\" would affect play, but its column \"%s\" is "
          "unknown. %s%s%s, or head it \"note%s%s\" to have it ignored.",
          audit->file->name, rows->lines[row], morale_quote(cell).text,
          heading.text,
          *pattern->column ? "Put it in the column \"" : "Remove it",
          pattern->column, *pattern->column ? "\"" : "",
          *heading.text ? " " : "", heading.text);
    }
  }
  return true;
}

static bool check_column(const column_audit *audit, int index,
                         morale_error *error) {
  const char *heading = audit->file->header[index];
  if (has_word(heading, statistic_words) ||
      (index == 0 &&
       (match_heading(heading, "") || match_heading(heading, "Unnamed: 0"))))
    return true;
  const char *similar = find_similar_column(audit, heading);
  if (similar)
    return check_cells(audit, index, &(column_pattern){similar}, true, error);
  for (const column_pattern *pattern = audit->rules->patterns; pattern->column;
       pattern++)
    if ((pattern->always || !is_present(audit, pattern->column)) &&
        !check_cells(audit, index, pattern,
                     has_word(heading, pattern->headings), error))
      return false;
  return true;
}

static bool needs_check(const column_audit *audit, int index) {
  const char *heading = audit->file->header[index];
  return !is_known(audit, index) && !has_word(heading, note_words) &&
         !has_word(heading, audit->rules->note_headings);
}

bool check_unknown_columns(const verb_request *request, const csv_file *file,
                           const csv_column *columns, const column_rules *rules,
                           morale_error *error) {
  column_audit audit = {file, columns, rules};
  bool is_ambiguous;
  for (int i = 0; columns[i].name; i++)
    audit.indexes[i] =
        find_heading(file->header, file->all.width, &columns[i], &is_ambiguous);
  for (int i = 0; i < (int)file->all.width; i++)
    if (needs_check(&audit, i) && !check_column(&audit, i, error))
      return false;
  for (int i = 0; !rules->quiet && i < (int)file->all.width; i++)
    if (*file->header[i] && needs_check(&audit, i))
      add_warning(request, "%s: the column \"%s\" is ignored.", file->name,
                  morale_quote(file->header[i]).text);
  return true;
}
