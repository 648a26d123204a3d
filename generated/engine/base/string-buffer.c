/* Tangled from chapters/engine/base/string-buffer.nw. Do not edit. */
/* Appending formatted text to a buffer of fixed capacity. */
#include "morale.h"

#include <stdarg.h>
#include <stdio.h>

void morale_append_format(morale_string_buffer *buffer, const char *format,
                          ...) {
  bool fits = buffer->length < buffer->capacity;
  va_list arguments;
  va_start(arguments, format);
  buffer->length += (size_t)vsnprintf(
      fits ? buffer->text + buffer->length : NULL,
      fits ? buffer->capacity - buffer->length : 0, format, arguments);
  va_end(arguments);
}
