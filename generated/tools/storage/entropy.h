/* Tangled from chapters/tools/storage/entropy.nw. Do not edit. */
/* Reads random bytes from the operating system. */
#ifndef ENTROPY_H
#define ENTROPY_H
#include <stdbool.h>
#include <stddef.h>

/* Fills `buffer` with `size` random bytes, at most 256, from the operating
   system. Returns false and sets errno on failure. */
bool read_entropy(void *buffer, size_t size);
#endif
