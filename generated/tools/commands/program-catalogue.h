/* Tangled from chapters/tools/commands/program-catalogue.nw. Do not edit. */
/* The catalogue that the front ends give to every request. */
#ifndef PROGRAM_CATALOGUE_H
#define PROGRAM_CATALOGUE_H
#include "morale.h"

/* Returns the catalogue, which lasts as long as the process. Returns NULL on
   failure, which cannot happen after a success. It is not thread-safe. */
const morale_catalogue *get_program_catalogue(morale_error *error);
#endif
