/* Tangled from chapters/tools/commands/roster.nw. Do not edit. */
/* Reads and checks a roster. */
#include "roster.h"
#include "bestiary-file.h"
#include "roster-columns.h"
#include "unknown-columns.h"
#include <string.h>

#define TRAIT_WORDS                                                            \
  "undead|ooze|fearless|cowardly|inexperienced|disciplined|lair|lone|pc|"      \
  "player|players|ambushed|outnumbered|"

static const column_pattern encounter_patterns[] = {
    {"traits",
     TRAIT_WORDS "mindless|fanatic|brave|coward|solo|solitary|pcs|surprised|",
     TRAIT_WORDS, .always = true},
    {"modifier", "bonus|penalty|adjustment|adj|mod|", ""},
    {"score", "morale|ml|", ""},
    {"side", "party|allegiance|alliance|force|camp|", ""},
    {"system", "rules|ruleset|", "moldvay|cairn|errant|whitehack|inverted|"},
    {"", "down|dead|killed|casualties|losses|", "fled|broken|"},
    {0}};
static const column_pattern battle_patterns[] = {
    {"last-battle", "last|previous|", "won|lost|drawn|victory|defeat|"},
    {"", "shaken|disordered|resolve|modifier|losses|casualties|",
     "shaken|disordered|removed|routed|withdrawing|"},
    {0}};

static const column_pattern ledger_patterns[] = {
    {"mac", "casualties|losses|", ""},
    {"", "disordered|routing|modifier|", "disordered|routing|routed|"},
    {"men", "", "", .numeric = true},
    {0}};

static column_rules get_column_rules(const morale_game_kind *kind) {
  return (column_rules){!strcmp(kind->name, "battle")   ? battle_patterns
                        : !strcmp(kind->name, "ledger") ? ledger_patterns
                                                        : encounter_patterns,
                        ""};
}

static void warn_about_alternatives(const verb_request *request,
                                    const bestiary *parsed,
                                    const char *source) {
  for (size_t i = 0; i < parsed->count; i++) {
    const monster *item = &parsed->monsters[i];
    if (item->score && item->alternative_count)
      add_warning(request,
                  "%s, row %ld: %s has morale \"%s\", and starts with score "
                  "%d. Change it with \"set score\".",
                  source, item->line, morale_quote(item->name).text,
                  morale_quote(item->cell).text, item->score);
  }
}

static bool check_last_row(const csv_file *file, morale_error *error) {
  const morale_rows *rows = &file->selected;
  const char *name =
      rows->count > 1 ? get_row_cell(rows, rows->count - 1, 0) : "";
  return !(match_heading(name, "total") || match_heading(name, "totals")) ||
         morale_fail(error, MORALE_BAD_FILE, "name",
                     "%s, line %ld: \"%s\" is a row of totals. Remove it.",
                     file->name, rows->lines[rows->count - 1],
                     morale_quote(name).text);
}

csv_file *read_roster(const verb_request *request, const morale_game_kind *kind,
                      const char *source, morale_error *error) {
  roster_columns columns = get_roster_columns(kind);
  column_rules rules = get_column_rules(kind);
  csv_file *file = read_table(request, source, columns.list, error);
  bestiary parsed = {0};
  if (!file || !check_last_row(file, error) ||
      !check_unknown_columns(request, file, columns.list, &rules, error) ||
      !interpret_roster(&columns, file, &parsed, error)) {
    free_csv(file);
    return NULL;
  }
  warn_about_monsters(request, &parsed, file->name);
  warn_about_alternatives(request, &parsed, file->name);
  free_bestiary(&parsed);
  return file;
}
