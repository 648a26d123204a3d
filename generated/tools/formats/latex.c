/* Tangled from chapters/tools/formats/latex.nw. Do not edit. */
/* Escapes, script runs and text direction for LaTeX. */
#include "latex.h"
#include "escape.h"
#include <errno.h>
#include <stdlib.h>
#include <utf8proc.h>

static const char *const ascii_escapes[0x80] = {['\\'] = "\\textbackslash{}",
                                                ['~'] = "\\textasciitilde{}",
                                                ['^'] = "\\textasciicircum{}",
                                                ['`'] = "\\textasciigrave{}",
                                                ['<'] = "\\textless{}",
                                                ['>'] = "\\textgreater{}",
                                                ['|'] = "\\textbar{}",
                                                ['"'] = "\\textquotedbl{}",
                                                ['&'] = "\\&",
                                                ['%'] = "\\%",
                                                ['$'] = "\\$",
                                                ['#'] = "\\#",
                                                ['_'] = "\\_",
                                                ['{'] = "\\{",
                                                ['}'] = "\\}",
                                                ['['] = "{[}",
                                                ['*'] = "{*}"};
static const char *const ligature_breaks[0x80] = {
    ['-'] = "-\\kern0pt{}",
    [','] = ",\\kern0pt{}",
    ['\''] = "'\\kern0pt{}",
    ['<'] = "\\textless\\kern0pt{}",
    ['>'] = "\\textgreater\\kern0pt{}"};
static const struct {
  unsigned code_point;
  const char *replacement;
} symbol_escapes[] = {{0x2012, "\\textendash{}"},
                      {0x2015, "\\textemdash{}"},
                      {0x2212, "$-$"},
                      {0x2264, "$\\le$"},
                      {0x2265, "$\\ge$"}};
/* Returns the LaTeX for `code_point` before the byte `next`, or NULL if it
   needs no escape. */
static const char *escape_latex(unsigned code_point, char next) {
  if (code_point < 0x80)
    return next == (char)code_point && ligature_breaks[code_point]
               ? ligature_breaks[code_point]
               : ascii_escapes[code_point];
  for (size_t i = 0; i < sizeof symbol_escapes / sizeof *symbol_escapes; i++)
    if (code_point == symbol_escapes[i].code_point)
      return symbol_escapes[i].replacement;
  return NULL;
}

static bool is_portable(int32_t code_point) {
  static const int32_t ranges[][2] = {
      {0, 0xAC},        {0xAE, 0x125},    {0x128, 0x137},   {0x139, 0x13E},
      {0x141, 0x148},   {0x14A, 0x165},   {0x168, 0x17E},   {0x218, 0x21B},
      {0x2010, 0x2016}, {0x2018, 0x201A}, {0x201C, 0x201E}, {0x2020, 0x2022},
      {0x2026, 0x2026}, {0x2039, 0x203A}, {0x20AC, 0x20AC}, {0x2116, 0x2116},
      {0x2122, 0x2122}, {0x2190, 0x2193}, {0x2212, 0x2212}, {0x2264, 0x2265},
      {0xFB00, 0xFB04}};
  for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
    if (code_point <= ranges[i][1])
      return code_point >= ranges[i][0];
  return false;
}

enum { KEY_LATIN = -4, KEY_GREEK_CYRILLIC, KEY_ARABIC, KEY_WIDE };

static int get_bidi_class(int32_t code_point) {
  return utf8proc_get_property(code_point)->bidi_class;
}

static int32_t get_script_key(int32_t code_point) {
  if (code_point < 0x300 || code_point >> 8 == 0x1E)
    return KEY_LATIN;
  if (code_point < 0x530 || code_point >> 8 == 0x1F)
    return KEY_GREEK_CYRILLIC;
  if (get_bidi_class(code_point) == UTF8PROC_BIDI_CLASS_AL)
    return KEY_ARABIC;
  if (get_bidi_class(code_point) == UTF8PROC_BIDI_CLASS_ON)
    return code_point;
  return utf8proc_charwidth(code_point) == 2 ? KEY_WIDE : code_point & ~0x7F;
}

static const int32_t *find_cluster_end(const int32_t *start) {
  const int32_t *end = start + 1;
  while (*end && !utf8proc_grapheme_break(end[-1], *end))
    end++;
  return end;
}

static bool is_portable_cluster(const int32_t *start) {
  return is_portable(*start) && find_cluster_end(start) == start + 1;
}

static const int32_t *find_run_end(const int32_t *start, const int32_t *limit) {
  const int32_t *end = find_cluster_end(start);
  int32_t key = get_script_key(*start);
  while (end < limit && key != KEY_LATIN && get_script_key(*end) == key &&
         !is_portable_cluster(end))
    end = find_cluster_end(end);
  return end;
}

static void write_code_point(writer *out, int32_t code_point, int32_t next) {
  const char *replacement =
      escape_latex((unsigned)code_point, (char)(next < 0x80 ? next : 0));
  utf8proc_uint8_t bytes[4];
  if (replacement)
    write_text(out, replacement);
  else
    write_bytes(out, (const char *)bytes,
                (size_t)utf8proc_encode_char(code_point, bytes));
}

