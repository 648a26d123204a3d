/* Tangled from chapters/rules/brigade/army.nw. Do not edit. */
/* Resolve, the cup and the army test. */
#include "army.h"

enum { BONUS_DICE = 1, PENALTY_DICE = 1 };
static const morale_pool army_die = MORALE_DICE(1, 6);
static const int extra_dice[] = {[MORALE_LAST_NONE] = BONUS_DICE,
                                 [MORALE_LAST_WON] = BONUS_DICE,
                                 [MORALE_LAST_DRAWN] = 0,
                                 [MORALE_LAST_LOST] = -PENALTY_DICE};
morale_resolve_outcome morale_resolve_roll(const morale_resolve *army,
                                           morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_resolve, army))
    return (morale_resolve_outcome){0};
  morale_term term = army_die.terms[0];
  term.count = army->brigadiers + extra_dice[army->last_battle];
  morale_pool pool = {.terms = &term, .count = 1};
  int dice_total = term.count > 0 ? morale_throw_total(dice, &pool) : 0;
  int resolve = dice_total + army->national;
  morale_say(dice, "army-resolve",
             "%d on the dice and national morale %d make a Resolve of %d.",
             dice_total, army->national, resolve);
  return (morale_resolve_outcome){resolve};
}

static int count_chits(const morale_cup *cup) {
  return cup->units + cup->brigadiers + MORALE_TEST_CHITS;
}

morale_cup_outcome morale_cup_draw(const morale_cup *cup, morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_cup, cup))
    return (morale_cup_outcome){0};
  int tests =
      morale_draw(dice, count_chits(cup), MORALE_TEST_CHITS, cup->draws);
  morale_say(dice, "army-cup",
             "Of %d chits the first %d call for an army test, and this "
             "draw of %d brings out %d of them.",
             count_chits(cup), MORALE_TEST_CHITS, cup->draws, tests);
  return (morale_cup_outcome){tests};
}

bool morale_army_test_margin(int margin, morale_dice *dice) {
  bool breaks = morale_throw_reaches(dice, &army_die, margin);
  morale_say_total(dice, "army-test", "", 0,
                   " is %s %d, its Resolve less its losses, so the army %s.",
                   breaks ? "not under" : "under", margin,
                   breaks ? "breaks and quits the field" : "holds");
  return !breaks;
}

morale_army_outcome morale_army_test(const morale_army *army,
                                     morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_army, army))
    return (morale_army_outcome){0};
  int margin = army->resolve - army->shaken - army->removed;
  morale_say(dice, "army-test",
             "Resolve %d, less %d shaken and %d removed, leaves %d.",
             army->resolve, army->shaken, army->removed, margin);
  bool holds = morale_army_test_margin(margin, dice);
  return (morale_army_outcome){holds ? MORALE_ARMY_HOLDS : MORALE_ARMY_BREAKS};
}

const morale_input morale_resolve_inputs[] = {
    {"brigadiers", MORALE_NUMBER, offsetof(morale_resolve, brigadiers),
     "how many brigadiers the army has", .min = 0, .max = 100},
    {"national", MORALE_NUMBER, offsetof(morale_resolve, national),
     "its national morale", .min = MORALE_MIN_NATIONAL,
     .max = MORALE_MAX_NATIONAL},
    {"last-battle", MORALE_CHOICE, offsetof(morale_resolve, last_battle),
     "how its last battle of the campaign ended", .default_value = "none",
     .choices = MORALE_WORDS("none", "won", "drawn", "lost")},
    {0}};
static const morale_field resolve_fields[] = {
    {"resolve", MORALE_NUMBER, offsetof(morale_resolve_outcome, resolve),
     .help = "the army's Resolve"},
    {0}};

MORALE_RULE(resolve, morale_resolve_roll, morale_resolve,
            morale_resolve_outcome, .name = "resolve", .section = "The army",
            .summary = "an army's will to fight, rolled before a battle",
            .clauses = "army-resolve", .inputs = morale_resolve_inputs,
            .fields = resolve_fields);
