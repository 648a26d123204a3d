/* Tangled from chapters/engine/game/game.nw. Do not edit. */
/* Creating a game, and applying an event to it as a transaction. */
#include "game.h"

#include <assert.h>
#include <stdlib.h>

#include "game-kind.h"
#include "record-store.h"

static bool load_table(morale_game *game, const morale_rows *table,
                       morale_error *error) {
  if (!game->kind->table)
    return morale_fail(error, MORALE_UNKNOWN_INPUT, "table",
                       "A game of %s takes no table.",
                       morale_game_get_system_name(game));
  game->table = game->kind->table->load(table, error);
  return game->table;
}

morale_game *morale_game_create(const morale_catalogue *catalogue,
                                const char *system, const morale_rows *table,
                                morale_error *error) {
  const morale_game_kind *kind =
      morale_catalogue_find_game_kind(catalogue, system, error);
  if (!kind)
    return NULL;
  morale_game *game = morale_allocate_game(kind);
  if (!game) {
    morale_fail_no_memory(error);
    return NULL;
  }
  game->catalogue = catalogue;
  game->system = morale_find_system_index(kind, system);
  for (int list = 0; kind->lists[list].name; list++)
    if (kind->lists[list].single)
      morale_reset_members(game, kind->lists[list].columns,
                           morale_game_records(game, list));
  if (!table || load_table(game, table, error))
    return game;
  free(game);
  return NULL;
}

void morale_game_free(morale_game *game) {
  if (game)
    free(game->table);
  free(game);
}

const morale_catalogue *morale_game_get_catalogue(const morale_game *game) {
  return game->catalogue;
}

int morale_game_system(const morale_game *game) {
  return game->system;
}

const char *morale_game_get_system_name(const morale_game *game) {
  return game->kind->systems[game->system];
}

void *morale_game_records(const morale_game *game, int list) {
  return game->stores[list].records;
}

const morale_game *morale_game_last(const morale_game *game) {
  return game->previous;
}

const void *morale_game_table(const morale_game *game) {
  return game->table;
}

bool morale_apply_event(morale_happening *context, const char *new_name) {
  const morale_event *event = context->event;
  morale_game *game = context->game;
  assert(event->details_size <= sizeof(morale_argument_buffer));
  if (event->subject == MORALE_TO_NEWCOMER) {
    int old_count = morale_game_count(game, event->list);
    context->who =
        morale_game_enter(game, event->list, new_name, context->error);
    if (context->who < 0)
      return false;
    if (context->who < old_count)
      return morale_fail(context->error, MORALE_CONFLICT, "name",
                         "The name \"%s\" is taken; give each %s its own.",
                         new_name, game->kind->lists[event->list].noun);
  }
  return event->apply(context);
}

bool morale_end_transaction(const morale_happening *context, bool is_applied) {
  morale_game *game = context->game;
  bool ok = (morale_dice_due(context->dice) || is_applied) &&
            morale_dice_finish(context->dice, context->error);
  for (int list = 0; game->kind->lists[list].name; list++)
    for (int record = 0; record < morale_game_count(game, list); record++)
      if (ok && morale_game_changed(game, list, record, NULL))
        ok = morale_validate_record(game, list, record, context->error);
  if (!ok)
    morale_game_revert(game);
  return ok;
}

bool morale_game_play(morale_game *game, const char *words, morale_dice *dice,
                      morale_error *error) {
  morale_take_snapshot(game);
  if (morale_game_count(game, game->kind->enlist.list) == 0)
    return morale_fail(error, MORALE_CONFLICT, "game",
                       "The game has not been started.");
  morale_parsed_event parsed;
  morale_argument_buffer arguments = {0};
  if (!morale_parse_event(game, words, &parsed, error) ||
      !morale_parse_arguments(game, parsed.event, parsed.arguments, &arguments,
                              error))
    return false;
  morale_happening context = {game,       parsed.event, parsed.record,
                              &arguments, dice,         error};
  bool is_applied = morale_apply_event(&context, parsed.name);
  return morale_end_transaction(&context, is_applied);
}
