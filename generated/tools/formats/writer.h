/* Tangled from chapters/tools/formats/writer.nw. Do not edit. */
/* A byte buffer that grows in memory or drains to a file. */
#ifndef WRITER_H
#define WRITER_H
#include "morale.h"
#include <gmp.h>
#include <stdarg.h>
#include <string.h>

enum { WRITER_MAX_MEBIBYTES = 256 }; /* buffered at one time */

/* `writer out = {0}` writes to memory. Release it with free_writer. */
typedef struct writer {
  char *text;
  size_t length, capacity;
  int failure; /* the first errno, or 0 */
  int descriptor;
  unsigned first_nonportable; /* a code point that pdflatex lacks, or 0 */
  void (*drain)(struct writer *out); /* empties the buffer; NULL in memory */
  bool deferred; /* grow when full: only flush_writer drains */
  char last_drained_byte;
} writer;

/* Drains or grows the buffer to take `count` more bytes. False on failure. */
bool reserve_bytes(writer *out, size_t count);

/* Drains the buffer. False if any write has failed. */
bool flush_writer(writer *out);

/* Returns false, and sets `error`, if any write has failed. */
bool check_writer(const writer *out, morale_error *error);

/* Returns the buffer as a string, valid until the next write, or "" after
   a failure. */
const char *get_written_text(writer *out);

/* Frees the buffer. The writer can be used again, and keeps its failure. */
void free_writer(writer *out);

/* Frees `temporary`, and records its failure, if any, in `out`. */
void free_temporary_writer(writer *temporary, writer *out);
static inline void write_bytes(writer *out, const char *bytes, size_t count) {
  if (count < out->capacity - out->length || reserve_bytes(out, count)) {
    memcpy(out->text + out->length, bytes, count);
    out->length += count;
  }
}

static inline void write_text(writer *out, const char *text) {
  write_bytes(out, text, strlen(text));
}

static inline void write_char(writer *out, char byte) {
  write_bytes(out, &byte, 1);
}

/* Returns the last byte written, drained or not, or '\0' if there is none. */
static inline char get_last_byte(const writer *out) {
  return *(out->length ? &out->text[out->length - 1] : &out->last_drained_byte);
}

/* Writes `text` `count` times. A condition as `count` writes it if true. */
void write_repeated(writer *out, const char *text, size_t count);

/* Write a number in decimal, and a fraction as "5/18" or "1". */
void write_integer(writer *out, long long number);
void write_fraction(writer *out, mpq_srcptr fraction);

/* Write as printf and vprintf do. */
void write_format(writer *out, const char *format, ...) MORALE_PRINTF(2, 3);
void write_vformat(writer *out, const char *format, va_list arguments)
    MORALE_PRINTF(2, 0);
#endif
