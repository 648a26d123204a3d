/* Tangled from chapters/tools/conformance/schema-rules.nw. Do not edit. */
/* Writes the model's types of the requests that name a rule. */
#include "schema-rules.h"
#include "schema-values.h"
#include "tools/commands/conditions.h"

static void write_input(writer *out, const morale_slot *slot,
                        const char *suffix) {
  const morale_field *input = slot->input;
  write_format(out, "'%s%s':{", slot->name,
               morale_is_required(input) ? "" : "?");
  write_description(out, input->help);
  if (input->type == MORALE_ROWS) {
    write_text(out, "'all':[");
    write_table_type(out, input);
    write_char(out, ']');
  } else {
    write_text(out, "'is':");
    write_type_name(out, input, suffix);
  }
  write_text(out, "},");
}

typedef struct {
  morale_slot slots[MORALE_MOST_SLOTS];
  int count;
  int selector_index; /* -1 if no input depends on another */
  const morale_slot *selector;
} input_list;

static void list_inputs(const morale_rule *rule, input_list *inputs) {
  inputs->count = morale_rule_slots(rule, inputs->slots);
  inputs->selector_index = -1;
  inputs->selector = NULL;
  for (int i = 0; i < inputs->count; i++)
    if (inputs->slots[i].when >= 0) {
      inputs->selector_index = inputs->slots[i].when;
      inputs->selector = &inputs->slots[inputs->selector_index];
    }
}

static void write_inputs(writer *out, const input_list *inputs, int choice,
                         const char *suffix) {
  write_text(out, INPUTS_OBJECT);
  for (int i = 0; i < inputs->count; i++) {
    const morale_slot *slot = &inputs->slots[i];
    if (slot == inputs->selector) {
      const char *name = slot->input->choices[choice];
      write_format(out, "'%s':{'ts':'`%s`','is':", slot->name, name);
      write_type_name(out, slot->input, "-value");
      write_format(out, ",'constraints':['includes-%s']},", name);
    } else if (slot->when < 0 || slot->is == choice)
      write_input(out, slot, suffix);
  }
  write_text(out, "}},");
}

static void define_choice_test(writer *out, const char *choice) {
  write_format(out,
               "'matches-%s':{'inline':true,'type':'string',"
               "'pattern':'(^|,)",
               choice);
  write_name_pattern(out, choice);
  write_format(out,
               "(,|$)'},'includes-%s':{'inline':true,'all':[["
               "'matches-%s',{'type':'array','contains':'matches-%s'}]]},",
               choice, choice, choice);
}

static void write_choice_test(writer *out, const morale_slot *selector,
                              int choice) {
  write_format(out,
               "{'open':true,'folded':true,'nullable':true,"
               "'members':{'%s':'includes-%s'}}",
               selector->name, selector->input->choices[choice]);
}

static void constrain_by_choice(writer *out, const input_list *inputs,
                                int choice) {
  write_text(out, "{'if':");
  write_choice_test(out, inputs->selector, choice);
  write_text(out, ",'then':" FOLDED_OBJECT);
  for (int i = 0; i < inputs->count; i++)
    if (inputs->slots[i].when >= 0 && inputs->slots[i].is == choice)
      write_input(out, &inputs->slots[i], "-axis");
  write_text(out, "},'open':true}},");
}

static void constrain_by_name(writer *out, const input_list *inputs,
                              int index) {
  const char *name = inputs->slots[index].name;
  for (int i = 0; i < index; i++)
    if (!strcmp(inputs->slots[i].name, name))
      return;
  write_format(out, "[" FOLDED_OBJECT "'%s?':'null'},'open':true},", name);
  for (int i = index; i < inputs->count; i++)
    if (!strcmp(inputs->slots[i].name, name)) {
      write_choice_test(out, inputs->selector, inputs->slots[i].is);
      write_char(out, ',');
    }
  write_text(out, "],");
}

static void write_selector_axis(writer *out, const input_list *inputs) {
  write_text(out, INPUTS_OBJECT);
  for (int i = 0; i < inputs->count; i++)
    if (inputs->slots[i].when >= 0)
      write_format(out, "'%s?':{},", inputs->slots[i].name);
    else
      write_input(out, &inputs->slots[i], "-axis");
  write_format(out,
               "},'all':[{'ts':'{ %s: readonly unknown[] }'}],"
               "'constraints':[",
               inputs->selector->name);
  for (int choice = 0; inputs->selector->input->choices[choice]; choice++)
    constrain_by_choice(out, inputs, choice);
  for (int i = 0; i < inputs->count; i++)
    if (inputs->slots[i].when >= 0)
      constrain_by_name(out, inputs, i);
  write_text(out, "]},");
}

