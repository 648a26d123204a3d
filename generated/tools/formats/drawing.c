/* Tangled from chapters/tools/formats/drawing.nw. Do not edit. */
/* Writes each drawing primitive as SVG and as TikZ. */
#include "drawing.h"
#include "escape.h"
#include "latex.h"
#include <math.h>

static void extend_width(drawing_canvas *canvas, double x) {
  if (x > (double)canvas->width)
    canvas->width = (size_t)x + 1;
}

static point2d translate_point(drawing_canvas *canvas, point2d local) {
  extend_width(canvas, local.x);
  return (point2d){local.x, local.y + (double)canvas->height};
}

static void write_svg_grey(writer *out, const char *attribute, int lightness) {
  unsigned level = (unsigned)lightness * 255 / 100;
  write_format(out, " %s=\"#%06x\"", attribute, level * 0x010101);
}

static void write_coordinate(writer *out, const char *prefix, double value) {
  write_text(out, prefix);
  if (value > 0 && value == floor(value)) {
    write_integer(out, (long long)value);
    write_text(out, ".0");
  } else
    write_format(out, "%.1f", value);
}

double estimate_text_width(const char *text, bool bold) {
  double width = 7.7 * (double)get_text_width(text);
  while (*text) {
    unsigned code_point = read_code_point(&text);
    if (code_point >= 0x80)
      code_point = 'A'; /* estimated as a capital */
    if (strchr(" fijlrtI.,:;'()-/", (int)code_point))
      width -= 3;
    else if (strchr("mwMW%@", (int)code_point))
      width += 4;
    else if (code_point >= 'A' && code_point <= 'Z')
      width += 1.3;
  }
  return bold ? 1.15 * width : width;
}

void draw_text(drawing_canvas *canvas, point2d origin, text_style style,
               const char *text) {
  double width = estimate_text_width(text, style.bold);
  extend_width(canvas, origin.x + width * (ANCHOR_END - style.anchor) / 2);
  origin = translate_point(canvas, origin);
  if (canvas->tikz) {
    static const char *const anchors[] = {"base west", "base", "base east"};
    write_format(canvas->tikz, "\\node[anchor=%s", anchors[style.anchor]);
    if (style.lightness)
      write_format(canvas->tikz, ",text=black!%d", 100 - style.lightness);
    write_format(canvas->tikz, "] at (%.1f,%.1f) {%s", origin.x, origin.y,
                 style.bold ? "\\bfseries " : "");
    write_latex_text(canvas->tikz, text);
    write_text(canvas->tikz, "};\n");
  } else {
    static const char *const anchors[] = {"start", "middle", "end"};
    write_coordinate(&canvas->svg, "<text x=\"", origin.x);
    write_coordinate(&canvas->svg, "\" y=\"", origin.y);
    write_format(&canvas->svg, "\" text-anchor=\"%s\"", anchors[style.anchor]);
    if (style.lightness)
      write_svg_grey(&canvas->svg, "fill", style.lightness);
    write_text(&canvas->svg, style.bold ? " font-weight=\"bold\">" : ">");
    write_xml_text(&canvas->svg, text);
    write_text(&canvas->svg, "</text>\n");
  }
}

typedef struct {
  const char *svg, *tikz;
} stroke_option;

static const stroke_option widths[] = {
    [STROKE_HAIRLINE] = {"0.6", "very thin"},
    [STROKE_THIN] = {"1", "line width=0.45pt"},
    [STROKE_SERIES] = {"1.7", "thick"},
    [STROKE_THICK] = {"2", "line width=0.9pt"},
    [STROKE_HEAVY] = {"4", "line width=1.8pt"}};

static const stroke_option dashes[] = {{"none", "solid"},
                                       {"7 3", "densely dashed"},
                                       {"2 2", "densely dotted"},
                                       {"8 2 2 2", "densely dashdotted"},
                                       {"4 5", "loosely dashed"},
                                       {"8 2 2 2 2 2", "densely dashdotdotted"},
                                       [DASH_LONG] = {"9 6", "dashed"}};
enum { NO_FILL = -1 };

static void write_tikz_path(drawing_canvas *canvas, const point2d *points,
                            size_t count, stroke_style style, int fill) {
  writer *out = canvas->tikz;
  write_format(out, "\\draw[black!%d,%s,%s", 100 - style.lightness,
               widths[style.width].tikz, dashes[style.dash].tikz);
  if (fill != NO_FILL)
    write_format(out, ",fill=black!%d", 100 - fill);
  for (size_t i = 0; i < count; i++)
    write_format(out, "%s(%.1f,%.1f)", i ? "\n--" : "] ", points[i].x,
                 points[i].y);
  write_text(out, fill == NO_FILL ? ";\n" : "--cycle;\n");
}

