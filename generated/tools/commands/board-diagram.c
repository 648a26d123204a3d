/* Tangled from chapters/tools/commands/board-diagram.nw. Do not edit. */
/* Lays out a scene in characters, or for the drawing backend. */
#include "board-diagram.h"
#include "board-position.h"
#include <math.h>
#include <stdio.h>

typedef struct {
  int north, south, west, east;
} hex_bounds;

static int get_half_column(morale_hex hex) {
  return 2 * hex.column + hex.row % 2;
}

static void extend_bounds(hex_bounds *bounds, morale_hex hex) {
  int column = get_half_column(hex);
  bounds->north = hex.row < bounds->north ? hex.row : bounds->north;
  bounds->south = hex.row > bounds->south ? hex.row : bounds->south;
  bounds->west = column < bounds->west ? column : bounds->west;
  bounds->east = column > bounds->east ? column : bounds->east;
}

static bool is_in_bounds(hex_bounds bounds, morale_hex hex) {
  int column = get_half_column(hex);
  return hex.row >= bounds.north && hex.row <= bounds.south &&
         column >= bounds.west && column <= bounds.east;
}

static hex_bounds find_bounds(const board_scene *scene) {
  enum { CLOSE_UP_WIDTH = 12 };
  hex_bounds full = {0, MORALE_BOARD_ROWS - 1, 0, 2 * MORALE_BOARD_COLUMNS - 2};
  hex_bounds bounds = {full.south, full.north, full.east, full.west};
  for (BOARD_HEXES(hex))
    if (!is_hex_empty(scene->board, hex))
      extend_bounds(&bounds, hex);
  if (scene->order) {
    extend_bounds(&bounds, scene->order->from);
    extend_bounds(&bounds, scene->order->to);
    for (int i = 0; i < scene->plan->retreat.length; i++)
      extend_bounds(&bounds, scene->plan->retreat.hexes[i]);
    for (int i = 0; i < scene->plan->attacker_retreat.length; i++)
      extend_bounds(&bounds, scene->plan->attacker_retreat.hexes[i]);
  }
  if (!scene->is_close_up || bounds.north > bounds.south)
    return full;
  while (bounds.east - bounds.west < CLOSE_UP_WIDTH) {
    bounds.west -= bounds.west > 0;
    if (bounds.east - bounds.west < CLOSE_UP_WIDTH)
      bounds.east += bounds.east < full.east;
  }
  return bounds;
}

enum { LABEL_CAPACITY = 32 };

static void format_hex(const morale_board *board, morale_hex hex,
                       bool is_second_line, char *text) {
  static const char *const terrains[] = {"", "wood", "hill", "mark", "####"};
  static const char *const morales[] = {"-", "B", "F", "BF"};
  const morale_piece *piece = get_piece(board, hex);
  morale_hex_text name = morale_hex_name(hex);
  if (!piece->figures && is_second_line)
    (void)snprintf(text, LABEL_CAPACITY, "%s",
                   terrains[get_terrain(board, hex)]);
  else if (!piece->figures)
    (void)snprintf(text, LABEL_CAPACITY, " %c%c", 'a' + hex.column,
                   name.text[1]);
  else if (!is_second_line)
    (void)snprintf(text, LABEL_CAPACITY,
                   piece->side == MORALE_NORTH ? "[%s]" : "(%s)", name.text);
  else {
    morale_path path;
    morale_battlelore_unit unit = morale_board_survey(board, hex, &path, NULL);
    (void)snprintf(text, LABEL_CAPACITY, "%2s %d",
                   morales[morale_battlelore_morale(&unit)], unit.room);
  }
}

static void write_text_line(writer *out, const morale_board *board,
                            hex_bounds bounds, int row, bool is_second_line) {
  enum { HALF_HEX_CHARACTERS = 3 };
  size_t column = 0;
  for (morale_hex hex = {0, row}; morale_hex_exists(hex); hex.column++) {
    char text[LABEL_CAPACITY] = "";
    if (is_in_bounds(bounds, hex))
      format_hex(board, hex, is_second_line, text);
    if (!*text)
      continue;
    size_t start =
        (size_t)(get_half_column(hex) - bounds.west) * HALF_HEX_CHARACTERS;
    write_repeated(out, " ", start - column);
    write_text(out, text);
    column = start + strlen(text);
  }
  write_char(out, '\n');
}

