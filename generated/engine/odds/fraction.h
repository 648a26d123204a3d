/* Tangled from chapters/engine/odds/fraction.nw. Do not edit. */
/* Exact odds as a solver returns them. */
#ifndef MORALE_FRACTION_H
#define MORALE_FRACTION_H
#include "distribution.h"

enum { MORALE_DENOMINATOR_SLOTS = 127 };

struct morale_odds {
  morale_distribution outcomes;
  unsigned long prime_powers; /* 0 if the total weight is not smooth */
  size_t number_size;         /* in bytes, for one integer in decimal */
  size_t slot_count;          /* of `denominators` that are in use */
  size_t mirror_count, mirror_capacity; /* in rows */
  morale_array text;
  mpz_t numerator, denominator, divisor;
  mpz_t denominators[MORALE_DENOMINATOR_SLOTS];
};

/* Initialises zeroed odds. */
void morale_init_odds(morale_odds *odds, morale_budget *budget);
void morale_clear_odds(morale_odds *odds);

/* Sorts the outcomes, and reserves all that formatting them will need. */
void morale_prepare_odds(morale_odds *odds);
#endif
