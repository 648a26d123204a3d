/* Tangled from chapters/rules/roleplay/fight.nw. Do not edit. */
/* The parts of `fight` that the tracker and the comparison use. */
#ifndef MORALE_FIGHT_H
#define MORALE_FIGHT_H
#include "checking.h"
#include "fight-extension.h"

/* Rule 4.13: counts the tests of a valid `situation`, and
   makes them for the group that `checks` describes. */
morale_fight_outcome morale_resolve_fight(morale_checks checks,
                                          const morale_situation *situation,
                                          morale_dice *dice);

/* Applies X(member, name) to each morale_system, in order. */
/* clang-format off */
#define MORALE_ENUMERATED_SYSTEMS(X)                                      \
  X(baseline, "baseline") X(companion, "companion")                       \
  X(inverted, "inverted") X(wolves, "wolves") X(moldvay, "moldvay")       \
  X(whitehack, "whitehack") X(cairn, "cairn") X(errant, "errant")         \
  X(black_hack, "black-hack") X(vanilla, "vanilla")
/* clang-format on */
#define MORALE_SYSTEM_NAME(member, name) name,
#define MORALE_SYSTEM_RULE(member, name) &morale_rule_##member,

/* Returns a request for no checks by the group in `fight`, which is a valid
   struct of inputs of `fight_rule`, any catalogue's entry for `fight`. */
morale_checks morale_select_system(const morale_rule *fight_rule,
                                   const morale_fight *fight);
#endif
