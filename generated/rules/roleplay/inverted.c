/* Tangled from chapters/rules/roleplay/inverted.nw. Do not edit. */
/* Inverted morale: one roll for the number of tests that a group endures. */
#include "classic.h"

enum { STANDARD_X = 8, STANDARD_Y = 5, STANDARD_Z = 1 };
enum { REACTION_X = 9, REACTION_Y = 6, REACTION_Z = 1 };
enum { D20_X = 11, D20_Y = 7, D20_Z = 3 };
static const morale_pool two_dice = MORALE_DICE(2, 6);
static const morale_pool one_die = MORALE_DICE(1, 20);

typedef struct {
  const morale_pool *dice;
  int x, y, z;
} breakpoints;

static const breakpoints variants[] = {
    [MORALE_STANDARD] = {&two_dice, STANDARD_X, STANDARD_Y, STANDARD_Z},
    [MORALE_REACTION] = {&two_dice, REACTION_X, REACTION_Y, REACTION_Z},
    [MORALE_D20] = {&one_die, D20_X, D20_Y, D20_Z}};
static int get_or_default(morale_maybe number, int default_value) {
  return number.given ? number.value : default_value;
}

static breakpoints get_breakpoints(const morale_inverted *group) {
  const breakpoints *variant = &variants[group->variant];
  return (breakpoints){group->dice ? group->dice : variant->dice,
                       get_or_default(group->x, variant->x),
                       get_or_default(group->y, variant->y),
                       get_or_default(group->z, variant->z)};
}

morale_breaks_at morale_inverted_commit(const morale_inverted *group,
                                        morale_dice *dice) {
  if (!morale_is_check_needed(&morale_rule_inverted, group, group->fearless,
                              dice))
    return MORALE_NEVER;
  breakpoints rule = get_breakpoints(group);
  int bonus = 0;
  if (group->disciplined) {
    bonus += rule.z;
    morale_say(dice, "inverted-discipline",
               "The group is disciplined: add %d to the roll.", rule.z);
  }
  if (group->cowardly) {
    bonus -= rule.z;
    morale_say(dice, "inverted-discipline",
               "The group is cowardly: take %d from the roll.", rule.z);
  }
  if (group->modifier) {
    bonus += group->modifier;
    morale_say(dice, "inverted-discipline",
               "The referee modifies the roll by %+d.", group->modifier);
  }
  const int thresholds[] = {rule.y - bonus, rule.x - bonus};
  int reached = morale_throw_band(dice, rule.dice, thresholds, 2);
  const char *prefix = bonus ? "The modified roll of " : "The roll of ";
  if (reached == 2) {
    morale_say_total(dice, "inverted-roll", prefix, bonus,
                     " is %d or more, so the group fights to the death.",
                     rule.x);
    return MORALE_NEVER;
  }
  if (reached == 1) {
    morale_say_total(dice, "inverted-roll", prefix, bonus,
                     " is %d or more but under %d, so the group breaks at "
                     "its second test.",
                     rule.y, rule.x);
    return MORALE_AT_SECOND;
  }
  morale_say_total(dice, "inverted-roll", prefix, bonus,
                   " is under %d, so the group breaks at its first test.",
                   rule.y);
  return MORALE_AT_FIRST;
}

enum { LAIR_TESTS = 1 };

morale_breaks_at morale_inverted_limit(const morale_inverted *group,
                                       morale_breaks_at rolled) {
  if (rolled == MORALE_NEVER || group->fearless || group->children)
    return MORALE_NEVER;
  int delay = group->endures + (group->lair ? LAIR_TESTS : 0);
  return (morale_breaks_at)morale_clamp((int)rolled + delay, MORALE_AT_FIRST,
                                        MORALE_AT_SIXTH);
}

static const char *const ordinals[] = {"first", "second", "third", "fourth",
                                       "fifth", "sixth",  "never", NULL};

static morale_breaks_at explain_limit(const morale_inverted *group,
                                      morale_breaks_at rolled,
                                      morale_dice *dice) {
  morale_breaks_at limit = morale_inverted_limit(group, rolled);
  if (limit == rolled)
    return limit;
  if (limit == MORALE_NEVER)
    morale_say(dice, "inverted-children", "It never breaks while it is %s.",
               group->fearless ? "fearless" : "trapped with its children");
  else
    morale_say(dice, "inverted-lair", "%s moves that to its %s test.",
               !group->lair     ? "The referee"
               : group->endures ? "The referee, allowing for its lair,"
                                : "Defending its lair or treasure",
               ordinals[limit]);
  return limit;
}

