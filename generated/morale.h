/* Tangled from the chapters. Do not edit. */
/* libmorale: tabletop morale rules, their dice and their exact odds. */
#ifndef MORALE_H
#define MORALE_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define MORALE_PRINTF(f, a) __attribute__((format(printf, f, a)))
#else
#define MORALE_PRINTF(f, a)
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Why a call failed. A rout is a result, never an error. */
typedef enum {
  MORALE_OK,
  MORALE_UNKNOWN_RULE,
  MORALE_UNKNOWN_INPUT,
  MORALE_UNKNOWN_FIELD,
  MORALE_MISSING_INPUT,
  MORALE_BAD_VALUE,
  MORALE_OUT_OF_RANGE,
  MORALE_CONFLICT,
  MORALE_BAD_DICE,
  MORALE_BAD_FACE,
  MORALE_TOO_FEW_FACES,
  MORALE_TOO_MANY_FACES,
  MORALE_BAD_REQUEST,
  MORALE_BAD_FILE,
  MORALE_TOO_LARGE,
  MORALE_NO_MEMORY,
  MORALE_SYSTEM
} morale_code;

/* A failure: its code, the input that caused it (or ""), and a message. */
typedef struct {
  morale_code code;
  char input[80];
  char message[1024];
} morale_error;

/* Returns the static name of `code` in JSON, such as "out-of-range". */
const char *morale_code_name(morale_code code);

/* Returns the library's version as a static string, such as "2.0.0". */
const char *morale_version(void);
/* Sets *error, unless `error` is NULL, and returns false. `input` may be
   NULL; `format` and what follows are as for printf. */
bool morale_fail(morale_error *error, morale_code code, const char *input,
                 const char *format, ...) MORALE_PRINTF(4, 5);

/* Sets *error to MORALE_NO_MEMORY, and returns false. */
bool morale_fail_no_memory(morale_error *error);

/* Prefixes the message of *error with a formatted location, such as a row
   number, and a colon. Returns false. */
bool morale_add_error_context(morale_error *error, const char *format, ...)
    MORALE_PRINTF(2, 3);
/* A short text that is safe to print. */
typedef struct {
  char text[72];
} morale_quoted;

/* Returns at most 60 bytes of `text`, with control characters replaced by
   "?", and "..." if it was truncated. */
morale_quoted morale_quote(const char *text);

/* A dynamic array. A zeroed one is empty; free(array.items) releases it. */
typedef struct {
  void *items;
  size_t count, capacity;
} morale_array;

/* Appends `added_count` uninitialised items of `item_size` bytes. Returns the
   first, or NULL, with the array unchanged, if there is no memory. */
void *morale_array_extend(morale_array *array, size_t added_count,
                          size_t item_size);

/* A caller's buffer. `length` counts truncated bytes too; start it at 0. */
typedef struct {
  char *text;
  size_t capacity, length;
} morale_string_buffer;

/* Appends to `buffer` as printf would, truncating at its capacity. */
void morale_append_format(morale_string_buffer *buffer, const char *format, ...)
    MORALE_PRINTF(2, 3);

/* Returns the first character of `text` that is not a blank. */
const char *morale_skip_blanks(const char *text);

/* Returns the first blank in `text`, or its terminating NUL. */
const char *morale_find_blank(const char *text);
/* If `text` begins with the words of `name`, returns the rest of it;
   otherwise NULL. The match must end at a blank, at "=" or at the end. */
const char *morale_match_name(const char *name, const char *text);

/* Whether `a` and `b` differ only in case, normal form, blanks, and the
   choice of space, hyphen or underscore between words. */
bool morale_names_equal(const char *a, const char *b);

/* A key for hashing: equal names have equal `text`. Only the first 255
   bytes of the folded name are kept. */
typedef struct {
  char text[256];
} morale_name_key;

/* Returns the key of `name`. */
morale_name_key morale_fold_name(const char *name);

/* The search for the name nearest to `typed`. Start with {.typed = word}. */
typedef struct {
  const char *typed, *best;
  size_t distance;
} morale_suggestion;

/* Offers a known `name`, which must outlive the suggestion. */
void morale_add_candidate(morale_suggestion *suggestion, const char *name);

/* Returns " Did you mean NAME?", or "" if no candidate was near. */
morale_quoted morale_format_suggestion(const morale_suggestion *suggestion);

/* Identical dice thrown together: 4d6kh3 is {4, 6, .keep = 3}. */
typedef struct {
  int count, sides;
  const int *faces; /* one for each side, or NULL for 1 to sides */
  int keep;         /* n keeps the n highest, -n the n lowest, 0 all */
  bool subtracted;
} morale_term;

/* A dice expression: the sum of `count` terms and a constant. */
typedef struct {
  const morale_term *terms;
  int count, constant;
} morale_pool;

/* The faces of the average die: 2, 3, 3, 4, 4, 5. */
extern const int morale_average_faces[6];
/* Initialises a pool of plain dice: morale_pool two = MORALE_DICE(2, 6);
   C++ accepts only constants, because its temporaries would expire. */
#ifdef __cplusplus
#define MORALE_DICE(count, sides)                                              \
  {                                                                            \
    [] {                                                                       \
      static constexpr morale_term term{count, sides, NULL, 0, false};         \
      return &term;                                                            \
    }(),                                                                       \
        1, 0                                                                   \
  }
#else
#define MORALE_DICE(count, sides)                                              \
  { (const morale_term[]){{(count), (sides), NULL, 0, false}}, 1, 0 }
#endif

/* Formats `pool` into `text` as snprintf would, and returns the length. */
size_t morale_pool_text(const morale_pool *pool, char *text, size_t size);

/* Return the minimum and the maximum total of a valid pool. */
int morale_pool_least(const morale_pool *pool);
int morale_pool_most(const morale_pool *pool);
/* The limits on one pool, and on one roll. */
enum {
  MORALE_MAX_DICE = 10000,
  MORALE_MAX_SIDES = 1000000,
  MORALE_MAX_EXPRESSION_LENGTH = 4096, /* in bytes */
  MORALE_MAX_FACES = 1000000           /* recorded by one source of dice */
};

/* Parses an expression such as "4dA+d6" into a valid pool, which the caller
   frees with morale_pool_free. Returns NULL on failure. */
morale_pool *morale_pool_parse(const char *text, morale_error *error);

/* Frees a pool from morale_pool_parse, or does nothing with NULL. */
void morale_pool_free(morale_pool *pool);

/* A source of answers to a rule's throws. One thread uses it at a time. After
   an invalid argument or face it still answers, and morale_dice_finish reports
   the first error. */
typedef struct morale_dice morale_dice;

/* Throws `pool` and returns its total. */
int morale_throw_total(morale_dice *dice, const morale_pool *pool);

/* Throws `pool` and returns whether its total is `threshold` or more. */
bool morale_throw_reaches(morale_dice *dice, const morale_pool *pool,
                          int threshold);

/* Throws `pool` and returns how many of the `count` thresholds, which may be
   in any order, its total reaches. */
int morale_throw_band(morale_dice *dice, const morale_pool *pool,
                      const int *thresholds, int count);
/* A total, and how many of the given thresholds it reached. */
typedef struct {
  int total, reached;
} morale_throw;

/* As morale_throw_reaches, with the total; `reached` is 1 or 0. */
morale_throw morale_throw_for(morale_dice *dice, const morale_pool *pool,
                              int threshold);

/* As morale_throw_band, with the total. */
morale_throw morale_throw_against(morale_dice *dice, const morale_pool *pool,
                                  const int *thresholds, int count);
/* The maximum of a morale_symbols' `kinds`. */
enum { MORALE_MOST_KINDS = 8 };

/* A die of symbols, whose faces a rule classifies into kinds. */
typedef struct {
  int sides, kinds;
  const int *kind_of;       /* each face's kind, from 0 */
  const char *const *names; /* each face's name, or NULL */
} morale_symbols;

/* Throws `count` such dice, and sets counts[k] to the number of kind k. */
void morale_throw_kinds(morale_dice *dice, const morale_symbols *die, int count,
                        int *counts);

/* Makes `draws` draws without replacement from chits numbered 1 to `chits`,
   and returns how many of the first `marked` chits were drawn. */
int morale_draw(morale_dice *dice, int chits, int marked, int draws);
/* Updates *state, and returns whether the chain continues. It may depend only
   on its arguments, and must not change *context. */
typedef bool morale_step(const void *context, void *state, morale_dice *dice);

/* A step to repeat. Its state is `size` bytes of ints, without padding. */
typedef struct {
  const char *name;   /* a step's label in explanations: "Check", "Move" */
  morale_step *begin; /* optional: initialises the state, with dice */
  morale_step *step;
  const void *context;
  size_t size;
  /* Optional: the context's size, if nothing that it points to changes from
     path to path. The odds of an equal chain are then computed only once. */
  size_t context_size;
} morale_chain;

/* Takes the step up to `times` times, updating *state. Returns the number of
   the step that returned false, from 1, or 0 if none did. */
int morale_repeat(morale_dice *dice, const morale_chain *chain, void *state,
                  int times);
/* Identical, independent members. In each turn every standing member takes the
   step, and falls if it returns false; `judge` then returns whether the group
   continues. */
typedef struct {
  morale_chain member; /* its name labels a member: "Unit" */
  int members;
  bool (*judge)(const void *context, int standing, morale_dice *dice);
} morale_group;

