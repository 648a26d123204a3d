/* Tangled from chapters/tools/conformance/boundary-search.nw. Do not edit. */
/* Generates a rule's vectors by boundary-value search. */
#ifndef BOUNDARY_SEARCH_H
#define BOUNDARY_SEARCH_H
#include "vector-set.h"

/* Adds rolls at the boundaries of `rule`, its errors and some of its odds. */
void add_boundary_vectors(vector_set *set, const morale_rule *rule);
#endif
