/* Tangled from chapters/engine/dice/roll.nw. Do not edit. */
/* Rolls pools, symbol dice and chits, and records their faces. */
#include "roll.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "trace.h"

static void record_face(morale_dice *dice, int face) {
  int *entry = morale_array_extend(&dice->rolled, 1, sizeof *entry);
  if (!entry)
    morale_fail_no_memory(morale_set_dice_error(dice));
  else if (dice->rolled.count > MORALE_MAX_FACES)
    morale_fail(morale_set_dice_error(dice), MORALE_TOO_LARGE, "",
                "One roll may throw at most %d dice; use fewer dice or "
                "fewer steps.",
                MORALE_MAX_FACES);
  else
    *entry = face;
}

static bool read_supplied(morale_dice *dice, const morale_term *die,
                          int *value) {
  size_t used_count = dice->rolled.count;
  if (used_count < dice->supplied_count) {
    *value = dice->supplied[used_count];
    return true;
  }
  bool by_totals = dice->kind == MORALE_BY_TOTALS;
  int missing = by_totals ? 1 : (int)(dice->throw_end - used_count);
  dice->due = (morale_due){dice->throw_name, missing, die->sides, die->faces};
  return morale_fail(morale_set_dice_error(dice), MORALE_TOO_FEW_FACES,
                     by_totals ? "totals" : "rolled",
                     "Too few %s: %zu given, but the throw of %s needs %d "
                     "more.",
                     by_totals ? "totals" : "faces", used_count,
                     dice->throw_name, missing);
}

static bool check_face(morale_dice *dice, const morale_term *die, int face) {
  char valid_faces[200];
  morale_string_buffer buffer = {valid_faces, sizeof valid_faces, 0};
  if (!die->faces && face >= 1 && face <= die->sides)
    return true;
  if (!die->faces)
    morale_append_format(&buffer, "1 to %d", die->sides);
  for (int i = 0; die->faces && i < die->sides; i++) {
    if (die->faces[i] == face)
      return true;
    if (!i || die->faces[i] != die->faces[i - 1])
      morale_append_format(&buffer, "%s%d", i ? ", " : "", die->faces[i]);
  }
  return morale_fail(morale_set_dice_error(dice), MORALE_BAD_FACE, "rolled",
                     "Face %zu is %d, but in the throw of %s it can only "
                     "be %s.",
                     dice->rolled.count + 1, face, dice->throw_name,
                     valid_faces);
}

static inline int roll_die(morale_dice *dice, const morale_term *die) {
  int face = 0;
  if (dice->kind != MORALE_BY_FACES || !read_supplied(dice, die, &face) ||
      !check_face(dice, die, face)) {
    int side = morale_generate_side(&dice->generator, die->sides);
    face = die->faces ? die->faces[side] : side + 1;
  }
  if (dice->tracing)
    record_face(dice, face);
  return face;
}

static int compare_faces(const void *left, const void *right) {
  int first = *(const int *)left, second = *(const int *)right;
  return (first > second) - (first < second);
}

static int sum_kept_dice(morale_dice *dice, const morale_term *term) {
  dice->sort_buffer.count = 0;
  int *faces =
      morale_array_extend(&dice->sort_buffer, (size_t)term->count, sizeof(int));
  if (!faces)
    return morale_fail_no_memory(morale_set_dice_error(dice));
  for (int i = 0; i < term->count; i++)
    faces[i] = roll_die(dice, term);
  qsort(faces, (size_t)term->count, sizeof *faces, compare_faces);
  int sum = 0, first_kept = term->keep > 0 ? term->count - term->keep : 0;
  for (int i = 0; i < abs(term->keep); i++)
    sum += faces[first_kept + i];
  return sum;
}

static int sum_terms(morale_dice *dice, const morale_pool *pool) {
  int total = 0;
  for (int i = 0; i < pool->count; i++) {
    const morale_term *term = &pool->terms[i];
    int sum = term->keep ? sum_kept_dice(dice, term) : 0;
    for (int die = 0; !term->keep && die < term->count; die++)
      sum += roll_die(dice, term);
    total += term->subtracted ? -sum : sum;
  }
  return total + pool->constant;
}

static void trace_faces(morale_dice *dice, size_t start,
                        const char *const *names) {
  enum { MAX_TRACED_FACES = 40 };
  const int *rolled = dice->rolled.items;
  morale_trace_text(dice, names ? "Thrown:" : dice->throw_name);
  morale_trace_text(dice, names ? " " : " shows ");
  for (size_t i = start; dice->tracing && i < dice->rolled.count; i++) {
    if (i - start == MAX_TRACED_FACES) {
      morale_append_trace(dice, " and %zu more", dice->rolled.count - i);
      break;
    }
    const char *separator = i > start ? ", " : "";
    if (names)
      morale_append_trace(dice, "%s%s", separator, names[rolled[i] - 1]);
    else
      morale_trace_number(dice, separator, rolled[i]);
  }
}

