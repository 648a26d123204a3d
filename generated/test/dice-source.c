/* Tangled from tests/unit/dice-source.nw. Do not edit. */
#include "support.h"

#include "engine/dice/source.h"

#define INTS(...)                                                              \
  (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int)

static const morale_pool d6 = MORALE_DICE(1, 6);
static const char *const coin_names[] = {"heads", "tails"};
static const morale_symbols coin = {2, 2, (const int[]){0, 1}, coin_names};

static int roll_expression(morale_dice *dice, const char *expression) {
  morale_pool *pool = morale_pool_parse(expression, NULL);
  int total = morale_throw_total(dice, pool);
  morale_pool_free(pool);
  return total;
}

/* Asserts that the trace of the throws since the last remark is `text`. */
static void assert_trace(morale_dice *dice, const char *text) {
  morale_say(dice, "id", "%s", "");
  size_t last = morale_dice_remarks(dice) - 1;
  assert_string_equal(morale_dice_remark(dice, last).text, text);
}

/* Asserts the error of morale_dice_finish, and frees the dice. */
static void assert_finish(morale_dice *dice, morale_code code,
                          const char *expected_message) {
  morale_error error = {0};
  assert_int_equal(morale_dice_finish(dice, &error), code == MORALE_OK);
  assert_int_equal(error.code, code);
  assert_contains(error.message, expected_message);
  morale_dice_free(dice);
}

static void test_the_generator_is_philox(void **state) {
  (void)state;
  morale_dice *dice = morale_dice_seeded(0, 0);
  morale_dice_select_stream(dice, "check", "only keyed dice are affected", 3);
  roll_expression(dice, "4d6");
  assert_trace(dice, "4d6 shows 3, 6, 5, 4 (total 18). ");
  morale_dice_free(dice);
  assert_int_equal(roll_expression(&(morale_dice){0}, "4d20+1"),
                   8 + 18 + 15 + 13 + 1);
  assert_int_equal(roll_expression(&(morale_dice){0}, "-2d20"), -8 - 18);
  assert_int_equal(roll_expression(&(morale_dice){0}, "d20+dA"), 8 + 5);
  assert_int_equal(roll_expression(&(morale_dice){0}, "2dA"), 3 + 5);
  morale_dice untraced = {0};
  assert_int_equal(roll_expression(&untraced, "4d20kh1"), 18);
  morale_clear_dice(&untraced);
  morale_generator pi = {.seed = 0x299f31d0a4093822,
                         .block = 0x85a308d3243f6a88,
                         .stream = 0x0370734413198a2e};
  morale_refill_words(&pi);
  static const uint32_t reversed[] = {0x24126ea1, 0x5001e420, 0x94fdcceb,
                                      0xd16cfe09};
  assert_memory_equal(pi.words + MORALE_BUFFER_WORDS - 4, reversed,
                      sizeof reversed);
}

static void test_a_biased_word_is_rejected(void **state) {
  (void)state;
  morale_dice dice = {
      .generator = {.words = {0x55555556, 0}, .unused_count = 2}};
  assert_int_equal(morale_throw_total(&dice, &d6), 3);
  assert_int_equal(dice.generator.unused_count, 0);
}

static void test_faces_are_summed_recorded_and_traced(void **state) {
  (void)state;
  morale_dice *dice =
      morale_dice_by_hand(INTS(3, 4, 1, 6, 2, 6, 19, 7, 5, 0, 2, 2));
  assert_int_equal(roll_expression(dice, "2d6\u22121"), 6);
  assert_trace(dice, "2d6-1 shows 3, 4 (total 6). ");
  assert_int_equal(roll_expression(dice, "4d6kh3"), 14);
  assert_int_equal(roll_expression(dice, "2d20kl1-dA+d{0,1}"), 2);
  morale_say(dice, "id", "%300s", "long");
  assert_int_equal(roll_expression(dice, "7"), 7);
  assert_int_equal(roll_expression(dice, "-d4") + roll_expression(dice, "d4+1"),
                   1);
  assert_trace(dice, "-d4 shows 2 (total -2). d4+1 shows 2 (total 3). ");
  assert_null(morale_dice_remark(dice, 3).text);
  assert_null(morale_dice_due(dice));
  size_t count;
  assert_int_equal(morale_dice_rolled(dice, &count)[6], 19);
  assert_int_equal(count, 12);
  assert_finish(dice, MORALE_OK, "");
  dice = morale_dice_seeded(1, 0);
  roll_expression(dice, "42d1");
  morale_say(dice, "id", ".");
  assert_contains(morale_dice_remark(dice, 0).text, "1 and 2 more (total");
  for (int i = 0; i < MORALE_MAX_FACES / 10000; i++)
    roll_expression(dice, "10000d1");
  assert_finish(dice, MORALE_TOO_LARGE, "at most 1000000 dice");
}

