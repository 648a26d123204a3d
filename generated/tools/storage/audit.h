/* Tangled from chapters/tools/storage/audit.nw. Do not edit. */
/* Replays a journal, and compares the result with what it records. */
#ifndef AUDIT_H
#define AUDIT_H
#include "journal.h"

/* In each, `history` is from read_history. Those that replay events remove
   the hidden columns from their "changes", and may add "unconfirmed". */

/* Checks that each line's parent is the head that the line before left. */
bool audit_line_order(json_t *history, morale_error *error);

/* Replays the start and the events that lead to the head. */
bool audit_branch(game_journal *journal, json_t *history, morale_error *error);

/* Replays every line after `seal_line`, whose parent is the head, and checks
   after each that the sealed columns equal those of `sealed_game`. */
bool audit_after_seal(game_journal *journal, json_t *history, size_t seal_line,
                      const morale_game *sealed_game, morale_error *error);
#endif
