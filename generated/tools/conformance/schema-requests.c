/* Tangled from chapters/tools/conformance/schema-requests.nw. Do not edit. */
/* Writes the model's types of the verbs' requests. */
#include "schema-requests.h"
#include "schema-values.h"
#include "tools/commands/roster-columns.h"
#include "tools/commands/rule-query.h"
#include <limits.h>

static const char *const form_types[] = {
    [FORM_VALUE] = "'scalars'",
    [FORM_FLAG] = "'boolean'",
    [FORM_STRING] = "'string'",
    [FORM_STRINGS] = "['string',{'input-list':'string'}]",
    [FORM_FACES] = "'numeric-faces'",
    [FORM_TABLE] = "'records'",
    [FORM_RECORDS] = "'records'",
    [FORM_GAME] = "'string'",
    [FORM_SETTINGS] = "{'type':'object','ts':'object'}",
    [FORM_EVENTS] = "{'input-list':'event'}"};
/* Returns a choice of the verb's formats, whose names it stores in `names`. */
static morale_field get_format_field(const verb_descriptor *verb,
                                     const char *names[CHAR_BIT + 1]) {
  unsigned formats = verb->formats | verb->batch_formats;
  size_t count = 0;
  for (unsigned format = 0; format_names[format]; format++)
    if (formats & FORMAT_BIT(format))
      names[count++] = format_names[format];
  names[count] = NULL;
  return (morale_field){"format", MORALE_CHOICE, .choices = names};
}

static bool has_input_type(const verb_option *option) {
  return option->field.type == MORALE_CHOICE ||
         option->field.min < option->field.max;
}

static void write_option(writer *out, const verb_option *option) {
  write_format(out, "'%s?':{", option->field.name);
  write_description(out, option->field.help);
  write_text(out, "'all':[");
  if (has_input_type(option))
    write_type_name(out, &option->field,
                    option->form == FORM_VALUE ? "-value" : "");
  else if (!strcmp(option->field.name, "seed"))
    write_text(out, "'seed-value'");
  else
    write_text(out, form_types[option->form]);
  write_text(out, "]},");
}
#define VECTOR_KEYS                                                            \
  "'kind?':{'ts':'never'},'cites?':{'ts':'never'},'expect?':{'ts':'never'},"

static void write_verb_keys(writer *out, const verb_descriptor *verb) {
  const char *names[CHAR_BIT + 1];
  morale_field format = get_format_field(verb, names);
  write_format(out,
               "'%s':{'verb':{'const':'%s'},'id?':{}," VECTOR_KEYS
               "'chart?':'boolean','fragment?':'boolean','format?':",
               verb->name, verb->name);
  write_type_name(out, &format, "");
  write_char(out, ',');
  for (const operand_key *key = verb->operand_keys; key->name; key++)
    write_format(out, "'%s%s':%s,", key->name, key->is_optional ? "?" : "",
                 form_types[key->form]);
  for (const verb_option *option = verb->options; option && option->field.name;
       option++)
    if (option->scope != SCOPE_COMMAND_LINE)
      write_option(out, option);
  if (verb->takes_inputs)
    write_text(out, "'inputs?':{'type':'object','ts':'object'},");
  write_text(out, "},");
}

static void define_default_request(writer *out, const verb_descriptor *verb) {
  const char *names[CHAR_BIT + 1];
  morale_field format = get_format_field(verb, names);
  define_input_types(out, &format);
  for (const verb_option *option = verb->options; option && option->field.name;
       option++)
    if (has_input_type(option))
      define_input_types(out, &option->field);
  write_format(out, "'%s-request':{'verb':'%s','nullable':true,'members':{}},",
               verb->name, verb->name);
}