/* Plays up to `turns` turns, with every member starting from *state. Returns
   the turn in which `judge` returned false, from 1, or 0 if it never did. */
int morale_repeat_group(morale_dice *dice, const morale_group *group,
                        const void *state, int turns);

/* Creates dice that show `count` faces, in order, or returns NULL without
   memory. The array is copied. */
morale_dice *morale_dice_by_hand(const int *faces, size_t count);

/* Creates dice from one stream of a seed, which are the same on every machine,
   or returns NULL without memory. */
morale_dice *morale_dice_seeded(uint64_t seed, uint64_t stream);

/* Frees dice from any constructor, or does nothing with NULL. */
void morale_dice_free(morale_dice *dice);

/* Call after playing. Returns false if an input or a face was invalid, or if
   too few or too many faces were given; the outcome is then meaningless. */
bool morale_dice_finish(const morale_dice *dice, morale_error *error);
/* The throw in which dice by hand ran out of faces. */
typedef struct {
  const char *text; /* the whole throw, such as "2d6" */
  int count;        /* how many of its faces are missing */
  int sides;        /* of the next die, or the chits in the cup */
  const int *faces; /* of the next die, or NULL for 1 to sides */
} morale_due;

/* After MORALE_TOO_FEW_FACES, returns the throw that is due, which the dice
   own; otherwise NULL. */
const morale_due *morale_dice_due(const morale_dice *dice);
/* Creates seeded dice for starting a game or playing its events, or returns
   NULL without memory. A group's nth check gets the same faces whatever else
   has been played. */
morale_dice *morale_dice_for_game(uint64_t seed);

/* Makes the next throw number `throw_index`, from 0, of those that `name`
   makes for `purpose`. Only dice from morale_dice_for_game are affected. */
void morale_dice_select_stream(morale_dice *dice, const char *purpose,
                               const char *name, int throw_index);

/* Records a remark on what a rule has just decided. `clause` is a numbered
   rule's id, and must outlive the dice. The throws made since the previous
   remark are described before the formatted text. */
void morale_say(morale_dice *dice, const char *clause, const char *format, ...)
    MORALE_PRINTF(3, 4);

/* As morale_say, for a sentence that quotes the latest pool's total:
   `prefix`, then that total plus `modifier`, then `format`. */
void morale_say_total(morale_dice *dice, const char *clause, const char *prefix,
                      int modifier, const char *format, ...)
    MORALE_PRINTF(5, 6);
/* One step of an explanation: a numbered rule's id, and a sentence. */
typedef struct {
  const char *clause, *text;
} morale_remark;

/* Returns the number of remarks so far. */
size_t morale_dice_remarks(const morale_dice *dice);

/* Returns the remark at `index`, or NULL members past the last. Its text is
   valid until the dice are next used. */
morale_remark morale_dice_remark(const morale_dice *dice, size_t index);

/* Returns the faces (or totals) used so far, and sets *count. The array is
   valid until the dice are next used. */
const int *morale_dice_rolled(const morale_dice *dice, size_t *count);

/* A rule of your own: it plays once, and sets the ints of its outcome. It may
   depend only on *context and on the answers of `dice`. */
typedef void morale_procedure(const void *context, int *outcome,
                              morale_dice *dice);

/* Creates dice that give `count` totals, one for each throw, or returns NULL
   without memory. The array is copied. */
morale_dice *morale_dice_by_totals(const int *totals, size_t count);

/* Exact odds: a row for each possible outcome, in ascending order. They belong
   to their solver, and are valid until it is next used. */
typedef struct morale_odds morale_odds;

/* Returns the number of possible outcomes. */
size_t morale_odds_rows(const morale_odds *odds);

/* Returns a row's outcome, an int for each field; NULL past the last row. */
const int *morale_odds_outcome(const morale_odds *odds, size_t row);

/* Returns a row's probability in lowest terms, such as "13/18" or "1"; NULL
   past the last row. The text is valid until the next fraction. */
const char *morale_odds_fraction(morale_odds *odds, size_t row);

/* Returns a row's probability, rounded; 0 past the last row. */
double morale_odds_chance(const morale_odds *odds, size_t row);
#ifdef __GNU_MP__

/* Returns the weight of row `row`, which must exist. Its probability is that
   weight over the total weight. The odds own the integer. This and the next
   two functions are declared only if <gmp.h> is included before morale.h. */
mpz_srcptr morale_odds_get_weight(const morale_odds *odds, size_t row);

/* Returns the sum of the rows' weights. The odds own the integer. */
mpz_srcptr morale_odds_get_total_weight(const morale_odds *odds);

/* Formats `weight`, from 0 to the total weight, as a fraction of that total in
   lowest terms, and sets *length. The text is valid until the next fraction. */
const char *morale_odds_reduce(morale_odds *odds, mpz_srcptr weight,
                               size_t *length);
#endif

/* The enumerator and its working memory. One thread uses it at a time. */
typedef struct morale_solver morale_solver;

/* Creates a solver, or returns NULL without memory. */
morale_solver *morale_solver_new(void);

/* Frees a solver and its odds, or does nothing with NULL. */
void morale_solver_free(morale_solver *solver);

/* Returns the exact odds of a procedure with `width` ints of outcome, which
   start as 0; or NULL on failure. The solver owns the odds. */
morale_odds *morale_odds_of(morale_solver *solver, morale_procedure *play,
                            const void *context, int width,
                            morale_error *error);

/* Counts the outcomes of a procedure over many runs with seeded dice.
   One thread uses it at a time. */
typedef struct morale_sampler morale_sampler;

enum {
  MORALE_RUNS_PER_STREAM = 4096, /* `sim` plays batch b on stream b */
  MORALE_MAX_OUTCOMES = 200000   /* distinct outcomes in one sampler */
};

/* Creates a sampler at stream 0 of seed 0, or returns NULL. `play` must set
   all `width` ints of its outcome, and depend only on its dice and on
   *context, which must outlive the sampler unchanged. */
morale_sampler *morale_sampler_new(morale_procedure *play, const void *context,
                                   int width, morale_error *error);

/* Creates a sampler of the same procedure with no counts, for another thread.
   Returns NULL without memory. */
morale_sampler *morale_sampler_clone(const morale_sampler *sampler);

/* Frees a sampler, which may be NULL. */
void morale_sampler_free(morale_sampler *sampler);
/* Stops validating the procedure's pools and rule inputs on every run. The
   caller guarantees that they are valid. */
void morale_sampler_disable_checks(morale_sampler *sampler);

/* Moves to the start of stream `stream` of `seed`. */
void morale_sampler_seek(morale_sampler *sampler, uint64_t seed,
                         uint64_t stream);

/* Counts `run_count` more runs. After false, morale_sampler_finish reports the
   cause. */
bool morale_sampler_run(morale_sampler *sampler, int run_count);

/* Adds the counts or the error of `clone`. NULL counts as out of memory. */
void morale_sampler_merge(morale_sampler *sampler, const morale_sampler *clone);
/* Sorts the outcomes into rows, or reports the first error. Call it once,
   after the last run or merge and before the three functions below. */
bool morale_sampler_finish(morale_sampler *sampler, morale_error *error);

/* Returns the number of distinct outcomes that occurred. */
size_t morale_sampler_get_row_count(const morale_sampler *sampler);

/* Returns a row's outcome, which the sampler owns; NULL past the last row. */
const int *morale_sampler_get_outcome(const morale_sampler *sampler,
                                      size_t row);

/* Returns the number of runs that gave a row's outcome; 0 past the last row. */
uint64_t morale_sampler_get_count(const morale_sampler *sampler, size_t row);

/* The type of a field, and of its member in C. An optional number, flag or
   choice is a morale_maybe instead. */
typedef enum {
  MORALE_NUMBER,  /* int */
  MORALE_FLAG,    /* bool */
  MORALE_CHOICE,  /* an enum, counting from 0 */
  MORALE_POOL,    /* const morale_pool * */
  MORALE_ROWS,    /* a pointer to what the field's `load` returns */
  MORALE_INCLUDE, /* a struct that another array of fields describes */
  MORALE_TEXT,    /* char[MORALE_NAME_ROOM] in a record; an option's text */
  MORALE_LINK     /* int: a record's index in another list, or -1 */
} morale_type;

/* An optional number. */
typedef struct {
  bool given;
  int value;
} morale_maybe;

/* A table of `count` rows: cells[row * width + column], in the order of the
   field's `choices`. Errors cite lines[row]. */
typedef struct {
  size_t count, width;
  const char *const *cells;
  const long *lines;
} morale_rows;

/* The order of an ordered choice, and so what "at least" a value includes. */
typedef enum {
  MORALE_AMOUNT,  /* smallest first: that value or a later one */
  MORALE_GRADE,   /* best first: that value or a better one */
  MORALE_SEVERITY /* no effect first: that value or a worse one */
} morale_scale;

/* A game in progress. One thread uses it at a time. */
typedef struct morale_game morale_game;

/* One value of a field. */
typedef struct morale_value morale_value;

/* The descriptor of a rule's input or outcome, a record's column, an event's
   argument or a command's option. An array of them ends with a NULL name. */
