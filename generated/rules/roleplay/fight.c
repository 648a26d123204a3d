/* Tangled from chapters/rules/roleplay/fight.nw. Do not edit. */
/* The triggers, and the rule `fight`, which applies them under any system. */
#include "fight.h"

static const struct {
  const char *name, *text;
} trigger_labels[MORALE_TRIGGERS] = {
    {"ambushed", "an ambush"},
    {"first-death", "the first death on either side"},
    {"first-down", "the first of their own down"},
    {"each-death", "each of their own dead"},
    {"half", "half or fewer left"},
    {"quarter", "a quarter or fewer left"},
    {"leader-down", "the leader killed or fled"},
    {"fear", "magical fear or a horrific foe"},
    {"friends-fled", "a friendly group's flight"},
    {"outnumbered", "being outnumbered"},
    {"wounded", "half their hit points gone"}};

const char *morale_trigger_name(morale_trigger trigger) {
  return trigger_labels[trigger].name;
}

const char *morale_trigger_text(morale_trigger trigger) {
  return trigger_labels[trigger].text;
}

const char *const morale_system_names[] = {
    MORALE_ENUMERATED_SYSTEMS(MORALE_SYSTEM_NAME) NULL};
static const morale_rule *const system_rules[] = {
    MORALE_ENUMERATED_SYSTEMS(MORALE_SYSTEM_RULE)};

static unsigned get_triggers(morale_system system) {
  if ((unsigned)system >= MORALE_SYSTEMS)
    return 0;
  return system_rules[system]->system->triggers;
}

bool morale_fight_heeds(morale_system system, morale_trigger trigger) {
  return (unsigned)trigger < MORALE_TRIGGERS &&
         (get_triggers(system) >> trigger & 1);
}

morale_tests morale_fight_tests(morale_system system,
                                const morale_situation *situation) {
  return morale_count_tests(get_triggers(system), situation);
}

enum { HALF = 2, QUARTER = 4 };

morale_tests morale_count_tests(unsigned triggers,
                                const morale_situation *situation) {
  int survivors = situation->size - situation->down;
  int casualties = situation->lone ? 0 : situation->down;
  int dead = situation->lone ? 0 : situation->down - situation->subdued;
  bool halved = survivors <= situation->size / HALF;
  bool counts_as_wounds =
      halved && situation->lone && (triggers & MORALE_ON(WOUNDED));
  morale_tests tests = {
      .times = {
          [MORALE_TRIGGER_AMBUSHED] = situation->ambushed,
          [MORALE_TRIGGER_FIRST_DEATH] = dead || situation->enemy_dead,
          [MORALE_TRIGGER_FIRST_DOWN] = casualties > 0,
          [MORALE_TRIGGER_EACH_DEATH] = dead,
          [MORALE_TRIGGER_HALF] = halved && !counts_as_wounds,
          [MORALE_TRIGGER_QUARTER] = survivors <= situation->size / QUARTER,
          [MORALE_TRIGGER_LEADER_DOWN] = situation->leader_down,
          [MORALE_TRIGGER_FEAR] = situation->fear,
          [MORALE_TRIGGER_FRIENDS_FLED] = situation->friends_fled,
          [MORALE_TRIGGER_OUTNUMBERED] = situation->outnumbered,
          [MORALE_TRIGGER_WOUNDED] = situation->wounded || counts_as_wounds}};
  for (int trigger = 0; trigger < MORALE_TRIGGERS; trigger++) {
    if (!(triggers >> trigger & 1))
      tests.times[trigger] = 0;
    tests.total += tests.times[trigger];
  }
  return tests;
}

morale_fight_outcome morale_resolve_fight(morale_checks checks,
                                          const morale_situation *situation,
                                          morale_dice *dice) {
  const morale_system_descriptor *system = checks.rule->system;
  morale_tests tests = morale_count_tests(system->triggers, situation);
  if (situation->down == situation->size) {
    morale_say(dice, "fight-destroyed",
               "Nobody is left standing: the group is destroyed.");
    return (morale_fight_outcome){MORALE_FIGHT_DESTROYED, tests.total};
  }
  if (situation->lone)
    morale_say(dice, "fight-lone",
               "A lone monster counts hit points: it has %d of %d left.",
               situation->size - situation->down, situation->size);
  for (int trigger = 0; trigger < MORALE_TRIGGERS; trigger++)
    if (tests.times[trigger])
      morale_say(dice, "fight-triggers", "A test is due for %s.",
                 trigger_labels[trigger].text);
  morale_say(dice, "fight-counting", "Tests due in all: %d.", tests.total);
  checks.due = tests.total;
  if (system->check(&checks, dice) == MORALE_BREAKS)
    return (morale_fight_outcome){MORALE_FIGHT_BREAKS, tests.total};
  return (morale_fight_outcome){MORALE_FIGHT_HOLDS, tests.total};
}

