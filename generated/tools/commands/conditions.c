/* Tangled from chapters/tools/commands/conditions.nw. Do not edit. */
/* Parsing, testing and describing conditions on an outcome. */
#include "conditions.h"
#include <limits.h>
#include <stdlib.h>

enum { AT_MOST, AT_LEAST, BELOW, ABOVE, NOT_EQUAL, DOUBLE_EQUAL, EQUAL };

static const struct {
  const char *symbol, *phrase;
} operators[] = {{"<=", "is at most"},
                 {">=", "is at least"},
                 {"<", "is less than"},
                 {">", "is more than"},
                 {"!=", "is not"},
                 {"==", "is"},
                 {"=", "is"}};
/* Ends `text` at its first `separator`; returns the rest, or NULL. */
static char *split_string(char *text, const char *separator) {
  char *match = strstr(text, separator);
  if (!match)
    return NULL;
  *match = '\0';
  return match + strlen(separator);
}

static char *trim_spaces(char *text) {
  for (size_t end = strlen(text); end && text[end - 1] == ' '; end--)
    text[end - 1] = '\0';
  return text + strspn(text, " ");
}

bool add_query_fields(morale_query *query, const char *names,
                      morale_error *error) {
  char *copy = strdup(names);
  bool ok = copy || morale_fail_no_memory(error);
  for (char *name = copy, *rest = NULL; ok && name; name = rest) {
    rest = split_string(name, ",");
    ok = morale_query_by(query, trim_spaces(name), error);
  }
  free(copy);
  return ok;
}

static const long long never_key = INT_MAX + 1LL;

static long long get_sort_key(const morale_field *field, int value) {
  return field->zero_is_never && !value ? never_key : value;
}

static bool matches_value(const condition_set *set,
                          const outcome_condition *condition, int value) {
  long long key = get_sort_key(condition->field, value);
  const key_interval *intervals = set->intervals + condition->first;
  bool found = false;
  for (int i = 0; !found && i < condition->count; i++)
    found = intervals[i].min <= key && key <= intervals[i].max;
  return found != (condition->comparison == NOT_EQUAL);
}

bool matches_conditions(const condition_set *set, const int *outcome) {
  for (int i = 0; i < set->count; i++) {
    const outcome_condition *condition = &set->conditions[i];
    if (!matches_value(set, condition, outcome[condition->field_index]))
      return false;
  }
  return true;
}

static bool parse_key(const morale_field *field, const char *text,
                      long long *key, morale_error *error) {
  morale_input input = {field->name, field->type, .min = INT_MIN,
                        .max = INT_MAX, .choices = field->choices};
  int value = 0;
  bool ok = (field->zero_is_never && morale_names_equal(text, "never")) ||
            morale_parse_value(&input, field->name, text, &value, error);
  *key = get_sort_key(field, value);
  return ok;
}

static const char *const *get_value_names(const morale_field *field) {
  static const char *const flag_names[] = {"false", "true", NULL};
  return field->type == MORALE_FLAG ? flag_names : field->choices;
}

static bool reject_comparison(const morale_field *field, long long key,
                              morale_error *error) {
  char lists[2][400] = {"", ""};
  morale_string_buffer before = {lists[0], sizeof *lists, 0};
  morale_string_buffer after = {lists[1], sizeof *lists, 0};
  const char *const *names = get_value_names(field);
  for (int i = 0; i <= key; i++)
    morale_append_format(&before, "%s%s", i ? "," : "", names[i]);
  for (long long i = key; names[i]; i++)
    morale_append_format(&after, "%s%s", i > key ? "," : "", names[i]);
  return morale_fail(error, MORALE_BAD_VALUE, "where",
                     "More or less than %s is ambiguous for %s. List the "
                     "values, such as %s=%s or %s=%s.",
                     names[key], field->name, field->name, lists[0],
                     field->name, lists[1]);
}

static bool check_comparison(const morale_field *field, int comparison,
                             const char *text, long long key,
                             morale_error *error) {
  if (field->type != MORALE_NUMBER)
    return (field->ordered && (key || field->scale != MORALE_SEVERITY)) ||
           reject_comparison(field, key, error);
  bool is_zero = key == never_key && !morale_names_equal(text, "never");
  if (field->zero_is_never &&
      (is_zero || key < 0 || (key == 1 && comparison == AT_LEAST)))
    return morale_fail(error, MORALE_BAD_VALUE, "where",
                       "This comparison with %s is ambiguous, because a %s "
                       "of 0 means never and sorts last. Write %s!=never "
                       "or %s=never.",
                       morale_quote(text).text, field->name, field->name,
                       field->name);
  return true;
}

static bool parse_comparison(const morale_field *field, int comparison,
                             const char *text, key_interval *interval,
                             morale_error *error) {
  long long key = 0;
  if (!parse_key(field, text, &key, error) ||
      !check_comparison(field, comparison, text, key, error))
    return false;
  bool is_greater = comparison == AT_LEAST || comparison == ABOVE;
  bool is_strict = comparison == BELOW || comparison == ABOVE;
  *interval = is_greater != (field->scale == MORALE_GRADE)
                  ? (key_interval){key + is_strict, LLONG_MAX}
                  : (key_interval){LLONG_MIN, key - is_strict};
  return true;
}

static bool parse_open_range(const morale_field *field, int comparison,
                             const char *text, key_interval *interval,
                             morale_error *error) {
  long long key = 0;
  if (field->scale == MORALE_GRADE)
    return parse_key(field, text, &key, error) &&
           reject_comparison(field, key, error);
  return parse_comparison(field, comparison, text, interval, error);
}

