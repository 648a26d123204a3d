/* Tangled from chapters/analysis/fit.nw. Do not edit. */
/* Finds the inverted rule's X, Y and Z that best match Moldvay's scores. */
#include "profile.h"
#include <stdlib.h>
#include <string.h>

enum {
  TEST_COUNT = MORALE_PROFILE_TESTS,
  MAX_OFFSET = 100 * MORALE_MAX_FIT_TOTALS, /* of the least total from 0 */
  MAX_ADDITIONS = 200000000
};

typedef struct {
  int x, y, z;
  mpz_t error;
} candidate;

typedef struct {
  candidate items[MORALE_MAX_FITS];
  int count, capacity;
} ranked_list;

static bool insert_candidate(ranked_list *list, mpz_srcptr error, int x, int y,
                             int z) {
  int index = list->count;
  while (index && mpz_cmp(error, list->items[index - 1].error) < 0)
    index--;
  if (index == list->capacity)
    return false;
  list->count += list->count < list->capacity;
  candidate *slot = &list->items[index], last = list->items[list->count - 1];
  memmove(slot + 1, slot, (size_t)(list->count - 1 - index) * sizeof *slot);
  *slot = last;
  slot->x = x;
  slot->y = y;
  slot->z = z;
  mpz_set(slot->error, error);
  return true;
}

typedef struct {
  morale_profile profile;                       /* with both X and Y here */
  mpz_t errors[MORALE_SCORE_COUNT][TEST_COUNT]; /* times the group count */
} threshold_entry;

typedef struct {
  morale_fit_options options;
  int min_total, total_count;
  int min_score, median_score, max_score;
  morale_profile targets[MORALE_SCORE_COUNT];
  threshold_entry *thresholds; /* total_count + 1 of them */
  mpz_t denominator;
  ranked_list best_fits, best_ys;
} fit_search;

static void find_median(fit_search *search) {
  const size_t *counts = search->options.group_counts;
  size_t total = 0, below = 0;
  for (int score = MORALE_LOWEST_SCORE; score < MORALE_SCORE_COUNT; score++)
    total += counts[score];
  for (int score = MORALE_LOWEST_SCORE; below < total;
       below += counts[score++]) {
    if (below == 0)
      search->min_score = score;
    if (2 * below < total)
      search->median_score = score;
    search->max_score = score;
  }
}

static bool check_options(fit_search *search, morale_error *error) {
  const morale_fit_options *options = &search->options;
  if (options->max_fits < 1 || options->max_fits > MORALE_MAX_FITS)
    return morale_fail(error, MORALE_OUT_OF_RANGE, "max_fits",
                       "max_fits is %d, but must be from 1 to %d.",
                       options->max_fits, MORALE_MAX_FITS);
  if (!options->dice || !search->min_score)
    return morale_fail(error, MORALE_MISSING_INPUT,
                       options->dice ? "scores" : "dice",
                       "A fit needs dice and at least one score.");
  search->min_total = morale_pool_least(options->dice);
  long long count = 1LL + morale_pool_most(options->dice) - search->min_total;
  if (count > MORALE_MAX_FIT_TOTALS || llabs(search->min_total) > MAX_OFFSET)
    return morale_fail(error, MORALE_TOO_LARGE, "dice",
                       "dice has %lld totals starting at %d, but fit takes at "
                       "most %d totals, starting within %d of zero. Use "
                       "smaller dice.",
                       count, search->min_total, MORALE_MAX_FIT_TOTALS,
                       MAX_OFFSET);
  search->total_count = (int)count;
  return true;
}

enum { THRESHOLD, BREAKS_AT, OUTCOME_WIDTH };

static void play_random_threshold(const void *context, int *outcome,
                                  morale_dice *dice) {
  const fit_search *search = context;
  morale_term die = {.count = 1, .sides = search->total_count + 1};
  outcome[THRESHOLD] = morale_throw_total(dice, &(morale_pool){&die, 1, -1});
  morale_maybe number = {true, search->min_total + outcome[THRESHOLD]};
  morale_inverted group = {
      .dice = search->options.dice, .x = number, .y = number};
  outcome[BREAKS_AT] = (int)morale_inverted_roll(&group, dice).breaks_at;
}

