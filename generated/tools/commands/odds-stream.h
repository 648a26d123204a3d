/* Tangled from chapters/tools/commands/odds-stream.nw. Do not edit. */
/* Streaming output of odds. */
#ifndef ODDS_STREAM_H
#define ODDS_STREAM_H
#include "odds-iterator.h"

/* Solves every cell of `iterator`, and writes one JSON line for each. */
bool stream_json_odds(odds_iterator *iterator, writer *out,
                      morale_error *error);

/* Solves every cell of `iterator`, and writes them under one CSV header. */
bool stream_csv_odds(odds_iterator *iterator, writer *out, morale_error *error);
#endif
