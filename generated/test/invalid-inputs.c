/* Tangled from tests/unit/invalid-inputs.nw. Do not edit. */
#include "rules/builtin.h"
#include "support.h"
#include <limits.h>

static void play_out_of_range(const morale_rule *rule, int value,
                              int *outcome) {
  morale_slot slots[MORALE_MOST_SLOTS];
  char *inputs = calloc(1, rule->inputs_size);
  bool has_range = false;
  for (int i = 0, count = morale_rule_slots(rule, slots); i < count; i++) {
    morale_type type = slots[i].input->type;
    if (type == MORALE_NUMBER || type == MORALE_CHOICE)
      morale_store_value(slots[i].input, inputs + slots[i].offset, value);
    has_range |= type != MORALE_FLAG;
  }
  morale_dice *dice = morale_dice_seeded(1, 0);
  rule->play(rule->context, inputs, outcome, dice);
  assert_int_equal(morale_dice_finish(dice, NULL), !has_range);
  morale_dice_free(dice);
  free(inputs);
}

static void test_validation_precedes_use(void **state) {
  (void)state;
  const morale_rule *rule = NULL;
  for (size_t i = 0; (rule = morale_rule_at(i)); i++) {
    int high[MORALE_MAX_OUTCOME_SIZE] = {0};
    int low[MORALE_MAX_OUTCOME_SIZE] = {0};
    play_out_of_range(rule, INT_MAX - 7, high);
    play_out_of_range(rule, INT_MIN + 9, low);
    for (const morale_field *field = rule->fields; field->name; field++)
      assert_memory_equal(
          (char *)high + field->offset, (char *)low + field->offset,
          field->type == MORALE_FLAG ? sizeof(bool) : sizeof(int));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_validation_precedes_use),
  };
  return cmocka_run_group_tests_name("test/invalid-inputs.c", tests, NULL,
                                     NULL) != 0;
}
