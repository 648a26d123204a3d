/* Tangled from tests/unit/roleplay.nw. Do not edit. */
#include "support.h"

#include <gmp.h>

static morale_query *prepare_query(const char *query_text) {
  char buffer[400], *rest = NULL;
  (void)snprintf(buffer, sizeof buffer, "%s", query_text);
  morale_query *query = morale_query_new(
      morale_rule_find(strtok_r(buffer, " ", &rest), NULL), NULL);
  morale_error error = {0};
  for (char *name; (name = strtok_r(NULL, " =", &rest));) {
    const char *value = strtok_r(NULL, " ", &rest);
    if (strcmp(name, "by") ? !morale_query_set(query, name, value, &error)
                           : !morale_query_by(query, value, &error))
      fail_msg("%s: %s", query_text, error.message);
  }
  if (!morale_query_ready(query, &error))
    fail_msg("%s: %s", query_text, error.message);
  return query;
}

static void compute_cumulative_chance(mpq_t sum, morale_query *query,
                                      size_t cell, int max,
                                      morale_solver *solver) {
  morale_query_seek(query, cell);
  morale_odds *odds = morale_query_odds(query, solver, NULL);
  assert_non_null(odds);
  mpq_t chance;
  mpq_init(chance);
  mpq_set_ui(sum, 0, 1);
  for (size_t row = 0; row < morale_odds_rows(odds); row++)
    if (*morale_odds_outcome(odds, row) <= max) {
      const char *fraction = morale_odds_fraction(odds, row);
      assert_int_equal(mpq_set_str(chance, fraction, 10), 0);
      mpq_add(sum, sum, chance);
    }
  mpq_clear(chance);
}

static void assert_dominates(const char *common, const char *higher_inputs,
                             const char *lower_inputs, int threshold_count) {
  char query_text[400];
  (void)snprintf(query_text, sizeof query_text, "%s %s", common, higher_inputs);
  morale_query *higher = prepare_query(query_text);
  (void)snprintf(query_text, sizeof query_text, "%s %s", common, lower_inputs);
  morale_query *lower = prepare_query(query_text);
  assert_int_equal(morale_query_cells(higher), morale_query_cells(lower));
  morale_solver *solver = morale_solver_new();
  mpq_t high, low;
  mpq_inits(high, low, NULL);
  bool is_strict = false;
  for (size_t cell = 0; cell < morale_query_cells(higher); cell++)
    for (int threshold = 0; threshold < threshold_count; threshold++) {
      compute_cumulative_chance(high, higher, cell, threshold, solver);
      compute_cumulative_chance(low, lower, cell, threshold, solver);
      if (mpq_cmp(high, low) < 0)
        fail_msg("%s is likelier in cell %zu", query_text, cell);
      is_strict |= !mpq_equal(high, low);
    }
  if (!is_strict)
    fail_msg("%s makes no difference", query_text);
  mpq_clears(high, low, NULL);
  morale_solver_free(solver);
  morale_query_free(higher);
  morale_query_free(lower);
}

static void test_chance_to_hold_is_monotonic_in_bonuses(void **state) {
  (void)state;
  assert_dominates("baseline score=2..12 checks=1,3", "modifier=-9..10",
                   "modifier=-10..9", 1);
  assert_dominates("baseline modifier=-3..3", "score=3..12", "score=2..11", 1);
  assert_dominates("moldvay score=2..12 checks=1..3", "modifier=-1..2",
                   "modifier=-2..1", 1);
  assert_dominates("moldvay modifier=-2..2 checks=1..3", "score=3..12",
                   "score=2..11", 1);
  assert_dominates("companion modifier=-2..2", "charisma=4..18",
                   "charisma=3..17", 1);
  assert_dominates("companion", "loyalty=3..12", "loyalty=2..11", 1);
  assert_dominates("companion charisma=3..18", "modifier=-2..3",
                   "modifier=-3..2", 1);
  assert_dominates("cairn checks=1,2", "wil=1..20", "wil=0..19", 1);
  assert_dominates("whitehack checks=1,2", "target=2..20", "target=1..19", 1);
  assert_dominates("vanilla checks=1,5", "save=2..20", "save=1..19", 1);
  assert_dominates("errant checks=1,4", "score=3..12", "score=2..11", 1);
  assert_dominates("errant score=2..12", "modifier=-9..10", "modifier=-10..9",
                   1);
  assert_dominates("wolves checks=1,3", "modifier=-2..3", "modifier=-3..2", 1);
  assert_dominates("wolves by=manner", "modifier=-2..3", "modifier=-3..2", 2);
  assert_dominates("mass-losses troops=peasants,knights size=6 lost=0..6",
                   "modifier=-4..5", "modifier=-5..4", 2);
}

