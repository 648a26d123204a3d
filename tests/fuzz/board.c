/* An accepted position can be drawn and round-trips through CSV, both before
   and after an attack. */
#include "fuzz.h"

static void assert_round_trip(writer *position) {
  writer reparsed = {0};
  write_file("saved.csv", get_written_text(position), position->length);
  ASSERT(RUN(&reparsed, "board", "saved.csv", "--format", "csv") == 0);
  ASSERT(!strcmp(get_written_text(position), get_written_text(&reparsed)));
  free_writer(&reparsed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const seeds[] = {"1", "2", "3", "4", "5"};
  writer before = {0}, after = {0};
  const char *format = select_format(size);
  write_file("board.csv", data, size);
  if (RUN(&before, "board", "board.csv", "--format", "csv") == 0) {
    assert_round_trip(&before);
    ASSERT(RUN(NULL, "board", "board.csv", "--format", format) == 0);
    if (RUN(&after, "board", "board.csv", "--from", "D3", "--to", "D2",
            "--seed", seeds[size % 5], "--format", "csv") == 0) {
      assert_round_trip(&after);
      ASSERT(RUN(NULL, "board", "board.csv", "--from", "D3", "--to", "D2",
                 "--odds", "--format", format) == 0);
    }
  }
  free_writer(&before);
  free_writer(&after);
  return 0;
}
