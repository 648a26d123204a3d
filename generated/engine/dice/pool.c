/* Tangled from chapters/engine/dice/pool.nw. Do not edit. */
/* The range, the validation and the canonical text of a pool. */
#include "pool.h"

#include <limits.h>
#include <stdlib.h>

const int morale_average_faces[6] = {2, 3, 3, 4, 4, 5};

typedef struct {
  int64_t min, max;
} range;

static range compute_term_range(const morale_term *term) {
  range face = {1, term->sides};
  if (term->faces) {
    face = (range){INT_MAX, INT_MIN};
    for (int i = 0; i < term->sides; i++) {
      face.min = term->faces[i] < face.min ? term->faces[i] : face.min;
      face.max = term->faces[i] > face.max ? term->faces[i] : face.max;
    }
  }
  int kept_count = term->keep ? abs(term->keep) : term->count;
  if (term->subtracted)
    return (range){-face.max * kept_count, -face.min * kept_count};
  return (range){face.min * kept_count, face.max * kept_count};
}

static bool fits_int(range totals) {
  return totals.min >= -INT_MAX && totals.max <= INT_MAX;
}

static range compute_pool_range(const morale_pool *pool) {
  range sum = {0, 0};
  for (int i = 0; i < pool->count; i++) {
    range term = compute_term_range(&pool->terms[i]);
    sum = (range){sum.min + term.min, sum.max + term.max};
    if (!fits_int(term) || !fits_int(sum))
      return (range){INT_MIN, INT_MAX};
  }
  return (range){sum.min + pool->constant, sum.max + pool->constant};
}

int morale_pool_least(const morale_pool *pool) {
  return (int)compute_pool_range(pool).min;
}

int morale_pool_most(const morale_pool *pool) {
  return (int)compute_pool_range(pool).max;
}

static bool check_term(const morale_term *term, morale_error *error) {
  if (term->sides < 1 || term->sides > MORALE_MAX_SIDES)
    return morale_fail(error, MORALE_BAD_DICE, "",
                       "A die must have from 1 to %d sides, not %d.",
                       MORALE_MAX_SIDES, term->sides);
  if (term->count < 0)
    return morale_fail(error, MORALE_BAD_DICE, "", "Cannot throw %d dice.",
                       term->count);
  if (llabs(term->keep) > term->count)
    return morale_fail(error, MORALE_BAD_DICE, "",
                       "Cannot keep %lld dice when %d are thrown.",
                       llabs(term->keep), term->count);
  return true;
}

bool morale_pool_check(const morale_pool *pool, morale_error *error) {
  if (!pool || (pool->count && !pool->terms))
    return morale_fail(error, MORALE_BAD_DICE, "", "No dice were given.");
  int64_t dice_count = 0;
  for (int i = 0; i < pool->count; i++) {
    if (!check_term(&pool->terms[i], error))
      return false;
    dice_count += pool->terms[i].count;
  }
  if (dice_count > MORALE_MAX_DICE)
    return morale_fail(error, MORALE_TOO_LARGE, "",
                       "A throw may have at most %d dice; use fewer.",
                       MORALE_MAX_DICE);
  if (fits_int(compute_pool_range(pool)))
    return true;
  return morale_fail(error, MORALE_BAD_DICE, "",
                     "Totals must stay within 32 bits (%d either side of "
                     "0); use fewer or smaller dice.",
                     INT_MAX);
}

static void format_die(morale_string_buffer *buffer, const morale_term *term) {
  if (!term->faces) {
    morale_append_format(buffer, "d%d", term->sides);
  } else if (term->faces == morale_average_faces) {
    morale_append_format(buffer, "dA");
  } else {
    for (int i = 0; i < term->sides; i++)
      morale_append_format(buffer, "%s%d", i ? "," : "d{", term->faces[i]);
    morale_append_format(buffer, "}");
  }
}

size_t morale_pool_text(const morale_pool *pool, char *text, size_t size) {
  morale_string_buffer buffer = {text, size, 0};
  for (int i = 0; i < pool->count; i++) {
    const morale_term *term = &pool->terms[i];
    if (i || term->subtracted)
      morale_append_format(&buffer, term->subtracted ? "-" : "+");
    if (term->count != 1)
      morale_append_format(&buffer, "%d", term->count);
    format_die(&buffer, term);
    if (term->keep)
      morale_append_format(&buffer, "k%c%d", term->keep > 0 ? 'h' : 'l',
                           abs(term->keep));
  }
  if (!pool->count)
    morale_append_format(&buffer, "%d", pool->constant);
  else if (pool->constant)
    morale_append_format(&buffer, "%+d", pool->constant);
  return buffer.length;
}
