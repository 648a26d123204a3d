/* Tangled from chapters/tools/commands/bestiary-scale.nw. Do not edit. */
/* Detects a morale column that is on another game's scale. */
#include "bestiary-scale.h"
#include "bestiary-words.h"

typedef struct {
  size_t count;
  const monster *first;
} evidence;

typedef struct {
  evidence high, low, stat_lines;
  size_t number_count, rating_count;
  size_t small_count, typical_count; /* 4 or less; 7 or more */
} scale_counts;

static void add_evidence(evidence *group, const monster *item) {
  if (!group->count++)
    group->first = item;
}

static scale_counts count_evidence(const bestiary *parsed) {
  scale_counts counts = {0};
  for (size_t i = 0; i < parsed->count; i++) {
    const monster *item = &parsed->monsters[i];
    if (item->kind == CELL_STAT_LINE)
      add_evidence(&counts.stat_lines, item);
    if (item->kind == CELL_STAT_LINE || item->kind == CELL_OTHER)
      continue;
    counts.number_count++;
    counts.rating_count += item->kind == CELL_D20_RATING;
    counts.small_count += item->number <= 4;
    counts.typical_count += item->number >= 7;
    if (item->kind == CELL_SIGNED || item->number < MORALE_LOWEST_SCORE)
      add_evidence(&counts.low, item);
    else if (item->kind == CELL_D20_RATING ||
             item->number > MORALE_HIGHEST_SCORE)
      add_evidence(&counts.high, item);
  }
  return counts;
}

static bool is_high_scale(const scale_counts *counts) {
  size_t count = counts->high.count;
  return ((count >= 2 || counts->rating_count) &&
          3 * count >= counts->number_count) ||
         (count >= 5 && 10 * count >= counts->number_count);
}

static bool is_low_scale(const scale_counts *counts) {
  size_t total = counts->number_count;
  if (counts->low.count == 1)
    return total > 1 && counts->small_count == total;
  return counts->low.count && 4 * counts->typical_count < total;
}

static bool has_other_dice(const char *heading) {
  for (const char *cursor = heading; (cursor = strpbrk(cursor, "dD")); cursor++)
    if (cursor > heading && !is_letter(cursor[-1]) && is_digit(cursor[1]))
      return cursor[-1] != '2' || cursor[1] != '6';
  return false;
}

static bool reject_scale(const char *source, evidence group, const char *cause,
                         morale_error *error) {
  return morale_fail(error, MORALE_BAD_FILE, "morale",
                     "%s: the morale column %s, as with \"%s\" on line %ld "
                     "(%zu such cell%s). Give scores for 2d6, from %d to %d.",
                     source, cause, morale_quote(group.first->cell).text,
                     group.first->line, group.count, group.count > 1 ? "s" : "",
                     MORALE_LOWEST_SCORE, MORALE_HIGHEST_SCORE);
}

bool check_morale_scale(const bestiary *parsed, const char *source,
                        const char *heading, morale_error *error) {
  scale_counts counts = count_evidence(parsed);
  if (has_other_dice(heading))
    return morale_fail(error, MORALE_BAD_FILE, "morale",
                       "%s: the column \"%s\" is on another game's scale. "
                       "Give scores for 2d6.",
                       source, morale_quote(heading).text);
  if (counts.stat_lines.count > counts.number_count)
    return reject_scale(source, counts.stat_lines,
                        "holds stat lines with no ML, from a game on another "
                        "scale such as Cairn's WIL",
                        error);
  if (is_high_scale(&counts))
    return reject_scale(source, counts.high,
                        "is on another game's scale, which runs to 20 or more",
                        error);
  return !is_low_scale(&counts) ||
         reject_scale(source, counts.low,
                      "is on another game's scale, of modifiers around 0",
                      error);
}
