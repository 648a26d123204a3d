/* Tangled from chapters/tools/formats/roff.nw. Do not edit. */
/* Escaping of text for a manual page. */
#ifndef ROFF_H
#define ROFF_H
#include "writer.h"

/* Writes `text` as paragraphs, which blank lines separate. A line that starts
   with a space is set as it stands. */
void write_roff_text(writer *out, const char *text);

/* Writes `text` with its own line breaks, for a block that is not filled. */
void write_roff_verbatim(writer *out, const char *text);

/* Writes the roff `request` as it is, then the formatted text, escaped, and a
   newline. The text is wrapped if `request` is "". */
void write_roff_line(writer *out, const char *request, const char *format, ...)
    MORALE_PRINTF(3, 4);
#endif
