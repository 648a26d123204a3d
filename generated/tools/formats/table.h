/* Tangled from chapters/tools/formats/table.nw. Do not edit. */
/* Writes a table to a report, in any format, as a table or a chart. */
#ifndef TABLE_H
#define TABLE_H
#include "report.h"
#include "table-cells.h"
#include "table-latex.h"

enum { MAX_SVG_ROWS = 200000 };

/* Appends `table` to `report`, and frees it. It is a chart if it has series
   and the report is SVG or asks for charts. As JSON it is one object for each
   row, keyed by heading. False if the table or the writer has failed. */
bool write_table(output_table *table, output_report *report,
                 morale_error *error);
#endif
