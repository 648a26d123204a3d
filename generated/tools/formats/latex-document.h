/* Tangled from chapters/tools/formats/latex-document.nw. Do not edit. */
/* The text that opens and closes a LaTeX document or fragment. */
#ifndef LATEX_DOCUMENT_H
#define LATEX_DOCUMENT_H
#include "writer.h"

/* Write the opening and the closing text to `out`. An inline fragment
   neither starts nor ends a paragraph. */
void begin_latex_document(writer *out, bool is_fragment, bool is_inline);
void end_latex_document(writer *out, bool is_fragment, bool is_inline);
#endif
