/* Tangled from chapters/engine/dice/source.nw. Do not edit. */
/* The life cycle of a source of dice, its errors, and a game's streams. */
#include "source.h"

#include <stdlib.h>
#include <string.h>

morale_dice *morale_dice_by_hand(const int *faces, size_t count) {
  morale_dice *dice = malloc(sizeof *dice + count * sizeof *faces);
  if (!dice)
    return NULL;
  *dice = (morale_dice){.kind = MORALE_BY_FACES, .tracing = true};
  if (count)
    dice->supplied = memcpy(dice + 1, faces, count * sizeof *faces);
  dice->supplied_count = count;
  return dice;
}

morale_dice *morale_dice_seeded(uint64_t seed, uint64_t stream) {
  morale_dice *dice = malloc(sizeof *dice);
  if (dice)
    *dice = (morale_dice){.tracing = true, .generator = {seed, stream}};
  return dice;
}

void morale_clear_dice(morale_dice *dice) {
  free(dice->rolled.items);
  free(dice->sort_buffer.items);
  free(dice->remarks.items);
  free(dice->trace_text.items);
}

void morale_dice_free(morale_dice *dice) {
  if (dice)
    morale_clear_dice(dice);
  free(dice);
}

morale_error *morale_set_dice_error(morale_dice *dice) {
  dice->replay = NULL;
  dice->kind = MORALE_SEEDED;
  dice->tracing = dice->trusted = false;
  return dice->error.code ? NULL : &dice->error;
}

bool morale_dice_finish(const morale_dice *dice, morale_error *error) {
  if (!dice)
    return morale_fail_no_memory(error);
  if (dice->error.code)
    return morale_fail(error, dice->error.code, dice->error.input, "%s",
                       dice->error.message);
  if (dice->rolled.count >= dice->supplied_count)
    return true;
  bool by_totals = dice->kind == MORALE_BY_TOTALS;
  return morale_fail(
      error, MORALE_TOO_MANY_FACES, by_totals ? "totals" : "rolled",
      "Too many %s: %zu given, but the rule used %zu.",
      by_totals ? "totals" : "faces", dice->supplied_count, dice->rolled.count);
}

const morale_due *morale_dice_due(const morale_dice *dice) {
  return dice->error.code == MORALE_TOO_FEW_FACES ? &dice->due : NULL;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
  do
    hash = (hash ^ (unsigned char)*text) * 0x100000001B3U;
  while (*text++);
  return hash;
}

void morale_dice_select_stream(morale_dice *dice, const char *purpose,
                               const char *name, int throw_index) {
  if (!dice->keyed)
    return;
  dice->generator.stream = hash_text(hash_text(0xCBF29CE484222325U, purpose),
                                     morale_fold_name(name).text);
  dice->throw_index = (uint32_t)throw_index;
}

morale_dice *morale_dice_for_game(uint64_t seed) {
  morale_dice *dice = morale_dice_seeded(seed, 0);
  if (dice)
    dice->keyed = true;
  return dice;
}

void morale_seek_next_throw(morale_dice *dice) {
  if (!dice->keyed)
    return;
  dice->generator.block = (uint64_t)dice->throw_index++ << 32;
  dice->generator.unused_count = 0;
}
