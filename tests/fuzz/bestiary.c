/* Each monster of a bestiary has a possible score or none, and the verb
   rejects what the parser rejects. */
#include "tools/commands/bestiary.h"
#include "fuzz.h"

static bool is_score(int score) {
  return score >= MORALE_LOWEST_SCORE && score <= MORALE_HIGHEST_SCORE;
}

static void check_bestiary(const bestiary *parsed) {
  ASSERT(parsed->count <= parsed->file->all.count);
  for (size_t i = 0; i < parsed->count; i++) {
    const monster *item = &parsed->monsters[i];
    ASSERT(!item->score || is_score(item->score));
    ASSERT(item->first_alternative + item->alternative_count <=
           parsed->alternatives.count);
    for (size_t k = 0; k < item->alternative_count; k++)
      ASSERT(is_score(get_alternative(parsed, item, k)->score));
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  morale_error error = {0};
  bestiary parsed;
  csv_file *file = parse_csv("bestiary", (const char *)data, size, NULL,
                             bestiary_columns, &error);
  bool is_parsed = create_bestiary(&parsed, file, &error);
  ASSERT(is_parsed || (error.code && *error.message));
  if (is_parsed) {
    check_bestiary(&parsed);
    free_bestiary(&parsed);
  }
  write_file("bestiary.csv", data, size);
  int status =
      RUN(NULL, "convert", "bestiary.csv", "--format", select_format(size));
  ASSERT(is_parsed || status == 2);
  RUN(NULL, "fit", "--dice", "d4", "--bestiary", "bestiary.csv", "--encoding",
      size % 2 ? "windows-1252" : "utf-16");
  return 0;
}
