/* Tangled from chapters/engine/odds/budget.nw. Do not edit. */
/* Cost estimates, and allocation that is charged to a budget. */
#include "budget.h"

#include <math.h>
#include <stdlib.h>

void morale_init_budget(morale_budget *budget, morale_dice *dice) {
  *budget = (morale_budget){.dice = dice};
  mpz_init(budget->discarded);
}

void morale_clear_budget(morale_budget *budget) {
  mpz_clear(budget->discarded);
  free(budget->scratch.items);
}

bool morale_fail_over_budget(morale_budget *budget) {
  return morale_fail(morale_set_dice_error(budget->dice), MORALE_TOO_LARGE, "",
                     "Exact odds would take too much work. Reduce the "
                     "dice, steps, fields or cells, or estimate with sim.");
}

double morale_estimate_long_product(mpz_srcptr left, mpz_srcptr right) {
  double shorter = fmin(morale_count_limbs(left), morale_count_limbs(right));
  double longer = fmax(morale_count_limbs(left), morale_count_limbs(right));
  return longer * fmin(shorter, sqrt(30 * shorter));
}

void *morale_reallocate(morale_budget *budget, void *block, size_t size) {
  if (!morale_charge_work(budget, (double)size * MORALE_BYTE_COST))
    return NULL;
  void *resized = realloc(block, size);
  if (!resized)
    morale_fail_no_memory(morale_set_dice_error(budget->dice));
  return resized;
}

void *morale_reserve_bytes(morale_budget *budget, morale_array *bytes,
                           double size) {
  double charged_size = size > (double)bytes->capacity ? size : 0;
  if (!morale_charge_work(budget, charged_size * MORALE_BYTE_COST))
    return NULL;
  bytes->count = 0;
  void *block = morale_array_extend(bytes, (size_t)size, 1);
  if (!block)
    morale_fail_no_memory(morale_set_dice_error(budget->dice));
  return block;
}
