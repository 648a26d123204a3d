/* Tangled from chapters/engine/base/integer.nw. Do not edit. */
/* The minimum and the maximum of two integers. */
#ifndef MORALE_INTEGER_H
#define MORALE_INTEGER_H

static inline int min_int(int a, int b) {
  return a < b ? a : b;
}

static inline int max_int(int a, int b) {
  return a > b ? a : b;
}
#endif
