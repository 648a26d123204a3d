/* Tangled from tests/unit/game.nw. Do not edit. */
#include "engine/game/record.h"
#include "support.h"

static morale_error error;

static bool start_game(morale_game *game, const char *const *names,
                       size_t count, const char *settings,
                       const morale_game *previous) {
  const char *columns[MORALE_MOST_COLUMNS + 1];
  size_t width = morale_game_roster(morale_game_kind_of(game), columns);
  const char *cells[4 * MORALE_MOST_COLUMNS];
  for (size_t i = 0; i < count * width; i++)
    cells[i] = i % width == 0 ? names[i / width] : "";
  for (size_t i = 0; i < count * width; i++)
    if (strstr("size rating score", columns[i % width]))
      cells[i] = "8";
  morale_rows roster = {count, width, cells, (const long[]){2, 3, 4, 5}};
  morale_dice *dice = morale_dice_seeded(1, 0);
  bool started = dice && morale_game_start(game, &roster, settings, previous,
                                           dice, &error);
  morale_dice_free(dice);
  return started;
}

static morale_game *create_game(const char *system, const char *const *names) {
  size_t count = 0;
  while (names[count])
    count++;
  morale_game *game = morale_game_new(system, NULL, &error);
  assert_true(start_game(game, names, count, "", NULL));
  return game;
}

static bool play_event(morale_game *game, const char *line, const int *faces,
                       size_t count) {
  morale_dice *dice = morale_dice_by_hand(faces, count);
  bool played = dice && morale_game_play(game, line, dice, &error);
  morale_dice_free(dice);
  return played;
}

static void assert_rejected(morale_game *game, const char *line,
                            const char *message) {
  assert_false(play_event(game, line, NULL, 0));
  assert_contains(error.message, message);
}

static morale_value get_value(const morale_game *game, int record,
                              const char *column) {
  int list = morale_game_kind_of(game)->enlist.list;
  const morale_field *field = morale_game_kind_of(game)->lists[list].columns;
  while (strcmp(field->name, column) != 0)
    field++;
  return morale_game_entry(game, list, record, field);
}

static void assert_value(const morale_game *game, int record,
                         const char *column, const char *text) {
  morale_value actual = get_value(game, record, column);
  assert_string_equal(actual.text, text);
}

static void test_a_name_matches_in_any_normal_form(void **state) {
  (void)state;
  morale_game *game =
      create_game("referee", MORALE_WORDS("\u017Di\u017Ekovci"));
  assert_true(play_event(game, "\u017Diz\u030Ckovci down", NULL, 0));
  assert_value(game, 0, "down", "1");
  morale_game_free(game);
}

static void test_the_longest_name_with_an_event_wins(void **state) {
  (void)state;
  morale_game *game = create_game(
      "referee", MORALE_WORDS("South Down Rifles", "South Down", "South"));
  assert_true(play_event(game, "south down rifles down 3", NULL, 0));
  assert_true(play_event(game, "south down down 2", NULL, 0));
  assert_true(play_event(game, "south down", NULL, 0));
  assert_value(game, 0, "down", "3");
  assert_value(game, 1, "down", "2");
  assert_value(game, 2, "down", "1");
  morale_game_free(game);
  game = create_game("mac", MORALE_WORDS("Old Guard", "Old", "Old Guard Foot"));
  assert_true(play_event(game, "old fires \"old guard foot\" 250", NULL, 0));
  assert_value(game, 2, "mac", "10");
  assert_true(play_event(game, "old fires old guard foot yards=250", NULL, 0));
  assert_value(game, 2, "mac", "19");
  morale_game_free(game);
}

static void test_a_misspelling_gets_a_suggestion(void **state) {
  (void)state;
  morale_game *game =
      create_game("mac", MORALE_WORDS("Old Guard", "Melee Club"));
  assert_rejected(game, "Old Gaurd melee", "no unit called \"Old Gaurd\"");
  assert_contains(error.message, "Did you mean Old Guard?");
  assert_rejected(game, "Old Guard mellee", "Did you mean melee?");
  assert_rejected(game, "Old Guard end-move", "takes no name");
  assert_rejected(game, "melee", "takes the right name");
  assert_rejected(game, "Old Guard fires Prussians",
                  "no unit called \"Prussians\"");
  assert_rejected(game, "", "no event");
  morale_game_free(game);
  game = create_game("referee", MORALE_WORDS("South Down Rifles"));
  assert_rejected(game, "South Down Rifles dwn", "Did you mean down?");
  morale_game_free(game);
  assert_null(morale_game_new("moldvey", NULL, &error));
  assert_contains(error.message, "Did you mean moldvay?");
  morale_game_free(NULL);
}

