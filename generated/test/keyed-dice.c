/* Tangled from tests/unit/keyed-dice.nw. Do not edit. */
#include "engine/game/game.h"
#include "rules/builtin.h"
#include "support.h"

static morale_game *game;
static uint64_t seed;

enum { SEED_COUNT = 12 };

static void assert_first_face(const morale_dice *actual, const char *purpose,
                              const char *name, int throw_index,
                              const morale_pool *die) {
  morale_dice *expected = morale_dice_for_game(seed);
  morale_dice_select_stream(expected, purpose, name, throw_index);
  size_t count;
  const int *faces = morale_dice_rolled(actual, &count);
  assert_true(count > 0);
  assert_int_equal(faces[0], morale_throw_total(expected, die));
  morale_dice_free(expected);
}

static const morale_pool d6 = MORALE_DICE(1, 6);
static void play_event(const char *event_text, const char *purpose,
                       const char *name, int throw_index,
                       const morale_pool *die) {
  morale_dice *dice = morale_dice_for_game(seed);
  assert_true(morale_game_play(game, event_text, dice, NULL));
  if (purpose)
    assert_first_face(dice, purpose, name, throw_index, die);
  morale_dice_free(dice);
}
#define PLAY(event_text) play_event(event_text, NULL, NULL, 0, NULL)
static morale_dice *start_game(const char *system, size_t row_count,
                               const char *const rows[][5]) {
  const char *columns[MORALE_MOST_COLUMNS + 1], *cells[3 * MORALE_MOST_COLUMNS];
  game = morale_game_new(system, NULL, NULL);
  size_t width = morale_game_roster(morale_game_kind_of(game), columns);
  for (size_t i = 0; i < row_count * width; i++) {
    const char *cell = i % width < 5 ? rows[i / width][i % width] : NULL;
    cells[i] = cell ? cell : "";
  }
  morale_rows roster = {row_count, width, cells, (const long[]){2, 3, 4}};
  morale_dice *dice = morale_dice_for_game(seed);
  assert_true(morale_game_start(game, &roster, "", NULL, dice, NULL));
  return dice;
}

static void test_encounter_streams(void **state) {
  (void)state;
  static const char *const rows[][5] = {{"rats", "9"}};
  for (seed = 0; seed < SEED_COUNT; seed++) {
    morale_dice *dice = start_game("inverted", 1, rows);
    assert_first_face(dice, "check", "rats", 0, &d6);
    morale_dice_free(dice);
    PLAY("orcs arrive 9 system baseline score 11 modifier 1");
    play_event("orcs fear", "check", "orcs", 0, &d6);
    play_event("orcs ambushed", "check", "orcs", 1, &d6);
    PLAY("bats arrive 9 fearless");
    PLAY("bats fear");
    play_event("bats set no-fearless", "check", "bats", 0, &d6);
    morale_game_free(game);
  }
}

static void start_battle(void) {
  static const char *const rows[][5] = {{"A", "Red", "R", "4", "6"},
                                        {"B", "Red", "R", "4"},
                                        {"C", "Blue", "L", "4", "6"}};
  morale_dice *dice = start_game("battle", 3, rows);
  assert_first_face(dice, "resolve", "Red", 0, &d6);
  morale_dice_free(dice);
}

static void test_cup_streams(void **state) {
  (void)state;
  for (seed = 0; seed < SEED_COUNT; seed++) {
    start_battle();
    PLAY("A drawn");
    play_event("draw", "cup", "", 1, &d6);
    morale_game_free(game);
  }
}

static void test_battle_streams(void **state) {
  (void)state;
  for (seed = 0; seed < SEED_COUNT; seed++) {
    start_battle();
    play_event("A tests modifier 10", "unit", "A", 0, &d6);
    play_event("A tests modifier 10", "unit", "A", 1, &d6);
    play_event("army-test", "army", "Red", 0, &d6);
    PLAY("R drawn");
    play_event("army-test", "army", "Red", 1, &d6);
    PLAY("A drawn"); /* which ends the turn */
    PLAY("A shaken");
    PLAY("B shaken");
    PLAY("R stands 10");
    play_event("R drawn", "brigade", "R", 0, &d6);
    for (const char *const *event =
             MORALE_WORDS("A drawn", "B drawn", "C drawn");
         *event; event++)
      PLAY(*event);
    play_event("R drawn", "brigade", "R", 1, &d6);
    morale_game_free(game);
  }
}

static void test_ledger_streams(void **state) {
  (void)state;
  static const char *const rows[][5] = {{"A", "", "10", "", "1"}};
  const morale_term term = {1, 6, .faces = (const int[]){2, 3, 3, 4, 4, 5}};
  const morale_pool average_die = {.terms = &term, .count = 1};
  for (seed = 0; seed < SEED_COUNT; seed++) {
    morale_dice_free(start_game("mac", 1, rows));
    play_event("A tests modifier 10", "score", "A", 0, &average_die);
    PLAY("A tests modifier 10");
    PLAY("end-move");
    play_event("A tests modifier 10", "score", "A", 1, &average_die);
    PLAY("A disordered");
    play_event("A tests modifier 10", "disorder", "A", 1, &d6);
    PLAY("end-move");
    play_event("end-battle", "casualties", "A", 0, &average_die);
    morale_game_free(game);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_encounter_streams),
      cmocka_unit_test(test_cup_streams),
      cmocka_unit_test(test_battle_streams),
      cmocka_unit_test(test_ledger_streams),
  };
  return cmocka_run_group_tests_name("test/keyed-dice.c", tests, NULL, NULL) !=
         0;
}
