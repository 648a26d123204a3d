/* A game file, in which a line that is not JSON is an event to play afterwards.
   A rejected event changes nothing, an accepted one can be undone, and neither
   corrupts the game. A game that can be sealed verifies. */
#include "fuzz.h"
#include "tools/storage/journal.h"
#include <inttypes.h>

/* Without valid checksums the fuzzer would get no further than the first. */
static void rewrite_checksums(const char *text, writer *file) {
  uint32_t sum = 2166136261U;
  while (*text) {
    size_t length = strcspn(text, "\n");
    const char *ending = strstr(text, ",\"sum\"");
    if (*text == '{' && ending && ending < text + length) {
      sum = update_checksum(sum, text, (size_t)(ending - text));
      write_bytes(file, text, (size_t)(ending - text));
      write_format(file, ",\"sum\":\"%08" PRIx32 "\"}\n", sum);
    }
    text += length + (text[length] == '\n');
  }
}

static bool is_state_unchanged(writer *before) {
  writer current = {0};
  ASSERT(RUN(&current, "show", "game", "--format", "csv") == 0);
  bool is_equal = !strcmp(get_written_text(before), get_written_text(&current));
  free_writer(&current);
  return is_equal;
}

static void check_event(const char *event, bool undo) {
  writer before = {0};
  ASSERT(RUN(&before, "show", "game", "--format", "csv") == 0);
  if (RUN(NULL, "play", "game", "--", event) != 0)
    ASSERT(is_state_unchanged(&before));
  else if (undo && !strstr(event, "undo") && !is_state_unchanged(&before))
    ASSERT(RUN(NULL, "undo", "game") == 0 && is_state_unchanged(&before));
  free_writer(&before);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  write_file("game", data, size);
  RUN(NULL, "show", "game");
  char *text = copy_as_string(data, size);
  writer file = {0};
  rewrite_checksums(text, &file);
  write_file("game", get_written_text(&file), file.length);
  if (RUN(NULL, "show", "game", "--format", select_format(size)) == 0) {
    int remaining_events = 8;
    for (char *line = strtok(text, "\n"); line && remaining_events;
         line = strtok(NULL, "\n"))
      if (*line != '{')
        check_event(line, (size + (size_t)remaining_events--) % 4 == 0);
    RUN(NULL, "show", "game", "--log", "--format", select_format(size / 6));
    RUN(NULL, "verify", "game", "e2f31cd3b2a7fad6048eb23eed3b955d");
    writer seal = {0};
    if (RUN(&seal, "seal", "game") == 0) {
      seal.length--; /* the newline */
      ASSERT(RUN(NULL, "verify", "game", get_written_text(&seal)) == 0);
    }
    free_writer(&seal);
    RUN(NULL, "undo", "game");
  }
  free_writer(&file);
  free(text);
  return 0;
}
