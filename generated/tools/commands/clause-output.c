/* Tangled from chapters/tools/commands/clause-output.nw. Do not edit. */
/* Output of a numbered rule in every format. */
#include "clause-output.h"
#include "tools/formats/json.h"
#include "tools/formats/table.h"
#include <stdio.h>
#include <stdlib.h>

typedef enum { BLOCK_PARAGRAPH, BLOCK_ITEM, BLOCK_ROW, BLOCK_END } block_kind;

typedef struct {
  block_kind kind;
  char standing; /* 'P', 'R', 'H' or 0 */
  char *text;
} markup_block;

static block_kind classify_line(const char *line) {
  if (!*line)
    return BLOCK_END;
  return *line == '|'             ? BLOCK_ROW
         : strncmp(line, "- ", 2) ? BLOCK_PARAGRAPH
                                  : BLOCK_ITEM;
}

static markup_block read_block(char **rest) {
  char *source = *rest + strspn(*rest, " \n");
  markup_block next = {.kind = classify_line(source)};
  source += next.kind == BLOCK_ITEM ? 2 : next.kind == BLOCK_ROW;
  if (source[0] == '(' && source[1] && strchr("PRH", source[1]) &&
      !strncmp(source + 2, ") ", 2)) {
    next.standing = source[1];
    source += 4;
  }
  char *target = next.text = source;
  while (*source) {
    char character = *source++;
    if (character == '\n') {
      source += strspn(source, " ");
      if (next.kind == BLOCK_ROW || *source == '\n' ||
          classify_line(source) != BLOCK_PARAGRAPH)
        break;
      character = ' ';
    }
    *target++ = character;
  }
  *rest = source;
  *target = '\0';
  return next;
}

static char *read_cell(char **rest) {
  char *cell = *rest + strspn(*rest, " ");
  char *end = cell + strcspn(cell, "|");
  if (!*cell)
    return NULL;
  *rest = end + (*end != '\0');
  while (end > cell && end[-1] == ' ')
    end--;
  *end = '\0';
  return cell;
}

typedef void span_writer(writer *out, const char *text, bool is_term);

static void write_plain_span(writer *out, const char *text, bool is_term) {
  (void)is_term;
  write_terminal_text(out, text);
}

static void write_markdown_span(writer *out, const char *text, bool is_term) {
  write_text(out, is_term ? "*" : "");
  write_markdown_text(out, text);
  write_text(out, is_term ? "*" : "");
}

static void write_latex_span(writer *out, const char *text, bool is_term) {
  write_text(out, is_term ? "\\moraleterm{" : "");
  write_latex_text(out, text);
  write_text(out, is_term ? "}" : "");
}

static void write_spans(writer *out, char *text, span_writer *write_span) {
  for (bool is_term = false; *text; is_term = !is_term) {
    char *end = text + strcspn(text, "*");
    bool has_more = *end;
    *end = '\0';
    if (*text)
      write_span(out, text, is_term);
    text = end + has_more;
  }
}

static void add_json_span(writer *out, const char *text, bool is_term) {
  if (is_term)
    begin_json_object(out, NULL);
  add_json_string(out, is_term ? "term" : NULL, text);
  if (is_term)
    end_json_object(out);
}

static void add_json_spans(writer *out, const char *key, char *text) {
  begin_json_array(out, key);
  write_spans(out, text, add_json_span);
  end_json_array(out);
}

static void add_json_block(writer *out, markup_block block) {
  static const char *const kind_names[] = {"paragraph", "item", "row"};
  begin_json_object(out, NULL);
  add_json_string(out, "kind", kind_names[block.kind]);
  if (block.standing)
    add_json_formatted(out, "standing", "%c", block.standing);
  if (block.kind == BLOCK_ROW) {
    begin_json_array(out, "cells");
    for (char *cell = NULL; (cell = read_cell(&block.text));)
      add_json_spans(out, NULL, cell);
    end_json_array(out);
  } else
    add_json_spans(out, "text", block.text);
  end_json_object(out);
}

static void begin_json_clause(writer *out, const morale_clause *clause) {
  begin_json_object(out, NULL);
  add_json_string(out, "id", clause->id);
  add_json_string(out, "number", clause->number);
  add_json_string(out, "title", clause->title);
  add_json_boolean(out, "referee", clause->referee);
}

void add_json_citation(writer *out, const morale_clause *clause) {
  begin_json_clause(out, clause);
  end_json_object(out);
}

static void add_json_clause(writer *out, const morale_clause *clause,
                            char *text) {
  begin_json_clause(out, clause);
  add_json_string(out, "markup", text);
  begin_json_array(out, "wording");
  for (markup_block block; (block = read_block(&text)).kind != BLOCK_END;)
    add_json_block(out, block);
  end_json_array(out);
  end_json_object(out);
}

