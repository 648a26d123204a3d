/* Tangled from chapters/rules/mac/mac.nw. Do not edit. */
/* The MAC move, test, casualty return and stand. */
#include "engine/base/integer.h"
#include "rules/builtin.h"
#include "engine/dice/source.h"
#include "mac-table.h"
#include <stdio.h>

enum { ENGAGED = 1, ROUTED = 2, MEN_PER_POINT = 10 };
enum { VOLLEY = 100, RANGE_BAND = 50, POINT_BLANK = 5 };
static const morale_term test_terms[] = {
    {.count = 4, .sides = 6, .faces = morale_average_faces},
    {.count = 1, .sides = 6}};
static const morale_term routing_term = {
    .count = 3, .sides = 6, .faces = morale_average_faces};
static const morale_pool formed_dice = {.terms = test_terms, .count = 2};
static const morale_pool disordered_dice = {.terms = test_terms, .count = 1};
static const morale_pool routing_dice = {.terms = &routing_term, .count = 1};
static const morale_pool disorder_die = MORALE_DICE(1, 6);
static const morale_pool *const pool_by_state[] = {
    &formed_dice, &disordered_dice, &routing_dice};
enum { PER_ROUTER = 2 };
const char *const morale_mac_states[] = {"formed", "disordered", "routing",
                                         NULL};
static const char *const level_phrases[] = {
    "reaches level A", "reaches level B, but not A",
    "reaches level C, but not B", "falls short of C: level D, a rout"};
enum { BASE_SCORE = 8, PER_GRADE = 3, MAC_PER_STEP = 5 };
enum { LEVEL_GAP = 3, MIN_SCORE_FOR_C = 10 };
static const int charge_ranges[] = {50, 100, 150, 0};
static const morale_term casualty_term = {
    .count = 2, .sides = 6, .faces = morale_average_faces};
static const morale_pool casualty_dice = {.terms = &casualty_term, .count = 1};
static morale_quoted format_term(int amount, const char *reason) {
  morale_quoted term = {""};
  if (amount)
    snprintf(term.text, sizeof term.text, " + %d %s", amount, reason);
  return term;
}

int morale_mac_fire(int firers, int yards) {
  int effect = POINT_BLANK - (yards - 1) / RANGE_BAND;
  return (firers * max_int(effect, 0) + VOLLEY / 2) / VOLLEY;
}

int morale_mac_muskets(int men, int mac) {
  return max_int(men - MEN_PER_POINT * mac, 0);
}

morale_mac_strength morale_mac_move(const morale_mac_events *move,
                                    morale_dice *dice) {
  morale_mac_strength after = {0};
  if (!morale_admit(dice, &morale_rule_mac_move, move))
    return after;
  int fire = morale_mac_fire(move->firers, move->yards);
  if (move->firers)
    morale_say(dice, "mac-fire", "Fire from %d men at %d yards adds %d.",
               move->firers, move->yards, fire);
  int engaged = (move->firers || move->melee) && !move->engaged ? ENGAGED : 0;
  int routed = move->routing ? ROUTED : 0;
  after.mac = move->mac + fire + engaged + routed + move->extra;
  morale_say(
      dice, "mac-gain", "MAC %d%s%s%s%s makes MAC %d.", move->mac,
      format_term(fire, "for fire").text,
      format_term(engaged, move->melee ? "for melee" : "under fire").text,
      format_term(routed, "for routing").text,
      format_term(move->extra, "extra").text, after.mac);
  after.muskets = morale_mac_muskets(move->men, after.mac);
  morale_say(dice, "mac-muskets", "Of its %d men, %d can still fire.",
             move->men, after.muskets);
  return after;
}

morale_mac_scores morale_mac_least(const morale_mac_table *table, int rating,
                                   int mac) {
  if (table)
    return morale_mac_table_get_row(table, rating, mac);
  int strain = mac + PER_GRADE * (MORALE_MAC_BEST - rating);
  int base = BASE_SCORE + strain / MAC_PER_STEP;
  return (morale_mac_scores){
      {base + 2 * LEVEL_GAP, base + LEVEL_GAP, max_int(base, MIN_SCORE_FOR_C)}};
}

bool morale_mac_can_rally(const morale_mac_unit *unit) {
  morale_mac_scores table =
      morale_mac_least(unit->table, unit->rating, unit->mac);
  return morale_pool_most(&routing_dice) + unit->modifier >=
         table.least[MORALE_MAC_C];
}

