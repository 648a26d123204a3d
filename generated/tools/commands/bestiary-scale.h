/* Tangled from chapters/tools/commands/bestiary-scale.nw. Do not edit. */
/* Detects a morale column that is on another game's scale. */
#ifndef BESTIARY_SCALE_H
#define BESTIARY_SCALE_H
#include "bestiary.h"

/* Fails if the morale column of `parsed`, which has that `heading` in the
   table called `source`, is not on the scale of 2d6. */
bool check_morale_scale(const bestiary *parsed, const char *source,
                        const char *heading, morale_error *error);
#endif
