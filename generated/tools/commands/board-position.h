/* Tangled from chapters/tools/commands/board-position.nw. Do not edit. */
/* Reads and writes a BattleLore position as a table. */
#ifndef BOARD_POSITION_H
#define BOARD_POSITION_H
#include "request.h"

/* `for (BOARD_HEXES(hex))` visits every hex, in reading order. */
#define BOARD_HEXES(hex)                                                       \
  morale_hex hex = {0};                                                        \
  morale_hex_exists(hex);                                                      \
  (hex) = morale_hex_get_next(hex)

static inline const morale_piece *get_piece(const morale_board *board,
                                            morale_hex hex) {
  return &board->pieces[hex.row][hex.column];
}

static inline morale_terrain get_terrain(const morale_board *board,
                                         morale_hex hex) {
  return board->terrain[hex.row][hex.column];
}

/* Whether `hex` has neither a unit nor terrain. */
static inline bool is_hex_empty(const morale_board *board, morale_hex hex) {
  return !get_piece(board, hex)->figures && !get_terrain(board, hex);
}

/* Fills `board` from the table `source` of `request`. */
bool read_position(const verb_request *request, const char *source,
                   morale_board *board, morale_error *error);

/* Adds the member "position": one object for each hex that is not empty. */
void add_json_position(writer *out, const morale_board *board);

/* Writes `board` as a table: in full as CSV, otherwise a summary of units. */
bool write_position_table(output_report *report, const morale_board *board,
                          morale_error *error);
#endif
