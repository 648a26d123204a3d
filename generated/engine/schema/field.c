/* Tangled from chapters/engine/schema/field.nw. Do not edit. */
/* Field descriptors: what a field accepts, in words. */
#include "morale.h"

bool morale_is_required(const morale_field *field) {
  return !field->default_value && !field->optional &&
         field->type != MORALE_FLAG;
}

static void append_words(morale_string_buffer *buffer, const char *prefix,
                         const char *const *words, const char *conjunction) {
  for (int i = 0; words[i]; i++) {
    const char *separator = words[i + 1] ? ", " : conjunction;
    morale_append_format(buffer, "%s%s", i ? separator : prefix, words[i]);
  }
}

size_t morale_describe_range(const morale_field *field, char *text,
                             size_t size) {
  morale_string_buffer buffer = {text, size, 0};
  if (field->type == MORALE_NUMBER)
    morale_append_format(&buffer, "%d to %d", field->min, field->max);
  else if (field->type == MORALE_FLAG)
    morale_append_format(&buffer, "true or false");
  else if (field->type == MORALE_CHOICE)
    append_words(&buffer, "", field->choices, " or ");
  else if (field->type == MORALE_POOL)
    morale_append_format(&buffer, "dice, such as 2d6+1");
  else if (field->type == MORALE_ROWS)
    append_words(&buffer, "a table of ", field->choices, " and ");
  else
    morale_append_format(&buffer, "text");
  return buffer.length;
}

bool morale_reject_value(const morale_field *field, const char *name,
                         const char *text, morale_code code,
                         morale_error *error) {
  char range[600];
  morale_describe_range(field, range, sizeof range);
  morale_suggestion suggestion = {.typed = text};
  bool is_malformed = code == MORALE_BAD_VALUE;
  if (is_malformed && field->type == MORALE_CHOICE)
    for (const char *const *choice = field->choices; *choice; choice++)
      morale_add_candidate(&suggestion, *choice);
  const char *quote = is_malformed ? "\"" : "";
  return morale_fail(error, code, name, "%s is %s%s%s, but must be %s%s.%s",
                     name, quote, morale_quote(text).text, quote,
                     field->type == MORALE_NUMBER ? "a whole number from " : "",
                     range, morale_format_suggestion(&suggestion).text);
}
