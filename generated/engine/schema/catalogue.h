/* Tangled from chapters/engine/schema/catalogue.nw. Do not edit. */
/* The representation of a catalogue. */
#ifndef MORALE_CATALOGUE_H
#define MORALE_CATALOGUE_H
#include "morale.h"

struct morale_catalogue {
  const morale_rule *const *rules;
  const struct morale_game_kind *const *kinds;
  size_t rule_count, kind_count;
  /* Ends with NULL; each chapter ends with a clause whose id is NULL. */
  const morale_clause *const *chapters;
  /* In a copy, the arrays that `rules` and `kinds` point to. */
  morale_array rule_storage, kind_storage;
  morale_array extensions; /* of void *: what `extend` functions returned */
  struct morale_catalogue *previous; /* the state before the last addition */
};
#endif
