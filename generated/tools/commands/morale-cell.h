/* Tangled from chapters/tools/commands/morale-cell.nw. Do not edit. */
/* The parser of a morale cell, such as "7 (10 with leader)". */
#ifndef MORALE_CELL_H
#define MORALE_CELL_H
#include "morale.h"

enum { BESTIARY_MAX_ALTERNATIVES = 1000000 };

/* What a cell suggests of its column's scale. */
typedef enum {
  CELL_OTHER,
  CELL_NUMBER,
  CELL_SIGNED,     /* "+2" */
  CELL_D20_RATING, /* "Steady (12)" */
  CELL_STAT_LINE   /* with no morale in it */
} cell_kind;

/* Another score of a monster, and the condition under which it applies. */
typedef struct {
  int score;
  const char *condition;
} alternative_score;

typedef struct {
  const char *name, *cell, *type; /* as they were typed */
  long line;
  int score;             /* 0 for none */
  const char *condition; /* of that score, if it has alternatives; or "" */
  cell_kind kind;
  long number; /* the first in its cell, on whatever scale */
  bool fearless;
  bool has_ambiguous_type; /* its type only mentions a fearless kind */
  bool out_of_range;       /* its cell has a score outside 2 to 12 */
  bool is_date;            /* a spreadsheet has converted its cell to a date */
  bool has_unparsed_text;  /* besides the score and the alternatives */
  size_t first_alternative, alternative_count; /* in the shared array */
} monster;

/* Parses item->cell into the other members of `item`, and appends to
   `alternatives`. `cell` is scratch space as long as item->cell. Conditions
   are copied to *next_text, which advances by at most three times that length.
   Returns false if out of memory or past BESTIARY_MAX_ALTERNATIVES. */
bool parse_morale_cell(morale_array *alternatives, monster *item, char *cell,
                       char **next_text);
#endif
