/* Tangled from chapters/engine/odds/markov-group.nw. Do not edit. */
/* Solves a group of exchangeable members by shifting a polynomial. */
#include "markov-group.h"

#include "markov.h"

enum {
  FALLS,      /* by turn: one member's weight of falling */
  STOPS,      /* by number standing: the judge's weight of stopping */
  POLYNOMIAL, /* by number standing: the coefficients of W */
  GROWTHS,    /* by turn: the factor by which the total weight grew */
  RESULTS,    /* of the current phase */
  TABLE_COUNT
};

typedef struct {
  morale_enumerator *enumerator;
  const morale_group_query *query;
  size_t member_count;
  morale_distribution tables[TABLE_COUNT];
  mpz_t divisor, remaining, falling, standing, growth, scratch;
} group_solver;

static void append_zeros(morale_distribution *table, size_t count) {
  for (size_t i = 0; i < count && morale_check_budget(table->budget); i++)
    morale_append_key(table, (const int[]){(int)i});
}

static void compute_falls(group_solver *solver) {
  const morale_group_query *query = solver->query;
  morale_distribution *falls = &solver->tables[FALLS];
  morale_repeat_query member = {&query->group->member, query->state,
                                query->turn_count};
  const morale_distribution *ends =
      morale_solve_chain(solver->enumerator, &member, &solver->tables[RESULTS]);
  mpz_set(falls->total_weight, ends->total_weight);
  append_zeros(falls, (size_t)query->turn_count + 1);
  for (size_t i = 0; i < ends->count && morale_check_budget(falls->budget);
       i++) {
    mpz_ptr weight = falls->weights[*morale_get_key(ends, i)];
    mpz_add(weight, weight, ends->weights[i]);
  }
}

typedef struct {
  const morale_group *group;
  int standing_count;
} judge_context;

static void play_judge(const void *context, int *stops, morale_dice *dice) {
  const judge_context *call = context;
  *stops = !call->group->judge(call->group->member.context,
                               call->standing_count, dice);
}

static void compute_stops(group_solver *solver) {
  morale_distribution *stops = &solver->tables[STOPS];
  morale_distribution *outcomes = &solver->tables[RESULTS];
  morale_reset_distribution(stops, 1);
  for (int k = 0; k <= (int)solver->member_count; k++) {
    morale_enumerate(solver->enumerator, play_judge,
                     &(judge_context){solver->query->group, k}, 1, outcomes);
    mpz_gcd(solver->scratch, stops->total_weight, outcomes->total_weight);
    mpz_divexact(solver->growth, stops->total_weight, solver->scratch);
    mpz_divexact(solver->scratch, outcomes->total_weight, solver->scratch);
    morale_scale_distribution(stops, solver->scratch);
    mpz_set(solver->scratch, morale_insert_key(outcomes, (const int[]){true}));
    mpz_mul(morale_append_key(stops, &k), solver->scratch, solver->growth);
  }
}

static void advance_member(group_solver *solver, int turn) {
  mpz_srcptr weight = solver->tables[FALLS].weights[turn];
  mpz_gcd(solver->scratch, solver->divisor, weight);
  mpz_divexact(solver->growth, solver->divisor, solver->scratch);
  mpz_swap(solver->divisor, solver->scratch);
  mpz_sub(solver->remaining, solver->remaining, weight);
  mpz_divexact(solver->falling, weight, solver->divisor);
  mpz_divexact(solver->standing, solver->remaining, solver->divisor);
}

static void shift_polynomial(group_solver *solver) {
  mpz_t *w = solver->tables[POLYNOMIAL].weights;
  size_t n = solver->member_count;
  mpz_set_ui(solver->scratch, 1);
  for (size_t k = n; k-- > 0;) {
    mpz_mul(solver->scratch, solver->scratch, solver->growth);
    mpz_mul(w[k], w[k], solver->scratch);
  }
  for (size_t i = 0; i < n && mpz_size(solver->falling); i++)
    for (size_t k = n; k-- > i;)
      mpz_addmul(w[k], w[k + 1], solver->falling);
  mpz_mul(solver->growth, solver->scratch, solver->tables[STOPS].total_weight);
}

