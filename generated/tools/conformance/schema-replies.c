/* Tangled from chapters/tools/conformance/schema-replies.nw. Do not edit. */
/* Writes the model's types of replies, of verbs' output and of vectors. */
#include "schema-replies.h"
#include "schema-values.h"
#include "vector-set.h"

/* The keys that the JSON front end may add to a handler's output. */
#define REPLY_KEYS "'id?':{},'warning?':'string',"

static void write_output_member(writer *out, const char *name, bool is_optional,
                                const morale_field *input) {
  write_format(out, "'%s%s':{", name, is_optional ? "?" : "");
  write_description(out, input->help);
  if (input->type == MORALE_CHOICE) {
    write_text(out, "'all':[");
    write_enum(out, input->choices);
    write_char(out, ']');
  } else if (input->type == MORALE_ROWS) {
    write_text(out, "'list':{'members':{");
    for (const char *const *column = input->choices; *column; column++)
      write_format(out, "'%s':['integer','string'],", *column);
    write_text(out, "}}");
  } else
    write_format(out, "'is':'%s'",
                 input->type == MORALE_NUMBER ? "integer"
                 : input->type == MORALE_FLAG ? "boolean"
                                              : "string");
  write_text(out, "},");
}

static void define_outcome(writer *out, const morale_rule *rule,
                           bool is_partial) {
  write_format(out, "'%s-%soutcome':{'members':{", rule->name,
               is_partial ? "partial-" : "");
  for (const morale_field *field = rule->fields; field->name; field++)
    write_output_member(out, field->name, is_partial || field->applies, field);
  write_text(out, "}},");
}

static void define_resolved_inputs(writer *out, const morale_rule *rule) {
  morale_slot slots[MORALE_MOST_SLOTS];
  write_format(out, "'%s-resolved-inputs':{'members':{", rule->name);
  for (int i = 0, count = morale_rule_slots(rule, slots); i < count; i++)
    write_output_member(out, slots[i].name,
                        slots[i].when >= 0 || slots[i].input->optional,
                        slots[i].input);
  write_text(out, "}},");
}
#define QUESTION_KEYS "'rule':{'const':'*'},'inputs':'*-resolved-inputs',"
#define ROLL_KEYS                                                              \
  REPLY_KEYS                                                                   \
  "'seed?':'seed','rolled?':'faces','totals?':'faces','steps':'steps',"
#define ESTIMATE_KEYS                                                          \
  "'count':'integer','estimate':'number','low':'number','high':'number'"

static const char rule_reply_template[] =
    "'*-roll':{'members':{" QUESTION_KEYS ROLL_KEYS "'outcome':'*-outcome'}},"
    "'*-chances':{'list':{'members':{'outcome':'*-partial-outcome',"
    "'p':'fraction','at-least?':'fraction','at-most?':'fraction'}}},"
    "'*-odds':{'members':{" REPLY_KEYS QUESTION_KEYS "'odds?':'*-chances',"
    "'where?':'strings','p?':['fraction','null'],"
    "'mean?':['rational','null'],'impossible?':'string'},"
    "'constraints':['one-answer']},"
    "'*-sim':{'inline':true,'members':{" REPLY_KEYS QUESTION_KEYS
    "'seed':'seed',"
    "'impossible?':'string','runs':'integer','odds':{'list':{'members':{"
    "'outcome':'*-partial-outcome'," ESTIMATE_KEYS "}}}}},"
    "'*-vector':{'inline':true,'open':true,'members':{'expect':{'members':{"
    "'outcome?':'*-partial-outcome','odds?':'*-chances',"
    "'p?':['fraction','null'],"
    "'mean?':['rational','null'],'table?':{'list':{'type':'object'}}},"
    "'open':true}}},";
static void write_template(writer *out, const char *text, const char *name) {
  for (; *text; text++)
    if (*text == '*')
      write_text(out, name);
    else
      write_char(out, *text);
}

static void define_rule_union(writer *out, const morale_catalogue *catalogue,
                              const char *name, const char *other_cases) {
  const morale_rule *rule = NULL;
  write_format(out, "'%s':{'select':'rule','cases':[%s", name, other_cases);
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++)
    write_format(out, "{'const':'%s'},'%s-%s',", rule->name, rule->name, name);
  write_text(out, "]},");
}

