/* Tangled from chapters/rules/brigade/battle-game.nw. Do not edit. */
/* The events of a tracked battle. */
#include "battle-roster.h"

enum { LOSES, TESTS, SHAKEN, RALLIES, DISORDERED, REFORMS, LEAVES, DRAWN };
enum { STANDS = DRAWN + 1, DRAW, CONCEDES, NIGHTFALL };
typedef struct {
  int loss;
  morale_unit situation;
} combat_arguments;

static bool reject_event(const morale_happening *context, const char *name,
                         const char *reason) {
  return morale_fail(context->error, MORALE_CONFLICT, "event", "%s %s.", name,
                     reason);
}

static bool explain_state(const morale_happening *context, const char *name,
                          const char *description) {
  morale_say(context->dice, "battle-losses", "%s: %s.", name, description);
  return true;
}

static bool apply_unit_event(morale_battle *battle,
                             const morale_happening *context) {
  morale_battle_unit *unit = &battle->units[context->who];
  const combat_arguments *arguments = context->details;
  int action = context->event->which;
  if (unit->state == MORALE_REMOVED)
    return reject_event(context, unit->name, "has been removed from play");
  if (action == RALLIES && unit->state != MORALE_SHAKEN)
    return reject_event(context, unit->name, "is not shaken, so cannot rally");
  if (action == REFORMS && !unit->disordered)
    return reject_event(context, unit->name,
                        "is not disordered, so cannot reform");
  if (action == SHAKEN || action == RALLIES) {
    unit->state = action == SHAKEN ? MORALE_SHAKEN : MORALE_STEADY;
    return explain_state(context, unit->name,
                         action == SHAKEN ? "shaken" : "no longer shaken");
  }
  if (action == DISORDERED || action == REFORMS) {
    unit->disordered = action == DISORDERED;
    return explain_state(context, unit->name,
                         unit->disordered ? "disordered"
                                          : "no longer disordered");
  }
  if (action == LEAVES) {
    morale_battle_remove_unit(battle, context->who, context->dice);
  } else if (action == TESTS) {
    explain_state(context, unit->name, "called on to test");
    morale_battle_test_unit(battle, context->who, arguments->situation,
                            context->dice);
  } else {
    morale_battle_attack_unit(battle, context->who, arguments->loss,
                              arguments->situation, context->dice);
  }
  return true;
}

static bool apply_chit_event(morale_battle *battle,
                             const morale_happening *context) {
  morale_battle_cup cup;
  morale_battle_fill_cup(battle, &cup);
  if (morale_battle_is_turn_over(battle, &cup)) {
    morale_battle_start_turn(battle, context->dice);
    morale_battle_fill_cup(battle, &cup);
  }
  morale_chit chit = {.kind = MORALE_TEST_CHIT};
  morale_dice_select_stream(context->dice, "cup", "",
                            battle->clock->throw_count++);
  if (context->event->which == DRAW) {
    chit = morale_battle_draw_chit(&cup, context->dice);
  } else {
    int list = context->event->list;
    if (list != MORALE_CUP_LIST)
      chit = (morale_chit){list == MORALE_UNIT_LIST ? MORALE_UNIT_CHIT
                                                    : MORALE_BRIGADIER_CHIT,
                           context->who};
    int chit_index = 0;
    while (chit_index < cup.count &&
           (cup.chits[chit_index].kind != chit.kind ||
            cup.chits[chit_index].index != chit.index))
      chit_index++;
    if (chit_index == cup.count && list == MORALE_CUP_LIST)
      return reject_event(context, "Both test chits",
                          "have been drawn this turn");
    if (chit_index == cup.count)
      return reject_event(
          context, morale_game_name(context->game, list, context->who),
          "has no chit in the cup: it has been drawn this turn, or "
          "has left play");
  }
  morale_battle_activate_chit(battle, chit, context->dice);
  return true;
}

static bool apply_brigade_event(morale_battle *battle,
                                const morale_happening *context) {
  morale_battle_brigade *brigade = &battle->brigades[context->who];
  if (brigade->state == MORALE_GONE)
    return reject_event(context, brigade->name, "has left the field");
  if (context->event->which == STANDS) {
    brigade->modifier = *(const int *)context->details;
    morale_say(context->dice, "brigade-test", "%s will test at %+d.",
               brigade->name, brigade->modifier);
    return true;
  }
  if (brigade->state != MORALE_WITHDRAWING)
    return reject_event(context, brigade->name,
                        "is not withdrawing; its units may leave one by one");
  morale_battle_withdraw_brigade(battle, context->who, context->dice);
  return true;
}

