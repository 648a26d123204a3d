/* Tangled from chapters/engine/dice/throw.nw. Do not edit. */
/* Validates a rule's questions and dispatches them to a source of dice. */
#include <limits.h>
#include <string.h>

#include "pool.h"
#include "repeat.h"
#include "roll.h"

enum { MAX_SYMBOL_SIDES = 1000, MAX_MEMBERS = 1000 };

static inline bool check_pool(morale_dice *dice, const morale_pool *pool) {
  if (!dice)
    return false;
  if (morale_skips_checks(dice) || morale_pool_check(pool, NULL))
    return true;
  return morale_pool_check(pool, morale_set_dice_error(dice));
}

static inline bool check_range(morale_dice *dice, const char *name,
                               long long value, int min, int max) {
  if (min <= value && value <= max)
    return true;
  morale_fail(morale_set_dice_error(dice), MORALE_BAD_DICE, "",
              "The rule passes %lld as %s; it must be from %d to %d.", value,
              name, min, max);
  return false;
}

int morale_throw_total(morale_dice *dice, const morale_pool *pool) {
  if (!check_pool(dice, pool))
    return 0;
  const int *total = morale_get_answer(dice->replay, MORALE_ASK_TOTAL, pool);
  return dice->last_total = total ? *total : morale_roll_pool(dice, pool);
}

static int count_reached(int total, const int *thresholds, int count) {
  int reached = 0;
  for (int i = 0; i < count; i++)
    reached += total >= thresholds[i];
  return reached;
}

int morale_throw_band(morale_dice *dice, const morale_pool *pool,
                      const int *thresholds, int count) {
  if (!check_pool(dice, pool))
    return 0;
  morale_threshold_query query = {pool, thresholds, count};
  const int *min = morale_get_answer(dice->replay, MORALE_ASK_BAND, &query);
  if (min)
    return count_reached(*min, thresholds, count);
  dice->last_total = morale_roll_pool(dice, pool);
  return count_reached(dice->last_total, thresholds, count);
}

bool morale_throw_reaches(morale_dice *dice, const morale_pool *pool,
                          int threshold) {
  return morale_throw_band(dice, pool, &threshold, 1);
}

morale_throw morale_throw_against(morale_dice *dice, const morale_pool *pool,
                                  const int *thresholds, int count) {
  if (!check_pool(dice, pool))
    return (morale_throw){0, 0};
  int total = morale_throw_total(dice, pool);
  return (morale_throw){total, count_reached(total, thresholds, count)};
}

morale_throw morale_throw_for(morale_dice *dice, const morale_pool *pool,
                              int threshold) {
  return morale_throw_against(dice, pool, &threshold, 1);
}

void morale_throw_kinds(morale_dice *dice, const morale_symbols *die, int count,
                        int *counts) {
  for (int kind = 0; kind < die->kinds; kind++)
    counts[kind] = 0;
  if (!dice || !check_range(dice, "kinds", die->kinds, 1, MORALE_MOST_KINDS) ||
      !check_range(dice, "sides", die->sides, 1, MAX_SYMBOL_SIDES) ||
      !check_range(dice, "count", count, 0, MORALE_MAX_DICE))
    return;
  for (int i = 0; i < die->sides; i++)
    if (!check_range(dice, "kind_of", die->kind_of[i], 0, die->kinds - 1))
      return;
  morale_symbol_query query = {die, count};
  const int *answer = morale_get_answer(dice->replay, MORALE_ASK_KINDS, &query);
  if (answer)
    memcpy(counts, answer, (size_t)die->kinds * sizeof *counts);
  else
    morale_roll_symbols(dice, &query, counts);
}

int morale_draw(morale_dice *dice, int chits, int marked, int draws) {
  if (!dice || !check_range(dice, "chits", chits, 0, MORALE_MAX_CHITS) ||
      !check_range(dice, "marked", marked, 0, chits) ||
      !check_range(dice, "draws", draws, 0, chits))
    return 0;
  morale_draw_query query = {chits, marked, draws};
  const int *answer = morale_get_answer(dice->replay, MORALE_ASK_DRAW, &query);
  return answer ? *answer : morale_roll_chits(dice, &query);
}

static inline bool check_chain(morale_dice *dice, const morale_chain *chain,
                               int step_count) {
  return dice &&
         check_range(dice, "size", (long long)chain->size, 0,
                     MORALE_MAX_STATE_SIZE) &&
         check_range(dice, "the number of steps", step_count, 0, INT_MAX);
}

int morale_repeat(morale_dice *dice, const morale_chain *chain, void *state,
                  int times) {
  if (!check_chain(dice, chain, times))
    return 0;
  morale_repeat_query query = {chain, state, times};
  const int *answer = morale_get_answer(dice->replay, MORALE_ASK_CHAIN, &query);
  if (!answer)
    return morale_play_chain(dice, chain, state, times);
  if (chain->size)
    memcpy(state, answer + 1, chain->size);
  return answer[0];
}

int morale_repeat_group(morale_dice *dice, const morale_group *group,
                        const void *state, int turns) {
  if (!check_chain(dice, &group->member, turns) ||
      !check_range(dice, "members", group->members, 0, MAX_MEMBERS))
    return 0;
  morale_group_query query = {group, state, turns};
  const int *turn = morale_get_answer(dice->replay, MORALE_ASK_GROUP, &query);
  return turn ? *turn : morale_play_group(dice, &query);
}
