/* Tangled from chapters/tools/frontends/json-server.nw. Do not edit. */
/* The JSON front end: its callbacks, the choice of a verb, and the reply. */
#include "json-server.h"
#include "json-request.h"
#include "json-table.h"
#include "tools/commands/program-catalogue.h"
#include "tools/commands/rule-output.h"
#include "tools/commands/verbs.h"
#include "tools/formats/json-parser.h"
#include "tools/formats/json.h"

typedef struct {
  json_request json;
  writer warnings;
} server_state;

static csv_file *read_table_member(const verb_request *request, const char *key,
                                   const csv_column *columns,
                                   morale_error *error) {
  const server_state *state = request->frontend_state;
  argument_form form = FORM_TABLE;
  json_t *value = find_table_member(&state->json, request->verb, key, &form);
  return read_json_table(value, key, form, columns, error);
}

static void collect_warning(const verb_request *request, const char *message) {
  writer *warnings = &((server_state *)request->frontend_state)->warnings;
  write_format(warnings, "%s%s", warnings->length ? "\n" : "", message);
}

static const frontend json_frontend = {.read_table = read_table_member,
                                       .warn = collect_warning};
static bool reject_verb(const char *name, morale_error *error) {
  morale_suggestion suggestion = {.typed = name ? name : ""};
  writer names = {0};
  for (const verb_descriptor *const *verb = portable_verbs; *verb; verb++)
    if ((*verb)->operand_keys) {
      morale_add_candidate(&suggestion, (*verb)->name);
      write_format(&names, "%s%s", names.length ? ", " : "", (*verb)->name);
    }
  const char *quote = name ? "\"" : "";
  morale_fail(error, MORALE_BAD_REQUEST, "verb",
              "verb is %s%s%s, but must be one of %s.%s", quote,
              name ? morale_quote(name).text : "missing", quote,
              get_written_text(&names),
              morale_format_suggestion(&suggestion).text);
  free_writer(&names);
  return false;
}

static bool dispatch_request(verb_request *request, server_state *state,
                             morale_error *error) {
  json_t *object = state->json.object;
  if (!json_is_object(object)) {
    morale_fail(error, MORALE_BAD_REQUEST, "",
                "A request must be a JSON object, such as "
                "{\"verb\":\"rules\"}.");
    return false;
  }
  const char *name = json_string_value(json_object_get(object, "verb"));
  request->verb = name ? find_verb(portable_verbs, name) : NULL;
  if (!request->verb || !request->verb->operand_keys)
    return reject_verb(name, error);
  bool ok = convert_json_request(&state->json, request, error) &&
            execute_request(request, error);
  end_report(&request->report);
  return ok && check_writer(request->report.out, error) &&
         check_writer(&state->warnings, error) &&
         check_writer(&request->saved_game, error);
}

static void write_id(writer *out, json_slice id) {
  if (id.length)
    add_json_key(out, "id");
  for (size_t i = 0; i < id.length; i++)
    if (id.text[i] != '\r' && id.text[i] != '\n')
      write_char(out, id.text[i]);
}

static bool is_table_reply(const verb_request *request,
                           const server_state *state, const writer *draft) {
  return request->verb->writes_json_list ||
         (request->verb->writes_json_lines &&
          (state->json.has_list_input ||
           memchr(draft->text, '\n', draft->length - 1)));
}

static void write_table_reply(writer *out, writer *draft) {
  begin_json_array(out, "table");
  for (const char *line = get_written_text(draft), *end = line + draft->length;
       line < end;) {
    const char *newline = memchr(line, '\n', (size_t)(end - line));
    separate_json_value(out);
    write_bytes(out, line, (size_t)(newline - line));
    line = newline + 1;
  }
  end_json_array(out);
}

static void write_reply(writer *out, json_slice id, verb_request *request,
                        server_state *state) {
  writer *draft = request->report.out;
  write_char(out, '{');
  write_id(out, id);
  if (state->warnings.length)
    add_json_string(out, "warning", get_written_text(&state->warnings));
  if (request->report.format != FORMAT_JSON)
    add_json_string(out, "text", get_written_text(draft));
  else if (is_table_reply(request, state, draft))
    write_table_reply(out, draft);
  else {
    separate_json_value(out);
    write_bytes(out, draft->text + 1, draft->length - strlen("{}\n"));
  }
  if (request->saved_game.length)
    add_json_string(out, "game", get_written_text(&request->saved_game));
  end_json_line(out);
}

bool answer_json_request(const char *line, size_t length, writer *out) {
  morale_error error;
  json_slice id = {0};
  writer draft = {0};
  server_state state = {.json.object = parse_json_request(
                            (json_slice){line, length}, &id, &error)};
  verb_request request = {.catalogue = get_program_catalogue(&error),
                          .verbs = portable_verbs,
                          .report = {.out = &draft, .format = FORMAT_JSON},
                          .frontend = &json_frontend,
                          .frontend_state = &state};
  bool ok = request.catalogue && state.json.object &&
            dispatch_request(&request, &state, &error);
  if (ok)
    write_reply(out, id, &request, &state);
  free_writer(&draft);
  free_writer(&request.saved_game);
  free_writer(&state.warnings);
  free_json_request(&state.json);
  if (!ok) {
    write_char(out, '{');
    write_id(out, id);
    add_json_error(out, &error);
    end_json_line(out);
  }
  return ok;
}
