/* Tangled from chapters/engine/schema/query.nw. Do not edit. */
/* Queries: collecting a rule's inputs, and a cursor over their cells. */
#include "query.h"

#include <stdlib.h>
#include <string.h>

morale_query *morale_query_new(const morale_rule *rule, morale_error *error) {
  if (!rule)
    return NULL;
  morale_query *query = malloc(sizeof *query + rule->inputs_size);
  if (!query) {
    morale_fail_no_memory(error);
    return NULL;
  }
  memset(query, 0, offsetof(morale_query, varying_slots));
  memset(query->inputs, 0, rule->inputs_size);
  query->rule = rule;
  query->slot_count = morale_rule_slots(rule, query->slots);
  for (int i = 0; i < query->slot_count; i++) {
    query->values[i] = (morale_value){.slot = &query->slots[i], .axis = -1};
    query->axes[i] = (morale_axis){.stride = 1};
  }
  return query;
}

void morale_query_free(morale_query *query) {
  for (int i = 0; query && i < query->slot_count; i++)
    morale_clear_axis(&query->axes[i]);
  free(query);
}

static void reject_input_name(const morale_query *query, const char *name,
                              morale_error *error) {
  char names[800] = "";
  morale_string_buffer buffer = {names, sizeof names, 0};
  morale_suggestion suggestion = {.typed = name};
  for (int i = 0; i < query->slot_count; i++) {
    const char *known_name = query->slots[i].name;
    int first = 0;
    while (strcmp(query->slots[first].name, known_name) != 0)
      first++;
    if (first == i)
      morale_append_format(&buffer, "%s%s", i ? ", " : "", known_name);
    morale_add_candidate(&suggestion, known_name);
  }
  morale_fail(error, MORALE_UNKNOWN_INPUT, name,
              "%s has no input \"%s\".%s Its inputs are %s.", query->rule->name,
              morale_quote(name).text,
              morale_format_suggestion(&suggestion).text, names);
}

static bool record_input(morale_query *query, int index,
                         const morale_value *value, morale_error *error) {
  const morale_slot *slot = &query->slots[index];
  morale_axis *axis = &query->axes[index];
  if (axis->position)
    return morale_fail(error, MORALE_CONFLICT, slot->name,
                       "%s is given twice. For a table, give a list such as "
                       "1,2 or a range such as 1..4.",
                       slot->name);
  morale_type type = slot->input->type;
  if (!value->rows == (type == MORALE_ROWS) ||
      (!value->text && type == MORALE_POOL)) {
    const char *text = value->text ? value->text : "a number";
    return morale_reject_value(slot->input, slot->name,
                               value->rows ? "a table" : text, MORALE_BAD_VALUE,
                               error);
  }
  if (value->text && !(axis->text = strdup(value->text)))
    return morale_fail_no_memory(error);
  axis->position = query->given_count;
  axis->number = value->number;
  axis->rows = query->values[index].rows = value->rows;
  query->values[index].given = true;
  return true;
}

static bool set_input(morale_query *query, const char *name,
                      const morale_value *value, morale_error *error) {
  bool is_known = false;
  name = name ? name : "";
  query->given_count++;
  for (int i = 0; i < query->slot_count; i++)
    if (morale_names_equal(query->slots[i].name, name)) {
      is_known = true;
      if (!record_input(query, i, value, error))
        return false;
    }
  if (!is_known)
    reject_input_name(query, name, error);
  return is_known;
}

bool morale_query_set(morale_query *query, const char *name, const char *text,
                      morale_error *error) {
  morale_value value = {.text = text ? text : ""};
  return set_input(query, name, &value, error);
}

bool morale_query_set_number(morale_query *query, const char *name, int number,
                             morale_error *error) {
  return set_input(query, name, &(morale_value){.number = number}, error);
}

bool morale_query_set_rows(morale_query *query, const char *name,
                           const morale_rows *rows, morale_error *error) {
  return set_input(query, name, &(morale_value){.text = "", .rows = rows},
                   error);
}

bool morale_query_by(morale_query *query, const char *field,
                     morale_error *error) {
  morale_suggestion suggestion = {.typed = field ? field : ""};
  const morale_field *fields = query->rule->fields;
  for (const morale_field *match = fields; match->name; match++)
    if (morale_names_equal(match->name, suggestion.typed)) {
      for (int i = 0; i < query->field_count; i++)
        if (query->fields[i] == match)
          return true;
      query->fields[query->field_count++] = match;
      query->shows_throw |= match->shows_throw;
      return true;
    }
  char names[400] = "";
  morale_string_buffer buffer = {names, sizeof names, 0};
  for (int i = 0; fields[i].name; i++) {
    morale_add_candidate(&suggestion, fields[i].name);
    morale_append_format(&buffer, "%s%s", i ? ", " : "", fields[i].name);
  }
  return morale_fail(error, MORALE_UNKNOWN_FIELD, "by",
                     "%s has no outcome \"%s\".%s Its outcomes are %s.",
                     query->rule->name, morale_quote(suggestion.typed).text,
                     morale_format_suggestion(&suggestion).text, names);
}

