/* Tangled from chapters/engine/odds/markov.nw. Do not edit. */
/* Solves a chain by sparse vector-matrix products over its reachable states. */
#include "markov.h"

#include <string.h>

enum {
  STATES,      /* whether the chain has stopped, then the rule's state */
  ROWS,        /* by state; the weight is the row's total weight */
  TRANSITIONS, /* the target state */
  DEFERRALS,
  STEPS,       /* by step: its first deferral plus 1; the weight is D */
  ACTIVE,      /* a state, in this step */
  NEXT_ACTIVE, /* a state, in the next */
  OUTCOMES,    /* of the latest enumeration */
  TABLE_COUNT
};

enum { ROW_START, ROW_LENGTH, SHORTCUT, ROW_WIDTH };
enum { TARGET, DEFERRED_AT, DUE_AT, NEXT_DEFERRAL, DEFERRAL_WIDTH };
typedef struct {
  morale_enumerator *enumerator;
  const morale_chain *chain;
  int step_count, queued_count;
  morale_distribution tables[TABLE_COUNT];
  mpz_t growth, factor;
} chain_solver;

static int *get_key(const chain_solver *solver, int table, int index) {
  return morale_get_key(&solver->tables[table], (size_t)index);
}

static bool is_finished(const chain_solver *solver, int state, int step) {
  return step == solver->step_count || *get_key(solver, STATES, state);
}

typedef struct {
  const morale_chain *chain;
  morale_step *function; /* NULL leaves the state unchanged */
  const void *state;
} step_context;

static void play_step(const void *context, int *outcome, morale_dice *dice) {
  const step_context *step = context;
  _Alignas(max_align_t) char state[MORALE_MAX_STATE_SIZE];
  if (step->chain->size)
    memcpy(state, step->state, step->chain->size);
  outcome[0] =
      step->function && !step->function(step->chain->context, state, dice);
  memcpy(outcome + 1, state, step->chain->size);
}

static morale_distribution *
enumerate_step(chain_solver *solver, morale_step *function, const void *state) {
  morale_enumerate(solver->enumerator, play_step,
                   &(step_context){solver->chain, function, state},
                   solver->tables[STATES].width, &solver->tables[OUTCOMES]);
  return &solver->tables[OUTCOMES];
}

static int intern_state(chain_solver *solver, const int *key) {
  morale_distribution *states = &solver->tables[STATES];
  morale_insert_key(states, key);
  if (solver->tables[ROWS].count < states->count)
    morale_append_key(&solver->tables[ROWS], (const int[ROW_WIDTH]){0});
  return (int)states->last_index;
}

static bool compute_row(chain_solver *solver, int state) {
  const morale_distribution *outcomes = enumerate_step(
      solver, solver->chain->step, get_key(solver, STATES, state) + 1);
  mpz_srcptr total = outcomes->total_weight;
  mpz_ptr divisor = solver->factor;
  mpz_set(divisor, total);
  for (size_t i = 0; i < outcomes->count && mpz_cmp_ui(divisor, 1) > 0; i++)
    mpz_gcd(divisor, divisor, outcomes->weights[i]);
  morale_distribution *transitions = &solver->tables[TRANSITIONS];
  int *row = get_key(solver, ROWS, state);
  row[ROW_START] = (int)transitions->count;
  row[ROW_LENGTH] = (int)outcomes->count;
  mpz_divexact(solver->tables[ROWS].weights[state], total, divisor);
  mpz_set(transitions->total_weight, solver->tables[ROWS].weights[state]);
  for (size_t i = 0; i < outcomes->count; i++) {
    int target = intern_state(solver, morale_get_key(outcomes, i));
    mpz_divexact(morale_append_key(transitions, &target), outcomes->weights[i],
                 divisor);
  }
  return morale_charge_products(outcomes->budget, 4, total, total);
}

/* Advances *state to the first state that is finished or throws dice, and
   returns the step at which it arrives. */
