/* Tangled from chapters/rules/roleplay/mass-combat.nw. Do not edit. */
/* Mass combat: the test for heavy losses, and morale after a melee. */
#include "checking.h"
#include <stdlib.h>

static const struct {
  int loss_divisor, threshold, rating;
} troops[] = {
    [MORALE_PEASANTS] = {4, 8, 3},      [MORALE_LIGHT_FOOT] = {4, 8, 4},
    [MORALE_HEAVY_FOOT] = {3, 7, 5},    [MORALE_ELITE_FOOT] = {3, 6, 6},
    [MORALE_ARMOURED_FOOT] = {3, 6, 7}, [MORALE_LIGHT_HORSE] = {4, 8, 6},
    [MORALE_MEDIUM_HORSE] = {3, 7, 8},  [MORALE_HEAVY_HORSE] = {2, 6, 9},
    [MORALE_PIKEMEN] = {2, 5, 9},       [MORALE_KNIGHTS] = {2, 4, 9}};
static const morale_pool two_dice = MORALE_DICE(2, 6);

morale_mass_losses_outcome morale_mass_test(const morale_mass_losses *test,
                                            morale_dice *dice) {
  morale_mass_losses_outcome outcome = {MORALE_MASS_NO_TEST};
  if (!morale_admit(dice, &morale_rule_mass_losses, test))
    return outcome;
  const morale_mass_unit *unit = &test->unit;
  int loss_divisor = troops[unit->troops].loss_divisor;
  bool due = unit->lost * loss_divisor >= unit->size;
  morale_say(dice, "mass-heavy-losses", "Losing %d of %d is %s one in %d: %s.",
             unit->lost, unit->size, due ? "at least" : "under", loss_divisor,
             due ? "the unit tests" : "there is no test");
  if (!due)
    return outcome;
  int threshold = troops[unit->troops].threshold;
  bool holds =
      morale_throw_reaches(dice, &two_dice, threshold - test->modifier);
  morale_say_total(dice, "mass-heavy-losses",
                   test->modifier ? "The modified roll of " : "The roll of ",
                   test->modifier, " is %s the %d needed, so the unit %s.",
                   holds ? "at least" : "under", threshold,
                   holds ? "holds" : "breaks");
  outcome.result = holds ? MORALE_MASS_HOLDS : MORALE_MASS_BREAKS;
  return outcome;
}

enum { SMALL_MELEE = 20, SMALL_FACTOR = 2, GAP_STEP = 20 };
static const morale_pool melee_die = MORALE_DICE(1, 6);

static int compute_side_total(const char *name, const morale_mass_unit *side,
                              const morale_mass_unit *other,
                              morale_dice *dice) {
  int survivors = side->size - side->lost, rating = troops[side->troops].rating;
  int loss_difference = other->lost - side->lost;
  int loss_bonus = 0;
  if (loss_difference > 0)
    loss_bonus = loss_difference * morale_throw_total(dice, &melee_die);
  int survivor_difference = survivors - (other->size - other->lost);
  int survivor_bonus = survivor_difference > 0 ? survivor_difference : 0;
  int total = survivors * rating + loss_bonus + survivor_bonus;
  morale_say(dice, "mass-after-melee",
             "%s: %d left at rating %d, plus %d for losing fewer and %d "
             "for numbers, make %d.",
             name, survivors, rating, loss_bonus, survivor_bonus, total);
  return total;
}