static void define_verbs(writer *out, const verb_descriptor *const *verbs) {
  write_text(out, "'request-body':{'inline':true,'select':'verb','cases':[");
  for (size_t i = 0; verbs[i]; i++)
    if (verbs[i]->operand_keys)
      write_format(out, "{'const':'%s'},'%s-request',", verbs[i]->name,
                   verbs[i]->name);
  write_text(out, "]},'verb-keys':{");
  for (size_t i = 0; verbs[i]; i++)
    if (verbs[i]->operand_keys)
      write_verb_keys(out, verbs[i]);
  write_text(out, "},");
  for (size_t i = 0; verbs[i]; i++)
    if (verbs[i]->operand_keys)
      define_default_request(out, verbs[i]);
}

static void define_catalogue_names(writer *out,
                                   const morale_catalogue *catalogue) {
  const morale_rule *rule = NULL;
  const morale_clause *clause = NULL;
  write_text(out, "'rule-name':[");
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++)
    write_format(out, "'%s-name',", rule->name);
  write_text(out, "],'clause-name':[{'enum':[");
  for (size_t i = 0; (clause = morale_catalogue_get_clause(catalogue, i)); i++)
    write_format(out, "'%s','%s',", clause->id, clause->number);
  write_text(out, "]},{'type':'string','pattern':'^");
  for (size_t i = 0; (clause = morale_catalogue_get_clause(catalogue, i));
       i++) {
    write_char(out, i ? '|' : '(');
    write_name_pattern(out, clause->id);
  }
  write_text(out, ")$'}],");
}

static const char rules_request[] =
    "'rules-request':{'verb':'rules','nullable':true,'members':{"
    "'rule?':['rule-name','clause-name',{'ts':'DiceExpression',"
    "'is':'expression-name-list','not':{'pattern':'^[0-9]*$'}}],"
    "'clause?':'clause-name'},"
    "'all':[[" REFINE "{'rule?':'null'}}," REFINE "{'clause?':'null'}}]]},";
static void write_column_key(writer *out, const csv_column *heading,
                             bool is_required) {
  write_format(out, "'%s", heading->name);
  for (const char *const *alias = heading->aliases; alias && *alias; alias++)
    write_format(out, "|%s", *alias);
  write_text(out, is_required ? "':" : "?':");
}

static void write_column(writer *out, const csv_column *heading,
                         const morale_field *column) {
  write_column_key(out, heading, morale_is_required(column));
  if (column->type == MORALE_NUMBER || column->type == MORALE_FLAG ||
      column->type == MORALE_CHOICE)
    write_cell_type(out, column);
  else
    write_format(out, "['scalar-cell'%s],",
                 strcmp(column->name, "traits") ? ""
                                                : ",{'input-list':'string'}");
}

static void write_columns(writer *out, const morale_game_kind *kind) {
  roster_columns columns = get_roster_columns(kind);
  write_column_key(out, columns.list, true);
  write_text(out, "{'is':'scalar-cell','not':{'type':'string',"
                  "'pattern':'^" BLANK "*$'}},");
  for (int i = 1; i < columns.count; i++)
    write_column(out, &columns.list[i], &kind->enlist.details[i - 1]);
  if (columns.score_index) {
    write_column_key(out, &columns.list[columns.count], false);
    write_text(out, "'scalar-cell'");
  }
  write_char(out, '}');
}

static void write_settings(writer *out, const morale_field *fields) {
  for (const morale_field *field = fields; field && field->name; field++) {
    write_format(out, "'%s?':{'is':", field->name);
    write_type_name(out, field, "");
    write_text(out, ",'not':{'type':'string',"
                    "'pattern':'[\\u0001-\\u001f\\u0022]'}},");
  }
  write_char(out, '}');
}

static void define_roster(writer *out, const morale_game_kind *kind) {
  write_format(out,
               "'%s-roster':['table-text',{'minItems':1,'maxItems':%d,"
               "'input-list':" FOLDED_OBJECT,
               kind->name, MORALE_MOST_RECORDS);
  write_columns(out, kind);
  write_text(out, "}}],");
}