static void write_record(writer *out, const morale_list *list, bool is_sealed) {
  write_text(out, list->single ? "{'members':{"
                               : "{'list':{'members':{'name':'string',");
  for (const morale_field *column = list->columns; column->name; column++) {
    if (!column->hidden && (column->sealed || !is_sealed))
      write_output_member(out, column->name,
                          column->optional || column->secret ||
                              column->compute_value ||
                              column->type > MORALE_CHOICE,
                          column);
  }
  write_char(out, '}');
  write_text(out, list->single ? "}," : "}},");
}

static void write_lists(writer *out, const morale_game_kind *kind,
                        bool is_sealed) {
  for (const morale_list *list = kind->lists; list->name; list++) {
    bool is_public = false;
    for (const morale_field *column = list->columns; column->name; column++)
      is_public |= !column->hidden && !column->secret;
    write_format(out, "'%s%s':", list->name,
                 is_public && !is_sealed ? "" : "?");
    write_record(out, list, is_sealed);
  }
  write_text(out, "}},");
}

static void define_changes(writer *out, const morale_game_kind *kind) {
  write_format(out, "'%s-changes':{'inline':true,'members':{", kind->name);
  for (const morale_list *list = kind->lists; list->name; list++) {
    write_format(out,
                 "'%s?':{'list':{'nullable':true,"
                 "'members':{'name?':'string',",
                 list->name);
    for (const morale_field *column = list->columns; column->name; column++) {
      if (!column->compute_value)
        write_output_member(out, column->name, true, column);
    }
    write_text(out, "}}},");
  }
  write_text(out, "}},");
}

static void define_game(writer *out, const morale_game_kind *kind) {
  write_format(out,
               "'%s-game':{'members':{" REPLY_KEYS "'events':'integer',"
               "'seed?':'seed','rolled?':'faces','steps?':'steps',"
               "'log?':{'list':'log-entry'},'game?':'string',"
               "'undone?':'string','sealed?':'boolean',"
               "'system':",
               kind->name);
  write_enum(out, kind->systems);
  write_char(out, ',');
  write_lists(out, kind, false);
  write_format(out, "'%s-sealed':{'inline':true,'members':{", kind->name);
  write_lists(out, kind, true);
  define_changes(out, kind);
}

static void define_kind_union(writer *out, const morale_catalogue *catalogue,
                              const char *name) {
  const morale_game_kind *kind = NULL;
  write_format(out, "'%s':[", name);
  for (size_t i = 0; (kind = morale_catalogue_get_game_kind(catalogue, i)); i++)
    write_format(out, "'%s-%s',", kind->name, name);
  write_text(out, "],");
}

static void define_board_replies(writer *out) {
  write_text(out, "'resolved-position':{'list':{'members':{'hex':'hex',"
                  "'friends?':'integer','room?':'integer','morale?':");
  write_enum(out, morale_board_get_field(MORALE_POSITION_MORALE)->choices);
  write_char(out, ',');
  for (int i = MORALE_POSITION_SIDE; i < MORALE_POSITION_FRIENDS; i++)
    write_output_member(out, morale_board_columns[i],
                        i != MORALE_POSITION_TERRAIN,
                        morale_board_get_field(i));
  write_char(out, '}');
  write_template(out,
                 "}},'board':{'members':{" REPLY_KEYS "'steps':'steps',"
                 "'position':'resolved-position'}},"
                 "'attack':{'members':{" QUESTION_KEYS ROLL_KEYS
                 "'outcome':'*-outcome','position':'resolved-position',"
                 "'retreat':{'list':'hex'},'attacker-retreat':{'list':'hex'}}},"
                 "'board-output':['board','attack','*-odds'],",
                 "battlelore-exchange");
}

static const char shared_reply_types[] =
    "'fraction':{'description':'A probability in lowest terms.','ts':'string',"
    "'type':'string','pattern':'^([01]|[1-9][0-9]*/[1-9][0-9]*)$'},"
    "'rational':{'inline':true,'ts':'string','type':'string',"
    "'pattern':'^(0|-?[1-9][0-9]*(/[1-9][0-9]*)?)$'},"
    "'fractions':{'inline':true,'list':'fraction'},"
    "'faces':{'inline':true,'list':'integer'},"
    "'strings':{'inline':true,'list':'string'},"
    "'steps':{'inline':true,'list':'step'},"
    "'step':{'members':{'rule':'string','id':'string','text':'string'}},"
    "'one-answer':{'inline':true,'oneOf':[{'required':['odds']},"
    "{'required':['p']},{'required':['mean']}]},"
    "'log-entry':{'members':{'event?':'string','rolled?':'faces',"
    "'steps':'steps','undone':{'list':{'members':{'event':'string',"
    "'rolled?':'faces','steps':'steps'}}}}},"
    "'table':{'members':{" REPLY_KEYS "'table':[{'list':'odds'},"
    "{'list':'sim'},{'list':'compare-output'},{'list':'fit-output'},"
    "{'list':'convert-output'}]}},"
    "'document':{'members':{" REPLY_KEYS "'text':'string','game?':'string'}},"
    "'refusal':{'members':{'id?':{},'error':{'members':{'code':'error-code',"
    "'input?':'string','message':'string','rolled?':'faces','steps?':'steps',"
    "'due?':{'members':{'throw':'string','count':'integer','sides':'integer',"
    "'faces?':'faces'}}}}}},";
