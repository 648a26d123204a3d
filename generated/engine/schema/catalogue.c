/* Tangled from chapters/engine/schema/catalogue.nw. Do not edit. */
/* The catalogue: copying it, adding rules, and lookup by index or name. */
#include "catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "rule.h"

/* Takes ownership of `result` unless it is `original`; false on failure. */
static bool adopt_extension(morale_catalogue *catalogue, const void *result,
                            const void *original, morale_error *error) {
  if (!result || result == original)
    return result != NULL;
  const void **owned = (const void **)morale_array_extend(
      &catalogue->extensions, 1, sizeof result);
  if (!owned) {
    free((void *)result);
    morale_fail_no_memory(error);
    return false;
  }
  *owned = result;
  return true;
}

static bool extend_descriptors(morale_catalogue *catalogue,
                               const morale_catalogue *base,
                               const morale_rule *added, morale_error *error) {
  const morale_rule **rules =
      (const morale_rule **)catalogue->rule_storage.items;
  for (size_t i = 0; i < catalogue->rule_count; i++)
    for (size_t j = 0; rules[i]->extend && j < catalogue->rule_count; j++) {
      const morale_rule *rule = rules[i];
      rules[i] = rule->extend(
          rule, j < base->rule_count ? base->rules[j] : added, error);
      if (!adopt_extension(catalogue, rules[i], rule, error))
        return false;
    }
  const morale_game_kind **kinds =
      (const morale_game_kind **)catalogue->kind_storage.items;
  for (size_t i = 0; i < catalogue->kind_count; i++)
    for (size_t j = 0; kinds[i]->extend && j < catalogue->rule_count; j++) {
      const morale_game_kind *kind = kinds[i];
      kinds[i] = kind->extend(
          kind, j < base->rule_count ? base->rules[j] : added, error);
      if (!adopt_extension(catalogue, kinds[i], kind, error))
        return false;
    }
  return true;
}

static void *copy_pointers(morale_array *storage, const void *pointers,
                           size_t count) {
  void *copy = morale_array_extend(storage, count + 1, sizeof(void *));
  return copy ? memcpy(copy, pointers, count * sizeof(void *)) : NULL;
}

static bool copy_lists(morale_catalogue *copy, const morale_catalogue *base,
                       const morale_rule *added) {
  const morale_rule **rules = (const morale_rule **)copy_pointers(
      &copy->rule_storage, (const void *)base->rules, base->rule_count);
  copy->kinds = (const morale_game_kind **)copy_pointers(
      &copy->kind_storage, (const void *)base->kinds, base->kind_count);
  if (!rules || !copy->kinds)
    return false;
  rules[base->rule_count] = added;
  copy->rules = rules;
  copy->rule_count = base->rule_count + (added != NULL);
  copy->kind_count = base->kind_count;
  copy->chapters = base->chapters;
  return true;
}

static morale_catalogue *copy_catalogue(const morale_catalogue *base,
                                        const morale_rule *added,
                                        morale_error *error) {
  morale_catalogue *copy = calloc(1, sizeof *copy);
  bool ok = copy && copy_lists(copy, base, added);
  if (!ok)
    morale_fail_no_memory(error);
  if (ok && extend_descriptors(copy, base, added, error))
    return copy;
  morale_catalogue_free(copy);
  return NULL;
}

morale_catalogue *morale_catalogue_new(const morale_catalogue *base,
                                       morale_error *error) {
  return copy_catalogue(base, NULL, error);
}

void morale_catalogue_free(morale_catalogue *catalogue) {
  while (catalogue) {
    morale_catalogue *previous = catalogue->previous;
    for (size_t i = 0; i < catalogue->extensions.count; i++)
      free(((void **)catalogue->extensions.items)[i]);
    free(catalogue->extensions.items);
    free(catalogue->rule_storage.items);
    free(catalogue->kind_storage.items);
    free(catalogue);
    catalogue = previous;
  }
}

const morale_rule *morale_catalogue_get_rule(const morale_catalogue *catalogue,
                                             size_t index) {
  return index < catalogue->rule_count ? catalogue->rules[index] : NULL;
}

const morale_rule *morale_catalogue_find_rule(const morale_catalogue *catalogue,
                                              const char *name,
                                              morale_error *error) {
  morale_suggestion suggestion = {.typed = name ? name : ""};
  for (size_t i = 0; i < catalogue->rule_count; i++)
    if (morale_names_equal(catalogue->rules[i]->name, suggestion.typed))
      return catalogue->rules[i];
  if (error) {
    char names[800] = "";
    morale_string_buffer buffer = {names, sizeof names, 0};
    for (size_t i = 0; i < catalogue->rule_count; i++) {
      const char *candidate = catalogue->rules[i]->name;
      morale_add_candidate(&suggestion, candidate);
      morale_append_format(&buffer, "%s%s", i ? ", " : "", candidate);
    }
    morale_fail(error, MORALE_UNKNOWN_RULE, "rule",
                "There is no rule \"%s\".%s The rules are %s.",
                morale_quote(suggestion.typed).text,
                morale_format_suggestion(&suggestion).text, names);
  }
  return NULL;
}

bool morale_catalogue_add_rule(morale_catalogue *catalogue,
                               const morale_rule *rule, morale_error *error) {
  if (!morale_validate_descriptor(rule, error))
    return false;
  if (morale_catalogue_find_rule(catalogue, rule->name, NULL))
    return morale_fail(error, MORALE_CONFLICT, "rule",
                       "The catalogue already has a rule called \"%s\".",
                       morale_quote(rule->name).text);
  morale_catalogue *copy = copy_catalogue(catalogue, rule, error);
  if (!copy)
    return false;
  morale_catalogue previous = *catalogue;
  *catalogue = *copy;
  *copy = previous;
  catalogue->previous = copy;
  return true;
}

const morale_clause *
morale_catalogue_get_clause(const morale_catalogue *catalogue, size_t index) {
  for (size_t i = 0; catalogue->chapters[i]; i++)
    for (const morale_clause *clause = catalogue->chapters[i]; clause->id;
         clause++)
      if (*clause->number && !index--)
        return clause;
  return NULL;
}

const morale_clause *
morale_catalogue_find_clause(const morale_catalogue *catalogue,
                             const char *id) {
  for (size_t i = 0; id && catalogue->chapters[i]; i++)
    for (const morale_clause *clause = catalogue->chapters[i]; clause->id;
         clause++)
      if (*clause->id == *id && strcmp(clause->id, id) == 0)
        return clause;
  return NULL;
}
