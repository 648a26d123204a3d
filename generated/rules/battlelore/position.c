/* Tangled from chapters/rules/battlelore/position.nw. Do not edit. */
/* Reading a BattleLore position from rows of text. */
#include "engine/schema/number-format.h"
#include "board.h"
#include <stdio.h>
#include <string.h>

const char *const morale_board_columns[] = {
    "hex",     "side",    "banner",  "race", "figures",
    "weapon",  "mounted", "terrain", "bold", "hexes-per-flag",
    "friends", "morale",  "room",    NULL};
static const char *const edge_names[] = {"north", "south", NULL};
static const char *const weapon_names[] = {"long-sword", "short-sword", "bow",
                                           NULL};
static const char *const terrain_names[] = {"open",     "woods",      "hill",
                                            "landmark", "impassable", NULL};
typedef struct {
  char text[24];
} normal_word;

static normal_word normalise_word(const char *text) {
  normal_word normalised = {" "};
  size_t length = 1;
  for (; *text && length < sizeof normalised.text - 2; text++)
    if (*text >= 'A' && *text <= 'Z')
      normalised.text[length++] = (char)(*text - 'A' + 'a');
    else if (!strchr(" -_", *text))
      normalised.text[length++] = *text;
  normalised.text[length] = ' ';
  return normalised;
}

static bool is_blank(const char *text) {
  return strstr("  none n/a ", normalise_word(text).text) != NULL;
}

bool morale_hex_read(const char *input, const char *text, morale_hex *hex,
                     morale_error *error) {
  normal_word name = normalise_word(text);
  *hex = (morale_hex){name.text[1] - 'a', name.text[2] - '1'};
  if (name.text[3] == ' ' && morale_hex_exists(*hex))
    return true;
  return morale_fail(error, MORALE_OUT_OF_RANGE, input,
                     "%s is \"%s\", which is not on the board: the hexes "
                     "run from A1 to M9, and even rows end at L.",
                     input, morale_quote(text).text);
}

static const morale_field fields[MORALE_POSITION_WIDTH] = {
    [MORALE_POSITION_HEX] = {.type = MORALE_TEXT},
    [MORALE_POSITION_SIDE] = {.type = MORALE_CHOICE, .choices = edge_names},
    [MORALE_POSITION_BANNER] = {.type = MORALE_CHOICE,
                                .default_value = "blue",
                                .choices = morale_banner_names},
    [MORALE_POSITION_RACE] = {.type = MORALE_CHOICE,
                              .choices = morale_race_names},
    [MORALE_POSITION_FIGURES] = {.min = 1, .max = BATTLELORE_MAX_COUNT},
    [MORALE_POSITION_WEAPON] = {.type = MORALE_CHOICE, .choices = weapon_names},
    [MORALE_POSITION_MOUNTED] = {.type = MORALE_FLAG},
    [MORALE_POSITION_TERRAIN] = {.type = MORALE_CHOICE,
                                 .choices = terrain_names},
    [MORALE_POSITION_BOLD] = {.max = BATTLELORE_MAX_COUNT},
    [MORALE_POSITION_HEXES_PER_FLAG] = {.min = 1,
                                        .max = MAX_HEXES_PER_FLAG,
                                        .default_value = "1"},
    [MORALE_POSITION_FRIENDS] = {.max = HEX_SIDES},
    [MORALE_POSITION_MORALE] = {.type = MORALE_CHOICE,
                                .choices = morale_nerve_names},
    [MORALE_POSITION_ROOM] = {.max = MORALE_BOARD_ROWS - 1}};

const morale_field *morale_board_get_field(int column) {
  return &fields[column];
}

static const struct {
  int column, value;
  const char *words;
} synonyms[] = {
    {MORALE_POSITION_SIDE, MORALE_NORTH, " n top "},
    {MORALE_POSITION_SIDE, MORALE_SOUTH, " s bottom "},
    {MORALE_POSITION_RACE, MORALE_HUMAN, " humans men "},
    {MORALE_POSITION_RACE, MORALE_DWARF, " dwarves dwarfs dwarven "},
    {MORALE_POSITION_RACE, MORALE_GOBLIN, " goblins hobgoblin hobgoblins "},
    {MORALE_POSITION_WEAPON, MORALE_LONG_SWORD,
     " longsword longswords sword swords "},
    {MORALE_POSITION_WEAPON, MORALE_SHORT_SWORD, " shortsword shortswords "},
    {MORALE_POSITION_WEAPON, MORALE_BOW, " bows commonbow shortbow "},
    {MORALE_POSITION_MOUNTED, false, " f foot infantry "},
    {MORALE_POSITION_MOUNTED, true, " t x mounted cavalry horse "},
    {MORALE_POSITION_TERRAIN, MORALE_OPEN, " clear plain plains countryside "},
    {MORALE_POSITION_TERRAIN, MORALE_WOODS, " wood wooded forest "},
    {MORALE_POSITION_TERRAIN, MORALE_HILL, " hills elevated "},
    {MORALE_POSITION_TERRAIN, MORALE_LANDMARK, " camp stronghold "},
    {MORALE_POSITION_TERRAIN, MORALE_IMPASSABLE,
     " water waterway river lake "}};