static void define_inputs(writer *out, const morale_rule *rule,
                          const input_list *inputs, bool has_axes) {
  const char *suffix = has_axes ? "-axis" : "-value";
  const morale_slot *selector = inputs->selector;
  write_format(out, "'%s-%s':%s", rule->name, has_axes ? "axes" : "inputs",
               selector ? "[" : "");
  if (!selector) {
    write_inputs(out, inputs, 0, suffix);
    return;
  }
  for (int choice = 0; selector->input->choices[choice]; choice++)
    write_inputs(out, inputs, choice, suffix);
  if (has_axes)
    write_selector_axis(out, inputs);
  write_text(out, "],");
  for (int choice = 0; selector->input->choices[choice]; choice++)
    define_choice_test(out, selector->input->choices[choice]);
}

typedef enum { ANY_FIELD, NUMERIC_FIELD, ORDERED_FIELD } field_filter;

static bool passes_filter(const morale_field *field, field_filter filter) {
  return filter == ANY_FIELD || field->type == MORALE_NUMBER ||
         (filter == ORDERED_FIELD && field->ordered);
}

/* Fills `names` with a NULL-terminated list, and returns its length. */
static int list_fields(const morale_rule *rule, field_filter filter,
                       const char *names[MORALE_MOST_FIELDS + 1]) {
  int count = 0;
  for (const morale_field *field = rule->fields; field->name; field++)
    if (passes_filter(field, filter))
      names[count++] = field->name;
  names[count] = NULL;
  return count;
}

static void write_field_list(writer *out, const char *const *names) {
  for (int is_array = 0; is_array < 2; is_array++) {
    write_text(out, is_array ? "{'input-list':[" : "[");
    write_enum(out, names);
    write_text(out, ",{'type':'string','not':{'pattern':',$'},'pattern':'^(");
    write_names_pattern(out, names);
    write_text(out, is_array ? "(,|$))+$'}],'minItems':1}," : "(,|$))+$'}],");
  }
}

static void write_mean_view(writer *out, const morale_rule *rule) {
  const char *names[MORALE_MOST_FIELDS + 1];
  if (!list_fields(rule, NUMERIC_FIELD, names))
    return;
  bool has_default = passes_filter(rule->fields, NUMERIC_FIELD);
  write_format(out, REFINE "{'mean':{'const':true},'cumulative?':'null','by%s",
               has_default ? "?':['empty-text'," : "':[");
  for (int is_array = 0; is_array < 2; is_array++) {
    write_text(out,
               is_array ? "{'type':'array','minItems':1,'prefixItems':[" : "");
    write_text(out, "{'type':'string','pattern':'^");
    write_names_pattern(out, names);
    write_text(out, is_array ? "(,|$)'}],'ts':'readonly [" : "(,|$)','ts':'");
    for (int i = 0; names[i]; i++)
      write_format(out, "%s`%s`", i ? " | " : "", names[i]);
    write_text(out, is_array ? ", ...string[]]'}]}}," : "'},");
  }
}

static void write_cumulative_view(writer *out, const morale_rule *rule) {
  const char *names[MORALE_MOST_FIELDS + 1];
  if (!list_fields(rule, ORDERED_FIELD, names))
    return;
  write_format(
      out,
      REFINE "{'cumulative':'string','mean?':{'const':false},"
             "'where?':{'type':'array','maxItems':0,'ts':'readonly []'},"
             "'by%s",
      passes_filter(rule->fields, ORDERED_FIELD) ? "?':['empty-text'," : "':[");
  for (int i = 0; names[i]; i++)
    write_field_list(out, MORALE_WORDS(names[i]));
  write_text(out, "]}},");
}

