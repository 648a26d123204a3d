/* Tangled from tests/unit/table.nw. Do not edit. */
#include "tools/formats/table.h"
#include "support.h"

static void assert_rounded(const char *fraction, int places,
                           const char *expected) {
  mpq_t chance;
  mpq_init(chance);
  mpq_set_str(chance, fraction, 10);
  assert_string_equal(format_percentage(chance, places).text, expected);
  mpq_clear(chance);
}

static void test_rounds_percentages_exactly(void **state) {
  (void)state;
  assert_rounded("5/18", 1, "27.8%");
  assert_rounded("1/8", 0, "13%");
  assert_rounded("12499999999/100000000000", 0, "12%");
  assert_rounded("1/3", 4, "33.3333%");
  assert_rounded("1/200", 0, "1%");
  assert_rounded("1/201", 0, "<1%");
  assert_rounded("1/7776", 1, "<0.1%");
  assert_rounded("199/200", 0, ">99%");
  assert_rounded("7775/7776", 1, ">99.9%");
  assert_rounded("0", 1, "0%");
  assert_rounded("1", 1, "100%");
}

static output_table make_sample_table(int flags) {
  output_table table = {.title = "R&D"};
  mpq_t mean;
  mpq_init(mean);
  mpq_set_si(mean, -22, 3);
  add_column(&table, "name", COLUMN_TEXT);
  add_column(&table, "n", COLUMN_NUMBER | flags);
  add_column(&table, "p", COLUMN_CHANCE);
  add_formatted_cell(&table, "%s", "=\351\254\274");
  add_integer_cell(&table, -2);
  add_fraction_cell(&table, "5/18");
  add_text_cell(&table, "orc");
  add_decimal_cell(&table, mean);
  add_estimate_cell(&table, 1);
  mpq_clear(mean);
  return table;
}

static void assert_output_contains(output_table table, output_report report,
                                   const char *expected) {
  writer out = {0};
  report.out = &out;
  assert_true(write_table(&table, &report, NULL));
  end_report(&report);
  assert_contains(get_written_text(&out), expected);
  free_writer(&out);
}

static void test_writes_a_table_in_every_format(void **state) {
  (void)state;
  assert_output_contains(make_sample_table(0),
                         (output_report){.format = FORMAT_TEXT},
                         "name      n            p\n"
                         "=\351\254\274      -2   27.8% 5/18\n"
                         "orc   -7.33  >99.9%\n");
  assert_output_contains(make_sample_table(0), (output_report){.colour = true},
                         "\033[1mR&D\n\033[0m");
  assert_output_contains(
      make_sample_table(0), (output_report){.format = FORMAT_CSV},
      "name,n,p,p decimal\n'=\351\254\274,-2,5/18,0.2777777778\n"
      "orc,-7.333333333,,1\n");
  assert_output_contains(make_sample_table(0),
                         (output_report){.format = FORMAT_JSON},
                         "\"n\":-2,\"p\":\"5/18\"}\n"
                         "{\"name\":\"orc\",\"n\":\"-22/3\",\"p\":1}\n");
  assert_output_contains(
      make_sample_table(0), (output_report){.format = FORMAT_MARKDOWN},
      "|---|--:|--:|\n| =\351\254\274 | -2 | 27.8% (5/18) |\n");
  assert_output_contains(
      make_sample_table(0), (output_report){.format = FORMAT_LATEX},
      "$-$2 & \\moralechance{28\\%}{5/18} \\\\\n"
      "orc & \\moralemean{-7.33}{-22/3} & \\moralechance{>99\\%}{}");
  assert_output_contains(make_sample_table(0),
                         (output_report){.format = FORMAT_SVG},
                         ">R&amp;D</text>");
}

static void test_one_long_name_does_not_pad_every_row(void **state) {
  (void)state;
  output_table table = {0};
  add_column(&table, "name", COLUMN_TEXT);
  add_column(&table, "note", COLUMN_TEXT);
  add_formatted_cell(&table, "%05000d", 0);
  add_text_cell(&table, "long");
  add_text_cell(&table, "orc");
  add_text_cell(&table, "short");
  writer out = {0};
  assert_true(write_table(&table, &(output_report){.out = &out}, NULL));
  assert_in_range(out.length, 5000, 5200);
  assert_contains(get_written_text(&out), "00 long\n");
  free_writer(&out);
}

static bool write_sample(output_format format, int flags, writer *out) {
  output_table table = make_sample_table(flags);
  output_report report = {out, format, .chart = true};
  table.is_line_chart = true;
  bool ok = write_table(&table, &report, NULL);
  end_report(&report);
  return ok && check_writer(out, NULL);
}

