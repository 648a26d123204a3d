/* Tangled from tests/unit/battlelore.nw. Do not edit. */
#include "rules/battlelore/board.h"
#include "support.h"

enum { FIGURES = 3, TOTAL_WEIGHT = 6 * 6 * 6 * 6 * 6 * 6 };
typedef struct {
  long at_most[FIGURES + 1], battles_back;
} loss_distribution;

static void play_strike(const void *attack, int *outcome, morale_dice *dice) {
  morale_battlelore_outcome result = morale_battlelore_strike(attack, dice);
  outcome[0] = result.lost;
  outcome[1] = result.battles_back;
}

static long get_weight(morale_odds *odds, size_t row, long total_weight) {
  char *rest;
  long numerator = strtol(morale_odds_fraction(odds, row), &rest, 10);
  long denominator = *rest ? strtol(rest + 1, NULL, 10) : 1;
  assert_int_equal(total_weight % denominator, 0);
  return total_weight / denominator * numerator;
}

static loss_distribution compute_distribution(morale_battlelore_attack attack) {
  morale_solver *solver = morale_solver_new();
  morale_odds *odds = morale_odds_of(solver, play_strike, &attack, 2, NULL);
  assert_non_null(odds);
  loss_distribution sum = {0};
  for (size_t row = 0; row < morale_odds_rows(odds); row++) {
    const int *outcome = morale_odds_outcome(odds, row);
    long weight = get_weight(odds, row, TOTAL_WEIGHT);
    for (int lost = outcome[0]; lost <= FIGURES; lost++)
      sum.at_most[lost] += weight;
    sum.battles_back += outcome[1] * weight;
  }
  morale_solver_free(solver);
  assert_int_equal(sum.at_most[FIGURES], TOTAL_WEIGHT);
  return sum;
}

enum { FRIEND, CAMP, LORE, RACE, RESOLVE, PACE, ROOM, BONUS_COUNT };

static morale_battlelore_attack add_bonus(morale_battlelore_attack attack,
                                          int bonus) {
  morale_battlelore_unit *unit = &attack.defender;
  unit->friends += bonus == FRIEND;
  unit->landmark |= bonus == CAMP;
  unit->bold += bonus == LORE;
  unit->ignore += bonus == RESOLVE;
  unit->hexes_per_flag -= bonus == PACE && unit->hexes_per_flag > 1;
  unit->room += bonus == ROOM;
  if (bonus == RACE)
    unit->race = unit->race == MORALE_GOBLIN ? MORALE_HUMAN : MORALE_DWARF;
  return attack;
}

static morale_battlelore_attack make_attack(int n) {
  return (morale_battlelore_attack){
      3,
      (morale_swords)(n % 3),
      {FIGURES, MORALE_RED, (morale_race)(n / 3 % 3), .friends = n / 9 % 3,
       .hexes_per_flag = 1 + n / 27 % 3, .room = n / 81 % 3,
       .ignore = n / 243}};
}

static void test_no_bonus_harms_the_defender(void **state) {
  (void)state;
  for (int bonus = 0; bonus < BONUS_COUNT; bonus++) {
    int improved_count = 0, lost_battle_back_count = 0;
    for (int n = 0; n < 3 * 243; n++) {
      loss_distribution baseline = compute_distribution(make_attack(n)),
                        with_bonus = compute_distribution(
                            add_bonus(make_attack(n), bonus));
      for (int lost = 0; lost < FIGURES; lost++) {
        assert_true(with_bonus.at_most[lost] >= baseline.at_most[lost]);
        improved_count += with_bonus.at_most[lost] > baseline.at_most[lost];
      }
      lost_battle_back_count += with_bonus.battles_back < baseline.battles_back;
    }
    assert_true(improved_count > 0);
    assert_int_equal(lost_battle_back_count > 0, bonus == ROOM);
  }
}

static void play_exchange(const void *exchange, int *outcome,
                          morale_dice *dice) {
  morale_battlelore_outcome result = morale_battlelore_fight(exchange, dice);
  *outcome = result.lost + 4 * result.retreated + 16 * result.attacker_lost +
             64 * result.attacker_retreated;
}