static void test_inverted_limit_is_monotonic_in_bonuses(void **state) {
  (void)state;
  const char *variants = "inverted variant=standard,reaction,d20";
  const char *endurances = "inverted variant=standard,d20 endures=-1..3";
  assert_dominates(variants, "modifier=-10..9", "modifier=-9..10",
                   MORALE_NEVER);
  assert_dominates(variants, "endures=-1..2", "endures=0..3", MORALE_NEVER);
  assert_dominates(endurances, "", "disciplined=true", MORALE_NEVER);
  assert_dominates(endurances, "cowardly=true", "", MORALE_NEVER);
  assert_dominates(endurances, "", "lair=true", MORALE_NEVER);
  assert_dominates(endurances, "", "children=true", MORALE_NEVER);
}

static const char *const systems[] = {
    "baseline score=8", "companion",           "inverted",     "wolves",
    "moldvay score=8",  "whitehack target=12", "cairn wil=10", "errant score=8",
    "black-hack",       "vanilla save=12"};

static void test_chance_to_hold_is_monotonic_in_losses(void **state) {
  (void)state;
  for (int system = 0; system < MORALE_SYSTEMS; system++) {
    char fight[200];
    (void)snprintf(fight, sizeof fight,
                   "fight system=%s size=9,12 lone=false,true "
                   "leader-down=false,true wounded=false,true",
                   systems[system]);
    assert_dominates(fight, "down=0..8", "down=1..9", 2);
  }
  assert_dominates("mass-losses troops=peasants,heavy-foot,knights size=10",
                   "lost=0..9", "lost=1..10", 2);
  assert_dominates(
      "mass-melee by=loser troops=heavy-foot size=12,30 enemy-size=12 "
      "enemy-troops=peasants,knights enemy-lost=0..6",
      "lost=1..12", "lost=0..11", 1);
}

static void test_a_thousand_checks_are_a_power(void **state) {
  (void)state;
  morale_query *query = prepare_query("baseline score=2..12 checks=1000");
  morale_solver *solver = morale_solver_new();
  mpq_t actual, expected;
  mpq_inits(actual, expected, NULL);
  for (unsigned score = 2; score <= 12; score++) {
    unsigned weight = 0;
    for (unsigned cell = 0; cell < 36; cell++)
      weight += cell / 6 + cell % 6 + 2 <= score;
    mpz_ui_pow_ui(mpq_numref(expected), weight, 1000);
    mpz_ui_pow_ui(mpq_denref(expected), 36, 1000);
    mpq_canonicalize(expected);
    compute_cumulative_chance(actual, query, score - 2, MORALE_HOLDS, solver);
    assert_true(mpq_equal(actual, expected));
  }
  mpq_clears(actual, expected, NULL);
  morale_solver_free(solver);
  morale_query_free(query);
}

static void test_printed_triggers_match_the_descriptors(void **state) {
  (void)state;
  static const int columns[MORALE_SYSTEMS] = {0, 0, 1, 1, 2, 2, 2, 3, 4, 5};
  char text[2000];
  morale_clause_text(morale_clause_find("fight-triggers"), text, sizeof text);
  const char *row = strstr(text, "| Trigger |");
  for (int trigger = 0; trigger < MORALE_TRIGGERS; trigger++) {
    row = strchr(row, '\n') + 1;
    for (int system = 0; system < MORALE_SYSTEMS; system++) {
      const char *cell = row + 1;
      for (int skip = 0; skip <= columns[system]; skip++)
        cell = strchr(cell, '|') + 1;
      assert_int_equal(
          cell[strspn(cell, " ")] != '|',
          morale_fight_heeds((morale_system)system, (morale_trigger)trigger));
    }
  }
}

static void test_inverted_list_matches_its_triggers(void **state) {
  (void)state;
  char text[2000];
  morale_clause_text(morale_clause_find("inverted-tests"), text, sizeof text);
  int item_count = 0, trigger_count = 0;
  for (const char *cursor = text; (cursor = strstr(cursor, "\n- ")); cursor++)
    item_count++;
  for (int trigger = 0; trigger < MORALE_TRIGGERS; trigger++)
    trigger_count +=
        morale_fight_heeds(MORALE_SYSTEM_INVERTED, (morale_trigger)trigger);
  assert_int_equal(item_count, trigger_count);
  morale_situation halved = {.size = 4, .down = 2};
  assert_int_equal(morale_fight_tests(MORALE_SYSTEM_CAIRN, &halved).total, 2);
  assert_int_equal(morale_fight_tests(MORALE_SYSTEMS, &halved).total, 0);
  assert_false(morale_fight_heeds(MORALE_SYSTEMS, MORALE_TRIGGER_HALF));
  assert_false(morale_fight_heeds(MORALE_SYSTEM_WOLVES, MORALE_TRIGGERS));
  assert_string_equal(morale_trigger_name(MORALE_TRIGGER_HALF), "half");
  assert_contains(morale_trigger_text(MORALE_TRIGGER_HALF), "or fewer");
}

