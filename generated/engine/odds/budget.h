/* Tangled from chapters/engine/odds/budget.nw. Do not edit. */
/* A limit on the time and memory of one exact computation. */
#ifndef MORALE_BUDGET_H
#define MORALE_BUDGET_H
#include <gmp.h>

#include "engine/dice/source.h"

#define MORALE_MAX_WORK 1500000000
/* Further budgets, shared by a table's cells. */
#define MORALE_TABLE_BUDGETS 7
#define MORALE_BYTE_COST 3
#define MORALE_RUN_COST 60 /* of one run of a procedure */

typedef struct {
  double spent;
  double spent_on_integers; /* the part of `spent` that paid for limbs */
  morale_dice *dice;        /* holds the first error */
  mpz_t discarded;          /* stands in for a weight that was not allocated */
  morale_array scratch;     /* temporary bytes, for sorting and packing */
} morale_budget;

void morale_init_budget(morale_budget *budget, morale_dice *dice);
void morale_clear_budget(morale_budget *budget);

/* Records MORALE_TOO_LARGE, and returns false. */
bool morale_fail_over_budget(morale_budget *budget);

/* Returns the work of multiplying two integers of many limbs. */
double morale_estimate_long_product(mpz_srcptr left, mpz_srcptr right);

/* As realloc, at a charge. On failure it records the error. */
void *morale_reallocate(morale_budget *budget, void *block, size_t size);

/* Resizes `bytes` to `size` uninitialised bytes at a charge, and returns them;
   or records the error and returns NULL. */
void *morale_reserve_bytes(morale_budget *budget, morale_array *bytes,
                           double size);
static inline bool morale_charge_work(morale_budget *budget, double work) {
  budget->spent += work;
  return budget->spent <= MORALE_MAX_WORK ? !budget->dice->error.code
                                          : morale_fail_over_budget(budget);
}

/* Returns whether nothing has failed so far. */
static inline bool morale_check_budget(morale_budget *budget) {
  return morale_charge_work(budget, 0);
}

static inline double morale_count_limbs(mpz_srcptr integer) {
  return (double)(int)mpz_size(integer) * sizeof(mp_limb_t) / 8;
}

/* Charges for `count` products of integers as long as `left` and `right`. */
static inline bool morale_charge_products(morale_budget *budget, double count,
                                          mpz_srcptr left, mpz_srcptr right) {
  double work = morale_count_limbs(left) * morale_count_limbs(right);
  work = work < 1000 ? work : morale_estimate_long_product(left, right);
  return morale_charge_work(budget, count * (20 + work));
}

/* Charges for the memory of `count` integers as long as `bound`. */
static inline bool morale_charge_integers(morale_budget *budget, double count,
                                          mpz_srcptr bound) {
  double work = count * 8 * MORALE_BYTE_COST * (2 + morale_count_limbs(bound));
  budget->spent_on_integers += work;
  return morale_charge_work(budget, work);
}
#endif