static void enumerate_throws(const morale_battlelore_exchange *exchange,
                             int *faces, size_t count, long weight,
                             long *weights) {
  int outcome;
  morale_dice *dice = morale_dice_by_hand(faces, count);
  play_exchange(exchange, &outcome, dice);
  bool is_complete = morale_dice_finish(dice, NULL);
  morale_dice_free(dice);
  assert_true(is_complete || weight > 1);
  if (is_complete)
    weights[outcome] += weight;
  else
    for (faces[count] = 1; faces[count] <= 6; faces[count]++)
      enumerate_throws(exchange, faces, count + 1, weight / 6, weights);
}

static void test_odds_match_every_throw_by_hand(void **state) {
  (void)state;
  morale_battlelore_exchange exchange = {
      {true, 2},
      {true, 2},
      MORALE_SWORDS_ALL_BUT_ONE,
      MORALE_SWORDS_HIT,
      {3, MORALE_GREEN, MORALE_GOBLIN, 2, false, 0, 1, 2, 9},
      {3, MORALE_RED, MORALE_GOBLIN, 0, false, 0, 1, 2, 9}};
  long weights[256] = {0}, total = 0;
  enumerate_throws(&exchange, (int[8]){0}, 0, TOTAL_WEIGHT, weights);
  morale_solver *solver = morale_solver_new();
  morale_odds *odds = morale_odds_of(solver, play_exchange, &exchange, 1, NULL);
  for (size_t row = 0; row < morale_odds_rows(odds); row++) {
    long weight = weights[*morale_odds_outcome(odds, row)];
    assert_int_equal(get_weight(odds, row, TOTAL_WEIGHT), weight);
    total += weight;
  }
  assert_int_equal(total, TOTAL_WEIGHT);
  morale_solver_free(solver);
}

static void fight_twice(const void *context, int *hurt, morale_dice *dice) {
  morale_battlelore_exchange exchange = {
      {true, 1},
      {true, 1},
      .defender = {4, .bold = 1, 1, .ignore = 1},
      .attacker = {4, .hexes_per_flag = 1, .room = 1}};
  (void)context;
  for (; exchange.attacker.room >= 0; exchange.attacker.room--)
    *hurt |= morale_battlelore_fight(&exchange, dice).attacker_lost;
}

static void test_a_changed_attacker_is_not_cached(void **state) {
  (void)state;
  morale_solver *solver = morale_solver_new();
  morale_odds *odds = morale_odds_of(solver, fight_twice, NULL, 1, NULL);
  assert_string_equal(morale_odds_fraction(odds, 0), "1/3");
  morale_solver_free(solver);
}

static void test_a_unit_of_no_figures_is_rejected(void **state) {
  (void)state;
  for (int rule = 0; rule < 3; rule++) {
    morale_dice *dice = morale_dice_seeded(1, 0);
    morale_error error;
    if (rule == 0)
      morale_battlelore_suffer(&(morale_battlelore_flags){1}, dice);
    else if (rule == 1)
      morale_battlelore_strike(&(morale_battlelore_attack){1}, dice);
    else
      morale_battlelore_fight(&(morale_battlelore_exchange){0}, dice);
    assert_false(morale_dice_finish(dice, &error));
    assert_string_equal(error.input, "figures");
    morale_dice_free(dice);
  }
}

static const morale_piece northern = {4, MORALE_NORTH, .hexes_per_flag = 1},
                          southern = {4, MORALE_SOUTH, .hexes_per_flag = 1};

static bool are_adjacent(morale_hex a, morale_hex b) {
  double x = a.column - b.column + (a.row % 2 - b.row % 2) * 0.5,
         y = (a.row - b.row) * 0.866;
  return x * x + y * y > 0.9 && x * x + y * y < 1.1;
}

static void test_friends_are_the_adjacent_units(void **state) {
  (void)state;
  int count = 0;
  for (EACH_HEX(a)) {
    count++;
    for (EACH_HEX(b)) {
      morale_board board = {0};
      morale_path path;
      *PIECE_AT(&board, a) = *PIECE_AT(&board, b) = northern;
      assert_int_equal(morale_board_survey(&board, a, &path, NULL).friends,
                       are_adjacent(a, b));
    }
  }
  assert_int_equal(count, 5 * 13 + 4 * 12);
}

