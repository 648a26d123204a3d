/* Tangled from chapters/rules/brigade/battle-roster.nw. Do not edit. */
/* A tracked battle's roster, start and record lists. */
#ifndef MORALE_BATTLE_ROSTER_H
#define MORALE_BATTLE_ROSTER_H
#include "battle.h"
#include "engine/game/game.h"
#include "rules/builtin.h"

/* The lists of a game of battle. */
enum {
  MORALE_CUP_LIST,
  MORALE_ARMY_LIST,
  MORALE_BRIGADE_LIST,
  MORALE_UNIT_LIST
};

extern const morale_list morale_battle_lists[];

/* Its records, seen as a battle. */
morale_battle morale_get_battle(const morale_game *game);

/* Whether it is a battle between two armies, and not yet over. */
bool morale_battle_check_in_progress(const morale_game *game,
                                     morale_error *error);

/* Its start: a row of the roster, and then the settings. */
typedef struct {
  char army[MORALE_NAME_ROOM], brigade[MORALE_NAME_ROOM];
  int sp;
  morale_maybe national, last_battle;
} morale_battle_row;

extern const morale_field morale_battle_roster[], morale_battle_settings[];
bool morale_battle_add_unit(const morale_happening *context);
bool morale_battle_begin(const morale_happening *context);
#endif
