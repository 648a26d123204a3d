/* Tangled from chapters/rules/roleplay/encounter-columns.nw. Do not edit. */
/* The columns of an encounter, stored and computed. */
#include "encounter-columns.h"
#include "fight.h"

static const morale_input *find_system_input(const morale_game *game,
                                             int system, const char *name) {
  return morale_find_field(morale_get_system_rule(game, system)->system->inputs,
                           name);
}

static const morale_input *find_input(const morale_game *game,
                                      const void *record, const char *name) {
  morale_maybe system = ((const morale_group_record *)record)->system;
  const morale_input *input = find_system_input(
      game, system.given ? system.value : morale_game_system(game), name);
  for (int other = 0; !input; other++)
    input = find_system_input(game, other, name);
  const morale_group_record *groups = morale_game_records(game, 0);
  for (int i = 0; !system.given && i < morale_game_count(game, 0); i++) {
    const morale_input *own =
        find_system_input(game, groups[i].system.value, name);
    if (own && own->max != input->max)
      return NULL;
  }
  return input;
}

enum { MAX_STORED = 1000000 };
#define AT(member) offsetof(morale_group_record, member)
#define UNLISTED .optional = true, .minor = true, .secret = true
#define NUMBER(member, help)                                                   \
  {                                                                            \
#member, MORALE_NUMBER, AT(inputs.member), help, -MAX_STORED, MAX_STORED,  \
        UNLISTED, .sealed = true, .find_input = find_input                     \
  }