static int get_adjustment(const morale_mac_unit *unit) {
  return unit->modifier - PER_ROUTER * unit->routers;
}

static inline morale_mac_scores find_thresholds(const morale_mac_unit *unit) {
  morale_mac_scores thresholds =
      morale_mac_least(unit->table, unit->rating, unit->mac);
  for (int level = MORALE_MAC_A; level < MORALE_MAC_D; level++)
    thresholds.least[level] -= get_adjustment(unit);
  return thresholds;
}

static inline morale_mac_outcome apply_level(const morale_mac_unit *unit,
                                             int level, morale_dice *dice) {
  morale_mac_outcome outcome = {.level = (morale_mac_level)level};
  if (unit->charged) {
    bool steady = outcome.level == MORALE_MAC_A;
    outcome.fires_at = charge_ranges[outcome.level];
    outcome.if_home = steady ? MORALE_MAC_FIGHTS : MORALE_MAC_ROUTS;
    if (outcome.fires_at)
      morale_say(dice, "mac-charge",
                 "It fires at %d yards, and %s if the charge goes home.",
                 outcome.fires_at, steady ? "fights" : "routs");
    else
      morale_say(dice, "mac-charge", "It runs without firing.");
  }
  if (unit->state == MORALE_MAC_ROUTING) {
    outcome.can_rally = morale_mac_can_rally(unit);
    morale_say(dice, "mac-rally", "%s",
               outcome.level != MORALE_MAC_D ? "It rallies."
               : outcome.can_rally
                   ? "It runs on."
                   : "No throw could rally it, so it leaves the field.");
  }
  return outcome;
}

morale_mac_outcome morale_mac_test(const morale_mac_unit *unit,
                                   morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_mac_test, unit))
    return (morale_mac_outcome){0};
  morale_mac_scores thresholds = find_thresholds(unit);
  morale_throw score = {.total = unit->kept.value};
  if (unit->kept.given) {
    if (unit->newly_disordered) {
      score.total -= morale_throw_total(dice, &disorder_die);
      morale_say(dice, "mac-kept", "Disorder cuts its score from %d to %d.",
                 unit->kept.value, score.total);
    } else
      morale_say(dice, "mac-kept", "It keeps its score of %d.", score.total);
    for (int level = MORALE_MAC_A; level < MORALE_MAC_D; level++)
      score.reached += score.total >= thresholds.least[level];
  } else {
    score = morale_throw_against(dice, pool_by_state[unit->state],
                                 thresholds.least, MORALE_MAC_D);
    morale_say(dice, "mac-throw", "The %s unit scores %d.",
               morale_mac_states[unit->state], score.total);
  }
  int level = MORALE_MAC_D - score.reached;
  if (unit->routers)
    morale_say(dice, "mac-routers", "The routers in sight take off %d.",
               PER_ROUTER * unit->routers);
  if (unit->modifier)
    morale_say(dice, "mac-routers", "Its modifier is %+d.", unit->modifier);
  morale_mac_scores table =
      morale_mac_least(unit->table, unit->rating, unit->mac);
  morale_say(dice, "mac-table",
             "Rating %d at MAC %d needs at least %d for A, %d for B and %d "
             "for C.",
             unit->rating, unit->mac, table.least[MORALE_MAC_A],
             table.least[MORALE_MAC_B], table.least[MORALE_MAC_C]);
  morale_say(dice, "mac-level", "%d %s.", score.total + get_adjustment(unit),
             level_phrases[level]);
  morale_mac_outcome outcome = apply_level(unit, level, dice);
  outcome.score = score.total;
  return outcome;
}

static void play_test_coarse(const void *context, const void *inputs,
                             void *outcome, morale_dice *dice) {
  (void)context;
  const morale_mac_unit *unit = inputs;
  morale_mac_outcome *result = outcome;
  if (unit->kept.given) {
    *result = morale_mac_test(unit, dice);
    return;
  }
  morale_mac_scores thresholds = find_thresholds(unit);
  int reached = morale_throw_band(dice, pool_by_state[unit->state],
                                  thresholds.least, MORALE_MAC_D);
  *result = apply_level(unit, MORALE_MAC_D - reached, dice);
}

