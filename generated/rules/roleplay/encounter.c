/* Tangled from chapters/rules/roleplay/encounter.nw. Do not edit. */
/* The rules of an encounter: the spread of deaths and flights, and arrivals. */
#include "encounter.h"

bool morale_is_fighting(const morale_group_record *group) {
  return !group->fled && group->down < group->size;
}

static void propagate_trigger(const morale_game *game,
                              const morale_group_record *source,
                              morale_trigger trigger, bool allies_only) {
  morale_group_record *groups = morale_game_records(game, 0);
  for (int i = 0; i < morale_game_count(game, 0); i++)
    if (&groups[i] != source && !groups[i].reported[trigger].value &&
        morale_is_fighting(&groups[i]) &&
        (!allies_only || morale_names_equal(groups[i].side, source->side)))
      groups[i].reported[trigger] = (morale_maybe){true, true};
}

void morale_report_death(const morale_happening *context,
                         const morale_group_record *group) {
  propagate_trigger(context->game, group, MORALE_TRIGGER_FIRST_DEATH, false);
}

void morale_break_group(const morale_happening *context,
                        morale_group_record *group) {
  group->fled = true;
  group->result = MORALE_FIGHT_BREAKS;
  morale_say(context->dice, "encounter-spread",
             "%s: broken, to flee or parley.", group->name);
  propagate_trigger(context->game, group, MORALE_TRIGGER_FRIENDS_FLED, true);
}

morale_tests morale_count_group_tests(const morale_game *game,
                                      const morale_group_record *group,
                                      int down) {
  const morale_maybe *reported = group->reported;
  morale_situation situation = {
      group->size,
      down,
      group->subdued,
      group->lone.value,
      .ambushed = reported[MORALE_TRIGGER_AMBUSHED].value,
      .enemy_dead = reported[MORALE_TRIGGER_FIRST_DEATH].value,
      .leader_down = reported[MORALE_TRIGGER_LEADER_DOWN].value,
      .fear = reported[MORALE_TRIGGER_FEAR].value,
      .friends_fled = reported[MORALE_TRIGGER_FRIENDS_FLED].value,
      .outnumbered = reported[MORALE_TRIGGER_OUTNUMBERED].value,
      .wounded = reported[MORALE_TRIGGER_WOUNDED].value};
  const morale_rule *rule = morale_get_system_rule(game, group->system.value);
  morale_tests tests = morale_count_tests(rule->system->triggers, &situation);
  if (tests.times[MORALE_TRIGGER_EACH_DEATH])
    tests.times[MORALE_TRIGGER_EACH_DEATH] += group->raised;
  tests.total = 0;
  for (int i = 0; i < MORALE_TRIGGERS; i++) {
    if (group->players.value || tests.times[i] < group->met[i])
      tests.times[i] = group->met[i];
    tests.total += tests.times[i];
  }
  return tests;
}

bool morale_test_group(const morale_happening *context,
                       morale_group_record *group, int due) {
  const morale_rule *rule =
      morale_get_system_rule(context->game, group->system.value);
  if (group->players.value || !rule->system->check) {
    if (due > 0)
      morale_say(context->dice, "discretion",
                 "You decide. If it breaks, say \"%s flees\".", group->name);
    return true;
  }
  morale_group_inputs inputs;
  if (!morale_load_inputs(context->game, group, &inputs, context->error))
    return morale_add_error_context(context->error, "For %s", group->name);
  const morale_commitment *commitment = rule->system->commitment;
  morale_checks checks = {rule, inputs.bytes, group->tests - due, due};
  morale_dice_select_stream(context->dice, "check", group->name,
                            commitment ? 0 : checks.passed);
  morale_check_result result = MORALE_HOLDS;
  if (commitment) {
    if (!group->rolled.given && !group->inputs.fearless.value)
      group->rolled = (morale_maybe){
          true, (int)commitment->commit(inputs.bytes, context->dice)};
    if (due != MORALE_COMMIT_ONLY)
      result =
          commitment->judge(inputs.bytes, (morale_breaks_at)group->rolled.value,
                            group->tests, context->dice);
  } else if (due > 0)
    result = rule->system->check(&checks, context->dice);
  morale_free_inputs(&inputs);
  if (result == MORALE_BREAKS)
    morale_break_group(context, group);
  return true;
}

static bool resolve_group(const morale_happening *context,
                          morale_group_record *group) {
  bool was_fighting = group->result == MORALE_FIGHT_HOLDS;
  bool destroyed = group->down >= group->size;
  if (destroyed && group->result != MORALE_FIGHT_DESTROYED)
    morale_say(context->dice, "fight-destroyed", "%s: destroyed.", group->name);
  group->result = destroyed     ? MORALE_FIGHT_DESTROYED
                  : group->fled ? MORALE_FIGHT_BREAKS
                                : MORALE_FIGHT_HOLDS;
  if (!was_fighting && !morale_is_fighting(group))
    return true;
  morale_tests tests =
      morale_count_group_tests(context->game, group, group->down);
  morale_short_text reasons = {0};
  int due = 0;
  for (int i = 0; i < MORALE_TRIGGERS; i++) {
    if (tests.times[i] != group->met[i])
      morale_append_item(&reasons, "%s",
                         morale_trigger_text((morale_trigger)i));
    due += tests.times[i] - group->met[i];
    group->met[i] = tests.times[i];
  }
  group->tests = tests.total;
  if (destroyed || !due)
    return true;
  morale_say(context->dice, "fight-triggers", "%s: %d %s due, for %s.",
             group->name, due, due == 1 ? "test" : "tests", reasons.text);
  return morale_test_group(context, group, due);
}

bool morale_resolve_encounter(const morale_happening *context) {
  morale_group_record *groups = morale_game_records(context->game, 0);
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = 0; i < morale_game_count(context->game, 0); i++) {
      bool had_fled = groups[i].fled;
      if (!resolve_group(context, &groups[i]))
        return false;
      changed |= groups[i].fled != had_fled;
    }
  }
  return true;
}

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_encounter[] = {
    {"encounter-spread", "9.1", "Deaths and flights", false,
     "The first death anywhere counts for every group, even if it is a player "
     "character's. Players never test.\n\n(R) Groups are allies unless their "
     "sides differ, and one that breaks is a friendly group's flight for all "
     "its allies. One rout may cause another, so test in roster order and go "
     "round again until nobody else breaks. A group that is broken or "
     "destroyed meets no more tests.",
     NULL},
    {"encounter-arrivals", "9.2", "Arrivals", false,
     "(H) Reinforcements raise a group's starting number, and tests that it "
     "has met stay met. A new group rolls when it arrives, and counts only "
     "what happens afterwards.\n\n(R) Once a group has rolled, nothing that "
     "went into the roll may change, or it would be no commitment. To make it "
     "braver or more timid, change the number of tests that it endures.",
     NULL},
    {0}};
