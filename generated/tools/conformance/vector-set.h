/* Tangled from chapters/tools/conformance/vector-set.nw. Do not edit. */
/* A filtered set of test vectors. */
#ifndef VECTOR_SET_H
#define VECTOR_SET_H
#include "reply.h"

enum { VECTOR_ROLLS, VECTOR_ODDS, VECTOR_GAMES, VECTOR_ERRORS };
enum { VECTOR_KINDS = VECTOR_ERRORS + 1 };
extern const char *const vector_kinds[VECTOR_KINDS + 1]; /* ends with NULL */

#define OPTION_RULES                                                           \
  OPTION("rules", FORM_VALUE, "RULE,...", "only the vectors of these rules")
#define OPTION_ONLY                                                            \
  OPTION("only", FORM_VALUE, "KIND,...", "only rolls, odds, games or errors")
typedef struct {
  const morale_catalogue *catalogue;
  json_handler *handler;
  json_t *vectors, *ids;                /* an array, and its ids as keys */
  json_t *subject_filter, *kind_filter; /* names as keys; empty passes all */
  json_t *subjects; /* each subject seen, and whether a vector of it passed */
  bool is_out_of_memory; /* so the set may be incomplete */
} vector_set;

/* Initialises `set` with the options rules and only of `request`. Call
   free_vector_set afterwards, even on failure. */
bool init_vector_set(vector_set *set, const verb_request *request,
                     morale_error *error);
void free_vector_set(vector_set *set);

/* Fails if `set` is empty, or lacks a subject that its filter names. */
bool check_vector_set(const vector_set *set, morale_error *error);
/* Returns whether the vectors of `subject` pass the filter. */
bool is_subject_selected(const vector_set *set, const char *subject);

/* As send_request, but records an allocation failure in `set`. */
json_t *get_reference_reply(vector_set *set, const json_t *request);

/* Adds `vector` if it passes the filters. Steals the reference. */
void insert_vector(vector_set *set, json_t *vector);

/* Builds and inserts a vector. A NULL `id` stands for a hash of `request`.
   Steals the three references. */
void add_vector(vector_set *set, const char *id, json_t *request,
                json_t *expected, json_t *citations);

/* Returns a new array of the clause ids that the steps of `reply` cite, or
   else of the first of `default_ids`, which are separated by spaces. */
json_t *list_citations(json_t *reply, const char *default_ids);

/* Removes from `outcome` the fields that the rulebook does not print. */
void remove_extra_fields(const morale_rule *rule, json_t *outcome);
/* Returns the index in vector_kinds of the kind of `vector`. */
int get_vector_kind(const json_t *vector);

/* Returns the rule that `vector` names, or NULL. */
const morale_rule *find_vector_rule(const vector_set *set,
                                    const json_t *vector);

/* Returns its rule's name, or else "play-SYSTEM", or else its verb. */
morale_quoted get_vector_subject(const vector_set *set, const json_t *vector);

/* Returns the first 64 bits of the SHA-256 digest of `text`. */
uint64_t hash_text(const char *text);
#endif
