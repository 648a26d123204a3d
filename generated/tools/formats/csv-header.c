/* Tangled from chapters/tools/formats/csv-header.nw. Do not edit. */
/* Strips and ranks headings. */
#include "csv-header.h"
#include "escape.h"
#include <ctype.h>
#include <utf8proc.h>

static bool is_decoration(unsigned code_point) {
  if (code_point < 0x80)
    return !isalnum((int)code_point);
  utf8proc_category_t category =
      utf8proc_category((utf8proc_int32_t)code_point);
  return category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_ND;
}

enum { HEADING_CAPACITY = 256 };

/* Returns the stripped `text` in `buffer`, or `text` if that is too long. */
static const char *strip_decoration(const char *text, char *buffer) {
  size_t length = 0;
  for (const char *end = text; *end;) {
    const char *start = end;
    if (is_decoration(read_code_point(&end)))
      continue;
    if (length + (size_t)(end - start) >= HEADING_CAPACITY)
      return text;
    while (start < end)
      buffer[length++] = *start++;
  }
  buffer[length] = '\0';
  return buffer;
}

bool match_heading(const char *a, const char *b) {
  int a_first = (unsigned char)*a, b_first = (unsigned char)*b;
  if ((a_first | b_first) < 0x80 && (!a_first || isalnum(a_first)) &&
      (!b_first || isalnum(b_first)) && tolower(a_first) != tolower(b_first))
    return false;
  char a_buffer[HEADING_CAPACITY], b_buffer[HEADING_CAPACITY];
  return morale_names_equal(strip_decoration(a, a_buffer),
                            strip_decoration(b, b_buffer));
}

static bool match_annotated_heading(const char *heading, const char *name) {
  char stem[64];
  size_t length = strcspn(heading, "([");
  if (length >= sizeof stem)
    return false;
  memcpy(stem, heading, length);
  stem[length] = '\0';
  return match_heading(stem, name);
}

typedef bool heading_matcher(const char *heading, const char *name);

static int find_match(const char *const *row, size_t width, const char *name,
                      heading_matcher *match, bool *is_ambiguous) {
  int index = -1;
  for (size_t i = 0; i < width && !*is_ambiguous; i++)
    if (match(row[i], name)) {
      *is_ambiguous = index >= 0;
      index = (int)i;
    }
  return index;
}

int find_heading(const char *const *row, size_t width, const csv_column *column,
                 bool *is_ambiguous) {
  heading_matcher *const matchers[] = {match_heading, match_annotated_heading};
  int index = -1;
  *is_ambiguous = false;
  for (int i = 0; i < 2 && index < 0; i++) {
    index = find_match(row, width, column->name, matchers[i], is_ambiguous);
    for (const char *const *alias = column->aliases;
         index < 0 && alias && *alias; alias++)
      index = find_match(row, width, *alias, matchers[i], is_ambiguous);
  }
  return index;
}
