/* Tangled from chapters/engine/dice/pool.nw. Do not edit. */
/* Validation of pools. */
#ifndef MORALE_POOL_H
#define MORALE_POOL_H
#include "morale.h"

/* Returns whether `pool`, which may be NULL, is within the limits and has
   every partial sum within an int. */
bool morale_pool_check(const morale_pool *pool, morale_error *error);
#endif
