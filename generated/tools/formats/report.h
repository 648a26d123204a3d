/* Tangled from chapters/tools/formats/report.nw. Do not edit. */
/* A document in one output format, made of blocks. */
#ifndef REPORT_H
#define REPORT_H
#include "drawing.h"
#include "escape.h"
#include "json.h"
#include "latex.h"

typedef enum {
  FORMAT_TEXT,
  FORMAT_JSON,
  FORMAT_CSV,
  FORMAT_MARKDOWN,
  FORMAT_LATEX,
  FORMAT_SVG
} output_format;

/* A set of formats is a bit mask. */
#define FORMAT_BIT(format) (1U << (format))
#define ALL_FORMATS (FORMAT_BIT(FORMAT_SVG + 1) - 1)

/* The formats' names, ending with NULL. */
extern const char *const format_names[];

/* Sets *format to the format called `name`, or fails if the mask `allowed`
   has none of that name. */
bool parse_format(const char *name, unsigned allowed, output_format *format,
                  morale_error *error);
/* Initialise the first five members, and zero the rest. */
typedef struct {
  writer *out;
  output_format format;
  bool chart;    /* draw tables that have series as charts */
  bool fragment; /* for inclusion: no LaTeX preamble, no title in SVG */
  bool colour;   /* use ANSI escapes in text */
  bool begun;
  bool is_inline; /* a LaTeX fragment within a paragraph */
  drawing_canvas canvas;
} output_report;

/* Starts a block: writes the preamble for the first, otherwise a gap. Call
   it before writing to `out` or drawing on `canvas`. */
void begin_block(output_report *report);

/* Starts a bare value, which a LaTeX fragment sets within a paragraph. */
void begin_inline_block(output_report *report);

/* Write a block of plain text, escaped. JSON and CSV omit these. */
void write_heading(output_report *report, const char *text);
void write_paragraph(output_report *report, const char *format, ...)
    MORALE_PRINTF(2, 3);

/* Closes the document, if it was begun, and frees the canvas. The report
   can be used again. */
void end_report(output_report *report);
#endif
