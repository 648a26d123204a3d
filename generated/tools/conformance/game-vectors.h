/* Tangled from chapters/tools/conformance/game-vectors.nw. Do not edit. */
/* Generates the vectors of games. */
#ifndef GAME_VECTORS_H
#define GAME_VECTORS_H
#include "vector-set.h"

/* Adds games of each system. `requests` has one for each worked example. */
void add_game_vectors(vector_set *set, json_t *requests);

/* Returns a new object of the records that a tracker must have after
   `request`. */
json_t *get_final_state(vector_set *set, const json_t *request);
#endif
