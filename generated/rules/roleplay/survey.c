/* Tangled from chapters/rules/roleplay/survey.nw. Do not edit. */
/* Cairn, Whitehack, the Vanilla Game, Errant, Wolves and the Black Hack. */
#include "classic.h"

static const morale_pool save_die = MORALE_DICE(1, 20);
static const morale_pool two_dice = MORALE_DICE(2, 6);

enum { ALWAYS_HOLDS = 1, ALWAYS_BREAKS = 20 };

morale_check_outcome morale_cairn_check(const morale_cairn *group,
                                        morale_dice *dice) {
  if (!morale_is_check_needed(&morale_rule_cairn, group, group->fearless, dice))
    return (morale_check_outcome){0};
  morale_target wil = {
      "cairn-save", "WIL", &save_die,
      morale_clamp(group->wil, ALWAYS_HOLDS, ALWAYS_BREAKS - 1)};
  if (wil.number != group->wil)
    morale_say(dice, "cairn-save",
               "A %d always holds and a %d always breaks, so WIL %d counts "
               "as %d.",
               ALWAYS_HOLDS, ALWAYS_BREAKS, group->wil, wil.number);
  return morale_check_roll_under(&wil, group->checks, dice);
}

morale_check_outcome morale_whitehack_check(const morale_whitehack *group,
                                            morale_dice *dice) {
  if (!morale_is_check_needed(&morale_rule_whitehack, group, group->fearless,
                              dice))
    return (morale_check_outcome){0};
  morale_target target = {"whitehack-check", "target", &save_die,
                          group->target};
  return morale_check_roll_under(&target, group->checks, dice);
}

morale_check_outcome morale_vanilla_check(const morale_vanilla *group,
                                          morale_dice *dice) {
  if (!morale_is_check_needed(&morale_rule_vanilla, group, group->fearless,
                              dice))
    return (morale_check_outcome){0};
  morale_target save = {"vanilla-save", "save", &save_die, group->save};
  return morale_check_roll_under(&save, group->checks, dice);
}

morale_check_outcome morale_errant_check(const morale_errant *group,
                                         morale_dice *dice) {
  if (!morale_is_check_needed(&morale_rule_errant, group, group->fearless,
                              dice))
    return (morale_check_outcome){0};
  return morale_check_against_score("errant-check", group->score,
                                    group->modifier, group->checks, dice);
}

enum { WOLVES_HOLD = 7, WOLVES_ORDERLY = 3, MAX_WOLVES_MODIFIER = 3 };

static bool make_wolves_check(const void *context, void *state,
                              morale_dice *dice) {
  static const char *const manner_texts[] = {"holds", "breaks in good order",
                                             "breaks in disorder"};
  const morale_wolves *group = context;
  const int thresholds[] = {WOLVES_HOLD - group->modifier,
                            WOLVES_ORDERLY - group->modifier};
  int reached = morale_throw_band(dice, &two_dice, thresholds, 2);
  int *manner = state;
  *manner = MORALE_DISORDERLY - reached;
  morale_say_total(dice, "wolves-check",
                   group->modifier ? "The modified roll of " : "The roll of ",
                   group->modifier, " is %s %d, so the group %s.",
                   *manner ? "under" : "at least",
                   reached ? WOLVES_HOLD : WOLVES_ORDERLY,
                   manner_texts[*manner]);
  return *manner == MORALE_NO_RETREAT;
}

morale_wolves_outcome morale_wolves_check(const morale_wolves *group,
                                          morale_dice *dice) {
  if (!morale_is_check_needed(&morale_rule_wolves, group, group->fearless,
                              dice))
    return (morale_wolves_outcome){0};
  int manner = MORALE_NO_RETREAT;
  morale_chain check = {.name = "Check",
                        .step = make_wolves_check,
                        .context = group,
                        .size = sizeof manner};
  morale_check_outcome outcome =
      morale_repeat_check(&check, &manner, group->checks, dice);
  return (morale_wolves_outcome){outcome.result, outcome.broke_at,
                                 (morale_manner)manner};
}

enum { MIN_HOSTILE_ROLL = 6 };
static const morale_pool reaction_die = MORALE_DICE(1, 8);