static void add_table_row(output_table *table, char *row, writer *scratch) {
  size_t width = table->columns.count;
  for (size_t i = 0; !width || i < width; i++) {
    char *cell = read_cell(&row);
    if (!cell && !width)
      return;
    scratch->length = 0;
    if (cell)
      write_spans(scratch, cell, write_plain_span);
    if (width)
      add_text_cell(table, get_written_text(scratch));
    else
      add_column(table, get_written_text(scratch), COLUMN_TEXT);
  }
}

static void write_latex_block(writer *out, markup_block block) {
  write_repeated(out, "\\item ", block.kind == BLOCK_ITEM);
  if (block.standing)
    write_format(out, "\\begin{moralestanding}{%c}\n", block.standing);
  write_spans(out, block.text, write_latex_span);
  write_text(out, block.standing ? "\n\\end{moralestanding}\n" : "\n");
}

static const char *get_standing_prefix(char standing) {
  if (standing == 'P')
    return "Published rule: ";
  return standing == 'R' ? "Ruling: " : standing ? "House rule: " : "";
}

static void write_prose_block(output_report *report, markup_block block,
                              bool is_first, writer *scratch) {
  bool is_markdown = report->format == FORMAT_MARKDOWN;
  scratch->length = 0;
  write_repeated(scratch, "- ", block.kind == BLOCK_ITEM);
  write_text(scratch, get_standing_prefix(block.standing));
  if (is_first && report->format != FORMAT_SVG)
    begin_block(report);
  if (report->format == FORMAT_LATEX) {
    write_repeated(report->out, "\\begin{itemize}\n",
                   is_first && block.kind == BLOCK_ITEM);
    write_latex_block(report->out, block);
    return;
  }
  write_spans(scratch, block.text,
              is_markdown ? write_markdown_span : write_plain_span);
  if (is_markdown)
    write_format(report->out, "%s\n", get_written_text(scratch));
  else if (report->format == FORMAT_TEXT)
    write_wrapped_text(report->out, get_written_text(scratch), 0,
                       block.kind == BLOCK_ITEM ? 2 : 0);
  else
    write_paragraph(report, "%s", get_written_text(scratch));
}

static bool write_wording(output_report *report, char *text,
                          morale_error *error) {
  writer scratch = {0};
  bool ok = true;
  for (markup_block block = read_block(&text); ok && block.kind != BLOCK_END;) {
    block_kind kind = block.kind;
    output_table table = {0};
    for (bool is_first = true; block.kind == kind;
         is_first = kind == BLOCK_PARAGRAPH) {
      if (kind == BLOCK_ROW)
        add_table_row(&table, block.text, &scratch);
      else
        write_prose_block(report, block, is_first, &scratch);
      block = read_block(&text);
    }
    if (kind == BLOCK_ROW)
      ok = write_table(&table, report, error);
    else if (kind == BLOCK_ITEM && report->format == FORMAT_LATEX)
      write_text(report->out, "\\end{itemize}\n");
  }
  free_writer(&scratch);
  return ok && check_writer(&scratch, error);
}

static void write_clause_heading(output_report *report,
                                 const morale_clause *clause) {
  if (report->format == FORMAT_LATEX) {
    begin_block(report);
    write_format(report->out, "\\begin{moraleclause}{%s}{%s}{", clause->id,
                 clause->number);
    write_latex_text(report->out, clause->title);
    write_text(report->out, "}%");
  } else {
    char heading[200];
    (void)snprintf(heading, sizeof heading, "%s %s", clause->number,
                   clause->title);
    write_heading(report, heading);
  }
}

void write_clause_header(output_report *report) {
  if (report->format == FORMAT_CSV)
    write_text(report->out, "number,id,title,wording\n");
}

static void write_csv_clause(writer *out, const morale_clause *clause,
                             const char *text) {
  write_format(out, "%s,%s,", clause->number, clause->id);
  write_csv_cell(out, clause->title);
  write_char(out, ',');
  write_csv_cell(out, text);
  write_char(out, '\n');
}

bool write_clause(output_report *report, const morale_clause *clause,
                  bool is_brief, morale_error *error) {
  size_t size = morale_clause_text(clause, NULL, 0) + 1;
  char *text = malloc(size);
  if (!text)
    return morale_fail_no_memory(error);
  morale_clause_text(clause, text, size);
  bool ok = true;
  if (report->format == FORMAT_JSON)
    add_json_clause(report->out, clause, text);
  else if (report->format == FORMAT_CSV)
    write_csv_clause(report->out, clause, text);
  else {
    if (!is_brief)
      write_clause_heading(report, clause);
    ok = write_wording(report, text, error);
    write_repeated(report->out, "\\end{moraleclause}\n",
                   !is_brief && report->format == FORMAT_LATEX);
  }
  free(text);
  return ok;
}
