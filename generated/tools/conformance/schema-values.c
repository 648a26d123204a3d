/* Tangled from chapters/tools/conformance/schema-values.nw. Do not edit. */
/* Writes the model's types of names, numbers, dice and tables. */
#include "schema-values.h"
#include <ctype.h>
#include <limits.h>
#include <stdio.h>

static void write_alternatives(writer *out, const char *names) {
  for (const unsigned char *byte = (const unsigned char *)names; *byte; byte++)
    if (isalpha(*byte))
      write_format(out, "[%c%c]", tolower(*byte), toupper(*byte));
    else if (*byte == '|')
      write_char(out, '|');
    else if (strchr("- ", *byte))
      write_text(out, "([-_]|" BLANK "+)");
    else
      write_format(out, "[%c]", *byte);
}

void write_names_pattern(writer *out, const char *const *names) {
  write_text(out, BLANK "*");
  for (size_t i = 0; names[i]; i++) {
    write_char(out, i ? '|' : '(');
    write_alternatives(out, names[i]);
  }
  write_text(out, ")" BLANK "*");
}

void write_name_pattern(writer *out, const char *names) {
  write_names_pattern(out, MORALE_WORDS(names));
}

void write_enum(writer *out, const char *const *names) {
  write_text(out, "{'enum':[");
  for (; *names; names++)
    write_format(out, "'%s',", *names);
  write_text(out, "]}");
}

void write_description(writer *out, const char *text) {
  if (!text)
    return;
  write_text(out, "'description':'");
  for (; *text; text++)
    if (strchr("'\"\\\n", *text))
      write_format(out, "\\u%04x", (unsigned)*text);
    else
      write_char(out, *text);
  write_text(out, "',");
}

void write_range_pattern(writer *out, uint64_t min, uint64_t max) {
  write_text(out, "0*(");
  for (bool has_more = true; has_more;) {
    uint64_t scale = 1;
    int free_digits = 0;
    for (; min && scale <= UINT64_MAX / 10 && min % (scale * 10) == 0 &&
           max - min >= scale * 10 - 1;
         free_digits++)
      scale *= 10;
    uint64_t first = min / scale % 10, span = (max - min - (scale - 1)) / scale;
    span = span > 9 - first ? 9 - first : span;
    if (min / scale >= 10)
      write_format(out, "%llu", (unsigned long long)(min / scale / 10));
    write_format(out, "[%d-%d]", (int)first, (int)(first + span));
    if (free_digits)
      write_format(out, "[0-9]{%d}", free_digits);
    uint64_t block_end = min + span * scale + (scale - 1);
    has_more = block_end < max;
    write_char(out, has_more ? '|' : ')');
    min = block_end + 1;
  }
}
#define MINUS "(-|\\u2212|\\u2013)"

static void write_digits_pattern(writer *out, int64_t min, int64_t max) {
  write_text(out, "[+]?(");
  write_range_pattern(out, (uint64_t)(min < 0 ? 0 : min), (uint64_t)max);
  if (min <= 0) {
    write_text(out, "|" MINUS);
    write_range_pattern(out, 0, (uint64_t)-min);
  }
  write_char(out, ')');
}

static void write_integer_pattern(writer *out, int64_t min, int64_t max) {
  write_text(out, "[ \\t]*");
  write_digits_pattern(out, min, max);
  write_text(out, "[ \\t]*");
}
#define SPACE "[ \\t\\r\\n\\u00a0]*"
#define DIGITS "[0-9]+" SPACE
#define SIGN "(([+]" SPACE ")?" MINUS "|[+])" SPACE
#define FACE "(" SIGN ")?" DIGITS
#define DIE                                                                    \
  "[dD]" SPACE "([0-9]+|[%aA]|[{]" SPACE FACE "(," SPACE FACE ")*[}])" SPACE   \
  "([kK]" SPACE "[hHlL]" SPACE "0*[1-9][0-9]*" SPACE ")?"
#define TERM "(" DIGITS "(" DIE ")?|" DIE ")"
#define EXPRESSION SPACE "(" SIGN ")?" TERM "(" SIGN TERM ")*"
static void write_scalar_pattern(writer *out, const morale_field *input) {
  if (input->type == MORALE_NUMBER)
    write_integer_pattern(out, input->min, input->max);
  else if (input->type == MORALE_POOL)
    write_text(out, EXPRESSION);
  else if (input->type == MORALE_CHOICE)
    write_names_pattern(out, input->choices);
  else
    write_name_pattern(out, "false|true|no|yes|0|1|n|y");
}

