/* Tangled from chapters/rules/battlelore/board.nw. Do not edit. */
/* Support, retreat paths and attacks on a BattleLore board. */
#include "board.h"
#include <stdlib.h>

bool morale_hex_exists(morale_hex hex) {
  return hex.row >= 0 && hex.row < MORALE_BOARD_ROWS && hex.column >= 0 &&
         hex.column < MORALE_BOARD_COLUMNS - hex.row % 2;
}

morale_hex morale_hex_get_next(morale_hex hex) {
  hex.column++;
  return morale_hex_exists(hex) ? hex : (morale_hex){0, hex.row + 1};
}

morale_hex_text morale_hex_name(morale_hex hex) {
  return (morale_hex_text){{(char)('A' + hex.column), (char)('1' + hex.row)}};
}

static bool are_adjacent(morale_hex a, morale_hex b) {
  int row_step = abs(a.row - b.row),
      column_step = abs(get_half_column(a) - get_half_column(b));
  return row_step <= 1 && row_step + column_step == 2;
}

static int count_friends(const morale_board *board, morale_hex origin) {
  int friends = 0;
  for (EACH_HEX(hex)) {
    const morale_piece *other = PIECE_AT(board, hex);
    friends += other->figures && are_adjacent(origin, hex) &&
               other->side == PIECE_AT(board, origin)->side;
  }
  return friends;
}

static bool is_free(const morale_board *board, morale_hex hex) {
  return morale_hex_exists(hex) && !PIECE_AT(board, hex)->figures &&
         TERRAIN_AT(board, hex) != MORALE_IMPASSABLE;
}

static void search_retreats(const morale_board *board, morale_hex from,
                            int row_step, morale_path path, morale_path *best) {
  if (path.length > best->length)
    *best = path;
  int west = from.column + from.row % 2 - 1;
  for (int column = west; column <= west + 1; column++) {
    morale_hex next = {column, from.row + row_step};
    if (is_free(board, next)) {
      morale_path longer = path;
      longer.hexes[longer.length++] = next;
      search_retreats(board, next, row_step, longer, best);
    }
  }
}

morale_battlelore_unit morale_board_survey(const morale_board *board,
                                           morale_hex origin, morale_path *path,
                                           morale_dice *dice) {
  const morale_piece *piece = PIECE_AT(board, origin);
  *path = (morale_path){0};
  bool north = piece->side == MORALE_NORTH;
  search_retreats(board, origin, north ? -1 : 1, *path, path);
  morale_battlelore_unit unit = {piece->figures,
                                 piece->banner,
                                 piece->race,
                                 count_friends(board, origin),
                                 .landmark = TERRAIN_AT(board, origin) ==
                                             MORALE_LANDMARK,
                                 .bold = piece->bold,
                                 .hexes_per_flag = piece->hexes_per_flag,
                                 .room = path->length,
                                 .ignore = BATTLELORE_MAX_COUNT};
  if (dice) {
    morale_say(dice, "battlelore-support",
               "The unit on %s has %d adjacent friend%s%s.",
               morale_hex_name(origin).text, unit.friends,
               get_plural_suffix(unit.friends),
               unit.landmark ? " and a landmark" : "");
    morale_say(dice, "battlelore-path", "It has room to retreat %d %s %s.",
               unit.room, get_hex_noun(unit.room), north ? "north" : "south");
  }
  return unit;
}

enum { FOOT_FIGURES = 4, MOUNTED_FIGURES = 3 };

int morale_board_full_strength(bool mounted) {
  return mounted ? MOUNTED_FIGURES : FOOT_FIGURES;
}

static morale_swords get_sword_rule(const morale_piece *attacker,
                                    const morale_piece *defender) {
  if (attacker->weapon == MORALE_BOW)
    return MORALE_SWORDS_MISS;
  bool falls_short =
      attacker->weapon == MORALE_SHORT_SWORD && defender->mounted;
  return falls_short ? MORALE_SWORDS_ALL_BUT_ONE : MORALE_SWORDS_HIT;
}

static bool check_occupied(const morale_board *board, morale_hex hex,
                           const char *input, morale_error *error) {
  if (!morale_hex_exists(hex))
    return morale_fail(error, MORALE_OUT_OF_RANGE, input,
                       "%s is off the board.", input);
  if (PIECE_AT(board, hex)->figures)
    return true;
  return morale_fail(error, MORALE_CONFLICT, input,
                     "%s is %s, but no unit stands there.", input,
                     morale_hex_name(hex).text);
}

