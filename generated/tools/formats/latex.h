/* Tangled from chapters/tools/formats/latex.nw. Do not edit. */
/* Text of any script, escaped for LaTeX. */
#ifndef LATEX_H
#define LATEX_H
#include "writer.h"

/* Writes `text` so that it prints literally, using the macros that
   begin_latex_document defines. May set out->first_nonportable. */
void write_latex_text(writer *out, const char *text);
#endif