static bool read_total(morale_dice *dice, const morale_pool *pool, int *total) {
  morale_error cause;
  if (!read_supplied(dice, pool->terms, total))
    return false;
  if (!dice->check_total(pool, *total, &cause))
    return morale_fail(morale_set_dice_error(dice), cause.code, "totals", "%s",
                       cause.message);
  record_face(dice, *total);
  morale_append_trace(dice, "%s totals %d. ", dice->throw_name, *total);
  return true;
}

__attribute__((noinline)) static int roll_traced_pool(morale_dice *dice,
                                                      const morale_pool *pool) {
  size_t start = dice->throw_end = dice->rolled.count;
  for (int i = 0; i < pool->count; i++)
    dice->throw_end += (size_t)pool->terms[i].count;
  if (dice->throw_end == start)
    return pool->constant;
  morale_seek_next_throw(dice);
  morale_pool_text(pool, dice->throw_name, sizeof dice->throw_name);
  int total = 0;
  if (dice->kind == MORALE_BY_TOTALS && read_total(dice, pool, &total))
    return total;
  total = sum_terms(dice, pool);
  trace_faces(dice, start, NULL);
  if (dice->throw_end - start > 1 || pool->constant || pool->terms->subtracted)
    morale_append_trace(dice, " (total %d)", total);
  morale_trace_text(dice, ". ");
  return total;
}

int morale_roll_pool(morale_dice *dice, const morale_pool *pool) {
  const morale_term *term = pool->terms;
  if (dice->tracing)
    return roll_traced_pool(dice, pool);
  if (pool->count != 1 || term->faces || term->keep || term->subtracted)
    return sum_terms(dice, pool);
  int sum = term->count;
  for (int remaining = sum, sides = term->sides; remaining; remaining--)
    sum += morale_generate_side(&dice->generator, sides);
  return sum + pool->constant;
}

void morale_roll_symbols(morale_dice *dice, const morale_symbol_query *query,
                         int *counts) {
  morale_term term = {query->dice_count, query->die->sides};
  if (!term.count)
    return;
  if (dice->kind == MORALE_BY_TOTALS)
    morale_fail(morale_set_dice_error(dice), MORALE_BAD_FACE, "totals",
                "Dice with symbols have no total; give their faces.");
  size_t start = dice->rolled.count;
  dice->throw_end = start + (size_t)term.count;
  if (dice->tracing)
    snprintf(dice->throw_name, sizeof dice->throw_name, "%dd%d", term.count,
             term.sides);
  for (int i = 0; i < term.count; i++)
    counts[query->die->kind_of[roll_die(dice, &term) - 1]]++;
  trace_faces(dice, start, query->die->names);
  morale_trace_text(dice, ". ");
}

static int draw_chit(morale_dice *dice, const morale_term *cup,
                     bool *is_drawn) {
  int chit = 0;
  bool ok = dice->kind == MORALE_BY_FACES && read_supplied(dice, cup, &chit) &&
            check_face(dice, cup, chit);
  if (ok && is_drawn[chit])
    ok = morale_fail(morale_set_dice_error(dice), MORALE_BAD_FACE, "rolled",
                     "Chit %d is drawn twice; it is no longer in the cup.",
                     chit);
  while (!ok) {
    chit = morale_generate_side(&dice->generator, cup->sides) + 1;
    ok = !is_drawn[chit];
  }
  is_drawn[chit] = true;
  if (dice->tracing)
    record_face(dice, chit);
  return chit;
}

int morale_roll_chits(morale_dice *dice, const morale_draw_query *query) {
  morale_term cup = {query->draw_count, query->chit_count};
  if (!cup.count)
    return 0;
  size_t start = dice->rolled.count;
  dice->throw_end = start + (size_t)cup.count;
  if (dice->tracing)
    snprintf(dice->throw_name, sizeof dice->throw_name, "%d of %d chits",
             cup.count, cup.sides);
  int marked = 0;
  if (dice->kind == MORALE_BY_TOTALS && read_supplied(dice, &cup, &marked)) {
    if (marked >= 0 && marked <= query->marked_count && marked <= cup.count &&
        cup.count - marked <= cup.sides - query->marked_count) {
      record_face(dice, marked);
      return marked;
    }
    morale_fail(morale_set_dice_error(dice), MORALE_BAD_FACE, "totals",
                "With %d marked in the cup, a draw of %s cannot hold %d of "
                "them.",
                query->marked_count, dice->throw_name, marked);
  }
  bool is_drawn[MORALE_MAX_CHITS + 1];
  memset(is_drawn, 0, (size_t)cup.sides + 1);
  for (int i = marked = 0; i < cup.count; i++)
    marked += draw_chit(dice, &cup, is_drawn) <= query->marked_count;
  morale_trace_text(dice, "Drawing ");
  trace_faces(dice, start, NULL);
  morale_trace_text(dice, ". ");
  return marked;
}
