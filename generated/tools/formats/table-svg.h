/* Tangled from chapters/tools/formats/table-svg.nw. Do not edit. */
/* Tables as images. */
#ifndef TABLE_SVG_H
#define TABLE_SVG_H
#include "drawing.h"
#include "table-cells.h"

/* Draws `table` in the current block of an SVG `canvas`. */
void draw_table(const output_table *table, drawing_canvas *canvas);
#endif
