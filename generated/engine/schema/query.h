/* Tangled from chapters/engine/schema/query.nw. Do not edit. */
/* The representation of a query. */
#ifndef MORALE_QUERY_H
#define MORALE_QUERY_H
#include "query-axes.h"

struct morale_query {
  const morale_rule *rule;
  int slot_count, given_count, axis_count, field_count, varying_count;
  bool is_ready, shows_throw;
  size_t cell_count, possible_cell_count;
  double work_spent; /* on the cells so far, less their allowances */
  const morale_field *fields[MORALE_MOST_FIELDS];
  int varying_slots[MORALE_MOST_SLOTS]; /* those that differ between cells */
  morale_slot slots[MORALE_MOST_SLOTS];
  morale_value values[MORALE_MOST_SLOTS];
  morale_axis axes[MORALE_MOST_SLOTS];
  max_align_t inputs[];
};

/* Plays the current cell of the ready query `context`, and sets outcome[i] to
   a sort key for its chosen field i. */
morale_procedure morale_query_play;

/* Converts such an `outcome`, in place, from sort keys to values. */
void morale_query_decode_outcome(const void *context, int *outcome);
#endif
