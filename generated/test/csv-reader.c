/* Tangled from tests/unit/csv-reader.nw. Do not edit. */
#include "support.h"
#include "tools/formats/csv-reader.h"

static const csv_column columns[] = {
    {"name"},
    {"hit-dice", (const char *const[]){"hd", NULL}},
    {"side", .optional = true},
    {0}};

static csv_file *parse_text(const char *text, morale_error *error) {
  return parse_csv("t.csv", text, strlen(text), NULL, columns, error);
}

static const char *const forms[] = {
    "name,hit-dice\nImp,1\nHag,4\n",
    "\xEF\xBB\xBFNAME;Hit Dice\r\nImp;1\r\nHag;4",
    "HD\tName\r1\tImp\r4\tHag\r",
    "sep=;\n\"Foes, 1\";;\n;;\n\nname;hit_dice;\nImp;1;\n;;\nHag;4;x\n",
    "\"name\", \"hd\"\n \"Imp\" , 1\n  \n\xC2\xA0Hag\xC2\xA0,\"4 \"\n\n",
    "```\n| **Name** | HD (d8) |\n|:--|--:|\n| Imp | 1 |\n| Hag | 4 |\n```",
    "name,hd\nImp,1\n# Page two\nname,hd\nHag,4\n",
    ",hd\nImp,1\nHag,4\n",
    "| | HD |\n|-|-|\n| Imp | 1 |\n| Hag | 4 |",
    "Unnamed: 0,hd\nImp,1\n#remark\n# Two, too, here\n\u3000Hag\u2009,4",
    "|name|hd|\n|-|-|\n|Imp|1|\n\n\"Ho\" ho.\n\n|NAME|HD|\n|-|-|\n|Hag|4|",
    ("[{\"name\":\"Imp\",\"hd\":1},\n"
     " {\"hd\":4.0,\"name\":\"Hag\",\"side\":null}]"),
    "{\"name\":\"Imp\",\"hd\":\"1\"}\n{\"name\":\"Hag\",\"hd\":[4]}\n",
    ("{\"v\":1,\"foes\":"
     "[{\"name\":\"Imp\",\"hd\":1},{\"name\":\"Hag\",\"hd\":4}]}"),
    "{\"Imp\":{\"hd\":1},\"h\":{\"name\":\"Hag\",\"hd\":4}}",
    "[Draft]\nname,hd\nImp,1\nHag,4",
    "hd (old),name,hd,Hit\u00A0Dice\n9,Imp,9,1\n9,Hag,9,4\n"};
static void test_every_form_gives_the_same_cells(void **state) {
  (void)state;
  static const char *const cells[] = {"Imp", "1", "", "Hag", "4", ""};
  for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
    csv_file *file = parse_text(forms[i], NULL);
    assert_non_null(file);
    assert_int_equal(file->selected.count, 2);
    for (int cell = 0; cell < 6; cell++)
      assert_string_equal(file->selected.cells[cell], cells[cell]);
    free_csv(file);
  }
}

static void test_names_that_resemble_comments(void **state) {
  (void)state;
  csv_file *file =
      parse_text("name,hd,side\n#1 Squad,7\n#2\n# 3 Troop,5\n#Alpha,x\n", NULL);
  assert_int_equal(file->selected.count, 4);
  assert_string_equal(file->selected.cells[0], "#1 Squad");
  free_csv(file);
}

static void test_json_values(void **state) {
  (void)state;
  csv_file *file =
      parse_text("{\"name\":\"A \\\"B\\\"\\nC\",\"side\":[true,false],"
                 "\"hd\":[{\"doe\":1,\"buck\":2.5}]}",
                 NULL);
  assert_string_equal(file->selected.cells[0], "A \"B\" C");
  assert_string_equal(file->selected.cells[1], "doe: 1, buck: 2.5");
  assert_string_equal(file->selected.cells[2], "true, false");
  assert_int_equal(file->selected.lines[0], 1);
  free_csv(file);
}

static void test_cells_and_lines(void **state) {
  (void)state;
  csv_file *file = parse_text("Foes\r\n\r\nname,hd,Last Battle\r\n"
                              "\"Bat, \"\"giant\"\"\r\nor not\",2,won\r\n"
                              "10\" Worm\r\n#1 Ñandú,3,\r\n",
                              NULL);
  assert_memory_equal(file->all.lines, ((long[]){4, 6, 7}), 3 * sizeof(long));
  assert_string_equal(get_row_cell(&file->all, 0, 0),
                      "Bat, \"giant\"\r\nor not");
  assert_string_equal(get_row_cell(&file->all, 1, 0), "10\" Worm");
  assert_string_equal(get_row_cell(&file->all, 1, 1), "");
  assert_string_equal(get_row_cell(&file->all, 2, 0), "#1 Ñandú");
  assert_int_equal(find_csv_column(file, "last-battle"), 2);
  assert_int_equal(find_csv_column(file, "last"), -1);
  free_csv(file);
}

