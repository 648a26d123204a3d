/* Tangled from chapters/tools/commands/simulation-runner.nw. Do not edit. */
/* Runs a sampler on all cores, and formats its counts as estimates. */
#include "simulation-runner.h"
#include "dice-options.h"
#include "tools/formats/json.h"
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#ifdef _OPENMP
#include <omp.h>
#endif

bool read_simulation_options(const verb_request *request, simulation *sim,
                             morale_error *error) {
  long long run_count = 100000;
  const char *seed = get_option(request, "seed");
  if (!parse_integer("runs", get_option(request, "runs"), 1, MAX_RUN_COUNT,
                     &run_count, error))
    return false;
  *sim = (simulation){.run_count = (uint64_t)run_count};
  return seed ? parse_seed(seed, &sim->seed, error)
              : generate_seed(&sim->seed, error);
}

typedef struct {
  const verb_request *request;
  const simulation *sim;
  atomic_uint_least64_t next_stream, completed_count;
  atomic_bool has_failed;
  double next_progress_time; /* in seconds; 0 until the first call */
  bool has_shown_progress;
} simulation_state;

static void report_progress(simulation_state *state) {
#ifdef _OPENMP
  if (omp_get_thread_num() != 0 || omp_get_wtime() < state->next_progress_time)
    return;
  bool is_first_call = !(state->next_progress_time > 0);
  state->next_progress_time = omp_get_wtime() + (is_first_call ? 0.5 : 0.25);
  if (is_first_call)
    return;
  char message[64];
  (void)snprintf(message, sizeof message,
                 "%3d%% done; Ctrl-C stops and shows the odds so far",
                 (int)(100 * state->completed_count / state->sim->run_count));
  show_progress(state->request, message);
  state->has_shown_progress = true;
#else
  (void)state;
#endif
}

static void run_stream(simulation_state *state, morale_sampler *sampler,
                       int size) {
  enum { SLICE_SIZE = 32 };
  int remaining = size;
  do {
    int slice = remaining < SLICE_SIZE ? remaining : SLICE_SIZE;
    if (!morale_sampler_run(sampler, slice))
      state->has_failed = true;
    remaining -= slice;
  } while (remaining && !is_interrupted(state->request));
  state->completed_count += (uint64_t)(size - remaining);
}

static void run_streams(simulation_state *state, morale_sampler *sampler) {
  enum { STREAM_SIZE = MORALE_RUNS_PER_STREAM };
  do {
    uint64_t stream = state->next_stream++;
    if (stream * STREAM_SIZE >= state->sim->run_count)
      return;
    uint64_t remaining = state->sim->run_count - stream * STREAM_SIZE;
    morale_sampler_seek(sampler, state->sim->seed, stream);
    run_stream(state, sampler,
               remaining < STREAM_SIZE ? (int)remaining : STREAM_SIZE);
    report_progress(state);
  } while (!state->has_failed && !is_interrupted(state->request));
}

bool run_simulation(const verb_request *request, simulation *sim,
                    morale_error *error) {
  simulation_state state = {request, sim};
  report_progress(&state);
  catch_interrupt(request, true);
#ifdef _OPENMP
#pragma omp parallel if (sim->run_count > MORALE_RUNS_PER_STREAM)
#endif
  {
    morale_sampler *clone = morale_sampler_clone(sim->sampler);
    if (clone)
      run_streams(&state, clone);
#ifdef _OPENMP
#pragma omp critical
#endif
    morale_sampler_merge(sim->sampler, clone);
    morale_sampler_free(clone);
  }
  catch_interrupt(request, false);
  if (state.has_shown_progress)
    show_progress(request, "");
  sim->completed_count = state.completed_count;
  return morale_sampler_finish(sim->sampler, error);
}

typedef struct {
  double chance, low, high;
} estimate;

static estimate compute_estimate(const simulation *sim, uint64_t count) {
  const double z = 1.959963984540054; /* for 95% confidence */
  const double n = (double)sim->completed_count, k = (double)count;
  double centre = (k + z * z / 2) / (n + z * z);
  double half_width = z * sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
  return (estimate){k / n, fmax(0, centre - half_width),
                    fmin(1, centre + half_width)};
}

void add_json_estimate(writer *out, const simulation *sim, uint64_t count) {
  estimate result = compute_estimate(sim, count);
  add_json_integer(out, "count", (long long)count);
  add_json_real(out, "estimate", result.chance);
  add_json_real(out, "low", result.low);
  add_json_real(out, "high", result.high);
}

void add_estimate_columns(output_table *table, const output_report *report) {
  int kind = report->format == FORMAT_CSV ? COLUMN_NUMBER : COLUMN_PERCENT;
  add_column(table, "runs", COLUMN_NUMBER);
  add_column(table, "low", kind);
  add_column(table, "high", kind);
  add_column(table, "estimate", kind | COLUMN_BAR | COLUMN_PLOT);
}

void add_estimate_cells(output_table *table, const simulation *sim,
                        uint64_t count) {
  estimate result = compute_estimate(sim, count);
  add_integer_cell(table, (long long)count);
  add_estimate_cell(table, result.low);
  add_estimate_cell(table, fmin(result.high, 1 - 1e-9));
  add_estimate_cell(table, fmin(result.chance, 1 - 1e-9));
}

void write_simulation_note(output_report *report, const simulation *sim) {
  write_paragraph(report,
                  "%s %llu runs with seed %llu. Each true chance lies "
                  "between low and high, with 95%% confidence.",
                  sim->completed_count < sim->run_count ? "Stopped after"
                                                        : "Estimated from",
                  (unsigned long long)sim->completed_count,
                  (unsigned long long)sim->seed);
}