static void add_threshold_odds(fit_search *search, morale_odds *odds) {
  mpq_t chance;
  mpq_init(chance);
  for (size_t row = 0; row < morale_odds_rows(odds); row++) {
    const int *outcome = morale_odds_outcome(odds, row);
    mpq_t *broken = search->thresholds[outcome[THRESHOLD]].profile.broken;
    mpz_mul_si(mpq_numref(chance), morale_odds_get_weight(odds, row),
               search->total_count + 1);
    mpq_set_den(chance, morale_odds_get_total_weight(odds));
    mpq_canonicalize(chance);
    for (int test = outcome[BREAKS_AT] - MORALE_AT_FIRST; test < TEST_COUNT;
         test++)
      mpq_add(broken[test], broken[test], chance);
  }
  mpq_clear(chance);
}

static bool compute_profiles(fit_search *search, morale_error *error) {
  morale_solver *solver = morale_solver_new();
  if (!solver)
    return morale_fail_no_memory(error);
  bool ok = true;
  for (int score = search->min_score; ok && score <= search->max_score; score++)
    ok =
        morale_profile_compute_moldvay(solver, (morale_moldvay){.score = score},
                                       &search->targets[score], error);
  morale_odds *odds = ok ? morale_odds_of(solver, play_random_threshold, search,
                                          OUTCOME_WIDTH, error)
                         : NULL;
  if (odds)
    add_threshold_odds(search, odds);
  morale_solver_free(solver);
  return odds != NULL;
}

static void find_denominator(fit_search *search) {
  mpz_ptr lcm = search->denominator;
  mpz_set_ui(lcm, 1);
  for (int test = 0; test < TEST_COUNT; test++) {
    for (int score = search->min_score; score <= search->max_score; score++)
      mpz_lcm(lcm, lcm, mpq_denref(search->targets[score].broken[test]));
    for (int i = 0; i <= search->total_count; i++)
      mpz_lcm(lcm, lcm, mpq_denref(search->thresholds[i].profile.broken[test]));
  }
}

static bool check_cost(const fit_search *search, morale_error *error) {
  size_t word_count = (mpz_sizeinbase(search->denominator, 2) + 63) / 64;
  double n = search->total_count, span = search->max_score - search->min_score;
  double cost = n * n * (1 + span / 2) * (span + 1) * (double)TEST_COUNT *
                (1 + (double)word_count / 8);
  if (cost <= (double)MAX_ADDITIONS)
    return true;
  return morale_fail(error, MORALE_TOO_LARGE, "dice",
                     "Fitting %d totals to scores %d to %d takes %.0f "
                     "additions; the maximum is %d. Use fewer dice or scores.",
                     search->total_count, search->min_score, search->max_score,
                     cost, MAX_ADDITIONS);
}

static void tabulate_errors(fit_search *search) {
  mpq_t difference;
  mpq_init(difference);
  for (int i = 0; i <= search->total_count; i++)
    for (int score = search->min_score; score <= search->max_score; score++)
      for (int test = 0; test < TEST_COUNT; test++) {
        mpz_ptr error = search->thresholds[i].errors[score][test];
        mpq_sub(difference, search->thresholds[i].profile.broken[test],
                search->targets[score].broken[test]);
        mpz_divexact(error, search->denominator, mpq_denref(difference));
        mpz_mul(error, error, mpq_numref(difference));
        mpz_abs(error, error);
        mpz_mul_ui(error, error, search->options.group_counts[score]);
      }
  mpq_clear(difference);
}

static const threshold_entry *get_threshold(const fit_search *search, int score,
                                            int number, int z) {
  int index = number - (score - search->median_score) * z - search->min_total;
  int max_index = search->total_count;
  return search->thresholds + (index < 0           ? 0
                               : index > max_index ? max_index
                                                   : index);
}

static void sum_errors(const fit_search *search, int test, int number, int z,
                       mpz_ptr sum) {
  mpz_set_ui(sum, 0);
  for (int score = search->min_score; score <= search->max_score; score++)
    if (search->options.group_counts[score])
      mpz_add(sum, sum,
              get_threshold(search, score, number, z)->errors[score][test]);
}

static bool is_allowed_x(const fit_search *search, int x) {
  int median = search->median_score;
  return !search->options.leans_to_flee ||
         mpq_cmp(get_threshold(search, median, x, 0)->profile.broken[1],
                 search->targets[median].broken[1]) >= 0;
}