morale_mass_melee_outcome morale_mass_weigh(const morale_mass_melee *melee,
                                            morale_dice *dice) {
  morale_mass_melee_outcome outcome = {.loser = MORALE_NEITHER_LOSES};
  if (!morale_admit(dice, &morale_rule_mass_melee, melee))
    return outcome;
  int own = compute_side_total("Own side", &melee->own, &melee->enemy, dice);
  int enemy = compute_side_total("Enemy", &melee->enemy, &melee->own, dice);
  outcome.gap = abs(own - enemy);
  if (melee->own.size <= SMALL_MELEE && melee->enemy.size <= SMALL_MELEE) {
    outcome.gap *= SMALL_FACTOR;
    morale_say(dice, "mass-after-melee",
               "Neither side began with more than %d, so multiply both "
               "totals by %d.",
               SMALL_MELEE, SMALL_FACTOR);
  }
  static const char *const loser_texts[] = {"own side", "the enemy",
                                            "each side"};
  static const char *const result_texts[] = {"fights on",  "gives ground",
                                             "falls back", "retreats",
                                             "routs",      "surrenders"};
  int band = morale_clamp(outcome.gap / GAP_STEP, MORALE_MELEE_FIGHTS_ON,
                          MORALE_MELEE_SURRENDERS);
  outcome.result = (morale_melee_result)band;
  if (band)
    outcome.loser = own < enemy ? MORALE_OWN_LOSES : MORALE_ENEMY_LOSES;
  morale_say(dice, "mass-after-melee", "The gap of %d is %s %d, so %s %s.",
             outcome.gap, band ? "at least" : "under",
             band ? band * GAP_STEP : GAP_STEP, loser_texts[outcome.loser],
             result_texts[band]);
  return outcome;
}

enum { MAX_FIGURES = 100000 };

static const morale_input unit_inputs[] = {
    {"troops", MORALE_CHOICE, offsetof(morale_mass_unit, troops),
     "the kind of troops",
     .choices = MORALE_WORDS(
         "peasants", "light-foot", "heavy-foot", "elite-foot", "armoured-foot",
         "light-horse", "medium-horse", "heavy-horse", "pikemen", "knights")},
    {"size", MORALE_NUMBER, offsetof(morale_mass_unit, size),
     "figures at the start", .min = 1, .max = MAX_FIGURES},
    {"lost", MORALE_NUMBER, offsetof(morale_mass_unit, lost),
     "figures lost, at most the size", .max = MAX_FIGURES},
    {0}};
static bool validate_losses(const void *context, const void *inputs,
                            morale_error *error) {
  (void)context;
  const morale_mass_losses *test = inputs;
  return morale_validate_bound("lost", test->unit.lost, "size", test->unit.size,
                               error);
}

static const morale_input losses_inputs[] = {
    {"", MORALE_INCLUDE, offsetof(morale_mass_losses, unit),
     .inputs = unit_inputs},
    MORALE_MODIFIER_INPUT(morale_mass_losses, 10, "added to the roll"),
    {0}};

static const morale_field losses_fields[] = {
    {"result", MORALE_CHOICE, offsetof(morale_mass_losses_outcome, result),
     "whether the unit tests, and holds",
     .choices = MORALE_WORDS("no-test", "holds", "breaks")},
    {0}};

MORALE_RULE(mass_losses, morale_mass_test, morale_mass_losses,
            morale_mass_losses_outcome, .name = "mass-losses",
            .summary = "mass combat: a unit's test after heavy losses",
            .section = "Fantastic Medieval Campaigns",
            .clauses = "mass-heavy-losses", .inputs = losses_inputs,
            .fields = losses_fields, .check = validate_losses);
static bool validate_melee(const void *context, const void *inputs,
                           morale_error *error) {
  (void)context;
  const morale_mass_melee *melee = inputs;
  return morale_validate_bound("lost", melee->own.lost, "size", melee->own.size,
                               error) &&
         morale_validate_bound("enemy-lost", melee->enemy.lost, "enemy-size",
                               melee->enemy.size, error);
}

static const morale_input melee_inputs[] = {
    {"", MORALE_INCLUDE, offsetof(morale_mass_melee, own),
     .inputs = unit_inputs},
    {"enemy-", MORALE_INCLUDE, offsetof(morale_mass_melee, enemy),
     .inputs = unit_inputs},
    {0}};

static const morale_field melee_fields[] = {
    {"result", MORALE_CHOICE, offsetof(morale_mass_melee_outcome, result),
     "what the lower side does", .ordered = true, .scale = MORALE_SEVERITY,
     .choices = MORALE_WORDS("fights-on", "gives-ground", "falls-back",
                             "retreats", "routs", "surrenders")},
    {"loser", MORALE_CHOICE, offsetof(morale_mass_melee_outcome, loser),
     "which side gives way",
     .choices = MORALE_WORDS("own", "enemy", "neither")},
    {"gap", MORALE_NUMBER, offsetof(morale_mass_melee_outcome, gap),
     .help = "the difference between the totals"},
    {0}};