typedef struct morale_field morale_field;
struct morale_field {
  const char *name; /* for MORALE_INCLUDE: a prefix, often "" */
  morale_type type;
  size_t offset; /* of the member in its struct */
  const char *help;
  int min, max;               /* of a number */
  const char *default_value;  /* as a user would type it, or NULL */
  bool optional;              /* it may have no value */
  bool extra;                 /* a convenience that no printed rule defines */
  const char *const *choices; /* ends with NULL; for rows, the columns */
  /* Rows: validates them, and returns one block that free() releases. */
  void *(*load)(const morale_rows *rows, morale_error *error);
  /* Includes: the fields, one name to exclude from them, and optionally the
     earlier choice `when` that must have the value `is`. */
  const morale_field *inputs;
  const char *except, *when;
  int is;
  bool ordered;       /* a choice whose values have an order */
  morale_scale scale; /* of an ordered choice */
  bool zero_is_never; /* a number whose 0 sorts after all the others */
  bool shows_throw;   /* it depends on a throw's exact total */
  bool (*applies)(const void *inputs); /* NULL: always */
  int list;                            /* that a link points into */
  bool hidden;                         /* stored, but never shown */
  bool minor;  /* shown in JSON, but not in printed tables */
  bool aside;  /* too long for a table: printed beneath it */
  bool secret; /* not shown to the players */
  bool sealed; /* covered by a seal */
  /* For a column that is computed when shown, and not stored. `value` starts
     present and zero; a text is appended to value->buffer. */
  void (*compute_value)(const morale_game *game, int record,
                        morale_value *value);
  /* Optional: returns the rule input, with a range inside the column's, that
     an error about `record` should cite, or NULL if that is unknown. */
  const morale_field *(*find_input)(const morale_game *game, const void *record,
                                    const char *name);
  const char *value_name; /* of an option, in help: "N", "FILE" */
  bool repeatable;        /* an option that may be given more than once */
};

/* A field that is an input of a rule. */
typedef morale_field morale_input;

/* A compound literal: an array of strings that ends with NULL. */
#define MORALE_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
/* Returns whether a user must give `field` a value. */
bool morale_is_required(const morale_field *field);

/* Writes the values that `field` accepts, such as "2 to 12", to `text` of
   `size` bytes. Returns the full length, as snprintf does. */
size_t morale_describe_range(const morale_field *field, char *text,
                             size_t size);

/* Sets *error to `code`, saying that `name` is `text` and what `field`
   accepts. Returns false. */
bool morale_reject_value(const morale_field *field, const char *name,
                         const char *text, morale_code code,
                         morale_error *error);

/* A short string that is passed by value. A zeroed one is empty. */
typedef struct {
  char text[256];
} morale_short_text;

struct morale_value {
  bool present;              /* it applies, and was given or has a default */
  int number;                /* of a number, a flag, a choice or a link */
  const char *text;          /* borrowed; in a query, of a choice or a pool */
  const morale_rows *rows;   /* of a table */
  morale_short_text *buffer; /* for the text of a computed column */
  /* The rest describe an input of a query. */
  const struct morale_slot *slot;
  bool given;   /* by the user */
  int axis;     /* its axis, from 0, or -1 */
  size_t count; /* of the values that it takes */
};

/* Parses `text` as the number, flag or choice that `field` describes, into
 *number. On failure returns false, with an error that cites `name`. */
bool morale_parse_value(const morale_field *field, const char *name,
                        const char *text, int *number, morale_error *error);

/* Stores `number` in `member`, a number, a flag or a choice of `field`. */
void morale_store_value(const morale_field *field, void *member, int number);

/* Returns `value` of `field` as a user would type it; "" if it is absent. */
morale_short_text morale_format_value(const morale_field *field,
                                      const morale_value *value);

/* Appends an item, formatted as by printf, to the comma-separated `list`.
   An item that does not fit is omitted. */
void morale_append_item(morale_short_text *list, const char *format, ...)
    MORALE_PRINTF(2, 3);

/* The most fields in an outcome, and the most bytes in its struct. */
enum { MORALE_MOST_FIELDS = 8, MORALE_MAX_OUTCOME_SIZE = 128 };

/* A rule's descriptor. */
typedef struct morale_rule {
  const char *name, *summary;
  const char *section; /* its heading in the book */
  const char *clauses; /* its numbered rules' ids, separated by spaces */
  const morale_field *inputs;
  const morale_field *fields; /* of the outcome; the first is the headline */
  size_t inputs_size, outcome_size;
  const char *const *face_names; /* optional: of faces 1, 2, ... */
  /* Optional: its triggers and check, if it is a role-playing system. */
  const struct morale_system_descriptor *system;
  const void *context; /* the first argument of the next three functions */
  void (*play)(const void *context, const void *inputs, void *outcome,
               morale_dice *dice);
  /* Optional: checks inputs that are in range against each other. */
  bool (*check)(const void *context, const void *inputs, morale_error *error);
  /* Optional: `play` with coarse questions, for odds and simulation. It omits
     the explanation and the fields marked `shows_throw`. */
  void (*play_coarse)(const void *context, const void *inputs, void *outcome,
                      morale_dice *dice);
  /* Optional: for a rule that depends on the catalogue's other rules. Returns
     `rule` if `added` does not change it, or else its replacement, in one block
     that the catalogue frees. Returns NULL on failure. */
  const struct morale_rule *(*extend)(const struct morale_rule *rule,
                                      const struct morale_rule *added,
                                      morale_error *error);
} morale_rule;

/* The most inputs that a rule may have, with its includes resolved. */
enum { MORALE_MOST_SLOTS = 96 };

/* An input with its includes resolved. Names repeat only between slots
   that different values of a choice select. */
typedef struct morale_slot {
  char name[40];
  const morale_field *input;
  size_t offset;
  int when, is; /* applies if slot `when` has value `is`; -1: always */
} morale_slot;

/* Fills in up to MORALE_MOST_SLOTS `slots` for `rule`. Returns how many. */
int morale_rule_slots(const morale_rule *rule, morale_slot *slots);

/* Stores in the struct `inputs` the default of each of the numbers, flags
   and choices of `rule` that has one. */
void morale_rule_set_defaults(const morale_rule *rule, void *inputs);
/* Checks the struct `inputs` against the fields and the `check` of `rule`.
   Returns false, with the first error, if it is invalid. */
bool morale_rule_check(const morale_rule *rule, const void *inputs,
                       morale_error *error);

/* As morale_rule_check, but an error is stored in `dice`. A rule function
   calls it first. */
bool morale_admit(morale_dice *dice, const morale_rule *rule,
                  const void *inputs);

/* The constant, table element or pool that replaces a placeholder. */
typedef struct {
  int value;
  const int *at;
  const morale_pool *pool;
} morale_figure;

/* A numbered rule of the book. */
typedef struct {
  const char *id, *number, *title;
  bool referee;       /* left to the referee: it has no code */
  const char *markup; /* read it with morale_clause_text */
  const morale_figure *figures;
} morale_clause;

/* Writes the wording of `clause`, with its figures, to `text` of `size`
   bytes. Returns the full length, as snprintf does. */
size_t morale_clause_text(const morale_clause *clause, char *text, size_t size);

/* A set of rules, numbered rules and kinds of game. Any number of threads may
   read one while none adds to it. */
typedef struct morale_catalogue morale_catalogue;

/* Returns a copy of `base` that can gain rules, or NULL on failure. `base`
   must outlive it. The caller frees it. */
morale_catalogue *morale_catalogue_new(const morale_catalogue *base,
                                       morale_error *error);

/* Frees `catalogue`, which may be NULL, but not the rules added to it. */
void morale_catalogue_free(morale_catalogue *catalogue);

/* Appends `rule`, which must outlive `catalogue`. Returns false, with nothing
   added, if its name is in use or its descriptor is invalid. */
bool morale_catalogue_add_rule(morale_catalogue *catalogue,
                               const morale_rule *rule, morale_error *error);
/* Returns the rule at `index` in `catalogue`, or NULL past the end. */
const morale_rule *morale_catalogue_get_rule(const morale_catalogue *catalogue,
                                             size_t index);

/* Returns the rule called `name`, in any letter case, or NULL on failure. */
const morale_rule *morale_catalogue_find_rule(const morale_catalogue *catalogue,
                                              const char *name,
                                              morale_error *error);
/* Returns the numbered rule at `index` in `catalogue`, or NULL past the end. */
const morale_clause *
morale_catalogue_get_clause(const morale_catalogue *catalogue, size_t index);

/* Returns the numbered rule whose id is exactly `id`, or NULL. */
const morale_clause *
morale_catalogue_find_clause(const morale_catalogue *catalogue, const char *id);

/* The most cells that a query may have. */
enum { MORALE_MAX_CELLS = 200000 };

/* A rule with its inputs. Inputs given as ranges or lists are axes, the first
   the slowest, and each combination of their values is a cell. */
typedef struct morale_query morale_query;

/* Returns a query of `rule`, or NULL on failure. The caller frees it. If `rule`
   is NULL, returns NULL and leaves *error as the failed lookup set it. */
morale_query *morale_query_new(const morale_rule *rule, morale_error *error);

/* Frees `query`, which may be NULL. */
void morale_query_free(morale_query *query);
/* Gives the input `name` a copy of `text`: "8", "2..12", "0..60/5", "a,b",
   "true" or "2d6". Fails if there is no such input, or it is given twice. */
bool morale_query_set(morale_query *query, const char *name, const char *text,
                      morale_error *error);

/* As morale_query_set, for a number, a flag (0 or 1) or a choice's index. */
bool morale_query_set_number(morale_query *query, const char *name, int number,
                             morale_error *error);

/* As morale_query_set, for a table. `rows` must outlive the query. */
bool morale_query_set_rows(morale_query *query, const char *name,
                           const morale_rows *rows, morale_error *error);

