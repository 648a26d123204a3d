/* Tangled from chapters/tools/frontends/json-request.nw. Do not edit. */
/* Conversion of a JSON object to a request. */
#ifndef JSON_REQUEST_H
#define JSON_REQUEST_H
#include "tools/commands/request.h"
#include <jansson.h>

/* A parsed object, and the memory that its request points into. Initialise
   all but `object` to zero. */
typedef struct {
  json_t *object;
  morale_array operands, options, inputs, events;
  morale_array strings; /* of char *: the values that were converted */
  bool has_list_input;  /* some input is a list or a range */
} json_request;

/* Fills the arguments of `request`, whose verb is set, from json->object. */
bool convert_json_request(json_request *json, verb_request *request,
                          morale_error *error);

/* Returns the value of the table whose source is `key`, or NULL if it is
   absent. Sets *form if `verb` declares the key. */
json_t *find_table_member(const json_request *json, const verb_descriptor *verb,
                          const char *key, argument_form *form);

/* Releases json->object and everything that the request points into. */
void free_json_request(json_request *json);
#endif