static void test_a_target_is_in_the_list_of_its_event(void **state) {
  (void)state;
  morale_game *game = morale_game_new("battle", NULL, NULL);
  int units = morale_game_kind_of(game)->enlist.list, brigades = units - 1;
  assert_int_equal(morale_game_enter(game, brigades, "Guard", NULL), 0);
  assert_int_equal(morale_game_enter(game, units, "Foot", NULL), 0);
  assert_int_equal(morale_game_enter(game, units, "Guard", NULL), 1);
  morale_parsed_event parsed;
  assert_true(morale_parse_event(game, "Guard drawn", &parsed, NULL));
  assert_int_equal(parsed.event->list, brigades);
  assert_int_equal(parsed.record, 0);
  morale_game_free(game);
}

static void test_arguments_come_in_any_order(void **state) {
  (void)state;
  morale_game *game = create_game("referee", MORALE_WORDS("rats"));
  assert_true(play_event(game,
                         "cave\nbats arrive lair side \"the deep\" 12 "
                         "cowardly=no no-lone score=9",
                         NULL, 0));
  assert_string_equal(morale_game_name(game, 0, 1), "cave bats");
  assert_value(game, 1, "size", "12");
  assert_value(game, 1, "side", "the deep");
  assert_value(game, 1, "lair", "true");
  assert_value(game, 1, "cowardly", "false");
  assert_value(game, 1, "lone", "false");
  assert_value(game, 1, "score", "9");
  assert_false(get_value(game, 1, "wil").present);
  assert_rejected(game, "mice arrive", "\"size\" is missing");
  assert_rejected(game, "mice arrive 3 size 4", "given twice");
  assert_rejected(game, "mice arrive 3 lairr", "Did you mean lair?");
  assert_rejected(game, "rats fear 3", "takes nothing more");
  assert_rejected(game, "rats down many", "many");
  morale_game_free(game);
}

static void test_events_match_with_or_without_a_final_s(void **state) {
  (void)state;
  morale_game *game = create_game("referee", MORALE_WORDS("rats"));
  assert_true(play_event(game, "ogre arrives 20", NULL, 0));
  assert_true(play_event(game, "rats flee", NULL, 0));
  assert_value(game, 0, "result", "breaks");
  assert_value(game, 1, "size", "20");
  assert_rejected(game, "ogre killed 3", "Did you mean down?");
  assert_rejected(game, "ogre heeled 3", "Did you mean healed?");
  assert_rejected(game, "ogre down 0",
                  "\"down\" takes a whole number from 1 to 1000 after it, "
                  "not \"0\".");
  assert_rejected(game, "ogre down 3 4", "which takes one number.");
  morale_game_free(game);
  game = create_game("mac", MORALE_WORDS("Line"));
  assert_rejected(game, "Line extra", "\"extra\" takes a whole number from 1");
  assert_int_equal(error.code, MORALE_MISSING_INPUT);
  morale_game_free(game);
}

static void test_limits_are_enforced(void **state) {
  (void)state;
  morale_game *game = create_game("referee", MORALE_WORDS("rats"));
  char line[200];
  (void)snprintf(line, sizeof line, "%096d arrive 1", 0);
  assert_rejected(game, line, "longer than 95 bytes");
  for (int i = 1; i < MORALE_MOST_RECORDS; i++) {
    (void)snprintf(line, sizeof line, "%095d arrive 1", i);
    assert_true(play_event(game, line, NULL, 0));
  }
  assert_rejected(game, "bats arrive 1", "at most 500 groups");
  assert_rejected(game, "rats arrive 993", "For rats: size");
  assert_value(game, 0, "size", "8");
  morale_game_free(game);
}

