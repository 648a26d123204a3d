/* Tangled from chapters/rules/mac/ledger-events.nw. Do not edit. */
/* A MAC ledger's roster, record lists and events. */
#include "ledger.h"
#include "mac-table.h"
#include <string.h>

enum { MAX_MEN = 10000, MAX_YARDS = 10000, MAX_ROUTERS = 20 };

static morale_ledger_unit *get_unit(const morale_game *game, int record) {
  morale_ledger_unit *units = morale_game_records(game, MORALE_LEDGER_UNITS);
  return &units[record];
}

static void compute_muskets(const morale_game *game, int record,
                            morale_value *entry) {
  const morale_ledger_unit *unit = get_unit(game, record);
  entry->number = morale_mac_muskets(unit->men, unit->mac);
}

static const morale_field clock_columns[] = {
    {"move", MORALE_NUMBER, offsetof(morale_ledger_clock, move), .min = 1,
     .max = 1000000, .default_value = "1"},
    {"over", MORALE_FLAG, .offset = offsetof(morale_ledger_clock, over)},
    {0}};
#define OFFSET(member) offsetof(morale_ledger_unit, member)
#define ROSTER_FIELDS                                                          \
  {"side", MORALE_TEXT, OFFSET(side), "its army", .optional = true},           \
      {"rating",         MORALE_NUMBER,   OFFSET(rating), "its quality",       \
       MORALE_MAC_WORST, MORALE_MAC_BEST, .sealed = true},                     \
      {"men", MORALE_NUMBER, OFFSET(men),           "its full strength",       \
       1,     MAX_MEN,       .default_value = "900"},                          \
  {                                                                            \
    "mac", MORALE_NUMBER, OFFSET(mac), "its MAC", 0, MORALE_MAC_MOST,          \
        .default_value = "0"                                                   \
  }
#define HIDDEN_FLAG(name, member)                                              \
  { name, MORALE_FLAG, OFFSET(member), .hidden = true }

static const morale_field roster[] = {ROSTER_FIELDS, {0}};
static const morale_field unit_columns[] = {
    ROSTER_FIELDS,
    {"muskets", MORALE_NUMBER, .compute_value = compute_muskets},
    {"state", MORALE_CHOICE, OFFSET(state),
     .choices = MORALE_WORDS("formed", "disordered", "routing", "gone")},
    {"level", MORALE_CHOICE, OFFSET(level), .optional = true,
     .choices = MORALE_WORDS("A", "B", "C", "D")},
    {"kept", MORALE_NUMBER, OFFSET(kept), .max = 100, .optional = true},
    {"casualties", MORALE_NUMBER, OFFSET(casualties), .max = MAX_MEN,
     .optional = true},
    {"routers", MORALE_NUMBER, OFFSET(routers), .max = MAX_ROUTERS,
     .minor = true},
    HIDDEN_FLAG("kept-formed", kept_formed),
    HIDDEN_FLAG("engaged", engaged),
    HIDDEN_FLAG("rose", rose),
    HIDDEN_FLAG("broke", broke),
    {"if-home", MORALE_CHOICE, OFFSET(if_home), .optional = true,
     .choices = MORALE_WORDS("fights", "routs")},
    {"mac-gained", MORALE_NUMBER, OFFSET(mac_gained), .max = MORALE_MAC_MOST,
     .hidden = true},
    MORALE_THROW_COUNT_COLUMN(OFFSET(throw_count)),
    {0}};

static const morale_list lists[] = {
    {"ledger", "ledger", sizeof(morale_ledger_clock), clock_columns, true},
    {"units", "unit", sizeof(morale_ledger_unit), unit_columns, false},
    {0}};
