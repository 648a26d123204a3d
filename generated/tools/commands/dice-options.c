/* Tangled from chapters/tools/commands/dice-options.nw. Do not edit. */
/* Parsing of the options seed, rolled and totals. */
#include "dice-options.h"
#include "tools/storage/entropy.h"
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>

static bool parse_face(const char *option, const char *token,
                       const char *const *face_names, int *face,
                       morale_error *error) {
  morale_input field = {.name = option, .min = INT_MIN, .max = INT_MAX};
  bool is_name = face_names && isalpha((unsigned char)*token);
  if (is_name)
    field = (morale_input){option, MORALE_CHOICE, .choices = face_names};
  if (morale_parse_value(&field, option, token, face, error)) {
    *face += is_name;
    return true;
  }
  error->code = MORALE_BAD_FACE;
  return !is_name && morale_fail(error, MORALE_BAD_FACE, option,
                                 "%s has \"%s\", but takes whole numbers "
                                 "between commas, such as 3,4.",
                                 option, morale_quote(token).text);
}

bool parse_faces(const char *option, const char *text,
                 const char *const *face_names, morale_array *faces,
                 morale_error *error) {
  char *copy = strdup(text);
  char *position = NULL;
  bool ok = copy || morale_fail_no_memory(error);
  for (char *start = copy; ok; start = NULL) {
    const char *token = strtok_r(start, ", \t", &position);
    if (!token)
      break;
    int *face = morale_array_extend(faces, 1, sizeof *face);
    ok = face ? parse_face(option, token, face_names, face, error)
              : morale_fail_no_memory(error);
  }
  free(copy);
  return ok;
}

bool parse_seed(const char *text, uint64_t *seed, morale_error *error) {
  char *end = NULL;
  errno = 0;
  *seed = strtoull(text, &end, 10);
  return (isdigit((unsigned char)*text) && !*end && !errno) ||
         morale_fail(error, MORALE_BAD_VALUE, "seed",
                     "seed is \"%s\", but must be a whole number from 0 "
                     "to %llu.",
                     morale_quote(text).text, ULLONG_MAX);
}

bool generate_seed(uint64_t *seed, morale_error *error) {
  if (!read_entropy(seed, sizeof *seed))
    return morale_fail(error, MORALE_SYSTEM, "seed",
                       "Cannot get a fresh seed: %s.", strerror(errno));
  *seed >>= 24;
  return true;
}

const char *const dice_option_names[] = {"seed", "rolled", "totals"};

bool read_dice_options(const verb_request *request,
                       const char *const *face_names, dice_source *source,
                       morale_error *error) {
  const char *text = NULL;
  *source = (dice_source){.fresh = true};
  for (int kind = DICE_SEEDED; kind <= DICE_TOTALS; kind++) {
    const char *name = dice_option_names[kind];
    const char *value = get_option(request, name);
    if (!value)
      continue;
    if (text)
      return morale_fail(error, MORALE_CONFLICT, name,
                         "Give either %s or %s, not both.",
                         dice_option_names[source->kind], name);
    *source = (dice_source){.kind = (dice_kind)kind};
    text = value;
  }
  if (!text)
    return generate_seed(&source->seed, error);
  if (source->kind == DICE_SEEDED)
    return parse_seed(text, &source->seed, error);
  return parse_faces(dice_option_names[source->kind], text,
                     source->kind == DICE_ROLLED ? face_names : NULL,
                     &source->faces, error);
}

morale_dice *create_dice(const dice_source *source, morale_error *error) {
  const morale_array *faces = &source->faces;
  morale_dice *dice = source->kind == DICE_SEEDED
                          ? morale_dice_seeded(source->seed, 0)
                      : source->kind == DICE_ROLLED
                          ? morale_dice_by_hand(faces->items, faces->count)
                          : morale_dice_by_totals(faces->items, faces->count);
  if (!dice)
    morale_fail_no_memory(error);
  return dice;
}