static void define_start_request(writer *out, const morale_game_kind *kind) {
  const morale_field system = {"system", MORALE_CHOICE,
                               .choices = kind->systems};
  define_input_types(out, &system);
  define_roster(out, kind);
  for (const morale_field *field = kind->begin.details; field && field->name;
       field++)
    define_input_types(out, field);
  write_format(out,
               "'%s-request':{'verb':'play','nullable':true,"
               "'all':['one-audience','one-start-source'],"
               "'members':{'game?':'null','after?':'%s','system':",
               kind->name, kind->campaign ? "string" : "null");
  write_type_name(out, &system, "");
  write_text(out, ",'table?':");
  if (kind->table)
    write_table_type(out, kind->table);
  else
    write_text(out, "'null'");
  write_format(out,
               ",'roster':'%s-roster','settings?':{'folded':true,"
               "'members':{",
               kind->name);
  write_settings(out, kind->begin.details);
  write_text(out, "}}},");
}
#define NO_START_KEYS                                                          \
  "'system?':'null','roster?':'null','settings?':'null','table?':'null',"      \
  "'after?':'null','seed?':'null','rolled?':'null',"

static const char play_requests[] =
    "'resume-request':{'verb':'play','nullable':true,'all':['one-audience'],"
    "'members':{" NO_START_KEYS "'game':'string'}},"
    "'kinds-request':{'verb':'play','nullable':true,'members':{" NO_START_KEYS
    "'game?':'null','events?':'null','format?':'null','chart?':'unset',"
    "'fragment?':'unset','players?':'unset','save?':'unset','log?':'unset'}},";
static void define_play_requests(writer *out,
                                 const morale_catalogue *catalogue) {
  const morale_game_kind *kind = NULL;
  for (size_t i = 0; (kind = morale_catalogue_get_game_kind(catalogue, i)); i++)
    define_start_request(out, kind);
  write_text(out, play_requests);
  write_text(out, "'play-request':['kinds-request','resume-request',");
  for (size_t i = 0; (kind = morale_catalogue_get_game_kind(catalogue, i)); i++)
    write_format(out, "'%s-request',", kind->name);
  write_text(out, "],");
}

static void define_hexes(writer *out) {
  write_text(out, "'hex':{'enum':[");
  for (morale_hex hex = {0}; morale_hex_exists(hex);
       hex = morale_hex_get_next(hex))
    write_format(out, "'%s',", morale_hex_name(hex).text);
  write_text(out, "]},'hex-name':{'inline':true,'all':[['hex',{'type':'string',"
                  "'pattern':'^[-_ ]*([a-lA-L][-_ ]*[1-9]|[mM][-_ ]*[13579])"
                  "[-_ ]*$'}]]},'hex-value':{'inline':true,'all':[['hex-name',"
                  "{'ts':'never','input-list':'hex-name','minItems':1,"
                  "'maxItems':1}]]},");
}

static void define_position(writer *out) {
  write_text(out, "'position':['table-text',{'input-list':" FOLDED_OBJECT
                  "'hex':'hex-name',");
  for (int i = MORALE_POSITION_SIDE; i < MORALE_POSITION_WIDTH; i++) {
    write_format(out, "'%s?':", morale_board_columns[i]);
    if (i >= MORALE_POSITION_FRIENDS)
      write_text(out, "'scalar',");
    else
      write_cell_type(out, morale_board_get_field(i));
  }
  write_text(out, "}}}],");
}
#define ATTACK_KEYS                                                            \
  "'from':'hex-value','to':'hex-value','battle-dice?':'dice-count',"           \
  "'back-dice?':'dice-count','ignore?':'flag-count',"                          \
  "'attacker-ignore?':'flag-count',"
#define NO_VIEW_KEYS                                                           \
  "'odds?':'unset','mean?':'unset','by?':'empty-text',"                        \
  "'where?':'no-conditions','cumulative?':'null',"