static void write_text_scene(writer *out, const morale_board *board,
                             hex_bounds bounds) {
  for (int row = bounds.north; row <= bounds.south; row++) {
    write_text_line(out, board, bounds, row, false);
    write_text_line(out, board, bounds, row, true);
  }
  write_text(out, "[North] retreats up and (south) down. Below a unit are "
                  "its morale (B Bold,\nF Frightened, - normal) and its "
                  "room. mark: landmark; ####: impassable.\n");
}
#define HALF_WIDTH 54
#define RADIUS 62
#define ROW_PITCH 93
#define BORDER 2
#define FIRST_BASELINE (-29) /* from a hex's centre */

/* Lightnesses. */
enum { BLACK = 0, DARK = 35, GRID = 55, NORTH_COUNTER = 80, WHITE = 100 };

static point2d get_centre(hex_bounds bounds, morale_hex hex) {
  return (point2d){BORDER +
                       HALF_WIDTH * (get_half_column(hex) - bounds.west + 1),
                   BORDER + RADIUS + ROW_PITCH * (hex.row - bounds.north)};
}

static point2d round_point(point2d exact) {
  return (point2d){round(exact.x), round(exact.y)};
}

static void draw_hexagon(drawing_canvas *canvas, point2d centre, double scale,
                         stroke_style outline, int fill) {
  point2d vertices[] = {{0, -1}, {1, -0.5}, {1, 0.5},
                        {0, 1},  {-1, 0.5}, {-1, -0.5}};
  size_t count = sizeof vertices / sizeof *vertices;
  for (point2d *vertex = vertices; vertex < vertices + count; vertex++)
    *vertex = round_point((point2d){centre.x + vertex->x * HALF_WIDTH * scale,
                                    centre.y + vertex->y * RADIUS * scale});
  draw_polygon(canvas, vertices, count, outline, fill);
}

static void draw_label(drawing_canvas *canvas, point2d centre, int y_offset,
                       text_style style, const char *text) {
  style.anchor = ANCHOR_MIDDLE;
  draw_text(canvas, (point2d){centre.x, centre.y + y_offset}, style, text);
}

static void draw_unit(drawing_canvas *canvas, const morale_board *board,
                      morale_hex hex, point2d centre) {
  const morale_piece *piece = get_piece(board, hex);
  morale_path path;
  morale_battlelore_unit unit = morale_board_survey(board, hex, &path, NULL);
  draw_hexagon(canvas, centre, 0.92, (stroke_style){STROKE_THICK},
               piece->side == MORALE_NORTH ? NORTH_COUNTER : WHITE);
  static const char *const troops[][2] = {{"humans", "human cav."},
                                          {"dwarves", "dwarf cav."},
                                          {"goblins", "goblin cav."}};
  static const char *const morales[] = {"Normal", "Bold", "Frightened",
                                        "Bold+Fright"};
  char strength[LABEL_CAPACITY], room[LABEL_CAPACITY];
  (void)snprintf(
      strength, sizeof strength, "%d %s", piece->figures,
      morale_board_get_field(MORALE_POSITION_BANNER)->choices[piece->banner]);
  (void)snprintf(room, sizeof room, "room %d", unit.room);
  morale_hex_text name = morale_hex_name(hex);
  const char *lines[] = {name.text, strength,
                         troops[piece->race][piece->mounted],
                         morales[morale_battlelore_morale(&unit)], room};
  for (int i = 0; i < (int)(sizeof lines / sizeof *lines); i++)
    draw_label(canvas, centre, FIRST_BASELINE + i * LINE_HEIGHT,
               (text_style){.bold = i == 0}, lines[i]);
  point2d tent[] = {{centre.x + 13, centre.y + FIRST_BASELINE},
                    {centre.x + 20, centre.y + FIRST_BASELINE - 11},
                    {centre.x + 27, centre.y + FIRST_BASELINE}};
  if (unit.landmark)
    draw_polygon(canvas, tent, 3, (stroke_style){STROKE_THIN}, BLACK);
}

