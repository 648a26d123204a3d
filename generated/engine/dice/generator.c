/* Tangled from chapters/engine/dice/generator.nw. Do not edit. */
/* Fills a generator's buffer from Philox4x32-10. */
#include "generator.h"

#define R123_FORCE_INLINE(decl) decl /* or coverage counts its branches */
#include <Random123/philox.h>

void morale_refill_words(morale_generator *generator) {
  uint64_t seed = generator->seed, stream = generator->stream;
  philox4x32_key_t key = {{(uint32_t)seed, (uint32_t)(seed >> 32)}};
  for (unsigned i = 0; i < MORALE_BUFFER_WORDS; i += 4) {
    uint64_t block = generator->block++;
    philox4x32_ctr_t counter = {{(uint32_t)block, (uint32_t)(block >> 32),
                                 (uint32_t)stream, (uint32_t)(stream >> 32)}};
    counter = philox4x32(counter, key);
    for (unsigned word = 0; word < 4; word++)
      generator->words[MORALE_BUFFER_WORDS - 1 - i - word] = counter.v[word];
  }
  generator->unused_count = MORALE_BUFFER_WORDS;
}