#define TRAIT(member, help)                                                    \
  { #member, MORALE_FLAG, AT(inputs.member), help, UNLISTED, .sealed = true }
#define FLAG(member, help)                                                     \
  { #member, MORALE_FLAG, AT(member), help, UNLISTED, .sealed = true }
#define REPORT(name, TRIGGER, help)                                            \
  { name, MORALE_FLAG, AT(reported[MORALE_TRIGGER_##TRIGGER]), help, UNLISTED }

const char *const morale_encounter_systems[] = {
    MORALE_ENUMERATED_SYSTEMS(MORALE_SYSTEM_NAME) "referee", NULL};
#define SETTINGS                                                               \
  NUMBER(score, "its morale score"),                                           \
      NUMBER(modifier, "added to its score or its roll"),                      \
      NUMBER(charisma, "companion: its employer's Charisma"),                  \
      NUMBER(loyalty, "companion: replaces the figure from Charisma"),         \
      NUMBER(wil, "cairn: its WIL"),                                           \
      NUMBER(target, "whitehack: the referee's target"),                       \
      NUMBER(save, "vanilla: its saving throw"),                               \
      NUMBER(endures, "inverted: further tests that it endures"),              \
      {"variant",                                                              \
       MORALE_CHOICE,                                                          \
       AT(inputs.variant),                                                     \
       "inverted: which dice",                                                 \
       .choices = MORALE_WORDS("standard", "reaction", "d20"),                 \
       UNLISTED,                                                               \
       .sealed = true},                                                        \
      {"dice",   MORALE_TEXT,   AT(inputs.dice), "inverted: your own dice",    \
       UNLISTED, .sealed = true},                                              \
      NUMBER(x, "inverted: the roll that never breaks"),                       \
      NUMBER(y, "inverted: the roll that passes one test"),                    \
      NUMBER(z, "inverted: the worth of discipline")
#define TRAITS                                                                 \
  TRAIT(disciplined, "it is battle-disciplined"),                              \
      TRAIT(cowardly, "it is cowardly"),                                       \
      TRAIT(lair, "it defends its lair or treasure"),                          \
      TRAIT(fearless, "it never breaks"),                                      \
      TRAIT(children, "it is trapped with its children"),                      \
      FLAG(lone, "one monster: its size is its hit points"),                   \
      FLAG(players, "it never tests, but its deaths count")
#define SYNONYMS                                                               \
  FLAG(undead, "fearless"), FLAG(ooze, "fearless"),                            \
      FLAG(inexperienced, "cowardly")
#define REPORTS                                                                \
  REPORT("ambushed", AMBUSHED, "it was ambushed"),                             \
      REPORT("enemy-dead", FIRST_DEATH, "it has seen another's death"),        \
      REPORT("leader-down", LEADER_DOWN, "its leader is killed or has fled"),  \
      REPORT("fear", FEAR, "it has faced magical fear or horror"),             \
      REPORT("friends-fled", FRIENDS_FLED, "a friendly group has fled"),       \
      REPORT("outnumbered", OUTNUMBERED, "it is outnumbered"),                 \
      REPORT("wounded", WOUNDED, "half its hit points are gone")
#define SIDE                                                                   \
  {                                                                            \
    "side", MORALE_TEXT, AT(side), "groups of one side are allies",            \
        .optional = true, .minor = true                                        \
  }
#define SYSTEM                                                                 \
  {                                                                            \
    "system", MORALE_CHOICE, AT(system), "if it is not the game's",            \
        .choices = morale_encounter_systems, UNLISTED, .sealed = true          \
  }
#define SIZE                                                                   \
  {                                                                            \
    "size", MORALE_NUMBER, AT(size), "its number, or its hit points", 1,       \
        MORALE_MAX_GROUP_SIZE, .secret = true                                  \
  }
const morale_field morale_roster_columns[] = {
    SIZE,
    {"traits", MORALE_TEXT, AT(traits), "such as lair cowardly", UNLISTED},
    SIDE,
    SYSTEM,
    SETTINGS,
    TRAITS,
    SYNONYMS,
    REPORTS,
    {0}};
const morale_field morale_settable_columns[] = {
    SIDE, SETTINGS, TRAITS, SYNONYMS, {0}};
static void make_check(const void *context, int *outcome, morale_dice *dice) {
  const morale_checks *checks = context;
  *outcome = (int)checks->rule->system->check(checks, dice);
}

static void append_chance(morale_short_text *text, const morale_checks *next) {
  morale_solver *solver = morale_solver_new();
  morale_odds *odds =
      solver ? morale_odds_of(solver, make_check, next, 1, NULL) : NULL;
  if (odds && morale_odds_rows(odds) > 1)
    morale_append_item(text, "holds on %s", morale_odds_fraction(odds, 0));
  else if (odds)
    morale_append_item(
        text, "%s",
        *morale_odds_outcome(odds, 0) == MORALE_HOLDS ? "anything" : "no more");
  morale_solver_free(solver);
}

static void append_remaining_tests(morale_short_text *text,
                                   morale_breaks_at limit, int test_count) {
  int remaining = (int)limit - test_count;
  if (limit == MORALE_NEVER)
    morale_append_item(text, "anything");
  else if (remaining == 0)
    morale_append_item(text, "no more");
  else
    morale_append_item(text, "%d more %s", remaining,
                       remaining == 1 ? "test" : "tests");
}

static const morale_group_record *get_group(const morale_game *game,
                                            int index) {
  return (const morale_group_record *)morale_game_records(game, 0) + index;
}

bool morale_is_testable(const morale_group_record *group) {
  return group->result == MORALE_FIGHT_HOLDS && !group->players.value;
}

static void compute_endurance(const morale_game *game, int index,
                              morale_value *value) {
  const morale_group_record *group = get_group(game, index);
  const morale_rule *rule = morale_get_system_rule(game, group->system.value);
  const morale_commitment *commitment = rule->system->commitment;
  morale_group_inputs inputs;
  if (morale_is_testable(group) && rule->system->check &&
      morale_load_inputs(game, group, &inputs, NULL)) {
    morale_breaks_at rolled = (morale_breaks_at)group->rolled.value;
    if (commitment)
      append_remaining_tests(value->buffer,
                             commitment->get_limit(inputs.bytes, rolled),
                             group->tests);
    else
      append_chance(value->buffer,
                    &(morale_checks){rule, inputs.bytes, group->tests, 1});
    morale_free_inputs(&inputs);
  }
  value->present = *value->buffer->text != '\0';
}

static void compute_met_triggers(const morale_game *game, int index,
                                 morale_value *value) {
  for (morale_trigger i = 0; i < MORALE_TRIGGERS; i++)
    if (get_group(game, index)->met[i])
      morale_append_item(value->buffer, "%s", morale_trigger_name(i));
}

static void compute_next_triggers(const morale_game *game, int index,
                                  morale_value *value) {
  const morale_group_record *group = get_group(game, index);
  if (!morale_is_testable(group))
    return;
  int down = group->down + 1;
  while (down < group->size &&
         morale_count_group_tests(game, group, down).total == group->tests)
    down++;
  if (down < group->size)
    morale_append_item(value->buffer, "%d more down", down - group->down);
  morale_group_record copy = *group;
  for (morale_trigger i = 0; i < MORALE_TRIGGERS; i++) {
    copy.reported[i].value = true;
    if (morale_count_group_tests(game, &copy, group->down).total > group->tests)
      morale_append_item(value->buffer, "%s", morale_trigger_name(i));
    copy.reported[i] = group->reported[i];
  }
}
#define MET(name, TRIGGER)                                                     \
  {                                                                            \
    "met-" name, MORALE_NUMBER, AT(met[MORALE_TRIGGER_##TRIGGER]),             \
        .max = MAX_STORED, .hidden = true                                      \
  }

const morale_field morale_group_columns[] = {
    SIDE,
    SYSTEM,
    SIZE,
    {"down", MORALE_NUMBER, AT(down), .max = MORALE_MAX_GROUP_SIZE},
    {"subdued", MORALE_NUMBER, AT(subdued), .max = MORALE_MAX_GROUP_SIZE,
     .minor = true},
    {"result", MORALE_CHOICE, AT(result),
     .choices = MORALE_WORDS("holds", "breaks", "destroyed")},
    {"tests", MORALE_NUMBER, AT(tests), .max = MAX_STORED, .secret = true},
    {"can-endure", MORALE_TEXT, .secret = true,
     .compute_value = compute_endurance},
    {"met", MORALE_TEXT, .aside = true, .secret = true,
     .compute_value = compute_met_triggers},
    {"next", MORALE_TEXT, .aside = true, .secret = true,
     .compute_value = compute_next_triggers},
    {"roll-breaks-at", MORALE_CHOICE, AT(rolled), UNLISTED, .sealed = true,
     .choices = MORALE_WORDS("first", "second", "third", "fourth", "fifth",
                             "sixth", "never")},
    SETTINGS,
    TRAITS,
    REPORTS,
    {"fled", MORALE_FLAG, AT(fled), .hidden = true},
    {"way-out", MORALE_FLAG, AT(way_out), .hidden = true},
    {"raised", MORALE_NUMBER, AT(raised), .max = MAX_STORED, .hidden = true},
    {"edits", MORALE_NUMBER, AT(edits), .max = MAX_STORED, .hidden = true,
     .sealed = true},
    MET("ambushed", AMBUSHED),
    MET("first-death", FIRST_DEATH),
    MET("first-down", FIRST_DOWN),
    MET("each-death", EACH_DEATH),
    MET("half", HALF),
    MET("quarter", QUARTER),
    MET("leader-down", LEADER_DOWN),
    MET("fear", FEAR),
    MET("outnumbered", OUTNUMBERED),
    MET("friends-fled", FRIENDS_FLED),
    MET("wounded", WOUNDED),
    {0}};
