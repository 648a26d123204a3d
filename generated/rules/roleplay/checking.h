/* Tangled from chapters/rules/roleplay/checking.nw. Do not edit. */
/* Macros and helpers for the catalogue entries of role-playing rules. */
#ifndef MORALE_CHECKING_H
#define MORALE_CHECKING_H
#include "rules/builtin.h"

enum { MORALE_MAX_CHECKS = 1000 };

#define MORALE_SCORE_INPUT(type)                                               \
  {                                                                            \
    "score", MORALE_NUMBER, offsetof(type, score), "the group's morale score", \
        .min = MORALE_LOWEST_SCORE, .max = MORALE_HIGHEST_SCORE                \
  }
#define MORALE_MODIFIER_INPUT(type, limit, help)                               \
  {                                                                            \
    "modifier", MORALE_NUMBER, offsetof(type, modifier), help,                 \
        .min = -(limit), .max = (limit), .default_value = "0"                  \
  }
#define MORALE_CHECKS_INPUT(type)                                              \
  {                                                                            \
    "checks", MORALE_NUMBER, offsetof(type, checks),                           \
        "how many checks come due", .max = MORALE_MAX_CHECKS,                  \
                                    .default_value = "1"                       \
  }
#define MORALE_FEARLESS_INPUT(type)                                            \
  {                                                                            \
    "fearless", MORALE_FLAG, offsetof(type, fearless),                         \
        .help = "undead or oozes, which never break"                           \
  }
#define MORALE_RESULT_FIELD(type)                                              \
  {                                                                            \
    "result", MORALE_CHOICE, offsetof(type, result),                           \
        "whether the group holds", .choices = MORALE_WORDS("holds", "breaks")  \
  }
#define MORALE_CHECK_FIELDS(type)                                              \
  MORALE_RESULT_FIELD(type), {                                                 \
    "broke-at", MORALE_NUMBER, offsetof(type, broke_at),                       \
        "the check that it failed, or 0", .zero_is_never = true                \
  }

/* The fields of a morale_check_outcome. */
extern const morale_field morale_check_fields[];
/* Defines the descriptor `id_system`. `Inputs` has a member `checks`, and
   `function` returns a struct with a morale_check_result `result`. */
#define MORALE_CHECKING_SYSTEM(id, function, Inputs, ...)                      \
  static morale_check_result make_##id##_checks(const morale_checks *checks,   \
                                                morale_dice *dice) {           \
    Inputs group = *(const Inputs *)checks->inputs;                            \
    group.checks = checks->due;                                                \
    return function(&group, dice).result;                                      \
  }                                                                            \
  static const morale_system_descriptor id##_system = {                        \
      .check = make_##id##_checks, __VA_ARGS__}
/* Fails if the input `name` has a `value` above `max`, which is the value of
   the input `max_name`. */
bool morale_validate_bound(const char *name, int value, const char *max_name,
                           int max, morale_error *error);

/* Returns the number from `min` to `max` that is nearest to `value`. */
int morale_clamp(int value, int min, int max);
#endif
