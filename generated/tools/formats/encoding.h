/* Tangled from chapters/tools/formats/encoding.nw. Do not edit. */
/* Converts a file's bytes to valid UTF-8. */
#ifndef ENCODING_H
#define ENCODING_H
#include "morale.h"

/* Converts `size` bytes from `encoding`. Returns a string for free(), or
   NULL with an error that cites a line of the file `name`. */
char *decode_text(const char *name, const char *bytes, size_t size,
                  const char *encoding, morale_error *error);
#endif
