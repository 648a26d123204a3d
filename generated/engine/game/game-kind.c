/* Tangled from chapters/engine/game/game-kind.nw. Do not edit. */
/* Finding a kind of game by the name of a system. */
#include "game-kind.h"

#include "engine/schema/catalogue.h"

const morale_game_kind *
morale_catalogue_get_game_kind(const morale_catalogue *catalogue,
                               size_t index) {
  return index < catalogue->kind_count ? catalogue->kinds[index] : NULL;
}

int morale_find_system_index(const morale_game_kind *kind, const char *system) {
  for (int i = 0; kind->systems[i]; i++)
    if (morale_names_equal(kind->systems[i], system))
      return i;
  return -1;
}

const morale_game_kind *
morale_catalogue_find_game_kind(const morale_catalogue *catalogue,
                                const char *system, morale_error *error) {
  for (size_t i = 0; i < catalogue->kind_count; i++)
    if (morale_find_system_index(catalogue->kinds[i], system) >= 0)
      return catalogue->kinds[i];
  morale_suggestion suggestion = {.typed = system};
  morale_short_text names = {""};
  for (size_t i = 0; i < catalogue->kind_count; i++)
    for (const char *const *name = catalogue->kinds[i]->systems; *name;
         name++) {
      morale_add_candidate(&suggestion, *name);
      morale_append_item(&names, "%s", *name);
    }
  morale_fail(error, MORALE_BAD_VALUE, "system",
              "There is no system \"%s\". A game is one of: %s.%s",
              morale_quote(system).text, names.text,
              morale_format_suggestion(&suggestion).text);
  return NULL;
}
