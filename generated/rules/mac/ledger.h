/* Tangled from chapters/rules/mac/ledger.nw. Do not edit. */
/* A MAC ledger's records, and the operations on them. */
#ifndef MORALE_LEDGER_H
#define MORALE_LEDGER_H
#include "engine/game/game.h"
#include "rules/builtin.h"

enum { MORALE_LEDGER_CLOCK, MORALE_LEDGER_UNITS };
enum { MORALE_MAC_GONE = MORALE_MAC_ROUTING + 1 };
typedef struct {
  char name[MORALE_NAME_ROOM];
  int move;
  bool over;
} morale_ledger_clock;

typedef struct {
  char name[MORALE_NAME_ROOM], side[MORALE_NAME_ROOM];
  int rating, men, mac, state;
  int throw_count; /* of scores; selects the dice of the next */
  morale_maybe level, casualties;
  /* These last only for the move. */
  morale_maybe kept, if_home;
  int routers, mac_gained;
  bool kept_formed, engaged, rose, broke;
} morale_ledger_unit;

/* Adds fire, melee or an extra to a unit's MAC. */
void morale_ledger_add_mac(const morale_happening *context,
                           morale_ledger_unit *unit, morale_mac_events events);

/* Tests a unit, for the reason given, or routs it without a test. */
void morale_ledger_test_unit(const morale_happening *context,
                             morale_ledger_unit *unit, const char *reason,
                             morale_mac_unit inputs);
void morale_ledger_rout_unit(const morale_happening *context,
                             morale_ledger_unit *unit);

/* The start, the end of a move and the end of the battle. */
bool morale_ledger_begin(const morale_happening *context);
void morale_ledger_end_move(const morale_happening *context);
void morale_ledger_end_battle(const morale_happening *context);
#endif
