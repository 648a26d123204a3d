/* Tangled from chapters/engine/odds/simulation.nw. Do not edit. */
/* The sampler's interface to queries. */
#ifndef MORALE_SIMULATION_H
#define MORALE_SIMULATION_H
#include "experiment.h"

/* As morale_sampler_new, for a valid experiment, which is copied. */
morale_sampler *morale_create_sampler(const morale_experiment *experiment,
                                      morale_error *error);
#endif
