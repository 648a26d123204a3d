/* Linked into every program that is run against a mutant. */
#include "harness.h"
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

enum { MAX_FUNCTIONS = 4096, MAX_CPU_SECONDS = 3, MAX_DATA_BYTES = 1 << 30 };

/* A mutant may loop, exhaust memory or crash. */
__attribute__((constructor)) static void set_resource_limits(void) {
  (void)setrlimit(RLIMIT_CPU,
                  &(struct rlimit){MAX_CPU_SECONDS, MAX_CPU_SECONDS});
  (void)setrlimit(RLIMIT_DATA,
                  &(struct rlimit){MAX_DATA_BYTES, MAX_DATA_BYTES});
  (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

static bool is_reported[MAX_FUNCTIONS];

void begin_case(void) {
  memset(is_reported, 0, sizeof is_reported);
  (void)puts("case");
  (void)fflush(stdout);
}

void reach(unsigned function) {
  assert(function < MAX_FUNCTIONS);
  if (!is_reported[function])
    (void)printf("\nreach %u\n", function);
  is_reported[function] = true;
}