morale_mac_return morale_mac_casualties(const morale_mac_survivors *unit,
                                        morale_dice *dice) {
  morale_mac_return lost = {0};
  if (!morale_admit(dice, &morale_rule_mac_casualties, unit))
    return lost;
  int multiplier = morale_throw_total(dice, &casualty_dice);
  lost.casualties = min_int(unit->mac * multiplier, unit->men);
  morale_say(dice, "mac-return",
             "MAC %d times %d is %d: it has lost %d of its %d men.", unit->mac,
             multiplier, unit->mac * multiplier, lost.casualties, unit->men);
  return lost;
}

static bool play_move(const void *context, void *state, morale_dice *dice) {
  const morale_mac_ordeal *stand = context;
  morale_mac_plight *unit = state;
  bool formed = unit->state == MORALE_MAC_STANDS;
  if (formed) {
    unit->mac += ENGAGED + morale_throw_total(dice, stand->gain);
    morale_say(dice, "mac-ordeal", "Fire brings it to MAC %d.", unit->mac);
  }
  if (!morale_mac_table_check(stand->table, stand->rating, unit->mac, NULL))
    return morale_mac_table_check(stand->table, stand->rating, unit->mac,
                                  morale_set_dice_error(dice));
  int threshold = morale_mac_least(stand->table, stand->rating, unit->mac)
                      .least[MORALE_MAC_C];
  bool stands = morale_throw_reaches(
      dice, formed ? &formed_dice : &routing_dice, threshold);
  unit->state = stands ? MORALE_MAC_STANDS : MORALE_MAC_RUNS;
  unit->mac += stands ? 0 : ROUTED;
  morale_say_total(dice, "mac-ordeal", "", 0,
                   " %s the %d needed for C: it is %s at MAC %d.",
                   stands ? "reaches" : "falls short of", threshold,
                   stands ? "formed" : "routing", unit->mac);
  return true;
}

morale_mac_plight morale_mac_stand(const morale_mac_ordeal *stand,
                                   morale_dice *dice) {
  morale_mac_plight unit = {0};
  morale_chain moves = {
      .name = "Move", .step = play_move, .context = stand, .size = sizeof unit};
  if (morale_admit(dice, &morale_rule_mac_stand, stand))
    morale_repeat(dice, &moves, &unit, stand->moves);
  return unit;
}
#define RATING(type)                                                           \
  {                                                                            \
    "rating", MORALE_NUMBER, offsetof(type, rating),                           \
        "its quality, from militia to the Old Guard", .min = MORALE_MAC_WORST, \
                                                      .max = MORALE_MAC_BEST   \
  }
#define MAC(type, default_text)                                                \
  {                                                                            \
    "mac", MORALE_NUMBER, offsetof(type, mac), "its MAC so far",               \
        .max = MORALE_MAC_MOST, .default_value = (default_text)                \
  }
#define MEN(type)                                                              \
  {                                                                            \
    "men", MORALE_NUMBER, offsetof(type, men), "its full strength",            \
        .min = 1, .max = 100000, .default_value = "900"                        \
  }
#define TABLE(type)                                                            \
  {                                                                            \
    "table", MORALE_ROWS, offsetof(type, table),                               \
        "your own least scores; mac-table prints ours to edit",                \
        .optional = true, .choices = morale_mac_columns,                       \
        .load = morale_mac_table_load                                          \
  }
static const morale_input test_inputs[] = {
    RATING(morale_mac_unit),
    MAC(morale_mac_unit, NULL),
    {"state", MORALE_CHOICE, offsetof(morale_mac_unit, state),
     "which decides its dice", .default_value = "formed",
     .choices = morale_mac_states},
    {"routers", MORALE_NUMBER, offsetof(morale_mac_unit, routers),
     "routing units in sight, while friends rout past", .max = 100,
     .default_value = "0"},
    {"modifier", MORALE_NUMBER, offsetof(morale_mac_unit, modifier),
     "added to the score", .min = -10, .max = 10, .default_value = "0"},
    {"kept", MORALE_NUMBER, offsetof(morale_mac_unit, kept),
     "the score of an earlier test in this move", .min = 3, .max = 26,
     .optional = true},
    {"newly-disordered", MORALE_FLAG,
     offsetof(morale_mac_unit, newly_disordered),
     .help = "it has become disordered since that test"},
    {"charged", MORALE_FLAG, offsetof(morale_mac_unit, charged),
     .help = "cavalry are charging it"},
    TABLE(morale_mac_unit),
    {0}};
