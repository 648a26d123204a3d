/* Tangled from chapters/rules/brigade/battle.nw. Do not edit. */
/* A battle's state, and the operations on it. */
#ifndef MORALE_BATTLE_H
#define MORALE_BATTLE_H
#include "army.h"

typedef enum { MORALE_STEADY, MORALE_SHAKEN, MORALE_REMOVED } morale_unit_state;

typedef struct {
  char name[MORALE_NAME_ROOM];
  int brigade, sp, throw_count;
  morale_unit_state state;
  bool disordered;
  bool drawn, shelled, tested; /* in this turn */
} morale_battle_unit;

typedef enum {
  MORALE_FIGHTING,
  MORALE_WITHDRAWING,
  MORALE_GONE
} morale_brigade_state;

typedef struct {
  char name[MORALE_NAME_ROOM];
  int army, modifier, throw_count;
  morale_brigade_state state;
  bool drawn;
} morale_battle_brigade;

enum { MORALE_ARMY_COUNT = 2 };

typedef struct {
  char name[MORALE_NAME_ROOM];
  int national, resolve, throw_count;
  morale_last_battle last_battle, result;
  bool has_record; /* while a roster is read: it gave last_battle */
} morale_battle_army;

typedef struct {
  char name[MORALE_NAME_ROOM];
  int turn, draws;  /* chits to a turn; 0 selects the default */
  int drawn, tests; /* chits, and test chits, out of the cup */
  int throw_count;  /* chits drawn in the whole battle */
} morale_battle_clock;

typedef struct {
  morale_battle_army *armies;
  morale_battle_brigade *brigades;
  morale_battle_unit *units;
  morale_battle_clock *clock;
  int brigade_count, unit_count;
} morale_battle;

/* Of the unshaken, some are disordered. */
typedef struct {
  int units, unshaken, disordered, shaken, removed, sp;
} morale_unit_counts;

morale_unit_counts morale_count_brigade_units(const morale_battle *battle,
                                              int index);
morale_unit_counts morale_count_army_units(const morale_battle *battle,
                                           int index);
typedef struct {
  enum { MORALE_TEST_CHIT, MORALE_BRIGADIER_CHIT, MORALE_UNIT_CHIT } kind;
  int index;
} morale_chit;

/* The chits not yet drawn: tests, brigadiers, then units. */
typedef struct {
  int count;
  morale_chit chits[MORALE_TEST_CHITS + 2 * MORALE_MOST_RECORDS];
} morale_battle_cup;

void morale_battle_fill_cup(const morale_battle *battle,
                            morale_battle_cup *cup);

/* Rolls each army's Resolve, and starts the first turn. */
void morale_battle_deploy(morale_battle *battle, morale_dice *dice);

/* Rule 5.8. The army that draws next is 0 or 1. */
bool morale_battle_is_turn_over(const morale_battle *battle,
                                const morale_battle_cup *cup);
void morale_battle_start_turn(morale_battle *battle, morale_dice *dice);
int morale_battle_get_drawing_army(const morale_battle_clock *clock);
/* Takes a chit at random from a cup that is not empty. */
morale_chit morale_battle_draw_chit(morale_battle_cup *cup, morale_dice *dice);

/* A chit has come out: makes the test that it calls for. */
void morale_battle_activate_chit(morale_battle *battle, morale_chit chit,
                                 morale_dice *dice);
/* Rule 5.9: a unit is attacked, and loses SP or none.
   The battle knows its SP and its state; `situation` says the rest. */
void morale_battle_attack_unit(morale_battle *battle, int index, int loss,
                               morale_unit situation, morale_dice *dice);

/* A unit tests, whatever the reason. */
void morale_battle_test_unit(morale_battle *battle, int index,
                             morale_unit situation, morale_dice *dice);
/* Rule 5.10: a unit, or all of a brigade, leaves play. */
void morale_battle_remove_unit(morale_battle *battle, int index,
                               morale_dice *dice);
void morale_battle_withdraw_brigade(morale_battle *battle, int brigade,
                                    morale_dice *dice);
/* Rule 5.11: an army loses, or the battle is drawn. */
void morale_battle_declare_defeat(morale_battle *battle, int army_index,
                                  morale_dice *dice);
void morale_battle_declare_draw(morale_battle *battle, morale_dice *dice);

/* Ends the battle if an army has no unit left. True if it is over. */
bool morale_battle_check_victory(morale_battle *battle, morale_dice *dice);

static inline bool morale_battle_is_over(const morale_battle *battle) {
  return battle->armies[0].result != MORALE_LAST_NONE;
}
#endif
