/* Tangled from chapters/engine/dice/trace.nw. Do not edit. */
/* Records the remarks that explain a roll, and reads them back. */
#include "trace.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *clause;
  size_t offset; /* in trace_text, which moves as it grows */
} remark_entry;

static char *extend_trace(morale_dice *dice, size_t size) {
  char *end = morale_array_extend(&dice->trace_text, size, 1);
  if (!end)
    morale_fail_no_memory(morale_set_dice_error(dice));
  return end;
}

MORALE_PRINTF(2, 0)
static void append_arguments(morale_dice *dice, const char *format,
                             va_list arguments) {
  morale_array *text = &dice->trace_text;
  size_t start = text->count;
  for (size_t size = 200; dice->tracing;) {
    char *end = extend_trace(dice, size);
    if (!end)
      break;
    va_list copy;
    va_copy(copy, arguments);
    size_t length = (size_t)vsnprintf(end, size, format, copy);
    va_end(copy);
    text->count = length < size ? start + length : start;
    if (length < size)
      break;
    size = length + 1;
  }
}

MORALE_PRINTF(2, 3)
static void append_text(morale_dice *dice, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  append_arguments(dice, format, arguments);
  va_end(arguments);
}

static void append_label(morale_dice *dice, const morale_label *label,
                         const char *separator) {
  if (!label)
    return;
  append_label(dice, label->outer, ", ");
  append_text(dice, "%s %d%s", label->name, label->number, separator);
}

static void open_remark(morale_dice *dice) {
  if (dice->trace_text.count == dice->remark_start)
    append_label(dice, dice->label, ": ");
}

void morale_append_trace(morale_dice *dice, const char *format, ...) {
  if (!dice->tracing)
    return;
  open_remark(dice);
  va_list arguments;
  va_start(arguments, format);
  append_arguments(dice, format, arguments);
  va_end(arguments);
}

void morale_trace_text(morale_dice *dice, const char *text) {
  if (!dice->tracing)
    return;
  open_remark(dice);
  size_t size = strlen(text) + 1;
  char *end = extend_trace(dice, size);
  if (end) {
    memcpy(end, text, size);
    dice->trace_text.count--; /* the next piece overwrites the terminator */
  }
}

void morale_trace_number(morale_dice *dice, const char *prefix,
                         long long number) {
  char digits[sizeof "-9223372036854775808"] = "";
  char *start = digits + sizeof digits - 1;
  long long rest = number;
  do
    *--start = (char)('0' + llabs(rest % 10));
  while (rest /= 10);
  if (number < 0)
    *--start = '-';
  morale_trace_text(dice, prefix);
  morale_trace_text(dice, start);
}

static void close_remark(morale_dice *dice, const char *clause) {
  if (!dice->tracing)
    return;
  remark_entry *entry = morale_array_extend(&dice->remarks, 1, sizeof *entry);
  if (!entry) {
    morale_fail_no_memory(morale_set_dice_error(dice));
    return;
  }
  *entry = (remark_entry){clause, dice->remark_start};
  dice->remark_start = ++dice->trace_text.count; /* keeps the terminator */
}

void morale_say(morale_dice *dice, const char *clause, const char *format,
                ...) {
  if (!dice || !dice->tracing)
    return;
  open_remark(dice);
  va_list arguments;
  va_start(arguments, format);
  append_arguments(dice, format, arguments);
  va_end(arguments);
  close_remark(dice, clause);
}

void morale_say_total(morale_dice *dice, const char *clause, const char *prefix,
                      int modifier, const char *format, ...) {
  if (!dice || !dice->tracing)
    return;
  morale_trace_number(dice, prefix, (long long)dice->last_total + modifier);
  va_list arguments;
  va_start(arguments, format);
  append_arguments(dice, format, arguments);
  va_end(arguments);
  close_remark(dice, clause);
}

static void require_trace(const morale_dice *dice) {
  if (!dice->tracing)
    morale_fail(morale_set_dice_error((morale_dice *)dice), MORALE_BAD_DICE, "",
                "The rule reads the faces or remarks of its dice, which "
                "odds and simulation do not record. Throw each die with "
                "morale_throw_total instead.");
}

size_t morale_dice_remarks(const morale_dice *dice) {
  require_trace(dice);
  return dice->remarks.count;
}

morale_remark morale_dice_remark(const morale_dice *dice, size_t index) {
  if (index >= morale_dice_remarks(dice))
    return (morale_remark){NULL, NULL};
  const remark_entry *entry = (const remark_entry *)dice->remarks.items + index;
  return (morale_remark){entry->clause,
                         (const char *)dice->trace_text.items + entry->offset};
}

const int *morale_dice_rolled(const morale_dice *dice, size_t *count) {
  require_trace(dice);
  *count = dice->rolled.count;
  return dice->rolled.items;
}
