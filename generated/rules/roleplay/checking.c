/* Tangled from chapters/rules/roleplay/checking.nw. Do not edit. */
/* The outcome fields and range helpers that role-playing rules share. */
#include "checking.h"

const morale_field morale_check_fields[] = {
    MORALE_CHECK_FIELDS(morale_check_outcome), {0}};

bool morale_validate_bound(const char *name, int value, const char *max_name,
                           int max, morale_error *error) {
  if (value <= max)
    return true;
  return morale_fail(error, MORALE_OUT_OF_RANGE, name,
                     "%s is %d, but must be 0 to %s, which is %d.", name, value,
                     max_name, max);
}

int morale_clamp(int value, int min, int max) {
  if (value < min)
    return min;
  return value > max ? max : value;
}
