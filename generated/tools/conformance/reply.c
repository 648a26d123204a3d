/* Tangled from chapters/tools/conformance/reply.nw. Do not edit. */
/* Sends a JSON request to this program, and inspects replies. */
#include "reply.h"
#include <errno.h>
#include <stdlib.h>

const char *get_string_member(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

const char *get_error_code(const json_t *reply) {
  return get_string_member(json_object_get(reply, "error"), "code");
}

void write_json_value(writer *out, const json_t *value) {
  char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
  if (text)
    write_text(out, text);
  else
    out->failure = ENOMEM;
  free(text);
}

json_t *send_request(json_handler *handler, const json_t *request) {
  char *line = json_dumps(request, JSON_COMPACT);
  if (!line)
    return NULL;
  writer out = {0};
  handler(line, strlen(line), &out);
  json_t *reply = json_loads(get_written_text(&out), 0, NULL);
  free_writer(&out);
  free(line);
  return reply;
}

static bool match_array(json_t *expected, json_t *reply) {
  size_t size = json_array_size(expected);
  bool is_unordered = json_object_get(json_array_get(expected, 0), "p");
  bool matches = json_is_array(reply) && json_array_size(reply) == size;
  for (size_t i = 0; matches && i < size; i++) {
    matches = false;
    for (size_t shift = 0; !matches && shift < (is_unordered ? size : 1);
         shift++)
      matches = match_reply(json_array_get(expected, i),
                            json_array_get(reply, (i + shift) % size));
  }
  return matches;
}

bool match_reply(json_t *expected, json_t *reply) {
  if (json_is_array(expected))
    return match_array(expected, reply);
  if (json_is_integer(expected) && json_is_real(reply))
    return json_number_value(expected) == json_real_value(reply);
  if (!json_is_object(expected))
    return json_equal(expected, reply);
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(expected, key, value) {
    if (!match_reply(value, json_object_get(reply, key)))
      return false;
  }
  return json_is_object(reply);
}
