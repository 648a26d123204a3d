/* Tangled from tests/unit/out-of-memory.nw. Do not edit. */
#include "support.h"
#include "tools/frontends/wasm.h"
#include <jansson.h>

static void assert_whole_or_error(const char *request) {
  char *expected = answer_web_request(request, strlen(request));
  assert_null(strstr(expected, "\"error\":"));
  bool has_failed = true;
  for (long index = 1; has_failed; index++) {
    fail_allocation(index);
    char *reply = answer_web_request(request, strlen(request));
    has_failed = allocation_failed();
    if (!has_failed || (reply && !strstr(reply, "\"error\":")))
      assert_string_equal(reply, expected);
    free(reply);
  }
  free(expected);
}

/* Returns JSON text, to be freed, from a pattern with apostrophes. */
static char *make_request(const char *pattern) {
  char *request = strdup(pattern);
  for (char *quote = request; (quote = strchr(quote, '\''));)
    *quote = '"';
  return request;
}

static void send_request(const char *pattern, json_t *previous, bool repeat) {
  char *text = make_request(pattern);
  json_t *request = json_loads(text, 0, NULL);
  json_object_update_existing(request, previous);
  char *line = json_dumps(request, JSON_COMPACT);
  if (repeat)
    assert_whole_or_error(line);
  char *reply = answer_web_request(line, strlen(line));
  json_object_update_new(previous, json_loads(reply, 0, NULL));
  json_object_del(previous, "events");
  free(reply);
  free(line);
  free(text);
  json_decref(request);
}

static void test_a_game_is_whole_or_an_error(void **state) {
  (void)state;
  json_t *members = json_object();
  send_request("{'verb':'play','system':'mac','seed':1,'save':true,"
               "'roster':[{'name':'Line','rating':5}]}",
               members, true);
  send_request("{'verb':'seal','game':''}", members,
               false); /* its salt is random */
  send_request("{'verb':'play','game':'','save':true,"
               "'events':['Line charged','undo','Line melee']}",
               members, true);
  send_request("{'verb':'play','game':'','log':true,'format':'text'}", members,
               true);
  send_request("{'verb':'verify','game':'','seal':'','format':'text'}", members,
               true);
  assert_contains(json_string_value(json_object_get(members, "text")),
                  "The seal holds");
  json_decref(members);
}

static const char *const requests[] = {
    "{'verb':'roll','rule':'moldvay','inputs':{'score':8},'rolled':[3,4]}",
    "{'verb':'odds','rule':'2d6','where':['total>7'],'format':'text'}",
    "{'verb':'odds','rule':'mac-test','inputs':{'rating':1,'mac':0,'table':"
    "[{'rating':'1-10','mac':0,'A':9,'B':8,'C':7}]}}",
    "{'verb':'odds','rule':'mac-test','inputs':{'rating':1,'mac':0,'table':"
    "'rating,rating to,mac,A,B,C\\n1,10,0,9,8,7\\n'}}",
    "{'verb':'sim','rule':'d2','runs':9,'seed':1,'format':'text'}",
    "{'verb':'compare','systems':['cairn'],'size':2,'format':'text'}",
    "{'verb':'fit','dice':'d4','top':1,'format':'text'}",
    "{'verb':'convert','bestiary':[{'name':'Rat','morale':'7 (9 in lair)',"
    "'tame':false}]}",
    "{'verb':'board','position':[{'hex':'A1','side':'north','mounted':false},"
    "{'hex':'B1','side':'south'}],'from':'A1','to':'B1','odds':true}",
    "{'verb':'convert','bestiary':'{\\'Rat\\':{\\'morale\\':7}}\\n'}",
    "{'verb':'rules','rule':'cairn','format':'markdown'}"};
static void *allocate(size_t size) {
  return malloc(size);
}

static void test_a_query_is_whole_or_an_error(void **state) {
  (void)state;
  json_set_alloc_funcs(allocate, free);
  for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
    char *request = make_request(requests[i]);
    assert_whole_or_error(request);
    free(request);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_a_game_is_whole_or_an_error),
      cmocka_unit_test(test_a_query_is_whole_or_an_error),
  };
  return cmocka_run_group_tests_name("test/out-of-memory.c", tests, NULL,
                                     NULL) != 0;
}