static void sweep_thresholds(fit_search *search) {
  int below = search->median_score - search->min_score;
  int above = search->max_score - search->median_score;
  int max_z = below + above ? search->total_count : 0;
  ranked_list *ys = &search->best_ys;
  mpz_t term, sum;
  mpz_inits(term, sum, NULL);
  for (int z = 0; z <= max_z; z++) {
    int last = search->min_total + search->total_count + above * z;
    ys->count = 0;
    for (int number = search->min_total - below * z; number <= last; number++) {
      sum_errors(search, 0, number, z, term);
      insert_candidate(ys, term, 0, number, z);
      sum_errors(search, 1, number, z, term);
      bool is_accepted = is_allowed_x(search, number);
      for (int i = 0; is_accepted && i < ys->count; i++) {
        mpz_add(sum, term, ys->items[i].error);
        is_accepted = insert_candidate(&search->best_fits, sum, number,
                                       ys->items[i].y, z);
      }
    }
  }
  mpz_clears(term, sum, NULL);
}

static void init_fit(morale_fit *fit, const fit_search *search,
                     const candidate *item) {
  *fit = (morale_fit){.x = item->x, .y = item->y, .z = item->z};
  mpq_init(fit->error);
  mpq_set_num(fit->error, item->error);
  mpq_set_den(fit->error, search->denominator);
  mpq_canonicalize(fit->error);
  morale_profile_init(fit->inverted, MORALE_SCORE_COUNT);
  for (int score = search->min_score; score <= search->max_score; score++)
    for (int test = 0; test < TEST_COUNT; test++)
      mpq_set(fit->inverted[score].broken[test],
              get_threshold(search, score, test ? fit->x : fit->y, fit->z)
                  ->profile.broken[test]);
}

static morale_fit_ranking *create_ranking(const fit_search *search,
                                          morale_error *error) {
  int count = search->best_fits.count;
  morale_fit_ranking *ranking =
      malloc(sizeof *ranking + (size_t)count * sizeof(morale_fit));
  if (!ranking) {
    morale_fail_no_memory(error);
    return NULL;
  }
  *ranking = (morale_fit_ranking){search->median_score, count,
                                  .fits = (morale_fit *)(ranking + 1)};
  morale_profile_init(ranking->moldvay, MORALE_SCORE_COUNT);
  for (int score = search->min_score; score <= search->max_score; score++)
    for (int test = 0; test < TEST_COUNT; test++)
      mpq_set(ranking->moldvay[score].broken[test],
              search->targets[score].broken[test]);
  for (int i = 0; i < count; i++)
    init_fit(&ranking->fits[i], search, &search->best_fits.items[i]);
  return ranking;
}

void morale_fit_ranking_free(morale_fit_ranking *ranking) {
  if (!ranking)
    return;
  for (int i = 0; i < ranking->fit_count; i++) {
    mpq_clear(ranking->fits[i].error);
    morale_profile_clear(ranking->fits[i].inverted, MORALE_SCORE_COUNT);
  }
  morale_profile_clear(ranking->moldvay, MORALE_SCORE_COUNT);
  free(ranking);
}

static void visit_numbers(fit_search *search, void (*visit_integer)(mpz_ptr),
                          void (*visit_profiles)(morale_profile *, size_t)) {
  visit_integer(search->denominator);
  visit_profiles(search->targets, MORALE_SCORE_COUNT);
  for (int i = 0; i < search->options.max_fits; i++) {
    visit_integer(search->best_fits.items[i].error);
    visit_integer(search->best_ys.items[i].error);
  }
  for (int i = 0; i <= search->total_count; i++) {
    visit_profiles(&search->thresholds[i].profile, 1);
    for (int score = search->min_score; score <= search->max_score; score++)
      for (int test = 0; test < TEST_COUNT; test++)
        visit_integer(search->thresholds[i].errors[score][test]);
  }
}

static morale_fit_ranking *run_search(fit_search *search, morale_error *error) {
  if (!compute_profiles(search, error))
    return NULL;
  find_denominator(search);
  if (!check_cost(search, error))
    return NULL;
  tabulate_errors(search);
  sweep_thresholds(search);
  return create_ranking(search, error);
}

morale_fit_ranking *morale_fit_inverted(const morale_fit_options *options,
                                        morale_error *error) {
  fit_search search = {*options, .best_fits.capacity = options->max_fits,
                       .best_ys.capacity = options->max_fits};
  find_median(&search);
  if (!check_options(&search, error))
    return NULL;
  search.thresholds =
      calloc((size_t)search.total_count + 1, sizeof *search.thresholds);
  if (!search.thresholds) {
    morale_fail_no_memory(error);
    return NULL;
  }
  visit_numbers(&search, mpz_init, morale_profile_init);
  morale_fit_ranking *ranking = run_search(&search, error);
  visit_numbers(&search, mpz_clear, morale_profile_clear);
  free(search.thresholds);
  return ranking;
}
