/* Tangled from chapters/tools/formats/drawing.nw. Do not edit. */
/* The drawing backend: vector primitives, written as SVG or TikZ. */
#ifndef DRAWING_H
#define DRAWING_H
#include "writer.h"

/* Metrics of the default font, and the image's margin, in drawing units. */
#define FONT_SIZE 12
#define CHARACTER_WIDTH 7
#define LINE_HEIGHT 16
#define IMAGE_MARGIN 6
#define DIAGRAM_FONT_SIZE 16

typedef struct {
  double x, y;
} point2d;

/* `drawing_canvas canvas = {0}` draws SVG. Release it with finish_canvas. */
typedef struct {
  writer *tikz; /* the LaTeX document, or NULL for SVG */
  writer svg;
  size_t width, height; /* so far; the current block starts at `height` */
} drawing_canvas;

typedef struct {
  enum { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } anchor;
  bool bold;
  int lightness;
} text_style;

/* Dash patterns below SERIES_DASH_COUNT distinguish series; 0 is solid. */
enum { SERIES_DASH_COUNT = 6, DASH_LONG = SERIES_DASH_COUNT };

typedef struct {
  enum {
    STROKE_HAIRLINE,
    STROKE_THIN,
    STROKE_SERIES,
    STROKE_THICK,
    STROKE_HEAVY
  } width;
  size_t dash;
  int lightness;
} stroke_style;

/* Returns the likely width of `text` in a wide sans-serif font. */
double estimate_text_width(const char *text, bool bold);

/* Draws `text`, escaped, with its baseline through `origin`. */
void draw_text(drawing_canvas *canvas, point2d origin, text_style style,
               const char *text);

/* Draws an open path through `count` points. */
void draw_line(drawing_canvas *canvas, const point2d *points, size_t count,
               stroke_style style);

/* Draws a closed path through `count` points, and fills it. */
void draw_polygon(drawing_canvas *canvas, const point2d *points, size_t count,
                  stroke_style style, int fill_lightness);

/* Fills a rectangle, with no outline, from its top left `corner`. */
void draw_box(drawing_canvas *canvas, point2d corner, point2d size,
              int lightness);
/* In LaTeX a chart has a fixed scale, and a diagram fills the line. */
typedef enum { PICTURE_CHART, PICTURE_DIAGRAM } picture_type;

/* Enclose one picture of the given `size`. The next block goes below it. */
void begin_picture(drawing_canvas *canvas, picture_type type);
void end_picture(drawing_canvas *canvas, picture_type type, point2d size);

/* Writes the SVG image, if there is one, to `out`, and resets `canvas`. */
void finish_canvas(drawing_canvas *canvas, writer *out);
#endif
