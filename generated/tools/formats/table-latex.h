/* Tangled from chapters/tools/formats/table-latex.nw. Do not edit. */
/* Tables for LaTeX documents and fragments. */
#ifndef TABLE_LATEX_H
#define TABLE_LATEX_H
#include "report.h"
#include "table-cells.h"

/* Measures `table`, and writes it in the current block of `report`. */
void write_latex_table(output_table *table, output_report *report);

/* Writes one `cell`, whose strings are in `table`, to `out`. */
void write_latex_cell(writer *out, const output_table *table,
                      const table_cell *cell);
#endif
