/* Tangled from chapters/tools/formats/escape.nw. Do not edit. */
/* Escapes for terminals, XML, Markdown and CSV, and display widths. */
#include "escape.h"
#include <utf8proc.h>

static inline unsigned decode_next(const char **text) {
  utf8proc_int32_t code_point = (unsigned char)**text;
  utf8proc_ssize_t length = 1;
  if (code_point >= 0x80)
    length = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &code_point);
  *text += length > 0 ? length : 1;
  return length > 0 ? (unsigned)code_point : REPLACEMENT_CODE_POINT;
}

unsigned read_code_point(const char **text) {
  return decode_next(text);
}

/* Returns the text to write for `code_point`, or NULL to leave it. */
typedef const char *escape_function(unsigned code_point);

/* Writes `text` up to `end`, or up to its terminator if `end` is NULL. */
static inline void write_escaped(writer *out, const char *text, const char *end,
                                 escape_function *escape) {
  const char *run = text;
  while (end ? text < end : *text) {
    const char *start = text;
    const char *replacement = escape(decode_next(&text));
    if (replacement) {
      write_bytes(out, run, (size_t)(start - run));
      write_text(out, replacement);
      run = text;
    }
  }
  write_bytes(out, run, (size_t)(text - run));
}

static bool is_bidi_control(const utf8proc_property_t *property) {
  enum {
    CONTROLS = 1 << UTF8PROC_BIDI_CLASS_LRE | 1 << UTF8PROC_BIDI_CLASS_RLE |
               1 << UTF8PROC_BIDI_CLASS_LRO | 1 << UTF8PROC_BIDI_CLASS_RLO |
               1 << UTF8PROC_BIDI_CLASS_LRI | 1 << UTF8PROC_BIDI_CLASS_RLI |
               1 << UTF8PROC_BIDI_CLASS_FSI | 1 << UTF8PROC_BIDI_CLASS_PDF |
               1 << UTF8PROC_BIDI_CLASS_PDI
  };
  return CONTROLS >> property->bidi_class & 1;
}

static inline const char *escape_terminal(unsigned code_point) {
  if (code_point >= ' ' && code_point <= '~')
    return NULL;
  if (code_point >= '\t' && code_point <= '\r')
    return " ";
  const utf8proc_property_t *property =
      utf8proc_get_property((utf8proc_int32_t)code_point);
  bool is_unprintable =
      property->category == UTF8PROC_CATEGORY_CC || is_bidi_control(property) ||
      (code_point >= REPLACEMENT_CODE_POINT && code_point <= 0xFFFF);
  return is_unprintable ? REPLACEMENT_CHARACTER : NULL;
}

void write_terminal_text(writer *out, const char *text) {
  write_escaped(out, text, NULL, escape_terminal);
}

unsigned read_printable(const char **text) {
  unsigned code_point = decode_next(text);
  const char *replacement = escape_terminal(code_point);
  return replacement ? decode_next(&replacement) : code_point;
}

static const char *escape_xml(unsigned code_point) {
  static const char *const entities[0x80] = {['&'] = "&amp;",
                                             ['<'] = "&lt;",
                                             ['>'] = "&gt;",
                                             ['"'] = "&quot;",
                                             ['\''] = "&#39;"};
  return code_point < 0x80 && entities[code_point]
             ? entities[code_point]
             : escape_terminal(code_point);
}

void write_xml_text(writer *out, const char *text) {
  write_escaped(out, text, NULL, escape_xml);
}

static const char *escape_markdown(unsigned code_point) {
  static const char *const escapes[0x80] = {
      ['\\'] = "\\\\", ['`'] = "\\`", ['*'] = "\\*", ['_'] = "\\_",
      ['['] = "\\[",   [']'] = "\\]", ['|'] = "\\|", ['#'] = "\\#",
      ['~'] = "\\~",   ['$'] = "\\$", ['&'] = "\\&", ['<'] = "&lt;",
      ['>'] = "&gt;"};
  return code_point < 0x80 && escapes[code_point] ? escapes[code_point]
                                                  : escape_terminal(code_point);
}

void write_markdown_text(writer *out, const char *text) {
  write_escaped(out, text, NULL, escape_markdown);
}

static const char *escape_csv(unsigned code_point) {
  if (code_point == '"')
    return "\"\"";
  return code_point == '\n' || code_point == '\t' ? NULL
                                                  : escape_terminal(code_point);
}

void write_csv_cell(writer *out, const char *text) {
  const char *first = text + strspn(text, " \t\r\n");
  bool has_sign = *first == '-' || *first == '+';
  bool is_formula = *first == '=' || *first == '@' ||
                    (has_sign && first[1 + strspn(first + 1, "0123456789.")]);
  bool needs_quotes = strpbrk(text, ",;\"\t\n");
  write_repeated(out, "\"", needs_quotes);
  write_repeated(out, "'", is_formula);
  write_escaped(out, text, NULL, escape_csv);
  write_repeated(out, "\"", needs_quotes);
}

static size_t get_code_point_width(unsigned code_point) {
  if (code_point < 0x80 || escape_terminal(code_point))
    return 1;
  const utf8proc_property_t *property =
      utf8proc_get_property((utf8proc_int32_t)code_point);
  if (property->boundclass == UTF8PROC_BOUNDCLASS_V ||
      property->boundclass == UTF8PROC_BOUNDCLASS_T)
    return 0;
  return property->category == UTF8PROC_CATEGORY_MC ? 1 : property->charwidth;
}

size_t get_text_width(const char *text) {
  size_t width = 0;
  while (*text)
    width += get_code_point_width(decode_next(&text));
  return width;
}

void write_wrapped_text(writer *out, const char *text, size_t column,
                        size_t indent) {
  for (const char *start = text; *text;) {
    const char *end = text + (*text == ' ');
    size_t width = *text == ' ';
    while (*end && *end != ' ')
      width += get_code_point_width(decode_next(&end));
    if (text != start && column + width > TERMINAL_WIDTH) {
      write_char(out, '\n');
      write_repeated(out, " ", indent);
      column = indent;
      text++;
      width--;
    }
    write_escaped(out, text, end, escape_terminal);
    text = end;
    column += width;
  }
  write_char(out, '\n');
}
