/* Tangled from chapters/analysis/compare.nw. Do not edit. */
/* Compares role-playing systems over the casualties of one fight. */
#include <gmp.h>

#include "rules/roleplay/fight.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TESTS = 1600000 }; /* summed over a comparison's enumerations */

typedef struct {
  const morale_comparison_options *options;
  const morale_rule *fight;
  uint32_t named_systems; /* a bit for each index */
  morale_solver *solver;
  int test_count;
  morale_comparison *result;
  morale_error *error;
} comparison_state;

static bool set_input(morale_query *query, const char *name, const char *value,
                      morale_error *error) {
  static const char *const reserved[] = {"system", "size", "down", "subdued"};
  for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++)
    if (morale_names_equal(reserved[i], name))
      return morale_fail(error, MORALE_CONFLICT, reserved[i],
                         "%s cannot be set here: compare takes the systems as "
                         "operands and one --size, and tries every loss.",
                         reserved[i]);
  int count;
  const morale_value *values = morale_query_values(query, &count);
  for (int i = 0; i < count; i++)
    if (values[i].given && morale_names_equal(values[i].slot->name, name))
      return true;
  return morale_query_set(query, name, value, error);
}

static bool apply_own_settings(morale_query *query, const char *operand,
                               morale_error *error) {
  char *copy = strdup(operand + strcspn(operand, ":")), *rest = NULL;
  if (!copy)
    return morale_fail_no_memory(error);
  bool ok = true;
  for (char *name = strtok_r(copy, ":", &rest); ok && name;
       name = strtok_r(NULL, ":", &rest)) {
    char *equals = strchr(name, '=');
    if (equals)
      *equals = '\0';
    ok = set_input(query, name, equals ? equals + 1 : "true", error);
  }
  free(copy);
  return ok;
}

static bool is_input_of(const morale_query *query, const char *name,
                        uint32_t systems) {
  int count;
  const morale_value *values = morale_query_values(query, &count);
  for (int i = 0; i < count; i++) {
    const morale_slot *slot = values[i].slot;
    if ((slot->when < 0 || (systems >> slot->is & 1)) &&
        morale_names_equal(slot->name, name))
      return true;
  }
  return false;
}

static bool apply_shared_settings(const comparison_state *state,
                                  morale_query *query, int system) {
  for (size_t i = 0; i < state->options->setting_count; i++) {
    const morale_setting *setting = &state->options->settings[i];
    if ((is_input_of(query, setting->name, 1U << system) ||
         !is_input_of(query, setting->name, state->named_systems)) &&
        !set_input(query, setting->name, setting->value, state->error))
      return false;
  }
  return true;
}

static bool prepare_query(const comparison_state *state, morale_query *query,
                          int system, const char *operand) {
  morale_error *error = state->error;
  const morale_fight_context *context = state->fight->context;
  const morale_system_descriptor *descriptor = context->systems[system]->system;
  (void)morale_query_set_number(query, "system", system, NULL);
  (void)morale_query_set_number(query, "size", state->options->size, NULL);
  if (!apply_own_settings(query, operand, error) ||
      !apply_shared_settings(state, query, system))
    return false;
  const char *name = descriptor->comparable.input;
  if (name && !set_input(query, name, descriptor->comparable.value, error))
    return false;
  return morale_query_ready(query, error);
}

typedef struct {
  morale_checks group;
  morale_situation situation;
} fight_state;

static void play_fight(const void *context, int *broken, morale_dice *dice) {
  const fight_state *fight = context;
  *broken =
      morale_resolve_fight(fight->group, &fight->situation, dice).result ==
      MORALE_FIGHT_BREAKS;
}

static bool compute_chance(comparison_state *state, const fight_state *fight,
                           int test_count, mpq_ptr chance) {
  state->test_count += test_count;
  if (state->test_count > MAX_TESTS)
    return morale_fail(state->error, MORALE_TOO_LARGE, "size",
                       "That is too much to compare at once: it needs more "
                       "than %d tests. Use a smaller --size, or fewer "
                       "settings.",
                       MAX_TESTS);
  morale_odds *odds =
      morale_odds_of(state->solver, play_fight, fight, 1, state->error);
  if (!odds)
    return false;
  for (size_t row = 0; row < morale_odds_rows(odds); row++)
    if (*morale_odds_outcome(odds, row))
      mpq_set_num(chance, morale_odds_get_weight(odds, row));
  mpq_set_den(chance, morale_odds_get_total_weight(odds));
  mpq_canonicalize(chance);
  return true;
}

