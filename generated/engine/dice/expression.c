/* Tangled from chapters/engine/dice/expression.nw. Do not edit. */
/* The recursive-descent parser of dice expressions. */
#include "expression.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "pool.h"

typedef struct {
  const char *text, *cursor;
  morale_term *next_term;
  int *next_face;
  int64_t constant;
  morale_error *error;
} parser_state;

static bool skip_token(const char **text, const char *token) {
  size_t length = strlen(token);
  bool found = strncmp(*text, token, length) == 0;
  *text += found ? length : 0;
  return found;
}

bool morale_skip_minus(const char **text) {
  return skip_token(text, "-") || skip_token(text, "\u2212") ||
         skip_token(text, "\u2013");
}

static char peek_char(parser_state *parser) {
  do
    parser->cursor += strspn(parser->cursor, " \t\r\n");
  while (skip_token(&parser->cursor, "\u00A0"));
  return *parser->cursor;
}

static bool accept_char(parser_state *parser, const char *alternatives) {
  bool found = peek_char(parser) && strchr(alternatives, *parser->cursor);
  parser->cursor += found;
  return found;
}

static bool report_expected(parser_state *parser, const char *expected) {
  bool at_end = !peek_char(parser);
  return morale_fail(parser->error, MORALE_BAD_DICE, "",
                     "Cannot read the dice \"%s\": expected %s at %s%s%s. "
                     "Write them like 2d6+1, 4dA, d%%, 4d6kh3 or d{0,0,1}.",
                     morale_quote(parser->text).text, expected,
                     at_end ? "the end" : "\"",
                     morale_quote(parser->cursor).text, at_end ? "" : "\"");
}

static bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

static bool parse_number(parser_state *parser, const char *expected,
                         int *number) {
  if (!is_digit(peek_char(parser)))
    return report_expected(parser, expected);
  const char *digit = parser->cursor;
  for (*number = 0; is_digit(*digit); digit++) {
    if (*number > (INT_MAX - (*digit - '0')) / 10)
      return report_expected(parser, "a number within 32 bits");
    *number = *number * 10 + (*digit - '0');
  }
  parser->cursor = digit;
  return true;
}

/* Returns 1 or -1 for a sign, and 0 if there is none. */
static int parse_sign(parser_state *parser) {
  bool has_plus = accept_char(parser, "+");
  peek_char(parser);
  return morale_skip_minus(&parser->cursor) ? -1 : has_plus;
}

static bool parse_faces(parser_state *parser, morale_term *term) {
  term->faces = parser->next_face;
  do {
    bool negative = parse_sign(parser) < 0;
    int face = 0;
    if (!parse_number(parser, "a face", &face))
      return false;
    *parser->next_face++ = negative ? -face : face;
    term->sides++;
  } while (accept_char(parser, ","));
  if (accept_char(parser, "}"))
    return true;
  return report_expected(parser, "a comma or }");
}

static bool parse_die(parser_state *parser, morale_term *term) {
  if (accept_char(parser, "{"))
    return parse_faces(parser, term);
  if (accept_char(parser, "%")) {
    term->sides = 100;
    return true;
  }
  if (accept_char(parser, "aA")) {
    term->sides = 6;
    term->faces = morale_average_faces;
    return true;
  }
  return parse_number(parser, "a number of sides, %, A or {faces}",
                      &term->sides);
}

static bool parse_keep(parser_state *parser, morale_term *term) {
  bool keeps_lowest = accept_char(parser, "lL");
  if (!keeps_lowest && !accept_char(parser, "hH"))
    return report_expected(parser, "h or l after k");
  const char *start = parser->cursor;
  int kept_count = 0;
  if (!parse_number(parser, "how many dice to keep", &kept_count))
    return false;
  term->keep = keeps_lowest ? -kept_count : kept_count;
  if (kept_count)
    return true;
  parser->cursor = start;
  return report_expected(parser, "at least 1 die to keep");
}

static bool parse_term(parser_state *parser, bool subtracted) {
  int count = 1;
  if (!accept_char(parser, "dD")) {
    if (!parse_number(parser, "a number or a die", &count))
      return false;
    if (!accept_char(parser, "dD")) {
      parser->constant += subtracted ? -count : count;
      return true;
    }
  }
  morale_term *term = parser->next_term++;
  *term = (morale_term){.count = count, .subtracted = subtracted};
  return parse_die(parser, term) &&
         (!accept_char(parser, "kK") || parse_keep(parser, term));
}

static bool parse_expression(parser_state *parser, morale_pool *pool) {
  int sign = parse_sign(parser);
  do {
    if (!parse_term(parser, sign < 0))
      return false;
  } while ((sign = parse_sign(parser)));
  if (peek_char(parser))
    return report_expected(parser, "+ or -");
  pool->count = (int)(parser->next_term - pool->terms);
  if (llabs(parser->constant) > INT_MAX)
    *pool = (morale_pool){.constant = INT_MIN};
  else
    pool->constant = (int)parser->constant;
  return morale_pool_check(pool, parser->error);
}

morale_pool *morale_pool_parse(const char *text, morale_error *error) {
  text = text ? text : "";
  size_t length = strnlen(text, MORALE_MAX_EXPRESSION_LENGTH + 1);
  if (length > MORALE_MAX_EXPRESSION_LENGTH) {
    morale_fail(error, MORALE_TOO_LARGE, "",
                "A dice expression may have at most %d characters; "
                "shorten it.",
                MORALE_MAX_EXPRESSION_LENGTH);
    return NULL;
  }
  size_t capacity = length / 2 + 1;
  morale_pool *pool =
      malloc(sizeof *pool + capacity * (sizeof(morale_term) + sizeof(int)));
  if (!pool) {
    morale_fail_no_memory(error);
    return NULL;
  }
  morale_term *terms = (morale_term *)(pool + 1);
  pool->terms = terms;
  parser_state parser = {text, text, terms, (int *)(terms + capacity),
                         0,    error};
  if (parse_expression(&parser, pool))
    return pool;
  free(pool);
  return NULL;
}

void morale_pool_free(morale_pool *pool) {
  free(pool);
}