static const char *const reaction_names[] = {"flees",   "avoids",    "trades",
                                             "aids",    "befriends", "tricks",
                                             "summons", "attacks",   NULL};

morale_black_hack_outcome
morale_black_hack_check(const morale_black_hack *group, morale_dice *dice) {
  if (!morale_is_check_needed(&morale_rule_black_hack, group, group->fearless,
                              dice))
    return (morale_black_hack_outcome){MORALE_REACTS_ATTACKS, MORALE_HOLDS};
  int roll = morale_throw_total(dice, &reaction_die);
  bool hostile = roll >= MIN_HOSTILE_ROLL;
  morale_say(dice, "black-hack-reaction",
             "The roll of %d (%s) is %s %d, so the group %s.", roll,
             reaction_names[roll - 1], hostile ? "at least" : "under",
             MIN_HOSTILE_ROLL, hostile ? "holds" : "breaks");
  return (morale_black_hack_outcome){(morale_reaction)(roll - 1),
                                     hostile ? MORALE_HOLDS : MORALE_BREAKS};
}

const morale_input morale_cairn_inputs[] = {
    {"wil", MORALE_NUMBER, offsetof(morale_cairn, wil),
     "the Willpower of the group, or of its leader", .max = 20},
    MORALE_CHECKS_INPUT(morale_cairn),
    MORALE_FEARLESS_INPUT(morale_cairn),
    {0}};

MORALE_CHECKING_SYSTEM(cairn, morale_cairn_check, morale_cairn,
                       .inputs = morale_cairn_inputs,
                       .triggers = MORALE_MOLDVAY_TRIGGERS,
                       .comparable = {"wil", "14"});

MORALE_RULE(cairn, morale_cairn_check, morale_cairn, morale_check_outcome,
            .name = "cairn", .summary = "Cairn: a Willpower save",
            .section = "Cairn",
            .clauses = "cairn-save who-checks fearless-groups",
            .inputs = morale_cairn_inputs, .fields = morale_check_fields,
            .system = &cairn_system);
const morale_input morale_whitehack_inputs[] = {
    {"target", MORALE_NUMBER, offsetof(morale_whitehack, target),
     "the number that the referee chooses", .min = 1, .max = 20},
    MORALE_CHECKS_INPUT(morale_whitehack),
    MORALE_FEARLESS_INPUT(morale_whitehack),
    {0}};

MORALE_CHECKING_SYSTEM(whitehack, morale_whitehack_check, morale_whitehack,
                       .inputs = morale_whitehack_inputs,
                       .triggers = MORALE_MOLDVAY_TRIGGERS,
                       .comparable = {"target", "14"});

MORALE_RULE(whitehack, morale_whitehack_check, morale_whitehack,
            morale_check_outcome, .name = "whitehack",
            .summary = "Whitehack: a check against the referee's target",
            .section = "Whitehack",
            .clauses = "whitehack-check who-checks fearless-groups",
            .inputs = morale_whitehack_inputs, .fields = morale_check_fields,
            .system = &whitehack_system);
const morale_input morale_vanilla_inputs[] = {
    {"save", MORALE_NUMBER, offsetof(morale_vanilla, save),
     "the group's saving throw", .min = 1, .max = 20},
    MORALE_CHECKS_INPUT(morale_vanilla),
    MORALE_FEARLESS_INPUT(morale_vanilla),
    {0}};

MORALE_CHECKING_SYSTEM(vanilla, morale_vanilla_check, morale_vanilla,
                       .inputs = morale_vanilla_inputs,
                       .triggers = MORALE_VANILLA_TRIGGERS,
                       .comparable = {"save", "14"});

MORALE_RULE(vanilla, morale_vanilla_check, morale_vanilla, morale_check_outcome,
            .name = "vanilla",
            .summary = "The Vanilla Game: a save for every death",
            .section = "The Vanilla Game",
            .clauses = "vanilla-save who-checks fearless-groups",
            .inputs = morale_vanilla_inputs, .fields = morale_check_fields,
            .system = &vanilla_system);
