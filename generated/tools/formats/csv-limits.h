/* Tangled from chapters/tools/formats/csv-limits.nw. Do not edit. */
/* The sizes and forms of table that the reader accepts. */
#ifndef CSV_LIMITS_H
#define CSV_LIMITS_H

enum {
  CSV_MAX_MEBIBYTES = 64,
  CSV_MAX_ROWS = 1000000,
  CSV_MAX_COLUMNS = 20000,
  CSV_MAX_CELLS = 16000000,
  CSV_MAX_TITLE_LINES = 200
};

/* The last sentence of an error about an unrecognised file. */
#define TABLE_FORMS                                                            \
  "The known forms are CSV (with commas, semicolons, tabs or bars), a "        \
  "Markdown table, and JSON (an array of objects, or JSON Lines)."
#endif
