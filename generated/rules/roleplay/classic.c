/* Tangled from chapters/rules/roleplay/classic.nw. Do not edit. */
/* The baseline, Moldvay's rule, companions, and the repeated check. */
#include "classic.h"

static const morale_pool check_dice = MORALE_DICE(2, 6);
enum { MAX_MOLDVAY_MODIFIER = 2 };
enum { MAX_PASSES = 2 };
enum { MIN_CHARISMA = 3, MAX_CHARISMA = 18 };
static const struct {
  int charisma, loyalty;
} loyalties[] = {
    {3, 4}, {5, 5}, {8, 6}, {12, 7}, {15, 8}, {17, 9}, {MAX_CHARISMA, 10}};
bool morale_is_check_needed(const morale_rule *rule, const void *group,
                            bool fearless, morale_dice *dice) {
  if (!morale_admit(dice, rule, group))
    return false;
  if (fearless)
    morale_say(dice, "fearless-groups",
               "The group is fearless: it throws nothing, and holds.");
  return !fearless;
}

morale_check_outcome morale_repeat_check(const morale_chain *check, void *state,
                                         int checks, morale_dice *dice) {
  int broke_at = morale_repeat(dice, check, state, checks);
  if (broke_at)
    morale_say(dice, "who-checks",
               "It flees or parleys, as the referee chooses.");
  if (!checks)
    morale_say(dice, "who-checks", "No check is due: the group holds.");
  return (morale_check_outcome){broke_at ? MORALE_BREAKS : MORALE_HOLDS,
                                broke_at};
}

static bool make_roll_under_check(const void *context, void *state,
                                  morale_dice *dice) {
  const morale_target *target = context;
  (void)state;
  bool breaks = morale_throw_reaches(dice, target->pool, target->number + 1);
  morale_say_total(dice, target->clause, "The roll of ", 0,
                   " is %s the %s of %d, so the group %s.",
                   breaks ? "above" : "at or under", target->label,
                   target->number, breaks ? "breaks" : "holds");
  return !breaks;
}

morale_check_outcome morale_check_roll_under(const morale_target *target,
                                             int checks, morale_dice *dice) {
  morale_chain check = {
      .name = "Check", .step = make_roll_under_check, .context = target};
  return morale_repeat_check(&check, NULL, checks, dice);
}

morale_check_outcome morale_check_against_score(const char *clause, int score,
                                                int modifier, int checks,
                                                morale_dice *dice) {
  morale_target target = {clause, "morale score", &check_dice,
                          score + modifier};
  if (modifier)
    morale_say(dice, clause,
               "A modifier of %+d takes the morale score from %d to %d.",
               modifier, score, target.number);
  return morale_check_roll_under(&target, checks, dice);
}

morale_check_outcome morale_baseline_check(const morale_baseline *group,
                                           morale_dice *dice) {
  if (!morale_is_check_needed(&morale_rule_baseline, group, group->fearless,
                              dice))
    return (morale_check_outcome){0};
  return morale_check_against_score("baseline-check", group->score,
                                    group->modifier, group->checks, dice);
}

morale_check_outcome morale_moldvay_check(const morale_moldvay *group,
                                          morale_dice *dice) {
  morale_check_outcome outcome = {0};
  if (!morale_is_check_needed(&morale_rule_moldvay, group, group->fearless,
                              dice))
    return outcome;
  if (group->score == MORALE_HIGHEST_SCORE) {
    morale_say(dice, "moldvay-extremes",
               "A score of %d needs no dice: the group always holds.",
               group->score);
    return outcome;
  }
  if (group->score == MORALE_LOWEST_SCORE && group->checks) {
    morale_say(dice, "moldvay-extremes",
               "A score of %d needs no dice: the group breaks at once.",
               group->score);
    return (morale_check_outcome){MORALE_BREAKS, 1};
  }
  int remaining = morale_clamp(MAX_PASSES - group->passed, 0, MAX_PASSES);
  int checks = morale_clamp(group->checks, 0, remaining);
  outcome = morale_check_against_score("baseline-check", group->score,
                                       group->modifier, checks, dice);
  if (outcome.result == MORALE_HOLDS && checks == remaining)
    morale_say(dice, "moldvay-limit",
               "Having passed %d checks, it fights to the death.", MAX_PASSES);
  return outcome;
}

