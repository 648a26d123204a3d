/* Tangled from chapters/tools/frontends/event-completion.nw. Do not edit. */
/* Completion of a line at the prompt. */
#ifndef EVENT_COMPLETION_H
#define EVENT_COMPLETION_H
#include "tools/formats/writer.h"

enum { MAX_COMPLETED_LENGTH = 512 };

typedef struct {
  char typed[MAX_COMPLETED_LENGTH];
  char common_prefix[2 * MAX_COMPLETED_LENGTH]; /* of the completed lines */
  writer candidates; /* their last words, separated by commas */
  int count;
} event_completion;

/* Fills `completion`, which is zero but for `typed`. The caller frees
   `candidates`. */
void find_completions(event_completion *completion, const morale_game *game);
#endif
