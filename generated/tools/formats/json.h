/* Tangled from chapters/tools/formats/json.nw. Do not edit. */
/* The streaming JSON writer. It places all commas, colons and quotes.

   Each function appends to `out`. `key` names a member of the open object;
   it is NULL for an array element, a top-level value, or the value that
   follows add_json_key. Failures are recorded in `out`. */
#ifndef JSON_H
#define JSON_H
#include "writer.h"

/* Writes `text` as a string, escaped as necessary, or null if it is NULL. */
void add_json_string(writer *out, const char *key, const char *text);

/* Writes a string that is formatted as by printf and then escaped. */
void add_json_formatted(writer *out, const char *key, const char *format, ...)
    MORALE_PRINTF(3, 4);

/* Writes `fraction` as a string such as "5/18", or null if it is NULL. */
void add_json_fraction(writer *out, const char *key, mpq_srcptr fraction);

/* Writes the finite `number` to nine significant digits. */
void add_json_real(writer *out, const char *key, double number);

/* Writes an array of `strings`, which ends with NULL. */
void add_json_strings(writer *out, const char *key, const char *const *strings);

/* Writes an array of `count` integers. */
void add_json_integers(writer *out, const char *key, const int *numbers,
                       size_t count);

/* Copies `json`, which is already encoded: a value or, if `key` is NULL,
   any number of elements or members. */
void add_json_raw(writer *out, const char *key, const char *json);
/* True for each byte that can end a value. */
extern const bool json_value_ends[256];

/* Writes a comma if the last byte in `out` ends a value. */
static inline void separate_json_value(writer *out) {
  if (json_value_ends[(unsigned char)get_last_byte(out)])
    write_char(out, ',');
}

/* Writes a separator, `text` as an escaped string, and `suffix` unless it is
   zero. */
void write_json_token(writer *out, const char *text, char suffix);

/* Writes a separator, then `key` and a colon unless `key` is NULL, and then
   the literal `opening` of the value. */
__attribute__((always_inline)) static inline void
begin_json_value(writer *out, const char *key, const char *opening) {
  if (key && !(__builtin_constant_p(strlen(key)) && !strpbrk(key, "\"\\"))) {
    write_json_token(out, key, ':');
    if (*opening)
      write_text(out, opening);
    return;
  }
  size_t key_length = key ? strlen(key) + 3 : 0, length = strlen(opening);
  size_t count = 1 + key_length + length;
  if (count >= out->capacity - out->length && !reserve_bytes(out, count))
    return;
  size_t start =
      out->length + json_value_ends[(unsigned char)get_last_byte(out)];
  char *buffer = out->text;
  buffer[out->length] = ',';
  if (key) {
    buffer[start] = buffer[start + key_length - 2] = '"';
    memcpy(buffer + start + 1, key, key_length - 3);
    buffer[start + key_length - 1] = ':';
  }
  for (size_t i = 0; i < length; i++)
    buffer[start + key_length + i] = opening[i];
  out->length = start + key_length + length;
}

/* Writes `key` for a value that follows with a NULL key. */
static inline void add_json_key(writer *out, const char *key) {
  begin_json_value(out, key, "");
}

/* Each begin_json_* call needs its end_json_* call. */
static inline void begin_json_object(writer *out, const char *key) {
  begin_json_value(out, key, "{");
}

static inline void begin_json_array(writer *out, const char *key) {
  begin_json_value(out, key, "[");
}

static inline void end_json_object(writer *out) {
  write_char(out, '}');
}
static inline void end_json_array(writer *out) {
  write_char(out, ']');
}

/* Closes a top-level object and ends its line. */
static inline void end_json_line(writer *out) {
  write_text(out, "}\n");
}
static inline void add_json_integer(writer *out, const char *key,
                                    long long number) {
  add_json_key(out, key);
  write_integer(out, number);
}

static inline void add_json_boolean(writer *out, const char *key, bool value) {
  add_json_key(out, key);
  write_text(out, value ? "true" : "false");
}

static inline void add_json_null(writer *out, const char *key) {
  begin_json_value(out, key, "null");
}

/* Writes a string of `length` bytes that need no escape, such as digits. */
static inline void add_json_unescaped(writer *out, const char *key,
                                      const char *text, size_t length) {
  begin_json_value(out, key, "\"");
  write_bytes(out, text, length);
  write_char(out, '"');
}
#endif
