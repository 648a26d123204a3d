/* Tangled from chapters/tools/commands/bestiary.nw. Do not edit. */
/* The monsters of a table: their scores, and which of them are fearless. */
#ifndef BESTIARY_H
#define BESTIARY_H
#include "morale-cell.h"
#include "tools/formats/csv-reader.h"

enum { BESTIARY_NAME, BESTIARY_MORALE, BESTIARY_TYPE };
extern const csv_column bestiary_columns[];

typedef struct {
  monster *monsters;
  size_t count;
  morale_array alternatives; /* of alternative_score, for all the monsters */
  csv_file *file;            /* or NULL, if the caller owns the rows */
  char *text;                /* of the conditions */
} bestiary;

/* Parses `rows`, whose first column is the name and which must outlive
 *parsed. After a failure there is nothing to free. */
bool parse_monsters(bestiary *parsed, const morale_rows *rows, int morale_index,
                    int type_index, morale_error *error);

/* The same for a table with bestiary_columns, of which it takes ownership.
   If `file` is NULL it fails, and leaves `error` as it is. */
bool create_bestiary(bestiary *parsed, csv_file *file, morale_error *error);

/* Frees the members of `parsed`, and zeroes it. */
void free_bestiary(bestiary *parsed);

/* Returns alternative `index` of `item`, which is a monster of `parsed`. */
const alternative_score *get_alternative(const bestiary *parsed,
                                         const monster *item, size_t index);
#endif
