/* Tangled from chapters/tools/storage/journal-writer.nw. Do not edit. */
/* Appends the start of a game, events and undos to a journal. */
#ifndef JOURNAL_WRITER_H
#define JOURNAL_WRITER_H
#include "journal.h"

enum { EVENT_MAX_BYTES = 1000 };

/* Fails if the game has both a seed and a seal. */
bool check_typed_dice_allowed(const game_journal *journal, morale_error *error);

/* Dice for the start or the next event: `faces` or, if that is NULL, the
   seed's (none without a seed). The caller frees them. NULL on failure. */
morale_dice *create_game_dice(const game_journal *journal,
                              const morale_array *faces, morale_error *error);

/* Adds the members "rolled" and "steps" of `dice`, as a line records them. */
void add_dice_members(writer *out, const game_journal *journal,
                      const morale_dice *dice);

/* Adds only the elements of "steps". */
void add_step_objects(writer *out, const game_journal *journal,
                      const morale_dice *dice);
/* Starts the game of an empty `journal`, whose seed the caller has set. */
bool append_start(game_journal *journal, const game_options *options,
                  morale_dice *dice, morale_error *error);

/* Plays `event`. If the game rejects it, nothing changes. */
bool append_event(game_journal *journal, const char *event, morale_dice *dice,
                  morale_error *error);

/* Undoes the head's event, and writes that event's text to `undone_event`. */
bool append_undo(game_journal *journal, writer *undone_event,
                 morale_error *error);

/* Ends the JSON object that the caller has begun in journal->text. */
bool end_journal_line(game_journal *journal, morale_error *error);
#endif
