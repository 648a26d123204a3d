/* Tangled from chapters/rules/roleplay/encounter-events.nw. Do not edit. */
/* The events of an encounter, and its descriptor as a kind of game. */
#include "encounter-columns.h"
#include "encounter-extension.h"
#include "fight.h"
#include <string.h>

static morale_group_record *get_target(const morale_happening *context) {
  morale_group_record *groups = morale_game_records(context->game, 0);
  return &groups[context->who];
}

static void merge_values(const morale_game *game, morale_group_record *group,
                         morale_group_record given) {
  if (given.undead.value | given.ooze.value)
    given.inputs.fearless = (morale_maybe){true, true};
  if (given.inexperienced.value)
    given.inputs.cowardly = given.inexperienced;
  const morale_field *column = morale_game_kind_of(game)->lists->columns;
  for (; column->name; column++)
    if (column->optional && morale_get_member(game, column, &given).present)
      morale_copy_member(column, group, &given);
}

static const morale_rule *get_rule(const morale_happening *context) {
  return morale_get_system_rule(context->game,
                                get_target(context)->system.value);
}

static bool is_used(const morale_rule *rule, const morale_field *column) {
  return !morale_is_input_column(column) ||
         morale_find_field(rule->system->inputs, column->name);
}

static void warn_of_unused_values(const morale_happening *context) {
  const morale_game *game = context->game;
  const morale_group_record *group = get_target(context);
  const morale_rule *rule = get_rule(context);
  morale_short_text unused = {0};
  const morale_field *column = morale_game_kind_of(game)->lists->columns;
  for (; column->name; column++) {
    if (!column->optional)
      continue;
    morale_value value = morale_get_member(game, column, group);
    bool is_set = column->type == MORALE_FLAG ? value.number : value.present;
    size_t trigger =
        (column->offset - offsetof(morale_group_record, reported)) /
        sizeof(morale_maybe);
    if (is_set &&
        (trigger < MORALE_TRIGGERS ? !(rule->system->triggers >> trigger & 1)
                                   : !is_used(rule, column)))
      morale_append_item(&unused, "%s", column->name);
  }
  if (*unused.text)
    morale_say(context->dice, "encounter-arrivals",
               "Warning: for %s, the system %s has no use for %s.", group->name,
               rule->name, unused.text);
}

static bool parse_traits(const morale_happening *context, char *text,
                         morale_group_record *traits) {
  morale_field flags[MORALE_MOST_COLUMNS], *end = flags;
  const morale_field *column = context->event->details;
  for (; *text && column->name; column++)
    if (column->type == MORALE_FLAG)
      *end++ = *column;
  *end = (morale_field){0};
  for (char *separator; (separator = strpbrk(text, ",;|/+"));)
    *separator = ' ';
  morale_event event = {"traits", .details = flags};
  return morale_parse_arguments(context->game, &event, text, traits,
                                context->error);
}

static bool enlist_group(const morale_happening *context) {
  morale_group_record *group = get_target(context), traits = {0};
  morale_group_record given = *(const morale_group_record *)context->details;
  if (!parse_traits(context, given.traits, &traits))
    return false;
  group->system = (morale_maybe){true, morale_game_system(context->game)};
  group->size = given.size;
  merge_values(context->game, group, given);
  merge_values(context->game, group, traits);
  morale_say(context->dice, "encounter-arrivals", "%s: %d%s.", group->name,
             group->size, group->lone.value ? " hit points" : " strong");
  warn_of_unused_values(context);
  return morale_test_group(context, group, MORALE_COMMIT_ONLY);
}

static bool add_group(const morale_happening *context) {
  const morale_group_record *groups = morale_game_records(context->game, 0);
  const morale_group_record *given = context->details;
  morale_suggestion name = {.typed = get_target(context)->name};
  morale_suggestion side = {.typed = given->side};
  bool has_ally = false;
  for (int i = 0; i < context->who; i++) {
    has_ally |= morale_names_equal(groups[i].side, side.typed);
    morale_add_candidate(&name, groups[i].name);
    morale_add_candidate(&side, groups[i].side);
  }
  if (!has_ally && !*side.typed)
    return morale_fail(context->error, MORALE_MISSING_INPUT, "side",
                       "%s would be a new group, and needs a side as the "
                       "others have: add \"side %s\", or another.%s",
                       name.typed, groups->side,
                       morale_format_suggestion(&name).text);
  morale_say(context->dice, "encounter-arrivals", "%s: a new group.%s%s",
             name.typed, morale_format_suggestion(&name).text,
             name.best ? " If so, undo." : "");
  if (!has_ally)
    morale_say(context->dice, "encounter-spread",
               "It has no allies, being alone on the side %s.%s", side.typed,
               morale_format_suggestion(&side).text);
  if (!enlist_group(context))
    return false;
  return morale_resolve_encounter(context);
}