static void test_a_failed_event_changes_nothing(void **state) {
  (void)state;
  morale_game *game = create_game("baseline", MORALE_WORDS("rats", "bats"));
  morale_dice *dice = morale_dice_by_hand((const int[]){6, 6, 1}, 3);
  assert_false(morale_game_play(game, "rats down", dice, &error));
  assert_int_equal(error.code, MORALE_TOO_FEW_FACES);
  assert_int_equal(morale_dice_due(dice)->count, 1);
  morale_dice_free(dice);
  assert_false(play_event(game, "rats fear", (const int[]){1, 1, 1}, 3));
  assert_int_equal(error.code, MORALE_TOO_MANY_FACES);
  assert_rejected(game, "mice arrive 3", "For mice");
  assert_int_equal(morale_game_count(game, 0), 2);
  assert_value(game, 0, "down", "0");
  assert_value(game, 0, "result", "holds");
  assert_value(game, 1, "tests", "0");
  assert_false(morale_game_changed(game, 0, 0, NULL));
  morale_game_free(game);
}

static void test_changes_are_detected(void **state) {
  (void)state;
  morale_game *game = create_game("referee", MORALE_WORDS("rats", "bats"));
  const morale_field *side = morale_game_kind_of(game)->lists[0].columns;
  assert_true(morale_game_changed(game, 0, 1, side));
  assert_true(play_event(game, "bats set side home", NULL, 0));
  assert_false(morale_game_changed(game, 0, 0, NULL));
  assert_true(morale_game_changed(game, 0, 1, side));
  assert_false(morale_game_changed(game, 0, 1, side + 1));
  morale_game_free(game);
}

static void test_a_bad_start_leaves_the_game_empty(void **state) {
  (void)state;
  morale_game *game = morale_game_new("MAC", NULL, &error);
  assert_rejected(game, "end-move", "not been started");
  assert_false(start_game(game, MORALE_WORDS("Line", "LINE"), 2, "", NULL));
  assert_contains(error.message, "Roster, line 3: The name \"LINE\" is taken");
  assert_false(start_game(game, MORALE_WORDS(" "), 1, "", NULL));
  assert_contains(error.message, "needs a name");
  assert_false(start_game(game, NULL, 0, "", NULL));
  assert_contains(error.message, "The roster has no rows.");
  assert_false(start_game(game, MORALE_WORDS("Line"), 1, "draws 3", NULL));
  assert_int_equal(error.code, MORALE_UNKNOWN_INPUT);
  assert_false(start_game(game, MORALE_WORDS("Line"), 1, "", game));
  assert_string_equal(error.input, "after");
  assert_false(
      morale_game_start(game, &(morale_rows){0}, "", NULL, NULL, &error));
  assert_int_equal(error.code, MORALE_BAD_REQUEST);
  assert_true(start_game(game, MORALE_WORDS("Line"), 1, "", NULL));
  assert_false(start_game(game, MORALE_WORDS("Guard"), 1, "", NULL));
  assert_contains(error.message, "already been started");
  morale_game_free(game);
}

static void test_only_a_battle_follows_a_battle(void **state) {
  (void)state;
  morale_game *ledger = create_game("mac", MORALE_WORDS("Line"));
  morale_game *battle = morale_game_new("battle", NULL, &error);
  assert_false(start_game(battle, MORALE_WORDS("Line"), 1, "", ledger));
  assert_string_equal(error.input, "after");
  assert_false(start_game(battle, MORALE_WORDS("Line"), 1, "", battle));
  assert_string_equal(error.input, "army");
  morale_game_free(battle);
  morale_game_free(ledger);
  assert_null(morale_game_new("wolves", &(morale_rows){0}, &error));
  assert_contains(error.message, "takes no table");
}

