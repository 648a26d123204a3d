/* Tangled from chapters/tools/commands/fit-output.nw. Do not edit. */
/* Output of a ranking of fits. */
#ifndef FIT_OUTPUT_H
#define FIT_OUTPUT_H
#include <gmp.h>

#include "tools/formats/report.h"

/* Writes `ranking` in the report's format. `group_counts` is that of the
   options from which it was computed. */
bool write_fits(output_report *report, const morale_fit_ranking *ranking,
                const size_t *group_counts, morale_error *error);

/* Adds `profile` as a pair such as ["5/18","155/324"], or null if NULL. */
void add_json_profile(writer *out, const char *key,
                      const morale_profile *profile);
#endif
