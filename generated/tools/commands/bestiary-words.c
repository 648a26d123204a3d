/* Tangled from chapters/tools/commands/bestiary-words.nw. Do not edit. */
/* Normalises a morale cell, and decides whether a type is fearless. */
#include "bestiary-words.h"
#include <utf8proc.h>

static void copy_as_ascii(char *to, const char *text) {
  utf8proc_int32_t code_point;
  for (utf8proc_ssize_t size;
       *text && (size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1,
                                         &code_point)) > 0;
       text += size) {
    utf8proc_category_t category = utf8proc_category(code_point);
    if (category == UTF8PROC_CATEGORY_ZS || code_point < ' ')
      *to++ = ' ';
    else if (category == UTF8PROC_CATEGORY_PD || code_point == 0x2212)
      *to++ = '-';
    else if (code_point > 0xFF00 && code_point < 0xFF5F)
      *to++ = (char)(code_point - 0xFF00 + ' ');
    else
      to = (char *)memcpy(to, text, (size_t)size) + size;
  }
  *to = '\0';
}

static void blank_links(char *cursor) {
  while (*cursor) {
    size_t size = is_letter(*cursor) ? strcspn(cursor, " ()[]<>") : 1;
    bool has_dot = false, is_link = false;
    for (size_t i = 1; i < size; i++) {
      has_dot |= cursor[i] == '.' && is_letter(cursor[i - 1]) &&
                 is_letter(cursor[i + 1]);
      is_link |= cursor[i] == '/' && (has_dot || cursor[i - 1] == ':');
    }
    if (is_link)
      memset(cursor, ' ', size);
    cursor += size;
  }
}

const char *skip_bracket(const char *cursor) {
  long depth = 0;
  do
    depth +=
        (*cursor == '(' || *cursor == '[') - (*cursor == ')' || *cursor == ']');
  while (*++cursor && depth > 0);
  return cursor;
}

/* Returns the first of `words` outside brackets, or the text's end. */
static const char *find_unbracketed_word(const char *cursor,
                                         const char *words) {
  while (*cursor && !(is_letter(*cursor) && starts_with_word(cursor, words)))
    cursor = is_letter(*cursor) ? skip_letters(cursor) : skip_bracket(cursor);
  return cursor;
}

static bool extract_morale(char *cell) {
  if (!*find_unbracketed_word(cell, STATISTICS))
    return false;
  const char *label = find_unbracketed_word(cell, MORALE_LABELS);
  const char *start = *label ? label : cell;
  const char *end = find_unbracketed_word(start, STATISTICS "hd|hp|al|na|tt|");
  bool is_unlabelled = !*label;
  if (strspn(skip_letters(label), ",;") ||
      (is_unlabelled && !strspn(skip_spaces(skip_letters(end)), ":0123456789")))
    end = start;
  memmove(cell, start, (size_t)(end - start));
  cell[end - start] = '\0';
  return is_unlabelled;
}

bool normalise_cell(char *to, const char *cell) {
  copy_as_ascii(to, cell);
  blank_links(to);
  return extract_morale(to);
}

static const char classifier_words[] = FEARLESS_KINDS
    "tiny|small|medium|large|huge|gargantuan|giant|greater|lesser|"
    "corporeal|incorporeal|mindless|intelligent|magical|enchanted|"
    "lawful|neutral|chaotic|evil|unaligned|"
    "animal|beast|construct|creature|dragon|humanoid|monster|person|plant|"
    "spirit|swarm|skeleton|zombie|ghost|slime|type|and|or|";
bool is_fearless_type(const char *type) {
  for (const char *end; *type; type = end + (*end != '\0')) {
    end = type + strcspn(type, ",;/|()[]");
    size_t word_count = 0, unknown_count = 0;
    for (const char *cursor = type; cursor < end; cursor++)
      if (is_letter(*cursor) && (cursor == type || !is_letter(cursor[-1]))) {
        word_count++;
        unknown_count += !starts_with_word(cursor, classifier_words);
      }
    if (unknown_count && word_count > 1)
      return false;
    if (find_word(type, end, FEARLESS_KINDS))
      return true;
  }
  return false;
}
