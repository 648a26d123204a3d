/* library RULE [INPUT VALUE]...: prints the microseconds that the library
   takes for a roll, and for the odds with their fractions. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "morale.h"

static morale_error error;

static void exit_unless(bool ok) {
  if (!ok) {
    fprintf(stderr, "%s\n", error.message);
    exit(1);
  }
}

static void roll_once(morale_query *query, unsigned seed) {
  int outcome[MORALE_MOST_FIELDS];
  morale_dice *dice = morale_dice_seeded(seed, 0);
  exit_unless(morale_query_roll(query, dice, outcome, &error));
  morale_dice_free(dice);
}

static void solve_once(morale_query *query, unsigned seed) {
  (void)seed;
  morale_solver *solver = morale_solver_new();
  morale_odds *odds = morale_query_odds(query, solver, &error);
  exit_unless(odds);
  for (size_t row = 0; row < morale_odds_rows(odds); row++)
    morale_odds_fraction(odds, row);
  morale_solver_free(solver);
}

static double measure_microseconds(void (*operation)(morale_query *, unsigned),
                                   morale_query *query) {
  clock_t start = clock();
  unsigned run_count = 0;
  while (clock() - start < CLOCKS_PER_SEC / 30)
    for (unsigned remaining = run_count + 1; remaining; remaining--)
      operation(query, run_count++);
  return 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / run_count;
}

int main(int argc, char **argv) {
  morale_query *query =
      morale_query_new(morale_rule_find(argv[1], &error), &error);
  exit_unless(query);
  for (int i = 2; i + 1 < argc; i += 2)
    exit_unless(morale_query_set(query, argv[i], argv[i + 1], &error));
  exit_unless(morale_query_ready(query, &error));
  printf("%f %f\n", measure_microseconds(roll_once, query),
         measure_microseconds(solve_once, query));
  morale_query_free(query);
  return 0;
}
