/* Tangled from chapters/analysis/profile.nw. Do not edit. */
/* The profiles of Moldvay's rule and the inverted rule, and their distance. */
#ifndef MORALE_PROFILE_H
#define MORALE_PROFILE_H
#include <gmp.h>

#include "morale.h"

/* Initialise `count` profiles to zero, and release them. */
void morale_profile_init(morale_profile *profiles, size_t count);
void morale_profile_clear(morale_profile *profiles, size_t count);

/* Set *profile to that of `group`. Return false on failure. */
bool morale_profile_compute_moldvay(morale_solver *solver, morale_moldvay group,
                                    morale_profile *profile,
                                    morale_error *error);
bool morale_profile_compute_inverted(morale_solver *solver,
                                     const morale_inverted *group,
                                     morale_profile *profile,
                                     morale_error *error);

/* Sets `distance` to the sum of the absolute differences of `a` and `b`. */
void morale_profile_get_distance(mpq_ptr distance, const morale_profile *a,
                                 const morale_profile *b);
#endif
