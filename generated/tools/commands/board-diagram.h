/* Tangled from chapters/tools/commands/board-diagram.nw. Do not edit. */
/* Diagrams of a BattleLore position. */
#ifndef BOARD_DIAGRAM_H
#define BOARD_DIAGRAM_H
#include "tools/formats/report.h"

typedef struct {
  const morale_board *board;
  const morale_board_order *order; /* the attack just played, or NULL */
  const morale_board_plan *plan;   /* its retreats; unused without `order` */
  bool is_close_up;
} board_scene;

/* Appends `scene` to a report in text, Markdown, LaTeX or SVG. */
void write_board_diagram(output_report *report, const board_scene *scene);
#endif