#define CLAUSE_KEYS                                                            \
  "'id':'string','number':'string','title':'string','referee':'boolean'"
#define DESCRIPTOR_KEYS "'name':'string','help':'string',"

static const char descriptor_types[] =
    "'input':{'members':{" DESCRIPTOR_KEYS "'type':{'enum':['number','flag',"
    "'choice','dice','table','text','link']},'required':'boolean',"
    "'least?':'integer','most?':'integer','choices?':'strings',"
    "'columns?':'strings','list?':'string','default?':['string','integer'],"
    "'when?':{'members':{'input':'string','is':'string'}}}},"
    "'field':{'members':{" DESCRIPTOR_KEYS "'type':{'enum':['number','flag',"
    "'choice']},'ordered':'boolean','choices?':'strings',"
    "'zero-is-never?':'boolean','scale?':{'enum':['grade','severity']}}},"
    "'game-event':{'members':{" DESCRIPTOR_KEYS "'befalls':{'enum':['record',"
    "'newcomer','game']},'list?':'string','details':{'list':'input'}}},"
    "'kind':{'members':{" DESCRIPTOR_KEYS "'systems':'strings',"
    "'roster':{'list':'input'},'settings':{'list':'input'},"
    "'events':{'list':'game-event'}}},"
    "'kinds':{'members':{" REPLY_KEYS "'kinds':{'list':'kind'}}},";
#define RULE_KEYS                                                              \
  "'name':'string','summary':'string','section':'string',"                     \
  "'faces?':'strings','inputs':{'list':'input'},'outcomes':{'list':'field'},"

static const char catalogue_types[] =
    "'clause':{'members':{" CLAUSE_KEYS "}},"
    "'runs':{'inline':true,'list':['string',{'members':{'term':'string'}}]},"
    "'clause-text':{'members':{" CLAUSE_KEYS ",'markup':'string',"
    "'wording':{'list':{'members':{'kind':{'enum':['paragraph','item','row']},"
    "'standing?':'string','text?':'runs','cells?':{'list':'runs'}}}}}},"
    "'rule':{'members':{" RULE_KEYS "'clauses':{'list':'clause'}}},"
    "'rule-text':{'members':{" REPLY_KEYS RULE_KEYS
    "'clauses':{'list':'clause-text'}}},"
    "'catalogue':{'members':{" REPLY_KEYS "'rules':{'list':'rule'},"
    "'clauses':{'list':'clause'}}},";
static const char analysis_types[] =
    "'nullable-integer':{'inline':true,'all':[['integer','null']]},"
    "'fit-output':{'members':{'x':'integer','y':'integer','z':'integer',"
    "'error':'rational','groups':{'list':{'members':{'score':'integer',"
    "'count':'integer','modifier':'integer','moldvay':'fractions',"
    "'inverted':'fractions'}}}}},"
    "'convert-output':[{'members':{'score':['integer','string'],"
    "'monsters':'integer','share':'fraction'}},"
    "{'members':{'name':'string','score':'nullable-integer',"
    "'alternatives':{'list':{'members':{'score':'integer','condition':'string',"
    "'modifier':'nullable-integer'}}},'fearless':'boolean',"
    "'modifier':'nullable-integer','moldvay':['fractions','null'],"
    "'inverted':['fractions','null'],'cell':'string','row':'integer'}}],"
    "'compare-output':{'members':{" REPLY_KEYS "'system':'string',"
    "'inputs':{'type':'object','additionalProperties':{'anyOf':[{'type':"
    "'integer'},{'type':'string'},{'type':'boolean'}]},"
    "'ts':'Record<string, number | string | boolean>'},'size':'integer',"
    "'broken':'fractions','fall':'fractions',"
    "'mean-fall':['rational','null'],'impossible?':'string'}},"
    "'mac-table-output':{'members':{'rating':'integer','mac':'integer',"
    "'A':'integer','B':'integer','C':'integer'}},";
