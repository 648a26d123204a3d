/* Tangled from chapters/tools/formats/csv-reader.nw. Do not edit. */
/* Finds a table's header and separator, and collects its rows. */
#include "csv-reader.h"
#include "encoding.h"
#include "stream.h"
#include "json-rows.h"
#include <csv.h>
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MAX_FILE_BYTES = CSV_MAX_MEBIBYTES * 1024 * 1024, BLOCK_SIZE = 65536 };

typedef struct {
  csv_file file;
  morale_quoted name;
  const csv_column *columns;
  morale_error *error;
  bool failed;
  char *strings, *strings_end;    /* the cells' text, and its end */
  morale_array row, cells, lines; /* `cells` begins with the header */
  morale_array selected_cells;    /* the cells of file.selected */
  size_t header_width;            /* 0 until the header is found */
  long line, row_line;            /* the current line, and the row's first */
  size_t best_match_count;        /* the columns that it matched */
  const char *missing_column;     /* a required column that it lacked */
  morale_quoted similar_heading;  /* its heading that most resembles that */
  long best_line;
  char separator;
  long first_line;      /* 1, or 0 so that JSON record n is on line n */
  long last_table_line; /* where the table's latest row ended */
  size_t heading_count; /* up to the last heading that is not empty */
  bool is_markdown;     /* its bars are outside the cells, or it has a rule */
  bool follows_gap;     /* the latest row came after lines outside the table */
  bool allow_unheaded;  /* an empty first heading means "name" */
} csv_reader;

static void *extend_array(csv_reader *reader, morale_array *array, size_t count,
                          size_t size) {
  void *items = reader->failed ? NULL : morale_array_extend(array, count, size);
  if (!items && !reader->failed)
    reader->failed = !morale_fail_no_memory(reader->error);
  return items;
}

static bool is_header(csv_reader *reader, const char *const *row,
                      size_t width) {
  size_t match_count = 0;
  const char *missing_column = NULL;
  bool is_ambiguous;
  for (const csv_column *column = reader->columns; column->name; column++)
    if (find_heading(row, width, column, &is_ambiguous) >= 0)
      match_count++;
    else if (!column->optional && !missing_column)
      missing_column = column->name;
  if (missing_column &&
      (match_count > reader->best_match_count || !reader->missing_column)) {
    reader->best_match_count = match_count;
    reader->missing_column = missing_column;
    reader->best_line = reader->row_line;
    morale_suggestion suggestion = {.typed = missing_column};
    for (size_t i = 0; i < width; i++)
      morale_add_candidate(&suggestion, row[i]);
    reader->similar_heading = morale_quote(
        suggestion.best && strlen(missing_column) > 2 ? suggestion.best : "");
  }
  return !missing_column;
}

static bool report_missing_header(const csv_reader *reader) {
  const char *name =
      reader->missing_column ? reader->missing_column : reader->columns->name;
  const char *similar = reader->similar_heading.text;
  if (!reader->first_line)
    return morale_fail(reader->error, MORALE_BAD_FILE, name,
                       "%s: no JSON record has the key \"%s\".",
                       reader->name.text, name);
  if (reader->best_match_count)
    return morale_fail(reader->error, MORALE_BAD_FILE, name,
                       "%s, line %ld: the header has no \"%s\" column."
                       "%s%s%s",
                       reader->name.text, reader->best_line, name,
                       *similar ? " Is \"" : "", similar,
                       *similar ? "\" meant for it?" : "");
  char names[400] = "";
  for (const csv_column *column = reader->columns; column->name; column++)
    if (!column->optional)
      snprintf(names + strlen(names), sizeof names - strlen(names), "%s\"%s\"",
               *names ? ", " : "", column->name);
  return morale_fail(reader->error, MORALE_BAD_FILE, name,
                     "%s has no header: a row at the top must name the "
                     "columns %s. " TABLE_FORMS,
                     reader->name.text, names);
}

