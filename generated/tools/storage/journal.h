/* Tangled from chapters/tools/storage/journal.nw. Do not edit. */
/* Opens a journal, and restores its game at any line. */
#ifndef JOURNAL_H
#define JOURNAL_H
#include "journal-header.h"
#include <inttypes.h>

enum { JOURNAL_MAX_BYTES = 128 * 1024 * 1024 };

/* A game file's text, and its game at the head. Initialise it with
   {catalogue}. Lines are numbered from 1. */
typedef struct {
  const morale_catalogue *catalogue;
  writer text;
  size_t stored_length;   /* the prefix of `text` that is in the file */
  morale_array line_ends; /* of size_t: offsets in `text` */
  uint32_t checksum;      /* of all lines */
  bool has_old_header, has_seed, is_sealed;
  uint64_t seed;
  size_t torn_line; /* the incomplete last line that was dropped, or 0 */
  morale_game *game;
  size_t head;
  size_t checkpoint_distance; /* in events, from the head */
  size_t event_count;         /* on the head's branch */
} game_journal;

/* Validates journal->text, drops a torn last line and restores the game.
   Call free_journal afterwards, even on failure. */
bool open_journal(game_journal *journal, morale_error *error);

/* Releases the text and the game, and leaves `journal` empty. */
void free_journal(game_journal *journal);

/* Moves the head to `line`, and restores the game as that line left it. */
bool seek_journal(game_journal *journal, size_t line, morale_error *error);

/* The same for a `line` whose parent is the head, given its `changes`. */
bool advance_journal(game_journal *journal, size_t line, json_t *changes,
                     morale_error *error);
/* The text of `line`, and its `length` without surrounding blanks. */
const char *get_journal_line(const game_journal *journal, size_t line,
                             size_t *length);

/* A new reference to the parsed `line`. NULL on failure. */
json_t *parse_journal_line(const game_journal *journal, size_t line,
                           morale_error *error);

/* The parent of `line`, parsed as `record`; 0 if it has no valid one. */
size_t get_parent_line(const json_t *record, size_t line);

/* Indexes a further line, which ends at the offset `end`. */
bool add_line_end(game_journal *journal, size_t end, morale_error *error);

/* Fails with MORALE_BAD_FILE, naming `line`. */
bool fail_damaged_line(size_t line, morale_error *error);

/* `checksum`, which starts as INITIAL_CHECKSUM, extended over `bytes`. */
uint32_t update_checksum(uint32_t checksum, const char *bytes, size_t length);
#define INITIAL_CHECKSUM 2166136261U
#define CHECKSUM_SUFFIX_FORMAT ",\"sum\":\"%08" PRIx32 "\"}"
#endif
