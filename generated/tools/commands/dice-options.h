/* Tangled from chapters/tools/commands/dice-options.nw. Do not edit. */
/* The options seed, rolled and totals. */
#ifndef DICE_OPTIONS_H
#define DICE_OPTIONS_H
#include "request.h"

typedef enum { DICE_SEEDED, DICE_ROLLED, DICE_TOTALS } dice_kind;

/* The option of each dice_kind: "seed", "rolled" and "totals". */
extern const char *const dice_option_names[DICE_TOTALS + 1];

typedef struct {
  dice_kind kind;
  bool fresh; /* the seed was generated, not given */
  uint64_t seed;
  morale_array faces; /* of int; the owner frees faces.items */
} dice_source;

/* Returns the dice of `source` for morale_dice_free, or NULL on failure. */
morale_dice *create_dice(const dice_source *source, morale_error *error);
/* Fills `source` from the one dice option of `request`, or with a generated
   seed if it has none. `face_names` may be NULL. */
bool read_dice_options(const verb_request *request,
                       const char *const *face_names, dice_source *source,
                       morale_error *error);

/* Appends to `faces` those in `text`, such as "3,4" or "flag red". Errors
   name `option`. `face_names` may be NULL. */
bool parse_faces(const char *option, const char *text,
                 const char *const *face_names, morale_array *faces,
                 morale_error *error);

/* Sets *seed from the decimal digits in `text`. */
bool parse_seed(const char *text, uint64_t *seed, morale_error *error);

/* Sets *seed from the system's entropy source. */
bool generate_seed(uint64_t *seed, morale_error *error);
#endif
