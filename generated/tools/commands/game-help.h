/* Tangled from chapters/tools/commands/game-help.nw. Do not edit. */
/* Describes the rosters and events of each kind of game. */
#ifndef GAME_HELP_H
#define GAME_HELP_H
#include "tools/formats/report.h"

/* Writes {"kinds":[...]} and a newline, for every kind in `catalogue`. */
void write_game_kinds(writer *out, const morale_catalogue *catalogue);

/* Writes the usage and help of each event of `kind`, for a terminal. */
void write_event_help(writer *out, const morale_game_kind *kind);
#endif
