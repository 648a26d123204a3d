/* Tangled from tests/unit/drawing.nw. Do not edit. */
#include "tools/formats/drawing.h"
#include "support.h"

static void draw_sample(drawing_canvas *canvas) {
  const point2d triangle[] = {{0, 0}, {10, 0}, {5, 8}};
  begin_picture(canvas, PICTURE_DIAGRAM);
  draw_polygon(canvas, triangle, 3, (stroke_style){STROKE_THICK}, 80);
  draw_text(canvas, (point2d){5, 4}, (text_style){ANCHOR_END, .lightness = 80},
            "a&b");
  end_picture(canvas, PICTURE_DIAGRAM, (point2d){64, 20});
}

static void test_svg_stacks_pictures(void **state) {
  (void)state;
  writer out = {0};
  drawing_canvas canvas = {0};
  draw_sample(&canvas);
  draw_sample(&canvas);
  finish_canvas(&canvas, &out);
  const char *svg = get_written_text(&out);
  assert_contains(svg, "viewBox=\"0 0 72 46\"");
  assert_contains(svg, "<polygon fill=\"#cccccc\" stroke=\"#000000\"");
  assert_contains(svg, "points=\" 0.0,20.0 10.0,20.0 5.0,28.0\"");
  assert_contains(svg, "text-anchor=\"end\" fill=\"#cccccc\">a&amp;b</text>");
  free_writer(&out);
}

static void test_tikz_closes_and_fills_a_polygon(void **state) {
  (void)state;
  writer out = {0};
  drawing_canvas canvas = {.tikz = &out};
  draw_sample(&canvas);
  finish_canvas(&canvas, &out);
  const char *tikz = get_written_text(&out);
  assert_contains(tikz, "fill=black!20] (0.0,0.0)\n--(10.0,0.0)\n"
                        "--(5.0,8.0)--cycle;");
  assert_contains(tikz, "text=black!20] at (5.0,4.0) {a\\&b};");
  assert_null(strstr(tikz, "<svg"));
  free_writer(&out);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_svg_stacks_pictures),
      cmocka_unit_test(test_tikz_closes_and_fills_a_polygon),
  };
  return cmocka_run_group_tests_name("test/drawing.c", tests, NULL, NULL) != 0;
}
