/* Tangled from chapters/rules/roleplay/classic.nw. Do not edit. */
/* The functions that the systems with repeated checks share. */
#ifndef MORALE_CLASSIC_H
#define MORALE_CLASSIC_H
#include "checking.h"

/* Rule 2.1: runs `check` up to `checks` times from `state`. */
morale_check_outcome morale_repeat_check(const morale_chain *check, void *state,
                                         int checks, morale_dice *dice);
/* Rule 2.2: validates `group` against `rule`. Returns false
   if it is invalid or `fearless`, and so throws nothing. */
bool morale_is_check_needed(const morale_rule *rule, const void *group,
                            bool fearless, morale_dice *dice);
/* A number to throw at or under, its name, and the numbered rule to cite. */
typedef struct {
  const char *clause, *label;
  const morale_pool *pool;
  int number;
} morale_target;

/* Makes up to `checks` checks against `target`, until one fails. */
morale_check_outcome morale_check_roll_under(const morale_target *target,
                                             int checks, morale_dice *dice);
/* Checks 2d6 against `score` plus `modifier` until one check fails,
   citing the numbered rule `clause`. */
morale_check_outcome morale_check_against_score(const char *clause, int score,
                                                int modifier, int checks,
                                                morale_dice *dice);
#endif
