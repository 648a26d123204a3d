/* Tangled from chapters/tools/conformance/schema-analysis.nw. Do not edit. */
/* Writes the model's types of the requests to the analysis verbs. */
#ifndef SCHEMA_ANALYSIS_H
#define SCHEMA_ANALYSIS_H
#include "morale.h"
#include "tools/formats/writer.h"

/* Defines the requests of sim battle, compare, fit and convert. */
void define_analysis_requests(writer *out, const morale_catalogue *catalogue);
#endif
