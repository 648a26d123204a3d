/* Tangled from tests/unit/brute-force.nw. Do not edit. */
#ifndef BRUTE_FORCE_H
#define BRUTE_FORCE_H
#include <gmp.h>

#include "support.h"

enum {
  BRUTE_FORCE_OUTCOMES = 512,
  BRUTE_FORCE_DICE = 64,
  BRUTE_FORCE_WIDTH = 8
};

typedef struct {
  morale_procedure *play;
  const void *context;
  size_t width, count;
  long remaining_plays;
  int faces[BRUTE_FORCE_DICE],
      outcomes[BRUTE_FORCE_OUTCOMES][BRUTE_FORCE_WIDTH];
  mpq_t probabilities[BRUTE_FORCE_OUTCOMES];
} brute_force;

typedef struct {
  morale_code code;
  int outcome[BRUTE_FORCE_WIDTH];
  morale_due due;
} play_result;

static inline play_result play_with_faces(brute_force *search,
                                          size_t face_count) {
  play_result result = {0};
  morale_error error = {0};
  morale_dice *dice = morale_dice_by_hand(search->faces, face_count);
  search->play(search->context, result.outcome, dice);
  search->remaining_plays--;
  morale_dice_finish(dice, &error);
  result.code = error.code;
  if (morale_dice_due(dice))
    result.due = *morale_dice_due(dice);
  morale_dice_free(dice);
  return result;
}

static inline size_t find_outcome(const brute_force *search,
                                  const int *outcome) {
  size_t i = 0;
  while (i < search->count &&
         memcmp(search->outcomes[i], outcome, search->width * sizeof(int)) != 0)
    i++;
  return i;
}

static inline bool add_probability(brute_force *search, const int *outcome,
                                   mpq_srcptr probability) {
  size_t i = find_outcome(search, outcome);
  if (i == BRUTE_FORCE_OUTCOMES)
    return false;
  if (i == search->count) {
    memcpy(search->outcomes[i], outcome, sizeof search->outcomes[i]);
    mpq_init(search->probabilities[search->count++]);
  }
  mpq_add(search->probabilities[i], search->probabilities[i], probability);
  return true;
}

static inline bool try_each_face(brute_force *search, size_t face_count,
                                 const play_result *prefix,
                                 mpq_srcptr probability) {
  if (prefix->code == MORALE_OK)
    return add_probability(search, prefix->outcome, probability);
  assert_int_equal(prefix->code, MORALE_TOO_FEW_FACES);
  const morale_due *due = &prefix->due;
  if (face_count == BRUTE_FORCE_DICE || search->remaining_plays < due->sides)
    return false;
  play_result *next = test_calloc((size_t)due->sides, sizeof *next);
  unsigned long accepted = 0;
  for (int side = 0; side < due->sides; side++) {
    search->faces[face_count] = due->faces ? due->faces[side] : side + 1;
    next[side] = play_with_faces(search, face_count + 1);
    accepted += next[side].code != MORALE_BAD_FACE;
  }
  mpq_t branch_probability;
  mpq_init(branch_probability);
  mpq_set_ui(branch_probability, 1, accepted);
  mpq_mul(branch_probability, branch_probability, probability);
  bool is_complete = true;
  for (int side = 0; is_complete && side < due->sides; side++) {
    search->faces[face_count] = due->faces ? due->faces[side] : side + 1;
    is_complete =
        next[side].code == MORALE_BAD_FACE ||
        try_each_face(search, face_count + 1, &next[side], branch_probability);
  }
  mpq_clear(branch_probability);
  test_free(next);
  return is_complete;
}

/* Asserts that they agree, unless that would take more than `max_plays`. */
static inline bool compare_with_brute_force(morale_odds *odds,
                                            morale_procedure *play,
                                            const void *context, int width,
                                            long max_plays) {
  brute_force search = {play, context, (size_t)width,
                        .remaining_plays = max_plays};
  play_result start = play_with_faces(&search, 0);
  mpq_t one;
  mpq_init(one);
  mpq_set_ui(one, 1, 1);
  bool is_complete = try_each_face(&search, 0, &start, one);
  assert_true(!is_complete || morale_odds_rows(odds) == search.count);
  for (size_t row = 0; is_complete && row < search.count; row++) {
    size_t i = find_outcome(&search, morale_odds_outcome(odds, row));
    assert_true(i < search.count);
    char text[512];
    gmp_snprintf(text, sizeof text, "%Qd", search.probabilities[i]);
    assert_string_equal(morale_odds_fraction(odds, row), text);
  }
  for (size_t i = 0; i < search.count; i++)
    mpq_clear(search.probabilities[i]);
  mpq_clear(one);
  return is_complete;
}
#endif
