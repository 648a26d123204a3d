/* Tangled from chapters/rules/brigade/attrition.nw. Do not edit. */
/* How long a brigade or an army stands under steady losses. */
#include "attrition.h"

enum { HIT_COST = 1 };
static const morale_pool hit_die = MORALE_DICE(1, 6);

int morale_roll_attrition(int hit, morale_dice *dice) {
  bool missed = morale_throw_reaches(dice, &hit_die, hit + 1);
  morale_say_total(
      dice, "attrition-brigade", "", 0, " is %s %d, so the unit is %s.",
      missed ? "above" : "not above", hit, missed ? "not hit" : "hit");
  return missed ? 0 : HIT_COST;
}

static bool play_unit_turn(const void *context, void *state,
                           morale_dice *dice) {
  const morale_brigade_stand *stand = context;
  int *sp = state, loss = morale_roll_attrition(stand->hit, dice);
  if (!loss)
    return true;
  *sp -= loss;
  if (*sp == 0) {
    morale_say(dice, "attrition-brigade", "It has no SP left.");
    return false;
  }
  morale_unit unit = {.sp = *sp};
  return morale_unit_test(&unit, dice).result < MORALE_UNIT_RETREATS;
}

static bool test_brigade(const void *context, int standing, morale_dice *dice) {
  const morale_brigade_stand *stand = context;
  morale_brigade brigade = {.units = stand->units, .unshaken = standing};
  return morale_brigade_test(&brigade, dice).result != MORALE_BRIGADE_WITHDRAWS;
}

morale_brigade_stand_outcome
morale_brigade_endure(const morale_brigade_stand *stand, morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_brigade_stand, stand))
    return (morale_brigade_stand_outcome){0};
  morale_group units = {.member = {.name = "Unit",
                                   .step = play_unit_turn,
                                   .context = stand,
                                   .size = sizeof stand->sp},
                        .members = stand->units,
                        .judge = test_brigade};
  return (morale_brigade_stand_outcome){
      morale_repeat_group(dice, &units, &stand->sp, stand->turns)};
}

static bool roll_initial_margin(const void *context, void *state,
                                morale_dice *dice) {
  const morale_army_stand *stand = context;
  int *margin = state;
  *margin = morale_resolve_roll(&stand->army, dice).resolve - stand->losses;
  morale_say(dice, "attrition-army",
             "Losses stand at %d for the first test, and rise by %d for "
             "each after it.",
             stand->losses, stand->step);
  return true;
}

static bool play_army_test(const void *context, void *state,
                           morale_dice *dice) {
  const morale_army_stand *stand = context;
  int *margin = state;
  if (!morale_army_test_margin(*margin, dice))
    return false;
  *margin -= stand->step;
  return true;
}

morale_army_stand_outcome morale_army_endure(const morale_army_stand *stand,
                                             morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_army_stand, stand))
    return (morale_army_stand_outcome){0};
  int margin = 0;
  morale_chain tests = {.name = "Test",
                        .begin = roll_initial_margin,
                        .step = play_army_test,
                        .context = stand,
                        .size = sizeof margin};
  return (morale_army_stand_outcome){
      morale_repeat(dice, &tests, &margin, stand->tests)};
}

static const morale_input brigade_inputs[] = {
    {"units", MORALE_NUMBER, offsetof(morale_brigade_stand, units),
     "how many units the brigade has", .min = 1, .max = 12},
    {"sp", MORALE_NUMBER, offsetof(morale_brigade_stand, sp),
     "each unit's strength points", .min = 1, .max = MORALE_MAX_SP},
    MORALE_HIT_INPUT(offsetof(morale_brigade_stand, hit)),
    {"turns", MORALE_NUMBER, offsetof(morale_brigade_stand, turns),
     "how long the fight lasts", .min = 1, .max = 100},
    {0}};
static const morale_field brigade_fields[] = {
    {"withdrew-at", MORALE_NUMBER,
     offsetof(morale_brigade_stand_outcome, withdrew_at),
     "the turn in which it withdrew, or 0", .zero_is_never = true},
    {0}};

MORALE_RULE(brigade_stand, morale_brigade_endure, morale_brigade_stand,
            morale_brigade_stand_outcome, .name = "brigade-stand",
            .section = "What the odds say",
            .summary = "how long a brigade stands under steady fire",
            .clauses = "attrition-brigade unit-target unit-test "
                       "brigade-test",
            .inputs = brigade_inputs, .fields = brigade_fields);
static const morale_input army_inputs[] = {
    {"", MORALE_INCLUDE, offsetof(morale_army_stand, army),
     .inputs = morale_resolve_inputs},
    {"tests", MORALE_NUMBER, offsetof(morale_army_stand, tests),
     "how many army tests come due", .min = 1, .max = 1000},
    {"losses", MORALE_NUMBER, offsetof(morale_army_stand, losses),
     "units shaken or removed at the first test", .min = 0, .max = 1000,
     .default_value = "0"},
    {"step", MORALE_NUMBER, offsetof(morale_army_stand, step),
     "further losses before each later test", .min = 0, .max = 1000,
     .default_value = "1"},
    {0}};
static const morale_field army_fields[] = {
    {"broke-at", MORALE_NUMBER, offsetof(morale_army_stand_outcome, broke_at),
     "the test that it failed, or 0", .zero_is_never = true},
    {0}};

MORALE_RULE(army_stand, morale_army_endure, morale_army_stand,
            morale_army_stand_outcome, .name = "army-stand",
            .section = "What the odds say",
            .summary = "how long an army stands as its losses mount",
            .clauses = "attrition-army army-resolve army-test",
            .inputs = army_inputs, .fields = army_fields);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_attrition[] = {
    {"attrition-brigade", "5.12", "Wearing a brigade down", false,
     "(H) Each turn, throw a {} for each unshaken unit in play. At or under "
     "the *hit* number, usually 2, it loses {} SP and, if it has any left, "
     "takes an unmodified unit test. Retiring changes nothing and nobody "
     "recovers. Then the brigade tests if it must.\n\n(H) In a playtest of two "
     "armies, each turn has three steps: withdrawing brigades leave the field, "
     "every unit risks a hit as above, and the chits are drawn, calling for "
     "brigade and army tests.",
     (const morale_figure[]){{.pool = &hit_die}, {.value = HIT_COST}}},
    {"attrition-army", "5.13", "Wearing an army down", false,
     "(H) Roll Resolve once. Then take army tests until one fails, with the "
     "same number of further losses, usually 1, before each.",
     NULL},
    {0}};
