/* Tangled from chapters/tools/commands/game-output.nw. Do not edit. */
/* Writes a game's state and its log, as JSON and as tables. */
#ifndef GAME_OUTPUT_H
#define GAME_OUTPUT_H
#include "request.h"
#include "tools/storage/journal.h"

typedef enum {
  VISIBLE_TO_REFEREE,
  VISIBLE_TO_PLAYERS,
  VISIBLE_IN_SEAL
} visibility;

/* Adds to the open JSON object a member for each visible list. */
void add_list_members(writer *out, const morale_game *game, visibility view);

/* Adds "system", "events", "seed", "sealed" and the lists. */
void add_game_members(writer *out, const game_journal *journal,
                      visibility view);

/* Adds `value`, a tree of Jansson's, as the member or element `key`. */
void add_json_tree(writer *out, const char *key, const json_t *value);

/* Writes a table for each visible list. */
bool write_list_tables(output_report *report, const morale_game *game,
                       visibility view, morale_error *error);

/* Rejects the options players, log, save and format if they conflict. */
bool check_view_options(const verb_request *request, morale_error *error);

/* Writes the view that those options select: in JSON, members of the open
   object. */
bool write_game(verb_request *request, const game_journal *journal,
                morale_error *error);
#endif
