/* Tangled from chapters/engine/odds/solver.nw. Do not edit. */
/* The solver's interface to queries. */
#ifndef MORALE_SOLVER_H
#define MORALE_SOLVER_H
#include "experiment.h"

/* As morale_odds_of, for a valid experiment and a budget of which
   `initial_work` is already spent. */
morale_odds *morale_solve(morale_solver *solver,
                          const morale_experiment *experiment,
                          double initial_work, morale_error *error);

/* Returns the work spent when morale_solve last returned, less most of the
   charge for integers, whose memory the next problem will reuse. */
double morale_get_net_work(const morale_solver *solver);
#endif