static bool is_charged(const void *inputs) {
  return ((const morale_mac_unit *)inputs)->charged;
}

static bool is_routing(const void *inputs) {
  return ((const morale_mac_unit *)inputs)->state == MORALE_MAC_ROUTING;
}

static const morale_field test_fields[] = {
    {"level", MORALE_CHOICE, offsetof(morale_mac_outcome, level),
     "A is the best; D routs", .choices = MORALE_WORDS("A", "B", "C", "D"),
     .ordered = true, .scale = MORALE_GRADE},
    {"score", MORALE_NUMBER, offsetof(morale_mac_outcome, score),
     "what a later test in this move keeps", .shows_throw = true},
    {"fires-at", MORALE_NUMBER, offsetof(morale_mac_outcome, fires_at),
     "if charged: the range in yards, or 0", .applies = is_charged},
    {"if-home", MORALE_CHOICE, offsetof(morale_mac_outcome, if_home),
     "if charged: what it does should the charge go home",
     .choices = MORALE_WORDS("fights", "routs"), .applies = is_charged},
    {"can-rally", MORALE_FLAG, offsetof(morale_mac_outcome, can_rally),
     "if routing: whether any throw could rally it", .extra = true,
     .applies = is_routing},
    {0}};
static const morale_input move_inputs[] = {
    MAC(morale_mac_events, "0"),
    {"firers", MORALE_NUMBER, offsetof(morale_mac_events, firers),
     "how many men fire at it", .max = 100000, .default_value = "0"},
    {"yards", MORALE_NUMBER, offsetof(morale_mac_events, yards),
     "the range of their fire", .max = 10000, .default_value = "50"},
    {"melee", MORALE_FLAG, offsetof(morale_mac_events, melee),
     .help = "it is in melee"},
    {"routing", MORALE_FLAG, offsetof(morale_mac_events, routing),
     .help = "it routs in this move"},
    {"extra", MORALE_NUMBER, offsetof(morale_mac_events, extra),
     "further MAC from your own rules", .max = MORALE_MAC_MOST,
     .default_value = "0"},
    MEN(morale_mac_events),
    {0}};
static const morale_field move_fields[] = {
    {"mac", MORALE_NUMBER, offsetof(morale_mac_strength, mac),
     .help = "its MAC after the move"},
    {"muskets", MORALE_NUMBER, offsetof(morale_mac_strength, muskets),
     .help = "how many men can still fire"},
    {0}};
static const morale_input return_inputs[] = {
    MAC(morale_mac_survivors, NULL), MEN(morale_mac_survivors), {0}};
static const morale_field return_fields[] = {
    {"casualties", MORALE_NUMBER, offsetof(morale_mac_return, casualties),
     .help = "men lost for good"},
    {0}};
static const morale_input stand_inputs[] = {
    RATING(morale_mac_ordeal),
    {"gain", MORALE_POOL, offsetof(morale_mac_ordeal, gain),
     "the MAC that each move's fire adds", .default_value = "5"},
    {"moves", MORALE_NUMBER, offsetof(morale_mac_ordeal, moves),
     "how many moves it lasts", .min = 1, .max = 1000},
    TABLE(morale_mac_ordeal),
    {0}};
static const morale_field stand_fields[] = {
    {"state", MORALE_CHOICE, offsetof(morale_mac_plight, state),
     "its state after the last move",
     .choices = MORALE_WORDS("formed", "routing")},
    {"mac", MORALE_NUMBER, offsetof(morale_mac_plight, mac),
     .help = "its MAC after the last move"},
    {0}};
static bool check_test(const void *context, const void *inputs,
                       morale_error *error) {
  (void)context;
  const morale_mac_unit *unit = inputs;
  if (unit->newly_disordered && !unit->kept.given)
    return morale_fail(error, MORALE_CONFLICT, "newly-disordered",
                       "newly-disordered needs kept, the score of this "
                       "move's first test. For a first test in disorder, "
                       "give the state disordered.");
  return morale_mac_table_check(unit->table, unit->rating, unit->mac, error);
}

