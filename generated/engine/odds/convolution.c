/* Tangled from chapters/engine/odds/convolution.nw. Do not edit. */
/* A recurrence for plain dice, and polynomial multiplication for the rest. */
#include "convolution.h"

#include <math.h>
#include <string.h>

void morale_sum_plain_dice(int count, int sides, morale_distribution *totals) {
  unsigned long n = (unsigned)count, s = (unsigned)sides, max_k = n * (s - 1);
  mpz_ui_pow_ui(totals->total_weight, s, n);
  if (!morale_charge_integers(totals->budget, (double)max_k,
                              totals->total_weight))
    return;
  for (unsigned long k = 0; k <= max_k; k++) {
    mpz_ptr weight = morale_append_key(totals, (const int[]){(int)(n + k)});
    if (totals->count <= k)
      return;
    mpz_t *c = totals->weights;
    if (k == 0) {
      mpz_set_ui(weight, 1);
    } else if (k > max_k - k) {
      mpz_set(weight, c[max_k - k]);
    } else {
      mpz_mul_ui(weight, c[k - 1], n + k - 1);
      if (k > s)
        mpz_addmul_ui(weight, c[k - s - 1], max_k + s + 1 - k);
      if (k >= s)
        mpz_submul_ui(weight, c[k - s], n * s + s - k);
      mpz_divexact_ui(weight, weight, k);
    }
  }
}

static void multiply_termwise(const morale_distribution *left,
                              const morale_distribution *right,
                              morale_distribution *product) {
  for (size_t i = 0; i < left->count; i++)
    for (size_t j = 0; j < right->count; j++)
      morale_add_product(product, (const int[]){left->keys[i] + right->keys[j]},
                         left->weights[i], right->weights[j]);
  morale_sort_distribution(product);
}

static double get_span(const morale_distribution *totals) {
  return (double)totals->keys[totals->count - 1] - totals->keys[0] + 1;
}

static void pack_polynomial(mpz_ptr packed, const morale_distribution *totals,
                            size_t digit_words, uint64_t *buffer) {
  size_t word_count = (size_t)get_span(totals) * digit_words;
  memset(buffer, 0, word_count * sizeof *buffer);
  for (size_t i = 0; i < totals->count; i++) {
    size_t exponent = (size_t)(totals->keys[i] - totals->keys[0]);
    mpz_export(buffer + exponent * digit_words, NULL, -1, sizeof *buffer, 0, 0,
               totals->weights[i]);
  }
  mpz_import(packed, word_count, -1, sizeof *buffer, 0, 0, buffer);
}

static void multiply_packed(const morale_distribution *left,
                            const morale_distribution *right,
                            size_t digit_words, morale_distribution *product) {
  size_t digit_count = (size_t)(get_span(left) + get_span(right)) - 1;
  size_t size = digit_count * digit_words * sizeof(uint64_t);
  uint64_t *buffer =
      morale_reserve_bytes(left->budget, &left->budget->scratch, (double)size);
  if (!buffer)
    return;
  mpz_t packed, operand;
  mpz_inits(packed, operand, NULL);
  pack_polynomial(packed, left, digit_words, buffer);
  pack_polynomial(operand, right, digit_words, buffer);
  mpz_mul(packed, packed, left == right ? packed : operand);
  mpz_export(memset(buffer, 0, size), NULL, -1, sizeof *buffer, 0, 0, packed);
  for (size_t i = 0; i < digit_count; i++) {
    int total = left->keys[0] + right->keys[0] + (int)i;
    mpz_import(operand, digit_words, -1, sizeof *buffer, 0, 0,
               buffer + i * digit_words);
    if (mpz_size(operand))
      mpz_set(morale_append_key(product, &total), operand);
  }
  mpz_clears(packed, operand, NULL);
}

void morale_convolve(morale_distribution *left,
                     const morale_distribution *right) {
  morale_budget *budget = left->budget;
  if (!morale_charge_products(budget, 1, left->total_weight,
                              right->total_weight))
    return;
  morale_distribution product;
  morale_init_distribution(&product, budget);
  mpz_mul(product.total_weight, left->total_weight, right->total_weight);
  size_t digit_words = mpz_sizeinbase(product.total_weight, 2) / 64 + 1;
  double packed_work =
      300 * (double)digit_words * (get_span(left) + get_span(right));
  double termwise_work = (double)left->count * (double)right->count *
                         (40 + morale_count_limbs(left->total_weight) *
                                   morale_count_limbs(right->total_weight));
  if (morale_charge_work(budget, fmin(packed_work, termwise_work / 2))) {
    if (packed_work < termwise_work)
      multiply_packed(left, right, digit_words, &product);
    else
      multiply_termwise(left, right, &product);
  }
  morale_swap_distributions(left, &product);
  morale_clear_distribution(&product);
}

void morale_sum_dice(int count, const morale_distribution *die,
                     morale_distribution *totals) {
  if (!count) {
    mpz_set_ui(morale_append_key(totals, (const int[]){0}), 1);
    return;
  }
  morale_sum_dice(count / 2, die, totals);
  morale_convolve(totals, totals);
  if (count % 2)
    morale_convolve(totals, die);
}