static bool is_comment(const csv_reader *reader, const char *const *row,
                       size_t cell_count) {
  if (*row[0] != '#' || isdigit((unsigned char)row[0][1]))
    return false;
  for (size_t i = 1; i < cell_count; i++)
    if (isdigit((unsigned char)*row[i]))
      return false;
  bool has_space = row[0][strspn(row[0], "#")] == ' ';
  return has_space
             ? cell_count == 1 || reader->row.count != reader->header_width
             : reader->row.count == 1;
}

static bool is_separator_row(const char *const *row, size_t cell_count) {
  for (size_t i = 0; i < cell_count; i++)
    if (row[i][strspn(row[i], "-=:+`")])
      return false;
  return true;
}

static bool is_repeated_header(const csv_reader *reader, const char *const *row,
                               size_t cell_count) {
  const char *const *header = reader->cells.items;
  bool is_equal = cell_count == reader->heading_count;
  for (size_t i = 0; is_equal && i < cell_count; i++)
    is_equal = match_heading(row[i], header[i]) ||
               (reader->allow_unheaded && !*row[i]);
  return is_equal;
}

static void reject_second_table(csv_reader *reader, long line) {
  reader->failed =
      !morale_fail(reader->error, MORALE_BAD_FILE, "",
                   "%s, line %ld: a second table starts here, with "
                   "other columns than the first. Give both the same "
                   "header, or save them as two files.",
                   reader->name.text, line);
}

static bool check_row_size(const csv_reader *reader, size_t cell_count) {
  if (cell_count > reader->header_width)
    return morale_fail(reader->error, MORALE_BAD_FILE, "",
                       "%s, line %ld: this row has %zu cells, but the "
                       "header has %zu. Put double quotes around a cell "
                       "that holds the separator.",
                       reader->name.text, reader->row_line, cell_count,
                       reader->header_width);
  if (reader->lines.count > CSV_MAX_ROWS || reader->cells.count > CSV_MAX_CELLS)
    return morale_fail(reader->error, MORALE_TOO_LARGE, "",
                       "%s has more than %d rows or %d cells. Split it.",
                       reader->name.text, CSV_MAX_ROWS, CSV_MAX_CELLS);
  return true;
}

static void store_row(csv_reader *reader, const char *const *row,
                      size_t cell_count) {
  size_t width = reader->file.all.width;
  reader->failed = !check_row_size(reader, cell_count);
  const char **cells =
      extend_array(reader, &reader->cells, width, sizeof *cells);
  long *line = extend_array(reader, &reader->lines, 1, sizeof *line);
  if (reader->failed)
    return;
  for (size_t i = 0; i < width; i++)
    cells[i] = i < cell_count ? row[i] : "";
  *line = reader->row_line;
}

static size_t get_space_length(const char *text, size_t size) {
  if ((unsigned char)*text < 0x80)
    return isspace((unsigned char)*text) != 0;
  utf8proc_int32_t code_point;
  utf8proc_ssize_t length = utf8proc_iterate(
      (const utf8proc_uint8_t *)text, (utf8proc_ssize_t)size, &code_point);
  return utf8proc_category(code_point) == UTF8PROC_CATEGORY_ZS ? (size_t)length
                                                               : 0;
}

static size_t get_trimmed_length(const char *text, size_t size) {
  enum { MAX_SPACE_LENGTH = 3 };
  for (size_t length = 1; length <= size && length <= MAX_SPACE_LENGTH;)
    if (get_space_length(text + size - length, length) == length) {
      size -= length;
      length = 1;
    } else if ((unsigned char)text[size - length++] < 0x80)
      break;
  return size;
}

