/* Tangled from chapters/tools/commands/morale-cell.nw. Do not edit. */
/* The parser of a morale cell, such as "7 (10 with leader)". */
#include "morale-cell.h"
#include "bestiary-words.h"
#include <stdlib.h>

#define HIT_DICE "hd|hit dice|hit die|"

static bool is_bound_to_next(const char *end) {
  const char *next = skip_spaces(end);
  bool is_range = *next == '-' || starts_with_word(next, "to|");
  const char *operand = *next == '+' || is_range
                            ? skip_spaces(next + (is_letter(*next) ? 2 : 1))
                            : next;
  return is_letter(*end) || *next == '%' ||
         (*end == '.' && is_digit(end[1 + (end[1] == '.')])) ||
         (*end == '-' && is_letter(end[1])) ||
         (operand != next && is_digit(*operand)) ||
         (starts_with_word(operand, "d|x|") &&
          is_digit(*skip_spaces(operand + 1))) ||
         starts_with_word(operand,
                          HIT_DICE "hp|hit points|attacks|or more|or less|"
                                   "or fewer|");
}

static bool follows_citation(const char *cell, const char *cursor) {
  enum { MAX_CITATION_LENGTH = 60 };
  bool is_bare = strchr(",)]", cursor[strspn(cursor, "0123456789")]) != NULL;
  const char *start = cursor;
  while (start > cell && cursor - start < MAX_CITATION_LENGTH &&
         !strchr("()[];:", start[-1]) &&
         (start[-1] != ',' ||
          (is_bare && start - cell > 1 && is_digit(start[-2]))))
    start--;
  return find_word(start, cursor, "see|cf|notes|pages|pp|") &&
         !follows_word(cell, cursor, MORALE_LABELS);
}

static bool is_reference(const char *cell, const char *cursor) {
  if (is_letter(cursor[-1]))
    return !follows_word(cell, cursor, MORALE_LABELS "m|mor|mr|or|and|");
  return (cursor[-1] == '[' && cursor - cell > 1 && cursor[-2] != ' ') ||
         (cursor[-1] == '(' &&
          !strncmp(cursor + strspn(cursor, "0123456789"), "+)", 2)) ||
         follows_word(cell, cursor,
                      "p|pg|page|note|footnote|fn|ref|table|chapter|ch|"
                      "section|sec|rule|appendix|book|vol|volume|issue|"
                      "module|area|room|mm|dmg|phb|rc|srd|") ||
         follows_citation(cell, cursor);
}

static bool is_bound_to_previous(const char *cell, const char *cursor) {
  const char *before = cursor;
  while (before > cell && before[-1] == ' ')
    before--;
  if (before == cell)
    return false;
  bool is_joined = before[-1] == '-' || follows_word(cell, before, "to|");
  const char *left = before - 1;
  while (is_joined && left > cell && strchr(" to", left[-1]))
    left--;
  return strchr("+^#", before[-1]) ||
         (before[-1] == '>' && follows_word(cell, before - 1, "sup|") &&
          before - cell > 4 && before[-5] == '<') ||
         (is_joined && left > cell && strchr("0123456789%", left[-1])) ||
         (before - cell > 1 && !strncmp(before - 2, "\u00A7", 2)) ||
         follows_word(cell, cursor, "d|x|hd|level|type|") ||
         is_reference(cell, cursor);
}

static bool is_unit_or_plural(const char *word) {
  const char *end = skip_letters(word);
  bool is_plural = end - word > 2 && strchr("sS", end[-1]) &&
                   !strchr("sSuU", end[-2]) &&
                   !starts_with_word(word, "dans|sans|");
  return is_plural ||
         starts_with_word(word, STATISTICS "damage|ft|feet|men|gp|sp|per|");
}

typedef struct {
  const char *start, *end; /* NULL if there are no more */
  long value;
  bool is_relative; /* it is added to the score */
} number_token;

#define FRACTIONS "1/2|1/3|2/3|1/4|3/4|"

