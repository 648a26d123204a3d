/* Tangled from chapters/engine/game/record.nw. Do not edit. */
/* Typed access to the members of records and of events' arguments. */
#ifndef MORALE_RECORD_H
#define MORALE_RECORD_H
#include "morale.h"

/* Returns the value of `field` in `record`. A number's text is NULL. */
morale_value morale_get_member(const morale_game *game,
                               const morale_field *field, const void *record);

/* Sets `field` in `record` from `text`; NULL means no value. */
bool morale_parse_member(const morale_game *game, const morale_field *field,
                         void *record, const char *text, morale_error *error);

/* Copies `field` from the struct `source` to the struct `destination`. */
void morale_copy_member(const morale_field *field, void *destination,
                        const void *source);

/* Stores the defaults of `fields` in the zeroed struct `record`. */
void morale_reset_members(const morale_game *game, const morale_field *fields,
                          void *record);

/* As morale_game_sound, for one record. */
bool morale_validate_record(const morale_game *game, int list, int record,
                            morale_error *error);

/* Fails, saying that `list` has no record called `name`. */
bool morale_reject_record_name(const morale_game *game, int list,
                               const char *name, morale_error *error);
#endif
