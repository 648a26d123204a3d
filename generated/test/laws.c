/* Tangled from tests/unit/laws.nw. Do not edit. */
#include "brute-force.h"

#include <math.h>

#include "engine/schema/query.h"
#include "engine/dice/source.h"

enum { SAMPLED_CASES = 150, MAX_PLAYS = 1500 };
#define MAX_EXHAUSTIVE_CASES 1500
#define RUN_COUNT 400

typedef struct {
  const morale_rule *rule;
  morale_slot slots[MORALE_MOST_SLOTS];
  int count;
  char values[MORALE_MOST_SLOTS][40]; /* empty if not given */
  morale_dice random_dice;
  morale_solver *solver, *table_solver;
  int accepted_count, enumerated_count;
} test_case;

static const char *const pools[] = {"d6",     "2d4",      "d3+1", "2dA",
                                    "3d3kh2", "d{0,0,5}", "9"};

static int pick_index(test_case *test, int64_t choices) {
  int sides = choices < 1000000 ? (int)choices : 1000000;
  const morale_pool die = MORALE_DICE(1, sides);
  return morale_throw_total(&test->random_dice, &die) - 1;
}

static int64_t count_values(const morale_input *input) {
  int64_t count = 0;
  if (input->type == MORALE_NUMBER)
    return (int64_t)input->max - input->min + 1;
  while (input->type == MORALE_CHOICE && input->choices[count])
    count++;
  if (input->type == MORALE_POOL)
    return sizeof pools / sizeof *pools;
  return count ? count : input->type == MORALE_FLAG ? 2 : 1;
}

static void format_value(const morale_input *input, int64_t value_index,
                         char *text) {
  if (input->type == MORALE_NUMBER || input->type == MORALE_FLAG)
    snprintf(text, 40, "%d", (int)(input->min + value_index));
  else if (input->type != MORALE_ROWS)
    snprintf(
        text, 40, "%s",
        (input->type == MORALE_POOL ? pools : input->choices)[value_index]);
}

static void choose_value(test_case *test, const morale_input *input,
                         char *text) {
  int64_t choices = count_values(input),
          value_index = pick_index(test, choices);
  bool is_required = morale_is_required(input);
  if (choices > 30 && pick_index(test, 8))
    value_index = (input->min < 0 ? -input->min : 0) +
                  pick_index(test, 2 + pick_index(test, 11));
  if (is_required || !pick_index(test, 3))
    format_value(input, value_index < choices ? value_index : 0, text);
}

static bool is_applicable(const test_case *test, const morale_slot *slot) {
  if (slot->when < 0)
    return true;
  const morale_input *choice = test->slots[slot->when].input;
  const char *value = test->values[slot->when];
  return strcmp(*value ? value : choice->default_value,
                choice->choices[slot->is]) == 0;
}

static morale_query *create_query(const test_case *test, unsigned fields) {
  morale_query *query = morale_query_new(test->rule, NULL);
  for (int i = 0; i < test->count; i++)
    if (*test->values[i] && is_applicable(test, &test->slots[i]))
      assert_true(
          morale_query_set(query, test->slots[i].name, test->values[i], NULL));
  for (int i = 0; test->rule->fields[i].name; i++)
    if (fields & 1U << i)
      morale_query_by(query, test->rule->fields[i].name, NULL);
  if (morale_query_ready(query, NULL))
    return query;
  morale_query_free(query);
  return NULL;
}

static void play_query(const void *query, int *outcome, morale_dice *dice) {
  morale_query_play(query, outcome, dice);
  morale_query_decode_outcome(query, outcome);
}

static void check_odds(test_case *test, morale_query *query, morale_odds *odds,
                       size_t faces) {
  mpz_t sum;
  mpz_init(sum);
  for (size_t row = 0; row < morale_odds_rows(odds); row++) {
    assert_true(mpz_cmp_ui(morale_odds_get_weight(odds, row), 0) > 0);
    mpz_add(sum, sum, morale_odds_get_weight(odds, row));
  }
  assert_int_equal(mpz_cmp(sum, morale_odds_get_total_weight(odds)), 0);
  mpz_clear(sum);
  bool first = !test->enumerated_count && faces <= 5; /* worth more effort */
  if (faces <= 6 && (test->enumerated_count < 60 || !pick_index(test, 10)))
    test->enumerated_count += compare_with_brute_force(
        odds, play_query, query, query->field_count, first ? 20000 : MAX_PLAYS);
}

static size_t check_replay(const morale_query *query, uint64_t seed) {
  int first[MORALE_MOST_FIELDS] = {0}, replayed[MORALE_MOST_FIELDS] = {0};
  morale_dice *seeded = morale_dice_seeded(seed, 0);
  assert_true(morale_query_roll(query, seeded, first, NULL));
  size_t count;
  const int *faces = morale_dice_rolled(seeded, &count);
  morale_dice *by_hand = morale_dice_by_hand(faces, count);
  assert_true(morale_query_roll(query, by_hand, replayed, NULL));
  assert_memory_equal(first, replayed, sizeof first);
  assert_int_equal(morale_dice_remarks(by_hand), morale_dice_remarks(seeded));
  morale_dice_free(by_hand);
  morale_dice_free(seeded);
  return count;
}