static bool check_stand(const void *context, const void *inputs,
                        morale_error *error) {
  (void)context;
  const morale_mac_ordeal *stand = inputs;
  int min = morale_pool_least(stand->gain);
  int max = morale_pool_most(stand->gain);
  if (min < 0 || max > MORALE_MAC_MOST)
    return morale_fail(error, MORALE_OUT_OF_RANGE, "gain",
                       "gain runs from %d to %d, but must never be negative "
                       "or above %d.",
                       min, max, MORALE_MAC_MOST);
  return true;
}

MORALE_RULE(mac_test, morale_mac_test, morale_mac_unit, morale_mac_outcome,
            .name = "mac-test", .summary = "a unit's MAC test: level A to D",
            .section = "The test",
            .clauses = "mac-when mac-throw mac-kept mac-routers mac-level "
                       "mac-table mac-charge mac-rally",
            .inputs = test_inputs, .fields = test_fields,
            .play_coarse = play_test_coarse, .check = check_test);
MORALE_RULE(mac_move, morale_mac_move, morale_mac_events, morale_mac_strength,
            .name = "mac-move",
            .summary = "what a move adds to MAC, and the muskets left",
            .section = "The move", .clauses = "mac-gain mac-fire mac-muskets",
            .inputs = move_inputs, .fields = move_fields);
MORALE_RULE(mac_casualties, morale_mac_casualties, morale_mac_survivors,
            morale_mac_return, .name = "mac-casualties",
            .summary = "the men whom a unit's MAC has really cost",
            .section = "After the battle", .clauses = "mac-return",
            .inputs = return_inputs, .fields = return_fields);
