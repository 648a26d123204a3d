/* Tangled from chapters/tools/conformance/example.nw. Do not edit. */
/* The book's worked examples, as JSON requests and expected replies. */
#ifndef EXAMPLE_H
#define EXAMPLE_H
#include "morale.h"
#include <jansson.h>

typedef enum {
  EXAMPLE_ROLL,
  EXAMPLE_ODDS,
  EXAMPLE_REFUSE,
  EXAMPLE_JSON
} example_kind;

typedef struct {
  const char *id, *clauses, *file; /* `clauses` has ids between spaces */
  example_kind kind;
  const char *const *request;  /* a rule, then names and values; or JSON */
  const char *const *expected; /* names and values; an error code; or JSON */
} worked_example;

/* In the book's order; ends with {0}. */
extern const worked_example worked_examples[];

/* Return the example's request, and the subset that its reply must contain.
   The caller owns the result, which is NULL if the example is malformed. */
json_t *build_example_request(const morale_catalogue *catalogue,
                              const worked_example *example);
json_t *build_example_reply(const morale_catalogue *catalogue,
                            const worked_example *example);
#endif