static void write_svg_path(drawing_canvas *canvas, const point2d *points,
                           size_t count, stroke_style style, int fill) {
  writer *out = &canvas->svg;
  write_text(out, fill == NO_FILL ? "<polyline fill=\"none\"" : "<polygon");
  if (fill != NO_FILL)
    write_svg_grey(out, "fill", fill);
  write_svg_grey(out, "stroke", style.lightness);
  write_format(out, " stroke-width=\"%s\" stroke-dasharray=\"%s\" points=\"",
               widths[style.width].svg, dashes[style.dash].svg);
  for (size_t i = 0; i < count; i++) {
    point2d vertex = translate_point(canvas, points[i]);
    write_coordinate(out, " ", vertex.x);
    write_coordinate(out, ",", vertex.y);
  }
  write_text(out, "\"/>\n");
}

void draw_polygon(drawing_canvas *canvas, const point2d *points, size_t count,
                  stroke_style style, int fill_lightness) {
  if (canvas->tikz)
    write_tikz_path(canvas, points, count, style, fill_lightness);
  else
    write_svg_path(canvas, points, count, style, fill_lightness);
}

void draw_line(drawing_canvas *canvas, const point2d *points, size_t count,
               stroke_style style) {
  draw_polygon(canvas, points, count, style, NO_FILL);
}

void draw_box(drawing_canvas *canvas, point2d corner, point2d size,
              int lightness) {
  extend_width(canvas, corner.x + size.x);
  corner = translate_point(canvas, corner);
  if (canvas->tikz)
    write_format(canvas->tikz,
                 "\\fill[black!%d] (%.2f,%.1f) rectangle +(%.2f,%.1f);\n",
                 100 - lightness, corner.x, corner.y, size.x, size.y);
  else {
    write_format(&canvas->svg,
                 "<rect x=\"%.2f\" y=\"%.1f\" width=\"%.2f\" height=\"%.1f\"",
                 corner.x, corner.y, size.x, size.y);
    write_svg_grey(&canvas->svg, "fill", lightness);
    write_text(&canvas->svg, "/>\n");
  }
}

void begin_picture(drawing_canvas *canvas, picture_type type) {
  static const char *const tikz_openings[] = {
      [PICTURE_CHART] = "\\begin{tikzpicture}[x=0.65pt,y=-0.65pt,inner sep=0,"
                        "font=\\footnotesize]\n",
      [PICTURE_DIAGRAM] = "\\noindent\\resizebox{\\linewidth}{!}{%\n"
                          "\\begin{tikzpicture}[x=0.45pt,y=-0.45pt,"
                          "font=\\sffamily\\fontsize{7}{8}\\selectfont]\n"};
  if (canvas->tikz)
    write_text(canvas->tikz, tikz_openings[type]);
  else if (type == PICTURE_DIAGRAM)
    write_format(&canvas->svg, "<g font-size=\"%d\">\n", DIAGRAM_FONT_SIZE);
}

void end_picture(drawing_canvas *canvas, picture_type type, point2d size) {
  if (canvas->tikz) {
    write_text(canvas->tikz, "\\end{tikzpicture}");
    write_text(canvas->tikz, type == PICTURE_DIAGRAM ? "}\\par\n" : "\n");
    return;
  }
  write_repeated(&canvas->svg, "</g>\n", type == PICTURE_DIAGRAM);
  if (canvas->width < (size_t)size.x)
    canvas->width = (size_t)size.x;
  canvas->height += (size_t)size.y;
}

void finish_canvas(drawing_canvas *canvas, writer *out) {
  if (canvas->height) {
    size_t width = canvas->width + canvas->width / 32 + IMAGE_MARGIN;
    size_t height = canvas->height + IMAGE_MARGIN;
    write_format(out,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" "
                 "viewBox=\"0 0 %zu %zu\" width=\"%zu\" height=\"%zu\" "
                 "font-family=\"sans-serif\" font-size=\"%d\">\n"
                 "<rect width=\"%zu\" height=\"%zu\" fill=\"#fff\"/>\n",
                 width, height, width, height, FONT_SIZE, width, height);
    write_text(out, get_written_text(&canvas->svg));
    write_text(out, "</svg>\n");
  }
  free_temporary_writer(&canvas->svg, out);
  *canvas = (drawing_canvas){0};
}
