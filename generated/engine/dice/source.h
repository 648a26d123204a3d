/* Tangled from chapters/engine/dice/source.nw. Do not edit. */
/* The state of a source of dice. */
#ifndef MORALE_SOURCE_H
#define MORALE_SOURCE_H
#include "generator.h"
#include "replay.h"

typedef struct morale_label {
  const char *name;
  int number;
  const struct morale_label *outer;
} morale_label;

struct morale_dice {
  morale_replay *replay; /* if set, the enumerator answers */
  enum { MORALE_SEEDED, MORALE_BY_FACES, MORALE_BY_TOTALS } kind;
  bool trusted;         /* the outermost rule's inputs are valid */
  bool tracing;         /* faces and remarks are recorded */
  bool keyed;           /* created by morale_dice_for_game */
  uint32_t throw_index; /* of the next throw in a keyed stream */
  morale_generator generator;
  const int *supplied; /* the faces or totals given by hand */
  size_t supplied_count;
  /* For MORALE_BY_TOTALS: whether some throw of `pool` gives `total`. */
  bool (*check_total)(const morale_pool *pool, int total, morale_error *error);
  morale_array rolled, sort_buffer; /* of int */
  morale_array remarks, trace_text;
  size_t remark_start; /* the offset of the unfinished remark */
  size_t throw_end;    /* rolled.count after the current throw */
  char throw_name[96];
  int last_total; /* of the latest pool; read only for explanations */
  const morale_label *label;
  morale_due due;
  morale_error error;
};

/* Frees the arrays of a source that is embedded in another struct. */
void morale_clear_dice(morale_dice *dice);

/* Marks the dice as failed. Returns the error to fill in, or NULL if they had
   failed already. */
morale_error *morale_set_dice_error(morale_dice *dice);

/* Moves keyed dice to the first block of their stream's next throw. */
void morale_seek_next_throw(morale_dice *dice);
static inline bool morale_skips_checks(const morale_dice *dice) {
  const morale_replay *replay = dice->replay;
  return dice->trusted && (!replay || replay->current != replay->last);
}

static inline bool morale_is_validated(const morale_dice *dice,
                                       const void *rule, const void *inputs) {
  return morale_skips_checks(dice) ||
         (dice->trusted && rule == dice->replay->validated_rule &&
          inputs == dice->replay->validated_inputs);
}
#endif
