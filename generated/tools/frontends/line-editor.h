/* Tangled from chapters/tools/frontends/line-editor.nw. Do not edit. */
/* Reads lines from a terminal or a pipe. */
#ifndef LINE_EDITOR_H
#define LINE_EDITOR_H
#include "tools/formats/report.h"
#include <histedit.h>

/* Initialise it with {0}. It opens when it is first read. */
typedef struct {
  const morale_game *game; /* for completion; NULL disables it and history */
  FILE *terminal;
  EditLine *edit_line;
  History *history;
  char label[80];
  writer line;
} line_editor;

/* Shows `label` and reads a line, which lasts until the next call. Returns
   NULL at the end of input. */
char *read_input_line(line_editor *editor, const char *label);

/* The stream on which to prompt, or NULL if input is not a terminal. */
FILE *get_terminal(line_editor *editor);
void close_line_editor(line_editor *editor);
#endif