/* Adds the outcome called `field` to those that odds are grouped by. With
   none, they are grouped by the headline. Fails if there is no such field. */
bool morale_query_by(morale_query *query, const char *field,
                     morale_error *error);

/* Call once, after those: validates the inputs, and moves to the first cell.
   Fails if no cell is possible, with the error of the first. */
bool morale_query_ready(morale_query *query, morale_error *error);
/* Returns the number of cells of `query`. */
size_t morale_query_cells(const morale_query *query);

/* Returns the number of axes of `query`. */
int morale_query_axes(const morale_query *query);

/* Makes `cell`, from 0, the current cell. */
void morale_query_seek(morale_query *query, size_t cell);

/* Returns whether the current cell is possible: its inputs agree with each
   other, and it has the chosen fields. An impossible cell has no odds. */
bool morale_query_check_cell(const morale_query *query, morale_error *error);
/* Returns the rule of `query`. */
const morale_rule *morale_query_get_rule(const morale_query *query);

/* Returns the field of the input called `name`, or NULL. Of several that
   share the name, it is the last. */
const morale_field *morale_query_find_input(const morale_query *query,
                                            const char *name);

/* Returns the current cell's *count values, one for each slot of the rule. */
const morale_value *morale_query_values(const morale_query *query, int *count);

/* Returns the current cell as the rule's own struct of inputs. */
const void *morale_query_inputs(const morale_query *query);

/* Returns the *count fields that odds are grouped by. */
const morale_field *const *morale_query_fields(const morale_query *query,
                                               int *count);

/* Plays the current cell with `dice`, and finishes them. outcome[i] receives
   the rule's field i, for up to MORALE_MOST_FIELDS. False on failure. */
bool morale_query_roll(const morale_query *query, morale_dice *dice,
                       int *outcome, morale_error *error);

/* Returns the current cell's odds, which `solver` owns, or NULL on failure.
   A table's cells share one limit of work. */
morale_odds *morale_query_odds(morale_query *query, morale_solver *solver,
                               morale_error *error);

/* Returns a sampler of the current cell, by the chosen fields, or NULL on
   failure. The query must stay at that cell until morale_sampler_free. */
morale_sampler *morale_query_create_sampler(const morale_query *query,
                                            morale_error *error);

/* The limits of a game. */
enum {
  MORALE_NAME_ROOM = 96,     /* bytes of a name or a text, with its NUL */
  MORALE_MOST_RECORDS = 500, /* in one list */
  MORALE_MOST_LISTS = 6,
  MORALE_MOST_COLUMNS = 64
};

/* The descriptor of a list of records. Each record begins with its name,
   char[MORALE_NAME_ROOM], which is not one of the columns. */
typedef struct {
  const char *name, *noun; /* "groups", "group" */
  size_t size;             /* of one record */
  const morale_field *columns;
  bool single; /* it has exactly one record, which has no name */
} morale_list;

/* The kind of record that an event targets. */
typedef enum {
  MORALE_TO_RECORD,   /* "wolves down 3": a record of its list */
  MORALE_TO_NEWCOMER, /* "bats arrive 9": one just added to its list */
  MORALE_TO_GAME      /* "end-move": none */
} morale_subject;

/* The descriptor of an event. An array of them ends with a NULL name. */
typedef struct morale_event morale_event;

/* The context in which an event is applied. */
typedef struct {
  morale_game *game;
  const morale_event *event;
  int who;             /* the index of the target record */
  const void *details; /* the struct of parsed arguments */
  morale_dice *dice;
  morale_error *error;
} morale_happening;

struct morale_event {
  const char *name, *help;
  /* Changes the records. To fail, at any point, it sets the error and returns
     false. */
  bool (*apply)(const morale_happening *context);
  morale_subject subject;
  int list;                    /* of its target */
  const morale_field *details; /* its arguments, or NULL */
  size_t details_size;
  int which;                   /* distinguishes events that share `apply` */
  const char *const *mistaken; /* words for which it is suggested, or NULL */
};

/* A kind of game. Starting one applies `enlist` to each row of the roster,
   with the columns after "name" as its arguments, and then `begin`, whose
   arguments are the game's settings. */
typedef struct morale_game_kind {
  const char *name, *summary;
  const char *const *systems; /* the names that select it; ends with NULL */
  const morale_list *lists;   /* ends with a NULL name */
  const morale_event *events;
  morale_event enlist, begin;
  const morale_field *table; /* optional: a user's table of figures */
  bool campaign;             /* it may follow an earlier game */
  bool sided; /* the first argument of `enlist` is a side, which is prefixed
                 to any name or other text that another side also uses */
  const void *context; /* for its own events */
  /* Optional: as a rule's `extend`. */
  const struct morale_game_kind *(*extend)(const struct morale_game_kind *kind,
                                           const morale_rule *added,
                                           morale_error *error);
} morale_game_kind;

/* Returns the kind of game at `index` in `catalogue`, or NULL past the end. */
const morale_game_kind *
morale_catalogue_get_game_kind(const morale_catalogue *catalogue, size_t index);

/* Returns the kind that `system`, such as "moldvay", selects; NULL on
   failure. */
const morale_game_kind *
morale_catalogue_find_game_kind(const morale_catalogue *catalogue,
                                const char *system, morale_error *error);

/* Returns the kind of `game`. */
const morale_game_kind *morale_game_kind_of(const morale_game *game);

/* Returns the number of records in `list`. */
int morale_game_count(const morale_game *game, int list);

/* Returns the name of `record` in `list`, which the game owns. */
const char *morale_game_name(const morale_game *game, int list, int record);

/* Returns the index in `list` of the record called `name`, in any letter
   case, or -1. An exact match is preferred. */
int morale_game_find(const morale_game *game, int list, const char *name);

/* Restores the records to their state before the last event. */
void morale_game_revert(morale_game *game);

/* Returns the value of `column` for `record` in `list`. Its text is never
   NULL, and is valid until the next call for this game or the next event. */
morale_value morale_game_entry(const morale_game *game, int list, int record,
                               const morale_field *column);

/* Returns whether the last start or event added `record`, or changed its
   value in the stored `column` (if that is NULL, in any). */
bool morale_game_changed(const morale_game *game, int list, int record,
                         const morale_field *column);

/* Returns the index in `list` of the record called `name`, in any letter
   case, which is added if it is new. Returns -1 on failure. */
int morale_game_enter(morale_game *game, int list, const char *name,
                      morale_error *error);
/* As morale_game_enter, but `name` must match byte for byte. */
int morale_game_restore_record(morale_game *game, int list, const char *name,
                               morale_error *error);

/* Sets `column` of `record` in `list` from `text` (NULL for no value), and
   runs no rule. Fails if the column is not stored or the value is invalid. */
bool morale_game_restore(morale_game *game, int list, int record,
                         const char *column, const char *text,
                         morale_error *error);

/* As morale_game_restore, from a number. */
bool morale_game_restore_number(morale_game *game, int list, int record,
                                const char *column, long long number,
                                morale_error *error);

/* As morale_game_restore, from a flag. */
bool morale_game_restore_flag(morale_game *game, int list, int record,
                              const char *column, bool flag,
                              morale_error *error);

/* Validates every field's range. Call after restoring the last value. */
bool morale_game_sound(const morale_game *game, morale_error *error);

/* A line split into its event, its target and its arguments. */
typedef struct {
  const morale_event *event;
  int record;                      /* for MORALE_TO_RECORD */
  char name[2 * MORALE_NAME_ROOM]; /* for MORALE_TO_NEWCOMER */
  const char *arguments;           /* the unparsed rest of the line */
} morale_parsed_event;

/* Parses the target and the event at the start of `line` into *parsed, which
   then points into `line`. Returns false if either is unknown. */
bool morale_parse_event(const morale_game *game, const char *line,
                        morale_parsed_event *parsed, morale_error *error);

/* Returns an empty game of `system`, or NULL on failure. `table` may be NULL;
   `catalogue` must outlive the game. The caller frees it. */
morale_game *morale_game_create(const morale_catalogue *catalogue,
                                const char *system, const morale_rows *table,
                                morale_error *error);

/* Frees `game`, which may be NULL. */
void morale_game_free(morale_game *game);

/* Plays the event in `words`, such as "dire wolves down 3", and finishes
   `dice`. If it fails, for lack of faces or otherwise, nothing has changed. */
bool morale_game_play(morale_game *game, const char *words, morale_dice *dice,
                      morale_error *error);
/* Returns the catalogue that `game` was created from. */
const morale_catalogue *morale_game_get_catalogue(const morale_game *game);

/* Returns the index of the game's system, in its kind's `systems`. */
int morale_game_system(const morale_game *game);

/* Returns the name of the game's system, as the catalogue spells it. */
const char *morale_game_get_system_name(const morale_game *game);

/* Fills in `names` with the columns of a roster for `kind`, up to
   MORALE_MOST_COLUMNS and then NULL. Returns how many there are. */
size_t morale_game_roster(const morale_game_kind *kind, const char **names);

/* Starts an empty `game`, and finishes `dice`. The cells of `roster` are in the
   order of morale_game_roster; `settings` is words such as "draws 6"; `last` is
   the campaign's previous game, or NULL. On failure the game stays empty. */
bool morale_game_start(morale_game *game, const morale_rows *roster,
                       const char *settings, const morale_game *last,
                       morale_dice *dice, morale_error *error);