bool morale_board_prepare(const morale_board *board,
                          const morale_board_order *order,
                          morale_board_plan *plan, morale_dice *dice,
                          morale_error *error) {
  if (!check_occupied(board, order->from, "from", error) ||
      !check_occupied(board, order->to, "to", error))
    return false;
  const morale_piece *attacker = PIECE_AT(board, order->from),
                     *defender = PIECE_AT(board, order->to);
  bool ranged = !are_adjacent(order->from, order->to);
  morale_hex_text from = morale_hex_name(order->from),
                  to = morale_hex_name(order->to);
  if (attacker->side == defender->side)
    return morale_fail(error, MORALE_CONFLICT, "to",
                       "%s cannot attack %s: they are on the same side.",
                       from.text, to.text);
  if (ranged && attacker->weapon != MORALE_BOW)
    return morale_fail(error, MORALE_CONFLICT, "to",
                       "%s cannot attack %s: they are not adjacent, and "
                       "only a bow reaches further.",
                       from.text, to.text);
  morale_battlelore_exchange *exchange = &plan->exchange;
  *exchange = (morale_battlelore_exchange){
      order->battle_dice, order->back_dice,
      .swords = get_sword_rule(attacker, defender),
      .back_swords = get_sword_rule(defender, attacker)};
  exchange->defender =
      morale_board_survey(board, order->to, &plan->retreat, dice);
  exchange->attacker =
      morale_board_survey(board, order->from, &plan->attacker_retreat, dice);
  exchange->defender.ranged = ranged;
  if (order->ignore.given)
    exchange->defender.ignore = order->ignore.value;
  if (order->attacker_ignore.given)
    exchange->attacker.ignore = order->attacker_ignore.value;
  if (dice)
    morale_say(dice, "battlelore-weapons", "%s %s the %s on %s.", from.text,
               ranged ? "shoots at" : "attacks",
               defender->mounted ? "mounted troops" : "foot", to.text);
  return morale_rule_check(&morale_rule_battlelore_exchange, exchange, error);
}

static void move_piece(morale_board *board, morale_hex from, int lost,
                       const morale_path *path, morale_dice *dice) {
  morale_piece *piece = PIECE_AT(board, from);
  piece->figures -= lost;
  if (!path->length)
    return;
  morale_hex end = path->hexes[path->length - 1];
  morale_say(dice, "battlelore-path", "The unit from %s %s on %s.",
             morale_hex_name(from).text, piece->figures ? "halts" : "perishes",
             morale_hex_name(end).text);
  *PIECE_AT(board, end) = *piece;
  *piece = (morale_piece){0};
}

bool morale_board_attack(morale_board *board, const morale_board_order *order,
                         morale_board_plan *plan, morale_dice *dice,
                         morale_battlelore_outcome *outcome,
                         morale_error *error) {
  if (!morale_board_prepare(board, order, plan, dice, error))
    return false;
  *outcome = morale_battlelore_fight(&plan->exchange, dice);
  plan->retreat.length = outcome->retreated;
  plan->attacker_retreat.length = outcome->attacker_retreated;
  morale_board new_board = *board;
  move_piece(&new_board, order->to, outcome->lost, &plan->retreat, dice);
  move_piece(&new_board, order->from, outcome->attacker_lost,
             &plan->attacker_retreat, dice);
  if (!morale_dice_finish(dice, error))
    return false;
  *board = new_board;
  return true;
}

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_board[] = {
    {"battlelore-support", "7.6", "Support", false,
     "(P) Only friends give support. Judge it when the dice are thrown. The "
     "board has {} rows, of {} and {} hexes in turn.\n\n(H) We letter each "
     "row's hexes from the west and number the rows from the north, so that A2 "
     "lies below and between A1 and B1.",
     (const morale_figure[]){{.value = MORALE_BOARD_ROWS},
                             {.value = MORALE_BOARD_COLUMNS},
                             {.value = MORALE_BOARD_COLUMNS - 1}}},
    {"battlelore-path", "7.7", "The way back", false,
     "(P) Each step of a retreat enters one of the two hexes towards the "
     "unit's own edge; there is no sidestep. Any unit, impassable ground and "
     "the edge of the board block it.\n\n(R) A retreating unit takes the path "
     "that loses fewest figures, as its owner would. That is the longest; of "
     "two equally long, it takes the western.",
     NULL},
    {"battlelore-weapons", "7.8", "Who attacks whom", false,
     "(P) Foot start with {} figures and mounted troops with {}; a unit throws "
     "all its dice however many it has lost. Swords reach only an adjacent "
     "enemy, and bows further.\n\n(R) Range, line of sight and the dice that "
     "terrain or cards take and give are for the players to settle, because "
     "they are not morale.",
     (const morale_figure[]){{.value = FOOT_FIGURES},
                             {.value = MOUNTED_FIGURES}}},
    {0}};