typedef struct {
  int target, men, yards, n, modifier;
} event_arguments;
#define NUMBER(member, ...)                                                    \
  { #member, MORALE_NUMBER, offsetof(event_arguments, member), __VA_ARGS__ }
#define YARDS NUMBER(yards, "the range", 1, MAX_YARDS, .default_value = "50")
#define MODIFIER NUMBER(modifier, "your own", -10, 10, .default_value = "0")

static const morale_field volley_fields[] = {
    NUMBER(men, "how many fire", .min = 1, .max = MAX_MEN), YARDS, {0}};
static const morale_field target_fields[] = {
    {"target", MORALE_LINK, offsetof(event_arguments, target),
     "the unit fired on", .list = MORALE_LEDGER_UNITS},
    YARDS,
    {0}};
static const morale_field extra_fields[] = {
    NUMBER(n, "points of MAC", .min = 1, .max = MORALE_MAC_MOST), {0}};
static const morale_field router_fields[] = {
    NUMBER(n, "routing units in sight", 1, MAX_ROUTERS, .default_value = "1"),
    MODIFIER,
    {0}};
static const morale_field modifier_fields[] = {MODIFIER, {0}};
enum { FIRED_ON, MELEE, EXTRA, FIRES, CHARGED, HOME, ROUTERS, TESTS };
enum { DISORDERED = TESTS + 1, REFORMS, ROUTS, END_MOVE, END_BATTLE };

static bool reject_event(const morale_happening *context,
                         const morale_ledger_unit *unit, const char *reason) {
  return morale_fail(context->error, MORALE_CONFLICT, "event", "%s: %s.",
                     unit->name, reason);
}

static bool apply_losses(const morale_happening *context,
                         morale_ledger_unit *unit, morale_mac_events events) {
  if (unit->state == MORALE_MAC_GONE)
    return reject_event(context, unit, "it has left the field");
  morale_say(context->dice, "ledger-move", "%s: %s.", unit->name,
             events.firers  ? "fired on"
             : events.melee ? "in melee"
                            : "losses");
  morale_ledger_add_mac(context, unit, events);
  return true;
}

static bool apply_fire(const morale_happening *context,
                       const morale_ledger_unit *unit,
                       const event_arguments *arguments) {
  int firers = morale_mac_muskets(unit->men, unit->mac - unit->mac_gained);
  if (unit->if_home.given && unit->level.value == MORALE_MAC_D)
    return reject_event(context, unit, "charged at level D, it does not fire");
  if (arguments->target == context->who)
    return reject_event(context, unit, "it cannot fire on itself");
  if (!firers)
    return reject_event(context, unit, "it has no muskets left");
  if (unit->mac_gained)
    morale_say(context->dice, "ledger-move",
               "%s: fires the %d muskets that it had when the move began.",
               unit->name, firers);
  return apply_losses(
      context, get_unit(context->game, arguments->target),
      (morale_mac_events){.firers = firers, .yards = arguments->yards});
}

static bool apply_charge_home(const morale_happening *context,
                              morale_ledger_unit *unit) {
  if (!unit->if_home.given)
    return reject_event(context, unit, "say first that it is charged");
  if (unit->if_home.value == MORALE_MAC_FIGHTS)
    return apply_losses(context, unit, (morale_mac_events){.melee = true});
  morale_ledger_rout_unit(context, unit);
  return true;
}

static bool change_order(const morale_happening *context,
                         morale_ledger_unit *unit, int state) {
  const char *state_name = state == MORALE_MAC_FORMED ? "formed" : "disordered";
  if (unit->state == state)
    return morale_fail(context->error, MORALE_CONFLICT, "event",
                       "%s: it is already %s.", unit->name, state_name);
  unit->state = state;
  morale_say(context->dice, "mac-throw", "%s: %s.", unit->name, state_name);
  return true;
}

static bool apply_test(const morale_happening *context,
                       morale_ledger_unit *unit,
                       const event_arguments *arguments) {
  int action = context->event->which;
  if (action == ROUTERS && arguments->n > unit->routers)
    unit->routers = arguments->n;
  morale_ledger_test_unit(context, unit,
                          action == CHARGED   ? "for it is charged"
                          : action == ROUTERS ? "as routers pass"
                                              : "as you ask",
                          (morale_mac_unit){.modifier = arguments->modifier,
                                            .charged = action == CHARGED});
  return true;
}

static bool apply_unit_event(const morale_happening *context,
                             morale_ledger_unit *unit) {
  const event_arguments *arguments = context->details;
  int action = context->event->which;
  if (action < FIRES)
    return apply_losses(context, unit,
                        (morale_mac_events){.firers = arguments->men,
                                            .yards = arguments->yards,
                                            .melee = action == MELEE,
                                            .extra = arguments->n});
  if (unit->state >= MORALE_MAC_ROUTING && !(action == FIRES && unit->broke))
    return reject_event(context, unit, "it has routed");
  if (action == FIRES)
    return apply_fire(context, unit, arguments);
  if (action == HOME)
    return apply_charge_home(context, unit);
  if (action <= TESTS)
    return apply_test(context, unit, arguments);
  if (action != ROUTS)
    return change_order(context, unit,
                        action == REFORMS ? MORALE_MAC_FORMED
                                          : MORALE_MAC_DISORDERED);
  morale_ledger_rout_unit(context, unit);
  return true;
}

static bool apply_event(const morale_happening *context) {
  const morale_ledger_clock *clock =
      morale_game_records(context->game, MORALE_LEDGER_CLOCK);
  if (clock->over)
    return morale_fail(context->error, MORALE_CONFLICT, "event",
                       "The battle is over. Undo, or start another.");
  if (context->event->which == END_MOVE)
    morale_ledger_end_move(context);
  else if (context->event->which == END_BATTLE)
    morale_ledger_end_battle(context);
  else
    return apply_unit_event(context, get_unit(context->game, context->who));
  return true;
}

static bool add_unit(const morale_happening *context) {
  morale_ledger_unit *unit = get_unit(context->game, context->who);
  for (const morale_field *c = roster; c->name; c++)
    morale_copy_member(c, unit, context->details);
  return true;
}
#define UNIT(action, columns)                                                  \
  apply_event, MORALE_TO_RECORD, MORALE_LEDGER_UNITS, columns,                 \
      sizeof(event_arguments), action
static const morale_event events[] = {
    {"fired-on", "it takes a volley", UNIT(FIRED_ON, volley_fields)},
    {"fires", "it fires all its muskets at a unit", UNIT(FIRES, target_fields)},
    {"melee", "it is in melee this move", UNIT(MELEE, NULL)},
    {"extra", "your own rules add to its MAC", UNIT(EXTRA, extra_fields)},
    {"charged", "cavalry charge it", UNIT(CHARGED, modifier_fields)},
    {"charge-home", "the cavalry reach it", UNIT(HOME, NULL)},
    {"routers", "friends rout past, so many in sight",
     UNIT(ROUTERS, router_fields)},
    {"tests", "it tests for a reason of your own",
     UNIT(TESTS, modifier_fields)},
    {"disordered", "it falls into disorder", UNIT(DISORDERED, NULL)},
    {"reforms", "it is formed again", UNIT(REFORMS, NULL)},
    {"routs", "it routs because you say so", UNIT(ROUTS, NULL)},
    {"end-move", "make the move's last tests, and the rallies", apply_event,
     MORALE_TO_GAME, .which = END_MOVE},
    {"end-battle", "end any move in progress; make the casualty return",
     apply_event, MORALE_TO_GAME, .which = END_BATTLE},
    {0}};
static const morale_input score_table_field = {"table", MORALE_ROWS,
                                               .choices = morale_mac_columns,
                                               .load = morale_mac_table_load};

const morale_game_kind morale_ledger_kind = {
    "ledger",
    "units under MAC, morale and casualties",
    MORALE_WORDS("mac"),
    lists,
    events,
    .enlist = {"roster", .apply = add_unit, .subject = MORALE_TO_NEWCOMER,
               .list = MORALE_LEDGER_UNITS, .details = roster,
               .details_size = sizeof(morale_ledger_unit)},
    .begin = {"a ledger", .apply = morale_ledger_begin,
              .subject = MORALE_TO_GAME},
    .table = &score_table_field,
    .sided = true};