/* The input and the outcome of the rule `dice`. */
typedef struct {
  const morale_pool *dice;
} morale_expression;

typedef struct {
  int total;
} morale_expression_outcome;

/* Rule 1.1: throws `expression` on `dice` and returns its
   total. Like every rule, it records invalid inputs as an error in `dice`. */
morale_expression_outcome
morale_expression_throw(const morale_expression *expression, morale_dice *dice);
/* An event that needs `at_least` on `dice`, and the number of trials. */
typedef struct {
  const morale_pool *dice;
  int at_least, trials;
} morale_within;

typedef enum { MORALE_HAPPENS, MORALE_NEVER_HAPPENS } morale_within_result;

typedef struct {
  morale_within_result result;
} morale_within_outcome;

/* Rule 1.2: returns whether `event` happens in its trials. */
morale_within_outcome morale_within_try(const morale_within *event,
                                        morale_dice *dice);

/* The outcome of the checks that were due. */
typedef enum { MORALE_HOLDS, MORALE_BREAKS } morale_check_result;

typedef struct {
  morale_check_result result;
  int broke_at; /* the check that it failed, from 1, or 0 */
} morale_check_outcome;

/* The range of a morale score. */
enum { MORALE_LOWEST_SCORE = 2, MORALE_HIGHEST_SCORE = 12 };

/* A group under the baseline rule. */
typedef struct {
  int score, modifier, checks;
  bool fearless;
} morale_baseline;

/* Rule 2.3: makes the checks of `group` until one fails. */
morale_check_outcome morale_baseline_check(const morale_baseline *group,
                                           morale_dice *dice);
/* A group under Moldvay's rule. */
typedef struct {
  int score, modifier, checks;
  int passed; /* checks passed earlier in the same fight */
  bool fearless;
} morale_moldvay;

/* Rules 2.4 and 2.5: makes the checks of
   `group` until one fails or enough have passed. */
morale_check_outcome morale_moldvay_check(const morale_moldvay *group,
                                          morale_dice *dice);
/* A player character's companion. */
typedef struct {
  int charisma;         /* the employer's */
  morale_maybe loyalty; /* if given, replaces the figure from Charisma */
  int modifier, checks;
  bool fearless;
} morale_companion;

/* Rule 2.6: makes baseline checks against loyalty. */
morale_check_outcome morale_companion_check(const morale_companion *companion,
                                            morale_dice *dice);

/* The three printed forms of the inverted rule. */
typedef enum { MORALE_STANDARD, MORALE_REACTION, MORALE_D20 } morale_variant;

/* A group under the inverted rule. All zero is an ordinary group. */
typedef struct {
  morale_variant variant;
  bool disciplined, cowardly, lair, fearless, children;
  int modifier, endures;
  const morale_pool *dice; /* these four replace the variant's, if given */
  morale_maybe x, y, z;
} morale_inverted;

/* The test at which a group breaks. */
typedef enum {
  MORALE_AT_FIRST,
  MORALE_AT_SECOND,
  MORALE_AT_THIRD,
  MORALE_AT_FOURTH,
  MORALE_AT_FIFTH,
  MORALE_AT_SIXTH,
  MORALE_NEVER
} morale_breaks_at;

/* Rules 3.1 and 3.2: makes the one throw
   of `group`. Returns the first test, the second or never. */
morale_breaks_at morale_inverted_commit(const morale_inverted *group,
                                        morale_dice *dice);
/* Rules 3.3 and 3.4: returns the test at
   which a valid `group` breaks, given what morale_inverted_commit `rolled`. */
morale_breaks_at morale_inverted_limit(const morale_inverted *group,
                                       morale_breaks_at rolled);
/* Rule 3.5: returns whether `group`, given what it `rolled`,
   has broken after `tests` tests. It throws nothing. */
morale_check_result morale_inverted_judge(const morale_inverted *group,
                                          morale_breaks_at rolled, int tests,
                                          morale_dice *dice);
typedef struct {
  morale_breaks_at breaks_at;
} morale_inverted_outcome;

/* Rules 3.1 to 3.4: rolls for `group`, and
   returns the test at which it breaks. */
morale_inverted_outcome morale_inverted_roll(const morale_inverted *group,
                                             morale_dice *dice);

/* A group in Cairn. */
typedef struct {
  int wil, checks;
  bool fearless;
} morale_cairn;

/* Rule 4.2: makes the saves of `group` until one fails. */
morale_check_outcome morale_cairn_check(const morale_cairn *group,
                                        morale_dice *dice);
/* A group in Whitehack. */
typedef struct {
  int target, checks;
  bool fearless;
} morale_whitehack;

/* Rule 4.3: makes the checks of `group` until one fails. */
morale_check_outcome morale_whitehack_check(const morale_whitehack *group,
                                            morale_dice *dice);
/* A group in the Vanilla Game. */
typedef struct {
  int save, checks;
  bool fearless;
} morale_vanilla;

/* Rule 4.4: makes the saves of `group` until one fails. */
morale_check_outcome morale_vanilla_check(const morale_vanilla *group,
                                          morale_dice *dice);
/* A group in Errant. */
typedef struct {
  int score, checks;
  bool fearless;
  int modifier; /* added to the score */
} morale_errant;

/* Rule 4.5: makes the checks of `group` until one fails. */
morale_check_outcome morale_errant_check(const morale_errant *group,
                                         morale_dice *dice);
/* A group in Wolves Upon the Coast, and the manner of its retreat. */
typedef struct {
  int modifier, checks;
  bool fearless;
} morale_wolves;

typedef enum {
  MORALE_NO_RETREAT,
  MORALE_ORDERLY,
  MORALE_DISORDERLY
} morale_manner;

typedef struct {
  morale_check_result result;
  int broke_at;
  morale_manner manner;
} morale_wolves_outcome;

/* Rule 4.6: makes the checks of `group` until one fails. */
morale_wolves_outcome morale_wolves_check(const morale_wolves *group,
                                          morale_dice *dice);
/* A group in the Black Hack, and its reactions in the die's order. */
typedef struct {
  bool fearless;
} morale_black_hack;

typedef enum {
  MORALE_REACTS_FLEES,
  MORALE_REACTS_AVOIDS,
  MORALE_REACTS_TRADES,
  MORALE_REACTS_AIDS,
  MORALE_REACTS_BEFRIENDS,
  MORALE_REACTS_TRICKS,
  MORALE_REACTS_SUMMONS,
  MORALE_REACTS_ATTACKS
} morale_reaction;

typedef struct {
  morale_reaction reaction;
  morale_check_result result;
} morale_black_hack_outcome;

/* Rule 4.7: rolls the reaction of `group` again. */
morale_black_hack_outcome
morale_black_hack_check(const morale_black_hack *group, morale_dice *dice);

/* The kinds of troops in mass combat. */
typedef enum {
  MORALE_PEASANTS,
  MORALE_LIGHT_FOOT,
  MORALE_HEAVY_FOOT,
  MORALE_ELITE_FOOT,
  MORALE_ARMOURED_FOOT,
  MORALE_LIGHT_HORSE,
  MORALE_MEDIUM_HORSE,
  MORALE_HEAVY_HORSE,
  MORALE_PIKEMEN,
  MORALE_KNIGHTS
} morale_troops;

/* A unit in mass combat: its figures at the start, and those lost. */
typedef struct {
  morale_troops troops;
  int size, lost;
} morale_mass_unit;

/* The inputs and the outcome of the test for heavy losses. */
typedef struct {
  morale_mass_unit unit;
  int modifier;
} morale_mass_losses;

typedef enum {
  MORALE_MASS_NO_TEST,
  MORALE_MASS_HOLDS,
  MORALE_MASS_BREAKS
} morale_mass_losses_result;

typedef struct {
  morale_mass_losses_result result;
} morale_mass_losses_outcome;

/* Rule 4.8: makes `test`, if the losses call for it. */
morale_mass_losses_outcome morale_mass_test(const morale_mass_losses *test,
                                            morale_dice *dice);
/* Two units after a round of melee. */
typedef struct {
  morale_mass_unit own, enemy;
} morale_mass_melee;

typedef enum {
  MORALE_MELEE_FIGHTS_ON,
  MORALE_MELEE_GIVES_GROUND,
  MORALE_MELEE_FALLS_BACK,
  MORALE_MELEE_RETREATS,
  MORALE_MELEE_ROUTS,
  MORALE_MELEE_SURRENDERS
} morale_melee_result;

typedef enum {
  MORALE_OWN_LOSES,
  MORALE_ENEMY_LOSES,
  MORALE_NEITHER_LOSES
} morale_melee_loser;

typedef struct {
  morale_melee_result result; /* what the loser does */
  morale_melee_loser loser;
  int gap;
} morale_mass_melee_outcome;

/* Rule 4.9: returns who loses `melee`, and how badly. */
morale_mass_melee_outcome morale_mass_weigh(const morale_mass_melee *melee,
                                            morale_dice *dice);

/* What can call for a check: the rows of rule 4.10. */
typedef enum {
  MORALE_TRIGGER_AMBUSHED,
  MORALE_TRIGGER_FIRST_DEATH,
  MORALE_TRIGGER_FIRST_DOWN,
  MORALE_TRIGGER_EACH_DEATH,
  MORALE_TRIGGER_HALF,
  MORALE_TRIGGER_QUARTER,
  MORALE_TRIGGER_LEADER_DOWN,
  MORALE_TRIGGER_FEAR,
  MORALE_TRIGGER_FRIENDS_FLED,
  MORALE_TRIGGER_OUTNUMBERED,
  MORALE_TRIGGER_WOUNDED,
  MORALE_TRIGGERS
} morale_trigger;

