/* Tangled from chapters/tools/formats/writer.nw. Do not edit. */
/* Buffer management and number formatting for a writer. */
#include "writer.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { FILE_BUFFER_SIZE = 65536, INITIAL_CAPACITY = 1000 };
enum { MAX_CAPACITY = WRITER_MAX_MEBIBYTES * 1024 * 1024 };

bool reserve_bytes(writer *out, size_t count) {
  bool ok = out->deferred ? !out->failure : flush_writer(out);
  if (ok && count >= out->capacity - out->length) {
    size_t capacity = 2 * out->length + count + 1;
    capacity += out->drain ? FILE_BUFFER_SIZE : INITIAL_CAPACITY;
    capacity = capacity < MAX_CAPACITY ? capacity : MAX_CAPACITY;
    bool fits = count < capacity - out->length;
    char *text = fits ? realloc(out->text, capacity) : NULL;
    if (text) {
      out->text = text;
      out->capacity = capacity;
    } else
      out->failure = fits ? ENOMEM : E2BIG;
  }
  if (out->failure)
    out->capacity = out->length = 0;
  return !out->failure;
}

bool flush_writer(writer *out) {
  if (out->drain && !out->failure) {
    out->last_drained_byte = get_last_byte(out);
    out->drain(out);
  }
  return !out->failure;
}

bool check_writer(const writer *out, morale_error *error) {
  if (out->failure == ENOMEM)
    return morale_fail_no_memory(error);
  if (out->failure == E2BIG)
    return morale_fail(error, MORALE_TOO_LARGE, "",
                       "A reply, a table or a picture is at most %d MiB. Ask "
                       "for fewer dice, cells or rows at a time.",
                       WRITER_MAX_MEBIBYTES);
  return !out->failure ||
         morale_fail(error, MORALE_SYSTEM, "", "Cannot write: %s.",
                     strerror(out->failure));
}

const char *get_written_text(writer *out) {
  if (out->failure || !out->text)
    return "";
  out->text[out->length] = '\0';
  return out->text;
}

void free_writer(writer *out) {
  free(out->text);
  out->text = NULL;
  out->capacity = out->length = 0;
}

void free_temporary_writer(writer *temporary, writer *out) {
  if (temporary->failure)
    out->failure = temporary->failure;
  free_writer(temporary);
}

void write_repeated(writer *out, const char *text, size_t count) {
  for (size_t length = strlen(text); count; count--)
    write_bytes(out, text, length);
}

void write_integer(writer *out, long long number) {
  char digits[20];
  size_t count = 0;
  unsigned long long magnitude = (unsigned long long)number;
  if (number < 0) {
    write_char(out, '-');
    magnitude = -magnitude;
  }
  do
    digits[count++] = (char)('0' + magnitude % 10);
  while (magnitude /= 10);
  while (count)
    write_char(out, digits[--count]);
}

void write_fraction(writer *out, mpq_srcptr fraction) {
  size_t count = mpz_sizeinbase(mpq_numref(fraction), 10) +
                 mpz_sizeinbase(mpq_denref(fraction), 10) + 3;
  if (count < out->capacity - out->length || reserve_bytes(out, count))
    out->length += strlen(mpq_get_str(out->text + out->length, 10, fraction));
}

void write_vformat(writer *out, const char *format, va_list arguments) {
  va_list copy;
  va_copy(copy, arguments);
  size_t available = out->capacity - out->length;
  size_t count = (size_t)vsnprintf(available ? out->text + out->length : NULL,
                                   available, format, arguments);
  if (count < available)
    out->length += count;
  else if (reserve_bytes(out, count)) {
    (void)vsnprintf(out->text + out->length, count + 1, format, copy);
    out->length += count;
  }
  va_end(copy);
}

void write_format(writer *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_vformat(out, format, arguments);
  va_end(arguments);
}
