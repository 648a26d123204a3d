/* Tangled from chapters/tools/commands/program-catalogue.nw. Do not edit. */
/* Creates the program's catalogue at first use. */
#include "program-catalogue.h"

const morale_catalogue *get_program_catalogue(morale_error *error) {
  static const morale_catalogue *catalogue;
  if (!catalogue)
    catalogue = morale_catalogue_new(morale_get_builtin_catalogue(), error);
  return catalogue;
}