void write_type_name(writer *out, const morale_field *input,
                     const char *suffix) {
  if (input->type == MORALE_NUMBER)
    write_format(out, "'integer.%d.%d", input->min, input->max);
  else if (input->type == MORALE_CHOICE) {
    write_text(out, "'choice");
    for (const char *const *choice = input->choices; *choice; choice++)
      write_format(out, ".%s", *choice);
  } else
    write_text(out, input->type == MORALE_FLAG ? "'flag" : "'expression");
  write_format(out, "%s'", suffix);
}

static void define_scalar(writer *out, const morale_field *input) {
  write_type_name(out, input, "");
  write_text(out, ":{'inline':true,'all':[[");
  if (input->type == MORALE_NUMBER)
    write_format(out, "{'type':'integer','minimum':%d,'maximum':%d}",
                 input->min, input->max);
  else if (input->type == MORALE_CHOICE)
    write_enum(out, input->choices);
  else if (input->type == MORALE_FLAG)
    write_text(out, "'boolean',{'enum':[0,1],'ts':'never'}");
  else
    write_text(out, "{'type':'integer','ts':'DiceExpression'}");
  write_text(out, ",{'type':'string','pattern':'^");
  write_scalar_pattern(out, input);
  write_text(out, "$'}]]},");
  write_type_name(out, input, "-value");
  write_text(out, ":{'inline':true,'all':[[");
  write_type_name(out, input, "");
  write_text(out, ",{'ts':'never','minItems':1,'maxItems':1,'input-list':");
  write_type_name(out, input, "");
  write_text(out, "}]]},");
}

static void write_axis_item_pattern(writer *out, const morale_field *input) {
  write_scalar_pattern(out, input);
  if (input->type != MORALE_NUMBER)
    return;
  write_text(out, "([.][.]");
  write_scalar_pattern(out, input);
  write_text(out, "(/");
  write_integer_pattern(out, 1, INT_MAX);
  write_text(out, ")?)?");
}

void define_input_types(writer *out, const morale_field *input) {
  define_scalar(out, input);
  write_type_name(out, input, "-items");
  write_text(out, ":{'inline':true,'all':[[");
  write_type_name(out, input, "");
  write_format(out,
               ",{'type':'string','ts':'%s','not':{'pattern':',$'},"
               "'pattern':'^(",
               input->type == MORALE_NUMBER ? "IntegerRange" : "never");
  write_axis_item_pattern(out, input);
  write_text(out, "(,|$))+$'}]]},");
  write_type_name(out, input, "-axis");
  write_text(out, ":{'inline':true,'all':[[");
  write_type_name(out, input, "-items");
  write_text(out, ",{'minItems':1,'input-list':");
  write_type_name(out, input, "-items");
  write_text(out, "}]]},");
}

typedef enum { ANY_VALUE, BOUND, INCLUSIVE_LOWER_BOUND } operand_role;

/* Returns the input that describes the operands of `field` in `role`. */
static morale_field get_operand_input(const morale_field *field,
                                      operand_role role) {
  morale_field input = {field->name, field->type, .min = INT_MIN,
                        .max = INT_MAX, .choices = field->choices};
  if (role != ANY_VALUE && field->zero_is_never)
    input.min = role == BOUND ? 1 : 2;
  if (role != ANY_VALUE && field->scale == MORALE_SEVERITY)
    input.choices++;
  return input;
}

static bool is_comparable(const morale_field *field) {
  return field->type == MORALE_NUMBER || field->ordered;
}

static bool allows_open_range(const morale_field *field) {
  return is_comparable(field) && field->scale != MORALE_GRADE;
}

static void write_operands(writer *out, const morale_field *field,
                           const char *format) {
  static const char roles[] = "VBL";
  for (; *format; format++) {
    const char *role = strchr(roles, *format);
    write_char(out, (char)(role ? '(' : *format));
    if (!role)
      continue;
    morale_field input = get_operand_input(field, (operand_role)(role - roles));
    write_scalar_pattern(out, &input);
    if (field->zero_is_never) {
      write_char(out, '|');
      write_name_pattern(out, "never");
    }
    write_char(out, ')');
  }
}

static void write_comparison_name(writer *out, const morale_field *field) {
  char suffix[32];
  morale_field input = get_operand_input(field, ANY_VALUE);
  (void)snprintf(suffix, sizeof suffix, "-comparison.%d.%d.%d", field->ordered,
                 (int)field->scale, field->zero_is_never);
  write_type_name(out, &input, suffix);
}

