/* Tangled from chapters/tools/formats/table-text.nw. Do not edit. */
/* Tables for a terminal and for Markdown. */
#ifndef TABLE_TEXT_H
#define TABLE_TEXT_H
#include "report.h"
#include "table-cells.h"

/* Measures `table`, and writes it in the current block of `report`, whose
   format is text or Markdown. */
void write_text_table(output_table *table, output_report *report);
#endif
