/* Tangled from chapters/rules/brigade/battle-roster.nw. Do not edit. */
/* A tracked battle's roster, start and record lists. */
#include "battle-roster.h"
#include <stdio.h>

morale_battle morale_get_battle(const morale_game *game) {
  return (morale_battle){
      .armies = morale_game_records(game, MORALE_ARMY_LIST),
      .brigades = morale_game_records(game, MORALE_BRIGADE_LIST),
      .units = morale_game_records(game, MORALE_UNIT_LIST),
      .clock = morale_game_records(game, MORALE_CUP_LIST),
      .brigade_count = morale_game_count(game, MORALE_BRIGADE_LIST),
      .unit_count = morale_game_count(game, MORALE_UNIT_LIST)};
}

bool morale_battle_check_in_progress(const morale_game *game,
                                     morale_error *error) {
  if (morale_game_kind_of(game)->lists != morale_battle_lists ||
      morale_game_count(game, MORALE_ARMY_LIST) != MORALE_ARMY_COUNT)
    return morale_fail(error, MORALE_CONFLICT, "army",
                       "A battle needs two armies in its roster.");
  morale_battle battle = morale_get_battle(game);
  if (morale_battle_is_over(&battle))
    return morale_fail(error, MORALE_CONFLICT, "event",
                       "The battle is over. Undo, or start the next.");
  return true;
}
#define LAST_BATTLES MORALE_WORDS("none", "won", "drawn", "lost")
#define ROW(member) offsetof(morale_battle_row, member)

const morale_field morale_battle_roster[] = {
    {"army", MORALE_TEXT, ROW(army), .help = "one of two armies"},
    {"brigade", MORALE_TEXT, ROW(brigade), .help = "its brigade"},
    {"sp", MORALE_NUMBER, ROW(sp), "its strength points", .min = 1,
     .max = MORALE_MAX_SP},
    {"national", MORALE_NUMBER, ROW(national),
     "its army's national morale, on at least one row",
     .min = MORALE_MIN_NATIONAL, .max = MORALE_MAX_NATIONAL, .optional = true},
    {"last-battle", MORALE_CHOICE, ROW(last_battle),
     "how its army's last battle ended", .choices = LAST_BATTLES,
     .optional = true},
    {0}};
const morale_field morale_battle_settings[] = {
    {"draws", MORALE_NUMBER, 0,
     "chits drawn in a turn; usually half the starting cup", .min = 1,
     .max = 1000, .optional = true},
    {0}};
static bool reject_disagreement(const morale_happening *context,
                                const char *column) {
  const morale_battle_row *row = context->details;
  return morale_fail(context->error, MORALE_CONFLICT, column,
                     "An earlier row gives %s a different %s.", row->army,
                     column);
}

bool morale_battle_add_unit(const morale_happening *context) {
  const morale_battle_row *row = context->details;
  int army_index = morale_game_enter(context->game, MORALE_ARMY_LIST, row->army,
                                     context->error);
  if (army_index < 0)
    return false;
  if (army_index >= MORALE_ARMY_COUNT)
    return morale_fail(context->error, MORALE_CONFLICT, "army",
                       "A battle has two armies, but %s makes a third, after "
                       "%s and %s.",
                       row->army,
                       morale_game_name(context->game, MORALE_ARMY_LIST, 0),
                       morale_game_name(context->game, MORALE_ARMY_LIST, 1));
  int brigade_index = morale_game_enter(context->game, MORALE_BRIGADE_LIST,
                                        row->brigade, context->error);
  if (brigade_index < 0)
    return false;
  morale_battle battle = morale_get_battle(context->game);
  morale_battle_brigade *brigade = &battle.brigades[brigade_index];
  if (brigade->army == !army_index)
    return morale_fail(context->error, MORALE_CONFLICT, "brigade",
                       "Both armies have a brigade called %s; give each its "
                       "own name.",
                       brigade->name);
  brigade->army = army_index;
  battle.units[context->who].brigade = brigade_index;
  battle.units[context->who].sp = row->sp;
  if (morale_count_brigade_units(&battle, brigade_index).units >
      MORALE_MAX_BRIGADE_UNITS)
    return morale_fail(context->error, MORALE_OUT_OF_RANGE, "brigade",
                       "%s has more than the %d units that a brigade may.",
                       brigade->name, MORALE_MAX_BRIGADE_UNITS);
  morale_battle_army *army = &battle.armies[army_index];
  if (row->national.given) {
    if (army->national && army->national != row->national.value)
      return reject_disagreement(context, "national");
    army->national = row->national.value;
  }
  if (row->last_battle.given) {
    if (army->has_record && (int)army->last_battle != row->last_battle.value)
      return reject_disagreement(context, "last-battle");
    army->last_battle = (morale_last_battle)row->last_battle.value;
    army->has_record = true;
  }
  return true;
}

