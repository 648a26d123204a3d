/* Tangled from chapters/rules/roleplay/encounter-extension.nw. Do not edit. */
/* Extends the encounter with a further system. */
#ifndef MORALE_ENCOUNTER_EXTENSION_H
#define MORALE_ENCOUNTER_EXTENSION_H
#include "group-record.h"

/* The `extend` function of the encounter's kind. */
const morale_game_kind *morale_extend_encounter(const morale_game_kind *kind,
                                                const morale_rule *added,
                                                morale_error *error);
#endif
