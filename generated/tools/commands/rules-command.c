/* Tangled from chapters/tools/commands/rules-command.nw. Do not edit. */
/* The verb rules. */
#include "rules-command.h"
#include "clause-output.h"
#include "rule-query.h"
#include "tools/formats/json.h"
#include "tools/formats/table.h"
#include <ctype.h>
#include <stdio.h>

static const morale_clause *find_clause(const morale_catalogue *catalogue,
                                        morale_suggestion *suggestion) {
  const char *name = suggestion->typed;
  const morale_clause *clause = morale_catalogue_find_clause(catalogue, name);
  if (clause)
    return clause;
  for (size_t i = 0; (clause = morale_catalogue_get_clause(catalogue, i));
       i++) {
    if (morale_names_equal(clause->id, name) || !strcmp(clause->number, name))
      break;
    morale_add_candidate(suggestion, clause->id);
  }
  return clause;
}

static const morale_clause *read_next_clause(const morale_catalogue *catalogue,
                                             const char **ids) {
  char id[80];
  int length = 0;
  if (!*ids || sscanf(*ids, "%79s%n", id, &length) != 1)
    return NULL;
  *ids += length;
  return morale_catalogue_find_clause(catalogue, id);
}

static void begin_json_field(writer *out, const char *name,
                             const morale_field *field) {
  static const char *const type_names[] = {[MORALE_NUMBER] = "number",
                                           [MORALE_FLAG] = "flag",
                                           [MORALE_CHOICE] = "choice",
                                           [MORALE_POOL] = "dice",
                                           [MORALE_ROWS] = "table"};
  begin_json_object(out, NULL);
  add_json_string(out, "name", name);
  add_json_string(out, "type", type_names[field->type]);
  add_json_string(out, "help", field->help);
  if (field->choices)
    add_json_strings(out, field->type == MORALE_ROWS ? "columns" : "choices",
                     field->choices);
}

static void add_json_slot(writer *out, const morale_slot *slots, int index) {
  const morale_slot *slot = &slots[index];
  const morale_field *input = slot->input;
  begin_json_field(out, slot->name, input);
  if (input->type == MORALE_NUMBER) {
    add_json_integer(out, "least", input->min);
    add_json_integer(out, "most", input->max);
  }
  if (input->default_value)
    (input->type == MORALE_NUMBER ? add_json_raw : add_json_string)(
        out, "default", input->default_value);
  if (slot->when >= 0) {
    begin_json_object(out, "when");
    add_json_string(out, "input", slots[slot->when].name);
    add_json_string(out, "is", slots[slot->when].input->choices[slot->is]);
    end_json_object(out);
  }
  add_json_boolean(out, "required", morale_is_required(input));
  end_json_object(out);
}

static void add_json_outcome_field(writer *out, const morale_field *field) {
  begin_json_field(out, field->name, field);
  if (field->zero_is_never)
    add_json_boolean(out, "zero-is-never", true);
  if (field->scale != MORALE_AMOUNT)
    add_json_string(out, "scale",
                    field->scale == MORALE_GRADE ? "grade" : "severity");
  add_json_boolean(out, "ordered",
                   field->ordered || field->type == MORALE_NUMBER);
  end_json_object(out);
}

static void begin_json_rule(writer *out, const morale_rule *rule) {
  morale_slot slots[MORALE_MOST_SLOTS];
  begin_json_object(out, NULL);
  add_json_string(out, "name", rule->name);
  add_json_string(out, "summary", rule->summary);
  add_json_string(out, "section", rule->section);
  if (rule->face_names)
    add_json_strings(out, "faces", rule->face_names);
  begin_json_array(out, "inputs");
  for (int i = 0, count = morale_rule_slots(rule, slots); i < count; i++)
    add_json_slot(out, slots, i);
  end_json_array(out);
  begin_json_array(out, "outcomes");
  for (const morale_field *field = rule->fields; field->name; field++)
    add_json_outcome_field(out, field);
  end_json_array(out);
  begin_json_array(out, "clauses");
}

static void write_json_catalogue(writer *out,
                                 const morale_catalogue *catalogue) {
  const morale_rule *rule = NULL;
  const morale_clause *clause = NULL;
  begin_json_object(out, NULL);
  begin_json_array(out, "rules");
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++) {
    begin_json_rule(out, rule);
    for (const char *ids = rule->clauses;
         (clause = read_next_clause(catalogue, &ids));)
      add_json_citation(out, clause);
    end_json_array(out);
    end_json_object(out);
  }
  end_json_array(out);
  begin_json_array(out, "clauses");
  for (size_t i = 0; (clause = morale_catalogue_get_clause(catalogue, i)); i++)
    add_json_citation(out, clause);
  end_json_array(out);
  end_json_line(out);
}

static void describe_input(writer *out, const morale_slot *slots, int index) {
  const morale_slot *slot = &slots[index];
  const morale_field *input = slot->input;
  char range[400];
  morale_describe_range(input, range, sizeof range);
  if (slot->when >= 0)
    write_format(out, "with --%s %s: ", slots[slot->when].name,
                 slots[slot->when].input->choices[slot->is]);
  write_text(out, input->help);
  if (input->type != MORALE_FLAG)
    write_format(out, " (%s; %s%s)", range,
                 input->default_value ? "default " : "",
                 input->default_value ? input->default_value
                 : input->optional    ? "optional"
                                      : "required");
}

static void describe_outcome_field(writer *out, const morale_field *field) {
  const char *operator_text = field->scale == MORALE_GRADE ? " > " : " < ";
  const char *separator = field->ordered ? operator_text : ", ";
  write_text(out, field->help);
  for (size_t i = 0; field->choices && field->choices[i]; i++)
    write_format(out, "%s%s", i ? separator : " (", field->choices[i]);
  write_text(out, field->choices ? ")" : "");
}