static bool compute_odds(comparison_state *state, const morale_fight *inputs,
                         morale_comparison_entry *entry) {
  fight_state fight = {morale_select_system(state->fight, inputs),
                       inputs->situation};
  unsigned triggers = fight.group.rule->system->triggers;
  mpq_set_si(entry->mean_fall, fight.situation.size, 1);
  for (int down = 0, previous = -1; down < fight.situation.size; down++) {
    fight.situation.down = down;
    int test_count = morale_count_tests(triggers, &fight.situation).total;
    if (test_count == previous)
      mpq_set(entry->broken[down], entry->broken[down - 1]);
    else if (!compute_chance(state, &fight, test_count, entry->broken[down]))
      return false;
    previous = test_count;
    mpq_sub(entry->mean_fall, entry->mean_fall, entry->broken[down]);
  }
  return true;
}

static bool add_entry(comparison_state *state, const morale_query *query) {
  morale_comparison *result = state->result;
  if (result->count == MORALE_MAX_COMPARED)
    return morale_fail(state->error, MORALE_TOO_LARGE, "",
                       "compare takes at most %d systems and settings at once.",
                       MORALE_MAX_COMPARED);
  int value_count;
  const morale_value *values = morale_query_values(query, &value_count);
  mpq_t *broken = malloc((size_t)result->size * sizeof *broken);
  morale_value *settings = malloc((size_t)value_count * sizeof *settings);
  if (!broken || !settings) {
    free(broken);
    free(settings);
    return morale_fail_no_memory(state->error);
  }
  morale_comparison_entry *entry = &result->entries[result->count++];
  *entry = (morale_comparison_entry){values->text, settings, .broken = broken};
  mpq_init(entry->mean_fall);
  for (int down = 0; down < result->size; down++)
    mpq_init(broken[down]);
  for (int i = 2; i < value_count; i++)
    if (values[i].present && values[i].given)
      settings[entry->setting_count++] = values[i];
  return !morale_query_check_cell(query, &entry->cause) ||
         compute_odds(state, morale_query_inputs(query), entry);
}

static bool add_system(comparison_state *state, int system,
                       const char *operand) {
  morale_query *query = morale_query_new(state->fight, state->error);
  int first = state->result->count;
  bool ok = query && prepare_query(state, query, system, operand);
  for (size_t cell = 0; ok && cell < morale_query_cells(query); cell++) {
    morale_query_seek(query, cell);
    ok = add_entry(state, query);
  }
  if (ok)
    state->result->entries[first].query = query;
  else
    morale_query_free(query);
  return ok;
}

static int parse_system(const comparison_state *state, const char *operand) {
  char name[MORALE_NAME_ROOM];
  (void)snprintf(name, sizeof name, "%s", operand);
  name[strcspn(name, ":")] = '\0';
  int system = -1;
  morale_parse_value(state->fight->inputs, "system", name, &system,
                     state->error);
  return system;
}

static bool add_systems(comparison_state *state) {
  const char *const *operands = state->options->systems;
  if (!operands || !*operands)
    operands = state->fight->inputs->choices;
  for (size_t i = 0; operands[i]; i++) {
    int system = parse_system(state, operands[i]);
    if (system < 0)
      return false;
    state->named_systems |= 1U << system;
  }
  for (size_t i = 0; operands[i]; i++)
    if (!add_system(state, parse_system(state, operands[i]), operands[i]))
      return false;
  return true;
}

morale_comparison *morale_compare(const morale_catalogue *catalogue,
                                  const morale_comparison_options *options,
                                  morale_error *error) {
  comparison_state state = {
      options, morale_catalogue_find_rule(catalogue, "fight", error),
      .solver = morale_solver_new(), .result = malloc(sizeof *state.result),
      .error = error};
  if (state.result) {
    state.result->size = options->size;
    state.result->count = 0;
  }
  bool ok = state.solver && state.result ? add_systems(&state)
                                         : morale_fail_no_memory(error);
  morale_solver_free(state.solver);
  if (ok)
    return state.result;
  morale_comparison_free(state.result);
  return NULL;
}

void morale_comparison_get_fall(const morale_comparison *comparison, int index,
                                int count, mpq_ptr chance) {
  mpq_t *broken = comparison->entries[index].broken;
  mpq_set_ui(chance, 1, 1);
  if (count < comparison->size)
    mpq_set(chance, broken[count]);
  if (count > 0)
    mpq_sub(chance, chance, broken[count - 1]);
}

void morale_comparison_free(morale_comparison *comparison) {
  for (int i = 0; comparison && i < comparison->count; i++) {
    morale_comparison_entry *entry = &comparison->entries[i];
    for (int down = 0; down < comparison->size; down++)
      mpq_clear(entry->broken[down]);
    mpq_clear(entry->mean_fall);
    free(entry->broken);
    free(entry->settings);
    morale_query_free(entry->query);
  }
  free(comparison);
}