static bool is_quantity(const char *cell, number_token token) {
  const char *label = token.start;
  while (label > cell && strchr(" :", label[-1]))
    label--;
  return *token.end == '+' || *token.end == '\'' || token.value < 0 ||
         is_unit_or_plural(skip_spaces(token.end)) ||
         starts_with_word(token.start, FRACTIONS) ||
         (token.start - cell > 2 &&
          starts_with_word(token.start - 2, FRACTIONS)) ||
         follows_word(cell, label, STATISTICS "hp|attacks|damage|") ||
         follows_word(cell, token.start,
                      "of|than|least|most|over|under|above|below|"
                      "with|if|when|after|per|within|");
}

static bool has_decimal_comma(const char *cell, number_token token) {
  if (*token.end != ',' || !is_digit(token.end[1]))
    return false;
  const char *after = token.end + 1 + strspn(token.end + 1, "0123456789");
  bool is_listed = (*after == ',' && is_digit(after[1])) ||
                   (token.start > cell && token.start[-1] == ',');
  bool is_score =
      after - token.end == 3 && token.end[1] == '1' && token.end[2] <= '2';
  return !is_listed && !is_score;
}

static bool parse_modifier(const char *cell, number_token *token) {
  const char *sign = token->start - 1, *before = sign;
  const char *word = skip_spaces(token->end);
  while (before > cell && before[-1] == ' ')
    before--;
  if (starts_with_word(word, MORALE_LABELS))
    word = skip_spaces(skip_letters(word));
  if (before == cell || !strchr("+-", *sign) ||
      !(strchr("([;,", before[-1]) ||
        follows_word(cell, sign, "or|and|but|")) ||
      !starts_with_word(word,
                        "with|w|without|if|when|while|unless|in|at|by|near|"
                        "against|vs|versus|after|during|under|"))
    return false;
  *token = (number_token){sign, word, token->value, .is_relative = true};
  return true;
}

static bool is_delimiter(const char *cursor) {
  return *cursor == '/' ? is_digit(*skip_spaces(cursor + 1))
                        : strchr("()[];,", *cursor) != NULL;
}

static number_token find_plain_number(const char *cell, const char *cursor,
                                      int found_count) {
  bool in_phrase = found_count > 1;
  while (*cursor) {
    if (!is_digit(*cursor)) {
      in_phrase = in_phrase && !is_delimiter(cursor);
      cursor++;
      continue;
    }
    char *end;
    number_token token = {.start = cursor, .value = strtol(cursor, &end, 10)};
    if (cursor > cell && cursor[-1] == '-' &&
        !(cursor - 1 > cell && is_letter(cursor[-2])))
      token.value = -token.value;
    size_t zero_count = *end == '.' || *end == ',' ? strspn(end + 1, "0") : 0;
    token.end = zero_count && !is_digit(end[1 + zero_count])
                    ? end + 1 + zero_count
                    : end;
    if (found_count && parse_modifier(cell, &token))
      return token;
    bool is_decimal = has_decimal_comma(cell, token);
    if (!is_decimal && !is_bound_to_next(token.end) &&
        !is_bound_to_previous(cell, token.start) &&
        !(found_count && is_quantity(cell, token)) &&
        (!in_phrase || follows_word(cell, cursor, "or|and|but|")))
      return token;
    cursor = token.end + is_decimal;
    cursor += is_decimal || *cursor == '.' ? strspn(cursor, ".0123456789") : 0;
  }
  return (number_token){0};
}

typedef struct {
  const char *start, *end;
} span;

