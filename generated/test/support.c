/* Tangled from tests/unit/support.nw. Do not edit. */
#include "support.h"

static long countdown;
static bool failed;

void fail_allocation(long n) {
  countdown = n;
  failed = false;
}

bool allocation_failed(void) {
  countdown = 0;
  return failed;
}

static bool should_fail_allocation(void) {
  if (!countdown || --countdown)
    return false;
  failed = true;
  return true;
}

#define WRAP(type, name, parameters, arguments)                                \
  type real_##name parameters __asm__("__real_" #name);                        \
  type wrap_##name parameters __asm__("__wrap_" #name);                        \
  type wrap_##name parameters {                                                \
    return should_fail_allocation() ? NULL : real_##name arguments;            \
  }

WRAP(void *, malloc, (size_t size), (size))
WRAP(void *, calloc, (size_t count, size_t size), (count, size))
WRAP(void *, realloc, (void *old, size_t size), (old, size))
WRAP(char *, strdup, (const char *text), (text))
void assert_contains(const char *text, const char *substring) {
  if (!strstr(text, substring))
    fail_msg("\"%s\" is not in \"%s\"", substring, text);
}
