/* Tangled from tests/unit/morale-cell.nw. Do not edit. */
#include "tools/commands/bestiary.h"
#include "support.h"
#include "tools/formats/writer.h"

static const char *const cells[][2] = {
    {"9 (10 w/ chief)", "9|10 w/ chief"},
    {"8 (9/10)", "8|9 |10 "},
    {"8 (10 near 2 chiefs)", "8|10 near 2 chiefs"},
    {"8 (flees at 1/2 strength)", "8"},
    {"8 (routs at 3/4)", "8"},
    {"7 alone 9 in packs", "7 alone|9 in packs"},
    {"Steady (11-12)", "0"},
    {"8", "8"},
    {"ML 8", "8"},
    {"ML8", "8"},
    {"ML-8", "8"},
    {"- 8", "8"},
    {"Morale: 8.", "8"},
    {"Morale of 8", "8"},
    {"**8**", "8"},
    {"[8]", "8"},
    {"8†", "8"},
    {"8+", "8"},
    {"8.0", "8"},
    {"8,00", "8"},
    {"08", "8"},
    {"１０", "10"},
    {"🐺 8", "8"},
    {"2", "2"},
    {"12", "12"},
    {"2d6 (7)", "7"},
    {"8 on 2d6", "8"},
    {"8 - steady", "8"},
    {"8 (see p. 10)", "8"},
    {"8 (10 with leader)", "8|10 with leader"},
    {"8\xC2\xA0（10 près du chef）", "8|10 près du chef"},
    {"8 (10 with king, 12 in lair)", "8|10 with king|12 in lair"},
    {"8 or 10 with king or 6 by day", "8|10 with king|6 by day"},
    {"8; in lair: 12", "8|12 in lair"},
    {"8/10", "8|10 "},
    {"8 or 12 (in lair)", "8|12 in lair"},
    {"8 (ML 10 if led)", "8|10 if led"},
    {"6 (8 in packs of 4 or more)", "6|8 in packs of 4 or more"},
    {"6 (8 if 4+ remain)", "6|8 if 4+ remain"},
    {"8 (6 at 50% losses)", "8|6 at 50% losses"},
    {"8 (10 if 4+ HD)", "8|10 if 4+ HD"},
    {"8 (leader has 3 HD)", "8"},
    {"", "0"},
    {"varies", "0"},
    {"N/A", "0"},
    {"—", "0"},
    {"2d6", "0"},
    {"d10", "0"},
    {"1d6+5", "0"},
    {"1D4 + 6", "0"},
    {"6 + d4", "0"},
    {"2 d 6", "0"},
    {"d12 - 2", "0"},
    {"7-9", "0"},
    {"7 – 9", "0"},
    {"7 to 9", "0"},
    {"7..9", "0"},
    {"8.5", "0"},
    {"8.05", "0"},
    {"10%", "0"},
    {"7-Sep", "0?"},
    {"+2", "0"},
    {"see page 8", "0"},
    {"6 + HD", "0"},
    {"1-3 HD: 7, 4+ HD: 9", "0"},
    {"7 (3 HD), 8 (4 HD)", "0"},
    {"HD 3: 7; HD 4: 8", "0"},
    {"7/8/9 by Hit Dice", "0"},
    {"3HD=7 5HD=9", "0"},
    {"7, 8 or 9 (3 to 5 HD)", "0"},
    {"0", "0!"},
    {"1", "0!"},
    {"13", "0!"},
    {"-8", "0!"},
    {"99999999999999999999", "0!"},
    {"8 (14 in lair)", "8!"},
    {"Aug-10", "0?"},
    {"10. August", "0?"},
    {"8/10/2024", "0?"},
    {"08.10.24", "0?"},
    {"2024-08-10", "0?"},
    {"May", "0"},
    {"8/10/12", "8|10 |12 "},
    {"8 may flee", "8"},
    {"8<sup>2</sup>", "8"},
    {"8^3", "8"},
    {"8&#8224;", "8"},
    {"<b>8</b>", "8"},
    {"<sup>a</sup>8", "8"},
    {"8/10/24 by day", "8!|10 "},
    {"ML\t8", "8"},
    {"ML\xE2\x80\xAF"
     "8\xE3\x80\x80",
     "8"},
    {"8 or 10 (6 by day)", "8|10 |6 by day"},
    {"Special (see note 3)", "0"},
    {"Varies (B10)", "0"},
    {"B10", "0"},
    {"varies by HD (3+)", "0"},
    {"by size (3+)", "0"},
    {"8 (see note 3)", "8"},
    {"Note 3", "0"},
    {"8 (X4)", "8"},
    {"8[3]", "8"},
    {"8 (MM 10)", "8"},
    {"8 (§ 4)", "8"},
    {"8 (see Bestiary 2)", "8"},
    {"8 (pp. 3, 4)", "8"},
    {"8 (see note 3, 10 if led)", "8|10 if led"},
    {"see text; 8", "8"},
    {"5 HP, 11 STR, 7 WIL", "0"},
    {"STR 9, DEX 12, ML 7", "7"},
    {"Steady (12)", "0"},
    {"Unsteady (7)", "0"},
    {"Fearless (12)", "12"},
    {"Average (8)", "8"},
    {"6 (doe) 9 (buck)", "6 doe|9 buck"},
    {"doe 6, buck 9", "6 doe|9 buck"},
    {"8 in lair: 12", "8|12 in lair"},
    {"(10 with leader) 8", "8|10 with leader"},
    {"(8) 10 led", "8|10 led"},
    {"[in lair: 12] (10 led) ML 8", "8|12 in lair|10 led"},
    {"(Morale 8) 10 in lair", "8|10 in lair"},
    {"(2 attacks) 9", "9"},
    {"8 https://example.org/orc/10", "8"},
    {"[8](http://srd/9)", "8"},
    {"8 (example.org/?id=9)", "8"},
    {"https://example.org/7", "0"},
    {"9 (2 attacks)", "9"},
    {"9 (3 heads)", "9"},
    {"9 (AC: 5)", "9"},
    {"9 (10 ft reach)", "9"},
    {"9 (10' reach)", "9"},
    {"9 (6 leaderless, 11 furious)", "9|6 leaderless|11 furious"},
    {"10 (8 fear of fire)", "10|8 fear of fire"},
    {"7,5", "0"},
    {"7,25", "0"},
    {"8 (9,5 if led)", "8"},
    {"8,10", "8|10 "},
    {"7,8,9", "7|8 |9 "},
    {"7, 5", "7|5 "},
    {"8 (+1 with leader)", "8|9 with leader"},
    {"8 (−2 by day)", "8|6 by day"},
    {"8, +2 ML if led or -1 at sea", "8|10 if led|7 at sea"},
    {"8 (10 in lair; +1 if led)", "8|10 in lair|9 if led"},
    {"8 (+1 to hit)", "8"},
    {"8 (foes -1 in sight)", "8"},
    {"12 (+1 if led)", "12!"},
    {"13 (-2 by day)", "0!"},
    {"8 (+99999999999999999999 if led)", "8!"},
    {"AC 6, HD 1, ML 7", "7"},
    {"AC 7 [12] HD 1 ML 8 (10 if led) AL C XP 10", "8|10 if led"},
    {"AC 6; Morale: varies; XP 10", "0"},
    {"AC 7 [12], HD 1", "0"},
    {"6 AC, 7 ML, 10 XP", "0"},
    {"HD 2, ML 7", "7"},
    {"8, XP 10", "8"},
    {"HD 3: ML 7; HD 4: ML 8", "0"}};