static void assert_roll_error(morale_dice *dice, const char *expression,
                              morale_code code, const char *expected_message) {
  roll_expression(dice, expression);
  assert_finish(dice, code, expected_message);
}

static void test_wrong_faces_are_refused(void **state) {
  (void)state;
  assert_roll_error(
      morale_dice_by_hand(INTS(3, 7)), "2d6", MORALE_BAD_FACE,
      "Face 2 is 7, but in the throw of 2d6 it can only be 1 to 6.");
  assert_roll_error(morale_dice_by_hand(INTS(0)), "d6", MORALE_BAD_FACE,
                    "is 0");
  assert_roll_error(morale_dice_by_hand(INTS(6)), "dA", MORALE_BAD_FACE,
                    "2, 3, 4, 5.");
  assert_roll_error(morale_dice_by_hand(INTS(1, 2)), "d6",
                    MORALE_TOO_MANY_FACES,
                    "faces: 2 given, but the rule used 1");
  assert_roll_error(morale_dice_by_hand(NULL, 0), "d6", MORALE_TOO_FEW_FACES,
                    "0 given");
  morale_dice *dice = morale_dice_by_hand(INTS(3));
  roll_expression(dice, "dA+2d8");
  assert_string_equal(morale_dice_due(dice)->text, "dA+2d8");
  assert_int_equal(morale_dice_due(dice)->sides, 8);
  assert_finish(dice, MORALE_TOO_FEW_FACES, "needs 2 more");
}

static void test_a_total_must_be_possible(void **state) {
  (void)state;
  morale_dice *dice = morale_dice_by_totals(INTS(7, 4));
  assert_int_equal(
      roll_expression(dice, "2dA") + roll_expression(dice, "2d{0,2}"), 11);
  assert_trace(dice, "2dA totals 7. 2d{0,2} totals 4. ");
  assert_finish(dice, MORALE_OK, "");
  assert_roll_error(morale_dice_by_totals(INTS(13)), "2d6", MORALE_BAD_FACE,
                    "2 and 12");
  assert_roll_error(morale_dice_by_totals(INTS(1)), "2d6", MORALE_BAD_FACE,
                    "totals 1");
  assert_roll_error(morale_dice_by_totals(INTS(3)), "2d{0,2}", MORALE_BAD_FACE,
                    "3");
  assert_roll_error(morale_dice_by_totals(INTS(9000)), "d{0,2}+2000d1000000",
                    MORALE_TOO_LARGE, "too much work");
  assert_roll_error(morale_dice_by_totals(NULL, 0), "2d6", MORALE_TOO_FEW_FACES,
                    "totals: 0 given, but the throw of 2d6 needs 1 more");
  assert_roll_error(morale_dice_by_totals(INTS(7, 7)), "2d6",
                    MORALE_TOO_MANY_FACES, "totals: 2 given");
}

static void test_symbols_are_counted_by_kind(void **state) {
  (void)state;
  int counts[2];
  morale_dice *dice = morale_dice_by_hand(INTS(2, 1, 2));
  morale_throw_kinds(dice, &coin, 0, counts);
  morale_throw_kinds(dice, &coin, 3, counts);
  assert_memory_equal(counts, ((int[]){1, 2}), sizeof counts);
  assert_trace(dice, "Thrown: tails, heads, tails. ");
  assert_finish(dice, MORALE_OK, "");
  dice = morale_dice_by_totals(INTS(2));
  morale_throw_kinds(dice, &coin, 3, counts);
  assert_finish(dice, MORALE_BAD_FACE, "give their faces");
}