bool write_rule_fields(output_report *report, const morale_rule *rule,
                       morale_error *error) {
  output_table inputs = {0}, outcomes = {0};
  writer text = {0};
  static const char *const value_names[] = {[MORALE_NUMBER] = " N",
                                            [MORALE_FLAG] = "",
                                            [MORALE_CHOICE] = " WORD",
                                            [MORALE_POOL] = " DICE",
                                            [MORALE_ROWS] = " FILE"};
  morale_slot slots[MORALE_MOST_SLOTS];
  add_column(&inputs, "input", COLUMN_TEXT);
  add_column(&inputs, "meaning", COLUMN_TEXT);
  for (int i = 0, count = morale_rule_slots(rule, slots); i < count; i++) {
    add_formatted_cell(&inputs, "--%s%s", slots[i].name,
                       value_names[slots[i].input->type]);
    text.length = 0;
    describe_input(&text, slots, i);
    add_text_cell(&inputs, get_written_text(&text));
  }
  add_column(&outcomes, "outcome", COLUMN_TEXT);
  add_column(&outcomes, "meaning", COLUMN_TEXT);
  for (const morale_field *field = rule->fields; field->name; field++) {
    add_text_cell(&outcomes, field->name);
    text.length = 0;
    describe_outcome_field(&text, field);
    add_text_cell(&outcomes, get_written_text(&text));
  }
  free_writer(&text);
  bool ok = write_table(&inputs, report, error) &&
            write_table(&outcomes, report, error) && check_writer(&text, error);
  free_table(&outcomes);
  return ok;
}

static bool list_rules(verb_request *request, morale_error *error) {
  if (request->report.format == FORMAT_JSON) {
    write_json_catalogue(request->report.out, request->catalogue);
    return true;
  }
  output_table table = {0};
  const morale_rule *rule = NULL;
  add_column(&table, "rule", COLUMN_TEXT);
  add_column(&table, "what it decides", COLUMN_TEXT);
  for (size_t i = 0; (rule = morale_catalogue_get_rule(request->catalogue, i));
       i++) {
    add_text_cell(&table, rule->name);
    add_text_cell(&table, rule->summary);
  }
  return write_table(&table, &request->report, error);
}

static bool write_rule(verb_request *request, const morale_rule *rule,
                       morale_error *error) {
  output_report *report = &request->report;
  bool is_json = report->format == FORMAT_JSON;
  write_heading(report, rule->name);
  write_paragraph(report, "%c%s. Its section of the rulebook is \"%s\".",
                  toupper((unsigned char)*rule->summary), rule->summary + 1,
                  rule->section);
  write_clause_header(report);
  if (is_json)
    begin_json_rule(report->out, rule);
  const morale_clause *clause = NULL;
  for (const char *ids = rule->clauses;
       (clause = read_next_clause(request->catalogue, &ids));)
    if (!write_clause(report, clause, false, error))
      return false;
  if (is_json) {
    end_json_array(report->out);
    end_json_line(report->out);
  }
  return is_json || report->format == FORMAT_CSV ||
         write_rule_fields(report, rule, error);
}

static bool write_named_clause(verb_request *request, const char *name,
                               morale_error *error) {
  output_report *report = &request->report;
  morale_suggestion suggestion = {.typed = name};
  const morale_clause *clause = find_clause(request->catalogue, &suggestion);
  if (!clause)
    return morale_fail(error, MORALE_UNKNOWN_RULE, "clause",
                       "No numbered rule has the number or id \"%s\".%s",
                       morale_quote(name).text,
                       morale_format_suggestion(&suggestion).text);
  write_clause_header(report);
  bool ok = write_clause(report, clause, get_option(request, "brief"), error);
  write_text(report->out, report->format == FORMAT_JSON ? "\n" : "");
  return ok;
}

static bool write_named_rule(verb_request *request, const char *name,
                             morale_error *error) {
  const morale_catalogue *catalogue = request->catalogue;
  const morale_rule *rule = morale_catalogue_find_rule(catalogue, name, error);
  if (rule)
    return write_rule(request, rule, error);
  if (!name[strspn(name, "0123456789.")] ||
      find_clause(catalogue, &(morale_suggestion){.typed = name}))
    return write_named_clause(request, name, error);
  morale_query *query = create_query(catalogue, name, &rule, NULL);
  bool is_valid = query && morale_query_ready(query, error);
  morale_query_free(query);
  return is_valid && write_rule(request, rule, error);
}

static bool handle_rules(verb_request *request, morale_error *error) {
  const char *rule = request->operands[0];
  const char *clause = get_option(request, "clause");
  if (clause ? rule : get_option(request, "brief"))
    return morale_fail(error, MORALE_CONFLICT, "clause",
                       "Give either a rule, or --clause with or without "
                       "--brief.");
  return clause ? write_named_clause(request, clause, error)
         : rule ? write_named_rule(request, rule, error)
                : list_rules(request, error);
}

const verb_descriptor verb_rules = {
    .name = "rules",
    .summary = "list the rules, or show one in the book's words",
    .usage = "[RULE]",
    .description =
        "RULE is a name from the list, such as moldvay, or the number or id of "
        "one of the book's numbered rules, as a roll cites it.",
    .options =
        (const verb_option[]){
            OPTION("clause", FORM_STRING, "ID",
                   "show the numbered rule with this id or number"),
            FLAG_OPTION("brief", "with --clause, only its wording",
                        .scope = SCOPE_COMMAND_LINE),
            {0}},
    .max_operands = 1,
    .operand_keys = (const operand_key[]){{"rule", FORM_STRING, true}, {0}},
    .formats = ALL_FORMATS,
    .handle = handle_rules};
