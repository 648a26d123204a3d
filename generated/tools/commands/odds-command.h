/* Tangled from chapters/tools/commands/odds-command.nw. Do not edit. */
/* The verb odds, whose options and output the verb board shares. */
#ifndef ODDS_COMMAND_H
#define ODDS_COMMAND_H
#include "odds-iterator.h"
#include "request.h"

/* Fills `view` from the options by, where, mean, cumulative and brief. */
bool read_odds_view(const verb_request *request, odds_view *view,
                    morale_error *error);

/* Adds the fields of `view` to `query`, makes it ready, and writes its odds in
   the report's format. */
bool write_odds(output_report *report, const morale_rule *rule,
                morale_query *query, const odds_view *view,
                morale_error *error);
#endif
