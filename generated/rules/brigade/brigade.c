/* Tangled from chapters/rules/brigade/brigade.nw. Do not edit. */
/* The unit and brigade tests. */
#include "brigade.h"

enum { BONUS = 1, PENALTY = 1 };
enum { RETIRE_MARGIN = 1, RETREAT_MARGIN = 3, BROKEN_MARGIN = 6 };
static const morale_pool test_die = MORALE_DICE(1, 6);
int morale_unit_target(const morale_unit *unit) {
  int bonus_count =
      unit->supported + unit->brigadier + unit->cinc + unit->fortified;
  int penalty_count = unit->enemy_adjacent + unit->artillery +
                      unit->disordered + unit->shaken + unit->out_of_command;
  return unit->sp + BONUS * bonus_count - PENALTY * penalty_count +
         unit->modifier;
}

typedef struct {
  int min_roll[MORALE_UNIT_BROKEN];
} failure_thresholds;

static failure_thresholds find_thresholds(int target) {
  int best_pass = target - 1;
  return (failure_thresholds){{best_pass + RETIRE_MARGIN,
                               best_pass + RETREAT_MARGIN,
                               best_pass + BROKEN_MARGIN}};
}

morale_unit_outcome morale_unit_test(const morale_unit *unit,
                                     morale_dice *dice) {
  morale_unit_outcome outcome = {0};
  if (!morale_admit(dice, &morale_rule_unit, unit))
    return outcome;
  int target = morale_unit_target(unit);
  morale_say(dice, "unit-target", "%d SP, modified by %+d, is a target of %d.",
             unit->sp, target - unit->sp, target);
  failure_thresholds thresholds = find_thresholds(target);
  morale_throw roll = morale_throw_against(dice, &test_die, thresholds.min_roll,
                                           MORALE_UNIT_BROKEN);
  outcome.result = (morale_unit_result)roll.reached;
  outcome.failed_by = roll.reached ? roll.total - target + 1 : 0;
  static const char *const result_phrases[] = {"holds", "retires", "retreats",
                                               "is broken"};
  if (roll.reached)
    morale_say(dice, "unit-test",
               "%d is not under the target of %d: the unit fails by %d "
               "and %s.",
               roll.total, target, outcome.failed_by,
               result_phrases[roll.reached]);
  else
    morale_say(dice, "unit-test",
               "%d is under the target of %d, so the unit holds.", roll.total,
               target);
  return outcome;
}

bool morale_brigade_must_test(const morale_brigade *brigade) {
  return brigade->unshaken < brigade->units - brigade->unshaken;
}

morale_brigade_outcome morale_brigade_test(const morale_brigade *brigade,
                                           morale_dice *dice) {
  morale_brigade_outcome outcome = {MORALE_BRIGADE_NO_TEST};
  if (!morale_admit(dice, &morale_rule_brigade, brigade))
    return outcome;
  if (!morale_brigade_must_test(brigade)) {
    morale_say(dice, "brigade-test",
               "%d of %d unshaken is not under half, so the brigade takes "
               "no test.",
               brigade->unshaken, brigade->units);
    return outcome;
  }
  int good_order_count = brigade->unshaken - brigade->disordered;
  int target = good_order_count + brigade->modifier;
  bool withdraws = morale_throw_reaches(dice, &test_die, target);
  outcome.result = withdraws ? MORALE_BRIGADE_WITHDRAWS : MORALE_BRIGADE_HOLDS;
  morale_say_total(dice, "brigade-test", "", 0,
                   " is %s the target of %d (%d in good order, modified by "
                   "%+d), so the brigade %s.",
                   withdraws ? "not under" : "under", target, good_order_count,
                   brigade->modifier, withdraws ? "withdraws" : "holds");
  return outcome;
}
#define FLAG(name, member, text)                                               \
  { name, MORALE_FLAG, offsetof(morale_unit, member), .help = (text) }

static const morale_input unit_inputs[] = {
    {"sp", MORALE_NUMBER, offsetof(morale_unit, sp),
     "its current strength points", .min = 1, .max = MORALE_MAX_SP},
    MORALE_SURROUNDINGS(FLAG),
    FLAG("disordered", disordered, "it is disordered"),
    FLAG("shaken", shaken, "it is shaken"),
    {"modifier", MORALE_NUMBER, offsetof(morale_unit, modifier),
     "added to the target by special rules", .min = -10, .max = 10,
     .default_value = "0"},
    {0}};
static void play_unit_coarse(const void *context, const void *unit,
                             void *outcome, morale_dice *dice) {
  (void)context;
  failure_thresholds thresholds = find_thresholds(morale_unit_target(unit));
  int result = morale_throw_band(dice, &test_die, thresholds.min_roll,
                                 MORALE_UNIT_BROKEN);
  ((morale_unit_outcome *)outcome)->result = (morale_unit_result)result;
}

static const morale_field unit_fields[] = {
    {"result", MORALE_CHOICE, offsetof(morale_unit_outcome, result),
     "what the unit does", .ordered = true, .scale = MORALE_SEVERITY,
     .choices = MORALE_WORDS("holds", "retires", "retreats", "broken")},
    {"failed-by", MORALE_NUMBER, offsetof(morale_unit_outcome, failed_by),
     "the margin of failure, or 0", .shows_throw = true},
    {0}};