static void test_a_declared_encoding(void **state) {
  (void)state;
  static const char text[] = "name,hd\n\xC9lan,1\n";
  csv_file *file =
      parse_csv("t.csv", text, sizeof text - 1, "windows-1252", columns, NULL);
  assert_string_equal(file->selected.cells[0], "Élan");
  free_csv(file);
}

static const char *const invalid_tables[][2] = {
    {"", "has no header"},
    {"Imp,1\n", "columns \"name\", \"hit-dice\""},
    {"Foes\nname;side\nImp;a\n", "line 2: the header has no \"hit-dice\""},
    {"name,hd,HD\n", "line 1: two columns could be \"hit-dice\""},
    {"name,hd\nImp,1\nBat, giant,2\n", "line 3: this row has 3 cells"},
    {"name,hd\n\"Imp,1\nHag,4\n", "line 2: a cell that opens"},
    {"name,hd\n\"Mad\" Imp,1\n", "line 2: a cell that opens"},
    {"name,hd\r\nImp,1\r\xC9lan,1\n", "line 3: this is not UTF-8"},
    {"name,hd\n\xF4\x90\x80\x80,1\n", "line 2: this is not UTF-8"},
    {"Imp\nHD 1\n", "The known forms are CSV"},
    {",hd\n0,1\n1,4\n", "line 1: the header has no \"name\""},
    {"|hd|\n|-|\n|1|\n", "line 1: the header has no \"name\""},
    {"name,hd\nImp,1\n\nhd,name\n4,Hag\n", "line 4: a second table"},
    {"|name|hd|\n|-|-|\n|Imp|1|\n\n|Loot|GP|\n|-|-|\n",
     "line 5: a second table"},
    {"[{\"name\":\"Imp\"}]", "no JSON record has the key \"hit-dice\""},
    {"[{}, 3]", "record 2 is not an object"},
    {"{\"name\":1}\n{\"name\":1,\n\"name\":2}", "line 3: invalid JSON"},
    {"\xFF\xFEn", "--encoding"}};

static void test_errors_name_their_cause(void **state) {
  (void)state;
  morale_error error;
  for (size_t i = 0; i < sizeof invalid_tables / sizeof *invalid_tables; i++) {
    assert_null(parse_text(invalid_tables[i][0], &error));
    assert_contains(error.message, invalid_tables[i][1]);
  }
  assert_null(parse_csv("t", "name,hd\n\0", 9, NULL, columns, &error));
  assert_contains(error.message, "line 2: this is not UTF-8");
  assert_null(parse_csv("t", "", 0, "runes", columns, &error));
  assert_string_equal(error.input, "encoding");
}

static void assert_too_large(const char *unit, size_t repeat_count,
                             const char *message) {
  size_t size = strlen(unit);
  char *text = calloc(size * repeat_count + 9, 1);
  memcpy(text, "name,hd\n", 9);
  for (size_t i = 0; i < repeat_count; i++)
    memcpy(text + 8 + i * size, unit, size + 1);
  morale_error error;
  assert_null(parse_text(text, &error));
  assert_contains(error.message, message);
  free(text);
}

static void test_limits(void **state) {
  (void)state;
  assert_too_large(",", CSV_MAX_COLUMNS + 1, "at most 20000 cells");
  assert_too_large("a\n", CSV_MAX_ROWS + 1, "more than 1000000 rows");
  morale_error error;
  assert_null(read_csv("/dev/zero", NULL, columns, &error));
  assert_contains(error.message, "larger than 64 MiB");
}

static void test_headings_match_without_decoration(void **state) {
  (void)state;
  assert_true(match_heading("**Enemy troops:**", "enemy-troops"));
  assert_true(match_heading("EnemyTroops", "enemy_troops"));
  assert_true(match_heading("\u00C9LAN", "e\u0301lan"));
  assert_true(match_heading("--", ""));
  assert_false(match_heading("elan", "\u00E9lan"));
  char first[400] = "", second[400] = "";
  memset(first, 'a', sizeof first - 1);
  memset(second, 'A', sizeof second - 1);
  assert_true(match_heading(first, second));
  second[sizeof second - 2] = 'B';
  assert_false(match_heading(first, second));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_every_form_gives_the_same_cells),
      cmocka_unit_test(test_names_that_resemble_comments),
      cmocka_unit_test(test_json_values),
      cmocka_unit_test(test_cells_and_lines),
      cmocka_unit_test(test_a_declared_encoding),
      cmocka_unit_test(test_errors_name_their_cause),
      cmocka_unit_test(test_limits),
      cmocka_unit_test(test_headings_match_without_decoration),
  };
  return cmocka_run_group_tests_name("test/csv-reader.c", tests, NULL, NULL) !=
         0;
}
