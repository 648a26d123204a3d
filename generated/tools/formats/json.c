/* Tangled from chapters/tools/formats/json.nw. Do not edit. */
/* The out-of-line part of the streaming JSON writer. */
#include "json.h"
#include "escape.h"

const bool json_value_ends[256] = {
    ['"'] = true, ['}'] = true, [']'] = true, ['e'] = true, ['l'] = true,
    ['0'] = true, ['1'] = true, ['2'] = true, ['3'] = true, ['4'] = true,
    ['5'] = true, ['6'] = true, ['7'] = true, ['8'] = true, ['9'] = true};
/* Writes the code point at `text`, and returns the text after it. */
static const char *write_code_point(writer *out, const char *text) {
  static const char short_escapes[0x80] = {
      ['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n', ['\f'] = 'f',
      ['\r'] = 'r', ['"'] = '"',  ['\\'] = '\\'};
  const char *end = text;
  unsigned code_point = read_code_point(&end);
  if (code_point == REPLACEMENT_CODE_POINT)
    write_text(out, REPLACEMENT_CHARACTER);
  else if (code_point >= 0x80)
    write_bytes(out, text, (size_t)(end - text));
  else if (short_escapes[code_point])
    write_bytes(out, (const char[]){'\\', short_escapes[code_point]}, 2);
  else
    write_format(out, "\\u%04x", code_point);
  return end;
}

static inline bool is_plain(char byte) {
  return (signed char)byte > '"' ? byte != '\\' : byte == ' ' || byte == '!';
}

static inline bool copy_short_token(writer *out, const char *text,
                                    char suffix) {
  enum { MAX_LENGTH = 64, MAX_PUNCTUATION = 4 };
  if (out->capacity - out->length <= MAX_LENGTH + MAX_PUNCTUATION)
    return false;
  size_t start =
      out->length + json_value_ends[(unsigned char)get_last_byte(out)];
  char *quote = out->text + start;
  out->text[out->length] = ',';
  size_t length = 0;
  for (char byte; is_plain(byte = text[length]) && length < MAX_LENGTH;)
    quote[++length] = byte;
  if (text[length])
    return false;
  quote[0] = quote[length + 1] = '"';
  quote[length + 2] = suffix;
  out->length = start + length + 2 + (suffix != '\0');
  return true;
}

static void write_quoted(writer *out, const char *text) {
  write_char(out, '"');
  while (*text) {
    const char *end = text;
    while (is_plain(*end))
      end++;
    write_bytes(out, text, (size_t)(end - text));
    text = *end ? write_code_point(out, end) : end;
  }
  write_char(out, '"');
}

void write_json_token(writer *out, const char *text, char suffix) {
  if (copy_short_token(out, text, suffix))
    return;
  separate_json_value(out);
  write_quoted(out, text);
  if (suffix)
    write_char(out, suffix);
}

void add_json_string(writer *out, const char *key, const char *text) {
  if (key)
    write_json_token(out, key, ':');
  if (text)
    write_json_token(out, text, '\0');
  else
    add_json_null(out, NULL);
}

void add_json_formatted(writer *out, const char *key, const char *format, ...) {
  writer text = {0};
  va_list arguments;
  va_start(arguments, format);
  write_vformat(&text, format, arguments);
  va_end(arguments);
  add_json_string(out, key, get_written_text(&text));
  free_temporary_writer(&text, out);
}

void add_json_fraction(writer *out, const char *key, mpq_srcptr fraction) {
  if (!fraction) {
    add_json_null(out, key);
    return;
  }
  begin_json_value(out, key, "\"");
  write_fraction(out, fraction);
  write_char(out, '"');
}

void add_json_real(writer *out, const char *key, double number) {
  add_json_key(out, key);
  write_format(out, "%.9g", number);
}

void add_json_strings(writer *out, const char *key,
                      const char *const *strings) {
  begin_json_array(out, key);
  for (; *strings; strings++)
    add_json_string(out, NULL, *strings);
  end_json_array(out);
}

void add_json_integers(writer *out, const char *key, const int *numbers,
                       size_t count) {
  begin_json_array(out, key);
  for (size_t i = 0; i < count; i++)
    add_json_integer(out, NULL, numbers[i]);
  end_json_array(out);
}

void add_json_raw(writer *out, const char *key, const char *json) {
  if (*json) {
    add_json_key(out, key);
    write_text(out, json);
  }
}
