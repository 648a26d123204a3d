/* Tangled from chapters/engine/odds/markov.nw. Do not edit. */
/* The exact distribution of the end of a chain. */
#ifndef MORALE_MARKOV_H
#define MORALE_MARKOV_H
#include "enumerator.h"

/* Both answer a morale_repeat_query: the first always in its buffer, and the
   second from the cache if the chain has a `context_size`. */
morale_answer_function morale_solve_chain, morale_list_chain_ends;
#endif
