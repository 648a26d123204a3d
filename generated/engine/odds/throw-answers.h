/* Tangled from chapters/engine/odds/throw-answers.nw. Do not edit. */
/* The answer functions for totals, bands, symbol dice and draws. */
#ifndef MORALE_THROW_ANSWERS_H
#define MORALE_THROW_ANSWERS_H
#include "enumerator.h"

morale_answer_function morale_list_totals, morale_list_bands,
    morale_list_kind_counts, morale_list_draws;
#endif
