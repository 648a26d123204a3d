/* Tangled from chapters/rules/mac/ledger.nw. Do not edit. */
/* The rules of a tracked MAC battle. */
#include "ledger.h"

void morale_ledger_add_mac(const morale_happening *context,
                           morale_ledger_unit *unit, morale_mac_events events) {
  bool engages = events.firers || events.melee;
  events.mac = unit->mac;
  events.men = unit->men;
  events.engaged = unit->engaged;
  if (unit->engaged && engages)
    morale_say(context->dice, "mac-gain",
               "It has already had this move's point for being under fire "
               "or in melee.");
  int mac = morale_mac_move(&events, context->dice).mac;
  unit->engaged |= engages;
  unit->rose = true;
  unit->mac = mac < MORALE_MAC_MOST ? mac : MORALE_MAC_MOST;
  unit->mac_gained += unit->mac - events.mac;
}

void morale_ledger_rout_unit(const morale_happening *context,
                             morale_ledger_unit *unit) {
  unit->state = MORALE_MAC_ROUTING;
  unit->broke = true;
  morale_say(context->dice, "ledger-move",
             "%s: routing. Say which friends it runs past.", unit->name);
}

void morale_ledger_test_unit(const morale_happening *context,
                             morale_ledger_unit *unit, const char *reason,
                             morale_mac_unit inputs) {
  morale_say(context->dice, "ledger-move", "%s: a test, %s.", unit->name,
             reason);
  inputs.rating = unit->rating;
  inputs.mac = unit->mac;
  inputs.state = (morale_mac_state)unit->state;
  inputs.routers = unit->routers;
  inputs.kept = unit->kept;
  inputs.newly_disordered =
      unit->kept_formed && unit->state == MORALE_MAC_DISORDERED;
  inputs.table = morale_game_table(context->game);
  unit->throw_count += !unit->kept.given;
  morale_dice_select_stream(context->dice,
                            unit->kept.given ? "disorder" : "score", unit->name,
                            unit->throw_count - 1);
  morale_mac_outcome outcome = morale_mac_test(&inputs, context->dice);
  if (!unit->kept.given)
    unit->kept_formed = unit->state == MORALE_MAC_FORMED;
  if (inputs.newly_disordered)
    unit->kept_formed = false;
  unit->kept = (morale_maybe){true, outcome.score};
  unit->level = (morale_maybe){true, (int)outcome.level};
  if (inputs.charged)
    unit->if_home = (morale_maybe){true, (int)outcome.if_home};
  if (unit->state != MORALE_MAC_ROUTING) {
    if (outcome.level == MORALE_MAC_D)
      morale_ledger_rout_unit(context, unit);
  } else if (outcome.level != MORALE_MAC_D)
    unit->state = MORALE_MAC_FORMED;
  else if (!outcome.can_rally)
    unit->state = MORALE_MAC_GONE;
}

static void end_unit_move(const morale_happening *context,
                          morale_ledger_unit *unit) {
  if (unit->state < MORALE_MAC_ROUTING && unit->rose)
    morale_ledger_test_unit(context, unit, "since its MAC rose",
                            (morale_mac_unit){0});
  else if (unit->state == MORALE_MAC_ROUTING && !unit->broke)
    morale_ledger_test_unit(context, unit, "to rally", (morale_mac_unit){0});
  if (unit->state == MORALE_MAC_ROUTING)
    morale_ledger_add_mac(context, unit, (morale_mac_events){.routing = true});
  unit->kept = unit->if_home = (morale_maybe){0};
  unit->routers = unit->mac_gained = 0;
  unit->kept_formed = unit->engaged = unit->rose = unit->broke = false;
}

void morale_ledger_end_move(const morale_happening *context) {
  morale_ledger_unit *units =
      morale_game_records(context->game, MORALE_LEDGER_UNITS);
  int count = morale_game_count(context->game, MORALE_LEDGER_UNITS);
  for (int i = 0; i < count; i++) {
    if (units[i].state == MORALE_MAC_ROUTING && units[i].broke)
      morale_say(context->dice, "ledger-move", "%s: still routing.",
                 units[i].name);
    end_unit_move(context, &units[i]);
  }
  morale_ledger_clock *clock =
      morale_game_records(context->game, MORALE_LEDGER_CLOCK);
  morale_say(context->dice, "ledger-move", "Move %d is over.", clock->move++);
}

enum { LIKE_SIZE = 2 };

bool morale_ledger_begin(const morale_happening *context) {
  const morale_ledger_unit *units =
      morale_game_records(context->game, MORALE_LEDGER_UNITS);
  const morale_ledger_unit *largest = units, *smallest = units;
  int count = morale_game_count(context->game, MORALE_LEDGER_UNITS);
  for (int i = 0; i < count; i++) {
    largest = units[i].men > largest->men ? &units[i] : largest;
    smallest = units[i].men < smallest->men ? &units[i] : smallest;
  }
  if (largest->men > LIKE_SIZE * smallest->men)
    morale_say(context->dice, "ledger-sizes",
               "Warning: the units differ greatly in size, from %s with %d "
               "men to %s with %d, yet a point of MAC costs each the same.",
               smallest->name, smallest->men, largest->name, largest->men);
  morale_say(context->dice, "ledger-move", "Units on the field: %d.", count);
  return true;
}

static bool is_move_in_progress(const morale_ledger_unit *units, int count) {
  for (int i = 0; i < count; i++)
    if (units[i].rose || units[i].kept.given || units[i].broke)
      return true;
  return false;
}

void morale_ledger_end_battle(const morale_happening *context) {
  morale_ledger_unit *units =
      morale_game_records(context->game, MORALE_LEDGER_UNITS);
  int count = morale_game_count(context->game, MORALE_LEDGER_UNITS);
  if (is_move_in_progress(units, count))
    morale_ledger_end_move(context);
  for (int i = 0; i < count; i++) {
    morale_say(context->dice, "mac-return", "%s: its casualties.",
               units[i].name);
    morale_dice_select_stream(context->dice, "casualties", units[i].name, 0);
    morale_mac_survivors survivors = {units[i].mac, units[i].men};
    units[i].casualties = (morale_maybe){
        true, morale_mac_casualties(&survivors, context->dice).casualties};
  }
  morale_ledger_clock *clock =
      morale_game_records(context->game, MORALE_LEDGER_CLOCK);
  clock->over = true;
}

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_ledger[] = {
    {"ledger-move", "9.3", "The order of a move", false,
     "(H) Add to a unit's MAC as things happen, and test it at once when it is "
     "charged or routers pass; the most routers that it has seen at once count "
     "against it for the rest of the move. At the end of the move, in roster "
     "order, test each unit whose MAC rose, and try to rally each that broke "
     "in an earlier move. Then add to the MAC of every unit that is routing. A "
     "unit that rallies is formed. A battle that stops in mid-move ends that "
     "move first.\n\n(R) Fire within a move is simultaneous, so that nobody "
     "gains by being named first. A unit fires the muskets that it had when "
     "the move began, even if it has since routed, unless it is charged at "
     "level D (6.10).",
     NULL},
    {"ledger-sizes", "9.4", "Units of like size", false,
     "(H) Split or join units until the largest has at most {} times the men "
     "of the smallest. The ledger warns you, and plays on.",
     (const morale_figure[]){{.value = LIKE_SIZE}}},
    {0}};
