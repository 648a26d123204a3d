/* Tangled from chapters/tools/commands/game-session.nw. Do not edit. */
/* The operations on a game, wherever the front end keeps it. */
#ifndef GAME_SESSION_H
#define GAME_SESSION_H
#include "request.h"
#include "tools/storage/game-file.h"
#include "tools/storage/journal-writer.h"

typedef struct game_session game_session;
typedef bool session_function(game_session *session, morale_error *error);

struct game_session {
  verb_request *request;
  game_file file;    /* without a store, `path` is the game's text or NULL */
  morale_dice *dice; /* of the latest start or event, even if it failed */
  const game_options *options; /* while the game is starting, or else NULL */
  const char *event;           /* that is being played */
  bool has_shown_steps;        /* the prompt printed those of `dice` */
  size_t reported_torn_line;
};

struct game_store {
  /* The functions of game-file.h. */
  bool (*load)(game_file *file, bool for_update, morale_error *error);
  bool (*commit)(game_file *file, morale_error *error);
  void (*close)(game_file *file);
  bool (*check_absent)(const game_file *file, morale_error *error);
  bool (*create)(game_file *file, morale_error *error);
  /* After attempt_operation ran out of `faces`: asks for more, and retries. */
  bool (*ask_for_faces)(game_session *session, const morale_array *faces,
                        morale_error *error);
  /* Executes the line in the operands, or else each line of input. */
  bool (*run_prompt)(verb_request *request, morale_error *error);
  game_session *shared_session; /* of the prompt's requests, or NULL */
};

/* A session on the game `source`, which is not yet loaded, for free_session. */
game_session make_session(verb_request *request, const char *source);
void free_session(game_session *session);

/* Calls `function` with a session on the game that the first operand of
   `request` gives. */
bool run_in_session(verb_request *request, session_function *function,
                    morale_error *error);

/* Loads the game, and warns of a torn line. If `for_update`, the game stays
   locked until finish_update, which must follow even on failure. */
bool load_game(game_session *session, bool for_update, morale_error *error);

/* Commits the journal if `ok`, and unlocks it. Returns whether it did both. */
bool finish_update(game_session *session, bool ok, morale_error *error);
/* Starts a game of `system` from the table `roster_source` and the request's
   options seed, rolled, real-dice, table, after, settings and draws. */
bool start_game(game_session *session, const char *system,
                const char *roster_source, morale_error *error);

/* Plays and commits `event`. A rejected event changes nothing. */
bool play_event(game_session *session, const request_event *event,
                morale_error *error);

/* Undoes the last event, and writes its text to `undone_event`. */
bool undo_event(game_session *session, writer *undone_event,
                morale_error *error);

/* Moves the journal's text to the reply, for a front end without a store. */
void return_game_text(game_session *session);

/* Tries the start or event in progress with `faces` (NULL: the seed's). */
bool attempt_operation(game_session *session, const morale_array *faces,
                       morale_error *error);
#endif
