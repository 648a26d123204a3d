/* Tangled from chapters/tools/frontends/help.nw. Do not edit. */
/* The output of --help. */
#include "help.h"
#include "tools/commands/rule-query.h"
#include "tools/commands/rules-command.h"
#include "tools/formats/table.h"

bool write_program_help(verb_request *request, morale_error *error) {
  output_report *report = &request->report;
  output_table table = {0};
  write_heading(report, "Usage: morale VERB [ARGUMENTS]");
  write_paragraph(report, "Morale rules for tabletop games: roll them, find "
                          "their exact odds, and keep track of a game.");
  add_column(&table, "verb", COLUMN_TEXT);
  add_column(&table, "what it does", COLUMN_TEXT);
  for (const verb_descriptor *const *verb = request->verbs; *verb; verb++) {
    add_text_cell(&table, (*verb)->name);
    add_text_cell(&table, (*verb)->summary);
  }
  if (!write_table(&table, report, error))
    return false;
  write_text(report->out, "\nTry: morale roll moldvay --score 8\n"
                          "     morale odds moldvay --score 7..9 --checks 1,2\n"
                          "     morale VERB --help, or morale --version\n");
  return true;
}

static bool write_option_table(output_report *report,
                               const verb_descriptor *verb,
                               morale_error *error) {
  output_table table = {0};
  const verb_option *option = NULL;
  add_column(&table, "option", COLUMN_TEXT);
  add_column(&table, "meaning", COLUMN_TEXT);
  for (size_t i = 0; (option = get_verb_option(verb, i)); i++) {
    const char *value_name = option->field.value_name;
    add_formatted_cell(&table, "--%s%s%s", option->field.name,
                       value_name ? " " : "", value_name ? value_name : "");
    if (strcmp(option->field.name, "format") != 0)
      add_text_cell(&table, option->field.help);
    else
      add_formatted_cell(&table, "%s: %s", option->field.help,
                         list_verb_formats(verb).text);
  }
  return write_table(&table, report, error);
}

static bool has_rule_operand(const verb_request *request) {
  const verb_descriptor *verb = request->verb;
  if (!request->operand_count || strchr(*request->operands, ':'))
    return false;
  if (!strcmp(verb->name, "sim"))
    return !morale_names_equal(*request->operands, "battle");
  return verb->takes_inputs || !strcmp(verb->name, "rules");
}

bool write_verb_help(verb_request *request, morale_error *error) {
  const verb_descriptor *verb = request->verb;
  output_report *report = &request->report;
  const morale_rule *rule = NULL;
  if (has_rule_operand(request)) {
    morale_query_free(
        create_query(request->catalogue, *request->operands, &rule, error));
    if (!rule)
      return false;
  }
  write_paragraph(report, "Usage: morale %s%s%s", verb->name,
                  *verb->usage ? " " : "", verb->usage);
  write_paragraph(report, "%s: %s", rule ? rule->name : verb->name,
                  rule ? rule->summary : verb->summary);
  for (const char *rest = rule ? NULL : verb->description; rest;) {
    const char *end = strstr(rest, "\n\n");
    write_paragraph(report, "%.*s", end ? (int)(end - rest) : -1, rest);
    rest = end ? end + 2 : NULL;
  }
  return (!rule || write_rule_fields(report, rule, error)) &&
         write_option_table(report, verb, error);
}
