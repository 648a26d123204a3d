/* Tangled from chapters/tools/commands/request.nw. Do not edit. */
/* The request that every front end builds and every handler answers. */
#ifndef REQUEST_H
#define REQUEST_H
#include "tools/formats/csv-reader.h"
#include "tools/formats/report.h"

typedef struct verb_request verb_request;

typedef enum {
  FORM_VALUE,    /* a scalar, or an array of scalars to join with commas */
  FORM_FLAG,     /* a Boolean; takes no value on the command line */
  FORM_STRING,   /* a string */
  FORM_STRINGS,  /* one or more strings; the option may be repeated */
  FORM_FACES,    /* an array of scalars to join with commas */
  FORM_TABLE,    /* a path; in JSON, text or rows with only known keys */
  FORM_RECORDS,  /* the same, but the rows may have other keys */
  FORM_GAME,     /* a path; in JSON, the text of a game file */
  FORM_SETTINGS, /* an object, which becomes "name=value name=value" */
  FORM_EVENTS    /* an array, which becomes verb_request.events */
} argument_form;

typedef enum { SCOPE_ALL, SCOPE_COMMAND_LINE, SCOPE_JSON } option_scope;

/* An option, which is --NAME on the command line and the key NAME in JSON.
   An array of them ends with {0}. */
typedef struct {
  argument_form form;
  option_scope scope;
  morale_field field; /* its name, help, type, range and value_name */
} verb_option;
#define TYPED_OPTION(key, value_form, value_type, metavariable, ...)           \
  {                                                                            \
    .form = value_form, .field.name = key, .field.type = value_type,           \
    .field.value_name = metavariable,                                          \
    .field.repeatable = (value_form) == FORM_STRINGS,                          \
    .field.help = __VA_ARGS__                                                  \
  }
#define OPTION(key, form, ...) TYPED_OPTION(key, form, MORALE_TEXT, __VA_ARGS__)
#define FLAG_OPTION(key, ...)                                                  \
  TYPED_OPTION(key, FORM_FLAG, MORALE_FLAG, NULL, __VA_ARGS__)
#define NUMBER_OPTION(key, minimum, maximum, ...)                              \
  TYPED_OPTION(key, FORM_VALUE, MORALE_NUMBER, "N", __VA_ARGS__,               \
               .field.min = minimum, .field.max = maximum)
#define CHOICE_OPTION(key, metavariable, names, ...)                           \
  {                                                                            \
    .form = FORM_STRING, .field = {                                            \
      key,                                                                     \
      MORALE_CHOICE,                                                           \
      .value_name = metavariable,                                              \
      .choices = names,                                                        \
      .help = __VA_ARGS__                                                      \
    }                                                                          \
  }
#define OPTION_SEED                                                            \
  OPTION("seed", FORM_VALUE, "N", "throw the dice that this seed gives")
#define OPTION_ROLLED                                                          \
  OPTION("rolled", FORM_FACES, "FACES", "the faces that you threw, such as 3,4")
#define OPTION_TOTALS                                                          \
  OPTION("totals", FORM_FACES, "TOTALS",                                       \
         "one total for each throw, such as 7,9")
#define OPTION_ENCODING                                                        \
  OPTION("encoding", FORM_STRING, "NAME", "of files that are not UTF-8",       \
         .scope = SCOPE_COMMAND_LINE)
#define OPTION_CHART FLAG_OPTION("chart", "draw a chart, not a table")
/* The JSON key of an operand; FORM_STRINGS gives any number of operands.
   An array of them is in the operands' order, and ends with {0}. */
typedef struct {
  const char *name;
  argument_form form;
  bool is_optional;
} operand_key;

typedef struct {
  const char *name, *summary;
  const char *usage;       /* after the name: "GAME [NAME EVENT [N]]" */
  const char *description; /* NULL, or paragraphs separated by "\n\n" */
  const verb_option *options;
  int min_operands, max_operands;  /* a negative maximum is no limit */
  const operand_key *operand_keys; /* NULL if batch does not serve it */
  unsigned formats;       /* FORMAT_BITs, with text and JSON; or none */
  unsigned batch_formats; /* further formats, where there is no game store */
  bool takes_inputs;      /* of a rule: undeclared options, or "inputs" */
  bool writes_json_lines; /* one a cell, which batch wraps in "table" */
  bool writes_json_list;  /* the same, even for one line or none */
  bool (*handle)(verb_request *request, morale_error *error);
} verb_descriptor;