morale_checks morale_select_system(const morale_rule *fight_rule,
                                   const morale_fight *fight) {
  const morale_fight_context *context = fight_rule->context;
  const morale_input *groups = fight_rule->inputs + MORALE_FIRST_SYSTEM_INPUT;
  return (morale_checks){context->systems[fight->system],
                         (const char *)fight + groups[fight->system].offset};
}

static morale_fight_outcome judge_fight(const morale_rule *fight_rule,
                                        const morale_fight *fight,
                                        morale_dice *dice) {
  if (!morale_admit(dice, fight_rule, fight))
    return (morale_fight_outcome){0};
  return morale_resolve_fight(morale_select_system(fight_rule, fight),
                              &fight->situation, dice);
}

morale_fight_outcome morale_fight_judge(const morale_fight *fight,
                                        morale_dice *dice) {
  return judge_fight(&morale_rule_fight, fight, dice);
}

morale_check_result morale_fight_check(const morale_fight *fight, int passed,
                                       int due, morale_dice *dice) {
  if ((unsigned)fight->system >= MORALE_SYSTEMS) {
    morale_admit(dice, &morale_rule_fight, fight); /* records the error */
    return MORALE_HOLDS;
  }
  morale_checks checks = morale_select_system(&morale_rule_fight, fight);
  checks.passed = passed;
  checks.due = due;
  return checks.rule->system->check(&checks, dice);
}

enum { MAX_GROUP_SIZE = MORALE_MAX_CHECKS }; /* each death may be a check */

static const morale_input situation_inputs[] = {
    {"size", MORALE_NUMBER, offsetof(morale_situation, size),
     "how many began the fight", .min = 1, .max = MAX_GROUP_SIZE},
    {"down", MORALE_NUMBER, offsetof(morale_situation, down),
     "how many of them are dead or subdued", .max = MAX_GROUP_SIZE,
     .default_value = "0"},
    {"subdued", MORALE_NUMBER, offsetof(morale_situation, subdued),
     "how many of those down are alive: asleep, bound", .max = MAX_GROUP_SIZE,
     .default_value = "0"},
    {"lone", MORALE_FLAG, offsetof(morale_situation, lone),
     .help = "one monster: size and down are hit points"},
    {"ambushed", MORALE_FLAG, offsetof(morale_situation, ambushed),
     .help = "the group was ambushed"},
    {"enemy-dead", MORALE_FLAG, offsetof(morale_situation, enemy_dead),
     .help = "someone on the other side has died"},
    {"leader-down", MORALE_FLAG, offsetof(morale_situation, leader_down),
     .help = "its leader is killed or has fled"},
    {"fear", MORALE_FLAG, offsetof(morale_situation, fear),
     .help = "it has faced magical fear or a horrific foe"},
    {"friends-fled", MORALE_FLAG, offsetof(morale_situation, friends_fled),
     .help = "a friendly group has fled"},
    {"outnumbered", MORALE_FLAG, offsetof(morale_situation, outnumbered),
     .help = "it is outnumbered"},
    {"wounded", MORALE_FLAG, offsetof(morale_situation, wounded),
     .help = "half its hit points are gone"},
    {0}};
#define DECLARE_INPUTS(member, name)                                           \
  extern const morale_input morale_##member##_inputs[];
MORALE_ENUMERATED_SYSTEMS(DECLARE_INPUTS)