MORALE_RULE(mac_stand, morale_mac_stand, morale_mac_ordeal, morale_mac_plight,
            .name = "mac-stand",
            .summary = "how a unit fares under fire, move after move",
            .section = "Standing under fire", .clauses = "mac-ordeal",
            .inputs = stand_inputs, .fields = stand_fields,
            .check = check_stand);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_mac[] = {
    {"mac:MORALE_MAC_WORST", "", "", false, "{}",
     (const morale_figure[]){{.value = MORALE_MAC_WORST}}},
    {"mac:MORALE_MAC_BEST", "", "", false, "{}",
     (const morale_figure[]){{.value = MORALE_MAC_BEST}}},
    {"mac:MEN_PER_POINT", "", "", false, "{}",
     (const morale_figure[]){{.value = MEN_PER_POINT}}},
    {"mac:dice formed_dice", "", "", false, "{}",
     (const morale_figure[]){{.pool = &formed_dice}}},
    {"mac:dice disordered_dice", "", "", false, "{}",
     (const morale_figure[]){{.pool = &disordered_dice}}},
    {"mac:dice routing_dice", "", "", false, "{}",
     (const morale_figure[]){{.pool = &routing_dice}}},
    {"mac:PER_ROUTER", "", "", false, "{}",
     (const morale_figure[]){{.value = PER_ROUTER}}},
    {"mac:dice casualty_dice", "", "", false, "{}",
     (const morale_figure[]){{.pool = &casualty_dice}}},
    {"mac-gain", "6.1", "Adding to MAC", false,
     "Every unit starts at MAC 0. Add {} for a move in which it is fired on or "
     "in melee, and {} for each move in which it is routing. Add whatever else "
     "your own rules inflict.\n\n(R) The {} for fire or melee counts once a "
     "move, on top of the volleys, because the article gives it for the move "
     "and not for each volley.",
     (const morale_figure[]){
         {.value = ENGAGED}, {.value = ROUTED}, {.value = ENGAGED}}},
    {"mac-fire", "6.2", "Fire", false,
     "A volley from {} men at {} yards adds {}.\n\n(H) Other volleys add in "
     "proportion to the men firing, by the table of ranges, to the nearest "
     "point with halves up. Longer shots add nothing.\n\n| Yards, up to | {} | "
     "{} | {} | {} | {} |\n| For {} men | {} | {} | {} | {} | {} |",
     (const morale_figure[]){{.value = VOLLEY},
                             {.value = RANGE_BAND},
                             {.value = POINT_BLANK},
                             {.value = RANGE_BAND},
                             {.value = 2 * RANGE_BAND},
                             {.value = 3 * RANGE_BAND},
                             {.value = 4 * RANGE_BAND},
                             {.value = 5 * RANGE_BAND},
                             {.value = VOLLEY},
                             {.value = POINT_BLANK},
                             {.value = POINT_BLANK - 1},
                             {.value = POINT_BLANK - 2},
                             {.value = POINT_BLANK - 3},
                             {.value = POINT_BLANK - 4}}},
    {"mac-muskets", "6.3", "Muskets", false,
     "Each point of MAC takes {} men out of the firing line, until none are "
     "left. The article's figures imply a battalion of 900.",
     (const morale_figure[]){{.value = MEN_PER_POINT}}},
    {"mac-when", "6.4", "When to test", true,
     "(H) A unit tests when it is charged, when routers pass it, and at the "
     "end of a move in which its MAC rose. Outside a charge only level D has "
     "any effect.",
     NULL},
    {"mac-throw", "6.5", "The dice", false,
     "Throw by the unit's state. The total is its *score*.\n\n| Formed | "
     "Disordered | Routing |\n| {} | {} | {} |",
     (const morale_figure[]){{.pool = &formed_dice},
                             {.pool = &disordered_dice},
                             {.pool = &routing_dice}}},
    {"mac-kept", "6.6", "Testing again", false,
     "A unit that tests again in the same move keeps its score, as it was "
     "before routers and modifiers. If it has become disordered since, take a "
     "{} from that score.\n\n(R) Throw the die for disorder afresh: the "
     "article asks for an ordinary die, and does not say that it is the one "
     "already thrown.",
     (const morale_figure[]){{.pool = &disorder_die}}},
    {"mac-routers", "6.7", "Routers", false,
     "While friends rout past it, a unit takes {} from its score for each "
     "routing unit that it can see. Add any modifiers of your own, sparingly.",
     (const morale_figure[]){{.value = PER_ROUTER}}},
    {"mac-level", "6.8", "The level", false,
     "The table of least scores gives three numbers for the unit's rating and "
     "MAC. Its *level* is the best of A, B and C whose number its score "
     "reaches. Otherwise it is level D, and routs.\n\n(R) The article's last "
     "level appears once as 0, which we take for a misprint of D.",
     NULL},
    {"mac-table", "6.9", "The least scores", false,
     "(H) Add {} to the MAC for each point of rating under {}, divide by {}, "
     "round down and add {}. A needs that number plus {}, B that number plus "
     "{}, and C the number itself, but at least {}. The table does the sum for "
     "you.",
     (const morale_figure[]){{.value = PER_GRADE},
                             {.value = MORALE_MAC_BEST},
                             {.value = MAC_PER_STEP},
                             {.value = BASE_SCORE},
                             {.value = 2 * LEVEL_GAP},
                             {.value = LEVEL_GAP},
                             {.value = MIN_SCORE_FOR_C}}},
    {"mac-charge", "6.10", "Charged by cavalry", false,
     "| Level | Fires at | If the charge goes home |\n| A | {} yards | fights "
     "|\n| B | {} yards | routs |\n| C | {} yards | routs |\n| D | does not "
     "fire | has already routed |\n\n(R) The article omits whether C routs if "
     "the charge goes home. It does, since it can hardly do better than B.",
     (const morale_figure[]){{.at = &charge_ranges[MORALE_MAC_A]},
                             {.at = &charge_ranges[MORALE_MAC_B]},
                             {.at = &charge_ranges[MORALE_MAC_C]}}},
    {"mac-rally", "6.11", "Rallying", false,
     "(H) From the move after it broke, a routing unit tests on fresh dice, "
     "and rallies on C or better. Once C needs more than its dice can show, it "
     "leaves the field.",
     NULL},
    {"mac-return", "6.12", "The casualty return", false,
     "Multiply each unit's MAC by a throw of {}: that many men are casualties. "
     "The rest of the missing were stragglers or lightly hurt.\n\n(R) A unit "
     "cannot lose more men than it had, whatever the sum says.",
     (const morale_figure[]){{.pool = &casualty_dice}}},
    {"mac-ordeal", "6.13", "A trial of endurance", false,
     "(H) To see how long a unit lasts, start it formed at MAC 0. Each move a "
     "formed unit adds {} and that move's fire, and tests; a routing one only "
     "tests. On D it is routing and adds {}. Otherwise it is formed.",
     (const morale_figure[]){{.value = ENGAGED}, {.value = ROUTED}}},
    {0}};