morale_check_outcome morale_companion_check(const morale_companion *companion,
                                            morale_dice *dice) {
  if (!morale_is_check_needed(&morale_rule_companion, companion,
                              companion->fearless, dice))
    return (morale_check_outcome){0};
  int loyalty = companion->loyalty.value;
  if (!companion->loyalty.given) {
    size_t row = 0;
    while (companion->charisma > loyalties[row].charisma)
      row++;
    loyalty = loyalties[row].loyalty;
    morale_say(dice, "companion-loyalty", "Charisma %d gives a loyalty of %d.",
               companion->charisma, loyalty);
  }
  morale_say(dice, "companion-loyalty",
             "The loyalty of %d serves as the morale score.", loyalty);
  return morale_check_against_score(
      "baseline-check", loyalty, companion->modifier, companion->checks, dice);
}

const morale_input morale_baseline_inputs[] = {
    MORALE_SCORE_INPUT(morale_baseline),
    MORALE_MODIFIER_INPUT(morale_baseline, 10, "added to the score"),
    MORALE_CHECKS_INPUT(morale_baseline),
    MORALE_FEARLESS_INPUT(morale_baseline),
    {0}};

MORALE_CHECKING_SYSTEM(baseline, morale_baseline_check, morale_baseline,
                       .inputs = morale_baseline_inputs,
                       .triggers = MORALE_BASELINE_TRIGGERS,
                       .comparable = {"score", "8"});

MORALE_RULE(baseline, morale_baseline_check, morale_baseline,
            morale_check_outcome, .name = "baseline",
            .summary = "2d6 against a morale score, at every alarm",
            .section = "The baseline",
            .clauses = "who-checks fearless-groups baseline-check",
            .inputs = morale_baseline_inputs, .fields = morale_check_fields,
            .system = &baseline_system);
const morale_input morale_moldvay_inputs[] = {
    MORALE_SCORE_INPUT(morale_moldvay),
    MORALE_MODIFIER_INPUT(morale_moldvay, MAX_MOLDVAY_MODIFIER,
                          "added to the score"),
    MORALE_CHECKS_INPUT(morale_moldvay),
    MORALE_FEARLESS_INPUT(morale_moldvay),
    {0}};

static const morale_input standalone_inputs[] = {
    {"", MORALE_INCLUDE, 0, .inputs = morale_moldvay_inputs},
    {"passed", MORALE_NUMBER, offsetof(morale_moldvay, passed),
     "checks passed earlier in the fight", .max = MORALE_MAX_CHECKS,
     .default_value = "0", .extra = true},
    {0}};

static morale_check_result make_moldvay_checks(const morale_checks *checks,
                                               morale_dice *dice) {
  morale_moldvay group = *(const morale_moldvay *)checks->inputs;
  group.passed = checks->passed;
  group.checks = checks->due;
  return morale_moldvay_check(&group, dice).result;
}

static const morale_system_descriptor moldvay_system = {
    .check = make_moldvay_checks,
    .inputs = morale_moldvay_inputs,
    .triggers = MORALE_MOLDVAY_TRIGGERS,
    .comparable = {"score", "8"}};

MORALE_RULE(moldvay, morale_moldvay_check, morale_moldvay, morale_check_outcome,
            .name = "moldvay",
            .summary = "Basic D&D: two passes, then a fight to the death",
            .section = "Moldvay's Basic rules",
            .clauses = "who-checks fearless-groups baseline-check "
                       "moldvay-extremes moldvay-limit",
            .inputs = standalone_inputs, .fields = morale_check_fields,
            .system = &moldvay_system);
const morale_input morale_companion_inputs[] = {
    {"charisma", MORALE_NUMBER, offsetof(morale_companion, charisma),
     "the employer's Charisma", .min = MIN_CHARISMA, .max = MAX_CHARISMA,
     .default_value = "10"},
    {"loyalty", MORALE_NUMBER, offsetof(morale_companion, loyalty),
     "replaces the figure from Charisma", .min = MORALE_LOWEST_SCORE,
     .max = MORALE_HIGHEST_SCORE, .optional = true},
    MORALE_MODIFIER_INPUT(morale_companion, 10,
                          "added to loyalty: past treatment, culture"),
    MORALE_CHECKS_INPUT(morale_companion),
    MORALE_FEARLESS_INPUT(morale_companion),
    {0}};

MORALE_CHECKING_SYSTEM(companion, morale_companion_check, morale_companion,
                       .inputs = morale_companion_inputs,
                       .triggers = MORALE_BASELINE_TRIGGERS,
                       .comparable = {"charisma", "13"});

