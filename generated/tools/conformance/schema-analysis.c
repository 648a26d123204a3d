/* Tangled from chapters/tools/conformance/schema-analysis.nw. Do not edit. */
/* Writes the model's types of the requests to the analysis verbs. */
#include "schema-analysis.h"
#include "schema-values.h"
#include "tools/commands/rule-query.h"
#include "tools/commands/sim-battle.h"
#include "tools/commands/simulation-runner.h"

static void write_strtoll_pattern(writer *out, long long min, long long max) {
  write_text(out, "[ \\t-\\r]*[+]?");
  write_range_pattern(out, (uint64_t)min, (uint64_t)max);
}

static void define_count(writer *out, const char *name, long long min,
                         long long max) {
  write_format(out,
               "'%s-scalar':{'inline':true,'all':[[{'type':'integer',"
               "'minimum':%lld,'maximum':%lld},{'type':'string','pattern':'^",
               name, min, max);
  write_strtoll_pattern(out, min, max);
  write_format(out,
               "$'}]]},'%s':{'inline':true,'all':[['%s-scalar',{'ts':'never',"
               "'minItems':1,'maxItems':1,'input-list':'%s-scalar'}]]},",
               name, name, name);
}

static void write_value_member(writer *out, const char *name,
                               const morale_field *field) {
  write_format(out, "'%s?':", name);
  write_type_name(out, field, "-value");
  write_char(out, ',');
}

static void define_battle_request(writer *out, const morale_game_kind *kind) {
  const morale_field by = {"by", MORALE_CHOICE, .choices = battle_field_names};
  define_input_types(out, &by);
  for (const morale_field *input = morale_playtest_inputs; input->name; input++)
    define_input_types(out, input);
  define_count(out, "draw-count", kind->begin.details->min,
               kind->begin.details->max);
  write_text(out, "'battle-name':{'inline':true,'type':'string',"
                  "'ts':'`battle`','pattern':'^");
  write_name_pattern(out, "battle");
  write_format(out,
               "$'},'battle-sim-request':{'verb':'sim','nullable':true,"
               "'members':{'rule':'battle-name','roster':'%s-roster',"
               "'runs?':'run-count',",
               kind->name);
  write_value_member(out, "by", &by);
  write_text(out, "'inputs?':{'open':true,'nullable':true,"
                  "'additionalProperties':{'type':'null'},"
                  "'members':{'draws?':'draw-count',");
  for (const morale_field *input = morale_playtest_inputs; input->name; input++)
    write_value_member(out, input->name, input);
  write_text(out, "}}}},");
}

typedef struct {
  morale_slot slots[MORALE_MOST_SLOTS];
  int count;
  const char *const *systems;
} fight_inputs;

static void write_compare_inputs(writer *out, const fight_inputs *fight) {
  write_text(out, INPUTS_OBJECT);
  for (int i = 0; i < fight->count; i++) {
    write_format(out, "'%s?':[{'ts':'never','is':'scalars'},",
                 fight->slots[i].name);
    for (int j = 0; j < fight->count; j++)
      if (!strcmp(fight->slots[i].name, fight->slots[j].name)) {
        write_type_name(out, fight->slots[j].input, "-axis");
        write_char(out, ',');
      }
    write_text(out, "],");
  }
  write_text(out, "'system?':'null','size?':'null','down?':'null',"
                  "'subdued?':'null'}}");
}

/* `suffix` is a regular expression for what follows the name. */
static void write_system_test(writer *out, const char *system,
                              const char *suffix) {
  write_text(out, REFINE "{'systems?':[{'const':[]},");
  for (int is_array = 0; is_array < 2; is_array++) {
    write_format(out, "%s{'type':'string','pattern':'^",
                 is_array ? "{'type':'array','contains':" : "");
    write_name_pattern(out, system);
    write_format(out, "%s'}%s", suffix, is_array ? "}" : ",");
  }
  write_text(out, "]}}");
}

static void constrain_values(writer *out, const fight_inputs *fight,
                             int system) {
  write_text(out, "{'if':");
  write_system_test(out, fight->systems[system], "$");
  write_text(out, ",'then':" REFINE "{'inputs?':" FOLDED_OBJECT);
  for (int i = 0; i < fight->count; i++)
    if (fight->slots[i].when < 0 || fight->slots[i].is == system) {
      write_format(out, "'%s?':", fight->slots[i].name);
      write_type_name(out, fight->slots[i].input, "-axis");
      write_char(out, ',');
    }
  write_text(out, "},'open':true}}}},");
}

