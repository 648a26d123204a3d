/* Tangled from chapters/tools/commands/simulation-runner.nw. Do not edit. */
/* Runs a sampler on all cores, and formats its counts as estimates. */
#ifndef SIMULATION_RUNNER_H
#define SIMULATION_RUNNER_H
#include "request.h"
#include "tools/formats/table.h"

#define MAX_RUN_COUNT 1000000000000

typedef struct {
  uint64_t seed, run_count;
  uint64_t completed_count; /* less than run_count after an interrupt */
  morale_sampler *sampler;  /* the caller creates and frees it */
} simulation;

/* Initialises `sim` from the options runs and seed. Generates a seed if the
   request has none. */
bool read_simulation_options(const verb_request *request, simulation *sim,
                             morale_error *error);

/* Runs and finishes sim->sampler, and sets sim->completed_count. */
bool run_simulation(const verb_request *request, simulation *sim,
                    morale_error *error);
/* Add the last four columns of a table of estimates, and a row's cells. */
void add_estimate_columns(output_table *table, const output_report *report);
void add_estimate_cells(output_table *table, const simulation *sim,
                        uint64_t count);

/* Adds the members count, estimate, low and high to the open object. */
void add_json_estimate(writer *out, const simulation *sim, uint64_t count);

/* Writes a paragraph with the run count, the seed and the confidence level. */
void write_simulation_note(output_report *report, const simulation *sim);
#endif
