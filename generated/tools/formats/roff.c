/* Tangled from chapters/tools/formats/roff.nw. Do not edit. */
/* Escaping of text for a manual page. */
#include "roff.h"
#include "escape.h"

static void write_character(writer *out, const char **text) {
  unsigned code_point = read_code_point(text);
  if (code_point > 0x7F)
    write_format(out, "\\[u%04X]", code_point);
  else if (code_point == '\\' || code_point == '\'')
    write_text(out, code_point == '\\' ? "\\e" : "\\(aq");
  else
    write_format(out, "%s%c", code_point == '-' ? "\\" : "", code_point);
}

void write_roff_verbatim(writer *out, const char *text) {
  while (*text)
    write_character(out, &text);
}

static void write_escaped_line(writer *out, const char *text, const char *end,
                               bool should_wrap) {
  for (const char *start = text; text < end;) {
    if (text == start && *text == '.')
      write_text(out, "\\&");
    if (should_wrap && *text == ' ' && text - start > 40 && text[1] != ' ') {
      write_char(out, '\n');
      start = ++text;
    } else
      write_character(out, &text);
  }
  write_char(out, '\n');
}

void write_roff_text(writer *out, const char *text) {
  for (bool starts_paragraph = false; *text;) {
    size_t length = strcspn(text, "\n");
    bool is_literal = *text == ' ';
    if (length) {
      write_text(out, starts_paragraph ? ".PP\n" : "");
      write_text(out, is_literal ? ".nf\n" : "");
      write_escaped_line(out, text, text + length, !is_literal);
      write_text(out, is_literal ? ".fi\n" : "");
    }
    starts_paragraph = !length;
    text += length + (text[length] != '\0');
  }
}

void write_roff_line(writer *out, const char *request, const char *format,
                     ...) {
  writer text = {0};
  va_list arguments;
  va_start(arguments, format);
  write_vformat(&text, format, arguments);
  va_end(arguments);
  write_text(out, request);
  const char *line = get_written_text(&text);
  write_escaped_line(out, line, line + strlen(line), !*request);
  free_temporary_writer(&text, out);
}