const morale_input morale_errant_inputs[] = {
    MORALE_SCORE_INPUT(morale_errant),
    MORALE_MODIFIER_INPUT(morale_errant, 10, "added to the score"),
    MORALE_CHECKS_INPUT(morale_errant),
    MORALE_FEARLESS_INPUT(morale_errant),
    {0}};

MORALE_CHECKING_SYSTEM(errant, morale_errant_check, morale_errant,
                       .inputs = morale_errant_inputs,
                       .triggers = MORALE_ERRANT_TRIGGERS,
                       .comparable = {"score", "8"});

MORALE_RULE(errant, morale_errant_check, morale_errant, morale_check_outcome,
            .name = "errant",
            .summary = "Errant: 2d6 against a morale score, without limit",
            .section = "Errant",
            .clauses = "errant-check who-checks fearless-groups",
            .inputs = morale_errant_inputs, .fields = morale_check_fields,
            .system = &errant_system);
const morale_input morale_wolves_inputs[] = {
    MORALE_MODIFIER_INPUT(morale_wolves, MAX_WOLVES_MODIFIER,
                          "added to the roll"),
    MORALE_CHECKS_INPUT(morale_wolves),
    MORALE_FEARLESS_INPUT(morale_wolves),
    {0}};

static const morale_field wolves_fields[] = {
    MORALE_CHECK_FIELDS(morale_wolves_outcome),
    {"manner", MORALE_CHOICE, offsetof(morale_wolves_outcome, manner),
     "how it retreats, if it does",
     .choices = MORALE_WORDS("none", "orderly", "disorderly")},
    {0}};

MORALE_CHECKING_SYSTEM(wolves, morale_wolves_check, morale_wolves,
                       .inputs = morale_wolves_inputs,
                       .triggers = MORALE_INVERTED_TRIGGERS,
                       .comparable = {"modifier", "1"});

MORALE_RULE(wolves, morale_wolves_check, morale_wolves, morale_wolves_outcome,
            .name = "wolves",
            .summary = "Wolves Upon the Coast: one number for every group",
            .section = "Wolves Upon the Coast",
            .clauses = "wolves-check who-checks fearless-groups",
            .inputs = morale_wolves_inputs, .fields = wolves_fields,
            .system = &wolves_system);
const morale_input morale_black_hack_inputs[] = {
    MORALE_FEARLESS_INPUT(morale_black_hack), {0}};

static morale_check_result make_black_hack_checks(const morale_checks *checks,
                                                  morale_dice *dice) {
  return checks->due ? morale_black_hack_check(checks->inputs, dice).result
                     : MORALE_HOLDS;
}

static const morale_system_descriptor black_hack_system = {
    .check = make_black_hack_checks,
    .inputs = morale_black_hack_inputs,
    .triggers = MORALE_BLACK_HACK_TRIGGERS};

static const morale_field black_hack_fields[] = {
    {"reaction", MORALE_CHOICE, offsetof(morale_black_hack_outcome, reaction),
     "what the group does now", .choices = reaction_names},
    MORALE_RESULT_FIELD(morale_black_hack_outcome),
    {0}};