MORALE_RULE(companion, morale_companion_check, morale_companion,
            morale_check_outcome, .name = "companion",
            .summary = "a hired companion's check against loyalty",
            .section = "Companions",
            .clauses = "who-checks fearless-groups baseline-check "
                       "companion-loyalty",
            .inputs = morale_companion_inputs, .fields = morale_check_fields,
            .system = &companion_system);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_classic[] = {
    {"classic:MORALE_LOWEST_SCORE", "", "", false, "{}",
     (const morale_figure[]){{.value = MORALE_LOWEST_SCORE}}},
    {"classic:MORALE_HIGHEST_SCORE", "", "", false, "{}",
     (const morale_figure[]){{.value = MORALE_HIGHEST_SCORE}}},
    {"classic:dice check_dice", "", "", false, "{}",
     (const morale_figure[]){{.pool = &check_dice}}},
    {"classic:MAX_PASSES", "", "", false, "{}",
     (const morale_figure[]){{.value = MAX_PASSES}}},
    {"who-checks", "2.1", "Who checks", false,
     "Monsters and other non-player characters check as a *group*; player "
     "characters never check. Make each *check* that is due in turn, and stop "
     "at the first failure. A group that fails *breaks*: it flees or parleys, "
     "as the referee chooses. Otherwise it *holds*, as it always does when no "
     "check is due.",
     NULL},
    {"fearless-groups", "2.2", "The fearless", false,
     "Undead and oozes are *fearless*. They throw nothing, and fight to the "
     "death.",
     NULL},
    {"baseline-check", "2.3", "The check", false,
     "A group has a *morale score* from {} to {}. Add any modifier to the "
     "score, then throw {}. If the roll is above the score, the group breaks. "
     "A tie holds.",
     (const morale_figure[]){{.value = MORALE_LOWEST_SCORE},
                             {.value = MORALE_HIGHEST_SCORE},
                             {.pool = &check_dice}}},
    {"moldvay-extremes", "2.4", "Cowards and fanatics", false,
     "A group with a score of {} breaks at its first check, and one with {} "
     "never breaks. Neither throws dice or takes a modifier.\n\n(P) Any other "
     "score may be modified by up to {} either way.\n\n(R) A score modified to "
     "{} or {} still rolls, because circumstances do not change a creature's "
     "nature.",
     (const morale_figure[]){{.value = MORALE_LOWEST_SCORE},
                             {.value = MORALE_HIGHEST_SCORE},
                             {.value = MAX_MOLDVAY_MODIFIER},
                             {.value = MORALE_LOWEST_SCORE},
                             {.value = MORALE_HIGHEST_SCORE}}},
    {"moldvay-limit", "2.5", "Fighting to the death", false,
     "Check as in 2.3, when the first of the group is down (dead or subdued) "
     "and when half of it is. A group that has passed {} checks makes no more, "
     "and fights to the death.\n\n(P) Old-School Essentials waits for the "
     "first one killed, and there a score of {} does not fight at all. We "
     "follow the article.",
     (const morale_figure[]){{.value = MAX_PASSES},
                             {.value = MORALE_LOWEST_SCORE}}},
    {"companion-loyalty", "2.6", "Loyalty", false,
     "A player character's hired *companion* checks as in 2.3, with *loyalty* "
     "for a score. The referee may set it outright, and may modify it for past "
     "treatment or culture.\n\n(P) Otherwise it follows from the employer's "
     "Charisma:\n\n| Charisma up to | {} | {} | {} | {} | {} | {} | {} |\n| "
     "Loyalty | {} | {} | {} | {} | {} | {} | {} |\n\n(P) In Old-School "
     "Essentials retainers make no morale checks in combat, only a loyalty "
     "check in extreme peril. Its mercenaries take their morale from their "
     "troop type, whatever the Charisma.\n\n(H) Take an unknown Charisma to be "
     "10.",
     (const morale_figure[]){{.at = &loyalties[0].charisma},
                             {.at = &loyalties[1].charisma},
                             {.at = &loyalties[2].charisma},
                             {.at = &loyalties[3].charisma},
                             {.at = &loyalties[4].charisma},
                             {.at = &loyalties[5].charisma},
                             {.at = &loyalties[6].charisma},
                             {.at = &loyalties[0].loyalty},
                             {.at = &loyalties[1].loyalty},
                             {.at = &loyalties[2].loyalty},
                             {.at = &loyalties[3].loyalty},
                             {.at = &loyalties[4].loyalty},
                             {.at = &loyalties[5].loyalty},
                             {.at = &loyalties[6].loyalty}}},
    {0}};