static void assert_draw_error(morale_dice *dice, int marked, int draws,
                              const char *expected_message) {
  morale_draw(dice, 5, marked, draws);
  assert_finish(
      dice, expected_message[0] == 'T' ? MORALE_TOO_FEW_FACES : MORALE_BAD_FACE,
      expected_message);
}

static void test_chits_are_drawn_without_replacement(void **state) {
  (void)state;
  morale_dice *dice = morale_dice_by_hand(INTS(3, 2, 5));
  assert_int_equal(morale_draw(dice, 5, 2, 0), 0);
  assert_int_equal(morale_draw(dice, 5, 2, 3), 1);
  assert_trace(dice, "Drawing 3 of 5 chits shows 3, 2, 5. ");
  assert_finish(dice, MORALE_OK, "");
  morale_dice untraced = {0};
  assert_int_equal(morale_draw(&untraced, 40, 7, 40), 7);
  dice = morale_dice_by_totals(INTS(2));
  assert_int_equal(morale_draw(dice, 5, 2, 3), 2);
  assert_finish(dice, MORALE_OK, "");
  assert_draw_error(morale_dice_by_hand(INTS(3, 3)), 2, 2,
                    "Chit 3 is drawn twice");
  assert_draw_error(morale_dice_by_hand(INTS(6)), 2, 1, "1 to 5");
  assert_draw_error(morale_dice_by_hand(INTS(1)), 2, 2, "Too few faces");
  assert_draw_error(morale_dice_by_totals(NULL, 0), 2, 2, "Too few totals");
  assert_draw_error(morale_dice_by_totals(INTS(-1)), 2, 2, "cannot hold -1");
  assert_draw_error(morale_dice_by_totals(INTS(3)), 2, 3, "cannot hold 3");
  assert_draw_error(morale_dice_by_totals(INTS(2)), 2, 1, "cannot hold 2");
  assert_draw_error(morale_dice_by_totals(INTS(0)), 2, 4, "cannot hold 0");
}

static bool step_until_six(const void *context, void *state,
                           morale_dice *dice) {
  (void)context, (void)state;
  bool hit = morale_throw_for(dice, &d6, 6).reached;
  morale_say(dice, "id", hit ? "Hit." : "Missed.");
  return !hit;
}

static bool judge_any_standing(const void *context, int standing,
                               morale_dice *dice) {
  (void)context, (void)dice;
  return standing > 0;
}

static const morale_group pair = {
    {.step = step_until_six}, 2, judge_any_standing};
static void test_remarks_name_their_step(void **state) {
  (void)state;
  morale_dice *dice = morale_dice_by_hand(INTS(1, 6, 6, 2, 6));
  morale_chain chain = {"Shot", .step = step_until_six};
  assert_int_equal(morale_repeat(dice, &chain, NULL, 3), 2);
  assert_int_equal(morale_repeat_group(dice, &pair, NULL, 3), 2);
  assert_string_equal(morale_dice_remark(dice, 1).text,
                      "Shot 2: d6 shows 6. Hit.");
  assert_string_equal(morale_dice_remark(dice, 4).text,
                      "Turn 2, Member 2: d6 shows 6. Hit.");
  assert_finish(dice, MORALE_OK, "");
}

static void test_remark_quotes_the_modified_total(void **state) {
  (void)state;
  morale_dice *dice = morale_dice_by_hand(INTS(4, 2));
  assert_true(morale_throw_reaches(dice, &d6, 4));
  morale_say_total(dice, "id", "100% of ", -5, " is %s.", "low");
  assert_int_equal(morale_throw_total(dice, &d6), 2);
  morale_say_total(dice, "id", "", INT32_MAX, ".");
  assert_string_equal(morale_dice_remark(dice, 0).text,
                      "d6 shows 4. 100% of -1 is low.");
  assert_string_equal(morale_dice_remark(dice, 1).text,
                      "d6 shows 2. 2147483649.");
  assert_finish(dice, MORALE_OK, "");
}

