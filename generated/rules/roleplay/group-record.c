/* Tangled from chapters/rules/roleplay/group-record.nw. Do not edit. */
/* Converts a group's record to its system's struct of inputs. */
#include "group-record.h"
#include <stdlib.h>
#include <string.h>

const morale_rule *morale_get_system_rule(const morale_game *game, int system) {
  const morale_rule *const *systems = morale_game_kind_of(game)->context;
  return systems[system];
}

const morale_field *morale_find_field(const morale_field *fields,
                                      const char *name) {
  while (fields->name && strcmp(fields->name, name) != 0)
    fields++;
  return fields->name ? fields : NULL;
}

bool morale_is_input_column(const morale_field *column) {
  return column->offset >= offsetof(morale_group_record, inputs);
}

static bool store_pool(const char *name, const char *text, morale_pool **pool,
                       morale_error *error) {
  bool is_braced = false;
  for (const char *cursor = text; *cursor; cursor++) {
    is_braced = *cursor == '{' || (is_braced && *cursor != '}');
    if (*cursor == ',' && !is_braced)
      return morale_fail(error, MORALE_BAD_VALUE, name,
                         "%s is a list, but a group makes one roll.", name);
  }
  morale_error cause;
  *pool = morale_pool_parse(text, &cause);
  if (*pool)
    return true;
  return morale_fail(error, cause.code, name, "%s", cause.message);
}

static bool store_input(const morale_input *input, morale_value value,
                        bool fearless, void *member, morale_error *error) {
  if (!value.present && input->default_value) {
    value.text = input->default_value;
    (void)morale_parse_value(input, "", value.text, &value.number, NULL);
  } else if (!value.present) {
    if (!morale_is_required(input))
      return true;
    if (!fearless || input->type == MORALE_POOL)
      return morale_reject_value(input, input->name, "missing",
                                 MORALE_MISSING_INPUT, error);
    value.number = input->max;
  }
  if (input->type == MORALE_POOL)
    return store_pool(input->name, value.text, (morale_pool **)member, error);
  if (input->type == MORALE_NUMBER &&
      (value.number < input->min || value.number > input->max))
    return morale_reject_value(input, input->name,
                               morale_format_value(input, &value).text,
                               MORALE_OUT_OF_RANGE, error);
  morale_store_value(input, member, value.number);
  return true;
}

bool morale_load_inputs(const morale_game *game,
                        const morale_group_record *group,
                        morale_group_inputs *inputs, morale_error *error) {
  const morale_rule *rule = morale_get_system_rule(game, group->system.value);
  morale_group_record record = *group;
  record.inputs.children.value &= !record.way_out;
  *inputs = (morale_group_inputs){rule->system->inputs};
  bool ok = true;
  for (const morale_input *input = inputs->fields; ok && input->name; input++) {
    const morale_field *column = morale_find_field(
        morale_game_kind_of(game)->lists->columns, input->name);
    if (column)
      ok = store_input(input, morale_get_member(game, column, &record),
                       record.inputs.fearless.value,
                       inputs->bytes + input->offset, error);
  }
  if (ok && (!rule->check || rule->check(rule->context, inputs->bytes, error)))
    return true;
  morale_free_inputs(inputs);
  return false;
}

void morale_free_inputs(morale_group_inputs *inputs) {
  for (const morale_input *input = inputs->fields; input->name; input++)
    if (input->type == MORALE_POOL)
      free(*(morale_pool **)(inputs->bytes + input->offset));
}
