/* Tangled from chapters/tools/conformance/vectors.nw. Do not edit. */
/* Generates all the test vectors. */
#ifndef VECTORS_H
#define VECTORS_H
#include "vector-set.h"

/* Adds to `set` every vector that passes its filters. */
bool generate_vectors(vector_set *set, morale_error *error);
#endif
