/* Tangled from tests/unit/mac-table.nw. Do not edit. */
#include "morale.h"
#include "support.h"
#include <stdlib.h>

static void assert_band_covers(const char *band, const char *expected) {
  const char *cells[] = {"1-10", "0", "9", "9", "9", band, "5", "20", "9", "9"};
  morale_rows rows = {2, 5, cells, (const long[]){2, 3}};
  morale_error error;
  morale_mac_table *table = morale_mac_table_read(&rows, &error);
  char marks[MORALE_MAC_BEST + 1] = "";
  for (int i = 0; table && i < MORALE_MAC_BEST; i++)
    marks[i] = morale_mac_least(table, i + 1, 5).least[0] == 20 ? 'x' : '.';
  assert_contains(table ? marks : error.message, expected);
  free(table);
}

static void test_a_row_may_serve_several_ratings(void **state) {
  (void)state;
  assert_band_covers("4", "...x......");
  assert_band_covers("1-3", "xxx.......");
  assert_band_covers("4 to 4", "...x......");
  assert_band_covers("9 – 10", "........xx");
  assert_band_covers("8+", ".......xxx");
  assert_band_covers("3-1", "row 3: rating is \"3-1\"");
  assert_band_covers("9-11", "row 3: rating is \"9-11\"");
  assert_band_covers("1-", "row 3: rating is \"1-\"");
  assert_band_covers("1-3x", "row 3: rating is \"1-3x\"");
  assert_band_covers("", "row 3: rating is \"\"");
}

static void test_closed_last_band(void **state) {
  (void)state;
  const char *cells[] = {"1-9", "0-19",   "20", "17", "14",
                         "10",  "0-1000", "20", "17", "14"};
  morale_rows rows = {2, 5, cells, (const long[]){2, 3}};
  morale_error error;
  morale_mac_table *table = morale_mac_table_read(&rows, &error);
  assert_true(morale_mac_table_check(table, 9, 19, &error));
  assert_int_equal(morale_mac_least(table, 9, 19).least[MORALE_MAC_C], 14);
  assert_false(morale_mac_table_check(table, 9, 20, &error));
  assert_contains(error.message, "row 2: rating 9 ends at MAC 19");
  for (int level = MORALE_MAC_A; level < MORALE_MAC_D; level++)
    assert_int_equal(morale_mac_least(table, 9, 20).least[level], 999);
  assert_true(morale_mac_table_check(table, 10, 5000, &error));
  free(table);
}

static bool is_band_accepted(const char *band) {
  static const char *const ratings[] = {"1", "2", "3", "4",  "5", "6",
                                        "7", "8", "9", "10", "1"};
  const char *cells[11][5];
  for (int row = 0; row < 11; row++) {
    const char *mac = row == 0 ? band : row == 10 ? "5" : "0";
    const char *row_cells[] = {ratings[row], mac, "3", "2", "1"};
    memcpy(cells[row], row_cells, sizeof row_cells);
  }
  static const long lines[] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
  morale_rows rows = {11, 5, cells[0], lines};
  morale_mac_table *table = morale_mac_table_read(&rows, NULL);
  bool is_accepted = table != NULL;
  free(table);
  return is_accepted;
}

static void test_a_band_must_end_before_the_next(void **state) {
  (void)state;
  assert_true(is_band_accepted("0-4"));
  assert_true(is_band_accepted("0,0-4,0"));
  assert_false(is_band_accepted("0,0-3,0"));
  assert_false(is_band_accepted("0-0"));
  assert_false(is_band_accepted("0-1"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_a_row_may_serve_several_ratings),
      cmocka_unit_test(test_closed_last_band),
      cmocka_unit_test(test_a_band_must_end_before_the_next),
  };
  return cmocka_run_group_tests_name("test/mac-table.c", tests, NULL, NULL) !=
         0;
}
