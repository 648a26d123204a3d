/* Tangled from chapters/tools/commands/game-request.nw. Do not edit. */
/* The verb play, for a front end that has no store. */
#ifndef GAME_REQUEST_H
#define GAME_REQUEST_H
#include "game-session.h"

enum {
  REQUEST_MAX_EVENTS = 20000,
  REQUEST_MAX_UNDOS = REQUEST_MAX_EVENTS / 100
};

/* Starts or loads the request's game, plays its events and reports it. */
bool play_in_memory(game_session *session, morale_error *error);
#endif