static void end_cell(void *bytes, size_t size, void *context) {
  csv_reader *reader = context;
  const char *text = bytes;
  for (size_t space_length = 1; size && space_length;
       text += space_length, size -= space_length)
    space_length = get_space_length(text, size);
  size = get_trimmed_length(text, size);
  if (reader->row.count == CSV_MAX_COLUMNS && !reader->failed)
    reader->failed =
        !morale_fail(reader->error, MORALE_TOO_LARGE, "",
                     "%s, line %ld: a row may have at most %d cells.",
                     reader->name.text, reader->row_line, CSV_MAX_COLUMNS);
  const char **cell = extend_array(reader, &reader->row, 1, sizeof *cell);
  if (!cell)
    return;
  *cell = memcpy(reader->strings_end, text, size);
  reader->strings_end[size] = '\0';
  reader->strings_end += size + 1;
}

static void try_header(csv_reader *reader, size_t cell_count) {
  enum { MAX_UNHEADED_COLUMNS = 4 };
  const char **row = reader->row.items;
  if (reader->allow_unheaded && (!*row[0] || !strcmp(row[0], "Unnamed: 0")))
    row[reader->separator == '|' && cell_count > 1 && !*row[1]] = "name";
  if (!is_header(reader, row, cell_count))
    return;
  reader->header_width = reader->row.count;
  reader->heading_count = cell_count;
  size_t max_width = cell_count + MAX_UNHEADED_COLUMNS;
  reader->file.all.width =
      reader->header_width < max_width ? reader->header_width : max_width;
  reader->is_markdown = reader->separator == '|' && !*row[0];
  reader->last_table_line = reader->line;
  store_row(reader, row, cell_count);
}

static void add_row(csv_reader *reader, const char *const *row,
                    size_t cell_count) {
  bool follows_gap = reader->row_line > reader->last_table_line + 1;
  reader->last_table_line = reader->line;
  if (is_separator_row(row, cell_count)) {
    reader->is_markdown = reader->separator == '|';
    if (reader->is_markdown && reader->follows_gap && !follows_gap)
      reject_second_table(reader, reader->row_line - 1);
  } else if (is_repeated_header(reader, row, cell_count))
    follows_gap = false;
  else if (follows_gap && is_header(reader, row, cell_count))
    reject_second_table(reader, reader->row_line);
  else
    store_row(reader, row, cell_count);
  reader->follows_gap = follows_gap;
}

static void end_row(int terminator, void *context) {
  csv_reader *reader = context;
  const char *const *row = reader->row.items;
  size_t cell_count = reader->failed ? 0 : reader->row.count;
  while (cell_count && !*row[cell_count - 1])
    cell_count--;
  if (cell_count && !reader->header_width)
    try_header(reader, cell_count);
  else if (cell_count && !is_comment(reader, row, cell_count))
    add_row(reader, row, cell_count);
  reader->row.count = 0;
  reader->row_line = reader->line + (terminator != -1);
}

enum {
  STRICT_OPTIONS =
      CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL
};

static bool parse_line(struct csv_parser *parser, const char *text, size_t size,
                       csv_reader *reader) {
  size_t offset = csv_parse(parser, text, size, end_cell, end_row, reader);
  while (offset < size && text[offset] == '"' && !parser->quoted) {
    csv_set_opts(parser, STRICT_OPTIONS & ~CSV_STRICT);
    size_t mark_length =
        csv_parse(parser, text + offset, 1, end_cell, end_row, reader);
    csv_set_opts(parser, STRICT_OPTIONS);
    if (!mark_length)
      break;
    offset++;
    offset += csv_parse(parser, text + offset, size - offset, end_cell, end_row,
                        reader);
  }
  return offset == size;
}

