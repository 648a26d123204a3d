/* Tangled from chapters/engine/base/text.nw. Do not edit. */
/* The one comparison of names, and the scanning of words. */
#include "morale.h"

#include <string.h>
#include <utf8proc.h>

static size_t get_blank_length(const char *text) {
  const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
  if (*bytes < 0x80)
    return *bytes && (*bytes <= ' ' || *bytes == '"');
  utf8proc_int32_t code_point;
  utf8proc_ssize_t length =
      utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen(text, 4), &code_point);
  bool blank = code_point == 0x201C || code_point == 0x201D ||
               utf8proc_category(code_point) == UTF8PROC_CATEGORY_ZS;
  return blank ? (size_t)length : 0;
}

const char *morale_skip_blanks(const char *text) {
  for (size_t length; (length = get_blank_length(text)) != 0;)
    text += length;
  return text;
}

const char *morale_find_blank(const char *text) {
  while (*text && !get_blank_length(text))
    text++;
  return text;
}

static bool ends_word(const char *text) {
  return !*text || *text == '=' || get_blank_length(text);
}

static bool is_joiner(const char *text) {
  return (*text == '-' || *text == '_') && !ends_word(text + 1);
}

static size_t get_word_length(const char *text) {
  size_t length = *text != '\0';
  while (!ends_word(text + length) && !is_joiner(text + length))
    length++;
  return length;
}

static const char *skip_separator(const char *word_end) {
  return morale_skip_blanks(word_end + is_joiner(word_end));
}

static utf8proc_int32_t map_apostrophe(utf8proc_int32_t code_point,
                                       void *context) {
  (void)context;
  return code_point == 0x2018 || code_point == 0x2019 ? '\'' : code_point;
}

enum { MAX_CODE_POINTS = 256 };
typedef struct {
  utf8proc_int32_t buffer[MAX_CODE_POINTS + 1]; /* re-encoded in place */
  const char *bytes;
  size_t length;
} folded_word;

static void fold_word(const char *word, size_t length, folded_word *folded) {
  utf8proc_ssize_t count = utf8proc_decompose_custom(
      (const utf8proc_uint8_t *)word, (utf8proc_ssize_t)length, folded->buffer,
      MAX_CODE_POINTS, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD, map_apostrophe,
      NULL);
  bool valid = count >= 0 && count <= MAX_CODE_POINTS;
  folded->bytes = valid ? (const char *)folded->buffer : word;
  folded->length =
      valid ? (size_t)utf8proc_reencode(folded->buffer, count, 0) : length;
}

static int fold_ascii(char c) {
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool compare_words(const char *a, size_t a_length, const char *b,
                          size_t b_length) {
  for (; a_length && b_length && !((*a | *b) & 0x80); a_length--, b_length--)
    if (fold_ascii(*a++) != fold_ascii(*b++))
      return false;
  if (!a_length || !b_length)
    return a_length == b_length;
  folded_word first, second;
  fold_word(a, a_length, &first);
  fold_word(b, b_length, &second);
  return first.length == second.length &&
         memcmp(first.bytes, second.bytes, first.length) == 0;
}

const char *morale_match_name(const char *name, const char *text) {
  name = morale_skip_blanks(name);
  const char *word = morale_skip_blanks(text);
  if (*name && !((*name | *word) & 0x80) &&
      fold_ascii(*name) != fold_ascii(*word))
    return NULL;
  for (; *name; word = skip_separator(text)) {
    size_t name_length = get_word_length(name);
    size_t word_length = get_word_length(word);
    if (!compare_words(name, name_length, word, word_length))
      return NULL;
    name = skip_separator(name + name_length);
    text = word + word_length;
  }
  return is_joiner(text) ? NULL : text;
}

bool morale_names_equal(const char *a, const char *b) {
  size_t i = 0;
  for (; a[i] == b[i]; i++)
    if (!a[i])
      return true;
  unsigned a_letter = (unsigned)(a[i] | 0x20) - 'a';
  unsigned b_letter = (unsigned)(b[i] | 0x20) - 'a';
  if (a_letter != b_letter && a_letter < 26 && b_letter < 26)
    return false;
  const char *rest = morale_match_name(a, b);
  return rest && !*morale_skip_blanks(rest);
}

morale_name_key morale_fold_name(const char *name) {
  morale_name_key key = {{0}};
  size_t length = 0, capacity = sizeof key.text - 1;
  for (name = morale_skip_blanks(name); length < capacity && *name;) {
    folded_word folded;
    size_t word_length = get_word_length(name);
    fold_word(name, word_length, &folded);
    name = skip_separator(name + word_length);
    if (length)
      key.text[length++] = ' ';
    for (size_t i = 0; i < folded.length && length < capacity; i++)
      key.text[length++] = (char)fold_ascii(folded.bytes[i]);
  }
  return key;
}
