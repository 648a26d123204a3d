/* An accepted table of minimum MAC scores covers every rating at any MAC, and
   can be stored in a game. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char roster[] = "name,rating\nLine,5\n";
  write_file("table.csv", data, size);
  write_file("roster.csv", roster, strlen(roster));
  int status = RUN(NULL, "new", "game", "mac", "roster.csv", "--table",
                   "table.csv", "--seed", "1");
  ASSERT(RUN(NULL, "odds", "mac-test", "--rating", "1..10", "--mac", "0,7,1000",
             "--table", "table.csv", "--format",
             select_format(size)) == status);
  if (status == 0)
    ASSERT(RUN(NULL, "play", "game", "Line", "tests") == 0);
  remove_temp_files();
  return 0;
}
