/* Tangled from chapters/tools/commands/bestiary-words.nw. Do not edit. */
/* Word matching in a bestiary's cells, and their normalisation. */
#ifndef BESTIARY_WORDS_H
#define BESTIARY_WORDS_H
#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

#define MORALE_LABELS "ml|morale|"
#define STATISTICS "ac|aac|thac|mv|sv|xp|att|atk|dmg|str|dex|wil|wis|"
#define FEARLESS_KINDS "undead|ooze|oozes|"

static inline bool is_digit(char c) {
  return isdigit((unsigned char)c);
}
static inline bool is_letter(char c) {
  return isalpha((unsigned char)c);
}
static inline const char *skip_spaces(const char *cursor) {
  return cursor + strspn(cursor, " ");
}

static inline const char *skip_letters(const char *cursor) {
  while (is_letter(*cursor))
    cursor++;
  return cursor;
}

/* Returns whether one of `words`, each ending with '|', starts `cursor`. */
static inline bool starts_with_word(const char *cursor, const char *words) {
  for (size_t size; *words; words += size + 1) {
    size = (size_t)(strchr(words, '|') - words);
    if (tolower((unsigned char)*cursor) == *words &&
        strncasecmp(cursor, words, size) == 0 && !is_letter(cursor[size]))
      return true;
  }
  return false;
}

/* Returns whether the word before `cursor` in `cell` is one of `words`. */
static inline bool follows_word(const char *cell, const char *cursor,
                                const char *words) {
  while (cursor > cell && strchr(" .-", cursor[-1]))
    cursor--;
  while (cursor > cell && is_letter(cursor[-1]))
    cursor--;
  return starts_with_word(cursor, words);
}

/* Returns the first of `words` between `cursor` and `end`, or NULL. */
static inline const char *find_word(const char *cursor, const char *end,
                                    const char *words) {
  for (bool is_in_word = false; cursor < end; is_in_word = is_letter(*cursor++))
    if (!is_in_word && is_letter(*cursor) && starts_with_word(cursor, words))
      return cursor;
  return NULL;
}

/* Copies to `to` the part of `cell` that is about morale; it is no longer.
   Returns whether it is a stat line with no label for morale. */
bool normalise_cell(char *to, const char *cell);

/* Returns the position after one character, or after the bracket it opens. */
const char *skip_bracket(const char *cursor);

/* Returns whether `type` unambiguously makes its monster fearless. */
bool is_fearless_type(const char *type);
#endif
