/* Tangled from chapters/tools/commands/clause-output.nw. Do not edit. */
/* Output of a numbered rule in every format. */
#ifndef CLAUSE_OUTPUT_H
#define CLAUSE_OUTPUT_H
#include "tools/formats/report.h"

/* Writes the header that precedes any clauses, if the format is CSV. */
void write_clause_header(output_report *report);

/* Writes the number, title and wording of `clause`; in JSON, as one object.
   If `is_brief`, formats other than JSON and CSV get only the wording. */
bool write_clause(output_report *report, const morale_clause *clause,
                  bool is_brief, morale_error *error);

/* Adds an object that identifies `clause`, without its wording. */
void add_json_citation(writer *out, const morale_clause *clause);
#endif
