/* Tangled from chapters/tools/formats/encoding.nw. Do not edit. */
/* One call to iconv, and validation of its result. */
#include "encoding.h"
#include "csv-limits.h"
#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <utf8proc.h>

static bool ends_line(const char *at) {
  return at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
}

static void report_invalid_text(const char *name, const char *text,
                                const char *end, const char *encoding,
                                morale_error *error) {
  long line = 1;
  for (; text < end; text++)
    line += ends_line(text);
  morale_fail(error, MORALE_BAD_FILE, "encoding",
              "%s, line %ld: this is not %s text. Save it as CSV in "
              "UTF-8, or name its encoding, such as --encoding "
              "windows-1252 or --encoding utf-16. " TABLE_FORMS,
              name, line, morale_quote(encoding).text);
}

char *decode_text(const char *name, const char *bytes, size_t size,
                  const char *encoding, morale_error *error) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if ((intptr_t)converter == -1) {
    morale_fail(error, MORALE_BAD_VALUE, "encoding",
                "--encoding is \"%s\", which is not a known encoding. "
                "Try windows-1252, macintosh or utf-16.",
                morale_quote(encoding).text);
    return NULL;
  }
  size_t capacity = 4 * size;
  char *text = malloc(capacity + 1), *in = (char *)bytes, *out = text;
  if (text) {
    iconv(converter, &in, &size, &out, &capacity);
    iconv(converter, NULL, NULL, &out, &capacity);
    *out = '\0';
    const char *end = text;
    utf8proc_int32_t code_point;
    for (utf8proc_ssize_t length; *end; end += length)
      if ((length = utf8proc_iterate((const utf8proc_uint8_t *)end, out - end,
                                     &code_point)) < 0)
        break;
    if (size > 0 || end < out) {
      report_invalid_text(name, text, end, encoding, error);
      free(text);
      text = NULL;
    }
  } else
    morale_fail_no_memory(error);
  iconv_close(converter);
  return text;
}
