/* Tangled from chapters/engine/schema/value.nw. Do not edit. */
/* Parsing, storing and formatting the values of fields. */
#include "value.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "engine/dice/expression.h"

static bool parse_integer(const char *text, long long *number) {
  text += strspn(text, " \t");
  text += *text == '+';
  bool is_negative = morale_skip_minus(&text);
  size_t digit_count = strspn(text, "0123456789");
  *number = 0;
  for (size_t i = 0; i < digit_count && *number <= INT_MAX + 1LL; i++)
    *number = *number * 10 + (text[i] - '0');
  *number = is_negative ? -*number : *number;
  text += digit_count;
  return digit_count && !text[strspn(text, " \t")];
}

bool morale_parse_value(const morale_field *field, const char *name,
                        const char *text, int *number, morale_error *error) {
  static const char *const flag_words[] = {"false", "true", "no", "yes", "0",
                                           "1",     "n",    "y",  NULL};
  long long integer;
  if (field->type == MORALE_NUMBER && parse_integer(text, &integer)) {
    if (!morale_is_in_range(field, integer))
      return morale_reject_value(field, name, text, MORALE_OUT_OF_RANGE, error);
    *number = (int)integer;
    return true;
  }
  bool is_flag = field->type == MORALE_FLAG;
  const char *const *words = is_flag ? flag_words : field->choices;
  for (int i = 0; (is_flag || field->type == MORALE_CHOICE) && words[i]; i++)
    if (morale_names_equal(words[i], text)) {
      *number = is_flag ? i % 2 : i;
      return true;
    }
  return morale_reject_value(field, name, text, MORALE_BAD_VALUE, error);
}

bool morale_reject_number(const morale_field *field, const char *name,
                          int number, morale_error *error) {
  char text[16];
  (void)snprintf(text, sizeof text, "%d", number);
  return morale_reject_value(field, name, text, MORALE_OUT_OF_RANGE, error);
}

void morale_store_value(const morale_field *field, void *member, int number) {
  if (field->optional) {
    ((morale_maybe *)member)->given = true;
    ((morale_maybe *)member)->value = number;
  } else if (field->type == MORALE_FLAG)
    *(bool *)member = number;
  else
    *(int *)member = number;
}

morale_short_text morale_format_value(const morale_field *field,
                                      const morale_value *value) {
  morale_short_text result = {""};
  if (!value->present)
    return result;
  if (field->type == MORALE_NUMBER)
    morale_append_item(&result, "%d", value->number);
  else if (field->type == MORALE_FLAG)
    morale_append_item(&result, "%s", value->number ? "true" : "false");
  else if (field->type == MORALE_CHOICE)
    morale_append_item(&result, "%s", field->choices[value->number]);
  else if (value->text)
    morale_append_item(&result, "%s", value->text);
  return result;
}

void morale_append_item(morale_short_text *list, const char *format, ...) {
  char item[sizeof list->text];
  va_list arguments;
  va_start(arguments, format);
  size_t item_length = (size_t)vsnprintf(item, sizeof item, format, arguments);
  va_end(arguments);
  size_t length = strlen(list->text), separator_length = length ? 2 : 0;
  if (length + separator_length + item_length >= sizeof list->text)
    return;
  memcpy(list->text + length, ", ", separator_length);
  memcpy(list->text + length + separator_length, item, item_length + 1);
}
