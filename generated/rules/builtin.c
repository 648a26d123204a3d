/* Tangled from chapters/rules/builtin.nw. Do not edit. */
/* The catalogue of the book's rules, numbered rules and kinds of game. */
#include "builtin.h"

#include "engine/schema/catalogue.h"

static const morale_rule *const rules[] = {
#define RULE(name) &morale_rule_##name,
#include "rules.def"
#undef RULE
};

static const morale_game_kind *const kinds[] = {
    &morale_encounter_kind, &morale_battle_kind, &morale_ledger_kind};
#define WORDING(name) extern const morale_clause name[];
#include "clauses.def"
#undef WORDING

static const morale_clause *const chapters[] = {
#define WORDING(name) name,
#include "clauses.def"
#undef WORDING
    NULL};
static const morale_catalogue catalogue = {
    .rules = rules,
    .rule_count = sizeof rules / sizeof rules[0],
    .kinds = kinds,
    .kind_count = sizeof kinds / sizeof kinds[0],
    .chapters = chapters};

const morale_catalogue *morale_get_builtin_catalogue(void) {
  return &catalogue;
}

const morale_rule *morale_rule_at(size_t index) {
  return morale_catalogue_get_rule(&catalogue, index);
}

const morale_rule *morale_rule_find(const char *name, morale_error *error) {
  return morale_catalogue_find_rule(&catalogue, name, error);
}

const morale_clause *morale_clause_at(size_t index) {
  return morale_catalogue_get_clause(&catalogue, index);
}

const morale_clause *morale_clause_find(const char *id) {
  return morale_catalogue_find_clause(&catalogue, id);
}

const morale_game_kind *morale_game_kind_at(size_t index) {
  return morale_catalogue_get_game_kind(&catalogue, index);
}

const morale_game_kind *morale_game_kind_for(const char *system,
                                             morale_error *error) {
  return morale_catalogue_find_game_kind(&catalogue, system, error);
}

morale_game *morale_game_new(const char *system, const morale_rows *table,
                             morale_error *error) {
  return morale_game_create(&catalogue, system, table, error);
}