static void test_restoring_checks_each_value(void **state) {
  (void)state;
  morale_game *game = morale_game_new("mac", NULL, &error);
  assert_int_equal(morale_game_enter(game, 0, "", &error), 0);
  assert_int_equal(morale_game_enter(game, 1, "Line", &error), 0);
  assert_false(morale_game_sound(game, NULL)); /* it has no rating yet */
  assert_false(morale_game_restore(game, 1, 0, "rating", "11", &error));
  assert_false(morale_game_restore(game, 1, 0, "muskets", "1", &error));
  assert_int_equal(error.code, MORALE_UNKNOWN_FIELD);
  assert_true(morale_game_restore(game, 1, 0, "rating", "10", &error));
  assert_true(morale_game_restore(game, 0, 0, "move", "1000000", &error));
  assert_true(morale_game_sound(game, &error));
  assert_value(game, 0, "muskets", "900");
  assert_rejected(game, "end-move", "For the game: move");
  morale_game_free(game);
}

static void test_integers_are_restored_without_text(void **state) {
  (void)state;
  morale_game *game = morale_game_new("referee", NULL, NULL);
  assert_int_equal(morale_game_restore_record(game, 0, "rats", NULL), 0);
  assert_true(morale_game_restore_number(game, 0, 0, "size", 12, NULL));
  assert_true(morale_game_restore_flag(game, 0, 0, "lair", true, NULL));
  assert_value(game, 0, "size", "12");
  assert_value(game, 0, "lair", "true");
  assert_false(
      morale_game_restore_number(game, 0, 0, "size", 4294967297LL, &error));
  assert_contains(error.message, "size is 4294967297, but must be");
  assert_false(morale_game_restore_flag(game, 0, 0, "size", true, &error));
  assert_contains(error.message, "size is \"true\"");
  assert_false(morale_game_restore_flag(game, 0, 0, "size", false, &error));
  assert_contains(error.message, "size is \"false\"");
  assert_false(morale_game_restore_number(game, 0, 0, "sizes", 1, &error));
  assert_int_equal(error.code, MORALE_UNKNOWN_FIELD);
  assert_value(game, 0, "size", "12");
  morale_game_free(game);
}

static void test_a_required_link_must_be_restored(void **state) {
  (void)state;
  morale_game *game = morale_game_new("battle", NULL, NULL);
  int list = morale_game_kind_of(game)->enlist.list;
  assert_int_equal(morale_game_restore_record(game, list, "Foot", NULL), 0);
  assert_true(morale_game_restore_number(game, 0, 0, "turn", 1, NULL));
  assert_true(morale_game_restore_number(game, 0, 0, "draws", 1, NULL));
  assert_false(morale_game_sound(game, &error));
  assert_contains(error.message, "For Foot: \"brigade\" is missing");
  morale_game_free(game);
}

static void test_an_optional_link_is_one_index(void **state) {
  (void)state;
  morale_game *game = create_game("referee", MORALE_WORDS("rats", "bats"));
  const morale_field link = {"ally", MORALE_LINK, .optional = true};
  int source[] = {7, 7}, destination[] = {9, 9};
  assert_true(morale_parse_member(game, &link, source, "BATS", NULL));
  morale_copy_member(&link, destination, source);
  assert_memory_equal(destination, ((int[]){1, 9}), sizeof destination);
  assert_true(morale_parse_member(game, &link, source, NULL, NULL));
  assert_memory_equal(source, ((int[]){-1, 7}), sizeof source);
  morale_game_free(game);
}

static void test_a_keyed_throw_has_known_faces(void **state) {
  (void)state;
  const morale_pool pool = MORALE_DICE(3, 20);
  morale_dice *dice = morale_dice_for_game(2);
  morale_dice_select_stream(dice, "check", "orcs", 0);
  morale_throw_total(dice, &pool);
  morale_throw_total(dice, &pool);
  morale_dice_select_stream(dice, "check", " ORCS", 1);
  morale_throw_total(dice, &pool);
  morale_dice_select_stream(dice, "unit", "orcs", 0);
  morale_throw_total(dice, &pool);
  const int expected[] = {2, 17, 17, 4, 17, 3, 4, 17, 3, 8, 10, 8};
  size_t count;
  const int *faces = morale_dice_rolled(dice, &count);
  assert_int_equal(count, 12);
  assert_memory_equal(faces, expected, sizeof expected);
  morale_dice_free(dice);
  fail_allocation(1);
  assert_null(morale_dice_for_game(2));
  assert_true(allocation_failed());
}