static bool dispatch_event(morale_battle *battle,
                           const morale_happening *context) {
  int action = context->event->which, list = context->event->list;
  if (action == DRAW || action == DRAWN)
    return apply_chit_event(battle, context);
  if (list == MORALE_UNIT_LIST)
    return apply_unit_event(battle, context);
  if (list == MORALE_BRIGADE_LIST)
    return apply_brigade_event(battle, context);
  if (action == CONCEDES)
    morale_battle_declare_defeat(battle, context->who, context->dice);
  else
    morale_battle_declare_draw(battle, context->dice);
  return true;
}

static bool apply_event(const morale_happening *context) {
  morale_battle battle = morale_get_battle(context->game);
  if (!morale_battle_check_in_progress(context->game, context->error) ||
      !dispatch_event(&battle, context))
    return false;
  morale_battle_check_victory(&battle, context->dice);
  return true;
}
#define SITUATION_FLAG(name, member, text)                                     \
  {                                                                            \
    name, MORALE_FLAG, offsetof(combat_arguments, situation.member),           \
        .help = (text)                                                         \
  }

static const morale_field combat_fields[] = {
    {"sp", MORALE_NUMBER, offsetof(combat_arguments, loss), "the SP lost",
     .min = 1, .max = MORALE_MAX_SP, .default_value = "1"},
    {"modifier", MORALE_NUMBER, offsetof(combat_arguments, situation.modifier),
     "added to the target by special rules", .min = -10, .max = 10,
     .default_value = "0"},
    MORALE_SURROUNDINGS(SITUATION_FLAG),
    {0}};
static const morale_field stand_fields[] = {{"modifier", MORALE_NUMBER, 0,
                                             "added to the brigade's target",
                                             .min = -10, .max = 10},
                                            {0}};
#define UNIT(action)                                                           \
  apply_event, MORALE_TO_RECORD, MORALE_UNIT_LIST, .which = (action)
#define BRIGADE(action)                                                        \
  apply_event, MORALE_TO_RECORD, MORALE_BRIGADE_LIST, .which = (action)
#define GAME(action)                                                           \
  apply_event, MORALE_TO_GAME, MORALE_CUP_LIST, .which = (action)
#define COMBAT(from)                                                           \
  .details = &combat_fields[from], .details_size = sizeof(combat_arguments)

static const morale_event events[] = {
    {"draw", "draw the next chit for the players", GAME(DRAW)},
    {"army-test", "a test chit was drawn", GAME(DRAWN)},
    {"drawn", "its chit was drawn", UNIT(DRAWN)},
    {"drawn", "its brigadier's chit was drawn", BRIGADE(DRAWN)},
    {"loses", "a combat cost it SP", UNIT(LOSES), COMBAT(0)},
    {"attacked", "a combat cost it nothing", UNIT(LOSES), COMBAT(1)},
    {"tests", "a special rule makes it test", UNIT(TESTS), COMBAT(1)},
    {"shaken", "it becomes shaken", UNIT(SHAKEN)},
    {"rallies", "it is no longer shaken", UNIT(RALLIES)},
    {"disordered", "it becomes disordered", UNIT(DISORDERED)},
    {"reforms", "it is no longer disordered", UNIT(REFORMS)},
    {"leaves", "it has left the field", UNIT(LEAVES)},
    {"leaves", "it has withdrawn off the field", BRIGADE(LEAVES)},
    {"stands", "its test has a new modifier", BRIGADE(STANDS),
     .details = stand_fields, .details_size = sizeof(int)},
    {"concedes", "it quits the field", apply_event, MORALE_TO_RECORD,
     MORALE_ARMY_LIST, .which = CONCEDES},
    {"nightfall", "the battle ends in a draw", GAME(NIGHTFALL)},
    {0}};
const morale_game_kind morale_battle_kind = {
    .name = "battle",
    .summary = "two armies under unit, brigade and army morale",
    .systems = MORALE_WORDS("battle"),
    .lists = morale_battle_lists,
    .events = events,
    .enlist = {"enlist", "a unit joins its brigade", morale_battle_add_unit,
               MORALE_TO_NEWCOMER, MORALE_UNIT_LIST,
               .details = morale_battle_roster,
               .details_size = sizeof(morale_battle_row)},
    .begin = {"begin", "the armies roll Resolve", morale_battle_begin,
              MORALE_TO_GAME, .details = morale_battle_settings,
              .details_size = sizeof(morale_maybe)},
    .campaign = true,
    .sided = true};
