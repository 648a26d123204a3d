/* Tangled from chapters/tools/formats/chart.nw. Do not edit. */
/* Tables as line and bar charts. */
#ifndef CHART_H
#define CHART_H
#include "report.h"
#include "table-cells.h"

/* Draws `table`, which has at least one row and one series, in the current
   block of `report`, whose format is text, LaTeX or SVG. */
void render_chart(output_table *table, output_report *report);
#endif
