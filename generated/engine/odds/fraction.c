/* Tangled from chapters/engine/odds/fraction.nw. Do not edit. */
/* Reads exact odds, and formats their weights as reduced fractions. */
#include "fraction.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_MIRROR_BYTES (1 << 24)

void morale_init_odds(morale_odds *odds, morale_budget *budget) {
  morale_init_distribution(&odds->outcomes, budget);
  mpz_inits(odds->numerator, odds->denominator, odds->divisor, NULL);
  for (int i = 0; i < MORALE_DENOMINATOR_SLOTS; i++)
    mpz_init(odds->denominators[i]);
}

void morale_clear_odds(morale_odds *odds) {
  morale_clear_distribution(&odds->outcomes);
  mpz_clears(odds->numerator, odds->denominator, odds->divisor, NULL);
  for (int i = 0; i < MORALE_DENOMINATOR_SLOTS; i++)
    mpz_clear(odds->denominators[i]);
  free(odds->text.items);
}

size_t morale_odds_rows(const morale_odds *odds) {
  return odds->outcomes.count;
}

const int *morale_odds_outcome(const morale_odds *odds, size_t row) {
  const morale_distribution *outcomes = &odds->outcomes;
  return row < outcomes->count ? morale_get_key(outcomes, row) : NULL;
}

mpz_srcptr morale_odds_get_weight(const morale_odds *odds, size_t row) {
  return odds->outcomes.weights[row];
}

mpz_srcptr morale_odds_get_total_weight(const morale_odds *odds) {
  return odds->outcomes.total_weight;
}

double morale_odds_chance(const morale_odds *odds, size_t row) {
  if (row >= odds->outcomes.count)
    return 0;
  long exponent, total_exponent;
  double weight = mpz_get_d_2exp(&exponent, odds->outcomes.weights[row]);
  double total = mpz_get_d_2exp(&total_exponent, odds->outcomes.total_weight);
  return ldexp(weight / total, (int)(exponent - total_exponent));
}

static void cancel_small_primes(morale_odds *odds, mpz_srcptr weight) {
  mpz_ptr numerator = odds->numerator, denominator = odds->denominator;
  mp_bitcnt_t shift = mpz_scan1(weight, 0);
  mp_bitcnt_t max_shift = mpz_scan1(odds->outcomes.total_weight, 0);
  shift = shift < max_shift ? shift : max_shift;
  mpz_tdiv_q_2exp(numerator, weight, shift);
  mpz_tdiv_q_2exp(denominator, odds->outcomes.total_weight, shift);
  for (;;) {
    unsigned long divisor = mpz_gcd_ui(NULL, numerator, odds->prime_powers);
    if (divisor == 1 || (divisor = mpz_gcd_ui(NULL, denominator, divisor)) == 1)
      return;
    mpz_divexact_ui(numerator, numerator, divisor);
    mpz_divexact_ui(denominator, denominator, divisor);
  }
}

void morale_prepare_odds(morale_odds *odds) {
  morale_sort_distribution(&odds->outcomes);
  morale_budget *budget = odds->outcomes.budget;
  mpz_srcptr total = odds->outcomes.total_weight;
  double limbs = morale_count_limbs(total), rows = (double)odds->outcomes.count;
  morale_charge_work(budget, rows * (60 + limbs * (60 + limbs / 2)));
  odds->number_size = mpz_sizeinbase(total, 10) + 2;
  odds->slot_count = odds->outcomes.count < MORALE_DENOMINATOR_SLOTS
                         ? odds->outcomes.count
                         : MORALE_DENOMINATOR_SLOTS;
  odds->mirror_count = odds->mirror_capacity = 0;
  if (!mpz_fits_ulong_p(total))
    odds->mirror_capacity = (size_t)fmin(
        rows / 2, MAX_MIRROR_BYTES / 2.0 / (double)odds->number_size);
  size_t number_count = 2 + odds->slot_count + 2 * odds->mirror_capacity;
  if (!morale_reserve_bytes(budget, &odds->text,
                            (double)odds->number_size * (double)number_count) ||
      mpz_fits_ulong_p(total))
    return;
  for (size_t i = 0; i < odds->slot_count; i++)
    mpz_set_ui(odds->denominators[i], 0);
  unsigned long primes =
      mpz_gcd_ui(NULL, total, 3UL * 5 * 7 * 11 * 13 * 17 * 19 * 23);
  odds->prime_powers = primes;
  while (primes > 1 && odds->prime_powers <= ULONG_MAX / primes)
    odds->prime_powers *= primes;
  cancel_small_primes(odds, total);
  if (mpz_cmp_ui(odds->denominator, 1) != 0) {
    odds->prime_powers = 0;
    morale_charge_work(budget, rows * limbs * (400 + 2 * limbs));
  }
}

static char *prepend_decimal(char *start, unsigned long number) {
  do
    *--start = (char)('0' + number % 10);
  while (number /= 10);
  return start;
}

static const char *reduce_words(morale_odds *odds, mpz_srcptr weight,
                                size_t *length) {
  unsigned long total = mpz_get_ui(odds->outcomes.total_weight);
  unsigned long divisor = mpz_gcd_ui(NULL, weight, total);
  char *end = (char *)odds->text.items + 2 * odds->number_size - 1;
  char *start = end;
  *end = '\0';
  if (divisor != total) {
    start = prepend_decimal(start, total / divisor);
    *--start = '/';
  }
  start = prepend_decimal(start, mpz_get_ui(weight) / divisor);
  *length = (size_t)(end - start);
  return start;
}

const char *morale_odds_reduce(morale_odds *odds, mpz_srcptr weight,
                               size_t *length) {
  mpz_srcptr total = odds->outcomes.total_weight;
  if (mpz_fits_ulong_p(total))
    return reduce_words(odds, weight, length);
  if (odds->prime_powers) {
    cancel_small_primes(odds, weight);
  } else {
    mpz_gcd(odds->divisor, weight, total);
    mpz_divexact(odds->numerator, weight, odds->divisor);
    mpz_divexact(odds->denominator, total, odds->divisor);
  }
  char *text = odds->text.items;
  *length = strlen(mpz_get_str(text, 10, odds->numerator));
  if (mpz_cmp_ui(odds->denominator, 1) != 0) {
    size_t slot = (mpz_sizeinbase(odds->denominator, 2) * 13 +
                   mpz_scan1(odds->denominator, 0)) %
                  odds->slot_count;
    char *digits = text + (2 + slot) * odds->number_size;
    if (mpz_cmp(odds->denominators[slot], odds->denominator) != 0) {
      mpz_get_str(digits, 10, odds->denominator);
      mpz_swap(odds->denominators[slot], odds->denominator);
    }
    text[*length] = '/';
    *length = (size_t)(stpcpy(text + *length + 1, digits) - text);
  }
  return text;
}

const char *morale_odds_fraction(morale_odds *odds, size_t row) {
  if (row >= odds->outcomes.count)
    return NULL;
  mpz_t *weights = odds->outcomes.weights;
  size_t length, opposite = odds->outcomes.count - 1 - row;
  size_t size = odds->number_size;
  char *mirror = (char *)odds->text.items + (2 + odds->slot_count) * size;
  if (opposite < odds->mirror_count)
    return mirror + opposite * 2 * size;
  const char *text = morale_odds_reduce(odds, weights[row], &length);
  if (row == odds->mirror_count && row < odds->mirror_capacity &&
      !mpz_cmp(weights[row], weights[opposite]))
    memcpy(mirror + odds->mirror_count++ * 2 * size, text, length + 1);
  return text;
}
