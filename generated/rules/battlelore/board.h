/* Tangled from chapters/rules/battlelore/board.nw. Do not edit. */
/* The board's geometry. */
#ifndef MORALE_BOARD_H
#define MORALE_BOARD_H

#include "battlelore.h"

/* How many half hexes a hex lies east of A1. */
static inline int get_half_column(morale_hex hex) {
  return 2 * hex.column + hex.row % 2;
}

#define PIECE_AT(board, hex) (&(board)->pieces[(hex).row][(hex).column])
#define TERRAIN_AT(board, hex) ((board)->terrain[(hex).row][(hex).column])

#define EACH_HEX(hex)                                                          \
  morale_hex hex = {0};                                                        \
  morale_hex_exists(hex);                                                      \
  (hex) = morale_hex_get_next(hex)

#endif
