/* Tangled from chapters/engine/game/game-kind.nw. Do not edit. */
/* Finding a kind of game by the name of a system. */
#ifndef MORALE_GAME_KIND_H
#define MORALE_GAME_KIND_H
#include "morale.h"

/* Returns the index of `system` among the names that select `kind`, or -1. */
int morale_find_system_index(const morale_game_kind *kind, const char *system);
#endif