static void load_slot(morale_query *query, int index, size_t cell) {
  const morale_slot *slot = &query->slots[index];
  const morale_axis *axis = &query->axes[index];
  const morale_axis_item *item = axis->items.items;
  morale_value *value = &query->values[index];
  item += (uint32_t)cell / (uint32_t)axis->stride % (uint32_t)value->count;
  value->number = item->number;
  value->text = item->text;
  value->present =
      slot->when < 0 || query->values[slot->when].number == slot->is;
  void *member = (char *)query->inputs + slot->offset;
  if (item->object)
    memcpy(member, (const void *)&item->object, sizeof item->object);
  else
    morale_store_value(slot->input, member, item->number);
}

void morale_query_seek(morale_query *query, size_t cell) {
  for (int i = 0; i < query->varying_count; i++)
    load_slot(query, query->varying_slots[i], cell);
  if (!cell)
    query->work_spent = 0;
}

static bool can_apply(const morale_query *query, const morale_slot *slot) {
  if (slot->when < 0)
    return true;
  const morale_array *choices = &query->axes[slot->when].items;
  for (size_t i = 0; i < choices->count; i++)
    if (((const morale_axis_item *)choices->items)[i].number == slot->is)
      return true;
  return false;
}

static bool lay_out_axis(morale_query *query, int position,
                         morale_error *error) {
  const morale_axis *axis = NULL;
  const morale_slot *unused = NULL;
  for (int i = 0; i < query->slot_count; i++)
    if (query->axes[i].position == position && query->values[i].count)
      axis = &query->axes[i];
    else if (query->axes[i].position == position)
      unused = &query->slots[i];
  if (!axis && unused) {
    const morale_slot *choice = &query->slots[unused->when];
    return morale_fail(error, MORALE_UNKNOWN_INPUT, unused->name,
                       "%s does not apply with this %s. Leave it out, or "
                       "choose a %s that takes it, such as %s.",
                       unused->name, choice->name, choice->name,
                       choice->input->choices[unused->is]);
  }
  if (!axis || !axis->is_list)
    return true;
  size_t length = axis->items.count;
  if (length > MORALE_MAX_CELLS / query->cell_count)
    return morale_fail(error, MORALE_TOO_LARGE, "",
                       "A table may have at most %d cells; reduce its "
                       "ranges.",
                       MORALE_MAX_CELLS);
  query->cell_count *= length;
  for (int i = 0; i < query->slot_count; i++)
    if (query->axes[i].position == position)
      query->values[i].axis = query->axis_count;
    else if (query->values[i].axis >= 0)
      query->axes[i].stride *= length;
  query->axis_count++;
  return true;
}

bool morale_query_check_cell(const morale_query *query, morale_error *error) {
  const morale_rule *rule = query->rule;
  if (rule->check && !rule->check(rule->context, query->inputs, error))
    return false;
  for (int i = 0; i < query->field_count; i++) {
    const morale_field *field = query->fields[i];
    if (field->applies && !field->applies(query->inputs))
      return morale_fail(error, MORALE_UNKNOWN_FIELD, "by",
                         "With these inputs %s has no outcome %s (%s).",
                         rule->name, field->name, field->help);
  }
  return true;
}

static bool check_cells(morale_query *query, morale_error *error) {
  for (size_t cell = 0; cell < query->cell_count; cell++) {
    morale_query_seek(query, cell);
    query->possible_cell_count += morale_query_check_cell(query, NULL);
  }
  morale_query_seek(query, 0);
  if (query->possible_cell_count)
    return true;
  return morale_query_check_cell(query, error);
}

bool morale_query_ready(morale_query *query, morale_error *error) {
  if (query->cell_count)
    return morale_fail(error, MORALE_BAD_REQUEST, "",
                       "A query can be made ready only once.");
  query->cell_count = 1;
  for (int i = 0; i < query->slot_count; i++) {
    if (can_apply(query, &query->slots[i]) &&
        !morale_expand_axis(&query->axes[i], &query->slots[i], error))
      return false;
    query->values[i].count = query->axes[i].items.count;
  }
  for (int position = 1; position <= query->given_count; position++)
    if (!lay_out_axis(query, position, error))
      return false;
  for (int i = 0; i < query->slot_count; i++) {
    if (!query->values[i].count)
      continue;
    load_slot(query, i, 0);
    if (query->values[i].axis >= 0 || query->slots[i].when >= 0)
      query->varying_slots[query->varying_count++] = i;
  }
  if (!query->field_count)
    morale_query_by(query, query->rule->fields->name, NULL);
  query->is_ready = check_cells(query, error);
  return query->is_ready;
}

size_t morale_query_cells(const morale_query *query) {
  return query->cell_count;
}

int morale_query_axes(const morale_query *query) {
  return query->axis_count;
}

const morale_rule *morale_query_get_rule(const morale_query *query) {
  return query->rule;
}

const morale_field *morale_query_find_input(const morale_query *query,
                                            const char *name) {
  for (int i = query->slot_count; i--;)
    if (morale_names_equal(query->slots[i].name, name))
      return query->slots[i].input;
  return NULL;
}

const morale_value *morale_query_values(const morale_query *query, int *count) {
  *count = query->slot_count;
  return query->values;
}

const void *morale_query_inputs(const morale_query *query) {
  return query->inputs;
}

const morale_field *const *morale_query_fields(const morale_query *query,
                                               int *count) {
  *count = query->field_count;
  return query->fields;
}
