/* Tangled from tests/unit/ledger.nw. Do not edit. */
#include "support.h"

#include "rules/mac/ledger.h"

enum { MAX_EVENTS = 6, DICE_PER_TEST = 5, UNIT_COUNT = 2 };
typedef struct {
  const char *events[MAX_EVENTS + 1];
  int face; /* shown by every die */
  struct {
    int mac, state;
  } expected[UNIT_COUNT];
  int expected_blue_level;
} move_case;

static morale_game *start_ledger(void) {
  const char *columns[MORALE_MOST_COLUMNS + 1];
  const char *cells[UNIT_COUNT * MORALE_MOST_COLUMNS];
  size_t width = morale_game_roster(&morale_ledger_kind, columns);
  for (size_t i = 0; i < UNIT_COUNT * width; i++)
    cells[i] = strcmp(columns[i % width], "rating") == 0 ? "10" : "";
  cells[0] = "Red";
  cells[width] = "Blue";
  morale_rows roster = {UNIT_COUNT, width, cells, (const long[]){2, 3}};
  morale_game *game = morale_game_new("mac", NULL, NULL);
  morale_dice *dice = morale_dice_by_hand(NULL, 0);
  assert_true(morale_game_start(game, &roster, "", NULL, dice, NULL));
  morale_dice_free(dice);
  return game;
}

static void play_event(morale_game *game, const char *event, int face) {
  int faces[UNIT_COUNT * DICE_PER_TEST];
  for (int i = 0; i < UNIT_COUNT * DICE_PER_TEST; i++)
    faces[i] = face;
  for (size_t test_count = 0; test_count <= UNIT_COUNT; test_count++) {
    morale_dice *dice = morale_dice_by_hand(faces, test_count * DICE_PER_TEST);
    bool played = morale_game_play(game, event, dice, NULL);
    morale_dice_free(dice);
    if (played)
      return;
  }
  fail_msg("The event \"%s\" was rejected.", event);
}

static void assert_outcome(const move_case *move) {
  morale_game *game = start_ledger();
  for (const char *const *event = move->events; *event; event++)
    play_event(game, *event, move->face);
  play_event(game, "end-move", move->face);
  const morale_ledger_unit *units =
      morale_game_records(game, MORALE_LEDGER_UNITS);
  for (int i = 0; i < UNIT_COUNT; i++) {
    assert_int_equal(units[i].mac, move->expected[i].mac);
    assert_int_equal(units[i].state, move->expected[i].state);
  }
  assert_int_equal(units[1].level.value, move->expected_blue_level);
  morale_game_free(game);
}

/* Permutes the events from index `first`; returns the permutation count. */
static int assert_permutations(const move_case *move, int first) {
  if (!move->events[first]) {
    assert_outcome(move);
    return 1;
  }
  int permutation_count = 0;
  for (int i = first; move->events[i]; i++) {
    move_case swapped = *move;
    swapped.events[first] = move->events[i];
    swapped.events[i] = move->events[first];
    permutation_count += assert_permutations(&swapped, first + 1);
  }
  return permutation_count;
}

static void test_fire_and_melee_commute(void **state) {
  (void)state;
  move_case move = {{"Red fires Blue 50", "Blue fires Red 50", "Red melee",
                     "Blue melee", "Red extra 2", "Blue fired-on 100 100"},
                    5,
                    {{48, MORALE_MAC_FORMED}, {50, MORALE_MAC_FORMED}},
                    MORALE_MAC_A};
  assert_int_equal(assert_permutations(&move, 0), 720);
}

static void test_routers_commute(void **state) {
  (void)state;
  move_case move = {{"Red fires Blue 50", "Blue fires Red 250",
                     "Blue routers 2", "Blue routers 1", "Blue tests"},
                    5,
                    {{10, MORALE_MAC_FORMED}, {46, MORALE_MAC_FORMED}},
                    MORALE_MAC_B};
  assert_int_equal(assert_permutations(&move, 0), 120);
}

static void test_rout_commutes_with_fire(void **state) {
  (void)state;
  move_case move = {{"Red fires Blue 50", "Blue fires Red 250",
                     "Blue routers 1", "Blue melee"},
                    3,
                    {{10, MORALE_MAC_FORMED}, {48, MORALE_MAC_ROUTING}},
                    MORALE_MAC_D};
  assert_int_equal(assert_permutations(&move, 0), 24);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_fire_and_melee_commute),
      cmocka_unit_test(test_routers_commute),
      cmocka_unit_test(test_rout_commutes_with_fire),
  };
  return cmocka_run_group_tests_name("test/ledger.c", tests, NULL, NULL) != 0;
}