/* Return a valid trigger's static name ("half") and wording ("half or fewer
   left"). */
const char *morale_trigger_name(morale_trigger trigger);
const char *morale_trigger_text(morale_trigger trigger);
/* The set of one trigger, and the columns of rule 4.10. */
#define MORALE_ON(NAME) (1 << MORALE_TRIGGER_##NAME)
enum {
  MORALE_BASELINE_TRIGGERS = MORALE_ON(AMBUSHED) | MORALE_ON(FIRST_DEATH) |
                             MORALE_ON(HALF) | MORALE_ON(LEADER_DOWN) |
                             MORALE_ON(FEAR) | MORALE_ON(FRIENDS_FLED),
  MORALE_INVERTED_TRIGGERS = MORALE_BASELINE_TRIGGERS | MORALE_ON(QUARTER),
  MORALE_MOLDVAY_TRIGGERS = MORALE_ON(FIRST_DOWN) | MORALE_ON(HALF),
  MORALE_ERRANT_TRIGGERS = MORALE_ON(HALF) | MORALE_ON(LEADER_DOWN) |
                           MORALE_ON(OUTNUMBERED) | MORALE_ON(WOUNDED),
  MORALE_BLACK_HACK_TRIGGERS = MORALE_ON(HALF),
  MORALE_VANILLA_TRIGGERS = MORALE_ON(EACH_DEATH)
};

/* What has happened to a group so far. */
typedef struct {
  int size, down; /* hit points, if it is a lone monster */
  int subdued;    /* how many of those down are not dead */
  bool lone, ambushed, enemy_dead, leader_down, fear, friends_fled;
  bool outnumbered, wounded;
} morale_situation;

/* How often each trigger has called for a test, and the sum. */
typedef struct {
  int times[MORALE_TRIGGERS];
  int total;
} morale_tests;

/* Rules 4.10 to 4.12: returns the tests that
   `situation` calls for under the set `triggers`. */
morale_tests morale_count_tests(unsigned triggers,
                                const morale_situation *situation);
/* The outcome of a fight. */
typedef enum {
  MORALE_FIGHT_HOLDS,
  MORALE_FIGHT_BREAKS,
  MORALE_FIGHT_DESTROYED
} morale_fight_result;

typedef struct {
  morale_fight_result result;
  int tests; /* all that came due, even after a break */
} morale_fight_outcome;

/* A request for `due` checks after `passed` earlier ones. `inputs` is the
   struct of the system `rule`; its own count of checks is ignored. */
typedef struct {
  const morale_rule *rule;
  const void *inputs;
  int passed, due;
} morale_checks;

/* The parts of a system that rolls once; see morale_inverted_commit,
   morale_inverted_limit and morale_inverted_judge. */
typedef struct {
  morale_breaks_at (*commit)(const void *inputs, morale_dice *dice);
  morale_breaks_at (*get_limit)(const void *inputs, morale_breaks_at rolled);
  morale_check_result (*judge)(const void *inputs, morale_breaks_at rolled,
                               int tests, morale_dice *dice);
  const char *const *mutable_inputs; /* may be set after the roll */
} morale_commitment;

/* What makes a rule a role-playing system: its entry's member `system`. */
typedef struct morale_system_descriptor {
  morale_check_result (*check)(const morale_checks *checks, morale_dice *dice);
  /* The rule's inputs that describe a group. One named "checks" is skipped. */
  const morale_input *inputs;
  unsigned triggers; /* a set of MORALE_ON values */
  struct {
    const char *input, *value;
  } comparable; /* optional: the setting nearest to Moldvay's score of 8 */
  const morale_commitment *commitment; /* NULL unless it rolls once */
} morale_system_descriptor;

/* The systems that have a member in morale_fight. */
typedef enum {
  MORALE_SYSTEM_BASELINE,
  MORALE_SYSTEM_COMPANION,
  MORALE_SYSTEM_INVERTED,
  MORALE_SYSTEM_WOLVES,
  MORALE_SYSTEM_MOLDVAY,
  MORALE_SYSTEM_WHITEHACK,
  MORALE_SYSTEM_CAIRN,
  MORALE_SYSTEM_ERRANT,
  MORALE_SYSTEM_BLACK_HACK,
  MORALE_SYSTEM_VANILLA,
  MORALE_SYSTEMS
} morale_system;

/* Their names, as users spell them; NULL ends the list. */
extern const char *const morale_system_names[];
/* One situation, under one system. Only that system's member is read,
   and its `checks` are ignored. */
typedef struct {
  morale_system system;
  morale_situation situation;
  morale_baseline baseline;
  morale_companion companion;
  morale_inverted inverted;
  morale_wolves wolves;
  morale_moldvay moldvay;
  morale_whitehack whitehack;
  morale_cairn cairn;
  morale_errant errant;
  morale_black_hack black_hack;
  morale_vanilla vanilla;
} morale_fight;

/* Returns whether `system` tests for `trigger`; false if either is unknown. */
bool morale_fight_heeds(morale_system system, morale_trigger trigger);

/* Returns morale_count_tests for `system`; none if it is unknown. */
morale_tests morale_fight_tests(morale_system system,
                                const morale_situation *situation);

/* Makes `due` checks after `passed` earlier ones, ignoring the situation.
   Under the inverted rule this throws the group's one roll. */
morale_check_result morale_fight_check(const morale_fight *fight, int passed,
                                       int due, morale_dice *dice);

/* Rule 4.13: counts the tests of `fight`, and makes them. */
morale_fight_outcome morale_fight_judge(const morale_fight *fight,
                                        morale_dice *dice);

/* A unit as it stands when it must test. */
typedef struct {
  int sp, modifier;
  bool supported, brigadier, cinc, fortified;
  bool enemy_adjacent, artillery, disordered, shaken, out_of_command;
} morale_unit;

/* Rule 5.1: what the unit's die must be under. */
int morale_unit_target(const morale_unit *unit);
/* What a unit does, from best to worst. */
typedef enum {
  MORALE_UNIT_HOLDS,
  MORALE_UNIT_RETIRES,
  MORALE_UNIT_RETREATS,
  MORALE_UNIT_BROKEN
} morale_unit_result;

typedef struct {
  morale_unit_result result;
  int failed_by; /* 0 if it holds */
} morale_unit_outcome;

/* Rule 5.2: tests one unit. */
morale_unit_outcome morale_unit_test(const morale_unit *unit,
                                     morale_dice *dice);
/* A brigade: its units at the start, those now unshaken and in play,
   and how many of the latter are disordered. */
typedef struct {
  int units, unshaken, disordered, modifier;
} morale_brigade;

typedef enum {
  MORALE_BRIGADE_NO_TEST,
  MORALE_BRIGADE_HOLDS,
  MORALE_BRIGADE_WITHDRAWS
} morale_brigade_result;

typedef struct {
  morale_brigade_result result;
} morale_brigade_outcome;

/* Rule 5.3: tests a brigade, if it is under half. */
morale_brigade_outcome morale_brigade_test(const morale_brigade *brigade,
                                           morale_dice *dice);

/* Whether the brigade is weak enough to test. */
bool morale_brigade_must_test(const morale_brigade *brigade);

/* How an army's last battle ended; none before a campaign's first. */
typedef enum {
  MORALE_LAST_NONE,
  MORALE_LAST_WON,
  MORALE_LAST_DRAWN,
  MORALE_LAST_LOST
} morale_last_battle;

/* An army before it deploys. */
typedef struct {
  int brigadiers, national;
  morale_last_battle last_battle;
} morale_resolve;

typedef struct {
  int resolve;
} morale_resolve_outcome;

/* Rule 5.5: rolls an army's Resolve. */
morale_resolve_outcome morale_resolve_roll(const morale_resolve *army,
                                           morale_dice *dice);
/* A cup for both armies, and how many chits are drawn from it. */
typedef struct {
  int units, brigadiers, draws;
} morale_cup;

typedef struct {
  int tests;
} morale_cup_outcome;

/* Rule 5.6: counts the test chits drawn. By hand, chits are
   numbered from 1, and 1 and 2 are the tests. */
morale_cup_outcome morale_cup_draw(const morale_cup *cup, morale_dice *dice);
/* An army whose player has drawn a test chit. */
typedef struct {
  int resolve, shaken, removed;
} morale_army;

typedef enum { MORALE_ARMY_HOLDS, MORALE_ARMY_BREAKS } morale_army_result;

typedef struct {
  morale_army_result result;
} morale_army_outcome;

/* Rule 5.7: tests an army. */
morale_army_outcome morale_army_test(const morale_army *army,
                                     morale_dice *dice);

/* A brigade of like units, under fire for some turns. */
typedef struct {
  int units, sp, hit, turns;
} morale_brigade_stand;

typedef struct {
  int withdrew_at; /* the turn, or 0 */
} morale_brigade_stand_outcome;

/* Rule 5.12: fights until the brigade withdraws. */
morale_brigade_stand_outcome
morale_brigade_endure(const morale_brigade_stand *stand, morale_dice *dice);
/* An army that tests again and again, with `losses` at the first test
   and `step` more at each later one. */
typedef struct {
  morale_resolve army;
  int tests, losses, step;
} morale_army_stand;

