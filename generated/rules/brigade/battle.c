/* Tangled from chapters/rules/brigade/battle.nw. Do not edit. */
/* The turn, losses and victory: the operations that change a battle. */
#include "battle.h"

static void add_unit_to_counts(morale_unit_counts *counts,
                               const morale_battle_unit *unit) {
  counts->units++;
  counts->unshaken += unit->state == MORALE_STEADY;
  counts->disordered += unit->state == MORALE_STEADY && unit->disordered;
  counts->shaken += unit->state == MORALE_SHAKEN;
  counts->removed += unit->state == MORALE_REMOVED;
  counts->sp += unit->sp;
}

morale_unit_counts morale_count_brigade_units(const morale_battle *battle,
                                              int index) {
  morale_unit_counts counts = {0};
  for (int i = 0; i < battle->unit_count; i++)
    if (battle->units[i].brigade == index)
      add_unit_to_counts(&counts, &battle->units[i]);
  return counts;
}

morale_unit_counts morale_count_army_units(const morale_battle *battle,
                                           int index) {
  morale_unit_counts counts = {0};
  for (int i = 0; i < battle->unit_count; i++)
    if (battle->brigades[battle->units[i].brigade].army == index)
      add_unit_to_counts(&counts, &battle->units[i]);
  return counts;
}

void morale_battle_fill_cup(const morale_battle *battle,
                            morale_battle_cup *cup) {
  cup->count = 0;
  for (int i = battle->clock->tests; i < MORALE_TEST_CHITS; i++)
    cup->chits[cup->count++] = (morale_chit){.kind = MORALE_TEST_CHIT};
  for (int i = 0; i < battle->brigade_count; i++)
    if (battle->brigades[i].state != MORALE_GONE && !battle->brigades[i].drawn)
      cup->chits[cup->count++] = (morale_chit){MORALE_BRIGADIER_CHIT, i};
  for (int i = 0; i < battle->unit_count; i++)
    if (battle->units[i].state != MORALE_REMOVED && !battle->units[i].drawn)
      cup->chits[cup->count++] = (morale_chit){MORALE_UNIT_CHIT, i};
}

void morale_battle_deploy(morale_battle *battle, morale_dice *dice) {
  for (int army_index = 0; army_index < MORALE_ARMY_COUNT; army_index++) {
    static const char *const last_battle_phrases[] = {
        "in its first battle", "after a win", "after a draw", "after a defeat"};
    morale_battle_army *army = &battle->armies[army_index];
    morale_resolve resolve_inputs = {.national = army->national,
                                     .last_battle = army->last_battle};
    for (int i = 0; i < battle->brigade_count; i++)
      resolve_inputs.brigadiers += battle->brigades[i].army == army_index;
    morale_say(dice, "army-resolve", "%s rolls its Resolve, %s.", army->name,
               last_battle_phrases[army->last_battle]);
    morale_dice_select_stream(dice, "resolve", army->name, 0);
    army->resolve = morale_resolve_roll(&resolve_inputs, dice).resolve;
  }
  int chits = MORALE_TEST_CHITS + battle->brigade_count + battle->unit_count;
  if (!battle->clock->draws)
    battle->clock->draws = chits - chits / 2;
  battle->clock->turn = 1;
  morale_say(dice, "battle-turn",
             "The cup holds %d chits, and a turn draws %d. %s draws first.",
             chits, battle->clock->draws, battle->armies[0].name);
}

int morale_battle_get_drawing_army(const morale_battle_clock *clock) {
  return (clock->turn - 1 + clock->drawn) % MORALE_ARMY_COUNT;
}

bool morale_battle_is_turn_over(const morale_battle *battle,
                                const morale_battle_cup *cup) {
  return battle->clock->drawn >= battle->clock->draws || !cup->count;
}

void morale_battle_start_turn(morale_battle *battle, morale_dice *dice) {
  battle->clock->turn++;
  battle->clock->drawn = battle->clock->tests = 0;
  for (int i = 0; i < battle->brigade_count; i++)
    battle->brigades[i].drawn = false;
  for (int i = 0; i < battle->unit_count; i++) {
    morale_battle_unit *unit = &battle->units[i];
    unit->drawn = unit->shelled = unit->tested = false;
  }
  morale_say(dice, "battle-turn", "The chits go back, and turn %d begins.",
             battle->clock->turn);
}

