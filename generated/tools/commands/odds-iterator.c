/* Tangled from chapters/tools/commands/odds-iterator.nw. Do not edit. */
/* Iteration over the cells of a query, under a view of their odds. */
#include <gmp.h> /* before morale.h, for the exact weights */

#include "odds-iterator.h"

#include <stdlib.h>

static bool select_fields(odds_iterator *iterator, morale_error *error) {
  const odds_view *view = iterator->view;
  const char *names = view->by ? view->by : iterator->rule->fields->name;
  bool ok = (!view->by && !view->mean && view->conditions) ||
            add_query_fields(iterator->query, names, error);
  for (int i = 0; ok && i < view->conditions; i++)
    ok = add_condition(&iterator->conditions, iterator->query, view->where[i],
                       error);
  iterator->fields =
      morale_query_fields(iterator->query, &iterator->field_count);
  return ok;
}

static bool parse_direction(odds_iterator *iterator, morale_error *error) {
  const morale_input option = {"cumulative", MORALE_CHOICE,
                               .choices = MORALE_WORDS("at-most", "at-least")};
  const morale_field *field = iterator->fields[0];
  int choice = 0;
  if (!morale_parse_value(&option, option.name, iterator->view->cumulative,
                          &choice, error))
    return false;
  iterator->is_at_least = choice;
  iterator->sums_from_last = choice != (field->scale == MORALE_GRADE);
  iterator->sums_from_first = !iterator->sums_from_last;
  return (!iterator->has_statistic && iterator->field_count == 1 &&
          (field->type == MORALE_NUMBER || field->ordered)) ||
         morale_fail(error, MORALE_CONFLICT, option.name,
                     "cumulative needs odds by one field whose values "
                     "have an order, and neither where nor mean.");
}

static bool apply_view(odds_iterator *iterator, morale_error *error) {
  const odds_view *view = iterator->view;
  if (!select_fields(iterator, error) ||
      (view->cumulative && !parse_direction(iterator, error)))
    return false;
  if (view->mean && iterator->fields[0]->type != MORALE_NUMBER)
    return morale_fail(error, MORALE_CONFLICT, "mean",
                       "%s is not a number, so it has no mean: choose "
                       "another field with by.",
                       iterator->fields[0]->name);
  if (!morale_query_ready(iterator->query, error))
    return false;
  int count = 0;
  const morale_value *values = morale_query_values(iterator->query, &count);
  iterator->axis_count = morale_query_axes(iterator->query);
  while (count--)
    if (values[count].axis >= 0 && values[count].count)
      iterator->axes[values[count].axis] = &values[count];
  return !view->brief || (iterator->has_statistic && !iterator->axis_count) ||
         morale_fail(error, MORALE_CONFLICT, "brief",
                     "brief prints one figure, so it needs where or mean, "
                     "and no range or list.");
}

bool init_odds_iterator(odds_iterator *iterator, const morale_rule *rule,
                        morale_query *query, const odds_view *view,
                        morale_error *error) {
  *iterator = (odds_iterator){rule, query, view,
                              .has_statistic = view->conditions || view->mean,
                              .solver = morale_solver_new()};
  mpz_init(iterator->prefix_weight);
  mpz_init(iterator->suffix_weight);
  mpq_init(iterator->statistic);
  return iterator->solver ? apply_view(iterator, error)
                          : morale_fail_no_memory(error);
}

void clear_odds_iterator(odds_iterator *iterator) {
  mpq_clear(iterator->statistic);
  mpz_clear(iterator->suffix_weight);
  mpz_clear(iterator->prefix_weight);
  morale_solver_free(iterator->solver);
}

const morale_value *get_axis_value(const odds_iterator *iterator, int axis) {
  int count = 0;
  const morale_value *values = morale_query_values(iterator->query, &count);
  for (int i = 0; i < count; i++)
    if (values[i].axis == axis && values[i].present)
      return &values[i];
  return NULL;
}

void compute_mean(odds_iterator *iterator) {
  mpz_ptr sum = mpq_numref(iterator->statistic);
  mpz_ptr total_weight = mpq_denref(iterator->statistic);
  mpz_set_ui(sum, 0);
  mpz_set_ui(total_weight, 0);
  for (size_t row = 0; row < morale_odds_rows(iterator->odds); row++) {
    const int *outcome = morale_odds_outcome(iterator->odds, row);
    mpz_srcptr weight = morale_odds_get_weight(iterator->odds, row);
    if (matches_conditions(&iterator->conditions, outcome) &&
        (*outcome || !iterator->fields[0]->zero_is_never)) {
      (*outcome < 0 ? mpz_submul_ui : mpz_addmul_ui)(
          sum, weight, (unsigned long)llabs(*outcome));
      mpz_add(total_weight, total_weight, weight);
    }
  }
  iterator->is_defined = mpz_sgn(total_weight);
  if (!iterator->is_defined)
    mpz_set_ui(total_weight, 1);
  mpq_canonicalize(iterator->statistic);
}

static void compute_probability(odds_iterator *iterator) {
  morale_odds *odds = iterator->odds;
  mpz_ptr weight = mpq_numref(iterator->statistic);
  mpz_set_ui(weight, 0);
  for (size_t row = 0; row < morale_odds_rows(odds); row++)
    if (matches_conditions(&iterator->conditions,
                           morale_odds_outcome(odds, row)))
      mpz_add(weight, weight, morale_odds_get_weight(odds, row));
  mpz_set(mpq_denref(iterator->statistic), morale_odds_get_total_weight(odds));
  mpq_canonicalize(iterator->statistic);
  iterator->is_defined = true;
}

bool solve_cell(odds_iterator *iterator, size_t cell, morale_error *error) {
  morale_query_seek(iterator->query, cell);
  iterator->odds = NULL;
  iterator->is_defined = false;
  if (!morale_query_check_cell(iterator->query, &iterator->cause))
    return true;
  iterator->odds = morale_query_odds(iterator->query, iterator->solver, error);
  if (!iterator->odds)
    return false;
  mpz_set_ui(iterator->prefix_weight, 0);
  if (iterator->view->mean)
    compute_mean(iterator);
  else if (iterator->has_statistic)
    compute_probability(iterator);
  return true;
}

mpz_srcptr read_row_weight(odds_iterator *iterator, size_t row) {
  mpz_srcptr weight = morale_odds_get_weight(iterator->odds, row);
  mpz_sub(iterator->suffix_weight, morale_odds_get_total_weight(iterator->odds),
          iterator->prefix_weight);
  mpz_add(iterator->prefix_weight, iterator->prefix_weight, weight);
  return iterator->sums_from_first  ? iterator->prefix_weight
         : iterator->sums_from_last ? iterator->suffix_weight
                                    : weight;
}
