/* Tangled from chapters/tools/formats/csv-header.nw. Do not edit. */
/* Finds a column in a header row by its name or an alias. */
#ifndef CSV_HEADER_H
#define CSV_HEADER_H
#include "morale.h"

/* A column to look for. An array of them ends with {0}. */
typedef struct {
  const char *name;
  const char *const *aliases; /* NULL, or names that end with NULL */
  bool optional;
} csv_column;

/* Whether `a` and `b` are equal names without spaces and punctuation. */
bool match_heading(const char *a, const char *b);

/* Returns the index of the heading of `column` among the `width` cells of
   `row`, or -1. Sets *is_ambiguous if another matches equally well. */
int find_heading(const char *const *row, size_t width, const csv_column *column,
                 bool *is_ambiguous);
#endif
