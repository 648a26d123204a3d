/* Tangled from chapters/tools/commands/odds-iterator.nw. Do not edit. */
/* Iteration over the cells of a query, under a view of their odds. */
#ifndef ODDS_ITERATOR_H
#define ODDS_ITERATOR_H
#include "conditions.h"
#include <gmp.h>

typedef struct {
  const char *where[MAX_CONDITIONS]; /* "field=value"; all must hold */
  int conditions;                    /* the number of them */
  const char *by;         /* "field,field", or NULL for the first field */
  const char *cumulative; /* "at-least", "at-most", or NULL */
  bool mean;              /* report the mean, not probabilities */
  bool brief;             /* write the one statistic, and nothing else */
} odds_view;

typedef struct {
  const morale_rule *rule;
  morale_query *query;
  const odds_view *view;
  const morale_field *const *fields;
  const morale_value *axes[MORALE_MOST_SLOTS];
  int field_count, axis_count;
  condition_set conditions;
  bool has_statistic; /* the view has a condition or a mean */
  bool is_at_least;   /* the cumulative weights are of at least a value */
  bool sums_from_first, sums_from_last; /* their direction through the rows */
  morale_solver *solver;
  morale_odds *odds;   /* of the current cell; NULL if it is impossible */
  mpz_t prefix_weight; /* of the rows read so far */
  mpz_t suffix_weight; /* of the last row read and those after it */
  mpq_t statistic;
  bool is_defined;    /* false for an impossible cell or an empty mean */
  morale_error cause; /* of the latest impossible cell */
} odds_iterator;

/* Adds the fields of `view` to `query` and makes it ready. The caller clears
   the iterator even after a failure. */
bool init_odds_iterator(odds_iterator *iterator, const morale_rule *rule,
                        morale_query *query, const odds_view *view,
                        morale_error *error);
void clear_odds_iterator(odds_iterator *iterator);

/* Moves to `cell`, and computes its odds and any statistic. */
bool solve_cell(odds_iterator *iterator, size_t cell, morale_error *error);

/* Returns the weight of `row`, which is cumulative if the view is, and updates
   the prefix and suffix weights. The rows must be read in order. */
mpz_srcptr read_row_weight(odds_iterator *iterator, size_t row);

/* Sets the statistic to the mean of the first field, given the conditions. */
void compute_mean(odds_iterator *iterator);

/* Returns the value of `axis`, or NULL if it does not apply in this cell. */
const morale_value *get_axis_value(const odds_iterator *iterator, int axis);
#endif
