/* Tangled from tests/unit/game-kinds.nw. Do not edit. */
#include "rules/brigade/battle-roster.h"
#include "support.h"

static morale_game *start_game(const char *system, const morale_rows *roster,
                               const morale_game *previous_game,
                               size_t face_count, morale_error *error) {
  static const int faces[] = {1, 2};
  morale_game *game = morale_game_new(system, NULL, error);
  morale_dice *dice = morale_dice_by_hand(faces, face_count);
  if (!game || !dice)
    morale_fail_no_memory(error);
  if (!game || !dice ||
      !morale_game_start(game, roster, "", previous_game, dice, error)) {
    morale_game_free(game);
    game = NULL;
  }
  morale_dice_free(dice);
  return game;
}

static morale_game *start_battle(const char *first, const char *second,
                                 const morale_game *previous_game,
                                 size_t face_count, morale_error *error) {
  const char *cells[] = {"A", first,  "R", "1", "6", "lost",
                         "B", second, "S", "1", "6", "lost"};
  morale_rows roster = {2, 6, cells, (const long[]){2, 3}};
  return start_game("battle", &roster, previous_game, face_count, error);
}

static morale_game *start_encounter(void) {
  const char *cells[MORALE_MOST_COLUMNS + 1];
  size_t width = morale_game_roster(morale_game_kind_at(0), cells);
  for (size_t i = 0; i < width; i++)
    cells[i] = !strcmp(cells[i], "name")    ? "rats"
               : !strcmp(cells[i], "size")  ? "4"
               : !strcmp(cells[i], "score") ? "7"
                                            : "";
  morale_rows roster = {1, width, cells, (const long[]){2}};
  return start_game("baseline", &roster, NULL, 0, NULL);
}

static bool play_event(morale_game *game, const char *event) {
  morale_dice *dice = morale_dice_by_hand(NULL, 0);
  bool played = dice && morale_game_play(game, event, dice, NULL);
  morale_dice_free(dice);
  return played;
}

static morale_value get_first_entry(const morale_game *game, const char *name) {
  const morale_field *column = morale_game_kind_of(game)->lists->columns;
  while (strcmp(column->name, name) != 0)
    column++;
  return morale_game_entry(game, 0, 0, column);
}

static void assert_resolves(morale_game *game, int first, int second) {
  assert_non_null(game);
  assert_int_equal(morale_get_battle(game).armies[0].resolve, first);
  assert_int_equal(morale_get_battle(game).armies[1].resolve, second);
  morale_game_free(game);
}

static void test_a_victory_is_carried_forward(void **state) {
  (void)state;
  morale_error error = {0};
  morale_game *previous_game = start_battle("Red", "Blue", NULL, 0, NULL);
  assert_null(start_battle("Red", "Blue", previous_game, 2, &error));
  assert_contains(error.message, "not over");
  assert_true(play_event(previous_game, "Blue concedes"));
  assert_resolves(start_battle("Red", "Blue", previous_game, 2, NULL), 9, 6);
  assert_resolves(start_battle("Red", "Grey", previous_game, 2, NULL), 9, 6);
  assert_resolves(start_battle("Grey", "Red", previous_game, 2, NULL), 6, 9);
  assert_null(start_battle("Grey", "Green", previous_game, 0, &error));
  assert_contains(error.message, "Neither Grey nor Green");
  morale_game_free(previous_game);
}

static void test_the_cup_holds_the_largest_battle(void **state) {
  (void)state;
  morale_battle_cup cup = {.count = 2};
  assert_true(sizeof cup.chits / sizeof *cup.chits >= 2 + 500 + 500);
  cup.chits[1].index = 7;
  morale_dice *dice = morale_dice_by_hand((const int[]){1}, 1);
  assert_int_equal(morale_battle_draw_chit(&cup, dice).index, 0);
  assert_int_equal(cup.count, 1);
  assert_int_equal(cup.chits[0].index, 7);
  morale_dice_free(dice);
}

static void test_a_finished_game_has_no_forecast(void **state) {
  (void)state;
  morale_game *game = start_encounter();
  assert_true(play_event(game, "rats flees"));
  assert_false(get_first_entry(game, "can-endure").present);
  morale_game_free(game);
  game = start_battle("Red", "Blue", NULL, 0, NULL);
  assert_true(play_event(game, "nightfall"));
  morale_value next = get_first_entry(game, "next");
  assert_false(next.present || *next.text);
  morale_game_free(game);
  assert_null(morale_game_kind_at(3));
}

static void test_starting_a_battle_reports_allocation_failure(void **state) {
  (void)state;
  bool failed = true;
  for (long n = 1; failed; n++) {
    morale_error error = {0};
    fail_allocation(n);
    morale_game *game = start_battle("Red", "Blue", NULL, 0, &error);
    failed = allocation_failed();
    assert_int_equal(game == NULL, failed);
    assert_true(game || error.code == MORALE_NO_MEMORY);
    morale_game_free(game);
  }
}

static void test_an_encounter_reports_allocation_failure(void **state) {
  (void)state;
  morale_game *game = start_encounter();
  bool failed = true;
  for (long n = 1; failed; n++) {
    fail_allocation(n);
    bool played = play_event(game, "rats ambushed");
    failed = allocation_failed();
    assert_false(played);
    fail_allocation(n);
    morale_value chance = get_first_entry(game, "can-endure");
    bool out_of_memory = allocation_failed();
    assert_string_equal(chance.text, out_of_memory ? "" : "holds on 7/12");
    failed |= out_of_memory;
  }
  morale_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_a_victory_is_carried_forward),
      cmocka_unit_test(test_the_cup_holds_the_largest_battle),
      cmocka_unit_test(test_a_finished_game_has_no_forecast),
      cmocka_unit_test(test_starting_a_battle_reports_allocation_failure),
      cmocka_unit_test(test_an_encounter_reports_allocation_failure),
  };
  return cmocka_run_group_tests_name("test/game-kinds.c", tests, NULL, NULL) !=
         0;
}