morale_check_result morale_inverted_judge(const morale_inverted *group,
                                          morale_breaks_at rolled, int tests,
                                          morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_inverted, group))
    return MORALE_HOLDS;
  morale_breaks_at limit = explain_limit(group, rolled, dice);
  if (limit == MORALE_NEVER) {
    morale_say(dice, "inverted-tests", "No test can shake it: it holds.");
    return MORALE_HOLDS;
  }
  bool broken = tests > (int)limit; /* the first test is value 0 */
  morale_say(dice, "inverted-tests", "It has %s its %s test, so it %s.",
             broken ? "met" : "not yet met", ordinals[limit],
             broken ? "breaks" : "holds");
  return broken ? MORALE_BREAKS : MORALE_HOLDS;
}

morale_inverted_outcome morale_inverted_roll(const morale_inverted *group,
                                             morale_dice *dice) {
  morale_breaks_at rolled = morale_inverted_commit(group, dice);
  return (morale_inverted_outcome){explain_limit(group, rolled, dice)};
}

enum { MAX_THRESHOLD = 1000000 };

const morale_input morale_inverted_inputs[] = {
    {"variant", MORALE_CHOICE, offsetof(morale_inverted, variant),
     "which dice and breakpoints", .default_value = "standard",
     .choices = MORALE_WORDS("standard", "reaction", "d20")},
    {"disciplined", MORALE_FLAG, offsetof(morale_inverted, disciplined),
     .help = "disciplined in battle: adds Z"},
    {"cowardly", MORALE_FLAG, offsetof(morale_inverted, cowardly),
     .help = "cowardly or inexperienced: subtracts Z"},
    {"lair", MORALE_FLAG, offsetof(morale_inverted, lair),
     .help = "in its lair, or defending its treasure"},
    MORALE_FEARLESS_INPUT(morale_inverted),
    {"children", MORALE_FLAG, offsetof(morale_inverted, children),
     .help = "defending children, and unable to retreat with them"},
    MORALE_MODIFIER_INPUT(morale_inverted, 10, "added to the roll"),
    {"endures", MORALE_NUMBER, offsetof(morale_inverted, endures),
     "added to the test at which it breaks", .min = -1, .max = 3,
     .default_value = "0"},
    {"dice", MORALE_POOL, offsetof(morale_inverted, dice),
     "replaces the variant's dice", .optional = true},
    {"x", MORALE_NUMBER, offsetof(morale_inverted, x),
     "replaces X, the least roll that never breaks", .min = -MAX_THRESHOLD,
     .max = MAX_THRESHOLD, .optional = true},
    {"y", MORALE_NUMBER, offsetof(morale_inverted, y),
     "replaces Y, the least roll that stands one test", .min = -MAX_THRESHOLD,
     .max = MAX_THRESHOLD, .optional = true},
    {"z", MORALE_NUMBER, offsetof(morale_inverted, z),
     "replaces Z, the worth of discipline", .max = MAX_THRESHOLD,
     .optional = true},
    {0}};
static bool validate_breakpoints(const void *context, const void *inputs,
                                 morale_error *error) {
  (void)context;
  const morale_inverted *group = inputs;
  breakpoints rule = get_breakpoints(group);
  if (rule.y <= rule.x)
    return true;
  return morale_fail(error, MORALE_CONFLICT, group->y.given ? "y" : "x",
                     "y is %d and x is %d, but y must be at most x.", rule.y,
                     rule.x);
}

static morale_breaks_at commit_group(const void *group, morale_dice *dice) {
  return morale_inverted_commit(group, dice);
}

static morale_breaks_at get_group_limit(const void *group,
                                        morale_breaks_at rolled) {
  return morale_inverted_limit(group, rolled);
}

static morale_check_result judge_group(const void *group,
                                       morale_breaks_at rolled, int tests,
                                       morale_dice *dice) {
  return morale_inverted_judge(group, rolled, tests, dice);
}

static morale_check_result make_inverted_checks(const morale_checks *checks,
                                                morale_dice *dice) {
  morale_breaks_at rolled = morale_inverted_commit(checks->inputs, dice);
  return morale_inverted_judge(checks->inputs, rolled,
                               checks->passed + checks->due, dice);
}

static const morale_system_descriptor inverted_system = {
    .check = make_inverted_checks,
    .inputs = morale_inverted_inputs,
    .triggers = MORALE_INVERTED_TRIGGERS,
    .comparable = {"variant", "standard"},
    .commitment = &(const morale_commitment){
        commit_group, get_group_limit, judge_group,
        MORALE_WORDS("lair", "fearless", "children", "endures")}};