static bool check_draw_count(const void *context, const void *inputs,
                             morale_error *error) {
  (void)context;
  const morale_cup *cup = inputs;
  if (cup->draws > count_chits(cup))
    return morale_fail(error, MORALE_CONFLICT, "draws",
                       "draws is %d, but the cup holds only %d chits.",
                       cup->draws, count_chits(cup));
  return true;
}

static const morale_input cup_inputs[] = {
    {"units", MORALE_NUMBER, offsetof(morale_cup, units),
     "units in play, in both armies", .min = 0, .max = 800},
    {"brigadiers", MORALE_NUMBER, offsetof(morale_cup, brigadiers),
     "brigadiers in play, in both armies", .min = 0, .max = 200},
    {"draws", MORALE_NUMBER, offsetof(morale_cup, draws),
     "how many chits are drawn", .min = 0, .max = 1000},
    {0}};
static const morale_field cup_fields[] = {
    {"tests", MORALE_NUMBER, offsetof(morale_cup_outcome, tests),
     .help = "how many Army Morale Test chits come out"},
    {0}};

MORALE_RULE(cup, morale_cup_draw, morale_cup, morale_cup_outcome, .name = "cup",
            .section = "The army",
            .summary = "the army tests among a turn's chits",
            .clauses = "army-cup", .inputs = cup_inputs, .fields = cup_fields,
            .check = check_draw_count);
static const morale_input army_inputs[] = {
    {"resolve", MORALE_NUMBER, offsetof(morale_army, resolve),
     "the army's Resolve", .min = 1, .max = 1000},
    {"shaken", MORALE_NUMBER, offsetof(morale_army, shaken),
     "its units that are shaken and still in play", .min = 0, .max = 1000,
     .default_value = "0"},
    {"removed", MORALE_NUMBER, offsetof(morale_army, removed),
     "its units that have been removed from play", .min = 0, .max = 1000,
     .default_value = "0"},
    {0}};
static const morale_field army_fields[] = {
    {"result", MORALE_CHOICE, offsetof(morale_army_outcome, result),
     "whether the army stays on the field",
     .choices = MORALE_WORDS("holds", "breaks")},
    {0}};

MORALE_RULE(army, morale_army_test, morale_army, morale_army_outcome,
            .name = "army", .section = "The army",
            .summary = "a die and the army's losses against its Resolve",
            .clauses = "army-test", .inputs = army_inputs,
            .fields = army_fields);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_army[] = {
    {"army-resolve", "5.5", "Resolve", false,
     "Before either side deploys, throw a {} for each of your brigadiers. "
     "Throw {} more in the first battle of a campaign or if you won the last, "
     "and {} fewer if you lost it. Add your *national morale*, from {} to {}. "
     "The sum is the army's *Resolve*: write it on the roster.\n\n(R) After a "
     "drawn battle, which the article omits, throw neither more dice nor "
     "fewer. An army left with no dice has its national morale alone.",
     (const morale_figure[]){{.pool = &army_die},
                             {.value = BONUS_DICE},
                             {.value = PENALTY_DICE},
                             {.value = MORALE_MIN_NATIONAL},
                             {.value = MORALE_MAX_NATIONAL}}},
    {"army-cup", "5.6", "The cup", false,
     "Units and brigadiers act when their *chits* are drawn from a cup. Each "
     "player adds an *Army Morale Test* chit, making {}. Whoever draws either "
     "must test their own army at once.\n\n(R) The cup also holds a chit for "
     "each unit in play and each brigadier, since the article takes both kinds "
     "out as losses mount. To draw with dice instead, number the chits, test "
     "chits first.",
     (const morale_figure[]){{.value = MORALE_TEST_CHITS}}},
    {"army-test", "5.7", "The army test", false,
     "Throw a {} and add your *losses*: the units that are now shaken or have "
     "been removed from play. The army holds if the sum is under its "
     "Resolve.\n\n(R) A unit counts as one loss, even if it was shaken before "
     "it was removed. An army that fails quits the field, since the test has "
     "no other purpose.",
     (const morale_figure[]){{.pool = &army_die}}},
    {0}};
