/* Tangled from chapters/engine/schema/number-format.nw. Do not edit. */
/* Undoing a spreadsheet's formatting of an integer. */
#ifndef MORALE_NUMBER_FORMAT_H
#define MORALE_NUMBER_FORMAT_H
#include "morale.h"

/* Returns an integer that a spreadsheet formatted ("7.0", "1,000",
   "9.00E+02") in plain digits. Any other `text` stays unparsable. */
morale_short_text morale_remove_number_format(const char *text);
#endif