static void assert_incremental_result_equal(const morale_fight *fight, int due,
                                            uint64_t seed) {
  morale_dice *batch_dice = morale_dice_seeded(seed, 0);
  morale_dice *incremental_dice = morale_dice_seeded(seed, 0);
  morale_check_result result = MORALE_HOLDS;
  for (int passed = 0; passed < due && result == MORALE_HOLDS; passed++)
    result = morale_fight_check(fight, passed, 1, incremental_dice);
  assert_int_equal(result, morale_fight_check(fight, 0, due, batch_dice));
  size_t batch_count = 0, incremental_count = 0;
  morale_dice_rolled(batch_dice, &batch_count);
  morale_dice_rolled(incremental_dice, &incremental_count);
  assert_int_equal(batch_count, incremental_count);
  assert_true(morale_dice_finish(incremental_dice, NULL));
  morale_dice_free(batch_dice);
  morale_dice_free(incremental_dice);
}

static void test_a_check_uses_the_chosen_system(void **state) {
  (void)state;
  morale_fight fight = {.system = MORALE_SYSTEM_BASELINE, .baseline.score = 7};
  morale_dice *dice = morale_dice_by_hand((const int[]){4, 4}, 2);
  assert_int_equal(morale_fight_check(&fight, 0, 1, dice), MORALE_BREAKS);
  assert_true(morale_dice_finish(dice, NULL));
  morale_dice_free(dice);
  for (int trigger = 0; trigger < MORALE_TRIGGERS; trigger++)
    assert_false(morale_fight_heeds(MORALE_SYSTEMS, (morale_trigger)trigger));
}

static void test_incremental_checks_match_one_call(void **state) {
  (void)state;
  for (int system = 0; system < MORALE_SYSTEMS; system++) {
    if (system == MORALE_SYSTEM_INVERTED || system == MORALE_SYSTEM_BLACK_HACK)
      continue; /* these roll only once */
    char query_text[200];
    (void)snprintf(query_text, sizeof query_text, "fight size=9 system=%s",
                   systems[system]);
    morale_query *query = prepare_query(query_text);
    for (uint64_t seed = 0; seed < 50; seed++)
      assert_incremental_result_equal(morale_query_inputs(query), 4, seed);
    morale_query_free(query);
  }
}

static void test_conditions_apply_to_a_stored_roll(void **state) {
  (void)state;
  morale_dice *dice = morale_dice_by_hand((const int[]){3, 3}, 2);
  morale_inverted group = {.children = true};
  morale_breaks_at rolled = morale_inverted_commit(&group, dice);
  assert_int_equal(morale_inverted_judge(&group, rolled, 5, dice),
                   MORALE_HOLDS);
  group.children = false;
  assert_int_equal(morale_inverted_judge(&group, rolled, 2, dice),
                   MORALE_BREAKS);
  group.fearless = true;
  assert_int_equal(morale_inverted_judge(&group, rolled, 2, dice),
                   MORALE_HOLDS);
  assert_true(morale_dice_finish(dice, NULL));
  morale_dice_free(dice);
}

static void assert_explains(const char *query_text, int total,
                            const char *expected) {
  morale_query *query = prepare_query(query_text);
  morale_dice *dice = morale_dice_by_totals(&total, 1);
  int outcome[MORALE_MOST_FIELDS];
  assert_true(morale_query_roll(query, dice, outcome, NULL));
  bool found = false;
  for (size_t i = 0; i < morale_dice_remarks(dice); i++)
    found |= strstr(morale_dice_remark(dice, i).text, expected) != NULL;
  if (!found)
    fail_msg("%s does not say \"%s\"", query_text, expected);
  morale_dice_free(dice);
  morale_query_free(query);
}

