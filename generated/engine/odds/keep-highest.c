/* Tangled from chapters/engine/odds/keep-highest.nw. Do not edit. */
/* Dynamic programming over the faces of a die, from best to worst. */
#include "keep-highest.h"

#include <stdlib.h>

enum { ASSIGNED, SUM, STATE_WIDTH }; /* the key of a state */

typedef struct {
  int dice_count, kept_count, face;
  unsigned long equal_sides, worse_sides; /* compared with `face` */
  morale_distribution next_states, *totals;
  mpz_t successor, incomplete, power;
} keep_context;

static void expand_state(keep_context *keep, const int *state,
                         mpz_srcptr weight) {
  int remaining = keep->dice_count - state[ASSIGNED];
  int missing = keep->kept_count - state[ASSIGNED];
  mpz_srcptr bound = keep->totals->total_weight;
  morale_charge_products(keep->totals->budget, 3, bound, bound);
  if (!morale_charge_integers(keep->totals->budget, missing, bound))
    return;
  mpz_set(keep->successor, weight);
  mpz_set_ui(keep->incomplete, 0);
  for (int c = 0; c < missing; c++) {
    const int key[] = {state[ASSIGNED] + c, state[SUM] + c * keep->face};
    mpz_ptr next_weight = morale_insert_key(&keep->next_states, key);
    mpz_add(next_weight, next_weight, keep->successor);
    mpz_mul_ui(keep->incomplete, keep->incomplete, keep->worse_sides);
    mpz_add(keep->incomplete, keep->incomplete, keep->successor);
    mpz_mul_ui(keep->successor, keep->successor, (unsigned)(remaining - c));
    mpz_mul_ui(keep->successor, keep->successor, keep->equal_sides);
    mpz_divexact_ui(keep->successor, keep->successor, (unsigned)c + 1);
  }
  int total = state[SUM] + missing * keep->face;
  mpz_ptr final_weight = morale_insert_key(keep->totals, &total);
  mpz_ui_pow_ui(keep->power, keep->equal_sides + keep->worse_sides,
                (unsigned)remaining);
  mpz_addmul(final_weight, weight, keep->power);
  mpz_ui_pow_ui(keep->power, keep->worse_sides,
                (unsigned)(remaining - missing + 1));
  mpz_submul(final_weight, keep->incomplete, keep->power);
}

void morale_sum_kept_dice(const morale_term *term,
                          const morale_distribution *die,
                          morale_distribution *totals) {
  keep_context keep = {term->count, abs(term->keep), .totals = totals};
  double faces = (double)die->count, kept = keep.kept_count;
  morale_charge_work(totals->budget, faces * faces * (kept * kept - 1) * kept);
  morale_distribution states;
  morale_init_distribution(&states, totals->budget);
  morale_init_distribution(&keep.next_states, totals->budget);
  mpz_inits(keep.successor, keep.incomplete, keep.power, NULL);
  keep.worse_sides = (unsigned)term->sides;
  mpz_ui_pow_ui(totals->total_weight, keep.worse_sides, (unsigned)term->count);
  morale_reset_distribution(&states, STATE_WIDTH);
  mpz_set_ui(morale_append_key(&states, (const int[]){0, 0}), 1);
  for (size_t i = 0; i < die->count; i++) {
    size_t index = term->keep > 0 ? die->count - 1 - i : i;
    keep.face = die->keys[index];
    keep.equal_sides = mpz_get_ui(die->weights[index]);
    keep.worse_sides -= keep.equal_sides;
    morale_reset_distribution(&keep.next_states, STATE_WIDTH);
    for (size_t j = 0; j < states.count; j++)
      expand_state(&keep, morale_get_key(&states, j), states.weights[j]);
    morale_swap_distributions(&states, &keep.next_states);
  }
  mpz_clears(keep.successor, keep.incomplete, keep.power, NULL);
  morale_clear_distribution(&keep.next_states);
  morale_clear_distribution(&states);
}
