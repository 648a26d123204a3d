/* Tangled from chapters/tools/storage/game-file.nw. Do not edit. */
/* Loads a journal from a file, and stores it durably. */
#ifndef GAME_FILE_H
#define GAME_FILE_H
#include "journal.h"
#include <sys/stat.h>

/* Initialise it with its path and its journal's catalogue. The owner frees
   `journal`. */
typedef struct {
  const char *path;
  game_journal journal;
  int descriptor;
  bool is_open;
  struct stat committed_status; /* after the last commit; zeroed by a load */
} game_file;

/* Opens and locks the file, exclusively if `for_update`, and loads its
   journal. Call close_game_file afterwards, even on failure. */
bool load_game_file(game_file *file, bool for_update, morale_error *error);

/* Stores all that was appended to the journal, or none of it. */
bool commit_game_file(game_file *file, morale_error *error);

/* Releases the lock, if there is one. The journal stays valid. */
void close_game_file(game_file *file);

/* Fails if the path exists. */
bool check_game_file_absent(const game_file *file, morale_error *error);

/* Stores a journal that has just been started. Never overwrites a file. */
bool create_game_file(game_file *file, morale_error *error);
#endif