static void draw_hex(drawing_canvas *canvas, const morale_board *board,
                     morale_hex hex, point2d centre) {
  static const int fills[] = {WHITE, 88, 94, 94, DARK};
  morale_terrain terrain = get_terrain(board, hex);
  draw_hexagon(canvas, centre, 1,
               (stroke_style){STROKE_THIN, .lightness = GRID}, fills[terrain]);
  if (get_piece(board, hex)->figures) {
    draw_unit(canvas, board, hex, centre);
    return;
  }
  text_style style = {.lightness = terrain == MORALE_IMPASSABLE ? WHITE : DARK};
  draw_label(canvas, centre, FIRST_BASELINE, style, morale_hex_name(hex).text);
  if (terrain != MORALE_OPEN)
    draw_label(
        canvas, centre, DIAGRAM_FONT_SIZE / 3, style,
        morale_board_get_field(MORALE_POSITION_TERRAIN)->choices[terrain]);
}

enum { CLEARANCE = 46, HEAD_LENGTH = 21 };

static point2d move_towards(point2d from, point2d to, double distance) {
  double fraction = distance / hypot(to.x - from.x, to.y - from.y);
  return (point2d){from.x + fraction * (to.x - from.x),
                   from.y + fraction * (to.y - from.y)};
}

static void draw_arrow(drawing_canvas *canvas, point2d *points, size_t count,
                       int gap, size_t dash) {
  point2d tip = move_towards(points[count - 1], points[count - 2], gap);
  point2d base = move_towards(points[count - 1], tip, gap + HEAD_LENGTH);
  point2d normal = {(tip.y - base.y) / 3, (base.x - tip.x) / 3};
  point2d head[] = {
      round_point(tip),
      round_point((point2d){base.x + normal.x, base.y + normal.y}),
      round_point((point2d){base.x - normal.x, base.y - normal.y})};
  points[0] = round_point(points[0]);
  points[count - 1] = round_point(base);
  draw_line(canvas, points, count, (stroke_style){STROKE_HEAVY, dash});
  draw_polygon(canvas, head, 3, (stroke_style){STROKE_THIN}, BLACK);
}

static void draw_retreat(drawing_canvas *canvas, hex_bounds bounds,
                         point2d start, const morale_path *path) {
  point2d points[MORALE_BOARD_ROWS] = {start};
  for (int i = 0; i < path->length; i++)
    points[i + 1] = get_centre(bounds, path->hexes[i]);
  if (path->length)
    draw_arrow(canvas, points, (size_t)path->length + 1, CLEARANCE, DASH_LONG);
}

static void draw_attack(drawing_canvas *canvas, const board_scene *scene,
                        hex_bounds bounds) {
  point2d from = get_centre(bounds, scene->order->from);
  point2d to = get_centre(bounds, scene->order->to);
  bool is_occupied = get_piece(scene->board, scene->order->to)->figures;
  draw_arrow(canvas, (point2d[]){move_towards(from, to, CLEARANCE), to}, 2,
             is_occupied ? CLEARANCE : HEAD_LENGTH / 3, 0);
  draw_retreat(canvas, bounds, to, &scene->plan->retreat);
  draw_retreat(canvas, bounds, from, &scene->plan->attacker_retreat);
}

static void draw_scene(drawing_canvas *canvas, const board_scene *scene,
                       hex_bounds bounds) {
  begin_picture(canvas, PICTURE_DIAGRAM);
  for (BOARD_HEXES(hex))
    if (is_in_bounds(bounds, hex))
      draw_hex(canvas, scene->board, hex, get_centre(bounds, hex));
  if (scene->order)
    draw_attack(canvas, scene, bounds);
  point2d size = {2 * BORDER + HALF_WIDTH * (bounds.east - bounds.west + 2),
                  2 * (BORDER + RADIUS) +
                      ROW_PITCH * (bounds.south - bounds.north)};
  end_picture(canvas, PICTURE_DIAGRAM, size);
}

void write_board_diagram(output_report *report, const board_scene *scene) {
  hex_bounds bounds = find_bounds(scene);
  begin_block(report);
  if (report->format == FORMAT_SVG || report->format == FORMAT_LATEX)
    draw_scene(&report->canvas, scene, bounds);
  else {
    write_repeated(report->out, "```\n", report->format == FORMAT_MARKDOWN);
    write_text_scene(report->out, scene->board, bounds);
    write_repeated(report->out, "```\n", report->format == FORMAT_MARKDOWN);
  }
}