static bool read_cell(int column, const char *text, int *value,
                      morale_error *error) {
  if (is_blank(text))
    text = fields[column].default_value;
  if (!text)
    return true;
  normal_word normalised = normalise_word(text);
  for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++)
    if (synonyms[i].column == column &&
        strstr(synonyms[i].words, normalised.text)) {
      *value = synonyms[i].value;
      return true;
    }
  if (morale_parse_value(&fields[column], "",
                         morale_remove_number_format(text).text, value, NULL))
    return true;
  return morale_parse_value(&fields[column], morale_board_columns[column], text,
                            value, error);
}

typedef struct {
  long unit, terrain;
} source_rows;

static bool add_row(const char *const *row, long line, morale_hex hex,
                    source_rows *source, morale_board *board,
                    morale_error *error) {
  int value[MORALE_POSITION_WIDTH] = {0};
  for (int column = MORALE_POSITION_SIDE;
       column <= MORALE_POSITION_HEXES_PER_FLAG; column++)
    if (!read_cell(column, row[column], &value[column], error))
      return false;
  morale_hex_text name = morale_hex_name(hex);
  if (!is_blank(row[MORALE_POSITION_TERRAIN])) {
    morale_terrain terrain = (morale_terrain)value[MORALE_POSITION_TERRAIN];
    if (source->terrain && TERRAIN_AT(board, hex) != terrain)
      return morale_fail(error, MORALE_CONFLICT, "terrain",
                         "%s already has other terrain, from row %ld.",
                         name.text, source->terrain);
    TERRAIN_AT(board, hex) = terrain;
    source->terrain = line;
  }
  bool has_unit = !is_blank(row[MORALE_POSITION_SIDE]);
  for (int column = MORALE_POSITION_BANNER;
       !has_unit && column <= MORALE_POSITION_HEXES_PER_FLAG; column++)
    if (column == MORALE_POSITION_MOUNTED
            ? value[column]
            : column != MORALE_POSITION_TERRAIN && !is_blank(row[column]))
      return morale_fail(error, MORALE_MISSING_INPUT, "side",
                         "%s is given for %s, but no side: say north or "
                         "south.",
                         morale_board_columns[column], name.text);
  if (!has_unit && is_blank(row[MORALE_POSITION_TERRAIN]))
    return morale_fail(error, MORALE_MISSING_INPUT, "side",
                       "%s has neither a side nor terrain.", name.text);
  if (has_unit) {
    if (source->unit)
      return morale_fail(error, MORALE_CONFLICT, "hex",
                         "%s already holds a unit, from row %ld.", name.text,
                         source->unit);
    source->unit = line;
    bool mounted = value[MORALE_POSITION_MOUNTED];
    int figures = value[MORALE_POSITION_FIGURES];
    *PIECE_AT(board, hex) =
        (morale_piece){figures ? figures : morale_board_full_strength(mounted),
                       (morale_edge)value[MORALE_POSITION_SIDE],
                       (morale_banner)value[MORALE_POSITION_BANNER],
                       (morale_race)value[MORALE_POSITION_RACE],
                       (morale_weapon)value[MORALE_POSITION_WEAPON],
                       mounted,
                       value[MORALE_POSITION_BOLD],
                       value[MORALE_POSITION_HEXES_PER_FLAG]};
  }
  if (source->unit && TERRAIN_AT(board, hex) == MORALE_IMPASSABLE)
    return morale_fail(error, MORALE_CONFLICT, "terrain",
                       "%s is impassable, so the unit of row %ld cannot "
                       "stand there.",
                       name.text, source->unit);
  return true;
}

bool morale_board_read(const morale_rows *rows, morale_board *board,
                       morale_error *error) {
  source_rows origins[MORALE_BOARD_ROWS][MORALE_BOARD_COLUMNS] = {0};
  *board = (morale_board){0};
  for (size_t i = 0; i < rows->count; i++) {
    const char *const *row = rows->cells + i * rows->width;
    morale_hex hex;
    morale_error reason;
    if (!morale_hex_read("hex", row[MORALE_POSITION_HEX], &hex, &reason) ||
        !add_row(row, rows->lines[i], hex, &origins[hex.row][hex.column], board,
                 &reason))
      return morale_fail(error, reason.code, "position", "Row %ld: %s",
                         rows->lines[i], reason.message);
  }
  return true;
}
