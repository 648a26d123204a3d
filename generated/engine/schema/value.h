/* Tangled from chapters/engine/schema/value.nw. Do not edit. */
/* Typed access to the numbers, flags and choices that fields describe. */
#ifndef MORALE_VALUE_H
#define MORALE_VALUE_H
#include "morale.h"

/* Returns the number, flag or choice in `member`. */
static inline morale_maybe morale_load_value(const morale_field *field,
                                             const void *member) {
  if (field->optional)
    return *(const morale_maybe *)member;
  if (field->type == MORALE_FLAG)
    return (morale_maybe){true, *(const bool *)member};
  return (morale_maybe){true, *(const int *)member};
}

/* Returns whether a number, a flag or a choice may have this value. */
static inline bool morale_is_in_range(const morale_field *field,
                                      long long number) {
  if (field->type == MORALE_NUMBER)
    return field->min <= number && number <= field->max;
  int count = 2;
  if (field->type == MORALE_CHOICE)
    for (count = 0; field->choices[count];)
      count++;
  return 0 <= number && number < count;
}

/* Fails with MORALE_OUT_OF_RANGE, saying that `name` is `number`. */
bool morale_reject_number(const morale_field *field, const char *name,
                          int number, morale_error *error);
#endif
