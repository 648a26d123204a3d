/* Tangled from chapters/rules/builtin.nw. Do not edit. */
/* Declares the descriptors of the book's rules and kinds of game. */
#ifndef MORALE_BUILTIN_H
#define MORALE_BUILTIN_H
#include "engine/schema/rule.h"

#define RULE(name) extern const morale_rule morale_rule_##name;
#include "rules.def"
#undef RULE

extern const morale_game_kind morale_encounter_kind, morale_battle_kind,
    morale_ledger_kind;
#endif