static int skip_deterministic(chain_solver *solver, int *state, int step) {
  enum { SHORTCUT_LENGTH = 12 };
  int current = *state, origin = current, distance = 0;
  while (!is_finished(solver, current, step)) {
    if (!get_key(solver, ROWS, current)[ROW_LENGTH] &&
        !compute_row(solver, current))
      return solver->step_count;
    const int *row = get_key(solver, ROWS, current);
    if (row[ROW_LENGTH] > 1)
      break;
    solver->enumerator->budget.spent += 4;
    if (row[SHORTCUT] && step + SHORTCUT_LENGTH <= solver->step_count) {
      origin = current = row[SHORTCUT] - 1;
      step += SHORTCUT_LENGTH;
      distance = 0;
      continue;
    }
    int target = *get_key(solver, TRANSITIONS, row[ROW_START]);
    step = target == current ? solver->step_count : step + 1;
    current = target;
    if (++distance == SHORTCUT_LENGTH) {
      get_key(solver, ROWS, origin)[SHORTCUT] = current + 1;
      origin = current;
      distance = 0;
    }
  }
  *state = current;
  return step;
}

static void compute_growth(chain_solver *solver, int from_step, int to_step) {
  mpz_t *totals = solver->tables[STEPS].weights;
  mpz_divexact(solver->growth, totals[to_step], totals[from_step]);
  morale_charge_products(&solver->enumerator->budget, 1, solver->growth,
                         totals[from_step]);
}

static void defer_weight(chain_solver *solver, int *deferral, mpz_ptr weight) {
  morale_distribution *deferrals = &solver->tables[DEFERRALS];
  if (!is_finished(solver, deferral[TARGET], deferral[DUE_AT])) {
    int *head = get_key(solver, STEPS, deferral[DUE_AT]);
    deferral[NEXT_DEFERRAL] = *head;
    *head = (int)deferrals->count + 1;
    solver->queued_count++;
  }
  mpz_swap(morale_append_key(deferrals, deferral), weight);
}

static void advance_chain(chain_solver *solver, int step) {
  morale_distribution *active = &solver->tables[ACTIVE];
  morale_distribution *next_active = &solver->tables[NEXT_ACTIVE];
  morale_budget *budget = active->budget;
  mpz_t *totals = solver->tables[STEPS].weights;
  for (int link = *get_key(solver, STEPS, step); link; solver->queued_count--) {
    const int *deferral = get_key(solver, DEFERRALS, link - 1);
    compute_growth(solver, deferral[DEFERRED_AT], step);
    morale_add_product(active, &deferral[TARGET], solver->growth,
                       solver->tables[DEFERRALS].weights[link - 1]);
    link = deferral[NEXT_DEFERRAL];
  }
  mpz_set(solver->tables[DEFERRALS].total_weight, totals[step]);
  mpz_set_ui(solver->growth, 1);
  const morale_distribution *rows = &solver->tables[ROWS];
  for (size_t i = 0; i < active->count && morale_charge_work(budget, 30); i++) {
    int state = active->keys[i], due = skip_deterministic(solver, &state, step);
    if (due > step || is_finished(solver, state, step))
      defer_weight(solver, (int[]){state, step, due, 0}, active->weights[i]);
    else if (!mpz_divisible_p(solver->growth, rows->weights[state]))
      mpz_lcm(solver->growth, solver->growth, rows->weights[state]);
  }
  morale_reset_distribution(next_active, 1);
  if (!morale_charge_products(budget, 1, totals[step], solver->growth) ||
      !morale_charge_integers(budget, 1, totals[step]))
    return;
  mpz_mul(totals[step + 1], totals[step], solver->growth);
  for (size_t i = 0; i < active->count; i++)
    if (mpz_size(active->weights[i])) {
      const morale_distribution *transitions = &solver->tables[TRANSITIONS];
      const int *row = get_key(solver, ROWS, active->keys[i]);
      mpz_divexact(solver->factor, solver->growth,
                   rows->weights[active->keys[i]]);
      mpz_mul(solver->factor, solver->factor, active->weights[i]);
      for (int j = row[ROW_START]; j < row[ROW_START] + row[ROW_LENGTH]; j++)
        morale_add_product(next_active, &transitions->keys[j], solver->factor,
                           transitions->weights[j]);
    }
  morale_swap_distributions(active, next_active);
}

