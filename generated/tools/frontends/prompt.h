/* Tangled from chapters/tools/frontends/prompt.nw. Do not edit. */
/* The prompt, and the command line's store of games. */
#ifndef PROMPT_H
#define PROMPT_H
#include "tools/commands/game-session.h"

/* Keeps games in files, and prompts on standard input. */
extern const struct game_store game_file_store;
#endif
