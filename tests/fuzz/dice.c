/* A dice expression is rejected with a message, or round-trips through its
   text and has throws and odds between its minimum and maximum. */
#include "fuzz.h"
#include "engine/dice/pool.h"

static char *format_pool(const morale_pool *pool) {
  size_t length = morale_pool_text(pool, NULL, 0);
  char *text = malloc(length + 1);
  ASSERT(text && morale_pool_text(pool, text, length + 1) == length);
  return text;
}

static void assert_round_trip(const morale_pool *pool) {
  char *text = format_pool(pool);
  morale_pool *reparsed = morale_pool_parse(text, NULL);
  ASSERT(reparsed);
  char *reparsed_text = format_pool(reparsed);
  ASSERT(!strcmp(text, reparsed_text));
  ASSERT(morale_pool_least(reparsed) == morale_pool_least(pool));
  ASSERT(morale_pool_most(reparsed) == morale_pool_most(pool));
  morale_pool_free(reparsed);
  free(reparsed_text);
  free(text);
}

static void check_throw(const morale_pool *pool, uint64_t seed) {
  morale_dice *dice = morale_dice_seeded(seed, 0);
  int total = morale_throw_total(dice, pool);
  ASSERT(morale_dice_finish(dice, NULL));
  ASSERT(total >= morale_pool_least(pool) && total <= morale_pool_most(pool));
  morale_dice_free(dice);
}

static void check_odds(morale_query *query, const morale_pool *pool) {
  morale_error error = {0};
  morale_solver *solver = morale_solver_new();
  const morale_odds *odds = morale_query_odds(query, solver, &error);
  ASSERT(odds || error.code == MORALE_TOO_LARGE);
  if (odds) {
    size_t rows = morale_odds_rows(odds);
    ASSERT(*morale_odds_outcome(odds, 0) == morale_pool_least(pool));
    ASSERT(*morale_odds_outcome(odds, rows - 1) == morale_pool_most(pool));
    double sum = 0;
    for (size_t row = 0; row < rows; row++)
      sum += morale_odds_chance(odds, row);
    ASSERT(sum > 1 - 1e-9 && sum < 1 + 1e-9);
  }
  morale_solver_free(solver);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *text = copy_as_string(data, size);
  morale_error error = {0};
  morale_pool *pool = morale_pool_parse(text, &error);
  ASSERT(pool ? morale_pool_check(pool, NULL) : error.code && *error.message);
  if (pool) {
    assert_round_trip(pool);
    check_throw(pool, size);
    char *written = format_pool(pool);
    morale_query *query =
        morale_query_new(morale_rule_find("dice", NULL), NULL);
    ASSERT(morale_query_set(query, "dice", written, NULL));
    ASSERT(morale_query_ready(query, NULL));
    check_odds(query, pool);
    morale_query_free(query);
    free(written);
  }
  morale_pool_free(pool);
  free(text);
  return 0;
}
