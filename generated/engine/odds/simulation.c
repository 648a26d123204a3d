/* Tangled from chapters/engine/odds/simulation.nw. Do not edit. */
/* Monte Carlo sampling of a procedure, with a cache of its paths. */
#include "simulation.h"

#include <stdlib.h>
#include <string.h>

enum { DIRECT_COUNTERS = 64, INITIAL_CREDIT = 1 << 14, MAX_LINKS = 1 << 16 };

struct morale_sampler {
  morale_dice dice;
  morale_experiment experiment;
  morale_budget budget;
  morale_distribution outcomes;
  uint64_t direct_counts[DIRECT_COUNTERS]; /* not yet in `outcomes` */
  int64_t credit; /* the trie is used until this falls to 0 */
  int link_count;
  int trie[]; /* MAX_LINKS long; initialised up to `link_count` */
};

morale_sampler *morale_create_sampler(const morale_experiment *experiment,
                                      morale_error *error) {
  morale_sampler *sampler = malloc(sizeof *sampler + MAX_LINKS * sizeof(int));
  if (!sampler) {
    morale_fail_no_memory(error);
    return NULL;
  }
  *sampler = (morale_sampler){.dice.trusted = experiment->trusted,
                              .experiment = *experiment,
                              .credit = INITIAL_CREDIT,
                              .link_count = 1};
  sampler->trie[0] = 0;
  morale_init_budget(&sampler->budget, &sampler->dice);
  morale_init_distribution(&sampler->outcomes, &sampler->budget);
  morale_reset_distribution(&sampler->outcomes, (size_t)experiment->width);
  return sampler;
}

morale_sampler *morale_sampler_new(morale_procedure *play, const void *context,
                                   int width, morale_error *error) {
  morale_experiment experiment = {play, context, width};
  if (!morale_check_experiment(&experiment, error))
    return NULL;
  return morale_create_sampler(&experiment, error);
}

morale_sampler *morale_sampler_clone(const morale_sampler *sampler) {
  return morale_create_sampler(&sampler->experiment, NULL);
}

void morale_sampler_disable_checks(morale_sampler *sampler) {
  sampler->dice.trusted = sampler->experiment.trusted = true;
}

void morale_sampler_seek(morale_sampler *sampler, uint64_t seed,
                         uint64_t stream) {
  morale_generator *generator = &sampler->dice.generator;
  generator->seed = seed;
  generator->stream = stream;
  generator->block = generator->unused_count = 0;
}

void morale_sampler_free(morale_sampler *sampler) {
  if (!sampler)
    return;
  morale_clear_distribution(&sampler->outcomes);
  morale_clear_budget(&sampler->budget);
  morale_clear_dice(&sampler->dice);
  free(sampler);
}

static inline int play_run(morale_sampler *sampler) {
  int outcome[MORALE_MAX_OUTCOME_WIDTH];
  const morale_experiment *experiment = &sampler->experiment;
  experiment->play(experiment->context, outcome, &sampler->dice);
  if (experiment->width == 1 && (unsigned)*outcome < DIRECT_COUNTERS)
    return *outcome;
  morale_insert_key(&sampler->outcomes, outcome);
  return sampler->dice.error.code
             ? 0
             : DIRECT_COUNTERS + (int)sampler->outcomes.last_index;
}

static void increment_counter(morale_sampler *sampler, int counter) {
  if (counter < DIRECT_COUNTERS) {
    sampler->direct_counts[counter]++;
    return;
  }
  mpz_ptr count = sampler->outcomes.weights[counter - DIRECT_COUNTERS];
  mpz_add_ui(count, count, 1);
}

/* Consumes the words of a known path and returns its counter; or returns -1. */
static int lookup_path(morale_sampler *sampler) {
  morale_generator *generator = &sampler->dice.generator;
  const int *trie = sampler->trie;
  unsigned index = generator->unused_count;
  int link = trie[0];
  while (link > 0 && index) {
    int side = morale_map_word(generator->words[--index], trie[link]);
    link = trie[link + 1 + side];
  }
  if (link >= 0)
    return -1;
  generator->unused_count = index;
  return ~link;
}