static void split_rows(csv_reader *reader, const char *text, char separator) {
  struct csv_parser parser;
  csv_init(&parser, STRICT_OPTIONS);
  csv_set_delim(&parser, (unsigned char)separator);
  csv_set_blk_size(&parser, BLOCK_SIZE);
  reader->strings_end = reader->strings;
  reader->row.count = 0;
  reader->row_line = reader->first_line;
  reader->separator = separator;
  bool ok = true;
  for (reader->line = reader->first_line; *text && ok && !reader->failed;
       reader->line++) {
    if (!reader->header_width && reader->line > CSV_MAX_TITLE_LINES)
      break;
    size_t size = strcspn(text, "\r\n");
    size += text[size] == '\r';
    size += text[size] == '\n';
    if (reader->is_markdown && !parser.quoted && !memchr(text, '|', size))
      reader->row_line = reader->line + 1;
    else
      ok = parse_line(&parser, text, size, reader);
    text += size;
  }
  if (ok && !*text)
    ok = csv_fini(&parser, end_cell, end_row, reader) == 0;
  if (csv_error(&parser) == CSV_ENOMEM)
    reader->failed = !morale_fail_no_memory(reader->error);
  else if (!ok && reader->header_width && !reader->failed)
    reader->failed = !morale_fail(
        reader->error, MORALE_BAD_FILE, "",
        "%s, line %ld: a cell that opens with a double quote must close "
        "with one, and any inside it must be doubled.",
        reader->name.text, reader->row_line);
  csv_free(&parser);
}

static bool select_columns(csv_reader *reader) {
  morale_rows *all = &reader->file.all, *selected = &reader->file.selected;
  reader->file.header = reader->cells.items;
  all->cells = reader->file.header + all->width;
  selected->lines = all->lines = (const long *)reader->lines.items + 1;
  selected->count = all->count = reader->lines.count - 1;
  while (reader->columns[selected->width].name)
    selected->width++;
  const char **cells =
      extend_array(reader, &reader->selected_cells,
                   selected->count * selected->width + 1, sizeof *cells);
  selected->cells = cells;
  for (size_t i = 0; i < selected->width && cells; i++) {
    bool is_ambiguous;
    int index = find_heading(reader->file.header, all->width,
                             &reader->columns[i], &is_ambiguous);
    if (is_ambiguous && !reader->first_line)
      return morale_fail(reader->error, MORALE_BAD_FILE,
                         reader->columns[i].name,
                         "%s: two JSON keys could be \"%s\". Rename one.",
                         reader->name.text, reader->columns[i].name);
    if (is_ambiguous)
      return morale_fail(
          reader->error, MORALE_BAD_FILE, reader->columns[i].name,
          "%s, line %ld: two columns could be \"%s\". "
          "Rename one.",
          reader->name.text, all->lines[-1], reader->columns[i].name);
    for (size_t row = 0; row < all->count; row++)
      cells[row * selected->width + i] = get_row_cell(all, row, index);
  }
  return cells != NULL;
}

static bool check_unheaded_names(const csv_reader *reader) {
  const morale_rows *rows = &reader->file.selected;
  bool has_name = !reader->allow_unheaded;
  for (size_t row = 0; !has_name && row < rows->count; row++) {
    const char *cell = get_row_cell(rows, row, 0);
    has_name = cell[strspn(cell, "0123456789.")] != '\0';
  }
  if (!has_name && !reader->first_line)
    return morale_fail(reader->error, MORALE_BAD_FILE, "name",
                       "%s: no JSON record has the key \"name\".",
                       reader->name.text);
  return has_name ||
         morale_fail(reader->error, MORALE_BAD_FILE, "name",
                     "%s, line %ld: the header has no \"name\" column.",
                     reader->name.text, rows->lines[-1]);
}

static void try_separators(csv_reader *reader, const char *text) {
  for (const char *separator = ",;\t|";
       *separator && !reader->header_width && !reader->failed; separator++)
    split_rows(reader, text, *separator);
}

static bool find_table(csv_reader *reader, const char *text) {
  reader->strings = malloc(strlen(text) + 1);
  if (!reader->strings)
    return morale_fail_no_memory(reader->error);
  try_separators(reader, text);
  reader->allow_unheaded =
      !reader->header_width && !strcmp(reader->columns->name, "name");
  if (reader->allow_unheaded)
    try_separators(reader, text);
  if (reader->failed)
    return false;
  return reader->header_width
             ? select_columns(reader) && check_unheaded_names(reader)
             : report_missing_header(reader);
}