void morale_battle_remove_unit(morale_battle *battle, int index,
                               morale_dice *dice) {
  morale_battle_unit *unit = &battle->units[index];
  unit->state = MORALE_REMOVED;
  morale_say(dice, "battle-losses", "%s: removed, chit and all.", unit->name);
  morale_unit_counts counts = morale_count_brigade_units(battle, unit->brigade);
  if (counts.removed < counts.units)
    return;
  battle->brigades[unit->brigade].state = MORALE_GONE;
  morale_say(dice, "battle-leaving",
             "%s: no unit is left, so the brigadier's chit goes too.",
             battle->brigades[unit->brigade].name);
}

void morale_battle_withdraw_brigade(morale_battle *battle, int brigade,
                                    morale_dice *dice) {
  for (int i = 0; i < battle->unit_count; i++)
    if (battle->units[i].brigade == brigade &&
        battle->units[i].state != MORALE_REMOVED)
      morale_battle_remove_unit(battle, i, dice);
}

void morale_battle_test_unit(morale_battle *battle, int index,
                             morale_unit situation, morale_dice *dice) {
  morale_battle_unit *unit = &battle->units[index];
  unit->shelled |= situation.artillery;
  unit->tested = true;
  situation.sp = unit->sp;
  situation.shaken = unit->state == MORALE_SHAKEN;
  situation.disordered = unit->disordered;
  situation.artillery = unit->shelled;
  morale_dice_select_stream(dice, "unit", unit->name, unit->throw_count++);
  morale_unit_result result = morale_unit_test(&situation, dice).result;
  if (result == MORALE_UNIT_BROKEN) {
    morale_battle_remove_unit(battle, index, dice);
  } else if (result == MORALE_UNIT_RETREATS) {
    unit->state = MORALE_SHAKEN;
    morale_say(dice, "battle-losses", "%s: shaken.", unit->name);
  }
}

void morale_battle_attack_unit(morale_battle *battle, int index, int loss,
                               morale_unit situation, morale_dice *dice) {
  morale_battle_unit *unit = &battle->units[index];
  unit->shelled |= situation.artillery;
  if (loss) {
    int remaining_sp = unit->sp - loss;
    unit->sp = remaining_sp > 0 ? remaining_sp : 0;
    morale_say(dice, "battle-losses", "%s: %d SP lost, leaving %d.", unit->name,
               loss, unit->sp);
    if (unit->sp)
      morale_battle_test_unit(battle, index, situation, dice);
    else
      morale_battle_remove_unit(battle, index, dice);
  } else if (battle->brigades[unit->brigade].state == MORALE_WITHDRAWING &&
             !unit->tested) {
    morale_say(dice, "brigade-orders",
               "%s: attacked while withdrawing, so a test is due.", unit->name);
    morale_battle_test_unit(battle, index, situation, dice);
  } else {
    morale_say(dice, "battle-losses", "%s: no loss, so no test is due.",
               unit->name);
  }
}

void morale_battle_declare_defeat(morale_battle *battle, int army_index,
                                  morale_dice *dice) {
  battle->armies[army_index].result = MORALE_LAST_LOST;
  battle->armies[!army_index].result = MORALE_LAST_WON;
  morale_say(dice, "battle-end", "%s has lost, and %s wins in turn %d.",
             battle->armies[army_index].name, battle->armies[!army_index].name,
             battle->clock->turn);
}

void morale_battle_declare_draw(morale_battle *battle, morale_dice *dice) {
  battle->armies[0].result = battle->armies[1].result = MORALE_LAST_DRAWN;
  morale_say(dice, "battle-end", "The battle is drawn in turn %d.",
             battle->clock->turn);
}

bool morale_battle_check_victory(morale_battle *battle, morale_dice *dice) {
  bool present[MORALE_ARMY_COUNT] = {false};
  for (int i = 0; i < battle->brigade_count; i++)
    present[battle->brigades[i].army] |=
        battle->brigades[i].state != MORALE_GONE;
  if (present[0] != present[1])
    morale_battle_declare_defeat(battle, present[0], dice);
  else if (!present[0])
    morale_battle_declare_draw(battle, dice);
  return morale_battle_is_over(battle);
}