/* Returns the number of steps taken. */
static int run_chain(chain_solver *solver, const void *initial_state) {
  morale_distribution *steps = &solver->tables[STEPS];
  morale_distribution *active = &solver->tables[ACTIVE];
  while (steps->count < (size_t)solver->step_count + 2)
    if (morale_append_key(steps, (const int[]){0}) == steps->budget->discarded)
      return 0;
  morale_distribution *initial =
      enumerate_step(solver, solver->chain->begin, initial_state);
  mpz_set(steps->weights[0], initial->total_weight);
  for (size_t i = 0; i < initial->count; i++) {
    *morale_get_key(initial, i) = false;
    int state = intern_state(solver, morale_get_key(initial, i));
    mpz_ptr weight = morale_insert_key(active, &state);
    mpz_add(weight, weight, initial->weights[i]);
  }
  int step = 0;
  while ((active->count || solver->queued_count) &&
         morale_charge_work(steps->budget, 100))
    advance_chain(solver, step++);
  return step;
}

static void collect_ends(chain_solver *solver, int step,
                         morale_distribution *ends) {
  const morale_distribution *deferrals = &solver->tables[DEFERRALS];
  mpz_set(ends->total_weight, solver->tables[STEPS].weights[step]);
  mpz_set_ui(solver->factor, 1);
  for (int i = (int)deferrals->count; i-- > 0;) {
    const int *deferral = get_key(solver, DEFERRALS, i);
    if (!is_finished(solver, deferral[TARGET], deferral[DUE_AT]))
      continue;
    if (deferral[DEFERRED_AT] < step) {
      compute_growth(solver, deferral[DEFERRED_AT], step);
      mpz_mul(solver->factor, solver->factor, solver->growth);
      step = deferral[DEFERRED_AT];
    }
    int key[MORALE_MAX_OUTCOME_WIDTH];
    memcpy(key, get_key(solver, STATES, deferral[TARGET]),
           ends->width * sizeof *key);
    key[0] = key[0] ? deferral[DUE_AT] : 0;
    morale_add_product(ends, key, solver->factor, deferrals->weights[i]);
  }
}

const morale_distribution *morale_solve_chain(morale_enumerator *enumerator,
                                              const void *question,
                                              morale_distribution *buffer) {
  const morale_repeat_query *query = question;
  chain_solver solver = {enumerator, query->chain, query->step_count};
  size_t width = 1 + (query->chain->size + sizeof(int) - 1) / sizeof(int);
  for (int i = 0; i < TABLE_COUNT; i++)
    morale_init_distribution(&solver.tables[i], &enumerator->budget);
  solver.tables[STATES].width = width;
  solver.tables[ROWS].width = ROW_WIDTH;
  solver.tables[DEFERRALS].width = DEFERRAL_WIDTH;
  mpz_inits(solver.growth, solver.factor, NULL);
  morale_reset_distribution(buffer, width);
  int last_step = run_chain(&solver, query->state);
  if (morale_charge_work(&enumerator->budget, 2000))
    collect_ends(&solver, last_step, buffer);
  mpz_clears(solver.growth, solver.factor, NULL);
  for (int i = 0; i < TABLE_COUNT; i++)
    morale_clear_distribution(&solver.tables[i]);
  return buffer;
}

const morale_distribution *morale_list_chain_ends(morale_enumerator *enumerator,
                                                  const void *question,
                                                  morale_distribution *buffer) {
  const morale_repeat_query *query = question;
  const morale_chain *chain = query->chain;
  morale_answer_cache *cache = &enumerator->cache;
  if (!chain->context_size)
    return morale_solve_chain(enumerator, question, buffer);
  const intptr_t header[] = {MORALE_ASK_CHAIN, query->step_count,
                             (intptr_t)chain->size, (intptr_t)chain->begin,
                             (intptr_t)chain->step};
  size_t size = sizeof header + chain->context_size + chain->size;
  char *key =
      morale_reserve_bytes(cache->budget, &cache->key_buffer, (double)size);
  if (key) {
    memcpy(key, header, sizeof header);
    memcpy(key + sizeof header, chain->context, chain->context_size);
    if (chain->size)
      memcpy(key + size - chain->size, query->state, chain->size);
  }
  morale_cache_entry *entry =
      key ? morale_lookup_cache(cache, key, size) : NULL;
  if (!entry)
    return buffer;
  cache->work += MORALE_MAX_CACHED_WORK;
  if (!entry->answers.count)
    morale_solve_chain(enumerator, question, &entry->answers);
  return &entry->answers;
}