static bool apply_previous_results(morale_battle *battle,
                                   const morale_happening *context) {
  const morale_game *previous_game = morale_game_last(context->game);
  bool has_returning_army = false;
  for (int army_index = 0; army_index < MORALE_ARMY_COUNT; army_index++) {
    morale_battle_army *army = &battle->armies[army_index];
    int previous_index =
        morale_game_find(previous_game, MORALE_ARMY_LIST, army->name);
    if (previous_index < 0)
      continue;
    has_returning_army = true;
    army->last_battle =
        morale_get_battle(previous_game).armies[previous_index].result;
    if (army->last_battle == MORALE_LAST_NONE)
      return morale_fail(context->error, MORALE_CONFLICT, "after",
                         "The last battle is not over. Play it out, or end "
                         "it with nightfall or ARMY concedes.");
  }
  if (!has_returning_army)
    return morale_fail(context->error, MORALE_CONFLICT, "after",
                       "Neither %s nor %s fought in the last battle.",
                       battle->armies[0].name, battle->armies[1].name);
  return true;
}

bool morale_battle_begin(const morale_happening *context) {
  const morale_maybe *draws = context->details;
  if (!morale_battle_check_in_progress(context->game, context->error))
    return false;
  morale_battle battle = morale_get_battle(context->game);
  for (int army_index = 0; army_index < MORALE_ARMY_COUNT; army_index++)
    if (!battle.armies[army_index].national)
      return morale_fail(context->error, MORALE_MISSING_INPUT, "national",
                         "%s needs its national morale, %d to %d, in the "
                         "column national of one of its rows.",
                         battle.armies[army_index].name, MORALE_MIN_NATIONAL,
                         MORALE_MAX_NATIONAL);
  for (int i = 0; i < battle.brigade_count; i++)
    if (morale_game_find(context->game, MORALE_UNIT_LIST,
                         battle.brigades[i].name) >= 0)
      return morale_fail(context->error, MORALE_CONFLICT, "brigade",
                         "%s names both a unit and a brigade, so their chits "
                         "could not be told apart.",
                         battle.brigades[i].name);
  if (morale_game_last(context->game) &&
      !apply_previous_results(&battle, context))
    return false;
  battle.clock->draws = draws->given ? draws->value : 0;
  morale_battle_deploy(&battle, context->dice);
  return true;
}

static void compute_losses(const morale_game *game, int army_index,
                           morale_value *entry) {
  morale_battle battle = morale_get_battle(game);
  morale_unit_counts counts = morale_count_army_units(&battle, army_index);
  entry->number = counts.shaken + counts.removed;
}

static void compute_target(const morale_game *game, int army_index,
                           morale_value *entry) {
  compute_losses(game, army_index, entry);
  entry->number =
      morale_get_battle(game).armies[army_index].resolve - entry->number;
}

static void compute_unshaken(const morale_game *game, int brigade_index,
                             morale_value *entry) {
  morale_battle battle = morale_get_battle(game);
  entry->number = morale_count_brigade_units(&battle, brigade_index).unshaken;
}

static void compute_must_test(const morale_game *game, int brigade_index,
                              morale_value *entry) {
  morale_battle battle = morale_get_battle(game);
  morale_unit_counts counts =
      morale_count_brigade_units(&battle, brigade_index);
  morale_brigade strength = {.units = counts.units,
                             .unshaken = counts.unshaken};
  entry->number = battle.brigades[brigade_index].state == MORALE_FIGHTING &&
                  morale_brigade_must_test(&strength);
}

static void compute_chit_count(const morale_game *game, int record,
                               morale_value *entry) {
  (void)record;
  morale_battle battle = morale_get_battle(game);
  morale_battle_cup cup;
  morale_battle_fill_cup(&battle, &cup);
  entry->number = cup.count;
}

