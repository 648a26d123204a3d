/* Tangled from chapters/tools/commands/fit-command.nw. Do not edit. */
/* The verb fit. */
#include "fit-output.h"

#include "bestiary-file.h"
#include <stdlib.h>
#include <string.h>

static bool count_listed_scores(const char *text, size_t *counts,
                                morale_error *error) {
  for (const char *cursor = text;; cursor++) {
    char *end = NULL;
    long first = strtol(cursor, &end, 10), last = first;
    if (strncmp(end, "..", 2) == 0)
      last = strtol(end + 2, &end, 10);
    cursor = end + strspn(end, " ");
    if (first < MORALE_LOWEST_SCORE || last > MORALE_HIGHEST_SCORE ||
        last < first || (*cursor && *cursor != ','))
      return morale_fail(error, MORALE_BAD_VALUE, "scores",
                         "scores is \"%s\", but must list scores from %d to "
                         "%d, such as 6,8,10 or 5..11.",
                         morale_quote(text).text, MORALE_LOWEST_SCORE,
                         MORALE_HIGHEST_SCORE);
    while (first <= last)
      counts[first++]++;
    if (!*cursor)
      return true;
  }
}

static bool count_bestiary_scores(const verb_request *request,
                                  const char *source, size_t *counts,
                                  morale_error *error) {
  bestiary parsed;
  if (!read_bestiary(request, source, &parsed, error))
    return false;
  size_t total = 0;
  for (size_t i = 0; i < parsed.count; i++)
    if (parsed.monsters[i].score && !parsed.monsters[i].fearless) {
      counts[parsed.monsters[i].score]++;
      total++;
    }
  free_bestiary(&parsed);
  return total || morale_fail(error, MORALE_BAD_FILE, "bestiary",
                              "%s has no monster with a score to fit to.",
                              morale_quote(source).text);
}

static bool read_fit_options(const verb_request *request,
                             morale_fit_options *options, morale_error *error) {
  const char *scores = get_option(request, "scores");
  const char *source = get_option(request, "bestiary");
  int lean = 0;
  if (!parse_option(request, "top", &options->max_fits, error) ||
      !parse_option(request, "lean", &lean, error))
    return false;
  options->leans_to_flee = lean;
  if (scores && source)
    return morale_fail(error, MORALE_CONFLICT, "scores",
                       "Give --scores or --bestiary, not both.");
  if (source)
    return count_bestiary_scores(request, source, options->group_counts, error);
  return count_listed_scores(scores ? scores : "7,8,9", options->group_counts,
                             error);
}

static bool handle_fit(verb_request *request, morale_error *error) {
  const char *expression = get_option(request, "dice");
  if (!expression)
    return morale_fail(error, MORALE_MISSING_INPUT, "dice",
                       "fit needs --dice, such as --dice 2d6.");
  morale_pool *dice = morale_pool_parse(expression, error);
  morale_fit_options options = {.dice = dice, .max_fits = 5};
  morale_fit_ranking *ranking = NULL;
  if (dice && read_fit_options(request, &options, error))
    ranking = morale_fit_inverted(&options, error);
  bool ok = ranking &&
            write_fits(&request->report, ranking, options.group_counts, error);
  morale_fit_ranking_free(ranking);
  morale_pool_free(dice);
  return ok;
}

static const char *const lean_names[] = {"none", "flee", NULL};

static const verb_option fit_options[] = {
    OPTION("dice", FORM_VALUE, "EXPR", "the dice to roll, such as d20 or 3d6"),
    OPTION("scores", FORM_VALUE, "LIST", "the Moldvay scores to match [7,8,9]"),
    OPTION("bestiary", FORM_RECORDS, "FILE",
           "match this bestiary's scores instead"),
    CHOICE_OPTION("lean", "flee", lean_names,
                  "the middle group must break at least as often"),
    NUMBER_OPTION("top", 1, MORALE_MAX_FITS, "how many fits to list [5]"),
    OPTION_ENCODING,
    OPTION_CHART,
    {0}};
const verb_descriptor verb_fit = {
    .name = "fit",
    .summary = "find X, Y and Z for the inverted rule on any dice",
    .usage = "--dice EXPR",
    .description =
        "The median score (the lower, if there are two) rolls plain, "
        "and each point above or below it adds or takes Z. A fit's "
        "error is the sum, over every group, of how far its chances to "
        "have broken by the first test and by the second are from "
        "Moldvay's. Ties go to the smaller Z, then X, then Y.\n\n"
        "In a bestiary (see convert) each monster is one group, so "
        "common scores weigh more. Those that are fearless or have no "
        "score are left out.",
    .options = fit_options,
    .operand_keys = (const operand_key[]){{0}},
    .formats = ALL_FORMATS,
    .writes_json_list = true,
    .handle = handle_fit};
