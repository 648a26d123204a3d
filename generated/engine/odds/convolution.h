/* Tangled from chapters/engine/odds/convolution.nw. Do not edit. */
/* The distributions of sums of independent dice. */
#ifndef MORALE_CONVOLUTION_H
#define MORALE_CONVOLUTION_H
#include "distribution.h"

/* Fills the empty `totals` for `count` dice with faces 1 to `sides`. */
void morale_sum_plain_dice(int count, int sides, morale_distribution *totals);

/* Fills the empty `totals` for `count` dice that are distributed as `die`. */
void morale_sum_dice(int count, const morale_distribution *die,
                     morale_distribution *totals);

/* Replaces `left` with its convolution with `right`, which may be `left`. */
void morale_convolve(morale_distribution *left,
                     const morale_distribution *right);
#endif