static void test_checks_explain_their_comparison(void **state) {
  (void)state;
  assert_explains("moldvay score=7 modifier=1", 8,
                  "8 is at or under the morale score of 8, so the group holds");
  assert_explains("baseline score=7", 8,
                  "8 is above the morale score of 7, so the group breaks");
  assert_explains("cairn wil=20", 20,
                  "a 20 always breaks, so WIL 20 counts as 19");
  assert_explains("wolves", 7, "roll of 7 is at least 7, so the group holds");
  assert_explains("wolves", 6,
                  "6 is under 7, so the group breaks in good order");
  assert_explains(
      "wolves modifier=-1", 3,
      "modified roll of 2 is under 3, so the group breaks in disorder");
  assert_explains("black-hack", 7,
                  "7 (summons) is at least 6, so the group holds");
  assert_explains("black-hack", 1, "1 (flees) is under 6, so the group breaks");
  assert_explains("within", 4, "4 is under 5");
  assert_explains(
      "mass-losses troops=peasants size=4 lost=1 modifier=1", 6,
      "modified roll of 7 is under the 8 needed, so the unit breaks");
  assert_explains(
      "mass-melee troops=peasants size=10 lost=3 enemy-troops=peasants "
      "enemy-size=10 enemy-lost=0",
      1, "gap of 30 is at least 20, so own side gives ground");
}

static void test_inverted_roll_explains_its_comparison(void **state) {
  (void)state;
  assert_explains(
      "inverted x=10 disciplined=true", 9,
      "modified roll of 10 is 10 or more, so the group fights to the");
  assert_explains("inverted x=10 y=4", 4,
                  "roll of 4 is 4 or more but under 10");
  assert_explains("inverted y=4", 3,
                  "3 is under 4, so the group breaks at its first");
  assert_explains("inverted lair=true", 2, "treasure moves that to its second");
  assert_explains("inverted endures=2", 2,
                  "The referee moves that to its third");
  assert_explains("inverted endures=1 lair=true", 2,
                  "lair, moves that to its third");
  assert_explains("inverted children=true", 2, "while it is trapped");
  assert_explains("fight system=inverted size=4 fear=true", 2,
                  "has met its first test, so it breaks");
}
#define ASSERT_REJECTS(function, type, ...)                                    \
  do {                                                                         \
    morale_dice *dice = morale_dice_seeded(0, 0);                              \
    morale_error error;                                                        \
    (void)function(&(type){__VA_ARGS__}, dice);                                \
    assert_false(morale_dice_finish(dice, &error));                            \
    assert_int_equal(morale_dice_remarks(dice), 0);                            \
    morale_dice_free(dice);                                                    \
  } while (0)
#define JUDGE(group, dice) morale_inverted_judge(group, MORALE_NEVER, 0, dice)
#define CHECK(fight, dice) morale_fight_check(fight, 0, 1, dice)

static void test_invalid_structs_are_rejected(void **state) {
  (void)state;
  ASSERT_REJECTS(morale_expression_throw, morale_expression, NULL);
  ASSERT_REJECTS(morale_within_try, morale_within, .trials = -1);
  ASSERT_REJECTS(morale_companion_check, morale_companion, .charisma = 19);
  ASSERT_REJECTS(morale_inverted_roll, morale_inverted,
                 .variant = MORALE_D20 + 1);
  ASSERT_REJECTS(JUDGE, morale_inverted, .endures = 4);
  ASSERT_REJECTS(morale_mass_test, morale_mass_losses, .unit.size = 0);
  ASSERT_REJECTS(morale_mass_weigh, morale_mass_melee, .own.size = 0);
  ASSERT_REJECTS(morale_fight_judge, morale_fight, .situation.size = 0);
  ASSERT_REJECTS(CHECK, morale_fight, .system = MORALE_SYSTEMS);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_chance_to_hold_is_monotonic_in_bonuses),
      cmocka_unit_test(test_inverted_limit_is_monotonic_in_bonuses),
      cmocka_unit_test(test_chance_to_hold_is_monotonic_in_losses),
      cmocka_unit_test(test_a_thousand_checks_are_a_power),
      cmocka_unit_test(test_printed_triggers_match_the_descriptors),
      cmocka_unit_test(test_inverted_list_matches_its_triggers),
      cmocka_unit_test(test_a_check_uses_the_chosen_system),
      cmocka_unit_test(test_incremental_checks_match_one_call),
      cmocka_unit_test(test_conditions_apply_to_a_stored_roll),
      cmocka_unit_test(test_checks_explain_their_comparison),
      cmocka_unit_test(test_inverted_roll_explains_its_comparison),
      cmocka_unit_test(test_invalid_structs_are_rejected),
  };
  return cmocka_run_group_tests_name("test/roleplay.c", tests, NULL, NULL) != 0;
}
