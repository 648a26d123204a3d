/* Tangled from chapters/tools/formats/report.nw. Do not edit. */
/* Format names, and the blocks of a report in each format. */
#include "report.h"
#include "latex-document.h"

const char *const format_names[] = {"text",  "json", "csv", "markdown",
                                    "latex", "svg",  NULL};

bool parse_format(const char *name, unsigned allowed, output_format *format,
                  morale_error *error) {
  for (*format = FORMAT_TEXT; format_names[*format]; ++*format)
    if (allowed & FORMAT_BIT(*format) &&
        morale_names_equal(name, format_names[*format]))
      return true;
  *format = FORMAT_TEXT;
  writer list = {0};
  morale_suggestion suggestion = {.typed = name};
  for (unsigned i = 0; format_names[i]; i++)
    if (allowed & FORMAT_BIT(i)) {
      write_repeated(&list, ", ", list.length > 0);
      write_text(&list, format_names[i]);
      morale_add_candidate(&suggestion, format_names[i]);
    }
  morale_fail(error, MORALE_BAD_VALUE, "format",
              "format is \"%s\", but must be one of %s.%s",
              morale_quote(name).text, get_written_text(&list),
              morale_format_suggestion(&suggestion).text);
  free_writer(&list);
  return false;
}

void begin_block(output_report *report) {
  bool is_first = !report->begun;
  report->begun = true;
  report->canvas.tikz = report->format == FORMAT_LATEX ? report->out : NULL;
  if (report->format == FORMAT_SVG)
    report->canvas.height += is_first ? 0 : LINE_HEIGHT / 2;
  else if (!is_first)
    write_repeated(report->out, "\n", report->format != FORMAT_JSON);
  else if (report->format == FORMAT_LATEX)
    begin_latex_document(report->out, report->fragment, report->is_inline);
}

void begin_inline_block(output_report *report) {
  report->is_inline = report->format == FORMAT_LATEX && report->fragment;
  if (report->is_inline)
    begin_block(report);
}

void end_report(output_report *report) {
  if (report->begun && report->format == FORMAT_LATEX)
    end_latex_document(report->out, report->fragment, report->is_inline);
  finish_canvas(&report->canvas, report->out);
  report->begun = report->is_inline = false;
}

static void draw_paragraph(output_report *report, const char *text, bool bold) {
  writer lines = {0};
  write_wrapped_text(&lines, text, 0, 0);
  for (size_t start = 0, i = 0; i < lines.length; i++)
    if (lines.text[i] == '\n') {
      lines.text[i] = '\0';
      draw_text(&report->canvas, (point2d){IMAGE_MARGIN, LINE_HEIGHT},
                (text_style){.bold = bold}, lines.text + start);
      report->canvas.height += LINE_HEIGHT;
      start = i + 1;
    }
  free_temporary_writer(&lines, report->out);
}

static void write_block(output_report *report, const char *text,
                        bool is_heading) {
  writer *out = report->out;
  if (report->format == FORMAT_JSON || report->format == FORMAT_CSV)
    return;
  begin_block(report);
  if (report->format == FORMAT_TEXT) {
    write_repeated(out, ANSI_BOLD, is_heading && report->colour);
    write_wrapped_text(out, text, 0, 0);
    write_repeated(out, ANSI_RESET, is_heading && report->colour);
  } else if (report->format == FORMAT_MARKDOWN) {
    write_repeated(out, "### ", is_heading);
    write_markdown_text(out, text);
    write_char(out, '\n');
  } else if (report->format == FORMAT_LATEX) {
    write_text(out, is_heading ? "\\moraletitle{" : "\\moralenote{");
    write_latex_text(out, text);
    write_text(out, "}\n");
  } else if (!report->fragment)
    draw_paragraph(report, text, is_heading);
}

void write_heading(output_report *report, const char *text) {
  write_block(report, text, true);
}

void write_paragraph(output_report *report, const char *format, ...) {
  writer text = {0};
  va_list arguments;
  va_start(arguments, format);
  write_vformat(&text, format, arguments);
  va_end(arguments);
  write_block(report, get_written_text(&text), false);
  free_temporary_writer(&text, report->out);
}