static bool reject_event(const morale_happening *context, const char *reason) {
  return morale_fail(context->error, MORALE_CONFLICT, "event", "%s: %s.",
                     get_target(context)->name, reason);
}

static bool reinforce_group(const morale_happening *context) {
  morale_group_record *group = get_target(context);
  if (group->result != MORALE_FIGHT_HOLDS)
    return reject_event(context, "out of the fight, so give the newcomers a "
                                 "name of their own");
  group->size += *(const int *)context->details;
  morale_say(context->dice, "encounter-arrivals",
             "%s: reinforced, %d of %d left.", group->name,
             group->size - group->down, group->size);
  return true;
}

static bool retest_group(const morale_happening *context) {
  morale_group_record *group = get_target(context);
  int due = group->result == MORALE_FIGHT_HOLDS ? 0 : MORALE_COMMIT_ONLY;
  if (!morale_test_group(context, group, due))
    return false;
  return morale_resolve_encounter(context);
}

static bool validate_change(const morale_happening *context,
                            const morale_field *column) {
  const morale_rule *rule = get_rule(context);
  if (!is_used(rule, column))
    return morale_fail(context->error, MORALE_UNKNOWN_INPUT, column->name,
                       "The system %s has no use for %s.", rule->name,
                       column->name);
  const morale_commitment *commitment = rule->system->commitment;
  if (!commitment || !get_target(context)->rolled.given ||
      !morale_is_input_column(column))
    return true;
  for (const char *const *name = commitment->mutable_inputs; *name; name++)
    if (strcmp(*name, column->name) == 0)
      return true;
  return reject_event(context,
                      "its roll is made and cannot change; set endures");
}

static bool set_values(const morale_happening *context) {
  const morale_game *game = context->game;
  morale_group_record *group = get_target(context), given = {0};
  merge_values(game, &given, *(const morale_group_record *)context->details);
  morale_short_text changes = {0};
  const morale_field *column = context->event->details;
  for (; column->name; column++) {
    morale_value value = morale_get_member(game, column, &given);
    if (!value.present)
      continue;
    if (!validate_change(context, column))
      return false;
    morale_append_item(&changes, "%s is %s", column->name,
                       morale_format_value(column, &value).text);
    group->edits += column->sealed;
  }
  if (!*changes.text)
    return reject_event(context,
                        "set what? Try \"set lair\" or \"set score 9\"");
  merge_values(game, group, given);
  morale_say(context->dice, "encounter-arrivals", "%s: %s.", group->name,
             changes.text);
  return retest_group(context);
}

enum { DOWN, SUBDUED, FINISHED, HEALED };

static bool apply_losses(const morale_happening *context) {
  morale_group_record *group = get_target(context);
  int count = *(const int *)context->details, kind = context->event->which;
  static const char *const labels[] = {"left", "left", "subdued", "down"};
  int standing = group->size - group->down;
  int max =
      (const int[]){standing, standing, group->subdued, group->down}[kind];
  if (group->lone.value && max > 0 && count > max)
    count = max;
  if (count > max)
    return morale_fail(context->error, MORALE_OUT_OF_RANGE, "n",
                       "%s: %d is too many, with %d %s.", group->name, count,
                       max, labels[kind]);
  int woken = group->subdued < count ? group->subdued : count;
  group->down += (const int[]){count, count, 0, -count}[kind];
  group->subdued += (const int[]){0, count, -count, -woken}[kind];
  group->raised += kind == HEALED ? count - woken : 0;
  if ((kind == DOWN || kind == FINISHED) &&
      (!group->lone.value || group->down == group->size))
    morale_report_death(context, group);
  morale_say(context->dice, "fight-counting", "%s: %d %s, %d of %d left.",
             group->name, count, context->event->name,
             group->size - group->down, group->size);
  return morale_resolve_encounter(context);
}

