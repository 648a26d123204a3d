/* Tangled from chapters/engine/schema/query-axes.nw. Do not edit. */
/* Expanding lists and ranges into the values that an input takes. */
#include "query-axes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "value.h"

typedef struct {
  morale_axis *axis;
  const morale_slot *slot;
  morale_error *error;
} axis_parser;

static bool append_item(const axis_parser *parser, morale_axis_item item) {
  morale_array *items = &parser->axis->items;
  morale_axis_item *last = NULL;
  if (items->count == MORALE_MAX_CELLS)
    morale_fail(parser->error, MORALE_TOO_LARGE, parser->slot->name,
                "A table may have at most %d cells; reduce the range of %s.",
                MORALE_MAX_CELLS, parser->slot->name);
  else if ((last = morale_array_extend(items, 1, sizeof item)))
    *last = item;
  else
    morale_fail_no_memory(parser->error);
  if (!last)
    free(item.object);
  return last;
}

static bool append_number(const axis_parser *parser, int number) {
  const morale_field *input = parser->slot->input;
  const char *text =
      input->type == MORALE_CHOICE ? input->choices[number] : NULL;
  return append_item(parser, (morale_axis_item){number, text});
}

static bool attribute_error(const axis_parser *parser) {
  if (parser->error)
    memcpy(parser->error->input, parser->slot->name, sizeof parser->slot->name);
  return false;
}

static bool append_object(const axis_parser *parser, void *object,
                          const char *text) {
  return object ? append_item(parser, (morale_axis_item){0, text, object})
                : attribute_error(parser);
}

static bool parse_item(const axis_parser *parser, const char *text) {
  const morale_slot *slot = parser->slot;
  if (slot->input->type == MORALE_POOL)
    return append_object(parser, morale_pool_parse(text, parser->error), text);
  int number;
  return morale_parse_value(slot->input, slot->name, text, &number,
                            parser->error) &&
         append_number(parser, number);
}

static bool parse_range(const axis_parser *parser, char *text, char *dots) {
  const morale_slot *slot = parser->slot;
  morale_error *error = parser->error;
  int first, last, step;
  static const morale_field step_field = {"", .min = 1, .max = INT_MAX};
  char *slash = strchr(dots, '/');
  *dots = '\0';
  if (slash)
    *slash = '\0';
  if (!morale_parse_value(slot->input, slot->name, text, &first, error) ||
      !morale_parse_value(slot->input, slot->name, dots + 2, &last, error) ||
      !morale_parse_value(&step_field, "A range's step",
                          slash ? slash + 1 : "1", &step, error))
    return attribute_error(parser);
  if (first > last)
    return morale_fail(error, MORALE_BAD_VALUE, slot->name,
                       "The range of %s runs backwards; write %d..%d.",
                       slot->name, last, first);
  for (int64_t number = first; number <= last; number += step)
    if (!append_number(parser, (int)number))
      return false;
  return true;
}

static bool parse_list(const axis_parser *parser, char *text) {
  bool is_number = parser->slot->input->type == MORALE_NUMBER;
  for (bool has_next = true; has_next;) {
    text += strspn(text, " ");
    char *end = text;
    for (bool in_braces = false; *end && (in_braces || *end != ','); end++)
      in_braces = *end == '{' || (in_braces && *end != '}');
    has_next = *end;
    char *next = end + has_next;
    while (end > text && end[-1] == ' ')
      end--;
    *end = '\0';
    char *dots = is_number ? strstr(text, "..") : NULL;
    parser->axis->is_list |= has_next || dots;
    if (dots ? !parse_range(parser, text, dots) : !parse_item(parser, text))
      return false;
    text = next;
  }
  return true;
}

bool morale_expand_axis(morale_axis *axis, const morale_slot *slot,
                        morale_error *error) {
  const axis_parser parser = {axis, slot, error};
  const morale_field *input = slot->input;
  if (axis->rows)
    return append_object(&parser, input->load(axis->rows, error), NULL);
  if (axis->text)
    return parse_list(&parser, axis->text);
  if (axis->position)
    return morale_is_in_range(input, axis->number)
               ? append_number(&parser, axis->number)
               : morale_reject_number(input, slot->name, axis->number, error);
  if (input->default_value)
    return parse_item(&parser, input->default_value);
  if (input->type == MORALE_FLAG)
    return append_number(&parser, false);
  if (input->optional)
    return true;
  return morale_reject_value(input, slot->name, "missing", MORALE_MISSING_INPUT,
                             error);
}

void morale_clear_axis(morale_axis *axis) {
  morale_axis_item *items = axis->items.items;
  for (size_t i = 0; i < axis->items.count; i++)
    free(items[i].object);
  free(items);
  free(axis->text);
}