static bool parse_range(const morale_field *field, char *text,
                        key_interval *interval, morale_error *error) {
  char *rest = split_string(text, "..");
  const char *start = trim_spaces(text);
  const char *end = rest ? trim_spaces(rest) : start;
  if (!*start != !*end)
    return parse_open_range(field, *start ? AT_LEAST : AT_MOST,
                            *start ? start : end, interval, error);
  return parse_key(field, start, &interval->min, error) &&
         parse_key(field, end, &interval->max, error) &&
         (interval->min <= interval->max ||
          morale_fail(error, MORALE_BAD_VALUE, "where",
                      "The range of %s runs backwards; write %s..%s.",
                      field->name, morale_quote(end).text,
                      morale_quote(start).text));
}

static bool parse_values(condition_set *set, outcome_condition *condition,
                         char *text, morale_error *error) {
  bool is_list = condition->comparison >= NOT_EQUAL;
  for (char *rest = NULL; text; text = rest, condition->count++) {
    rest = is_list ? split_string(text, ",") : NULL;
    if (set->interval_count == MAX_INTERVALS)
      return morale_fail(error, MORALE_TOO_LARGE, "where",
                         "where takes at most %d values. Use ranges, such "
                         "as total=8..12.",
                         MAX_INTERVALS);
    key_interval *interval = &set->intervals[set->interval_count++];
    if (is_list ? !parse_range(condition->field, text, interval, error)
                : !parse_comparison(condition->field, condition->comparison,
                                    trim_spaces(text), interval, error))
      return false;
  }
  return true;
}

static bool select_field(outcome_condition *condition, morale_query *query,
                         const char *name, morale_error *error) {
  if (!morale_query_by(query, name, error))
    return false;
  int count = 0;
  const morale_field *const *fields = morale_query_fields(query, &count);
  while (!morale_names_equal(fields[condition->field_index]->name, name))
    condition->field_index++;
  condition->field = fields[condition->field_index];
  return true;
}

static bool find_operator(const char *text, size_t offset, int *comparison,
                          morale_error *error) {
  for (*comparison = 0; *comparison <= EQUAL; ++*comparison) {
    const char *symbol = operators[*comparison].symbol;
    if (!strncmp(text + offset, symbol, strlen(symbol)))
      return true;
  }
  return morale_fail(error, MORALE_BAD_VALUE, "where",
                     "where is \"%s\", but must be FIELD=VALUE, such as "
                     "result=breaks or total=8..12, or use one of != < <= "
                     "> >=, in quotes for a shell: 'total>7'.",
                     morale_quote(text).text);
}

bool add_condition(condition_set *set, morale_query *query, const char *text,
                   morale_error *error) {
  outcome_condition *condition = &set->conditions[set->count++];
  *condition = (outcome_condition){.first = set->interval_count};
  size_t name_length = strcspn(text, "<>=!");
  if (!find_operator(text, name_length, &condition->comparison, error))
    return false;
  char *copy = strdup(text);
  if (!copy)
    return morale_fail_no_memory(error);
  copy[name_length] = '\0';
  char *values =
      copy + name_length + strlen(operators[condition->comparison].symbol);
  bool ok = select_field(condition, query, trim_spaces(copy), error) &&
            parse_values(set, condition, values, error);
  free(copy);
  return ok;
}

static void describe_key(writer *out, long long key) {
  if (key == never_key)
    write_text(out, "never");
  else
    write_integer(out, key);
}

static void describe_range(writer *out, key_interval range) {
  write_repeated(out, "up to ", range.min == LLONG_MIN);
  describe_key(out, range.min == LLONG_MIN ? range.max : range.min);
  if (range.max == LLONG_MAX)
    write_text(out, " or more");
  else if (range.min != LLONG_MIN && range.min != range.max) {
    write_text(out, " to ");
    describe_key(out, range.max);
  }
}

static void describe_numbers(writer *out, const outcome_condition *condition,
                             const key_interval *intervals) {
  int comparison = condition->comparison;
  bool includes_never = false;
  write_format(out, "%s ", operators[comparison].phrase);
  for (int i = 0; i < condition->count; i++) {
    key_interval range = intervals[i];
    write_repeated(out, " or ", i > 0);
    if (comparison >= NOT_EQUAL)
      describe_range(out, range);
    else if (range.max == LLONG_MAX)
      describe_key(out, range.min - (comparison == ABOVE));
    else
      describe_key(out, range.max + (comparison == BELOW));
    includes_never |= range.max == LLONG_MAX && range.min < never_key;
  }
  write_repeated(out, " or never",
                 includes_never && condition->field->zero_is_never);
}

static void describe_choices(writer *out, const condition_set *set,
                             const outcome_condition *condition) {
  const char *const *names = get_value_names(condition->field);
  int match_count = 0;
  for (int i = 0; names[i]; i++)
    if (matches_value(set, condition, i))
      write_format(out, "%s%s", match_count++ ? " or " : "is ", names[i]);
  write_repeated(out, "is none of its values", !match_count);
}

void describe_conditions(writer *out, const condition_set *set) {
  for (int i = 0; i < set->count; i++) {
    const outcome_condition *condition = &set->conditions[i];
    write_format(out, "%s%s ", i ? " and " : "", condition->field->name);
    if (condition->field->type == MORALE_NUMBER)
      describe_numbers(out, condition, set->intervals + condition->first);
    else
      describe_choices(out, set, condition);
  }
}