static void test_no_path_is_longer(void **state) {
  (void)state;
  for (int n = 1; n <= 60; n++) {
    morale_board board = {0};
    int room[MORALE_BOARD_ROWS][MORALE_BOARD_COLUMNS] = {0};
    for (EACH_HEX(hex))
      if ((get_half_column(hex) + 25 * hex.row + n) * (hex.column + n) % 61 <
          24)
        TERRAIN_AT(&board, hex) = MORALE_IMPASSABLE;
    for (EACH_HEX(hex)) {
      int *max_length = &room[hex.row][hex.column];
      for (EACH_HEX(behind))
        if (behind.row < hex.row && are_adjacent(hex, behind) &&
            !TERRAIN_AT(&board, behind) &&
            room[behind.row][behind.column] >= *max_length)
          *max_length = room[behind.row][behind.column] + 1;
      morale_path path;
      *PIECE_AT(&board, hex) = northern;
      assert_int_equal(morale_board_survey(&board, hex, &path, NULL).room,
                       *max_length);
      PIECE_AT(&board, hex)->figures = 0;
      for (int i = 0; i < path.length; i++) {
        assert_true(are_adjacent(path.hexes[i], i ? path.hexes[i - 1] : hex));
        assert_int_equal(path.hexes[i].row, hex.row - 1 - i);
        assert_int_equal(TERRAIN_AT(&board, path.hexes[i]), MORALE_OPEN);
      }
    }
  }
}

static void assert_attack_rejected(morale_board_order order, morale_code code) {
  morale_board board = {.pieces[4] = {northern, southern, southern}};
  morale_dice *dice = morale_dice_by_hand((int[]){2, 5, 6, 6}, 4);
  morale_board_plan plan;
  morale_battlelore_outcome outcome;
  morale_error error;
  assert_false(
      morale_board_attack(&board, &order, &plan, dice, &outcome, &error));
  assert_int_equal(error.code, code);
  assert_int_equal(board.pieces[4][0].figures, 4);
  morale_dice_free(dice);
}

static void test_a_rejected_attack_moves_nothing(void **state) {
  (void)state;
  morale_hex a5 = {0, 4}, b5 = {1, 4}, c5 = {2, 4};
  assert_attack_rejected((morale_board_order){b5, a5}, MORALE_TOO_MANY_FACES);
  assert_attack_rejected((morale_board_order){c5, a5}, MORALE_CONFLICT);
  assert_attack_rejected((morale_board_order){c5, b5}, MORALE_CONFLICT);
  assert_attack_rejected((morale_board_order){b5, {1, 3}}, MORALE_CONFLICT);
  assert_attack_rejected((morale_board_order){{-1, 4}, a5},
                         MORALE_OUT_OF_RANGE);
  assert_attack_rejected((morale_board_order){b5, {0, -1}},
                         MORALE_OUT_OF_RANGE);
  assert_attack_rejected((morale_board_order){b5, a5, {true, 0}},
                         MORALE_OUT_OF_RANGE);
}

typedef const char *two_rows[2][MORALE_POSITION_WIDTH];

static bool read_rows(const two_rows row_cells, morale_board *board,
                      morale_error *error) {
  const char *cells[2 * MORALE_POSITION_WIDTH];
  for (int i = 0; i < 2 * MORALE_POSITION_WIDTH; i++) {
    const char *cell =
        row_cells[i / MORALE_POSITION_WIDTH][i % MORALE_POSITION_WIDTH];
    cells[i] = cell ? cell : "";
  }
  morale_rows rows = {row_cells[1][0] ? 2 : 1, MORALE_POSITION_WIDTH, cells,
                      (long[]){2, 3}};
  return morale_board_read(&rows, board, error);
}

static void test_cells_accept_aliases(void **state) {
  (void)state;
  morale_board board;
  assert_true(read_rows(
      (const two_rows){
          {"l-8", "S", "RED", "Dwarves", "-", "Short Sword", "x", "Camp"},
          {"L8", "n/a", [MORALE_POSITION_MOUNTED] = "0.0", "landmark"}},
      &board, NULL));
  morale_piece *piece = &board.pieces[7][11];
  assert_int_equal(piece->side, MORALE_SOUTH);
  assert_int_equal(piece->banner, MORALE_RED);
  assert_int_equal(piece->race, MORALE_DWARF);
  assert_int_equal(piece->figures, 3);
  assert_int_equal(piece->weapon, MORALE_SHORT_SWORD);
  assert_int_equal(board.terrain[7][11], MORALE_LANDMARK);
}

