/* Tangled from chapters/rules/brigade/playtest.nw. Do not edit. */
/* One simulated battle between two armies. */
#include "battle-roster.h"
#include "attrition.h"
#include <string.h>

const morale_input morale_playtest_inputs[] = {
    MORALE_HIT_INPUT(offsetof(morale_playtest, hit)),
    {"turns", MORALE_NUMBER, offsetof(morale_playtest, turns),
     "a battle is drawn after so many turns", .min = 1,
     .max = MORALE_MAX_PLAYTEST_TURNS, .default_value = "1000"},
    {0}};

bool morale_playtest_check(const morale_playtest *playtest,
                           morale_error *error) {
  const morale_rule input_descriptor = {.name = "battle",
                                        .inputs = morale_playtest_inputs};
  return morale_battle_check_in_progress(playtest->battle, error) &&
         morale_rule_check(&input_descriptor, playtest, error);
}

static bool play_turn(morale_battle *battle, int hit, morale_dice *dice) {
  for (int i = 0; i < battle->brigade_count; i++)
    if (battle->brigades[i].state == MORALE_WITHDRAWING)
      morale_battle_withdraw_brigade(battle, i, dice);
  if (morale_battle_check_victory(battle, dice))
    return true;
  for (int i = 0; i < battle->unit_count; i++)
    if (battle->units[i].state == MORALE_STEADY)
      morale_battle_attack_unit(battle, i, morale_roll_attrition(hit, dice),
                                (morale_unit){0}, dice);
  if (morale_battle_check_victory(battle, dice))
    return true;
  morale_battle_cup cup;
  morale_battle_fill_cup(battle, &cup);
  while (!morale_battle_is_turn_over(battle, &cup) &&
         !morale_battle_is_over(battle))
    morale_battle_activate_chit(battle, morale_battle_draw_chit(&cup, dice),
                                dice);
  return morale_battle_is_over(battle);
}

morale_playtest_outcome morale_playtest_fight(const morale_playtest *playtest,
                                              morale_dice *dice) {
  const morale_battle start = morale_get_battle(playtest->battle);
  morale_battle_army armies[MORALE_ARMY_COUNT];
  morale_battle_clock clock = *start.clock;
  morale_battle_brigade brigades[MORALE_MOST_RECORDS];
  morale_battle_unit units[MORALE_MOST_RECORDS];
  memcpy(armies, start.armies, sizeof armies);
  memcpy(brigades, start.brigades,
         (size_t)start.brigade_count * sizeof *brigades);
  memcpy(units, start.units, (size_t)start.unit_count * sizeof *units);
  morale_battle battle = {
      armies, brigades, units, &clock, start.brigade_count, start.unit_count};
  morale_battle_deploy(&battle, dice);
  while (!play_turn(&battle, playtest->hit, dice)) {
    if (clock.turn >= playtest->turns) {
      morale_battle_declare_draw(&battle, dice);
      break;
    }
    morale_battle_start_turn(&battle, dice);
  }
  if (armies[0].result == MORALE_LAST_DRAWN)
    return (morale_playtest_outcome){.winner = -1, .turn = clock.turn};
  int loser = armies[0].result == MORALE_LAST_WON;
  morale_unit_counts before = morale_count_army_units(&start, loser);
  morale_unit_counts after = morale_count_army_units(&battle, loser);
  return (morale_playtest_outcome){.winner = !loser,
                                   .turn = clock.turn,
                                   .by_test = after.removed < after.units,
                                   .units = before.units,
                                   .units_lost = after.shaken + after.removed,
                                   .sp = before.sp,
                                   .sp_lost = before.sp - after.sp};
}
