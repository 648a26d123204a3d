/* Tangled from chapters/tools/commands/request.nw. Do not edit. */
/* Access to a request's arguments and front end, and its execution. */
#include "request.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static const char *find_value(const request_argument *arguments, size_t count,
                              const char *name) {
  for (size_t i = 0; i < count; i++)
    if (!strcmp(arguments[i].name, name))
      return arguments[i].value;
  return NULL;
}

const char *get_option(const verb_request *request, const char *name) {
  return find_value(request->options, request->option_count, name);
}

const char *get_input(const verb_request *request, const char *name) {
  return find_value(request->inputs, request->input_count, name);
}

bool parse_option(const verb_request *request, const char *name, int *value,
                  morale_error *error) {
  const char *text = get_option(request, name);
  const verb_option *option = request->verb->options;
  while (text && strcmp(option->field.name, name) != 0)
    option++;
  return !text || morale_parse_value(&option->field, name, text, value, error);
}

bool parse_integer(const char *name, const char *text, long long min,
                   long long max, long long *value, morale_error *error) {
  if (!text)
    return true;
  char *end = NULL;
  errno = 0;
  long long number = strtoll(text, &end, 10);
  bool is_integer = end != text && !*end;
  if (!is_integer || errno || number < min || number > max)
    return morale_fail(
        error, is_integer ? MORALE_OUT_OF_RANGE : MORALE_BAD_VALUE, name,
        "%s is \"%s\", but must be a whole number from %lld to %lld.", name,
        morale_quote(text).text, min, max);
  *value = number;
  return true;
}

csv_file *read_table(const verb_request *request, const char *source,
                     const csv_column *columns, morale_error *error) {
  return request->frontend->read_table(request, source, columns, error);
}

void add_warning(const verb_request *request, const char *format, ...) {
  char message[2000];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  request->frontend->warn(request, message);
}

void catch_interrupt(const verb_request *request, bool is_enabled) {
  if (request->frontend->catch_interrupt)
    request->frontend->catch_interrupt(is_enabled);
}

bool is_interrupted(const verb_request *request) {
  return request->frontend->is_interrupted &&
         request->frontend->is_interrupted();
}

void show_progress(const verb_request *request, const char *message) {
  if (request->frontend->show_progress)
    request->frontend->show_progress(message);
}

static const verb_option common_options[] = {
    OPTION("format", FORM_STRING, "FORMAT", "how to write the answer"),
    FLAG_OPTION("fragment", "LaTeX or SVG to include in a document of yours"),
    FLAG_OPTION("help", "show this help")};

const verb_option *get_verb_option(const verb_descriptor *verb, size_t index) {
  for (const verb_option *option = verb->options; option && option->field.name;
       option++)
    if (option->scope != SCOPE_JSON && !index--)
      return option;
  const bool applies[] = {
      verb->formats,
      verb->formats & (FORMAT_BIT(FORMAT_LATEX) | FORMAT_BIT(FORMAT_SVG)),
      true};
  for (size_t i = 0; i < sizeof applies / sizeof *applies; i++)
    if (applies[i] && !index--)
      return &common_options[i];
  return NULL;
}

const verb_descriptor *find_verb(const verb_descriptor *const *verbs,
                                 const char *name) {
  while (*verbs && strcmp((*verbs)->name, name) != 0)
    verbs++;
  return *verbs;
}

const verb_option *find_verb_option(const verb_descriptor *verb,
                                    const char *name) {
  const verb_option *option = NULL;
  for (size_t i = 0; (option = get_verb_option(verb, i)); i++)
    if (!strcmp(option->field.name, name))
      break;
  return option;
}

morale_short_text list_verb_formats(const verb_descriptor *verb) {
  morale_short_text list = {0};
  for (unsigned format = 0; format_names[format]; format++)
    if (verb->formats & FORMAT_BIT(format))
      morale_append_item(&list, "%s", format_names[format]);
  return list;
}

bool execute_request(verb_request *request, morale_error *error) {
  output_report *report = &request->report;
  unsigned formats =
      request->verb->formats |
      (request->frontend->games ? 0 : request->verb->batch_formats);
  const char *format = get_option(request, "format");
  report->chart = get_option(request, "chart");
  report->fragment = get_option(request, "fragment");
  bool ok =
      (!format || parse_format(format, formats, &report->format, error)) &&
      request->verb->handle(request, error);
  for (size_t i = 0; i < request->tables.count; i++)
    free_csv(((csv_file **)request->tables.items)[i]);
  free(request->tables.items);
  request->tables = (morale_array){0};
  return ok;
}
