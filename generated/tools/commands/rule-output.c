/* Tangled from chapters/tools/commands/rule-output.nw. Do not edit. */
/* Output of queries, values, steps and errors. */
#include "rule-output.h"
#include "tools/formats/table.h"
#include <stdlib.h>

void add_json_error(writer *out, const morale_error *error) {
  begin_json_object(out, "error");
  add_json_string(out, "code", morale_code_name(error->code));
  if (*error->input)
    add_json_string(out, "input", error->input);
  add_json_string(out, "message", error->message);
  end_json_object(out);
}

void write_json_error(writer *out, const morale_error *error) {
  write_char(out, '{');
  add_json_error(out, error);
  end_json_line(out);
}

static void add_json_cell(writer *out, const char *key, const char *text) {
  size_t digit_count = strspn(text, "0123456789");
  if (digit_count && digit_count < 10 && !text[digit_count])
    add_json_integer(out, key, strtol(text, NULL, 10));
  else
    add_json_string(out, key, text);
}

static void add_json_rows(writer *out, const morale_value *value) {
  const morale_rows *rows = value->rows;
  begin_json_array(out, NULL);
  for (size_t row = 0; row < rows->count; row++) {
    begin_json_object(out, NULL);
    for (size_t i = 0; i < rows->width; i++)
      add_json_cell(out, value->slot->input->choices[i],
                    rows->cells[row * rows->width + i]);
    end_json_object(out);
  }
  end_json_array(out);
}

void add_json_input_value(writer *out, const morale_value *value) {
  morale_type type = value->slot->input->type;
  if (type == MORALE_ROWS)
    add_json_rows(out, value);
  else if (type == MORALE_NUMBER || type == MORALE_FLAG)
    write_input_value(out, value);
  else
    add_json_string(out, NULL, value->text);
}

void add_json_input(writer *out, const morale_value *value) {
  if (value->present) {
    add_json_key(out, value->slot->name);
    add_json_input_value(out, value);
  }
}

void add_json_query(writer *out, const morale_rule *rule,
                    const morale_query *query) {
  int count = 0;
  const morale_value *values = morale_query_values(query, &count);
  add_json_string(out, "rule", rule->name);
  begin_json_object(out, "inputs");
  for (int i = 0; i < count; i++)
    add_json_input(out, &values[i]);
  end_json_object(out);
}

void add_json_seed(writer *out, const char *key, uint64_t seed) {
  if (seed >> 53)
    add_json_formatted(out, key, "%llu", (unsigned long long)seed);
  else
    add_json_integer(out, key, (long long)seed);
}

void write_field_value(writer *out, const morale_field *field, int value) {
  if (field->type == MORALE_NUMBER)
    write_integer(out, value);
  else if (field->type == MORALE_FLAG)
    write_text(out, value ? "true" : "false");
  else
    write_text(out, field->choices[value]);
}

void add_json_field_value(writer *out, const morale_field *field, int value) {
  if (field->type == MORALE_CHOICE)
    write_json_token(out, field->choices[value], '\0');
  else
    write_field_value(out, field, value);
}

void add_json_field(writer *out, const char *key, const morale_field *field,
                    int value) {
  add_json_key(out, key);
  add_json_field_value(out, field, value);
}

void write_input_value(writer *out, const morale_value *value) {
  morale_type type = value->slot->input->type;
  if (type == MORALE_NUMBER || type == MORALE_FLAG)
    write_field_value(out, &(morale_field){.type = type}, value->number);
  else
    write_text(out, type == MORALE_ROWS ? "of your own" : value->text);
}

static bool is_representative(const morale_value *values, int count,
                              const morale_value *value) {
  for (const morale_value *other = values; other < values + count; other++)
    if (other != value && other->given &&
        !strcmp(other->slot->name, value->slot->name) &&
        (other->present || other < value))
      return value->present;
  return true;
}

void write_query_title(writer *out, const morale_rule *rule,
                       const morale_query *query) {
  int count = 0;
  const morale_value *values = morale_query_values(query, &count);
  const char *separator = ": ";
  write_text(out, rule->name);
  for (const morale_value *value = values; value < values + count; value++)
    if (value->given && value->axis < 0 &&
        is_representative(values, count, value)) {
      bool is_flag = value->slot->input->type == MORALE_FLAG;
      bool shows_name = strcmp(value->slot->name, rule->name) != 0;
      write_format(out, "%s%s%s%s", separator,
                   is_flag && !value->number ? "not " : "",
                   shows_name ? value->slot->name : "",
                   shows_name && !is_flag ? " " : "");
      if (!is_flag)
        write_input_value(out, value);
      separator = ", ";
    }
}

static const char *get_clause_number(const char *id) {
  const morale_clause *clause = morale_clause_find(id);
  return clause ? clause->number : "";
}

void add_json_steps(writer *out, const char *key, const morale_dice *dice) {
  begin_json_array(out, key);
  for (size_t i = 0; i < morale_dice_remarks(dice); i++) {
    morale_remark step = morale_dice_remark(dice, i);
    begin_json_object(out, NULL);
    const char *number = get_clause_number(step.clause);
    add_json_unescaped(out, "rule", number, strlen(number));
    add_json_string(out, "id", step.clause);
    add_json_string(out, "text", step.text);
    end_json_object(out);
  }
  end_json_array(out);
}

bool write_step_table(output_report *report, const morale_dice *dice,
                      morale_error *error) {
  if (!morale_dice_remarks(dice))
    return true;
  output_table table = {0};
  add_column(&table, "rule", COLUMN_TEXT);
  add_column(&table, "what happens", COLUMN_TEXT);
  for (size_t i = 0; i < morale_dice_remarks(dice); i++) {
    morale_remark step = morale_dice_remark(dice, i);
    add_text_cell(&table, get_clause_number(step.clause));
    add_text_cell(&table, step.text);
  }
  return write_table(&table, report, error);
}

void write_blank_cell_note(output_report *report, const morale_error *cause) {
  if (cause->code)
    write_paragraph(report, "Blank cells are impossible. For example: %s",
                    cause->message);
}