static span trim_span(span text) {
  static const char punctuation[] = " *_:=-.()[];,/";
  while (text.start < text.end && strchr(punctuation, *text.start))
    text.start++;
  if (starts_with_word(text.start, "or|and|but|"))
    while (text.start < text.end && is_letter(*text.start))
      text.start++;
  while (text.start < text.end && *text.start == ' ')
    text.start++;
  while (text.end > text.start && strchr(punctuation, text.end[-1]))
    text.end--;
  if (follows_word(text.start, text.end, "or|and|but|" MORALE_LABELS))
    while (text.end > text.start && is_letter(text.end[-1]))
      text.end--;
  while (text.end > text.start && text.end[-1] == ' ')
    text.end--;
  return text;
}

static span get_phrase_after(const char *cursor, const char *limit) {
  const char *end = cursor;
  while (end < limit && !is_delimiter(end))
    end++;
  return (span){cursor, end};
}

static span get_phrase_before(const char *limit, const char *cursor) {
  const char *start = cursor;
  while (start > limit && !is_delimiter(start - 1))
    start--;
  return (span){start, cursor};
}

static span find_condition(number_token token, const char *from,
                           const char *to) {
  span after = get_phrase_after(token.end, to), words = trim_span(after);
  if (words.start == words.end)
    words = trim_span(get_phrase_before(from, token.start));
  if (words.start == words.end && *after.end == '(') {
    span bracket = get_phrase_after(after.end + 1, to);
    if (*bracket.end == ')')
      words = trim_span(bracket);
  }
  return words;
}

static number_token find_unbracketed_number(const char *cell,
                                            number_token token) {
  for (const char *cursor = cell; token.start;
       token = find_plain_number(cell, cursor, 0)) {
    while (cursor < token.start)
      cursor = skip_bracket(cursor);
    if (cursor == token.start)
      break;
  }
  return token;
}

static void reverse_bytes(char *start, char *end) {
  for (; start < --end; start++) {
    char saved = *start;
    *start = *end;
    *end = saved;
  }
}

static void move_score_first(char *cell, char *end) {
  number_token first = find_plain_number(cell, cell, 0);
  const char *score = find_unbracketed_number(cell, first).start;
  if (!score || score == first.start)
    return;
  span words = find_condition(first, cell, score);
  if (words.start == words.end)
    return;
  reverse_bytes(cell, cell + (score - cell));
  reverse_bytes(cell + (score - cell), end);
  reverse_bytes(cell, end);
}

static bool is_day_month_year(const char *cursor) {
  int number_count = 0;
  bool has_large_number = false;
  for (char *end; is_digit(*cursor);
       cursor = end + (*end && strchr("/.-", *end))) {
    has_large_number |= strtol(cursor, &end, 10) > MORALE_HIGHEST_SCORE;
    number_count++;
  }
  return number_count == 3 && has_large_number && !*cursor;
}

static bool depends_on_hit_dice(const char *cell, const char *end,
                                number_token first, number_token second) {
  const char *hit_dice = find_word(cell, end, HIT_DICE);
  if (!hit_dice || !second.start)
    return false;
  const char *third = find_plain_number(cell, second.end, 2).start;
  span condition = find_condition(second, first.end, third ? third : end);
  return hit_dice < get_phrase_before(first.end, second.start).start ||
         hit_dice == skip_spaces(first.end) ||
         follows_word(cell, hit_dice, "by|per|") ||
         condition.start == condition.end;
}
#define DATE_CHARACTERS "0123456789 ./,-"

static bool is_date_cell(const char *cell) {
  const char *word = cell + strspn(cell, DATE_CHARACTERS);
  const char *rest = skip_letters(word);
  if (rest[strspn(rest, DATE_CHARACTERS)] || !strpbrk(cell, "123456789"))
    return false;
  if (!*word)
    return is_day_month_year(cell);
  return starts_with_word(word,
                          "jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|"
                          "dec|january|february|march|april|june|july|august|"
                          "september|october|november|december|");
}

static size_t count_numbers(const char *text) {
  size_t count = 0;
  for (; *text; text++)
    count += is_digit(text[0]) && !is_digit(text[1]);
  return count;
}

static bool has_words(const char *text) {
  while (*text && !is_letter(*text))
    text++;
  return *text;
}

