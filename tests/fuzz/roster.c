/* A rejected roster leaves no game file, and an accepted one leaves a game
   that can be shown. */
#include "fuzz.h"
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  write_file("roster.csv", data, size);
  const morale_game_kind *kind;
  for (size_t i = 0; (kind = morale_game_kind_at(i)); i++) {
    size_t systems = 1;
    while (kind->systems[systems])
      systems++;
    const char *system = kind->systems[size % systems];
    if (RUN(NULL, "new", "game", system, "roster.csv", "--seed", "1") == 0)
      ASSERT(RUN(NULL, "show", "game", "--format", select_format(size)) == 0 &&
             unlink("game") == 0);
    ASSERT(access("game", F_OK) != 0);
  }
  RUN(NULL, "sim", "battle", "--roster", "roster.csv", "--runs", "2", "--seed",
      "1", "--format", select_format(size));
  return 0;
}
