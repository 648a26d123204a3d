/* Tangled from chapters/tools/frontends/cli-options.nw. Do not edit. */
/* Conversion of command-line arguments to a request. */
#include "cli-options.h"
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static bool reject_option(const verb_descriptor *verb, const char *name,
                          morale_error *error) {
  morale_suggestion suggestion = {.typed = name};
  writer names = {0};
  const verb_option *option = NULL;
  for (size_t i = 0; (option = get_verb_option(verb, i)); i++) {
    morale_add_candidate(&suggestion, option->field.name);
    write_format(&names, "%s--%s", i ? ", " : "", option->field.name);
  }
  morale_fail(error, MORALE_UNKNOWN_INPUT, name,
              "%s has no option --%s: it takes %s.%s", verb->name,
              morale_quote(name).text, get_written_text(&names),
              morale_format_suggestion(&suggestion).text);
  free_writer(&names);
  return false;
}

static bool is_option(const char *argument) {
  return !strncmp(argument, "--", 2);
}

static bool is_value_of(const verb_option *option, const char *next) {
  return next && !is_option(next) && strcmp(next, "-h") != 0 &&
         (!option || option->form != FORM_FLAG);
}

static bool check_option(const verb_request *request, const verb_option *option,
                         const char *value, morale_error *error) {
  const char *name = option->field.name;
  if (!option->field.repeatable && get_option(request, name))
    return morale_fail(error, MORALE_CONFLICT, name, "--%s is given twice.",
                       name);
  if (option->form != FORM_FLAG && !value)
    return morale_fail(error, MORALE_BAD_VALUE, name, "--%s needs a value: %s.",
                       name, option->field.help);
  if (option->form == FORM_FLAG && value)
    return morale_fail(error, MORALE_BAD_VALUE, name, "--%s takes no value.",
                       name);
  return true;
}

/* Returns the number of arguments consumed, or 0 on failure. */
static int add_option(verb_request *request, argument_buffers *buffers,
                      const char *text, const char *next, morale_error *error) {
  char *name = buffers->names[request->option_count + request->input_count];
  int length = (int)strcspn(text, "=");
  (void)snprintf(name, sizeof *buffers->names, "%.*s", length, text);
  const verb_option *option = find_verb_option(request->verb, name);
  if (!option && !request->verb->takes_inputs)
    return reject_option(request->verb, name, error);
  bool uses_next = !text[length] && is_value_of(option, next);
  const char *value = text[length] ? text + length + 1
                      : uses_next  ? next
                                   : NULL;
  if (option && !check_option(request, option, value, error))
    return 0;
  request_argument argument = {name, value ? value : "true", value};
  if (option)
    buffers->options[request->option_count++] = argument;
  else
    buffers->inputs[request->input_count++] = argument;
  return uses_next ? 2 : 1;
}

static bool allocate_buffers(verb_request *request, argument_buffers *buffers,
                             size_t capacity) {
  request->operands = buffers->operands =
      (const char **)calloc(capacity, sizeof(char *));
  request->options = buffers->options =
      calloc(capacity, sizeof(request_argument));
  request->inputs = buffers->inputs =
      calloc(capacity, sizeof(request_argument));
  buffers->names = calloc(capacity, sizeof *buffers->names);
  return buffers->operands && buffers->options && buffers->inputs &&
         buffers->names;
}

void free_argument_buffers(argument_buffers *buffers) {
  free((void *)buffers->operands);
  free(buffers->options);
  free(buffers->inputs);
  free(buffers->names);
}

bool parse_arguments(verb_request *request, argument_buffers *buffers, int argc,
                     char **argv, morale_error *error) {
  if (!allocate_buffers(request, buffers, (size_t)argc + 1))
    return morale_fail_no_memory(error);
  bool accepts_options = true;
  for (int i = 0, consumed = 1; i < argc; i += consumed) {
    const char *argument = strcmp(argv[i], "-h") ? argv[i] : "--help";
    consumed = 1;
    if (!accepts_options || !is_option(argument))
      buffers->operands[request->operand_count++] = argv[i];
    else if (!argument[2])
      accepts_options = false;
    else
      consumed = add_option(request, buffers, argument + 2,
                            i + 1 < argc ? argv[i + 1] : NULL, error);
    if (!consumed)
      return false;
  }
  return true;
}

bool check_operand_count(const verb_request *request, morale_error *error) {
  const verb_descriptor *verb = request->verb;
  int count = (int)request->operand_count;
  if (verb->max_operands >= 0 && count > verb->max_operands)
    return morale_fail(error, MORALE_BAD_REQUEST, "",
                       "\"%s\" is one word too many. Usage: morale %s%s%s",
                       morale_quote(request->operands[verb->max_operands]).text,
                       verb->name, *verb->usage ? " " : "", verb->usage);
  if (count >= verb->min_operands)
    return true;
  const char *name = verb->usage;
  while (count--)
    name += strcspn(name, " ") + 1;
  if (!isupper((unsigned char)*name))
    name = "Something";
  return morale_fail(error, MORALE_MISSING_INPUT, "",
                     "%.*s is missing. Usage: morale %s %s",
                     (int)strcspn(name, " "), name, verb->name, verb->usage);
}
