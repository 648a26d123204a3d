/* Tangled from chapters/engine/dice/expression.nw. Do not edit. */
/* The part of the dice lexer that other parsers share. */
#ifndef MORALE_EXPRESSION_H
#define MORALE_EXPRESSION_H
#include "morale.h"

/* Advances *text past a hyphen, minus sign or en dash, if it starts with one,
   and returns whether it did. */
bool morale_skip_minus(const char **text);
#endif
