/* Tangled from chapters/engine/schema/clause.nw. Do not edit. */
/* The wording of a numbered rule. */
#include <string.h>

#include "morale.h"

static void append_figure(morale_string_buffer *buffer,
                          const morale_figure *figure, char sign) {
  if (figure->pool) {
    char pool[96];
    morale_pool_text(figure->pool, pool, sizeof pool);
    morale_append_format(buffer, "%s", pool);
  } else {
    int value = figure->at ? *figure->at : figure->value;
    morale_append_format(buffer, sign == '+' ? "%+d" : "%d",
                         sign == '-' ? -value : value);
  }
}

size_t morale_clause_text(const morale_clause *clause, char *text,
                          size_t size) {
  morale_string_buffer buffer = {text, size, 0};
  const morale_figure *figure = clause->figures;
  const char *rest = clause->markup;
  for (const char *brace; (brace = strchr(rest, '{')); figure++) {
    morale_append_format(&buffer, "%.*s", (int)(brace - rest), rest);
    append_figure(&buffer, figure, brace[1]);
    rest = strchr(brace, '}') + 1;
  }
  morale_append_format(&buffer, "%s", rest);
  return buffer.length;
}
