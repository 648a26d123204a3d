/* Tangled from chapters/tools/commands/unknown-columns.nw. Do not edit. */
/* Checks the columns of a user's table that its reader did not select. */
#ifndef UNKNOWN_COLUMNS_H
#define UNKNOWN_COLUMNS_H
#include "request.h"

typedef struct {
  const char *column;   /* where such data belongs, or "" for nowhere */
  const char *headings; /* words of a heading */
  const char *values;   /* words of a short cell */
  bool numeric;         /* any number matches too */
  bool always;          /* it applies even if the file has `column` */
} column_pattern;

typedef struct {
  const column_pattern *patterns; /* ends with an empty one */
  const char *note_headings;      /* further words that mark a note */
  bool quiet;
} column_rules;

/* Fails on the first column of `file`, read with `columns`, that is not
   among them and would affect play. Otherwise warns `request` of each
   unknown column that is not a note, unless rules->quiet. */
bool check_unknown_columns(const verb_request *request, const csv_file *file,
                           const csv_column *columns, const column_rules *rules,
                           morale_error *error);
#endif
