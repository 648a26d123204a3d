/* Tangled from chapters/tools/conformance/typescript.nw. Do not edit. */
/* Translates the model to TypeScript declarations. */
#include "typescript.h"
#include "reply.h"
#include "schema-model.h"
#include <ctype.h>

typedef struct {
  writer *out;
  json_t *model;
} translator;

static void translate_type(const translator *context, json_t *type);
static const char *get_string(json_t *type, const char *key) {
  return json_string_value(json_object_get(type, key));
}

static bool is_never(const translator *context, json_t *type) {
  if (json_is_string(type))
    type = json_object_get(context->model, json_string_value(type));
  const char *override = get_string(type, "ts");
  return override ? !strcmp(override, "never")
                  : json_object_get(type, "pattern") != NULL;
}

static void write_identifier(writer *out, const char *name) {
  for (size_t i = 0; name[i]; i++)
    if (name[i] != '-')
      write_char(out, (char)(!i || name[i - 1] == '-'
                                 ? toupper((unsigned char)name[i])
                                 : name[i]));
}

static void translate_name(const translator *context, const char *name) {
  json_t *definition = json_object_get(context->model, name);
  if (!definition)
    write_text(context->out, strcmp(name, "integer") ? name : "number");
  else if (json_object_get(definition, "inline"))
    translate_type(context, definition);
  else
    write_identifier(context->out, name);
}

static void translate_union(const translator *context, json_t *types,
                            size_t stride) {
  const char *separator = "";
  write_char(context->out, '(');
  for (size_t i = stride - 1; i < json_array_size(types); i += stride)
    if (!is_never(context, json_array_get(types, i))) {
      write_text(context->out, separator);
      translate_type(context, json_array_get(types, i));
      separator = " | ";
    }
  write_text(context->out, *separator ? ")" : "never)");
}

static void translate_enum(writer *out, json_t *values) {
  for (size_t i = 0; i < json_array_size(values); i++) {
    write_text(out, i ? " | " : "(");
    write_json_value(out, json_array_get(values, i));
  }
  write_char(out, ')');
}

static void translate_description(writer *out, json_t *type) {
  if (get_string(type, "description"))
    write_format(out, "/** %s */\n", get_string(type, "description"));
}

static void translate_members(const translator *context, json_t *object) {
  const char *key = NULL;
  json_t *type = NULL;
  write_text(context->out, "{\n");
  json_object_foreach(json_object_get(object, "members"), key, type) {
    if (json_object_size(type) == 1 && is_never(context, type))
      continue;
    bool is_optional = strchr(key, '?');
    translate_description(context->out, type);
    write_format(context->out, "\"%.*s\"%s: ", (int)strcspn(key, "|?"), key,
                 is_optional ? "?" : "");
    translate_type(context, type);
    write_text(context->out, is_optional && json_object_get(object, "nullable")
                                 ? " | null;\n"
                                 : ";\n");
  }
  write_char(context->out, '}');
}

static void translate_list(const translator *context, json_t *element,
                           const char *array_type) {
  write_format(context->out, "%s<", array_type);
  translate_type(context, element);
  write_char(context->out, '>');
}

/* Returns false, having written nothing, if `type` has no such keyword. */
static bool translate_keyword(const translator *context, json_t *type) {
  json_t *value = NULL;
  if ((value = json_object_get(type, "members")) && !json_object_size(value))
    write_text(context->out, "Record<string, never>");
  else if (value)
    translate_members(context, type);
  else if ((value = json_object_get(type, "list")))
    translate_list(context, value, "Array");
  else if ((value = json_object_get(type, "input-list")))
    translate_list(context, value, "ReadonlyArray");
  else if ((value = json_object_get(type, "cases")))
    translate_union(context, value, 2);
  else if ((value = json_object_get(type, "enum")))
    translate_enum(context->out, value);
  else if ((value = json_object_get(type, "const")))
    write_json_value(context->out, value);
  else if ((value = json_object_get(type, "is")) ||
           (value = json_object_get(type, "type")))
    translate_type(context, value);
  else
    return false;
  return true;
}

static void translate_type(const translator *context, json_t *type) {
  if (json_is_string(type))
    translate_name(context, json_string_value(type));
  else if (json_is_array(type))
    translate_union(context, type, 1);
  else if (get_string(type, "ts"))
    write_text(context->out, get_string(type, "ts"));
  else {
    bool has_operand = translate_keyword(context, type);
    json_t *operands = json_object_get(type, "all");
    for (size_t i = 0; i < json_array_size(operands); i++) {
      write_repeated(context->out, " & ", has_operand);
      translate_type(context, json_array_get(operands, i));
      has_operand = true;
    }
    write_repeated(context->out, "unknown", !has_operand);
  }
}

static const char helper_types[] =
    "// Generated by morale vectors --types.\n\n"
    "type Die = `${bigint | \"\"}d${bigint | \"A\" | \"%\" | `{${string}}`}"
    "${\"\" | `k${\"h\" | \"l\"}${bigint}`}`;\n"
    "/** Such as \"2d6+1\". Only the first term is type-checked. */\n"
    "export type DiceExpression = Die | `${Die | bigint}${\"\" | \" \"}"
    "${\"+\" | \"-\"}${string}`;\n"
    "/** Such as \"2..12\", or \"0..60/5\" in steps of five. */\n"
    "export type IntegerRange = "
    "`${bigint}..${bigint}${\"\" | `/${bigint}`}`;\n"
    "/** Such as \"result=breaks\" or \"total>=8\". Only the first item of a "
    "list is type-checked. */\n"
    "export type Condition<Name extends string, Operand extends Literal, "
    "Bound extends Literal, OpenEnd extends Literal> =\n"
    "  | `${Name}${\"<\" | \"<=\" | \">\" | \">=\"}${Bound}`\n"
    "  | `${Name}${\"=\" | \"==\" | \"!=\"}${Operand | `${Operand}..${Operand}`"
    " | `${OpenEnd}..` | `..${OpenEnd}` | `${Operand},${string}`}`;\n"
    "type Literal = string | bigint | boolean;\n";
void write_typescript(const verb_request *request) {
  writer *out = request->report.out;
  translator context = {out, build_model(request)};
  const char *name = NULL;
  json_t *type = NULL;
  write_text(out, helper_types);
  json_object_foreach(context.model, name, type) {
    if (json_object_get(type, "inline"))
      continue;
    write_char(out, '\n');
    translate_description(out, type);
    write_text(out, "export type ");
    write_identifier(out, name);
    write_text(out, " = ");
    translate_type(&context, type);
    write_text(out, ";\n");
  }
  json_decref(context.model);
}
