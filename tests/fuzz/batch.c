/* Every request gets one line of JSON. It is an error, with a code and a
   message, if and only if the request failed. */
#include "fuzz.h"
#include "tools/formats/json-parser.h"
#include "tools/frontends/json-server.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  writer out = {0};
  bool ok = answer_json_request((const char *)data, size, &out);
  json_error_t details;
  json_t *reply =
      json_loads(get_written_text(&out),
                 JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &details);
  /* An id such as 1e400 is valid JSON and is echoed, but overflows Jansson. */
  if (!reply && json_error_code(&details) == json_error_numeric_overflow) {
    free_writer(&out);
    return 0;
  }
  ASSERT(count_json_lines(&out) == 1);
  json_t *error = json_object_get(reply, "error");
  ASSERT(ok == !error);
  if (error) {
    const char *code = json_string_value(json_object_get(error, "code"));
    ASSERT(code && strcmp(code, morale_code_name(MORALE_OK)) != 0);
    ASSERT(json_string_length(json_object_get(error, "message")) > 0);
  }
  json_decref(reply);
  free_writer(&out);
  return 0;
}
