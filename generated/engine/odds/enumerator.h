/* Tangled from chapters/engine/odds/enumerator.nw. Do not edit. */
/* Exact enumeration of a procedure's outcomes. */
#ifndef MORALE_ENUMERATOR_H
#define MORALE_ENUMERATOR_H
#include "answer-cache.h"
#include "experiment.h"

typedef struct morale_enumerator morale_enumerator;

/* Returns the answers to `question`, each with a positive weight: either from
   the cache, or in `buffer`. After an error the result is meaningless. */
typedef const morale_distribution *
morale_answer_function(morale_enumerator *enumerator, const void *question,
                       morale_distribution *buffer);
struct morale_enumerator {
  morale_replay replay;
  morale_answer head; /* a sentinel before the first branch point */
  morale_dice dice;   /* passed to the procedure; holds the first error */
  morale_budget budget;
  morale_answer_cache cache;
  morale_answer_function *const *answer_functions;
};

/* Initialises a zeroed enumerator, which must not move afterwards. `functions`
   has an element for each morale_question_type. */
void morale_init_enumerator(morale_enumerator *enumerator,
                            morale_answer_function *const *functions);
void morale_clear_enumerator(morale_enumerator *enumerator);

/* Replaces `outcomes` with the distribution of `play`'s `width` ints. An answer
   function may call this recursively. Errors go to enumerator->dice. */
void morale_enumerate(morale_enumerator *enumerator, morale_procedure *play,
                      const void *context, size_t width,
                      morale_distribution *outcomes);
#endif
