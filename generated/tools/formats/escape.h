/* Tangled from chapters/tools/formats/escape.nw. Do not edit. */
/* Escaping, measuring and wrapping UTF-8 text. */
#ifndef ESCAPE_H
#define ESCAPE_H
#include "writer.h"

/* Each writes `text` so that its format displays it literally. Control
   codes and invalid UTF-8 become a space or U+FFFD. */
void write_terminal_text(writer *out, const char *text);
void write_markdown_text(writer *out, const char *text);
void write_xml_text(writer *out, const char *text);

/* Writes `text` as one CSV cell that no spreadsheet runs as a formula. */
void write_csv_cell(writer *out, const char *text);

/* Writes terminal text wrapped at 79 columns, and a newline. The first line
   starts at `column`, and later lines are indented by `indent`. */
void write_wrapped_text(writer *out, const char *text, size_t column,
                        size_t indent);
enum { REPLACEMENT_CODE_POINT = 0xFFFD, TERMINAL_WIDTH = 79 };
#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"
#define ANSI_BOLD "\033[1m"
#define ANSI_RESET "\033[0m"

/* Returns the code point at *text, or U+FFFD for an invalid byte, and
   advances *text past it. */
unsigned read_code_point(const char **text);

/* The same, but returns the code point that write_terminal_text writes. */
unsigned read_printable(const char **text);

/* Returns the number of columns that write_terminal_text would fill. */
size_t get_text_width(const char *text);
#endif
