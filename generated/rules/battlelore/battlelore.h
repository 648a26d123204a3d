/* Tangled from chapters/rules/battlelore/battlelore.nw. Do not edit. */
/* The limits and names that BattleLore's modules share. */
#ifndef MORALE_BATTLELORE_H
#define MORALE_BATTLELORE_H

#include "rules/builtin.h"

/* The most figures, flags, dice or hexes that a rule accepts. */
enum { BATTLELORE_MAX_COUNT = 100, MAX_HEXES_PER_FLAG = 6, HEX_SIDES = 6 };

/* The faces in order, and the first three of them; the races. */
extern const char *const morale_battle_faces[];
extern const char *const morale_banner_names[];
extern const char *const morale_race_names[];

/* The names of the values of morale_battlelore_nerve. */
extern const char *const morale_nerve_names[];

/* The ending of "figure" or "flag", and the word for so many hexes. */
static inline const char *get_plural_suffix(int n) {
  return n == 1 ? "" : "s";
}
static inline const char *get_hex_noun(int n) {
  return n == 1 ? "hex" : "hexes";
}

#endif