static bool parse_text(csv_reader *reader, const char *text) {
  if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
    text += 3;
  reader->first_line = !is_json_table(text);
  if (reader->first_line)
    return find_table(reader, text);
  writer csv = {0};
  bool ok = convert_json_table(reader->name.text, text, &csv, reader->error) &&
            find_table(reader, get_written_text(&csv));
  free_writer(&csv);
  return ok;
}

static csv_file *create_table(const char *name, const char *text,
                              const csv_column *columns, morale_error *error) {
  csv_reader *reader = malloc(sizeof *reader);
  if (!reader) {
    morale_fail_no_memory(error);
    return NULL;
  }
  *reader = (csv_reader){
      .name = morale_quote(name), .columns = columns, .error = error};
  reader->file.name = reader->name.text;
  if (parse_text(reader, text))
    return &reader->file;
  free_csv(&reader->file);
  return NULL;
}

static bool check_size(const char *name, size_t size, morale_error *error) {
  return size <= MAX_FILE_BYTES ||
         morale_fail(error, MORALE_TOO_LARGE, "",
                     "%s is larger than %d MiB. Split it.",
                     morale_quote(name).text, CSV_MAX_MEBIBYTES);
}

csv_file *parse_csv_text(const char *name, const char *text,
                         const csv_column *columns, morale_error *error) {
  return check_size(name, strlen(text), error)
             ? create_table(name, text, columns, error)
             : NULL;
}

csv_file *parse_csv(const char *name, const char *bytes, size_t size,
                    const char *encoding, const csv_column *columns,
                    morale_error *error) {
  if (!check_size(name, size, error))
    return NULL;
  char *text = decode_text(morale_quote(name).text, bytes, size,
                           encoding ? encoding : "UTF-8", error);
  csv_file *file = text ? create_table(name, text, columns, error) : NULL;
  free(text);
  return file;
}

csv_file *adopt_csv(const char *name, const char **header, morale_rows rows) {
  csv_reader *reader = malloc(sizeof *reader);
  if (reader)
    *reader =
        (csv_reader){{header, rows, rows, name}, .strings = (char *)header};
  else
    free((void *)header);
  return (csv_file *)reader;
}

void free_csv(csv_file *file) {
  csv_reader *reader = (csv_reader *)file;
  if (!reader)
    return;
  free(file->extra_text);
  free(reader->strings);
  free(reader->row.items);
  free(reader->cells.items);
  free(reader->lines.items);
  free(reader->selected_cells.items);
  free(reader);
}

static bool read_all_bytes(FILE *stream, const char *name, morale_array *bytes,
                           morale_error *error) {
  size_t byte_count = BLOCK_SIZE;
  while (stream && byte_count == BLOCK_SIZE && bytes->count <= MAX_FILE_BYTES) {
    char *block = morale_array_extend(bytes, BLOCK_SIZE, 1);
    if (!block)
      return morale_fail_no_memory(error);
    byte_count = read_stream(stream, block, BLOCK_SIZE);
    bytes->count -= BLOCK_SIZE - byte_count;
  }
  if (!stream || ferror(stream))
    return morale_fail(error, MORALE_BAD_FILE, "", "Cannot read %s: %s.",
                       morale_quote(name).text, strerror(errno));
  return true;
}

csv_file *read_csv(const char *path, const char *encoding,
                   const csv_column *columns, morale_error *error) {
  bool is_stdin = strcmp(path, "-") == 0;
  const char *name = is_stdin ? "standard input" : path;
  FILE *stream = is_stdin ? stdin : fopen(path, "rb");
  morale_array bytes = {0};
  csv_file *file = NULL;
  if (read_all_bytes(stream, name, &bytes, error))
    file = parse_csv(name, bytes.items, bytes.count, encoding, columns, error);
  if (stream && !is_stdin)
    fclose(stream);
  free(bytes.items);
  return file;
}

int find_csv_column(const csv_file *file, const char *name) {
  csv_column column = {.name = name};
  bool is_ambiguous;
  return find_heading(file->header, file->all.width, &column, &is_ambiguous);
}