static void check_table(test_case *test, unsigned fields,
                        morale_odds *expected_odds) {
  int slot = pick_index(test, test->count);
  const morale_input *input = test->slots[slot].input;
  char original[40], other[40] = "";
  memcpy(original, test->values[slot], sizeof original);
  choose_value(test, input, other);
  if (!*original || !*other || !is_applicable(test, &test->slots[slot]))
    return;
  snprintf(test->values[slot], sizeof original, "%.19s,%.19s", other, original);
  morale_query *table = create_query(test, fields);
  memcpy(test->values[slot], original, sizeof original);
  if (table && morale_query_cells(table) == 2 &&
      morale_query_odds(table, test->table_solver, NULL)) {
    morale_query_seek(table, 1);
    morale_odds *cell = morale_query_odds(table, test->table_solver, NULL);
    assert_int_equal(morale_odds_rows(cell), morale_odds_rows(expected_odds));
    for (size_t row = 0; row < morale_odds_rows(cell); row++) {
      assert_memory_equal(morale_odds_outcome(cell, row),
                          morale_odds_outcome(expected_odds, row),
                          (size_t)table->field_count * sizeof(int));
      assert_string_equal(morale_odds_fraction(cell, row),
                          morale_odds_fraction(expected_odds, row));
    }
  }
  morale_query_free(table);
}

static size_t find_row(const morale_query *query, const morale_sampler *sampler,
                       const int *outcome) {
  size_t row = 0, size = (size_t)query->field_count * sizeof(int);
  while (row < morale_sampler_get_row_count(sampler) &&
         memcmp(morale_sampler_get_outcome(sampler, row), outcome, size) != 0)
    row++;
  return row;
}

static void check_paths(const morale_query *query,
                        const morale_sampler *sampler, uint64_t seed) {
  morale_dice dice = {.generator = {seed, 1}};
  uint64_t counts[RUN_COUNT + 1] = {0};
  for (int run = 0; run < RUN_COUNT; run++) {
    int outcome[MORALE_MOST_FIELDS];
    play_query(query, outcome, &dice);
    counts[find_row(query, sampler, outcome)]++;
  }
  for (size_t row = 0; row <= RUN_COUNT; row++)
    assert_int_equal(morale_sampler_get_count(sampler, row), counts[row]);
  morale_clear_dice(&dice);
}

static void check_sample(const morale_query *query, const morale_odds *odds,
                         uint64_t seed) {
  morale_sampler *sampler = morale_query_create_sampler(query, NULL);
  morale_sampler_seek(sampler, seed, 1);
  assert_true(morale_sampler_run(sampler, RUN_COUNT));
  assert_true(morale_sampler_finish(sampler, NULL));
  double total_count = 0;
  for (size_t row = 0; row < morale_odds_rows(odds); row++) {
    double chance = morale_odds_chance(odds, row);
    double count = (double)morale_sampler_get_count(
        sampler, find_row(query, sampler, morale_odds_outcome(odds, row)));
    assert_true(fabs(count - RUN_COUNT * chance) <=
                3 + 5 * sqrt(RUN_COUNT * chance * (1 - chance)));
    total_count += count;
  }
  assert_true(total_count == RUN_COUNT);
  check_paths(query, sampler, seed);
  morale_sampler_free(sampler);
}

static void check_case(test_case *test) {
  unsigned fields = (unsigned)pick_index(test, 1 << MORALE_MOST_FIELDS);
  morale_query *query = create_query(test, fields);
  if (!query)
    query = create_query(test, fields = 1);
  morale_error error = {MORALE_TOO_LARGE};
  morale_odds *odds =
      query ? morale_query_odds(query, test->solver, &error) : NULL;
  assert_int_equal(error.code, MORALE_TOO_LARGE);
  if (odds) {
    uint64_t seed = (uint64_t)++test->accepted_count;
    check_odds(test, query, odds, check_replay(query, seed));
    check_table(test, fields, odds);
    if (seed <= 25)
      check_sample(query, odds, seed);
  }
  morale_query_free(query);
}

static void check_rule(void **state) {
  test_case test = {*state, .solver = morale_solver_new(),
                    .table_solver = morale_solver_new()};
  test.count = morale_rule_slots(test.rule, test.slots);
  double cases = 1;
  for (int i = 0; i < test.count; i++)
    cases *= (double)count_values(test.slots[i].input);
  bool is_exhaustive = cases <= MAX_EXHAUSTIVE_CASES;
  for (int n = 0;
       is_exhaustive ? n < cases
                     : test.accepted_count < SAMPLED_CASES && n < 9999;
       n++) {
    memset(test.values, 0, sizeof test.values);
    for (int i = 0, rest = n; i < test.count; i++) {
      const morale_input *input = test.slots[i].input;
      if (is_exhaustive) {
        format_value(input, rest % count_values(input), test.values[i]);
        rest /= (int)count_values(input);
      } else {
        choose_value(&test, input, test.values[i]);
      }
    }
    check_case(&test);
  }
  assert_true(is_exhaustive ? test.accepted_count > 1
                            : test.accepted_count == SAMPLED_CASES);
  assert_true(test.enumerated_count > 0);
  morale_solver_free(test.solver);
  morale_solver_free(test.table_solver);
}

int main(void) {
  int failures = 0;
  const morale_rule *rule;
  for (size_t i = 0; (rule = morale_rule_at(i)); i++) {
    const struct CMUnitTest tests[] = {
        {rule->name, check_rule, .initial_state = (void *)rule}};
    failures += cmocka_run_group_tests_name("laws", tests, NULL, NULL);
  }
  return failures != 0;
}