enum { INVALID_CASE_COUNT = 14 };

static int ask_invalid_question(morale_dice *dice, int case_index) {
  int counts[MORALE_MOST_KINDS + 1] = {0};
  const morale_symbols symbols[] = {
      {2, 0, coin.kind_of}, {0, 2, coin.kind_of}, coin, {2, 1, coin.kind_of}};
  const int cups[][3] = {{-1, 0, 0}, {3, 4, 0}, {3, 1, 4}};
  const morale_chain oversized = {.step = step_until_six, .size = 1000};
  if (case_index < 4)
    morale_throw_kinds(dice, &symbols[case_index], case_index == 2 ? -1 : 1,
                       counts);
  else if (case_index < 7)
    return morale_draw(dice, cups[case_index - 4][0], cups[case_index - 4][1],
                       cups[case_index - 4][2]);
  else if (case_index < 9)
    return morale_repeat(dice, case_index == 7 ? &oversized : &pair.member,
                         NULL, -1);
  else if (case_index < 11)
    return morale_repeat_group(dice, &(morale_group){pair.member, -1}, NULL,
                               case_index - 10);
  else
    return morale_throw_total(dice, NULL) +
           morale_throw_for(dice, NULL, 0).reached +
           morale_throw_reaches(dice, NULL, 0);
  return counts[0];
}

static void test_an_invalid_argument_is_an_error(void **state) {
  (void)state;
  for (int case_index = 0; case_index < INVALID_CASE_COUNT; case_index++) {
    morale_dice *dice = morale_dice_seeded(0, 0);
    assert_int_equal(ask_invalid_question(dice, case_index), 0);
    assert_int_equal(ask_invalid_question(dice, case_index), 0);
    assert_finish(dice, MORALE_BAD_DICE, "");
    assert_int_equal(ask_invalid_question(NULL, case_index), 0);
  }
  morale_dice *dice = morale_dice_seeded(0, 0);
  morale_draw(dice, 3, 1, 4);
  assert_finish(dice, MORALE_BAD_DICE, "4 as draws; it must be from 0 to 3");
  morale_say(NULL, "id", "This is not recorded.");
  morale_say_total(NULL, "id", "", 0, " is not recorded.");
  assert_finish(NULL, MORALE_NO_MEMORY, "Out of memory");
}

static void test_lack_of_memory_is_reported(void **state) {
  (void)state;
  const morale_pool kept = {&(morale_term){2, 6, .keep = 1}, 1};
  for (long n = 1, failed = true; failed; n++) {
    fail_allocation(n);
    morale_dice *dice = morale_dice_seeded(0, 0);
    morale_say_total(dice, "id", "Total ", 0, ".");
    morale_say(dice, "id", "First.");
    morale_throw_total(dice, &kept);
    morale_repeat_group(dice, &pair, NULL, 9);
    failed = allocation_failed();
    assert_finish(dice, failed ? MORALE_NO_MEMORY : MORALE_OK, "");
  }
  fail_allocation(1);
  assert_null(morale_dice_by_totals(NULL, 0));
  fail_allocation(1);
  assert_null(morale_dice_for_game(0));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_the_generator_is_philox),
      cmocka_unit_test(test_a_biased_word_is_rejected),
      cmocka_unit_test(test_faces_are_summed_recorded_and_traced),
      cmocka_unit_test(test_wrong_faces_are_refused),
      cmocka_unit_test(test_a_total_must_be_possible),
      cmocka_unit_test(test_symbols_are_counted_by_kind),
      cmocka_unit_test(test_chits_are_drawn_without_replacement),
      cmocka_unit_test(test_remarks_name_their_step),
      cmocka_unit_test(test_remark_quotes_the_modified_total),
      cmocka_unit_test(test_an_invalid_argument_is_an_error),
      cmocka_unit_test(test_lack_of_memory_is_reported),
  };
  return cmocka_run_group_tests_name("test/dice-source.c", tests, NULL, NULL) !=
         0;
}