static bool apply_trigger(const morale_happening *context) {
  morale_group_record *group = get_target(context);
  morale_trigger trigger = (morale_trigger)context->event->which;
  if (morale_is_fighting(group))
    group->reported[trigger] = (morale_maybe){true, true};
  if (!morale_is_testable(group) ||
      morale_count_group_tests(context->game, group, group->down).total ==
          group->tests)
    morale_say(context->dice, "fight-counting", "%s: no new test for %s.",
               group->name, morale_trigger_text(trigger));
  return morale_resolve_encounter(context);
}

static bool apply_flight(const morale_happening *context) {
  if (get_target(context)->result != MORALE_FIGHT_HOLDS)
    return reject_event(context, "already out of the fight");
  morale_break_group(context, get_target(context));
  return morale_resolve_encounter(context);
}

static bool apply_way_out(const morale_happening *context) {
  morale_group_record *group = get_target(context);
  if (!group->inputs.children.value)
    return reject_event(context, "not trapped with children");
  group->way_out = true;
  morale_say(context->dice, "inverted-tests",
             "%s: able to retreat with the children.", group->name);
  return retest_group(context);
}

static const morale_field count_argument[] = {
    {"n", MORALE_NUMBER, 0, "how many, or hit points", 1, MORALE_MAX_GROUP_SIZE,
     .default_value = "1"},
    {0}};

#define COUNT .details = count_argument, .details_size = sizeof(int)
#define RECORD(columns)                                                        \
  .details = (columns), .details_size = sizeof(morale_group_record)
#define TRIGGER(NAME) apply_trigger, .which = MORALE_TRIGGER_##NAME
static const morale_event events[] = {
    {"down", "so many more are killed", apply_losses, COUNT, .which = DOWN,
     .mistaken = MORALE_WORDS("killed", "kill", "slain", "dead", "die", "dies",
                              "died", "lose", "loses", "lost")},
    {"subdued", "so many more are asleep or bound", apply_losses, COUNT,
     .which = SUBDUED,
     .mistaken = MORALE_WORDS("asleep", "sleep", "bound", "captured")},
    {"finished", "so many of the subdued are killed", apply_losses, COUNT,
     .which = FINISHED},
    {"healed", "so many are back on their feet", apply_losses, COUNT,
     .which = HEALED},
    {"ambushed", "it is ambushed", TRIGGER(AMBUSHED)},
    {"leader-down", "its leader is killed or flees", TRIGGER(LEADER_DOWN)},
    {"fear", "it faces magical fear or horror", TRIGGER(FEAR)},
    {"outnumbered", "it is outnumbered", TRIGGER(OUTNUMBERED)},
    {"wounded", "half its hit points are gone", TRIGGER(WOUNDED)},
    {"enemy-dead", "someone not on the roster dies", TRIGGER(FIRST_DEATH)},
    {"friends-fled", "friends not on the roster flee", TRIGGER(FRIENDS_FLED)},
    {"flees", "it breaks because you say so", .apply = apply_flight,
     .mistaken = MORALE_WORDS("breaks", "routs", "runs", "surrenders")},
    {"way-out", "it can now retreat with its children", .apply = apply_way_out},
    {"set", "change a figure (score 9) or a trait (lair, no-lair)", set_values,
     RECORD(morale_settable_columns)},
    {"arrive", "so many more join it", reinforce_group, COUNT},
    {"arrive", "a new group comes", add_group, MORALE_TO_NEWCOMER,
     RECORD(morale_roster_columns)},
    {0}};
static const morale_rule referee = {.name = "referee",
                                    .system = &(const morale_system_descriptor){
                                        .inputs = (const morale_input[]){{0}},
                                        .triggers = MORALE_INVERTED_TRIGGERS}};
static const morale_rule *const system_rules[] = {
    MORALE_ENUMERATED_SYSTEMS(MORALE_SYSTEM_RULE) & referee};

static const morale_list lists[] = {
    {"groups", "group", sizeof(morale_group_record), morale_group_columns},
    {0}};

const morale_game_kind morale_encounter_kind = {
    "encounter",
    "groups in a role-playing fight",
    morale_encounter_systems,
    lists,
    events,
    .enlist = {"roster", .apply = enlist_group, .subject = MORALE_TO_NEWCOMER,
               RECORD(morale_roster_columns)},
    .begin = {"an encounter", .apply = morale_resolve_encounter,
              .subject = MORALE_TO_GAME},
    .context = system_rules,
    .extend = morale_extend_encounter};