static const char output_types[] =
    "'finding':{'inline':true,'members':{'odds':{'list':{'members':{"
    "'value':['string','integer','null']," ESTIMATE_KEYS "}}},"
    "'mean?':'number','low?':'number','high?':'number'}},"
    "'battle-sim':{'members':{" REPLY_KEYS
    "'rule':{'const':'battle'},'inputs':{'members':{"
    "'hit':'integer','turns':'integer','draws':'integer'}},'seed':'seed',"
    "'runs':'integer','winner?':'finding','ending?':'finding',"
    "'turn?':'finding','losses?':'finding','casualties?':'finding'}},"
    "'rules-output':['catalogue','rule-text','clause-text'],"
    "'roll-output':'roll','odds-output':'odds','sim-output':'sim',"
    "'new-output':'game','play-output':'game','show-output':'game',"
    "'undo-output':'game','seal-output':{'members':{" REPLY_KEYS
    "'seal':'string','game?':'string'}},"
    "'verify-output':{'members':{" REPLY_KEYS "'verified':'boolean',"
    "'not-covered?':'strings','sealed?':'sealed','undos?':'integer',"
    "'unconfirmed?':'integer','history?':{'list':{'members':{'line':'integer',"
    "'version':'integer','event?':'string','rolled?':'faces','undo?':'integer',"
    "'changes?':'changes','seal?':'string','undone?':'boolean',"
    "'unconfirmed?':'boolean'}}}}},";
static const char reply_unions[] =
    "'output':['fit-output','convert-output','mac-table-output'],"
    "'reply':{'inline':true,'type':'object','if':{'required':['error']},"
    "'then':'refusal','else':{'if':{'required':['position']},"
    "'then':['board','attack'],'else':{'if':{'required':['outcome']},"
    "'then':'roll','else':['odds','table','game','document','kinds',"
    "'rules-output','sim','compare-output','seal-output','verify-output']}}},";
static void define_error_codes(writer *out) {
  write_text(out, "'error-code':{'enum':[");
  for (int code = MORALE_OK + 1; code <= MORALE_SYSTEM; code++)
    write_format(out, "'%s',", morale_code_name((morale_code)code));
  write_text(out, "]},");
}

static void define_vector(writer *out, const morale_catalogue *catalogue) {
  const morale_rule *rule = NULL;
  write_text(out,
             "'vector':{'inline':true,'open':true,'members':{'id':'string',"
             "'verb':'string','cites':{'list':'string','minItems':1},"
             "'expect':{'open':true,'minProperties':1,'members':{'error?':{"
             "'members':{'code':'error-code','input?':'string'}}}},"
             "'kind':");
  write_enum(out, vector_kinds);
  write_text(out,
             "},'if':{'open':true,'members':{'expect':{'type':'object',"
             "'required':['error']}}},'else':{'is':'request-body',"
             "'if':{'required':['rule']},'then':{'select':'rule','cases':[");
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++)
    write_format(out, "{'const':'%s'},'%s-vector',", rule->name, rule->name);
  write_text(out, "'expression-name','dice-vector',{},{}]}}},");
}

void define_replies(writer *out, const morale_catalogue *catalogue) {
  const morale_rule *rule = NULL;
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++) {
    define_outcome(out, rule, false);
    define_outcome(out, rule, true);
    define_resolved_inputs(out, rule);
    write_template(out, rule_reply_template, rule->name);
  }
  define_rule_union(out, catalogue, "roll", "");
  define_rule_union(out, catalogue, "odds", "");
  define_rule_union(out, catalogue, "sim", "{'const':'battle'},'battle-sim',");
  for (size_t i = 0; morale_catalogue_get_game_kind(catalogue, i); i++)
    define_game(out, morale_catalogue_get_game_kind(catalogue, i));
  define_kind_union(out, catalogue, "game");
  define_kind_union(out, catalogue, "sealed");
  define_kind_union(out, catalogue, "changes");
  define_board_replies(out);
  define_error_codes(out);
  define_vector(out, catalogue);
  write_format(out, "%s%s%s%s%s%s", shared_reply_types, descriptor_types,
               catalogue_types, analysis_types, output_types, reply_unions);
}