static void insert_path(morale_sampler *sampler, unsigned index, int counter) {
  const morale_generator *generator = &sampler->dice.generator;
  int *trie = sampler->trie, position = 0;
  while (index-- > generator->unused_count) {
    int sides = generator->sides[index];
    if (!trie[position]) {
      int node = sampler->link_count;
      if (node + sides + 2 > MAX_LINKS)
        return;
      sampler->link_count += sides + 2;
      trie[position] = node;
      trie[node] = sides;
      memset(&trie[node + 1], 0, ((size_t)sides + 1) * sizeof *trie);
    }
    position =
        trie[position] + 1 + morale_map_word(generator->words[index], sides);
  }
  trie[position] = ~counter;
}

static int play_cached_run(morale_sampler *sampler) {
  morale_generator *generator = &sampler->dice.generator;
  if (!generator->unused_count)
    morale_refill_words(generator);
  int counter = lookup_path(sampler);
  sampler->credit += counter < 0 ? -1 : 1;
  if (counter >= 0)
    return counter;
  uint64_t block = generator->block;
  unsigned unused_count = generator->unused_count;
  counter = play_run(sampler);
  if (generator->block == block)
    insert_path(sampler, unused_count, counter);
  return counter;
}

bool morale_sampler_run(morale_sampler *sampler, int run_count) {
  for (int run = 0; run < run_count; run++)
    increment_counter(sampler, sampler->credit ? play_cached_run(sampler)
                                               : play_run(sampler));
  return !sampler->dice.error.code &&
         sampler->outcomes.count <= MORALE_MAX_OUTCOMES;
}

void morale_sampler_merge(morale_sampler *sampler,
                          const morale_sampler *clone) {
  if (!clone) {
    morale_fail_no_memory(&sampler->dice.error);
    return;
  }
  if (clone->dice.error.code)
    sampler->dice.error = clone->dice.error;
  for (size_t i = 0; i < clone->outcomes.count; i++) {
    mpz_ptr count = morale_insert_key(&sampler->outcomes,
                                      morale_get_key(&clone->outcomes, i));
    mpz_add(count, count, clone->outcomes.weights[i]);
  }
  for (int i = 0; i < DIRECT_COUNTERS; i++)
    sampler->direct_counts[i] += clone->direct_counts[i];
}

bool morale_sampler_finish(morale_sampler *sampler, morale_error *error) {
  morale_distribution *outcomes = &sampler->outcomes;
  for (int i = 0; i < DIRECT_COUNTERS; i++)
    if (sampler->direct_counts[i] && !sampler->dice.error.code)
      mpz_set_d(morale_insert_key(outcomes, &i),
                (double)sampler->direct_counts[i]);
  if (outcomes->count > MORALE_MAX_OUTCOMES)
    return morale_fail(error, MORALE_TOO_LARGE, "",
                       "There are over %d different outcomes to list; "
                       "reduce the dice, the fields or the runs.",
                       MORALE_MAX_OUTCOMES);
  morale_sort_distribution(outcomes);
  morale_decode_outcomes(&sampler->experiment, outcomes);
  return morale_dice_finish(&sampler->dice, error);
}

size_t morale_sampler_get_row_count(const morale_sampler *sampler) {
  return sampler->outcomes.count;
}

const int *morale_sampler_get_outcome(const morale_sampler *sampler,
                                      size_t row) {
  const morale_distribution *outcomes = &sampler->outcomes;
  return row < outcomes->count ? morale_get_key(outcomes, row) : NULL;
}

uint64_t morale_sampler_get_count(const morale_sampler *sampler, size_t row) {
  if (row >= sampler->outcomes.count)
    return 0;
  return (uint64_t)mpz_get_d(sampler->outcomes.weights[row]);
}