static void test_rejected_arrivals_leave_the_index_intact(void **state) {
  (void)state;
  morale_game *game = create_game("wolves", MORALE_WORDS("g0"));
  char line[40];
  for (int i = 1; i < MORALE_MOST_RECORDS; i++) {
    (void)snprintf(line, sizeof line, "h%d arrive 3 traits bogus", i);
    if (i % 25 == 0)
      assert_rejected(game, line, "bogus");
    (void)snprintf(line, sizeof line, "g%d", i);
    assert_int_equal(morale_game_enter(game, 0, line, &error), i);
  }
  for (int i = 0; i < MORALE_MOST_RECORDS; i++) {
    (void)snprintf(line, sizeof line, "G%d", i);
    assert_int_equal(morale_game_find(game, 0, line), i);
    line[0] = 'h';
    assert_int_equal(morale_game_find(game, 0, line), -1);
  }
  morale_game_free(game);
}

static void test_equal_names_are_restored_apart(void **state) {
  (void)state;
  const char *const names[] = {"Qu\u00E2n \u0110\u1ECF",
                               "QU\u00C2N \u0110\u1ECE"};
  morale_game *game = morale_game_new("referee", NULL, NULL);
  for (int i = 0; i < 4; i++)
    assert_int_equal(morale_game_restore_record(game, 0, names[i % 2], NULL),
                     i % 2);
  assert_int_equal(morale_game_find(game, 0, names[1]), 1);
  assert_int_equal(morale_game_enter(game, 0, "qu\u00E2n \u0111\u1ECF", NULL),
                   0);
  morale_parsed_event parsed;
  for (int i = 0; i < 2; i++) {
    char line[40];
    (void)snprintf(line, sizeof line, "%s down 3", names[i]);
    assert_true(morale_parse_event(game, line, &parsed, NULL));
    assert_int_equal(parsed.record, i);
    assert_string_equal(parsed.event->name, "down");
    assert_string_equal(parsed.arguments, " 3");
  }
  morale_game_free(game);
}

static void test_an_event_fails_without_memory(void **state) {
  (void)state;
  fail_allocation(1);
  assert_null(morale_game_new("wolves", NULL, &error));
  assert_true(allocation_failed());
  morale_game *game = create_game("wolves", MORALE_WORDS("rats"));
  for (long n = 1;; n++) {
    fail_allocation(n);
    bool played = play_event(game, "rats fear", (const int[]){6, 6}, 2);
    bool failed = allocation_failed();
    assert_true(played != failed);
    assert_value(game, 0, "tests", played ? "1" : "0");
    if (played)
      break;
  }
  for (long n = 1;; n++) {
    fail_allocation(n);
    morale_value actual = get_value(game, 0, "can-endure");
    bool failed = allocation_failed();
    if (actual.present || !failed)
      assert_string_equal(actual.text, "holds on 7/12");
    if (!failed)
      break;
  }
  morale_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_a_name_matches_in_any_normal_form),
      cmocka_unit_test(test_the_longest_name_with_an_event_wins),
      cmocka_unit_test(test_a_misspelling_gets_a_suggestion),
      cmocka_unit_test(test_a_target_is_in_the_list_of_its_event),
      cmocka_unit_test(test_arguments_come_in_any_order),
      cmocka_unit_test(test_events_match_with_or_without_a_final_s),
      cmocka_unit_test(test_limits_are_enforced),
      cmocka_unit_test(test_a_failed_event_changes_nothing),
      cmocka_unit_test(test_changes_are_detected),
      cmocka_unit_test(test_a_bad_start_leaves_the_game_empty),
      cmocka_unit_test(test_only_a_battle_follows_a_battle),
      cmocka_unit_test(test_restoring_checks_each_value),
      cmocka_unit_test(test_integers_are_restored_without_text),
      cmocka_unit_test(test_a_required_link_must_be_restored),
      cmocka_unit_test(test_an_optional_link_is_one_index),
      cmocka_unit_test(test_a_keyed_throw_has_known_faces),
      cmocka_unit_test(test_rejected_arrivals_leave_the_index_intact),
      cmocka_unit_test(test_equal_names_are_restored_apart),
      cmocka_unit_test(test_an_event_fails_without_memory),
  };
  return cmocka_run_group_tests_name("test/game.c", tests, NULL, NULL) != 0;
}