typedef struct {
  int broke_at; /* the test, or 0 */
} morale_army_stand_outcome;

/* Rule 5.13: tests until the army breaks. */
morale_army_stand_outcome morale_army_endure(const morale_army_stand *stand,
                                             morale_dice *dice);

/* A game of battle, just started, and the attrition to fight it under.
   It is drawn if it is undecided after `turns`. */
typedef struct {
  const morale_game *battle;
  int hit, turns;
} morale_playtest;

/* How one battle ended. Unless it was drawn, the counts are the loser's:
   its units and SP at the start, and how many of each it lost. */
typedef struct {
  int winner; /* 0 or 1 in the roster's order, or -1 for a draw */
  int turn;
  bool by_test; /* the loser still had units in play */
  int units, units_lost, sp, sp_lost;
} morale_playtest_outcome;

/* Rule 5.12: rolls Resolve afresh and fights one
   battle. Threads may share the game, which does not change. */
morale_playtest_outcome morale_playtest_fight(const morale_playtest *playtest,
                                              morale_dice *dice);

/* Whether the game and the numbers are fit for that. Call it first. */
bool morale_playtest_check(const morale_playtest *playtest,
                           morale_error *error);
enum { MORALE_MAX_PLAYTEST_TURNS = 1000 };

/* Describes `hit` and `turns` of morale_playtest; ends with an empty field. */
extern const morale_field morale_playtest_inputs[];

/* What happened to a unit in one move. */
typedef struct {
  int mac, firers, yards;
  bool melee, routing;
  int extra, men;
  bool engaged; /* it has had this move's point for fire or melee */
} morale_mac_events;

typedef struct {
  int mac, muskets;
} morale_mac_strength;

/* Rules 6.1 to 6.3. It throws no dice. */
morale_mac_strength morale_mac_move(const morale_mac_events *move,
                                    morale_dice *dice);

/* Rule 6.2: what one volley adds. */
int morale_mac_fire(int firers, int yards);

/* Rule 6.3: how many men can still fight. */
int morale_mac_muskets(int men, int mac);
enum { MORALE_MAC_WORST = 1, MORALE_MAC_BEST = 10, MORALE_MAC_MOST = 1000 };

typedef enum {
  MORALE_MAC_FORMED,
  MORALE_MAC_DISORDERED,
  MORALE_MAC_ROUTING
} morale_mac_state;

extern const char *const morale_mac_states[]; /* their names, and NULL */

/* A table of least scores. NULL stands for the book's own. */
typedef struct morale_mac_table morale_mac_table;

/* A unit about to test. */
typedef struct {
  int rating, mac;
  morale_mac_state state;
  int routers, modifier;
  morale_maybe kept; /* the score of an earlier test in this move */
  bool newly_disordered, charged;
  const morale_mac_table *table;
} morale_mac_unit;

typedef enum {
  MORALE_MAC_A,
  MORALE_MAC_B,
  MORALE_MAC_C,
  MORALE_MAC_D
} morale_mac_level;

typedef enum { MORALE_MAC_FIGHTS, MORALE_MAC_ROUTS } morale_mac_reply;

typedef struct {
  morale_mac_level level;
  int score;                /* what a later test in this move keeps */
  int fires_at;             /* if charged: yards, or 0 for no fire */
  morale_mac_reply if_home; /* if charged */
  bool can_rally;           /* if routing: whether any throw would do */
} morale_mac_outcome;

/* Rules 6.5 to 6.11: one test. */
morale_mac_outcome morale_mac_test(const morale_mac_unit *unit,
                                   morale_dice *dice);
/* The least scores for levels A, B and C. */
typedef struct {
  int least[MORALE_MAC_D];
} morale_mac_scores;

/* Rule 6.9, for a valid rating and a MAC of 0 or more. */
morale_mac_scores morale_mac_least(const morale_mac_table *table, int rating,
                                   int mac);
/* Rule 6.11: whether a router's best throw would reach C.
   It counts the unit's modifier, but not routers, who will pass. */
bool morale_mac_can_rally(const morale_mac_unit *unit);
/* A unit at the end of the battle. */
typedef struct {
  int mac, men;
} morale_mac_survivors;

typedef struct {
  int casualties;
} morale_mac_return;

/* Rule 6.12. */
morale_mac_return morale_mac_casualties(const morale_mac_survivors *unit,
                                        morale_dice *dice);
/* A unit to be shot at for so many moves. */
typedef struct {
  int rating;
  const morale_pool *gain;
  int moves;
  const morale_mac_table *table;
} morale_mac_ordeal;

typedef enum { MORALE_MAC_STANDS, MORALE_MAC_RUNS } morale_mac_stance;
typedef struct {
  morale_mac_stance state;
  int mac;
} morale_mac_plight;

/* Rule 6.13. */
morale_mac_plight morale_mac_stand(const morale_mac_ordeal *stand,
                                   morale_dice *dice);

/* The columns of a table of least scores, ending with NULL. */
extern const char *const morale_mac_columns[];

/* Checks such rows, and makes a table that free() releases. */
morale_mac_table *morale_mac_table_read(const morale_rows *rows,
                                        morale_error *error);

/* Fails if `mac` is beyond the closed last band of a valid `rating`, where
   morale_mac_least puts every level out of reach. `table` may be NULL. */
bool morale_mac_table_check(const morale_mac_table *table, int rating, int mac,
                            morale_error *error);

/* A BattleLore unit's colour, from the lightest troops, and its race. */
typedef enum { MORALE_GREEN, MORALE_BLUE, MORALE_RED } morale_banner;
typedef enum { MORALE_HUMAN, MORALE_DWARF, MORALE_GOBLIN } morale_race;

/* A unit and its surroundings, as the dice are thrown against it. */
typedef struct {
  int figures;
  morale_banner banner;
  morale_race race;
  int friends; /* on adjacent hexes */
  bool landmark;
  int bold;           /* further flags that Lore lets it ignore */
  int hexes_per_flag; /* 1, unless Lore makes it more */
  int room;           /* how many hexes it could retreat */
  int ignore;         /* the most flags that it chooses to ignore */
  bool ranged;        /* its attacker is not adjacent */
} morale_battlelore_unit;

/* How a unit stands up to flags. Bold and Frightened are two bits. */
typedef enum {
  MORALE_NORMAL,
  MORALE_BOLD,
  MORALE_FRIGHTENED,
  MORALE_BOLD_AND_FRIGHTENED
} morale_battlelore_nerve;

/* Rule 7.2, for a unit whose inputs are in range: how
   many flags it may ignore, what each other costs, and its morale. */
int morale_battlelore_may_ignore(const morale_battlelore_unit *unit);
int morale_battlelore_pace(const morale_battlelore_unit *unit);
morale_battlelore_nerve
morale_battlelore_morale(const morale_battlelore_unit *unit);
/* What became of the defender and, in an exchange, of the attacker. */
typedef struct {
  int lost, retreated;
  bool battles_back;
  morale_battlelore_nerve morale;
  int attacker_lost, attacker_retreated;
} morale_battlelore_outcome;

/* Flags that have already been thrown against a unit. */
typedef struct {
  int flags;
  morale_battlelore_unit defender;
} morale_battlelore_flags;

/* Rules 7.2 to 7.5. */
morale_battlelore_outcome
morale_battlelore_suffer(const morale_battlelore_flags *inputs,
                         morale_dice *dice);
/* Which sword faces hit: it depends on the weapon and on its target. */
typedef enum {
  MORALE_SWORDS_HIT,
  MORALE_SWORDS_MISS,
  MORALE_SWORDS_ALL_BUT_ONE
} morale_swords;

/* Battle dice about to be thrown against a unit. */
typedef struct {
  int battle_dice;
  morale_swords swords;
  morale_battlelore_unit defender;
} morale_battlelore_attack;

/* Rule 7.1, and then the flags. */
morale_battlelore_outcome
morale_battlelore_strike(const morale_battlelore_attack *attack,
                         morale_dice *dice);
/* An attack and its reply. Dice not given follow the thrower's banner. */
typedef struct {
  morale_maybe battle_dice, back_dice;
  morale_swords swords, back_swords;
  morale_battlelore_unit defender, attacker;
} morale_battlelore_exchange;

/* Rule 7.5: an attack and any battle back. */
morale_battlelore_outcome
morale_battlelore_fight(const morale_battlelore_exchange *exchange,
                        morale_dice *dice);

/* The BattleLore board. Every second row is one hex shorter. */
enum { MORALE_BOARD_ROWS = 9, MORALE_BOARD_COLUMNS = 13 };

/* A hex, counting from 0: C4 is {2, 3}. */
typedef struct {
  int column, row;
} morale_hex;

/* The edge that a unit retreats to, its weapon, and the ground. */
typedef enum { MORALE_NORTH, MORALE_SOUTH } morale_edge;
typedef enum {
  MORALE_LONG_SWORD,
  MORALE_SHORT_SWORD,
  MORALE_BOW
} morale_weapon;

typedef enum {
  MORALE_OPEN,
  MORALE_WOODS,
  MORALE_HILL,
  MORALE_LANDMARK,
  MORALE_IMPASSABLE
} morale_terrain;

/* A unit on the board. A hex whose piece has no figures is empty. */
typedef struct {
  int figures;
  morale_edge side;
  morale_banner banner;
  morale_race race;
  morale_weapon weapon;
  bool mounted;
  int bold, hexes_per_flag; /* as in morale_battlelore_unit */
} morale_piece;

