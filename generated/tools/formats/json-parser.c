/* Tangled from chapters/tools/formats/json-parser.nw. Do not edit. */
/* A tokeniser that complements Jansson. */
#include "json-parser.h"

static bool is_in_set(char character, const char *set) {
  return character && strchr(set, character);
}

static size_t measure_token(json_slice rest) {
  size_t length = 1;
  if (*rest.text == '"') {
    while (length < rest.length && rest.text[length] != '"')
      length += rest.text[length] == '\\' ? 2 : 1;
    return length < rest.length ? length + 1 : rest.length;
  }
  if (!is_in_set(*rest.text, "{}[]:,"))
    while (length < rest.length &&
           !is_in_set(rest.text[length], "{}[]:,\" \t\r\n"))
      length++;
  return length;
}

/* Removes the first token from `rest`. At the end it returns "". */
static json_slice read_token(json_slice *rest) {
  while (rest->length && is_in_set(*rest->text, " \t\r\n"))
    *rest = (json_slice){rest->text + 1, rest->length - 1};
  if (!rest->length)
    return (json_slice){"", 0};
  json_slice token = {rest->text, measure_token(*rest)};
  *rest = (json_slice){rest->text + token.length, rest->length - token.length};
  return token;
}

/* The first character of the next token. */
static char peek_token(json_slice rest) {
  return *read_token(&rest).text;
}

static json_slice read_value(json_slice *rest) {
  json_slice value = read_token(rest);
  int depth = is_in_set(*value.text, "{[");
  while (depth && depth < JSON_PARSER_MAX_DEPTH && rest->length) {
    char first = *read_token(rest).text;
    depth += is_in_set(first, "{[") - is_in_set(first, "}]");
    value.length = (size_t)(rest->text - value.text);
  }
  return value;
}

static bool is_id_key(json_slice key) {
  static const char *const spellings[] = {"\"id\"", "\"\\u0069d\"",
                                          "\"i\\u0064\"", "\"\\u0069\\u0064\""};
  for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
    if (key.length == strlen(spellings[i]) &&
        !memcmp(key.text, spellings[i], key.length))
      return true;
  return false;
}

static json_slice find_id(json_slice rest) {
  for (char expected = '{'; *read_token(&rest).text == expected;
       expected = ',') {
    json_slice key = read_token(&rest);
    if (*read_token(&rest).text != ':')
      break;
    json_slice value = read_value(&rest);
    if (is_id_key(key) && is_in_set(peek_token(rest), ",}"))
      return value;
  }
  return (json_slice){0};
}

static bool is_overflowing_number(json_slice token) {
  if (!is_in_set(*token.text, "-0123456789"))
    return false;
  json_error_t details;
  json_t *number =
      json_loadb(token.text, token.length, JSON_DECODE_ANY, &details);
  json_decref(number);
  return !number && json_error_code(&details) == json_error_numeric_overflow &&
         (size_t)details.position == token.length;
}

static void quote_large_numbers(json_slice rest, writer *out) {
  while (rest.length) {
    const char *start = rest.text;
    json_slice token = read_token(&rest);
    bool quoted = is_overflowing_number(token) && peek_token(rest) != ':';
    write_bytes(out, start, (size_t)(rest.text - start) - token.length);
    write_repeated(out, "\"", quoted);
    write_bytes(out, token.text, token.length);
    write_repeated(out, "\"", quoted);
  }
}

static json_t *parse_json(json_slice json, size_t flags, morale_error *error) {
  json_error_t details;
  writer copy = {0};
  flags |= JSON_DECODE_ANY;
  json_t *value = json_loadb(json.text, json.length, flags, &details);
  if (!value && json_error_code(&details) == json_error_numeric_overflow) {
    quote_large_numbers(json, &copy);
    value = json_loadb(get_written_text(&copy), copy.length, flags, &details);
  }
  if (!value && check_writer(&copy, error))
    morale_fail(error, MORALE_BAD_REQUEST, "",
                "A request must be one line of JSON, but at byte %d: %s.",
                details.position, details.text);
  free_writer(&copy);
  return value;
}

bool is_within_value_limit(const char *json, size_t length) {
  size_t value_count = 0;
  for (json_slice rest = {json, length};
       length > MAX_JSON_VALUES && rest.length;)
    value_count += is_in_set(*read_token(&rest).text, ",[{");
  return value_count <= MAX_JSON_VALUES;
}

static json_t *parse_within_limits(json_slice json, size_t flags,
                                   morale_error *error) {
  if (json.length > LONGEST_LINE)
    morale_fail(error, MORALE_TOO_LARGE, "",
                "A request is at most %d MiB long.", LONGEST_LINE >> 20);
  else if (!is_within_value_limit(json.text, json.length))
    morale_fail(error, MORALE_TOO_LARGE, "",
                "A request holds at most %d values. Split it.",
                MAX_JSON_VALUES);
  else
    return parse_json(json, flags, error);
  return NULL;
}

json_t *parse_json_request(json_slice line, json_slice *id,
                           morale_error *error) {
  json_t *request = parse_within_limits(line, JSON_REJECT_DUPLICATES, error);
  if (request && !json_object_get(request, "id"))
    return request;
  *id = find_id(line);
  if (!request && id->length) {
    json_t *value = parse_within_limits(*id, JSON_ALLOW_NUL, NULL);
    id->length = value ? id->length : 0;
    json_decref(value);
  }
  return request;
}