#define INCLUDE_INPUTS(member, name)                                           \
  {"",                                                                         \
   MORALE_INCLUDE,                                                             \
   offsetof(morale_fight, member),                                             \
   .inputs = morale_##member##_inputs,                                         \
   .except = "checks",                                                         \
   .when = "system",                                                           \
   .is = INDEX_##member},
#define DECLARE_INDEX(member, name) INDEX_##member,
enum { MORALE_ENUMERATED_SYSTEMS(DECLARE_INDEX) };

static const morale_input fight_inputs[] = {
    {"system", MORALE_CHOICE, offsetof(morale_fight, system),
     "whose morale rules to use", .choices = morale_system_names},
    {"", MORALE_INCLUDE, offsetof(morale_fight, situation),
     .inputs = situation_inputs},
    MORALE_ENUMERATED_SYSTEMS(INCLUDE_INPUTS){0}};
static bool validate_fight(const void *context, const void *inputs,
                           morale_error *error) {
  const morale_situation *counts = &((const morale_fight *)inputs)->situation;
  morale_checks group = morale_select_system(
      ((const morale_fight_context *)context)->rule, inputs);
  return morale_validate_bound("down", counts->down, "size", counts->size,
                               error) &&
         morale_validate_bound("subdued", counts->subdued, "down", counts->down,
                               error) &&
         (!group.rule->check ||
          group.rule->check(group.rule->context, group.inputs, error));
}

static void play_fight(const void *context, const void *inputs, void *outcome,
                       morale_dice *dice) {
  const morale_rule *rule = ((const morale_fight_context *)context)->rule;
  *(morale_fight_outcome *)outcome = judge_fight(rule, inputs, dice);
}

static const morale_field fight_fields[] = {
    {"result", MORALE_CHOICE, offsetof(morale_fight_outcome, result),
     "how the fight stands for the group",
     .choices = MORALE_WORDS("holds", "breaks", "destroyed")},
    {"tests", MORALE_NUMBER, offsetof(morale_fight_outcome, tests),
     .help = "how many tests came due"},
    {0}};

const morale_rule morale_rule_fight = {
    .name = "fight",
    .summary = "what has happened to a group, under any system",
    .section = "What calls for a check",
    .clauses = "fight-triggers fight-counting fight-lone fight-destroyed",
    .inputs = fight_inputs,
    .inputs_size = sizeof(morale_fight),
    .fields = fight_fields,
    .outcome_size = sizeof(morale_fight_outcome),
    .play = play_fight,
    .check = validate_fight,
    .extend = morale_extend_fight,
    .context = &(const morale_fight_context){&morale_rule_fight, system_rules}};

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_fight[] = {
    {"fight-triggers", "4.10", "Triggers", false,
     "Each *trigger* marked for your game calls for a check; ignore the rest. "
     "Companions use the baseline's column, Wolves the inverted rule's, and "
     "Cairn and Whitehack use Moldvay's. *Down* means dead or subdued (asleep, "
     "bound).\n\n| Trigger | Baseline | Inverted | Moldvay | Errant | Black "
     "Hack | Vanilla |\n| Ambushed | • | • | | | | |\n| First death, either "
     "side | • | • | | | | |\n| First of their own down | | | • | | | |\n| "
     "Each of their own dead | | | | | | • |\n| Half or fewer left | • | • | • "
     "| • | • | |\n| A quarter or fewer left | | • | | | | |\n| Leader killed "
     "or fled | • | • | | • | | |\n| Magical fear or horror | • | • | | | | "
     "|\n| A friendly group fled | • | • | | | | |\n| Outnumbered | | | | • | "
     "| |\n| Half their hit points gone | | | | • | | |\n\n(R) The article "
     "names no fractions for the baseline, so it takes the half from Moldvay, "
     "its nearest kin. Those of Wolves are published (4.6).",
     NULL},
    {"fight-counting", "4.11", "Counting", false,
     "(R) Each trigger counts once a fight (the Vanilla Game's, once a death), "
     "so that a list is all the record you need. Triggers met at one stroke "
     "all count. Fractions are of the starting number (a group of seven is at "
     "half with three left), healing undoes nothing, and a leader's loss is "
     "not in itself a casualty.",
     NULL},
    {"fight-lone", "4.12", "Lone monsters", false,
     "(H) For a *lone* monster count hit points instead of heads. Lost hit "
     "points count only towards the half and the quarter, never as a first "
     "casualty. In Errant, half gone is one check, not two.",
     NULL},
    {"fight-destroyed", "4.13", "The outcome", false,
     "(R) With everyone down, the group is *destroyed* and throws nothing, "
     "since nobody is left to run. Otherwise an inverted group makes its one "
     "roll, and any other throws once for each check due, by its own game's "
     "rule.",
     NULL},
    {0}};