static bool is_d20_rating(const char *cell, const char *end, long number) {
  static const struct {
    const char *words;
    long min, max;
  } bands[] = {{"unreliable|", 2, 4}, {"unsteady|", 5, 7},
               {"steady|", 11, 12},   {"elite|", 13, 14},
               {"champion|", 15, 16}, {"fanatic|", 17, 18},
               {"fearless|", 19, 20}};
  for (size_t i = 0; i < sizeof bands / sizeof *bands; i++)
    if (number >= bands[i].min && number <= bands[i].max)
      return find_word(cell, end, bands[i].words) != NULL;
  return false;
}

static void classify_cell(monster *item, const char *cell, const char *end,
                          number_token first) {
  const char *digits = cell + strcspn(cell, "0123456789");
  item->number = first.start ? first.value : strtol(digits, NULL, 10);
  if (*cell == '+' && digits == cell + 1)
    item->kind = CELL_SIGNED;
  else if (is_d20_rating(cell, digits < end ? digits : cell, item->number))
    item->kind = CELL_D20_RATING;
  else if (first.start)
    item->kind = CELL_NUMBER;
}

static const char *store_condition(span words, char **next) {
  size_t size = (size_t)(words.end - words.start);
  char *copy = memcpy(*next, words.start, size);
  copy[size] = '\0';
  *next += size + 1;
  return copy;
}

static span find_score_condition(const char *cell, number_token score,
                                 number_token other, span taken) {
  span words = find_condition(score, cell, other.start);
  if (taken.start < taken.end && words.end > taken.start)
    words = trim_span(get_phrase_before(cell, score.start));
  return words;
}

static bool check_score_range(monster *item, number_token token) {
  bool ok =
      token.value >= MORALE_LOWEST_SCORE && token.value <= MORALE_HIGHEST_SCORE;
  item->out_of_range |= !ok;
  return ok;
}

bool parse_morale_cell(morale_array *alternatives, monster *item, char *cell,
                       char **next_text) {
  bool is_stat_line = normalise_cell(cell, item->cell);
  char *end = cell + strlen(cell);
  move_score_first(cell, end);
  number_token last = find_plain_number(cell, cell, 0);
  number_token token = last.start ? find_plain_number(cell, last.end, 1) : last;
  if (is_stat_line && !last.start)
    item->kind = CELL_STAT_LINE;
  item->is_date = is_date_cell(cell);
  if (item->is_date || depends_on_hit_dice(cell, end, last, token) ||
      starts_with_word(cell + strspn(cell, " *_"), "varies|variable|special|"))
    return true;
  classify_cell(item, cell, end, last);
  if (!last.start || item->kind == CELL_D20_RATING)
    return true;
  item->score = check_score_range(item, last) ? (int)last.value : 0;
  size_t unparsed_count = count_numbers(last.end);
  const char *score_start = last.start;
  for (number_token next; token.start; last = token, token = next) {
    next = find_plain_number(cell, token.end, 2);
    if (token.is_relative && token.value <= MORALE_HIGHEST_SCORE)
      token.value = item->score ? item->score + token.value : 0;
    if (check_score_range(item, token)) {
      alternative_score *other =
          morale_array_extend(alternatives, 1, sizeof *other);
      if (!other || alternatives->count > BESTIARY_MAX_ALTERNATIVES)
        return false;
      span words =
          find_condition(token, last.end, next.start ? next.start : end);
      if (last.start == score_start && item->score)
        item->condition = store_condition(
            find_score_condition(cell, last, token, words), next_text);
      *other = (alternative_score){(int)token.value,
                                   store_condition(words, next_text)};
      size_t parsed_count = 1 + count_numbers(other->condition);
      unparsed_count -=
          parsed_count < unparsed_count ? parsed_count : unparsed_count;
      item->alternative_count++;
    }
  }
  item->has_unparsed_text =
      unparsed_count || (!item->alternative_count && has_words(last.end));
  return true;
}
