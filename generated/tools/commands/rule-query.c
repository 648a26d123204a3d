/* Tangled from chapters/tools/commands/rule-query.nw. Do not edit. */
/* Conversion of a request's operands and inputs to a query. */
#include "rule-query.h"
#include "conditions.h"
#include "rule-table.h"
#include <ctype.h>
#include <stdio.h>

static bool has_dice_prefix(const char *text) {
  if (tolower((unsigned char)*text) == 'd') {
    text++;
    if (tolower((unsigned char)*text) == 'a')
      text += tolower((unsigned char)text[1]) != 'k' ? 1
              : isalpha((unsigned char)text[2])      ? 3
                                                     : 2;
  } else if (!*text)
    return false;
  return !isalpha((unsigned char)*text);
}

morale_query *create_query(const morale_catalogue *catalogue, const char *name,
                           const morale_rule **rule, morale_error *error) {
  bool is_dice = has_dice_prefix(morale_skip_blanks(name));
  *rule = morale_catalogue_find_rule(catalogue, is_dice ? "dice" : name, error);
  morale_query *query = *rule ? morale_query_new(*rule, error) : NULL;
  if (query && is_dice && !morale_query_set(query, "dice", name, error)) {
    morale_query_free(query);
    return NULL;
  }
  return query;
}

const morale_input *find_input(const morale_rule *rule, const char *name) {
  morale_slot slots[MORALE_MOST_SLOTS];
  for (int i = morale_rule_slots(rule, slots); i--;)
    if (morale_names_equal(slots[i].name, name))
      return slots[i].input;
  return NULL;
}

static bool set_table_input(verb_request *request, morale_query *query,
                            const request_argument *argument,
                            const morale_input *input, morale_error *error) {
  csv_file **table =
      (csv_file **)morale_array_extend(&request->tables, 1, sizeof(csv_file *));
  if (!table)
    return morale_fail_no_memory(error);
  *table = read_rule_table(request, argument->source, input->choices, error);
  return *table && morale_query_set_rows(query, argument->name,
                                         &(*table)->selected, error);
}

static void suggest_option(const verb_request *request, const char *name,
                           morale_error *error) {
  if (find_verb_option(request->verb, name)) {
    morale_fail(error, MORALE_UNKNOWN_INPUT, name,
                "%s is a key of the request, not one of its inputs.", name);
    return;
  }
  for (const verb_descriptor *const *verb = request->verbs; *verb; verb++)
    if ((*verb)->takes_inputs && find_verb_option(*verb, name)) {
      morale_fail(error, MORALE_UNKNOWN_INPUT, name,
                  "%s takes no --%s; morale %s does.", request->verb->name,
                  name, (*verb)->name);
      return;
    }
  morale_suggestion suggestion = {.typed = name};
  const verb_option *option = NULL;
  for (size_t i = 0; (option = get_verb_option(request->verb, i)); i++)
    morale_add_candidate(&suggestion, option->field.name);
  size_t length = strlen(error->message);
  if (!strchr(error->message, '?'))
    (void)snprintf(error->message + length, sizeof error->message - length,
                   "%s", morale_format_suggestion(&suggestion).text);
}

static bool set_input(verb_request *request, morale_query *query,
                      const request_argument *argument, morale_error *error) {
  const char *name = argument->name;
  const morale_input *input = morale_query_find_input(query, name);
  if (input && input->type != MORALE_FLAG && !argument->source)
    return morale_fail(error, MORALE_BAD_VALUE, name, "--%s needs a value: %s.",
                       name, input->help);
  if (input && input->type == MORALE_ROWS)
    return set_table_input(request, query, argument, input, error);
  if (input && argument->is_table)
    return morale_fail(error, MORALE_BAD_VALUE, name, SCALAR_EXPECTED, name);
  if (morale_query_set(query, name, argument->value, error))
    return true;
  if (!input)
    suggest_option(request, name, error);
  return false;
}

static morale_query *join_operands(const verb_request *request,
                                   const morale_rule **rule,
                                   morale_error *error) {
  const char *const *operands = request->operands;
  if (morale_catalogue_find_rule(request->catalogue, operands[0], NULL)) {
    morale_fail(error, MORALE_BAD_VALUE, "",
                "\"%s\" is not an input: write --NAME VALUE, with commas "
                "between several values, and see morale %s %s --help.",
                morale_quote(operands[1]).text, request->verb->name,
                operands[0]);
    return NULL;
  }
  writer name = {0};
  for (size_t i = 0; operands[i]; i++)
    write_format(&name, i ? " %s" : "%s", operands[i]);
  morale_query *query = check_writer(&name, error)
                            ? create_query(request->catalogue,
                                           get_written_text(&name), rule, error)
                            : NULL;
  free_writer(&name);
  return query;
}

morale_query *read_query(verb_request *request, const morale_rule **rule,
                         morale_error *error) {
  morale_query *query =
      request->operand_count > 1
          ? join_operands(request, rule, error)
          : create_query(request->catalogue, *request->operands, rule, error);
  for (size_t i = 0; query && i < request->input_count; i++)
    if (!set_input(request, query, &request->inputs[i], error)) {
      morale_query_free(query);
      return NULL;
    }
  return query;
}

morale_query *read_ready_query(verb_request *request, const morale_rule **rule,
                               morale_error *error) {
  morale_query *query = read_query(request, rule, error);
  const char *fields = get_option(request, "by");
  if (query && (!fields || add_query_fields(query, fields, error)) &&
      morale_query_ready(query, error))
    return query;
  morale_query_free(query);
  return NULL;
}