static const morale_field inverted_fields[] = {
    {"breaks-at", MORALE_CHOICE, offsetof(morale_inverted_outcome, breaks_at),
     "the test at which the group breaks", .choices = ordinals,
     .ordered = true},
    {0}};

MORALE_RULE(inverted, morale_inverted_roll, morale_inverted,
            morale_inverted_outcome, .name = "inverted",
            .summary = "one roll, for how many tests a group can endure",
            .section = "Rolling once",
            .clauses = "inverted-roll inverted-discipline inverted-lair "
                       "inverted-children inverted-tests fearless-groups",
            .inputs = morale_inverted_inputs, .fields = inverted_fields,
            .check = validate_breakpoints, .system = &inverted_system);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_inverted[] = {
    {"inverted:dice two_dice", "", "", false, "{}",
     (const morale_figure[]){{.pool = &two_dice}}},
    {"inverted:STANDARD_Z", "", "", false, "{}",
     (const morale_figure[]){{.value = STANDARD_Z}}},
    {"inverted:STANDARD_X", "", "", false, "{}",
     (const morale_figure[]){{.value = STANDARD_X}}},
    {"inverted:STANDARD_Y", "", "", false, "{}",
     (const morale_figure[]){{.value = STANDARD_Y}}},
    {"inverted:STANDARD_X - 1", "", "", false, "{}",
     (const morale_figure[]){{.value = STANDARD_X - 1}}},
    {"inverted:STANDARD_Y - 1", "", "", false, "{}",
     (const morale_figure[]){{.value = STANDARD_Y - 1}}},
    {"inverted:LAIR_TESTS", "", "", false, "{}",
     (const morale_figure[]){{.value = LAIR_TESTS}}},
    {"inverted-roll", "3.1", "The roll", false,
     "When combat begins, throw once for each group and note the result. On X "
     "or more it fights to the death. On Y or more it will break at its second "
     "*test*. On less it will break at its first. Choose a *variant*, or your "
     "own dice and numbers (Y at most X):\n\n| Variant | Dice | X | Y | Z |\n| "
     "standard | {} | {} | {} | {} |\n| reaction | {} | {} | {} | {} |\n| d20 "
     "| {} | {} | {} | {} |\n\n(R) The article's Z for the {} is lost; {} fits "
     "Moldvay's scores best.",
     (const morale_figure[]){{.pool = &two_dice},
                             {.value = STANDARD_X},
                             {.value = STANDARD_Y},
                             {.value = STANDARD_Z},
                             {.pool = &two_dice},
                             {.value = REACTION_X},
                             {.value = REACTION_Y},
                             {.value = REACTION_Z},
                             {.pool = &one_die},
                             {.value = D20_X},
                             {.value = D20_Y},
                             {.value = D20_Z},
                             {.pool = &one_die},
                             {.value = D20_Z}}},
    {"inverted-discipline", "3.2", "Discipline", false,
     "Add Z to the roll if the group is *disciplined* in battle. Subtract Z if "
     "it is *cowardly* or inexperienced. The referee may add a further "
     "modifier.\n\n(R) Discipline and cowardice together cancel, since each "
     "applies in full.",
     NULL},
    {"inverted-lair", "3.3", "Something to defend", false,
     "A group in its *lair*, or defending its treasure, endures {} more test. "
     "The referee may grant more tests, or fewer, but no group breaks before "
     "its first.\n\n(R) Lair and treasure together still give only {} more "
     "test, since the article makes them one condition.",
     (const morale_figure[]){{.value = LAIR_TESTS}, {.value = LAIR_TESTS}}},
    {"inverted-children", "3.4", "No way out", false,
     "A group defending *children*, and unable to retreat with them, never "
     "breaks. Nor do the fearless (2.2).\n\n(R) A group with children rolls "
     "all the same, because a way out may open. If one does, count its tests "
     "at once.",
     NULL},
    {"inverted-tests", "3.5", "Counting tests", false,
     "Throw nothing more. Each of these is one test (4.11), and the group "
     "breaks as soon as it has met the number that you noted:\n\n- it is "
     "ambushed;\n- the first death occurs, on either side;\n- half or fewer of "
     "the group are left;\n- a quarter or fewer are left;\n- its leader is "
     "killed or flees;\n- it faces magical fear, or a horrific foe;\n- a "
     "friendly group flees.",
     NULL},
    {0}};