MORALE_RULE(black_hack, morale_black_hack_check, morale_black_hack,
            morale_black_hack_outcome, .name = "black-hack",
            .summary = "The Black Hack: the reaction, rolled again",
            .section = "The Black Hack",
            .clauses = "black-hack-reaction fearless-groups",
            .inputs = morale_black_hack_inputs, .fields = black_hack_fields,
            .system = &black_hack_system);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_survey[] = {
    {"survey:dice save_die", "", "", false, "{}",
     (const morale_figure[]){{.pool = &save_die}}},
    {"survey:dice two_dice", "", "", false, "{}",
     (const morale_figure[]){{.pool = &two_dice}}},
    {"survey:WOLVES_HOLD", "", "", false, "{}",
     (const morale_figure[]){{.value = WOLVES_HOLD}}},
    {"survey:dice reaction_die", "", "", false, "{}",
     (const morale_figure[]){{.pool = &reaction_die}}},
    {"survey:MIN_HOSTILE_ROLL", "", "", false, "{}",
     (const morale_figure[]){{.value = MIN_HOSTILE_ROLL}}},
    {"discretion", "4.1", "The referee decides", true,
     "There is no roll. Monsters flee or surrender when the referee judges "
     "that they would.",
     NULL},
    {"cairn-save", "4.2", "A Willpower save", false,
     "A check is a save against the group's Willpower, *WIL*.\n\n(P) Throw {}: "
     "at or under WIL holds. A {} always holds, and a {} always breaks. A "
     "group may use its leader's WIL.\n\n(P) Cairn's own text has a lone foe "
     "save when its hit points run out. The article omits this, and we follow "
     "the article (4.12).",
     (const morale_figure[]){{.pool = &save_die},
                             {.value = ALWAYS_HOLDS},
                             {.value = ALWAYS_BREAKS}}},
    {"whitehack-check", "4.3", "The referee's target", false,
     "Morale is optional. The referee chooses a target number for the "
     "group.\n\n(R) In Whitehack throw {}: at or under the target holds. The "
     "article gives neither die nor tie, so we take the usual roll-under save.",
     (const morale_figure[]){{.pool = &save_die}}},
    {"vanilla-save", "4.4", "A save for every death", false,
     "The group makes a saving throw whenever one of its members dies.\n\n(R) "
     "In the Vanilla Game throw {}: at or under the save holds. The article "
     "gives neither die nor tie, so we take the usual roll-under save.",
     (const morale_figure[]){{.pool = &save_die}}},
    {"errant-check", "4.5", "A check without limit", false,
     "(P) Add any modifier to the group's morale score, and throw {}: above "
     "that, it breaks. There is no limit to the number of checks.\n\n(P) "
     "Errant's own text waits until more than half are lost, has no check for "
     "being outnumbered, and leaves its list of triggers open. We follow the "
     "article (4.10).\n\n(R) In Errant, casualties alone never count as half "
     "the hit points gone: judge that by the wounds of those still standing. "
     "Otherwise the loss of half a group would always be two checks, and the "
     "article's two triggers one.",
     (const morale_figure[]){{.pool = &two_dice}}},
    {"wolves-check", "4.6", "One number for all", false,
     "Every group has the same target, {}, and the referee chooses a "
     "modifier.\n\n(P) Throw {} and add the modifier: {} or more holds. On {} "
     "to {} the group retreats in good order; on {} or less, in disorder. The "
     "modifier is at most {} either way.\n\n(P) The game's own triggers "
     "include a half and a quarter left, but not the first death. We follow "
     "the article, and check for that too.",
     (const morale_figure[]){{.value = WOLVES_HOLD},
                             {.pool = &two_dice},
                             {.value = WOLVES_HOLD},
                             {.value = WOLVES_ORDERLY},
                             {.value = WOLVES_HOLD - 1},
                             {.value = WOLVES_ORDERLY - 1},
                             {.value = MAX_WOLVES_MODIFIER}}},
    {"black-hack-reaction", "4.7", "A second reaction", false,
     "Morale is optional. A group that is reduced to half rolls its *reaction* "
     "again.\n\n(P) Throw {}:\n\n| Roll | The group | Roll | The group |\n| {} "
     "| flees | {} | befriends the party |\n| {} | avoids the party | {} | "
     "tricks it |\n| {} | trades with it | {} | summons help |\n| {} | aids it "
     "| {} | attacks |\n\n(R) On {} or more a Black Hack group holds, being "
     "still hostile; the fearless simply attack. Ignore the game's calls to "
     "roll again, since one roll settles the fight.\n\n(P) In the game's own "
     "text, a character who passes a Charisma test makes the halved group "
     "flee. The article omits this, and so do we.",
     (const morale_figure[]){{.pool = &reaction_die},
                             {.value = MORALE_REACTS_FLEES + 1},
                             {.value = MORALE_REACTS_BEFRIENDS + 1},
                             {.value = MORALE_REACTS_AVOIDS + 1},
                             {.value = MORALE_REACTS_TRICKS + 1},
                             {.value = MORALE_REACTS_TRADES + 1},
                             {.value = MORALE_REACTS_SUMMONS + 1},
                             {.value = MORALE_REACTS_AIDS + 1},
                             {.value = MORALE_REACTS_ATTACKS + 1},
                             {.value = MIN_HOSTILE_ROLL}}},
    {0}};
