/* Tangled from chapters/engine/odds/pool-distribution.nw. Do not edit. */
/* The exact distribution of a pool's total. */
#ifndef MORALE_POOL_DISTRIBUTION_H
#define MORALE_POOL_DISTRIBUTION_H
#include "distribution.h"

/* Replaces `totals` with the totals of a valid pool, in ascending order. */
void morale_compute_totals(const morale_pool *pool,
                           morale_distribution *totals);
#endif