static const struct {
  two_rows rows;
  const char *row, *cause;
} bad_positions[] = {
    {{{"M2", "north"}}, "Row 2", "\"M2\", which is not on the board"},
    {{{"A10", "north"}}, "Row 2", "\"A10\""},
    {{{"A0", "north"}}, "Row 2", "\"A0\""},
    {{{"", "north"}}, "Row 2", "hex is \"\""},
    {{{"C4, or else the hex that lies next to it", "n"}}, "Row 2", "hex"},
    {{{"C4", "n"}, {"c4", "s"}}, "Row 3", "holds a unit, from row 2"},
    {{{"C4", "east"}}, "Row 2", "north or south"},
    {{{"C4", "n", [MORALE_POSITION_FIGURES] = "0"}}, "Row 2", "figures"},
    {{{"C4", "n", [MORALE_POSITION_FIGURES] = "-1"}}, "Row 2", "figures"},
    {{{"C4", "n", [MORALE_POSITION_FIGURES] = "2.5"}}, "Row 2", "2.5"},
    {{{"C4", "n", [MORALE_POSITION_FIGURES] = "1000.0"}}, "Row 2", "1000.0"},
    {{{"C4", "n", [MORALE_POSITION_HEXES_PER_FLAG] = "0"}},
     "Row 2",
     "hexes-per-flag"},
    {{{"C4", "n", [MORALE_POSITION_RACE] = "bows"}}, "Row 2", "race"},
    {{{"C4", "", "red"}}, "Row 2", "banner is given for C4, but no side"},
    {{{"C4", [MORALE_POSITION_MOUNTED] = "y", "hill"}},
     "Row 2",
     "mounted is given"},
    {{{"C4", [MORALE_POSITION_TERRAIN] = "hill", "", "2"}},
     "Row 2",
     "but no side"},
    {{{"C4"}}, "Row 2", "neither a side nor terrain"},
    {{{"C4", "n"}, {"C4", [MORALE_POSITION_TERRAIN] = "river"}},
     "Row 3",
     "of row 2"},
    {{{"C4", [MORALE_POSITION_TERRAIN] = "river"}, {"C4", "n"}},
     "Row 3",
     "of row 3"},
    {{{"C4", [MORALE_POSITION_TERRAIN] = "hill"},
      {"C4", [MORALE_POSITION_TERRAIN] = "woods"}},
     "Row 3",
     "other terrain, from row 2"}};
static void test_a_bad_position_is_rejected_with_its_row(void **state) {
  (void)state;
  size_t count = sizeof bad_positions / sizeof *bad_positions;
  for (size_t i = 0; i < count; i++) {
    morale_board board;
    morale_error error;
    assert_false(read_rows(bad_positions[i].rows, &board, &error));
    assert_contains(error.message, bad_positions[i].row);
    assert_contains(error.message, bad_positions[i].cause);
  }
}

static void test_a_hundred_foot_from_a_spreadsheet(void **state) {
  (void)state;
  const char *cells[] = {"A1", "north", "", "", "100.0", "", "foot",
                         "",   "",      "", "", "",      ""};
  morale_rows rows = {1, 13, cells, (const long[]){2}};
  morale_board board;
  assert_true(morale_board_read(&rows, &board, NULL));
  assert_int_equal(board.pieces[0][0].figures, 100);
  assert_false(board.pieces[0][0].mounted);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_no_bonus_harms_the_defender),
      cmocka_unit_test(test_odds_match_every_throw_by_hand),
      cmocka_unit_test(test_a_changed_attacker_is_not_cached),
      cmocka_unit_test(test_a_unit_of_no_figures_is_rejected),
      cmocka_unit_test(test_friends_are_the_adjacent_units),
      cmocka_unit_test(test_no_path_is_longer),
      cmocka_unit_test(test_a_rejected_attack_moves_nothing),
      cmocka_unit_test(test_cells_accept_aliases),
      cmocka_unit_test(test_a_bad_position_is_rejected_with_its_row),
      cmocka_unit_test(test_a_hundred_foot_from_a_spreadsheet),
  };
  return cmocka_run_group_tests_name("test/battlelore.c", tests, NULL, NULL) !=
         0;
}