#define BOARD_REQUEST                                                          \
  "{'verb':'board','nullable':true,'members':{'position':'position',"
static const char board_requests[] =
    "'position-request':" BOARD_REQUEST NO_VIEW_KEYS
    "'from?':'null','to?':'null','battle-dice?':'null','back-dice?':'null',"
    "'ignore?':'null','attacker-ignore?':'null','rolled?':'no-faces',"
    "'seed?':'null'}},"
    "'attack-request':" BOARD_REQUEST NO_VIEW_KEYS ATTACK_KEYS
    "'rolled?':'battlelore-exchange-faces'},'all':['one-start-source']},"
    "'attack-odds-request':" BOARD_REQUEST ATTACK_KEYS
    "'by?':{},'where?':{},'rolled?':'no-faces','seed?':'null'},"
    "'all':['battlelore-exchange-view'],'constraints':[{'not':" REFINE
    "{" NO_VIEW_KEYS "}}}]},"
    "'board-request':['position-request','attack-request',"
    "'attack-odds-request'],";
static void define_board_count(writer *out, const morale_catalogue *catalogue,
                               const char *name, int min) {
  const morale_rule *exchange =
      morale_catalogue_find_rule(catalogue, "battlelore-exchange", NULL);
  morale_field count = {.min = min,
                        .max = find_input(exchange, "battle-dice")->max};
  define_input_types(out, &count);
  write_format(out, "'%s':{'inline':true,'is':", name);
  write_type_name(out, &count, "-value");
  write_text(out, "},");
}

static const char shared_request_types[] =
    "'empty-text':{'inline':true,'ts':'never','enum':['',[],['']]},"
    "'no-faces':{'inline':true,'ts':'never','enum':[[],['']]},"
    "'unset':{'inline':true,'const':false},"
    "'no-conditions':{'inline':true,'ts':'never','const':[]},"
    "'scalar':{'inline':true,'all':[['string','number','boolean']]},"
    "'scalars':{'inline':true,'all':[['scalar',{'input-list':'scalar'}]]},"
    "'scalar-cell':{'inline':true,'ts':'string','is':'scalar'},"
    "'records':['table-text',{'input-list':{'type':'object','ts':'object'}}],"
    "'one-dice-source':[" REFINE "{'rolled?':'null','totals?':'null'}}," REFINE
    "{'rolled?':'null','seed?':'null'}}," REFINE
    "{'totals?':'null','seed?':'null'}}],"
    "'one-start-source':[" REFINE "{'rolled?':'null'}}," REFINE
    "{'seed?':'null'}}],"
    "'one-audience':{'all':[[" REFINE "{'players?':'unset'}}," REFINE
    "{'save?':'unset','log?':'unset'}}]],'not':" REFINE "{'log':{'const':true},"
    "'format':{'type':'string','pattern':'[cC][sS][vV]'}}}},"
    "'event':['string',{'nullable':true,'members':{'event':'string',"
    "'rolled?':'numeric-faces'}}],";
static const char root_types[] =
    "'line':{'inline':true,'type':'object','if':{'required':['expect']},"
    "'then':'vector','else':{'if':{'required':['verb']},'then':'request',"
    "'else':['reply','output']}},"
    "'request':{'type':'object','is':'request-body',"
    "'propertyNames':{'not':{'enum':['kind','cites','expect']}}},";
void define_requests(writer *out, const morale_catalogue *catalogue,
                     const verb_descriptor *const *verbs) {
  write_text(out, root_types);
  define_verbs(out, verbs);
  define_catalogue_names(out, catalogue);
  define_play_requests(out, catalogue);
  define_hexes(out);
  define_position(out);
  define_board_count(out, catalogue, "dice-count", 1);
  define_board_count(out, catalogue, "flag-count", 0);
  write_format(out, "%s%s%s", rules_request, board_requests,
               shared_request_types);
}
