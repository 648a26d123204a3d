/* Tangled from chapters/tools/commands/board-position.nw. Do not edit. */
/* A position's headings, and its cells as JSON and as a table. */
#include "board-position.h"
#include "rule-output.h"
#include "tools/formats/table.h"
#include "unknown-columns.h"

static const char *const *const aliases[MORALE_POSITION_WIDTH] = {
    [MORALE_POSITION_SIDE] = (const char *const[]){"edge", NULL},
    [MORALE_POSITION_BANNER] = (const char *const[]){"colour", "color", NULL},
    [MORALE_POSITION_RACE] = (const char *const[]){"troops", "species", NULL},
    [MORALE_POSITION_FIGURES] = (const char *const[]){"figs", "strength", NULL},
    [MORALE_POSITION_WEAPON] = (const char *const[]){"weapons", NULL},
    [MORALE_POSITION_MOUNTED] = (const char *const[]){"cavalry", NULL}};
static const column_pattern patterns[] = {
    {"race", "",
     "goblin|goblins|hobgoblin|hobgoblins|dwarf|dwarves|dwarfs|"
     "dwarven|"},
    {"mounted", "cav|cavalry|horse|horses|rider|riders|",
     "cavalry|mounted|horse|riders|knights|"},
    {"weapon", "arms|armament|bow|bows|archers|",
     "bow|bows|archer|archers|sword|swords|shortsword|longsword|"},
    {"banner", "flag|", "red|green|"},
    {"figures", "size|count|number|men|models|losses|lost|casualties|", ""},
    {"terrain", "ground|woods|forest|hill|river|landmark|",
     "woods|forest|hill|river|landmark|impassable|"},
    {"bold", "frightened|", "bold|frightened|", .always = true},
    {0}};
bool read_position(const verb_request *request, const char *source,
                   morale_board *board, morale_error *error) {
  csv_column columns[MORALE_POSITION_WIDTH + 1] = {0};
  for (int i = 0; i < MORALE_POSITION_WIDTH; i++)
    columns[i] = (csv_column){morale_board_columns[i], aliases[i],
                              .optional = i > MORALE_POSITION_SIDE};
  csv_file *file = read_table(request, source, columns, error);
  if (!file)
    return false;
  if (find_csv_column(file, "friends") < 0)
    columns[MORALE_POSITION_FRIENDS].name = NULL;
  const column_rules rules = {patterns, "player|army|owner|"};
  bool ok = check_unknown_columns(request, file, columns, &rules, error) &&
            morale_board_read(&file->selected, board, error);
  free_csv(file);
  return ok;
}

enum { NO_VALUE = -1 };

static void get_hex_values(const morale_board *board, morale_hex hex,
                           int *values) {
  for (int i = 0; i < MORALE_POSITION_WIDTH; i++)
    values[i] = NO_VALUE;
  values[MORALE_POSITION_TERRAIN] = (int)get_terrain(board, hex);
  const morale_piece *piece = get_piece(board, hex);
  if (piece->figures) {
    morale_path path;
    morale_battlelore_unit unit = morale_board_survey(board, hex, &path, NULL);
    values[MORALE_POSITION_SIDE] = (int)piece->side;
    values[MORALE_POSITION_BANNER] = (int)piece->banner;
    values[MORALE_POSITION_RACE] = (int)piece->race;
    values[MORALE_POSITION_FIGURES] = piece->figures;
    values[MORALE_POSITION_WEAPON] = (int)piece->weapon;
    values[MORALE_POSITION_MOUNTED] = piece->mounted;
    values[MORALE_POSITION_BOLD] = piece->bold;
    values[MORALE_POSITION_HEXES_PER_FLAG] = piece->hexes_per_flag;
    values[MORALE_POSITION_FRIENDS] = unit.friends;
    values[MORALE_POSITION_MORALE] = (int)morale_battlelore_morale(&unit);
    values[MORALE_POSITION_ROOM] = unit.room;
  }
}

void add_json_position(writer *out, const morale_board *board) {
  begin_json_array(out, "position");
  for (BOARD_HEXES(hex)) {
    if (is_hex_empty(board, hex))
      continue;
    int values[MORALE_POSITION_WIDTH];
    get_hex_values(board, hex, values);
    begin_json_object(out, NULL);
    add_json_string(out, "hex", morale_hex_name(hex).text);
    for (int i = 0; i < MORALE_POSITION_WIDTH; i++)
      if (values[i] != NO_VALUE)
        add_json_field(out, morale_board_columns[i], morale_board_get_field(i),
                       values[i]);
    end_json_object(out);
  }
  end_json_array(out);
}

static bool is_column_shown(int column, output_format format) {
  static const bool is_in_summary[MORALE_POSITION_WIDTH] = {
      [MORALE_POSITION_HEX] = true,     [MORALE_POSITION_SIDE] = true,
      [MORALE_POSITION_BANNER] = true,  [MORALE_POSITION_RACE] = true,
      [MORALE_POSITION_FIGURES] = true, [MORALE_POSITION_WEAPON] = true,
      [MORALE_POSITION_MORALE] = true,  [MORALE_POSITION_ROOM] = true};
  bool overflows = format == FORMAT_LATEX && column == MORALE_POSITION_ROOM;
  return format == FORMAT_CSV || (is_in_summary[column] && !overflows);
}

static void add_hex_row(output_table *table, const morale_board *board,
                        morale_hex hex, output_format format) {
  int values[MORALE_POSITION_WIDTH];
  get_hex_values(board, hex, values);
  add_text_cell(table, morale_hex_name(hex).text);
  for (int i = MORALE_POSITION_SIDE; i < MORALE_POSITION_WIDTH; i++)
    if (is_column_shown(i, format)) {
      const morale_field *field = morale_board_get_field(i);
      bool marks_cavalry = i == MORALE_POSITION_RACE && format != FORMAT_CSV &&
                           get_piece(board, hex)->mounted;
      if (values[i] == NO_VALUE)
        add_text_cell(table, "");
      else if (field->type == MORALE_CHOICE)
        add_formatted_cell(table, marks_cavalry ? "%s cav." : "%s",
                           field->choices[values[i]]);
      else if (field->type == MORALE_FLAG)
        add_text_cell(table, values[i] ? "yes" : "no");
      else
        add_integer_cell(table, values[i]);
    }
}

bool write_position_table(output_report *report, const morale_board *board,
                          morale_error *error) {
  output_table table = {0};
  for (int i = 0; i < MORALE_POSITION_WIDTH; i++) {
    bool is_count = i == MORALE_POSITION_FIGURES || i == MORALE_POSITION_ROOM;
    if (is_column_shown(i, report->format))
      add_column(&table, morale_board_columns[i],
                 is_count ? COLUMN_NUMBER : COLUMN_TEXT);
  }
  for (BOARD_HEXES(hex))
    if (report->format == FORMAT_CSV ? !is_hex_empty(board, hex)
                                     : get_piece(board, hex)->figures)
      add_hex_row(&table, board, hex, report->format);
  return write_table(&table, report, error);
}