/* A position, by row and then column. All zeros is an empty board. */
typedef struct {
  morale_piece pieces[MORALE_BOARD_ROWS][MORALE_BOARD_COLUMNS];
  morale_terrain terrain[MORALE_BOARD_ROWS][MORALE_BOARD_COLUMNS];
} morale_board;

/* Whether the board has such a hex. */
bool morale_hex_exists(morale_hex hex);

/* The hex after `hex` in reading order; after the last, one off the board. */
morale_hex morale_hex_get_next(morale_hex hex);
/* The hexes that a retreat passes through, in order. */
typedef struct {
  int length;
  morale_hex hexes[MORALE_BOARD_ROWS - 1];
} morale_path;

/* Rules 7.6 and 7.7, for an occupied
   hex of a valid position: the unit's surroundings and, in *path, its
   longest retreat. It explains itself to the dice, unless they are NULL. */
morale_battlelore_unit morale_board_survey(const morale_board *board,
                                           morale_hex origin, morale_path *path,
                                           morale_dice *dice);
/* Rule 7.8: the figures that a unit starts with. */
int morale_board_full_strength(bool mounted);

/* An attack from one hex on another, and what the players decide. */
typedef struct {
  morale_hex from, to;
  morale_maybe battle_dice, back_dice, ignore, attacker_ignore;
} morale_board_order;

/* The exchange that an order comes to, and each side's way back. */
typedef struct {
  morale_battlelore_exchange exchange;
  morale_path retreat, attacker_retreat;
} morale_board_plan;

/* Checks an order and works it out. The dice may be NULL: they are not
   thrown, only told why. */
bool morale_board_prepare(const morale_board *board,
                          const morale_board_order *order,
                          morale_board_plan *plan, morale_dice *dice,
                          morale_error *error);
/* Plays an order, finishes the dice and moves the figures. The plan's
   paths are cut to what was moved. On failure the board is untouched. */
bool morale_board_attack(morale_board *board, const morale_board_order *order,
                         morale_board_plan *plan, morale_dice *dice,
                         morale_battlelore_outcome *outcome,
                         morale_error *error);

/* A hex's name, such as "C4". The hex must be on the board. */
typedef struct {
  char text[3];
} morale_hex_text;

morale_hex_text morale_hex_name(morale_hex hex);

/* Reads such a name, in either case. An error names `input`. */
bool morale_hex_read(const char *input, const char *text, morale_hex *hex,
                     morale_error *error);
/* A position's columns, ending with NULL. The last three (friends, morale
   and room) are worked out when it is written, and not read. */
extern const char *const morale_board_columns[];

/* The indexes of those columns. */
enum {
  MORALE_POSITION_HEX,
  MORALE_POSITION_SIDE,
  MORALE_POSITION_BANNER,
  MORALE_POSITION_RACE,
  MORALE_POSITION_FIGURES,
  MORALE_POSITION_WEAPON,
  MORALE_POSITION_MOUNTED,
  MORALE_POSITION_TERRAIN,
  MORALE_POSITION_BOLD,
  MORALE_POSITION_HEXES_PER_FLAG,
  MORALE_POSITION_FRIENDS,
  MORALE_POSITION_MORALE,
  MORALE_POSITION_ROOM,
  MORALE_POSITION_WIDTH
};

/* The type, range and choices of the column at such an index, in static
   storage. The descriptor has no name. */
const morale_field *morale_board_get_field(int column);

/* Reads rows with those columns, of which only hex may not be blank. */
bool morale_board_read(const morale_rows *rows, morale_board *board,
                       morale_error *error);

/* Returns the catalogue of the book's rules, which is constant and static. */
const morale_catalogue *morale_get_builtin_catalogue(void);

/* As morale_catalogue_get_rule, in the built-in catalogue. */
const morale_rule *morale_rule_at(size_t index);

/* As morale_catalogue_find_rule, in the built-in catalogue. */
const morale_rule *morale_rule_find(const char *name, morale_error *error);

/* As morale_catalogue_get_clause, in the built-in catalogue. */
const morale_clause *morale_clause_at(size_t index);

/* As morale_catalogue_find_clause, in the built-in catalogue. */
const morale_clause *morale_clause_find(const char *id);
/* As morale_catalogue_get_game_kind, in the built-in catalogue. */
const morale_game_kind *morale_game_kind_at(size_t index);

/* As morale_catalogue_find_game_kind, in the built-in catalogue. */
const morale_game_kind *morale_game_kind_for(const char *system,
                                             morale_error *error);

/* As morale_game_create, in the built-in catalogue. */
morale_game *morale_game_new(const char *system, const morale_rows *table,
                             morale_error *error);

/* An input of the rule `fight`, and its value as morale_query_set takes it. */
typedef struct {
  const char *name, *value;
} morale_setting;

/* What to compare. */
typedef struct {
  /* Each is "SYSTEM[:INPUT[=VALUE]]...". Ends with NULL; if it is NULL or
     empty, every system of the catalogue is compared. */
  const char *const *systems;
  const morale_setting *settings; /* for every system that has the input */
  size_t setting_count;
  int size; /* of the group */
} morale_comparison_options;

enum { MORALE_MAX_COMPARED = 40 }; /* entries in one comparison */
#ifdef __GNU_MP__ /* declared only if <gmp.h> is included before morale.h */

/* One system with one value of each input. The comparison owns all of it. */
typedef struct {
  const char *system;
  morale_value *settings; /* those that were given or are comparable */
  int setting_count;
  mpq_t *broken;       /* the chance by each number down, 0 to size - 1 */
  mpq_t mean_fall;     /* the mean number of casualties */
  morale_error cause;  /* MORALE_OK unless the settings contradict each other */
  morale_query *query; /* private: holds what `settings` point to */
} morale_comparison_entry;

typedef struct {
  int size, count;
  morale_comparison_entry entries[MORALE_MAX_COMPARED];
} morale_comparison;

/* Compares systems of `catalogue`, with an entry for each value of a range or
   a list. Returns a comparison to free, or NULL on failure. */
morale_comparison *morale_compare(const morale_catalogue *catalogue,
                                  const morale_comparison_options *options,
                                  morale_error *error);

/* Frees `comparison`, which may be NULL. */
void morale_comparison_free(morale_comparison *comparison);

/* Sets `chance` to that of exactly `count` casualties, from 0 to the size, in
   entry `index`. A group that never breaks loses every member. */
void morale_comparison_get_fall(const morale_comparison *comparison, int index,
                                int count, mpq_ptr chance);
#endif

enum {
  MORALE_PROFILE_TESTS = 2,
  MORALE_SCORE_COUNT = MORALE_HIGHEST_SCORE + 1 /* of an array by score */
};

#ifdef __GNU_MP__ /* declared only if <gmp.h> is included before morale.h */
/* broken[i] is a group's chance to have broken by test i + 1. */
typedef struct {
  mpq_t broken[MORALE_PROFILE_TESTS];
} morale_profile;
#endif

enum {
  MORALE_MAX_FITS = 50, /* in one ranking */
  MORALE_MAX_FIT_TOTALS =
      1000 /* from the dice's least total to their greatest */
};

/* What to fit. The groups are counted by Moldvay score, and the counts below
   MORALE_LOWEST_SCORE are ignored. */
typedef struct {
  const morale_pool *dice;
  size_t group_counts[MORALE_SCORE_COUNT];
  bool leans_to_flee; /* the median must break no less often than by Moldvay */
  int max_fits;       /* from 1 to MORALE_MAX_FITS */
} morale_fit_options;
#ifdef __GNU_MP__ /* declared only if <gmp.h> is included before morale.h */
/* Numbers for the inverted rule, and the profile that they give each score. */
typedef struct {
  int x, y, z;
  mpq_t error; /* the sum over all groups of the distance from Moldvay */
  morale_profile inverted[MORALE_SCORE_COUNT];
} morale_fit;

/* Fits in order of error; ties go to the smaller Z, then X, then Y. Only the
   profiles of scores that have groups are meaningful. */
typedef struct {
  int median_score; /* it adds nothing to its roll; each point above adds Z */
  int fit_count;
  morale_profile moldvay[MORALE_SCORE_COUNT];
  morale_fit *fits;
} morale_fit_ranking;

/* Returns the best fits for `options`, to be freed, or NULL on failure. */
morale_fit_ranking *morale_fit_inverted(const morale_fit_options *options,
                                        morale_error *error);

/* Frees `ranking`, which may be NULL. */
void morale_fit_ranking_free(morale_fit_ranking *ranking);
#endif

#ifdef __GNU_MP__ /* declared only if <gmp.h> is included before morale.h */
/* The modifier that is nearest to a score, and the profiles of both. */
typedef struct {
  int modifier;
  morale_profile moldvay, inverted;
} morale_converted_score;

/* `scores` is indexed by score, from MORALE_LOWEST_SCORE. The modifier of
   `fearless` is 0. */
typedef struct {
  morale_converted_score scores[MORALE_SCORE_COUNT], fearless;
} morale_conversion;

/* Finds for each Moldvay score the modifier of `group`, from -10 to 10, with
   the nearest profile; ties go to the one nearest 0. group->modifier is
   ignored. Returns a conversion to free, or NULL on failure. */
morale_conversion *morale_convert_scores(const morale_inverted *group,
                                         morale_error *error);

/* Frees `conversion`, which may be NULL. */
void morale_conversion_free(morale_conversion *conversion);
#endif

#ifdef __cplusplus
}
#endif
#endif