morale_chit morale_battle_draw_chit(morale_battle_cup *cup, morale_dice *dice) {
  morale_term die = {.count = 1, .sides = cup->count};
  morale_pool pool = {.terms = &die, .count = 1};
  int index = morale_throw_total(dice, &pool) - 1;
  morale_chit chit = cup->chits[index];
  for (cup->count--; index < cup->count; index++)
    cup->chits[index] = cup->chits[index + 1];
  return chit;
}

void morale_battle_activate_chit(morale_battle *battle, morale_chit chit,
                                 morale_dice *dice) {
  int army_index = morale_battle_get_drawing_army(battle->clock);
  const char *player = battle->armies[army_index].name;
  battle->clock->drawn++;
  if (chit.kind == MORALE_TEST_CHIT) {
    battle->clock->tests++;
    morale_say(dice, "army-cup", "%s draws an Army Morale Test.", player);
    morale_unit_counts counts = morale_count_army_units(battle, army_index);
    morale_army army = {battle->armies[army_index].resolve, counts.shaken,
                        counts.removed};
    morale_dice_select_stream(dice, "army", player,
                              battle->armies[army_index].throw_count++);
    if (morale_army_test(&army, dice).result == MORALE_ARMY_BREAKS)
      morale_battle_declare_defeat(battle, army_index, dice);
  } else if (chit.kind == MORALE_BRIGADIER_CHIT) {
    morale_battle_brigade *brigade = &battle->brigades[chit.index];
    brigade->drawn = true;
    morale_say(dice, "battle-turn", "%s draws a brigadier: %s.", player,
               brigade->name);
    if (brigade->state == MORALE_WITHDRAWING)
      return;
    morale_unit_counts counts = morale_count_brigade_units(battle, chit.index);
    morale_brigade strength = {counts.units, counts.unshaken, counts.disordered,
                               brigade->modifier};
    morale_dice_select_stream(dice, "brigade", brigade->name,
                              brigade->throw_count);
    brigade->throw_count += morale_brigade_must_test(&strength);
    if (morale_brigade_test(&strength, dice).result ==
        MORALE_BRIGADE_WITHDRAWS) {
      brigade->state = MORALE_WITHDRAWING;
      morale_say(dice, "brigade-orders", "%s: under mandatory retire orders.",
                 brigade->name);
    }
  } else {
    morale_battle_unit *unit = &battle->units[chit.index];
    unit->drawn = true;
    morale_say(dice, "battle-turn", "%s draws %s.", player, unit->name);
    if (battle->brigades[unit->brigade].state == MORALE_WITHDRAWING)
      morale_say(dice, "brigade-orders",
                 "%s: may shoot, but move only to retire.", unit->name);
  }
}

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_battle[] = {
    {"battle-turn", "5.8", "The turn", false,
     "(H) Players take it in turn to draw a chit, and the first draw "
     "alternates from turn to turn. A turn is a fixed number of draws: unless "
     "you agree otherwise, half the starting cup, rounded up. It ends early if "
     "the cup empties. Then the chits go back. A unit acts on its own chit, "
     "whoever drew it.",
     NULL},
    {"battle-losses", "5.9", "Losses", false,
     "(H) A unit tests after each combat that costs it SP. If it retreats it "
     "becomes *shaken*. If it is broken or has no SP left it is *removed*, and "
     "its chit leaves the cup. Your game says what disorders a unit, and its "
     "owner declares when it recovers.",
     NULL},
    {"battle-leaving", "5.10", "Leaving the field", false,
     "(H) A withdrawing unit counts as removed once its owner says that it has "
     "left the field. A brigadier's chit leaves the cup with the last of his "
     "units.",
     NULL},
    {"battle-end", "5.11", "Victory", false,
     "(H) An army loses when it quits the field or has no unit in play, "
     "whatever its Resolve. If both lose their last units together, or you "
     "stop at nightfall, the battle is drawn.",
     NULL},
    {0}};
