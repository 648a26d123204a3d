/* Tangled from chapters/engine/base/error.nw. Do not edit. */
/* Error values, and excerpts of user input for their messages. */
#include "morale.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *morale_version(void) {
  return "2.0.0";
}

const char *morale_code_name(morale_code code) {
  static const char names[][16] = {"ok",
                                   "unknown-rule",
                                   "unknown-input",
                                   "unknown-field",
                                   "missing-input",
                                   "bad-value",
                                   "out-of-range",
                                   "conflict",
                                   "bad-dice",
                                   "bad-face",
                                   "too-few-faces",
                                   "too-many-faces",
                                   "bad-request",
                                   "bad-file",
                                   "too-large",
                                   "no-memory",
                                   "system"};
  return names[(unsigned)code < MORALE_SYSTEM ? code : MORALE_SYSTEM];
}

bool morale_fail(morale_error *error, morale_code code, const char *input,
                 const char *format, ...) {
  if (!error)
    return false;
  error->code = code;
  snprintf(error->input, sizeof error->input, "%s",
           morale_quote(input ? input : "").text);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
  return false;
}

bool morale_fail_no_memory(morale_error *error) {
  return morale_fail(error, MORALE_NO_MEMORY, "", "Out of memory.");
}

bool morale_add_error_context(morale_error *error, const char *format, ...) {
  if (!error)
    return false;
  morale_error cause = *error;
  char location[sizeof cause.message];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(location, sizeof location, format, arguments);
  va_end(arguments);
  return morale_fail(error, cause.code, cause.input, "%s: %s", location,
                     cause.message);
}

morale_quoted morale_quote(const char *text) {
  enum { MAX_LENGTH = 60 };
  morale_quoted quoted = {{0}};
  size_t length = strnlen(text, MAX_LENGTH);
  while (length && (text[length] & 0xC0) == 0x80)
    length--;
  memcpy(quoted.text, text, length);
  for (size_t i = 0; i < length; i++)
    if ((unsigned char)text[i] < ' ' || text[i] == 0x7F)
      quoted.text[i] = '?';
  if (text[length])
    memcpy(quoted.text + length, "...", sizeof "...");
  return quoted;
}
