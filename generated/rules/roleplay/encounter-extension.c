/* Tangled from chapters/rules/roleplay/encounter-extension.nw. Do not edit. */
/* Extends the encounter with a further system and its columns. */
#include "encounter-extension.h"
#include "fight-extension.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_EVENTS = 24, MAX_COLUMNS = 2 * MORALE_MOST_COLUMNS };
enum { RECORD, ROSTER, SETTABLE, TABLE_COUNT };

typedef struct {
  morale_game_kind kind;
  const morale_rule *systems[MORALE_MAX_SYSTEMS + 1]; /* with the referee */
  const char *names[MORALE_MAX_SYSTEMS + 2];
  morale_list lists[2];
  morale_event events[MAX_EVENTS];
  morale_field tables[TABLE_COUNT][MAX_COLUMNS];
} extended_kind;

static const morale_field *copy_table(extended_kind *copy, int table,
                                      const morale_field *source,
                                      const morale_game_kind *kind) {
  for (morale_field *column = copy->tables[table]; source->name; column++) {
    *column = *source++;
    if (column->choices == kind->systems)
      column->choices = copy->names;
  }
  return copy->tables[table];
}

static void copy_kind(extended_kind *copy, const morale_game_kind *kind) {
  copy->kind = *kind;
  copy->kind.systems = copy->names;
  copy->kind.context = copy->systems;
  copy->kind.lists = copy->lists;
  copy->kind.events = copy->events;
  copy->lists[0] = kind->lists[0];
  copy->lists->columns = copy_table(copy, RECORD, kind->lists->columns, kind);
  copy->kind.enlist.details =
      copy_table(copy, ROSTER, kind->enlist.details, kind);
  for (int i = 0; kind->events[i].name; i++) {
    morale_event *event = &copy->events[i];
    *event = kind->events[i];
    if (event->details == kind->enlist.details)
      event->details = copy->kind.enlist.details;
    else if (event->details_size == sizeof(morale_group_record))
      event->details = copy_table(copy, SETTABLE, event->details, kind);
  }
}

static morale_type get_column_type(const morale_input *input) {
  return input->type == MORALE_POOL ? MORALE_TEXT : input->type;
}

static bool can_store(const morale_field *column, const morale_input *input) {
  if (!morale_is_input_column(column) || column->type != get_column_type(input))
    return false;
  if (input->type != MORALE_CHOICE)
    return input->min >= column->min && input->max <= column->max;
  const char *const *own = column->choices, *const *other = input->choices;
  for (; *own && *other; own++, other++)
    if (strcmp(*own, *other) != 0)
      return false;
  return *own == *other;
}

static size_t get_size(const morale_field *column) {
  return column->type == MORALE_TEXT ? MORALE_NAME_ROOM : sizeof(morale_maybe);
}

static bool add_column(extended_kind *copy, const morale_input *input) {
  morale_field column = *morale_find_field(copy->tables[RECORD], "score");
  column.name = input->name;
  column.type = get_column_type(input);
  column.offset = offsetof(morale_group_record, inputs.added);
  column.help = input->help;
  column.choices = input->choices;
  column.min = -INT_MAX;
  column.max = INT_MAX;
  if (input->type != MORALE_NUMBER)
    column.find_input = NULL;
  for (int table = 0; table < TABLE_COUNT; table++) {
    morale_field *end = copy->tables[table];
    for (; end->name; end++)
      if (end->offset >= column.offset)
        column.offset = end->offset + get_size(end);
    if (column.offset + get_size(&column) > sizeof(morale_group_record))
      return false;
    *end = column;
  }
  return true;
}

static bool add_input(extended_kind *copy, const morale_input *input,
                      morale_error *error) {
  const morale_field *column =
      morale_find_field(copy->tables[RECORD], input->name);
  if (!column)
    column = morale_find_field(copy->tables[ROSTER], input->name);
  if (input->type > MORALE_POOL || strcmp(input->name, "name") == 0 ||
      (column && !can_store(column, input)))
    return morale_fail(error, MORALE_CONFLICT, input->name,
                       "A roster cannot store the input %s. It must be a "
                       "number, a flag, a choice or dice, and match any column "
                       "of the same name.",
                       input->name);
  if (column || strcmp(input->name, "checks") == 0 || add_column(copy, input))
    return true;
  return morale_fail(error, MORALE_TOO_LARGE, input->name,
                     "A roster cannot store the input %s: added columns are "
                     "limited to %d bytes.",
                     input->name, MORALE_ADDED_INPUTS_SIZE);
}

const morale_game_kind *morale_extend_encounter(const morale_game_kind *kind,
                                                const morale_rule *added,
                                                morale_error *error) {
  const morale_rule *const *systems = kind->context;
  int count = 0;
  while (kind->systems[count] && systems[count] != added)
    count++;
  if (!added->system || kind->systems[count])
    return kind;
  extended_kind *copy = calloc(1, sizeof *copy);
  if (!copy) {
    morale_fail_no_memory(error);
    return NULL;
  }
  copy_kind(copy, kind);
  for (int i = 0; i <= count; i++) {
    copy->systems[i] = i < count ? systems[i] : added;
    copy->names[i] = copy->systems[i]->name;
  }
  bool ok = added->inputs_size <= MORALE_MAX_INPUTS_SIZE;
  if (!ok)
    morale_fail(
        error, MORALE_TOO_LARGE, "system",
        "The inputs of the system %s take %zu bytes; the maximum is %d.",
        added->name, added->inputs_size, MORALE_MAX_INPUTS_SIZE);
  for (const morale_input *input = added->system->inputs; ok && input->name;
       input++)
    ok = add_input(copy, input, error);
  if (ok)
    return &copy->kind;
  free(copy);
  return NULL;
}
