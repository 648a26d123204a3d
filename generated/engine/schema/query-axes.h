/* Tangled from chapters/engine/schema/query-axes.nw. Do not edit. */
/* The values that one input of a query takes. */
#ifndef MORALE_QUERY_AXES_H
#define MORALE_QUERY_AXES_H
#include "morale.h"

typedef struct {
  int number;
  const char *text; /* of a choice or a pool */
  void *object;     /* a pool or a loaded table, which the item owns */
} morale_axis_item;

typedef struct {
  int position; /* among the inputs as given, from 1; 0 if it was not */
  /* What was given: rows, or else text, or else a number. */
  const morale_rows *rows;
  char *text; /* owned; split in place */
  int number;
  bool is_list;       /* it was given as a range or a list */
  morale_array items; /* of morale_axis_item */
  size_t stride;      /* in cells, from one item to the next */
} morale_axis;

/* Fills in the items of `axis` from what was given, or else from the default
   of `slot`. An optional input that has neither gets no items. */
bool morale_expand_axis(morale_axis *axis, const morale_slot *slot,
                        morale_error *error);

/* Frees the text and the items of `axis`. */
void morale_clear_axis(morale_axis *axis);
#endif
