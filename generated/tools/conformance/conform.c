/* Tangled from chapters/tools/conformance/conform.nw. Do not edit. */
/* The verb conform: runs a port against the vectors, and reports. */
#include "subprocess.h"
#include "tools/formats/json-parser.h"
#include "tools/formats/table.h"
#include "vectors.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool parse_vectors(const char *path, const char *text, const char *end,
                          vector_set *set, morale_error *error) {
  bool ok = true;
  for (size_t number = 1; ok && text + strspn(text, " \t\r\n") < end;
       number++) {
    json_error_t status;
    json_t *vector =
        json_loadb(text, (size_t)(end - text), JSON_DISABLE_EOF_CHECK, &status);
    text += status.position;
    const char *unused = NULL;
    json_t *expected = NULL;
    ok = !json_unpack(vector, "{ss ss ss so}", "id", &unused, "kind", &unused,
                      "verb", &unused, "expect", &expected) &&
         json_object_size(expected);
    if (ok)
      insert_vector(set, json_incref(vector));
    else
      morale_fail(error, MORALE_BAD_FILE, "vectors",
                  "%s: entry %zu is not a vector, which is a JSON object with "
                  "id, kind, verb and expect.",
                  morale_quote(path).text, number);
    json_decref(vector);
  }
  return ok;
}

static bool read_vectors(const char *path, vector_set *set,
                         morale_error *error) {
  FILE *file = fopen(path, "r");
  if (!file)
    return morale_fail(error, MORALE_BAD_FILE, "vectors", "%s: %s.",
                       morale_quote(path).text, strerror(errno));
  char *text = calloc(LONGEST_LINE + 2, 1);
  size_t size = text ? fread(text, 1, LONGEST_LINE + 1, file) : 0;
  (void)fclose(file);
  bool ok = false;
  if (!text)
    morale_fail_no_memory(error);
  else if (size > LONGEST_LINE || !is_within_value_limit(text, size))
    morale_fail(error, MORALE_TOO_LARGE, "vectors",
                "%s has more than %d MiB or %d values. Split it.",
                morale_quote(path).text, LONGEST_LINE >> 20, MAX_JSON_VALUES);
  else
    ok = parse_vectors(path, text, text + size, set, error);
  free(text);
  return ok;
}

static void write_request(writer *out, json_t *vector) {
  json_t *request = json_copy(vector);
  for (const char *const *key =
           MORALE_WORDS("id", "kind", "cites", "expect", "passed", "actual");
       *key; key++)
    json_object_del(request, *key);
  write_json_value(out, request);
  write_char(out, '\n');
  json_decref(request);
}

static json_t *get_vector(const subprocess *port, size_t index) {
  return json_array_get(((const vector_set *)port->context)->vectors, index);
}

static void check_reply(subprocess *port, const char *line, size_t length) {
  json_t *vector = get_vector(port, port->reply_count);
  json_t *reply = json_loadb(line, length, 0, NULL);
  bool matches = match_reply(json_object_get(vector, "expect"), reply);
  json_object_set_new(vector, "passed", json_boolean(matches));
  if (!matches) {
    json_object_del(reply, "inputs");
    json_object_del(reply, "steps");
    char *encoded = json_dumps(reply, JSON_COMPACT | JSON_ENSURE_ASCII);
    char excerpt[1000];
    (void)snprintf(excerpt, sizeof excerpt, "%s%s",
                   json_is_object(reply) ? "" : "not a JSON object: ",
                   encoded ? encoded : line);
    for (char *byte = excerpt; *byte; byte++)
      if (*byte < ' ' || *byte > '~')
        *byte = '?';
    json_object_set_new(vector, "actual", json_string(excerpt));
    free(encoded);
  }
  json_decref(reply);
}

static bool has_passed(const json_t *vector) {
  return json_is_true(json_object_get(vector, "passed"));
}