void define_comparison(writer *out, const morale_field *field) {
  write_comparison_name(out, field);
  write_text(out, ":{'inline':true,'type':'string','not':{'pattern':',$'},"
                  "'pattern':'^[^<=>!]*(");
  write_operands(out, field, is_comparable(field) ? "(<=?|>)B|>=L|" : "");
  write_operands(out, field, "[=!]?=((V([.][.]V)?");
  write_operands(out, field,
                 allows_open_range(field) ? "|L[.][.] *| *[.][.]B" : "");
  write_text(out, ")(,|$))+)$'},");
}

static void write_operand_literals(writer *out, const morale_field *field,
                                   operand_role role, bool is_allowed) {
  morale_field input = get_operand_input(field, role);
  write_format(out, ", %s",
               !is_allowed                    ? "never"
               : field->type == MORALE_NUMBER ? "bigint"
               : field->type == MORALE_FLAG   ? "boolean"
                                              : "");
  bool has_choices = is_allowed && field->type == MORALE_CHOICE;
  for (size_t i = 0; has_choices && input.choices[i]; i++)
    write_format(out, "%s`%s`", i ? " | " : "", input.choices[i]);
  write_repeated(out, " | `never`", field->zero_is_never);
}

void write_condition_type(writer *out, const morale_field *field) {
  write_format(out, "{'ts':'Condition<`%s`", field->name);
  write_operand_literals(out, field, ANY_VALUE, true);
  write_operand_literals(out, field, BOUND, is_comparable(field));
  write_operand_literals(out, field, BOUND, allows_open_range(field));
  write_text(out, ">','type':'string','pattern':'^");
  write_name_pattern(out, field->name);
  write_text(out, "[<=>!]','is':");
  write_comparison_name(out, field);
  write_text(out, "},");
}

void write_cell_type(writer *out, const morale_field *input) {
  write_char(out, '{');
  write_description(out, input->help);
  write_text(out, "'all':[[{'type':'string','ts':'never'},");
  if (input->type == MORALE_NUMBER)
    write_format(out, "{'type':'integer','minimum':%d,'maximum':%d}",
                 input->min, input->max);
  else if (input->type == MORALE_CHOICE)
    write_enum(out, input->choices);
  else
    write_text(out, "'boolean',{'enum':[0,1],'ts':'never'}");
  write_text(out, "]]},");
}

void write_table_type(writer *out, const morale_field *input) {
  write_text(out, "['table-text',{'minItems':1,'input-list':" FOLDED_OBJECT);
  for (const char *const *column = input->choices; *column; column++)
    write_format(out, "'%s':['integer',{'type':'string','ts':'never'}],",
                 *column);
  write_text(out, "}}}]");
}

static void define_faces(writer *out, const char *name,
                         const char *const *face_names) {
  write_format(out,
               "'%s-faces':{'inline':true,'input-list':[{'type':'integer',"
               "'minimum':%d,'maximum':%d},",
               name, INT_MIN, INT_MAX);
  if (face_names) {
    write_enum(out, face_names);
    write_char(out, ',');
  }
  write_text(out, "{'type':'string','pattern':'^[, \\t]*((");
  write_digits_pattern(out, INT_MIN, INT_MAX);
  if (face_names) {
    write_char(out, '|');
    write_names_pattern(out, face_names);
  }
  write_text(out, ")([, \\t]+|$))*$'}]},");
}

void define_value_types(writer *out, const morale_catalogue *catalogue) {
  const morale_rule *rule = NULL;
  define_faces(out, "numeric", NULL);
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++)
    if (rule->face_names)
      define_faces(out, rule->name, rule->face_names);
  write_text(out, "'seed':[{'type':'integer','minimum':0,"
                  "'maximum':1.8446744073709552e19},"
                  "{'type':'string','ts':'`${bigint}`','pattern':'^");
  write_range_pattern(out, 0, UINT64_MAX);
  write_text(out, "$'}],'seed-value':{'inline':true,'all':[['seed',"
                  "{'ts':'never','input-list':'seed','minItems':1,"
                  "'maxItems':1}]]},");
  write_text(out,
             "'table-text':{'description':'The text of a CSV or JSON file.',"
             "'type':'string','ts':'string','pattern':'[\\r\\n{]'},");
}
