/* Tangled from tests/unit/escape.nw. Do not edit. */
#include "tools/formats/escape.h"
#include "tools/formats/latex.h"
#include "support.h"

static void assert_escaped(void (*escape)(writer *, const char *),
                           const char *text, const char *expected) {
  writer out = {0};
  escape(&out, text);
  assert_string_equal(get_written_text(&out), expected);
  free_writer(&out);
}

static void test_escapes_markup(void **state) {
  (void)state;
  assert_escaped(write_xml_text, "<a b='c'>&\303\251",
                 "&lt;a b=&#39;c&#39;&gt;&amp;\303\251");
  assert_escaped(write_markdown_text, "*a|b*<\303\251",
                 "\\*a\\|b\\*&lt;\303\251");
  assert_escaped(write_latex_text, "& % _ # \\ { }",
                 "\\& \\% \\_ \\# \\textbackslash{} \\{ \\}");
  assert_escaped(write_latex_text, "[a--bb\342\210\222\303\251",
                 "{[}a-\\kern0pt{}-bb$-$\303\251");
}

static void test_escapes_csv_formulas(void **state) {
  (void)state;
  assert_escaped(write_csv_cell, "=1+1", "'=1+1");
  assert_escaped(write_csv_cell, " @A1", "' @A1");
  assert_escaped(write_csv_cell, "-1+A1", "'-1+A1");
  assert_escaped(write_csv_cell, "+2", "+2");
  assert_escaped(write_csv_cell, "a,\"b\"\n\t", "\"a,\"\"b\"\"\n\t\"");
}

static void test_replaces_controls_and_invalid_utf8(void **state) {
  (void)state;
  static const char *const unprintable[] = {
      "\033", "\177", "\302\233", "\200", "\377", "\303", "\357\277\277"};
  static const char *const malformed[] = {"\300\257", "\355\240\200",
                                          "\364\220\200\200"};
  for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++)
    assert_int_equal(get_text_width(malformed[i]), strlen(malformed[i]));
  assert_escaped(write_terminal_text, "\342\200\256a\342\200\254",
                 "\357\277\275a\357\277\275");
  assert_escaped(write_terminal_text, "\342\201\246\342\201\251",
                 "\357\277\275\357\277\275");
  for (size_t i = 0; i < sizeof unprintable / sizeof *unprintable; i++) {
    assert_escaped(write_terminal_text, unprintable[i], "\357\277\275");
    assert_int_equal(get_text_width(unprintable[i]), 1);
  }
  assert_escaped(write_terminal_text, "a\nb\360\237\216\262",
                 "a b\360\237\216\262");
}

static unsigned find_nonportable(const char *text) {
  writer out = {0};
  write_latex_text(&out, text);
  free_writer(&out);
  return out.first_nonportable;
}

static void test_records_code_points_that_pdflatex_lacks(void **state) {
  (void)state;
  assert_int_equal(
      find_nonportable("\u017B\u00F3\u0142w \u2013 \u2265 \u22122"), 0);
  assert_int_equal(find_nonportable("Orc \u041E\u0440\u043A"), 0x41E);
  assert_int_equal(find_nonportable("\u03A9"), 0x3A9);
  assert_int_equal(find_nonportable("\u9B3C"), 0x9B3C);
  assert_int_equal(find_nonportable("\U0001F43A"), 0x1F43A);
}
#define SHIN "\u05E9"
#define SHIN_RUN "\\moraleunicode{05E9}{" SHIN "}"
#define RTL(text) "\\moraledirection{TRT}{" text "}"
#define LTR(text) "\\moraledirection{TLT}{" text "}"

static void test_latex_orders_right_to_left_text(void **state) {
  (void)state;
  assert_escaped(write_latex_text, "a " SHIN " " SHIN " b",
                 "a " RTL(SHIN_RUN " " SHIN_RUN) " b");
  assert_escaped(write_latex_text, SHIN " 12", RTL(SHIN_RUN " " LTR("12")));
  assert_escaped(write_latex_text, SHIN ": 3 down", RTL(SHIN_RUN) ": 3 down");
  assert_escaped(write_latex_text, SHIN " (1.5%, 2-3)",
                 RTL(SHIN_RUN " )" LTR("1.5\\%") ", " LTR("2-3") "("));
  assert_escaped(write_latex_text, SHIN " (old)", RTL(SHIN_RUN) " (old)");
  assert_escaped(write_latex_text, "(" SHIN ") " SHIN,
                 "(" RTL(SHIN_RUN) ") " RTL(SHIN_RUN));
  assert_escaped(write_latex_text, "\u063A\u0662\u0665",
                 RTL("\\moraleunicode{063A}{\u063A}" LTR(
                     "\\moraleunicode{0662,0665}{\u0662\u0665}")));
}

static void test_latex_divides_text_into_script_runs(void **state) {
  (void)state;
  assert_escaped(write_latex_text, "e\u0301\u200B\n", "\u00E9 ");
  assert_escaped(write_latex_text, "y\u1EC5n", "y\\moralelatin{1EC5}{\u1EC5}n");
  assert_escaped(write_latex_text, "q\u0301",
                 "\\moraleunicode{0071,0301}{q\u0301}");
  assert_escaped(write_latex_text, "\u0915\u094D\u200D\u0E1C",
                 "\\moraleunicode{0915,094D}{\u0915\u094D\u200D}"
                 "\\moraleunicode{0E1C}{\u0E1C}");
  assert_escaped(write_latex_text, "\u9B3C\u30B4\u2605",
                 "\\moraleunicode{9B3C,30B4}{\u9B3C\\allowbreak \u30B4}"
                 "\\moraleunicode{2605}{\u2605}");
  assert_escaped(write_latex_text, "\u1F08\u03C1",
                 "\\moraleunicode{1F08,03C1}{\u1F08\u03C1}");
}

static void test_measures_width_in_columns(void **state) {
  (void)state;
  assert_int_equal(get_text_width("e\314\201"), 1);
  assert_int_equal(get_text_width("\351\254\274"), 2);
  assert_int_equal(get_text_width("\u0930\u093E"), 2);
  assert_int_equal(get_text_width("\u1107\u1173\u11AF"), 2);
  writer out = {0};
  write_wrapped_text(&out, "one tw\377 three\033", 72, 2);
  assert_string_equal(get_written_text(&out),
                      "one tw\357\277\275\n  three\357\277\275\n");
  free_writer(&out);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_escapes_markup),
      cmocka_unit_test(test_escapes_csv_formulas),
      cmocka_unit_test(test_replaces_controls_and_invalid_utf8),
      cmocka_unit_test(test_records_code_points_that_pdflatex_lacks),
      cmocka_unit_test(test_latex_orders_right_to_left_text),
      cmocka_unit_test(test_latex_divides_text_into_script_runs),
      cmocka_unit_test(test_measures_width_in_columns),
  };
  return cmocka_run_group_tests_name("test/escape.c", tests, NULL, NULL) != 0;
}
