/* Tangled from tests/unit/playtest.nw. Do not edit. */
#include "support.h"
#include "tools/frontends/cli.h"

static morale_game *start_battle(const char *const *cells, size_t units,
                                 const char *settings) {
  static const long lines[] = {2, 3, 4};
  morale_rows roster = {units, 6, cells, lines};
  morale_game *game = morale_game_new("battle", NULL, NULL);
  morale_dice *dice = morale_dice_seeded(1, 0);
  assert_true(morale_game_start(game, &roster, settings, NULL, dice, NULL));
  morale_dice_free(dice);
  return game;
}

static const char *const duel[] = {"A", "Red",  "R", "1", "6", "lost",
                                   "B", "Blue", "S", "1", "6", "lost"};
static const char *const skirmish[] = {"A", "Red",  "R", "3", "6", "lost",
                                       "B", "Red",  "R", "2", "",  "lost",
                                       "C", "Blue", "S", "9", "6", "lost"};
static void play_for_winner(const void *test, int *outcome, morale_dice *dice) {
  *outcome = morale_playtest_fight(test, dice).winner;
}

static void test_a_duel_has_the_odds_worked_by_hand(void **state) {
  (void)state;
  morale_game *game = start_battle(duel, 2, "draws 1");
  morale_playtest test = {game, .hit = 3, .turns = 1};
  morale_solver *solver = morale_solver_new();
  morale_odds *odds = morale_odds_of(solver, play_for_winner, &test, 1, NULL);
  assert_string_equal(morale_odds_fraction(odds, 0), "35/72");
  assert_string_equal(morale_odds_fraction(odds, 1), "1/4");
  assert_string_equal(morale_odds_fraction(odds, 2), "19/72");
  morale_solver_free(solver);
  morale_game_free(game);
}

static morale_playtest_outcome play_skirmish(int chit, int face) {
  morale_game *game = start_battle(skirmish, 3, "draws 1");
  morale_dice *dice =
      morale_dice_by_hand((int[]){2, 4, 1, 3, 3, chit, face}, 7);
  morale_playtest_outcome outcome =
      morale_playtest_fight(&(morale_playtest){game, 2, 9}, dice);
  assert_true(morale_dice_finish(dice, NULL));
  morale_dice_free(dice);
  morale_game_free(game);
  assert_int_equal(outcome.winner, 1);
  assert_int_equal(outcome.units, 2);
  assert_int_equal(outcome.units_lost, 2);
  assert_int_equal(outcome.sp, 5);
  assert_int_equal(outcome.sp_lost, 2);
  return outcome;
}

static void test_a_withdrawn_brigade_leaves_next_turn(void **state) {
  (void)state;
  morale_playtest_outcome outcome = play_skirmish(3, 1);
  assert_int_equal(outcome.turn, 2);
  assert_false(outcome.by_test);
}

static void test_a_failed_army_test_ends_it_at_once(void **state) {
  (void)state;
  morale_playtest_outcome outcome = play_skirmish(1, 4);
  assert_int_equal(outcome.turn, 1);
  assert_true(outcome.by_test);
}

static void test_a_shaken_unit_is_not_hit_again(void **state) {
  (void)state;
  morale_game *game = start_battle(skirmish, 3, "draws 1");
  const int faces[] = {2, 4, 6, 6, 7, /* the second turn: */ 6, 6, 7};
  morale_dice *dice = morale_dice_by_hand(faces, 8);
  morale_playtest_outcome outcome =
      morale_playtest_fight(&(morale_playtest){game, 2, 2}, dice);
  assert_true(morale_dice_finish(dice, NULL));
  assert_int_equal(outcome.winner, -1);
  assert_int_equal(outcome.turn, 2);
  morale_dice_free(dice);
  morale_game_free(game);
}

static void test_a_drawn_chit_stays_out_for_the_turn(void **state) {
  (void)state;
  morale_game *game = start_battle(skirmish, 3, "draws 2");
  /* The second chit is first a test, and then Red's brigadier. */
  const int faces[] = {2, 4, 1, 3, 3, 2, 1, 2, 1};
  morale_dice *dice = morale_dice_by_hand(faces, 9);
  morale_playtest_outcome outcome =
      morale_playtest_fight(&(morale_playtest){game, 2, 9}, dice);
  assert_true(morale_dice_finish(dice, NULL));
  assert_int_equal(outcome.turn, 2);
  morale_dice_free(dice);
  morale_game_free(game);
}

static void test_a_playtest_needs_a_battle_and_numbers(void **state) {
  (void)state;
  morale_error error;
  morale_game *game = start_battle(duel, 2, "");
  assert_true(morale_playtest_check(&(morale_playtest){game, 6, 1}, NULL));
  assert_false(morale_playtest_check(&(morale_playtest){game, 7, 1}, &error));
  assert_string_equal(error.input, "hit");
  morale_game_free(game);
  game = morale_game_new("moldvay", NULL, NULL);
  assert_false(morale_playtest_check(&(morale_playtest){game, 2, 1}, &error));
  assert_string_equal(error.input, "army");
  morale_game_free(game);
}

static int simulate_two_battles(writer *out) {
  char text[][24] = {"morale", "sim",      "battle",
                     "--runs", "2",        "--seed",
                     "1",      "--roster", "book/samples/ford.csv"};
  char *argv[10] = {NULL};
  for (int i = 0; i < 9; i++)
    argv[i] = text[i];
  return run_command_line(9, argv, out);
}

static void test_a_playtest_reports_allocation_failure(void **state) {
  (void)state;
  writer expected = {0};
  assert_int_equal(simulate_two_battles(&expected), 0);
  bool failed = true;
  for (long n = 1; failed; n++) {
    writer out = {0};
    fail_allocation(n);
    int status = simulate_two_battles(&out);
    failed = allocation_failed();
    assert_in_range(status, 0, failed);
    if (!status)
      assert_string_equal(get_written_text(&out), get_written_text(&expected));
    free_writer(&out);
  }
  free_writer(&expected);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_a_duel_has_the_odds_worked_by_hand),
      cmocka_unit_test(test_a_withdrawn_brigade_leaves_next_turn),
      cmocka_unit_test(test_a_failed_army_test_ends_it_at_once),
      cmocka_unit_test(test_a_shaken_unit_is_not_hit_again),
      cmocka_unit_test(test_a_drawn_chit_stays_out_for_the_turn),
      cmocka_unit_test(test_a_playtest_needs_a_battle_and_numbers),
      cmocka_unit_test(test_a_playtest_reports_allocation_failure),
  };
  return cmocka_run_group_tests_name("test/playtest.c", tests, NULL, NULL) != 0;
}