static void write_indented(writer *out, const char *prefix, const char *text) {
  size_t indent = strlen(prefix) + 2;
  while (*text) {
    char line[2048];
    size_t length = strcspn(text, "\n");
    (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
    if (length)
      write_format(out, "%s  ", prefix);
    if (length && *prefix == '#') {
      write_terminal_text(out, line);
      write_char(out, '\n');
    } else if (length)
      write_wrapped_text(out, line, indent, indent);
    text += length + (text[length] != '\0');
  }
}

static void write_mismatch(writer *out, const char *prefix, json_t *vector) {
  const char *actual = get_string_member(vector, "actual");
  write_format(out, "%srequest:  ", prefix);
  write_request(out, vector);
  write_format(out, "%sexpected: ", prefix);
  write_json_value(out, json_object_get(vector, "expect"));
  write_format(out, "\n%sthe port: ", prefix);
  write_terminal_text(out, *actual ? actual : "no answer");
  write_char(out, '\n');
}

static void write_clauses(writer *out, const char *prefix,
                          const vector_set *set, json_t *vector, json_t *seen) {
  json_t *citations = json_object_get(vector, "cites");
  for (size_t i = 0; i < json_array_size(citations); i++) {
    const char *id = json_string_value(json_array_get(citations, i));
    const morale_clause *clause =
        id ? morale_catalogue_find_clause(set->catalogue, id) : NULL;
    if (!clause)
      continue;
    bool is_seen = json_object_get(seen, id);
    write_format(out, "%sRule %s, %s%s\n", prefix, clause->number,
                 clause->title, is_seen ? " (above)" : ":");
    char text[8192];
    morale_clause_text(clause, text, sizeof text);
    write_indented(out, prefix, is_seen ? "" : text);
    json_object_set(seen, id, json_true());
  }
}

static void write_failure(writer *out, const char *prefix,
                          const subprocess *port) {
  json_t *next = get_vector(port, port->reply_count);
  write_format(out, "The port %s.\n", port->failure_reason);
  if (next) {
    write_format(out, "%sIt answered %zu of %zu requests. The next was:\n%s",
                 prefix, port->reply_count, port->request_count, prefix);
    write_request(out, next);
  }
  if (*port->stderr_tail)
    write_format(out, "%sIts standard error ended:\n", prefix);
  write_indented(out, prefix, port->stderr_tail);
}

typedef struct {
  size_t total[VECTOR_KINDS], passed[VECTOR_KINDS];
  bool has_failure;
} result_counts;

static result_counts count_results(const vector_set *set, const char *subject) {
  result_counts counts = {0};
  for (size_t i = 0; i < json_array_size(set->vectors); i++) {
    json_t *vector = json_array_get(set->vectors, i);
    if (strcmp(get_vector_subject(set, vector).text, subject) != 0)
      continue;
    int kind = get_vector_kind(vector);
    counts.total[kind]++;
    counts.passed[kind] += has_passed(vector);
    counts.has_failure |= !has_passed(vector);
  }
  return counts;
}

static bool write_summary(output_report *report, const vector_set *set,
                          morale_error *error) {
  output_table table = {0};
  add_column(&table, "rule", COLUMN_TEXT);
  for (int kind = 0; kind < VECTOR_KINDS; kind++)
    add_column(&table, vector_kinds[kind], COLUMN_NUMBER);
  add_column(&table, "verdict", COLUMN_TEXT);
  const char *subject = NULL;
  json_t *has_vectors = NULL;
  json_object_foreach(set->subjects, subject, has_vectors) {
    if (json_is_true(has_vectors)) {
      result_counts counts = count_results(set, subject);
      add_text_cell(&table, subject);
      for (int kind = 0; kind < VECTOR_KINDS; kind++)
        if (counts.total[kind])
          add_formatted_cell(&table, "%zu/%zu", counts.passed[kind],
                             counts.total[kind]);
        else
          add_text_cell(&table, "-");
      add_text_cell(&table, counts.has_failure ? "FAILS" : "agrees");
    }
  }
  return write_table(&table, report, error);
}

static void write_first_mismatches(writer *out, const subprocess *port) {
  json_t *seen = json_object();
  for (size_t i = 0; i < port->reply_count; i++) {
    json_t *vector = get_vector(port, i);
    char group[100];
    (void)snprintf(group, sizeof group, "%d %s", get_vector_kind(vector),
                   get_vector_subject(port->context, vector).text);
    if (has_passed(vector) || json_object_get(seen, group))
      continue;
    json_object_set(seen, group, json_true());
    write_format(out, "Mismatch in %s\n",
                 morale_quote(get_string_member(vector, "id")).text);
    write_mismatch(out, "  ", vector);
    write_clauses(out, "  ", port->context, vector, seen);
    write_char(out, '\n');
  }
  json_decref(seen);
}

static bool write_text_report(output_report *report, const subprocess *port,
                              size_t pass_count, morale_error *error) {
  write_first_mismatches(report->out, port);
  if (!write_summary(report, port->context, error))
    return false;
  write_paragraph(
      report, "%zu of %zu vectors agree.%s", pass_count, port->request_count,
      pass_count < port->request_count ? " --tap lists every one." : "");
  if (*port->failure_reason)
    write_failure(report->out, "  ", port);
  return true;
}

static void write_tap_report(writer *out, const subprocess *port) {
  json_t *seen = json_object();
  bool has_failed = *port->failure_reason;
  write_format(out, "TAP version 13\n1..%zu\n", port->request_count + 1);
  for (size_t i = 0; i < port->request_count; i++) {
    json_t *vector = get_vector(port, i);
    write_format(out, "%sok %zu - %s\n", has_passed(vector) ? "" : "not ",
                 i + 1, morale_quote(get_string_member(vector, "id")).text);
    if (i < port->reply_count && !has_passed(vector)) {
      write_mismatch(out, "# ", vector);
      write_clauses(out, "# ", port->context, vector, seen);
    }
  }
  write_format(out, "%sok %zu - the port ran to its end\n%s",
               has_failed ? "not " : "", port->request_count + 1,
               has_failed ? "# " : "");
  if (has_failed)
    write_failure(out, "# ", port);
  json_decref(seen);
}

static bool test_port(verb_request *request, subprocess *port,
                      const vector_set *set, morale_error *error) {
  port->request_count = json_array_size(set->vectors);
  for (size_t i = 0; i < port->request_count; i++)
    write_request(&port->requests, get_vector(port, i));
  if (!check_writer(&port->requests, error) || !run_subprocess(port, error))
    return false;
  size_t pass_count = 0;
  for (size_t i = 0; i < port->reply_count; i++)
    pass_count += has_passed(get_vector(port, i));
  request->exit_status =
      pass_count < port->request_count || *port->failure_reason;
  if (!get_option(request, "tap"))
    return write_text_report(&request->report, port, pass_count, error);
  write_tap_report(request->report.out, port);
  return true;
}

static bool handle_conform(verb_request *request, morale_error *error) {
  const char *path = get_option(request, "vectors");
  vector_set set = {0};
  subprocess port = {.command = (char **)request->operands,
                     .timeout_seconds = 10,
                     .on_line = check_reply,
                     .context = &set};
  bool ok = parse_integer("timeout", get_option(request, "timeout"), 1, 86400,
                          &port.timeout_seconds, error) &&
            init_vector_set(&set, request, error) &&
            (path ? read_vectors(path, &set, error)
                  : generate_vectors(&set, error)) &&
            check_vector_set(&set, error) &&
            test_port(request, &port, &set, error);
  free_vector_set(&set);
  free_writer(&port.requests);
  return ok;
}

static const verb_option conform_options[] = {
    OPTION_RULES,
    OPTION_ONLY,
    FLAG_OPTION("tap", "report every vector, in the Test Anything Protocol"),
    OPTION("timeout", FORM_VALUE, "SECONDS",
           "how long the port may stall [10]"),
    OPTION("vectors", FORM_TABLE, "FILE", "use these vectors, not our own"),
    {0}};
const verb_descriptor verb_conform = {
    .name = "conform",
    .summary = "test another program against the vectors",
    .usage = "[OPTION]... -- COMMAND [ARGUMENT]...",
    .description =
        "Runs COMMAND, sends it each vector's request as batch would "
        "receive it, and compares what the vector expects: the "
        "outcome's fields, the odds or the error's code. A port need "
        "not echo inputs or give steps, and may keep its answers "
        "until its input ends.\n\n"
        "The status is 0 if every answer agrees, and 1 if any does "
        "not, or if the port crashes, hangs, floods its output or "
        "ends with a status other than 0.",
    .options = conform_options,
    .min_operands = 1,
    .max_operands = -1,
    .handle = handle_conform};