static void write_required_glyphs(writer *out, const int32_t *start,
                                  const int32_t *end) {
  for (const int32_t *at = start; at < end; at++)
    if (at == start || !utf8proc_get_property(*at)->ignorable)
      write_format(out, at == start ? "%04X" : ",%04X", (unsigned)*at);
}

static int32_t get_mirror_image(int32_t code_point) {
  static const int32_t pairs[] = {'(',    ')',    '[',    ']',   '{',
                                  '}',    '<',    '>',    0xAB,  0xBB,
                                  0x2039, 0x203A, 0x2264, 0x2265};
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
    if (code_point == pairs[i])
      return pairs[i ^ 1];
  return code_point;
}

/* Writes the run at `start`, and returns its end. */
static const int32_t *write_run(writer *out, const int32_t *start,
                                const int32_t *limit, bool mirrored) {
  if (is_portable_cluster(start)) {
    write_code_point(out, mirrored ? get_mirror_image(*start) : *start,
                     start[1]);
    return start + 1;
  }
  if (utf8proc_get_property(*start)->ignorable)
    return start + 1;
  const int32_t *end = find_run_end(start, limit);
  if (!out->first_nonportable)
    out->first_nonportable = (unsigned)start[is_portable(*start)];
  int32_t key = get_script_key(*start);
  bool is_latin = key == KEY_LATIN && end == start + 1;
  write_text(out, is_latin ? "\\moralelatin{" : "\\moraleunicode{");
  write_required_glyphs(out, start, end);
  write_text(out, "}{");
  for (const int32_t *at = start; at < end; at++) {
    write_repeated(out, "\\allowbreak ",
                   key == KEY_WIDE && at > start &&
                       utf8proc_grapheme_break(at[-1], *at));
    write_code_point(out, *at, 0);
  }
  write_char(out, '}');
  return end;
}

enum { MAX_BRACKET_DEPTH = 63 };

static bool is_right_to_left(int32_t code_point) {
  return get_bidi_class(code_point) == UTF8PROC_BIDI_CLASS_R ||
         get_bidi_class(code_point) == UTF8PROC_BIDI_CLASS_AL;
}

static bool is_digit(int32_t code_point) {
  return get_bidi_class(code_point) == UTF8PROC_BIDI_CLASS_EN ||
         get_bidi_class(code_point) == UTF8PROC_BIDI_CLASS_AN;
}

static const int32_t *find_span_end(const int32_t *start) {
  const int32_t *end = find_cluster_end(start);
  int depth = 0;
  for (const int32_t *at = end;
       *at && get_bidi_class(*at) != UTF8PROC_BIDI_CLASS_L && depth >= 0 &&
       depth <= MAX_BRACKET_DEPTH;
       at = find_cluster_end(at)) {
    bool closes = utf8proc_category(*at) == UTF8PROC_CATEGORY_PE;
    depth += (utf8proc_category(*at) == UTF8PROC_CATEGORY_PS) - closes;
    if (!depth &&
        (closes || is_right_to_left(*at) || (is_digit(*at) && at <= end + 1)))
      end = find_cluster_end(at);
  }
  return end;
}

static bool continues_number(const int32_t *at) {
  int bidi_class = get_bidi_class(*at);
  return is_digit(*at) || bidi_class == UTF8PROC_BIDI_CLASS_ET ||
         ((bidi_class == UTF8PROC_BIDI_CLASS_CS ||
           bidi_class == UTF8PROC_BIDI_CLASS_ES) &&
          is_digit(at[1]));
}

static const int32_t *write_number(writer *out, const int32_t *at,
                                   const int32_t *limit) {
  const int32_t *end = at;
  while (end < limit && continues_number(end))
    end++;
  write_text(out, "\\moraledirection{TLT}{");
  while (at < end)
    at = write_run(out, at, end, false);
  write_char(out, '}');
  return at;
}

static const int32_t *write_span(writer *out, const int32_t *at) {
  const int32_t *end = find_span_end(at);
  write_text(out, "\\moraledirection{TRT}{");
  while (at < end)
    at = is_digit(*at) ? write_number(out, at, end)
                       : write_run(out, at, end, true);
  write_char(out, '}');
  return at;
}

void write_latex_text(writer *out, const char *text) {
  int32_t *code_points = calloc(strlen(text) + 1, sizeof *code_points);
  if (!code_points) {
    out->failure = ENOMEM;
    return;
  }
  utf8proc_ssize_t count = 0;
  while (*text)
    code_points[count++] = (int32_t)read_printable(&text);
  count = utf8proc_normalize_utf32(code_points, count,
                                   UTF8PROC_COMPOSE | UTF8PROC_STABLE);
  code_points[count] = 0;
  for (const int32_t *at = code_points; *at;)
    at = is_right_to_left(*at) ? write_span(out, at)
                               : write_run(out, at, code_points + count, false);
  free(code_points);
}