static bestiary parse_monster(const char *cell, const char *type) {
  char text[200];
  snprintf(text, sizeof text, "name,ml,type\nImp,\"%s\",\"%s\"", cell, type);
  csv_file *file =
      parse_csv("t", text, strlen(text), NULL, bestiary_columns, NULL);
  bestiary parsed;
  assert_true(create_bestiary(&parsed, file, NULL));
  return parsed;
}

static void test_fearless_types(void **state) {
  (void)state;
  static const char *const types[] = {"Undead",
                                      "large OOZE",
                                      "fey, undead",
                                      "Humanoid (elf, undead)",
                                      "Medium undead dragon, chaotic evil",
                                      "Undead (hates the living)",
                                      "non-undead",
                                      "Humanoid (hates undead)",
                                      "Undead hunter",
                                      "ooze-like",
                                      "person (hunts demons, undead)",
                                      "boozer",
                                      ""};
  for (int i = 0; i < 13; i++) {
    bestiary parsed = parse_monster("8", types[i]);
    assert_int_equal(parsed.monsters->fearless, i < 6);
    assert_int_equal(parsed.monsters->has_ambiguous_type, i >= 6 && i < 11);
    free_bestiary(&parsed);
  }
}

static void test_morale_cells(void **state) {
  (void)state;
  for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
    bestiary parsed = parse_monster(cells[i][0], "");
    const monster *item = parsed.monsters;
    writer actual = {0};
    write_format(&actual, "%d%s", item->score,
                 item->out_of_range ? "!"
                 : item->is_date    ? "?"
                                    : "");
    if (*item->condition)
      write_format(&actual, " %s", item->condition);
    for (size_t k = 0; k < item->alternative_count; k++) {
      const alternative_score *other = get_alternative(&parsed, item, k);
      write_format(&actual, "|%d %s", other->score, other->condition);
    }
    if (strcmp(get_written_text(&actual), cells[i][1]) != 0)
      fail_msg("\"%s\" was parsed as \"%s\"", cells[i][0],
               get_written_text(&actual));
    free_writer(&actual);
    free_bestiary(&parsed);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_fearless_types),
      cmocka_unit_test(test_morale_cells),
  };
  return cmocka_run_group_tests_name("test/morale-cell.c", tests, NULL, NULL) !=
         0;
}