MORALE_RULE(unit, morale_unit_test, morale_unit, morale_unit_outcome,
            .name = "unit", .section = "The unit",
            .summary = "a unit throws under its strength points",
            .clauses = "unit-target unit-test", .inputs = unit_inputs,
            .fields = unit_fields, .play_coarse = play_unit_coarse);
static bool check_brigade_counts(const void *context, const void *inputs,
                                 morale_error *error) {
  (void)context;
  const morale_brigade *brigade = inputs;
  if (brigade->unshaken > brigade->units)
    return morale_fail(error, MORALE_CONFLICT, "unshaken",
                       "unshaken is %d, but cannot exceed units (%d).",
                       brigade->unshaken, brigade->units);
  if (brigade->disordered > brigade->unshaken)
    return morale_fail(error, MORALE_CONFLICT, "disordered",
                       "disordered is %d, but counts only unshaken units, "
                       "so cannot exceed %d.",
                       brigade->disordered, brigade->unshaken);
  return true;
}

static const morale_input brigade_inputs[] = {
    {"units", MORALE_NUMBER, offsetof(morale_brigade, units),
     "how many units the brigade began with", .min = 1,
     .max = MORALE_MAX_BRIGADE_UNITS},
    {"unshaken", MORALE_NUMBER, offsetof(morale_brigade, unshaken),
     "how many are unshaken and in play", .min = 0,
     .max = MORALE_MAX_BRIGADE_UNITS},
    {"disordered", MORALE_NUMBER, offsetof(morale_brigade, disordered),
     "how many of those are disordered", .min = 0,
     .max = MORALE_MAX_BRIGADE_UNITS, .default_value = "0"},
    {"modifier", MORALE_NUMBER, offsetof(morale_brigade, modifier),
     "added to the target, as things are where the brigadier stands",
     .min = -10, .max = 10, .default_value = "0"},
    {0}};
static const morale_field brigade_fields[] = {
    {"result", MORALE_CHOICE, offsetof(morale_brigade_outcome, result),
     "what the brigade does",
     .choices = MORALE_WORDS("no-test", "holds", "withdraws")},
    {0}};

MORALE_RULE(brigade, morale_brigade_test, morale_brigade,
            morale_brigade_outcome, .name = "brigade", .section = "The brigade",
            .summary = "a brigade under half strength may withdraw",
            .clauses = "brigade-test brigade-orders", .inputs = brigade_inputs,
            .fields = brigade_fields, .check = check_brigade_counts);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_brigade[] = {
    {"brigade:RETREAT_MARGIN - 1", "", "", false, "{}",
     (const morale_figure[]){{.value = RETREAT_MARGIN - 1}}},
    {"brigade:BROKEN_MARGIN - 1", "", "", false, "{}",
     (const morale_figure[]){{.value = BROKEN_MARGIN - 1}}},
    {"unit-target", "5.1", "The unit's target", false,
     "A unit's *target* is its current SP, changed by each of these that "
     "applies and by any special rules of your game.\n\n| Add {} for each | "
     "Take off {} for each |\n| Supported | Enemy adjacent |\n| Brigadier in "
     "its square | Target of artillery this turn |\n| C-in-C in its square | "
     "Disordered |\n| Fortified | Shaken |\n| | Out of command |\n\nIt is "
     "*supported* if an unengaged friendly unit is in its square or the next, "
     "*fortified* inside a fieldwork or fortress, and *out of command* beyond "
     "its brigadier's command range.\n\n(R) Modifiers change the target, "
     "because support added to the die would hurt.",
     (const morale_figure[]){{.value = BONUS}, {.value = PENALTY}}},
    {"unit-test", "5.2", "The unit test", false,
     "Throw a {}. Under the target, the unit *holds*. Otherwise it acts at "
     "once:\n\n| Fails by | The unit |\n| {} to {} | retires |\n| {} to {} | "
     "retreats |\n| {} or more | is broken |\n\n(R) A tie fails by {}, since "
     "it is one pip from passing, and each pip above the target adds one. The "
     "die is always thrown and no face is special: the article names none.",
     (const morale_figure[]){{.pool = &test_die},
                             {.value = RETIRE_MARGIN},
                             {.value = RETREAT_MARGIN - 1},
                             {.value = RETREAT_MARGIN},
                             {.value = BROKEN_MARGIN - 1},
                             {.value = BROKEN_MARGIN},
                             {.value = RETIRE_MARGIN}}},
    {"brigade-test", "5.3", "The brigade test", false,
     "A brigade must test when fewer than half of the units that it began with "
     "are unshaken and in play. Its target is the number of its units in *good "
     "order*, with the modifiers of 5.1. Throw a {}: under the target it "
     "fights on, and otherwise it *withdraws*.\n\n(R) Good order means neither "
     "shaken nor disordered, the article's two kinds of trouble. The article "
     "gives no moment, so a brigade tests each time its brigadier's chit is "
     "drawn while it is under half, with the modifiers that apply where he "
     "stands, but no bonus for his own presence.",
     (const morale_figure[]){{.pool = &test_die}}},
    {"brigade-orders", "5.4", "Mandatory retire orders", false,
     "Every unit of a withdrawing brigade may move only to retire, avoiding "
     "the enemy where it can. It may shoot, but may not start a close combat. "
     "It takes a unit test in any turn in which it is shot at or fights hand "
     "to hand.\n\n(R) A withdrawing unit takes at most one such test a turn, "
     "and the orders are never lifted: the article offers no way back.",
     NULL},
    {0}};