static void constrain_name(writer *out, const fight_inputs *fight,
                           const char *name) {
  write_format(out,
               "[" REFINE "{'inputs?':" FOLDED_OBJECT
               "'%s?':'null'},'open':true}}},",
               name);
  for (int i = 0; i < fight->count; i++)
    if (!strcmp(fight->slots[i].name, name))
      write_format(out, "'compares-%s',", fight->systems[fight->slots[i].is]);
  write_text(out, "],");
}

static void define_system_names(writer *out, const char *const *systems) {
  write_text(out, "'system-name':");
  write_enum(out, systems);
  write_text(out, ",'compared-system':['system-name',{'type':'string',"
                  "'ts':'`${SystemName}:${string}`','pattern':'^");
  write_names_pattern(out, systems);
  write_text(out, "(:|$)'}],");
  for (; *systems; systems++) {
    write_format(out, "'compares-%s':{'inline':true,'all':[", *systems);
    write_system_test(out, *systems, "(:|$)");
    write_text(out, "]},");
  }
}

static void define_compare_request(writer *out, const morale_rule *rule) {
  fight_inputs fight = {.systems = find_input(rule, "system")->choices};
  fight.count = morale_rule_slots(rule, fight.slots);
  define_system_names(out, fight.systems);
  write_text(out, "'compare-request':{'verb':'compare','nullable':true,"
                  "'members':{'systems?':['compared-system',"
                  "{'input-list':'compared-system'}],'inputs?':");
  write_compare_inputs(out, &fight);
  write_text(out, "},'constraints':[");
  for (int system = 0; fight.systems[system]; system++)
    constrain_values(out, &fight, system);
  for (int i = 0; i < fight.count; i++)
    if (fight.slots[i].when >= 0)
      constrain_name(out, &fight, fight.slots[i].name);
  write_text(out, "]},");
}

static void define_fit_request(writer *out) {
  write_format(out,
               "'scores':{'inline':true,'all':[[{'type':'integer','minimum':%d,"
               "'maximum':%d},{'type':'string','ts':'IntegerRange',"
               "'not':{'pattern':',$'},'pattern':'^(",
               MORALE_LOWEST_SCORE, MORALE_HIGHEST_SCORE);
  write_strtoll_pattern(out, MORALE_LOWEST_SCORE, MORALE_HIGHEST_SCORE);
  write_text(out, "([.][.]");
  write_strtoll_pattern(out, MORALE_LOWEST_SCORE, MORALE_HIGHEST_SCORE);
  write_text(out, ")? *(,|$))+$'}]]},"
                  "'fit-request':{'verb':'fit','nullable':true,'members':{"
                  "'dice':'expression-value',"
                  "'scores?':['scores',{'input-list':'scores','minItems':1}]},"
                  "'all':[[" REFINE "{'scores?':'null'}}," REFINE
                  "{'bestiary?':'null'}}]]},");
}

static void define_convert_request(writer *out, const morale_rule *inverted) {
  write_text(out, "'convert-request':{'verb':'convert','nullable':true,"
                  "'members':{");
  for (const char *const *name = MORALE_WORDS("variant", "dice", "x", "y");
       *name; name++) {
    write_format(out, "'%s?':[", *name);
    write_type_name(out, find_input(inverted, *name), "-value");
    write_text(out, ",{'ts':'never','type':'string','not':{'pattern':','},"
                    "'is':");
    write_type_name(out, find_input(inverted, *name), "-items");
    write_text(out, "}],");
  }
  write_text(out, "}},");
}

void define_analysis_requests(writer *out, const morale_catalogue *catalogue) {
  define_count(out, "run-count", 1, MAX_RUN_COUNT);
  define_battle_request(
      out, morale_catalogue_find_game_kind(catalogue, "battle", NULL));
  define_compare_request(out,
                         morale_catalogue_find_rule(catalogue, "fight", NULL));
  define_fit_request(out);
  define_convert_request(
      out, morale_catalogue_find_rule(catalogue, "inverted", NULL));
}
