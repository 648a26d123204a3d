/* Tangled from chapters/engine/dice/generator.nw. Do not edit. */
/* A counter-based random number generator, and unbiased dice from it. */
#ifndef MORALE_GENERATOR_H
#define MORALE_GENERATOR_H
#include <stdint.h>

enum { MORALE_BUFFER_WORDS = 64 };

/* A zeroed generator is at the start of stream 0 of seed 0. */
typedef struct {
  uint64_t seed, stream, block;
  uint32_t words[MORALE_BUFFER_WORDS]; /* consumed from the end */
  int sides[MORALE_BUFFER_WORDS];      /* of the die that consumed each */
  unsigned unused_count;
} morale_generator;

/* Replaces the buffer with the next blocks of the stream. */
void morale_refill_words(morale_generator *generator);

/* Returns the index of the side, or `sides` if the word is rejected. */
static inline int morale_map_word(uint32_t word, int sides) {
  uint32_t range = (uint32_t)sides;
  uint64_t product = (uint64_t)word * range;
  uint32_t low = (uint32_t)product;
  return low >= range || low >= -range % range ? (int)(product >> 32) : sides;
}

/* Returns a uniformly distributed index from 0 to `sides` - 1. */
static inline int morale_generate_side(morale_generator *generator, int sides) {
  int side = sides;
  while (side == sides) {
    if (!generator->unused_count)
      morale_refill_words(generator);
    generator->sides[--generator->unused_count] = sides;
    side = morale_map_word(generator->words[generator->unused_count], sides);
  }
  return side;
}
#endif