static void define_views(writer *out, const morale_rule *rule) {
  const char *names[MORALE_MOST_FIELDS + 1];
  for (const morale_field *field = rule->fields; field->name; field++)
    define_comparison(out, field);
  write_format(out, "'%s-fields':[", rule->name);
  list_fields(rule, ANY_FIELD, names);
  write_field_list(out, names);
  write_format(out, "],'%s-condition':[", rule->name);
  for (const morale_field *field = rule->fields; field->name; field++)
    write_condition_type(out, field);
  write_format(out,
               "],'%s-view':" REFINE "{'where?':['%s-condition',"
               "{'input-list':'%s-condition','maxItems':%d}],"
               "'by?':['empty-text','%s-fields']},",
               rule->name, rule->name, rule->name, MAX_CONDITIONS, rule->name);
  write_text(out, "'all':[[" REFINE "{'mean?':{'const':false},"
                  "'cumulative?':'null'}},");
  write_mean_view(out, rule);
  write_cumulative_view(out, rule);
  write_text(out, "]]},");
}

static void define_verb_requests(writer *out, const char *name,
                                 const morale_rule *rule, bool needs_inputs) {
  const char *optional = needs_inputs ? "" : "?";
  const char *list_suffix = strcmp(name, rule->name) ? "-list" : "";
  write_format(out,
               "'%s-roll-request':{'verb':'roll','nullable':true,'members':{"
               "'rule':'%s-name','inputs%s':'%s-inputs','rolled?':'%s-faces'},"
               "'all':['one-dice-source']},",
               name, name, optional, name,
               rule->face_names ? rule->name : "numeric");
  write_format(out,
               "'%s-odds-request':{'verb':'odds','nullable':true,'members':{"
               "'rule':'%s-name%s','inputs%s':'%s-axes','by?':{},'where?':{}},"
               "'all':['%s-view']},",
               name, name, list_suffix, optional, name, rule->name);
  write_format(out,
               "'%s-sim-request':{'verb':'sim','nullable':true,'members':{"
               "'rule':'%s-name%s','inputs%s':'%s-axes','by?':'%s-fields',"
               "'runs?':'run-count','roster?':'null'}},",
               name, name, list_suffix, optional, name, rule->name);
}

static void define_rule_types(writer *out, const morale_rule *rule) {
  input_list inputs;
  bool needs_inputs = false;
  list_inputs(rule, &inputs);
  for (int i = 0; i < inputs.count; i++) {
    const morale_slot *slot = &inputs.slots[i];
    needs_inputs |= slot->when < 0 && morale_is_required(slot->input);
    if (slot->input->type != MORALE_ROWS)
      define_input_types(out, slot->input);
  }
  write_format(out,
               "'%s-name':{'inline':true,'type':'string','ts':'`%s`',"
               "'examples':['%s'],'pattern':'^",
               rule->name, rule->name, rule->name);
  write_name_pattern(out, rule->name);
  write_text(out, "$'},");
  define_inputs(out, rule, &inputs, false);
  define_inputs(out, rule, &inputs, true);
  define_views(out, rule);
  define_verb_requests(out, rule->name, rule, needs_inputs);
}

static const char expression_types[] =
    "'expression-name':{'inline':true,'type':'string','is':'expression',"
    "'ts':'DiceExpression'},"
    "'expression-name-list':{'inline':true,'type':'string',"
    "'is':'expression-items','ts':'DiceExpression'},"
    "'expression-inputs':" INPUTS_OBJECT "'dice?':'null'}},"
    "'expression-axes':'expression-inputs',";
/* `other_cases` ends with the type of a dice expression as an operand. */
static void define_rule_dispatch(writer *out, const morale_catalogue *catalogue,
                                 const char *verb_name,
                                 const char *other_cases) {
  const morale_rule *rule = NULL;
  write_format(out, "'%s-request':{'select':'rule','cases':[", verb_name);
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++)
    write_format(out, "'%s-name','%s-%s-request',", rule->name, rule->name,
                 verb_name);
  write_format(out, "%s,'expression-%s-request']},", other_cases, verb_name);
}

void define_rule_requests(writer *out, const morale_catalogue *catalogue) {
  const morale_rule *rule = NULL;
  define_rule_dispatch(out, catalogue, "roll", "'expression-name'");
  define_rule_dispatch(out, catalogue, "odds", "'expression-name-list'");
  define_rule_dispatch(
      out, catalogue, "sim",
      "'battle-name','battle-sim-request','expression-name-list'");
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++)
    define_rule_types(out, rule);
  rule = morale_catalogue_find_rule(catalogue, "dice", NULL);
  define_verb_requests(out, "expression", rule, false);
  write_text(out, expression_types);
}