MORALE_RULE(mass_melee, morale_mass_weigh, morale_mass_melee,
            morale_mass_melee_outcome, .name = "mass-melee",
            .summary = "mass combat: who gives way after a melee",
            .section = "Fantastic Medieval Campaigns",
            .clauses = "mass-after-melee mass-heavy-losses",
            .inputs = melee_inputs, .fields = melee_fields,
            .check = validate_melee);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_mass_combat[] = {
    {"mass-heavy-losses", "4.8", "Heavy losses", false,
     "(P) Once a unit has lost the share of its starting number shown here, "
     "throw {} and add any modifier. If that reaches the number that it needs, "
     "it holds; otherwise it breaks. Its rating is for 4.9.\n\n| Troops | "
     "Tests on losing one in | Needs | Rating |\n| Peasants | {} | {} | {} "
     "|\n| Light foot | {} | {} | {} |\n| Heavy foot | {} | {} | {} |\n| Elite "
     "foot | {} | {} | {} |\n| Armoured foot | {} | {} | {} |\n| Light horse | "
     "{} | {} | {} |\n| Medium horse | {} | {} | {} |\n| Heavy horse | {} | {} "
     "| {} |\n| Pikemen | {} | {} | {} |\n| Knights | {} | {} | {} |\n\n(R) "
     "Our source gives knights no rating, so they take the heavy horse's.",
     (const morale_figure[]){{.pool = &two_dice},
                             {.at = &troops[0].loss_divisor},
                             {.at = &troops[0].threshold},
                             {.at = &troops[0].rating},
                             {.at = &troops[1].loss_divisor},
                             {.at = &troops[1].threshold},
                             {.at = &troops[1].rating},
                             {.at = &troops[2].loss_divisor},
                             {.at = &troops[2].threshold},
                             {.at = &troops[2].rating},
                             {.at = &troops[3].loss_divisor},
                             {.at = &troops[3].threshold},
                             {.at = &troops[3].rating},
                             {.at = &troops[4].loss_divisor},
                             {.at = &troops[4].threshold},
                             {.at = &troops[4].rating},
                             {.at = &troops[5].loss_divisor},
                             {.at = &troops[5].threshold},
                             {.at = &troops[5].rating},
                             {.at = &troops[6].loss_divisor},
                             {.at = &troops[6].threshold},
                             {.at = &troops[6].rating},
                             {.at = &troops[7].loss_divisor},
                             {.at = &troops[7].threshold},
                             {.at = &troops[7].rating},
                             {.at = &troops[8].loss_divisor},
                             {.at = &troops[8].threshold},
                             {.at = &troops[8].rating},
                             {.at = &troops[9].loss_divisor},
                             {.at = &troops[9].threshold},
                             {.at = &troops[9].rating}}},
    {"mass-after-melee", "4.9", "After a melee", false,
     "(P) After a melee, find each side's total. The *gap* between the two "
     "says what the lower side must do.\n\n- Each side multiplies its "
     "survivors by its rating.\n- The side that lost fewer adds the difference "
     "in losses times a {}. With equal losses, throw nothing.\n- The side with "
     "more survivors adds the difference in survivors.\n- If neither side "
     "began with more than {}, multiply both totals by {}.\n\n| Gap | The "
     "lower side |\n| under {} | fights on |\n| {} or more | gives ground, "
     "half a move |\n| {} or more | falls back a move |\n| {} or more | "
     "retreats |\n| {} or more | routs |\n| {} or more | surrenders |",
     (const morale_figure[]){{.pool = &melee_die},
                             {.value = SMALL_MELEE},
                             {.value = SMALL_FACTOR},
                             {.value = GAP_STEP},
                             {.value = MORALE_MELEE_GIVES_GROUND * GAP_STEP},
                             {.value = MORALE_MELEE_FALLS_BACK * GAP_STEP},
                             {.value = MORALE_MELEE_RETREATS * GAP_STEP},
                             {.value = MORALE_MELEE_ROUTS * GAP_STEP},
                             {.value = MORALE_MELEE_SURRENDERS * GAP_STEP}}},
    {0}};