static void compute_next_army(const morale_game *game, int record,
                              morale_value *entry) {
  (void)record;
  morale_battle battle = morale_get_battle(game);
  entry->present = morale_battle_check_in_progress(game, NULL);
  if (!entry->present)
    return;
  morale_battle_cup cup;
  morale_battle_fill_cup(&battle, &cup);
  morale_battle_clock next = *battle.clock;
  if (morale_battle_is_turn_over(&battle, &cup))
    next = (morale_battle_clock){.turn = next.turn + 1};
  morale_append_item(entry->buffer, "%s",
                     battle.armies[morale_battle_get_drawing_army(&next)].name);
}
#define CLOCK(name) MORALE_NUMBER, offsetof(morale_battle_clock, name)
static const morale_field cup_columns[] = {
    {"turn", CLOCK(turn), "the turn", .min = 1, .max = 1000000},
    {"draws", CLOCK(draws), "chits to a turn", .min = 1, .max = 1000},
    {"drawn", CLOCK(drawn), "chits drawn this turn", .max = 1000},
    {"tests", CLOCK(tests), "test chits drawn this turn",
     .max = MORALE_TEST_CHITS},
    {"left", MORALE_NUMBER, .help = "chits in the cup",
     .compute_value = compute_chit_count},
    {"next", MORALE_TEXT, .help = "who draws next",
     .compute_value = compute_next_army},
    MORALE_THROW_COUNT_COLUMN(offsetof(morale_battle_clock, throw_count)),
    {0}};
#define ARMY(member) offsetof(morale_battle_army, member)
static const morale_field army_columns[] = {
    {"national", MORALE_NUMBER, ARMY(national), "its national morale",
     .min = MORALE_MIN_NATIONAL, .max = MORALE_MAX_NATIONAL, .minor = true,
     .sealed = true},
    {"last-battle", MORALE_CHOICE, ARMY(last_battle),
     "how its last battle ended", .choices = LAST_BATTLES, .minor = true},
    {"resolve", MORALE_NUMBER, ARMY(resolve), "its Resolve", .min = 1,
     .max = 1000, .sealed = true},
    {"losses", MORALE_NUMBER, .help = "its units shaken or removed",
     .compute_value = compute_losses},
    {"target", MORALE_NUMBER, .help = "what its die must be under",
     .compute_value = compute_target},
    {"result", MORALE_CHOICE, ARMY(result), "how this battle ended",
     .choices = MORALE_WORDS("fighting", "won", "drawn", "lost")},
    MORALE_THROW_COUNT_COLUMN(ARMY(throw_count)),
    {0}};
#define BRIGADE(member) offsetof(morale_battle_brigade, member)
static const morale_field brigade_columns[] = {
    {"army", MORALE_LINK, BRIGADE(army), "its army", .list = MORALE_ARMY_LIST},
    {"state", MORALE_CHOICE, BRIGADE(state), "whether it is in the line",
     .choices = MORALE_WORDS("fighting", "withdrawing", "gone")},
    {"unshaken", MORALE_NUMBER, .help = "its units unshaken and in play",
     .compute_value = compute_unshaken},
    {"must-test", MORALE_FLAG, .help = "it tests when next drawn",
     .compute_value = compute_must_test},
    {"modifier", MORALE_NUMBER, BRIGADE(modifier), "to its test", .min = -10,
     .max = 10},
    {"drawn", MORALE_FLAG, BRIGADE(drawn), .help = "its chit is out"},
    MORALE_THROW_COUNT_COLUMN(BRIGADE(throw_count)),
    {0}};
#define UNIT(member) offsetof(morale_battle_unit, member)
static const morale_field unit_columns[] = {
    {"brigade", MORALE_LINK, UNIT(brigade), "its brigade",
     .list = MORALE_BRIGADE_LIST},
    {"sp", MORALE_NUMBER, UNIT(sp), "its strength points",
     .max = MORALE_MAX_SP},
    {"state", MORALE_CHOICE, UNIT(state), "how it is bearing up",
     .choices = MORALE_WORDS("steady", "shaken", "removed")},
    {"disordered", MORALE_FLAG, UNIT(disordered), .help = "it is disordered"},
    {"drawn", MORALE_FLAG, UNIT(drawn), .help = "its chit is out"},
    {"artillery", MORALE_FLAG, UNIT(shelled), "artillery fired at it this turn",
     .minor = true},
    {"tested", MORALE_FLAG, UNIT(tested), "it has tested this turn",
     .minor = true},
    MORALE_THROW_COUNT_COLUMN(UNIT(throw_count)),
    {0}};

const morale_list morale_battle_lists[] = {
    {"cup", "cup", sizeof(morale_battle_clock), cup_columns, true},
    {"armies", "army", sizeof(morale_battle_army), army_columns, false},
    {"brigades", "brigade", sizeof(morale_battle_brigade), brigade_columns,
     false},
    {"units", "unit", sizeof(morale_battle_unit), unit_columns, false},
    {0}};