/* Writes to `out` the reply to the JSON request `line`. Returns false if that
   reply is an error. */
typedef bool json_handler(const char *line, size_t length, writer *out);

/* The callbacks of a front end. Those after `warn` may be NULL. */
typedef struct {
  csv_file *(*read_table)(const verb_request *request, const char *source,
                          const csv_column *columns, morale_error *error);
  void (*warn)(const verb_request *request, const char *message);
  const struct game_store *games; /* opens and commits games */
  void (*catch_interrupt)(bool is_enabled);
  bool (*is_interrupted)(void);
  void (*show_progress)(const char *message);
  json_handler *answer_json; /* for the verbs that generate vectors */
} frontend;

/* An option or a rule's input. A flag that is set has the value "true". */
typedef struct {
  const char *name, *value;
  const char *source; /* for read_table; NULL if no value was typed */
  bool is_table;      /* JSON rows, so `value` is only the key */
} request_argument;

/* The format of the error for an argument of FORM_VALUE. Takes its name. */
#define SCALAR_EXPECTED                                                        \
  "%s must be a number, a string, true or false, or a list of those."

/* An event of a game, and the faces thrown for it or NULL. */
typedef struct {
  const char *text, *rolled;
} request_event;

struct verb_request {
  const morale_catalogue *catalogue;
  const verb_descriptor *verb;
  const verb_descriptor *const *verbs; /* the verb table; ends with NULL */
  const char *const *operands;         /* ends with NULL */
  const request_argument *options, *inputs;
  const request_event *events;
  size_t operand_count, option_count, input_count, event_count;
  output_report report;
  int exit_status;     /* a handler sets it to 1 when a check fails */
  morale_array tables; /* of csv_file *, which a query borrows */
  writer saved_game;   /* text that a JSON reply returns as "game" */
  const frontend *frontend;
  void *frontend_state;
};

/* Returns the value of the option or input `name`, or NULL if absent. */
const char *get_option(const verb_request *request, const char *name);
const char *get_input(const verb_request *request, const char *name);

/* Parses the NUMBER_OPTION or CHOICE_OPTION `name` into *value, which is
   unchanged if the option is absent. */
bool parse_option(const verb_request *request, const char *name, int *value,
                  morale_error *error);

/* Parses `text`, the value of `name`, as an integer from `min` to `max`,
   which may exceed an int. *value is unchanged if `text` is NULL. */
bool parse_integer(const char *name, const char *text, long long min,
                   long long max, long long *value, morale_error *error);
/* Reads `columns` of the table `source`. Returns a table for free_csv, or
   NULL on failure. */
csv_file *read_table(const verb_request *request, const char *source,
                     const csv_column *columns, morale_error *error);

/* Sends a warning to standard error, or to the reply's key "warning". */
void add_warning(const verb_request *request, const char *format, ...)
    MORALE_PRINTF(2, 3);

/* While enabled, Ctrl-C does not end the process but makes is_interrupted
   true. Any thread may call is_interrupted. */
void catch_interrupt(const verb_request *request, bool is_enabled);
bool is_interrupted(const verb_request *request);

/* Shows `message` in place of the previous one, if there is a terminal to
   show it on. "" erases it. */
void show_progress(const verb_request *request, const char *message);
/* Returns the verb `name` of the table `verbs`, or NULL. */
const verb_descriptor *find_verb(const verb_descriptor *const *verbs,
                                 const char *name);

/* Returns the command-line option of `verb` at `index`, or NULL past the
   last: its own, then --format and --fragment if they apply, then --help. */
const verb_option *get_verb_option(const verb_descriptor *verb, size_t index);

/* Returns the command-line option `name` of `verb`, or NULL. */
const verb_option *find_verb_option(const verb_descriptor *verb,
                                    const char *name);

/* Returns the names of the formats of `verb`, as a list with commas. */
morale_short_text list_verb_formats(const verb_descriptor *verb);

/* Applies the options format, chart and fragment to the report, calls the
   handler, and releases request->tables. The caller ends the report. */
bool execute_request(verb_request *request, morale_error *error);
#endif
