/* Tangled from chapters/tools/frontends/json-request.nw. Do not edit. */
/* Conversion of a JSON object to a request. */
#include "json-request.h"
#include "json-table.h"
#include <stdlib.h>

static const verb_option report_options[] = {
    OPTION("format", FORM_STRING, NULL, NULL),
    FLAG_OPTION("chart", NULL),
    FLAG_OPTION("fragment", NULL),
    {0}};

static const verb_option *find_json_option(const verb_option *option,
                                           const char *key) {
  for (; option && option->field.name; option++)
    if (option->scope != SCOPE_COMMAND_LINE && !strcmp(option->field.name, key))
      return option;
  return NULL;
}

static const operand_key *find_operand_key(const verb_descriptor *verb,
                                           const char *key) {
  for (const operand_key *operand = verb->operand_keys; operand->name;
       operand++)
    if (!strcmp(operand->name, key))
      return operand;
  return NULL;
}

static bool reject_key(const verb_descriptor *verb, const char *key,
                       morale_error *error) {
  morale_suggestion suggestion = {.typed = key};
  writer names = {0};
  for (const operand_key *operand = verb->operand_keys; operand->name;
       operand++) {
    morale_add_candidate(&suggestion, operand->name);
    write_format(&names, "%s, ", operand->name);
  }
  if (verb->takes_inputs) {
    morale_add_candidate(&suggestion, "inputs");
    write_text(&names, "inputs, ");
  }
  for (const verb_option *option = verb->options; option && option->field.name;
       option++)
    if (option->scope != SCOPE_COMMAND_LINE) {
      morale_add_candidate(&suggestion, option->field.name);
      write_format(&names, "%s, ", option->field.name);
    }
  morale_fail(error, MORALE_BAD_REQUEST, key,
              "This request has no key \"%s\": it takes verb, %sformat and "
              "id.%s%s",
              morale_quote(key).text, get_written_text(&names),
              morale_format_suggestion(&suggestion).text,
              verb->takes_inputs && !suggestion.best
                  ? " A rule's own inputs go inside \"inputs\"."
                  : "");
  free_writer(&names);
  return false;
}

static const char *keep_text(json_request *json, writer *text,
                             morale_error *error) {
  if (!*get_written_text(text) && !text->failure) {
    free_writer(text);
    return "";
  }
  char **slot = text->failure ? NULL
                              : (char **)morale_array_extend(&json->strings, 1,
                                                             sizeof(char *));
  if (slot)
    return *slot = text->text;
  free_writer(text);
  morale_fail_no_memory(error);
  return NULL;
}

static const char *convert_scalars(json_request *json, const char *key,
                                   json_t *value, morale_error *error) {
  if (json_is_string(value))
    return json_string_value(value);
  if (json_is_boolean(value))
    return json_is_true(value) ? "true" : "false";
  writer text = {0};
  if (write_json_scalars(&text, value, ","))
    return keep_text(json, &text, error);
  free_writer(&text);
  morale_fail(error, MORALE_BAD_VALUE, key, SCALAR_EXPECTED,
              morale_quote(key).text);
  return NULL;
}

static const char *convert_settings(json_request *json, json_t *settings,
                                    morale_error *error) {
  writer text = {0};
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(settings, key, value) {
    char *encoded = json_dumps(value, JSON_ENCODE_ANY);
    write_format(&text, "%s%s=%s", text.length ? " " : "", key,
                 encoded ? encoded : "");
    free(encoded);
  }
  return keep_text(json, &text, error);
}

static bool reject_type(const char *key, const char *expected,
                        morale_error *error) {
  return morale_fail(error, MORALE_BAD_REQUEST, key,
                     "In a request, %s must be %s.", key, expected);
}

static bool check_form(const char *key, argument_form form, json_t *value,
                       morale_error *error) {
  static const struct {
    json_type type;
    const char *description;
  } expected[] = {[FORM_FLAG] = {JSON_TRUE, "true or false"},
                  [FORM_STRING] = {JSON_STRING, "a string"},
                  [FORM_STRINGS] = {JSON_STRING, "a string or a list of them"},
                  [FORM_FACES] = {JSON_ARRAY, "a list like [3,4]"},
                  [FORM_GAME] = {JSON_STRING, "a game's text"},
                  [FORM_SETTINGS] = {JSON_OBJECT, "an object"},
                  [FORM_EVENTS] = {JSON_ARRAY, "a list"}};
  return !expected[form].description ||
         (value && json_typeof(value) == expected[form].type) ||
         reject_type(key, expected[form].description, error);
}

static const char *convert_value(json_request *json, const char *key,
                                 argument_form form, json_t *value,
                                 morale_error *error) {
  if (!check_form(key, form, value, error))
    return NULL;
  if (form == FORM_TABLE || form == FORM_RECORDS || form == FORM_EVENTS)
    return key;
  if (form == FORM_SETTINGS)
    return convert_settings(json, value, error);
  if (json_real_value(value) < 0x1p53 || strcmp(key, "seed") != 0)
    return convert_scalars(json, key, value, error);
  morale_fail(error, MORALE_BAD_VALUE, key,
              "A seed of 2^53 or more must be written as digits, with no "
              "fraction or exponent.");
  return NULL;
}

static bool add_argument(morale_array *arguments, request_argument argument,
                         morale_error *error) {
  if (!argument.value)
    return false;
  request_argument *slot = morale_array_extend(arguments, 1, sizeof *slot);
  if (slot)
    *slot = argument;
  return slot || morale_fail_no_memory(error);
}

static json_t *get_member(json_t *object, const char *key) {
  json_t *value = json_object_get(object, key);
  return json_is_null(value) ? NULL : value;
}

