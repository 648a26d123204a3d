/* Tangled from chapters/tools/storage/entropy.nw. Do not edit. */
/* Reads random bytes from the operating system. */
#define _DEFAULT_SOURCE // NOLINT: a feature test macro has a reserved name
#include "entropy.h"
#include <unistd.h>

bool read_entropy(void *buffer, size_t size) {
  return getentropy(buffer, size) == 0;
}
