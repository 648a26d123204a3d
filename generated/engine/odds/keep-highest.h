/* Tangled from chapters/engine/odds/keep-highest.nw. Do not edit. */
/* The distribution of the sum of the highest or lowest dice of a term. */
#ifndef MORALE_KEEP_HIGHEST_H
#define MORALE_KEEP_HIGHEST_H
#include "distribution.h"

/* Fills the empty `totals`, unsorted, for a term that drops dice. `die` has
   the term's faces in order, each weighted by its number of sides. */
void morale_sum_kept_dice(const morale_term *term,
                          const morale_distribution *die,
                          morale_distribution *totals);
#endif
