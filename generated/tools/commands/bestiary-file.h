/* Tangled from chapters/tools/commands/bestiary-file.nw. Do not edit. */
/* Reads a request's bestiary, and warns of its doubtful cells. */
#ifndef BESTIARY_FILE_H
#define BESTIARY_FILE_H
#include "bestiary.h"
#include "request.h"

/* Reads the table `source` into *parsed, for free_bestiary. Validates its
   columns and warns. After a failure there is nothing to free. */
bool read_bestiary(const verb_request *request, const char *source,
                   bestiary *parsed, morale_error *error);

/* Adds a warning for each doubtful cell or type of the table `table_name`. */
void warn_about_monsters(const verb_request *request, const bestiary *parsed,
                         const char *table_name);
#endif