static void assert_complete_or_failed(output_format format, int flags) {
  writer expected = {0};
  assert_true(write_sample(format, flags, &expected));
  bool has_failed = true;
  for (long n = 1; has_failed; n++) {
    writer out = {0};
    fail_allocation(n);
    bool ok = write_sample(format, flags, &out);
    has_failed = allocation_failed();
    assert_int_equal(ok, !has_failed);
    if (ok)
      assert_string_equal(get_written_text(&out), get_written_text(&expected));
    free_writer(&out);
  }
  free_writer(&expected);
}

static void test_reports_every_allocation_failure(void **state) {
  (void)state;
  for (output_format format = FORMAT_TEXT; format <= FORMAT_SVG; format++) {
    assert_complete_or_failed(format, 0);
    assert_complete_or_failed(format, COLUMN_PLOT);
  }
}

static void test_splits_a_long_latex_fragment(void **state) {
  (void)state;
  output_table table = {0};
  add_column(&table, "note", COLUMN_TEXT);
  for (int row = 1; row <= 19; row++)
    add_formatted_cell(&table, "%0100d", row);
  assert_output_contains(
      table, (output_report){.format = FORMAT_LATEX, .fragment = true},
      "018 \\\\\n\\bottomrule\n\\end{tabular}\n\\end{moraletable}\n"
      "\\begin{moraletable}\n\\begin{tabular}"
      "{>{\\raggedright\\arraybackslash}p{0.98\\linewidth}}");
}

static void test_draws_a_chart_in_every_format(void **state) {
  (void)state;
  assert_output_contains(make_sample_table(COLUMN_PLOT),
                         (output_report){.chart = true},
                         "  ############################# -2\norc  -7.33\n");
  assert_output_contains(make_sample_table(COLUMN_PLOT), (output_report){0},
                         "name");
  output_table line_chart = make_sample_table(COLUMN_PLOT);
  line_chart.is_line_chart = true;
  assert_output_contains(line_chart, (output_report){.format = FORMAT_SVG},
                         ">-8</text>");
  assert_output_contains(make_sample_table(COLUMN_PLOT),
                         (output_report){.format = FORMAT_LATEX, .chart = true},
                         "{-7.33};");
  assert_output_contains(make_sample_table(COLUMN_PLOT),
                         (output_report){.format = FORMAT_CSV, .chart = true},
                         "name,n");
}

static double get_first_end_anchor_x(const char *heading, const char *key,
                                     int flags) {
  output_table table = {0};
  add_column(&table, heading, COLUMN_NUMBER);
  add_column(&table, "n", COLUMN_NUMBER | flags);
  add_text_cell(&table, key);
  add_integer_cell(&table, 1);
  output_report report = {.out = &(writer){0}, .format = FORMAT_SVG};
  assert_true(write_table(&table, &report, NULL));
  const char *at = strstr(get_written_text(&report.canvas.svg), "\"end\"");
  while (*at != '<')
    at--;
  double x = strtod(at + strlen("<text x=\""), NULL);
  free_writer(&report.canvas.svg);
  return x;
}

static void test_svg_has_space_for_wide_text(void **state) {
  (void)state;
  assert_true(get_first_end_anchor_x("move", "1", 0) >= 37);
  assert_true(get_first_end_anchor_x("", "WWWW", 0) >= 47);
  assert_true(get_first_end_anchor_x("", "WWWW", COLUMN_PLOT) >= 47);
}

static void test_plain_labels_omit_headings(void **state) {
  (void)state;
  for (int is_plain = 0; is_plain < 2; is_plain++) {
    output_table table = make_sample_table(COLUMN_PLOT);
    table.key_count = 2;
    table.has_plain_labels = is_plain;
    assert_output_contains(table, (output_report){.format = FORMAT_SVG},
                           is_plain ? ">orc: -7.33<" : ">name orc, n -7.33<");
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_rounds_percentages_exactly),
      cmocka_unit_test(test_writes_a_table_in_every_format),
      cmocka_unit_test(test_one_long_name_does_not_pad_every_row),
      cmocka_unit_test(test_reports_every_allocation_failure),
      cmocka_unit_test(test_splits_a_long_latex_fragment),
      cmocka_unit_test(test_draws_a_chart_in_every_format),
      cmocka_unit_test(test_svg_has_space_for_wide_text),
      cmocka_unit_test(test_plain_labels_omit_headings),
  };
  return cmocka_run_group_tests_name("test/table.c", tests, NULL, NULL) != 0;
}