/* Returns element `index` of an array, or `value` itself as its only one. */
static json_t *get_element(json_t *value, size_t index) {
  return json_is_array(value) ? json_array_get(value, index)
         : index              ? NULL
                              : value;
}

static bool add_event(json_request *json, json_t *value, morale_error *error) {
  json_t *rolled = json_object_get(value, "rolled");
  const char *text = json_string_value(
      json_is_object(value) ? json_object_get(value, "event") : value);
  if (!text || json_object_size(value) > (rolled ? 2U : 1U))
    return morale_fail(error, MORALE_BAD_REQUEST, "events",
                       "An event is its words, or an object of \"event\" "
                       "and \"rolled\".");
  request_event *event = morale_array_extend(&json->events, 1, sizeof *event);
  if (!event)
    return morale_fail_no_memory(error);
  *event = (request_event){text, rolled ? "" : NULL};
  if (get_member(value, "rolled"))
    event->rolled = convert_value(json, "rolled", FORM_FACES, rolled, error);
  return !rolled || event->rolled;
}

static bool add_option(json_request *json, const char *key, argument_form form,
                       json_t *value, morale_error *error) {
  if (json_is_false(value) && form == FORM_FLAG)
    return true;
  size_t count = json_array_size(value);
  for (size_t i = 0; form == FORM_EVENTS && i < count; i++)
    if (!add_event(json, json_array_get(value, i), error))
      return count > 1 && morale_add_error_context(error, "Event %zu", i + 1);
  for (size_t i = 0; form == FORM_STRINGS ? !!get_element(value, i) : !i; i++) {
    const char *text = convert_value(
        json, key, form, form == FORM_STRINGS ? get_element(value, i) : value,
        error);
    if (!add_argument(&json->options, (request_argument){key, text, text},
                      error))
      return false;
  }
  return true;
}

static bool append_operand(json_request *json, const char *text,
                           morale_error *error) {
  const char **slot =
      (const char **)morale_array_extend(&json->operands, 1, sizeof(char *));
  if (slot)
    *slot = text;
  return slot || morale_fail_no_memory(error);
}

static bool add_operands(json_request *json, const operand_key *operand,
                         morale_error *error) {
  json_t *value = get_member(json->object, operand->name);
  bool is_list = operand->form == FORM_STRINGS && value;
  size_t count = is_list && json_is_array(value)
                     ? json_array_size(value)
                     : value || !operand->is_optional;
  for (size_t i = 0; i < count; i++) {
    const char *text =
        convert_value(json, operand->name, operand->form,
                      is_list ? get_element(value, i) : value, error);
    if (!text || !append_operand(json, text, error))
      return false;
  }
  return true;
}

static bool add_input(json_request *json, const char *key, json_t *value,
                      morale_error *error) {
  request_argument input = {.name = key, .value = key, .source = key};
  input.is_table = json_is_object(json_array_get(value, 0));
  if (!input.is_table)
    input.value = convert_scalars(json, key, value, error);
  json->has_list_input |= json_is_array(value)
                              ? !input.is_table
                              : json_is_string(value) &&
                                    strstr(input.value, "..") &&
                                    !strchr(input.value, '\n');
  return add_argument(&json->inputs, input, error);
}

static bool add_inputs(json_request *json, json_t *inputs,
                       morale_error *error) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(inputs, key, value) {
    if (!json_is_null(value) && !add_input(json, key, value, error))
      return false;
  }
  return json_is_object(inputs) || reject_type("inputs", "an object", error);
}

static bool add_member(json_request *json, const verb_descriptor *verb,
                       const char *key, json_t *value, morale_error *error) {
  if (!strcmp(key, "verb") || !strcmp(key, "id") || find_operand_key(verb, key))
    return true;
  if (verb->takes_inputs && !strcmp(key, "inputs"))
    return json_is_null(value) || add_inputs(json, value, error);
  const verb_option *option = find_json_option(verb->options, key);
  if (!option && !(option = find_json_option(report_options, key)))
    return reject_key(verb, key, error);
  return json_is_null(value) ||
         add_option(json, key, option->form, value, error);
}

bool convert_json_request(json_request *json, verb_request *request,
                          morale_error *error) {
  const verb_descriptor *verb = request->verb;
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(json->object, key, value) {
    if (!add_member(json, verb, key, value, error))
      return false;
  }
  for (const operand_key *operand = verb->operand_keys; operand->name;
       operand++)
    if (!add_operands(json, operand, error))
      return false;
  if (!append_operand(json, NULL, error))
    return false;
  request->operands = (const char *const *)json->operands.items;
  request->operand_count = json->operands.count - 1;
  request->options = json->options.items;
  request->option_count = json->options.count;
  request->inputs = json->inputs.items;
  request->input_count = json->inputs.count;
  request->events = json->events.items;
  request->event_count = json->events.count;
  return true;
}

json_t *find_table_member(const json_request *json, const verb_descriptor *verb,
                          const char *key, argument_form *form) {
  const operand_key *operand = find_operand_key(verb, key);
  const verb_option *option = find_json_option(verb->options, key);
  if (!operand && !option)
    return get_member(json_object_get(json->object, "inputs"), key);
  *form = operand ? operand->form : option->form;
  return get_member(json->object, key);
}

void free_json_request(json_request *json) {
  for (size_t i = 0; i < json->strings.count; i++)
    free(((char **)json->strings.items)[i]);
  free(json->strings.items);
  free(json->operands.items);
  free(json->options.items);
  free(json->inputs.items);
  free(json->events.items);
  json_decref(json->object);
}
