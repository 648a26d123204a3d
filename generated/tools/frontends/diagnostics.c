/* Tangled from chapters/tools/frontends/diagnostics.nw. Do not edit. */
/* Messages on standard error. */
#include "diagnostics.h"
#include "tools/formats/stream.h"
#include "tools/formats/report.h"
#include <stdio.h>
#include <unistd.h>

void print_diagnostic(const char *format, ...) {
  char text[2000];
  char buffer[3 * sizeof text + sizeof "morale: \n"];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  writer out = open_file_writer(STDERR_FILENO);
  out.text = buffer;
  out.capacity = sizeof buffer;
  write_text(&out, "morale: ");
  write_terminal_text(&out, text);
  write_char(&out, '\n');
  flush_writer(&out);
}
