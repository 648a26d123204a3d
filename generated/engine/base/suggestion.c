/* Tangled from chapters/engine/base/suggestion.nw. Do not edit. */
/* "Did you mean" suggestions, by edit distance. */
#include "morale.h"

#include <stdio.h>
#include <string.h>

static size_t min_size(size_t a, size_t b) {
  return a < b ? a : b;
}

static size_t compute_edit_distance(const char *typed, const char *name) {
  enum { MAX_LENGTH = 63 };
  size_t row[MAX_LENGTH + 1], length = strnlen(typed, MAX_LENGTH);
  for (size_t i = 0; i <= length; i++)
    row[i] = i;
  for (; *name; name++) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i <= length; i++) {
      size_t substitution = diagonal + (typed[i - 1] != *name);
      diagonal = row[i];
      row[i] = min_size(substitution, min_size(row[i], row[i - 1]) + 1);
    }
  }
  return row[length];
}

void morale_add_candidate(morale_suggestion *suggestion, const char *name) {
  size_t length = strnlen(suggestion->typed, sizeof(morale_quoted));
  size_t distance = compute_edit_distance(
      morale_fold_name(suggestion->typed).text, morale_fold_name(name).text);
  bool near = distance < min_size(length, length / 3 + 2) ||
              (length > 2 && strncmp(suggestion->typed, name, length) == 0);
  if (near && (!suggestion->best || distance < suggestion->distance)) {
    suggestion->best = name;
    suggestion->distance = distance;
  }
}

morale_quoted morale_format_suggestion(const morale_suggestion *suggestion) {
  morale_quoted sentence = {{0}};
  if (suggestion->best)
    snprintf(sentence.text, sizeof sentence.text, " Did you mean %.50s?",
             morale_quote(suggestion->best).text);
  return sentence;
}
