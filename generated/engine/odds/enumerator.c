/* Tangled from chapters/engine/odds/enumerator.nw. Do not edit. */
/* Depth-first search of a procedure's runs, by replaying recorded answers. */
#include "enumerator.h"

#include <stdlib.h>
#include <string.h>

typedef struct branch_point {
  morale_answer answer;               /* the one on the current path */
  size_t index;                       /* of that answer */
  const morale_distribution *answers; /* NULL at the root of a search */
  morale_distribution buffer;
  mpz_t weight;        /* of the path before this point */
  mpz_t total_weight;  /* of the path through it */
  mpz_t scaled_weight; /* `weight`, over the outcomes' total weight */
  long generation;     /* of that total, when `scaled_weight` was computed */
  morale_answer *previous;
} branch_point;

static branch_point *get_last_point(const morale_enumerator *enumerator) {
  return (branch_point *)enumerator->replay.last;
}

static branch_point *push_branch_point(morale_enumerator *enumerator) {
  morale_answer *last = enumerator->replay.last;
  branch_point *point = (branch_point *)last->next;
  if (!point) {
    point = morale_reallocate(&enumerator->budget, NULL, sizeof *point);
    if (!point)
      return NULL;
    *point = (branch_point){.previous = last};
    mpz_inits(point->weight, point->total_weight, point->scaled_weight, NULL);
    morale_init_distribution(&point->buffer, &enumerator->budget);
    last->next = &point->answer;
  }
  point->index = 0;
  point->generation = 0;
  enumerator->replay.current = enumerator->replay.last = &point->answer;
  return point;
}

static const int *extend_path(morale_replay *replay, morale_question_type type,
                              const void *question) {
  morale_enumerator *enumerator = (morale_enumerator *)replay;
  branch_point *parent = get_last_point(enumerator);
  branch_point *point = push_branch_point(enumerator);
  if (!point)
    return NULL;
  point->answers =
      enumerator->answer_functions[type](enumerator, question, &point->buffer);
  mpz_srcptr denominator = point->answers->total_weight;
  morale_budget *budget = &enumerator->budget;
  if (!morale_charge_products(budget, 2, parent->total_weight, denominator) ||
      !morale_charge_integers(budget, 1, parent->total_weight))
    return NULL;
  mpz_mul(point->total_weight, parent->total_weight, denominator);
  if (parent->answers)
    mpz_mul(point->weight, parent->weight,
            parent->answers->weights[parent->index]);
  else
    mpz_set_ui(point->weight, 1);
  return point->answer.values = point->answers->keys;
}

static void rescale_path(branch_point *point, morale_distribution *outcomes,
                         long *generation) {
  mpz_ptr scaled = point->scaled_weight, total = outcomes->total_weight;
  if (!outcomes->count)
    mpz_set(total, point->total_weight);
  if (mpz_cmp(total, point->total_weight) == 0) {
    mpz_set(scaled, point->weight);
  } else {
    if (!mpz_divisible_p(total, point->total_weight)) {
      mpz_gcd(scaled, total, point->total_weight);
      mpz_divexact(scaled, point->total_weight, scaled);
      morale_scale_distribution(outcomes, scaled);
      ++*generation;
    }
    morale_charge_products(outcomes->budget, 3, total, point->total_weight);
    mpz_divexact(scaled, total, point->total_weight);
    mpz_mul(scaled, scaled, point->weight);
  }
  point->generation = *generation;
}

static bool advance_path(morale_enumerator *enumerator,
                         const branch_point *root) {
  for (branch_point *point; (point = get_last_point(enumerator)) != root;
       enumerator->replay.last = point->previous)
    if (++point->index < point->answers->count) {
      point->answer.values += point->answers->width;
      return true;
    }
  return false;
}

void morale_enumerate(morale_enumerator *enumerator, morale_procedure *play,
                      const void *context, size_t width,
                      morale_distribution *outcomes) {
  branch_point *root = push_branch_point(enumerator);
  morale_reset_distribution(outcomes, width);
  if (!root)
    return;
  root->answers = NULL;
  mpz_set_ui(root->total_weight, 1);
  long generation = 1;
  int outcome[MORALE_MAX_OUTCOME_WIDTH];
  do {
    enumerator->replay.current = &root->answer;
    memset(outcome, 0, width * sizeof *outcome);
    play(context, outcome, &enumerator->dice);
    if (!morale_charge_work(&enumerator->budget, MORALE_RUN_COST))
      break;
    branch_point *point = get_last_point(enumerator);
    if (point == root) {
      mpz_set_ui(morale_insert_key(outcomes, outcome), 1);
    } else {
      if (point->generation != generation)
        rescale_path(point, outcomes, &generation);
      morale_add_product(outcomes, outcome, point->scaled_weight,
                         point->answers->weights[point->index]);
    }
  } while (advance_path(enumerator, root));
  enumerator->replay.current = enumerator->replay.last = root->previous;
}

void morale_init_enumerator(morale_enumerator *enumerator,
                            morale_answer_function *const *functions) {
  enumerator->replay.last = &enumerator->head;
  enumerator->replay.extend = extend_path;
  morale_init_budget(&enumerator->budget, &enumerator->dice);
  enumerator->cache.budget = &enumerator->budget;
  enumerator->answer_functions = functions;
}

void morale_clear_enumerator(morale_enumerator *enumerator) {
  while (enumerator->head.next) {
    branch_point *point = (branch_point *)enumerator->head.next;
    enumerator->head.next = point->answer.next;
    mpz_clears(point->weight, point->total_weight, point->scaled_weight, NULL);
    morale_clear_distribution(&point->buffer);
    free(point);
  }
  morale_clear_cache(&enumerator->cache);
  free(enumerator->cache.key_buffer.items);
  morale_clear_budget(&enumerator->budget);
  morale_clear_dice(&enumerator->dice);
}