static void apply_judge(group_solver *solver, mpz_ptr stopped) {
  const morale_distribution *stops = &solver->tables[STOPS];
  mpz_t *w = solver->tables[POLYNOMIAL].weights;
  for (size_t k = solver->member_count + 1; k-- > 0;) {
    mpz_mul(stopped, stopped, solver->standing);
    mpz_addmul(stopped, w[k], stops->weights[k]);
    mpz_sub(solver->scratch, stops->total_weight, stops->weights[k]);
    mpz_mul(w[k], w[k], solver->scratch);
  }
}

static bool run_turns(group_solver *solver) {
  morale_distribution *stopped = &solver->tables[RESULTS];
  morale_reset_distribution(stopped, 1);
  append_zeros(&solver->tables[POLYNOMIAL], solver->member_count + 1);
  if (!morale_check_budget(stopped->budget))
    return false;
  mpz_set_ui(solver->tables[POLYNOMIAL].weights[solver->member_count], 1);
  mpz_set(solver->divisor, solver->tables[FALLS].total_weight);
  mpz_set(solver->remaining, solver->divisor);
  for (int turn = 1; turn <= solver->query->turn_count; turn++) {
    advance_member(solver, turn);
    double n = (double)solver->member_count + 1;
    double member_limbs =
        1 - morale_count_limbs(solver->divisor) +
        morale_count_limbs(solver->tables[FALLS].total_weight);
    double limbs = morale_count_limbs(stopped->total_weight) + n * member_limbs;
    double work = n * n * (10 + member_limbs * limbs / 4) +
                  n * limbs * 8 * MORALE_BYTE_COST;
    if (!morale_charge_work(stopped->budget, work))
      return false;
    shift_polynomial(solver);
    mpz_mul(stopped->total_weight, stopped->total_weight, solver->growth);
    mpz_set(morale_append_key(&solver->tables[GROWTHS], &turn), solver->growth);
    apply_judge(solver, morale_append_key(stopped, &turn));
  }
  return morale_check_budget(stopped->budget);
}

static void collect_turns(group_solver *solver, morale_distribution *turns) {
  const morale_distribution *stopped = &solver->tables[RESULTS];
  mpz_ptr weight = solver->scratch, scale = solver->growth;
  morale_reset_distribution(turns, 1);
  mpz_set(turns->total_weight, stopped->total_weight);
  mpz_set(solver->remaining, stopped->total_weight);
  mpz_set_ui(scale, 1);
  for (size_t i = stopped->count;
       i-- > 0 &&
       morale_charge_products(turns->budget, 1, scale, stopped->weights[i]);) {
    mpz_mul(weight, stopped->weights[i], scale);
    mpz_sub(solver->remaining, solver->remaining, weight);
    if (mpz_size(weight))
      mpz_swap(morale_append_key(turns, &stopped->keys[i]), weight);
    mpz_mul(scale, scale, solver->tables[GROWTHS].weights[i]);
  }
  if (mpz_size(solver->remaining))
    mpz_swap(morale_append_key(turns, (const int[]){0}), solver->remaining);
}

const morale_distribution *
morale_list_stopping_turns(morale_enumerator *enumerator, const void *question,
                           morale_distribution *buffer) {
  const morale_group_query *query = question;
  group_solver solver = {enumerator, query, (size_t)query->group->members};
  for (int i = 0; i < TABLE_COUNT; i++)
    morale_init_distribution(&solver.tables[i], &enumerator->budget);
  mpz_inits(solver.divisor, solver.remaining, solver.falling, solver.standing,
            solver.growth, solver.scratch, NULL);
  compute_falls(&solver);
  compute_stops(&solver);
  if (run_turns(&solver))
    collect_turns(&solver, buffer);
  mpz_clears(solver.divisor, solver.remaining, solver.falling, solver.standing,
             solver.growth, solver.scratch, NULL);
  for (int i = 0; i < TABLE_COUNT; i++)
    morale_clear_distribution(&solver.tables[i]);
  return buffer;
}
