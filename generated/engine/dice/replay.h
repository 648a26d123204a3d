/* Tangled from chapters/engine/dice/replay.nw. Do not edit. */
/* The interface through which an enumerator answers a rule's questions. */
#ifndef MORALE_REPLAY_H
#define MORALE_REPLAY_H
#include "morale.h"

enum { MORALE_MAX_STATE_SIZE = 256 }; /* of a chain, in bytes */

typedef enum {
  MORALE_ASK_TOTAL, /* morale_pool: the total */
  MORALE_ASK_BAND,  /* morale_threshold_query: the band's minimum total */
  MORALE_ASK_KINDS, /* morale_symbol_query: a count for each kind */
  MORALE_ASK_DRAW,  /* morale_draw_query: the marked chits drawn */
  MORALE_ASK_CHAIN, /* morale_repeat_query: the stopping step, the state */
  MORALE_ASK_GROUP  /* morale_group_query: the stopping turn */
} morale_question_type;

typedef struct {
  const morale_pool *pool;
  const int *thresholds;
  int threshold_count;
} morale_threshold_query;

typedef struct {
  const morale_symbols *die;
  int dice_count;
} morale_symbol_query;

typedef struct {
  int chit_count, marked_count, draw_count;
} morale_draw_query;

typedef struct {
  const morale_chain *chain;
  const void *state;
  int step_count;
} morale_repeat_query;

typedef struct {
  const morale_group *group;
  const void *state;
  int turn_count;
} morale_group_query;

typedef struct morale_answer {
  const int *values;
  struct morale_answer *next;
} morale_answer;

typedef struct morale_replay {
  morale_answer *current; /* the latest answer that this run has consumed */
  morale_answer *last;    /* the latest that is recorded */
  /* Records and returns the first answer to a new question; NULL on failure. */
  const int *(*extend)(struct morale_replay *replay, morale_question_type type,
                       const void *question);
  const void *validated_rule, *validated_inputs; /* of the outermost rule */
} morale_replay;

/* Returns the answer on the current path, or NULL if real dice must answer. */
static inline const int *morale_get_answer(morale_replay *replay,
                                           morale_question_type type,
                                           const void *question) {
  if (!replay)
    return NULL;
  if (replay->current == replay->last)
    return replay->extend(replay, type, question);
  replay->current = replay->current->next;
  return replay->current->values;
}
#endif
