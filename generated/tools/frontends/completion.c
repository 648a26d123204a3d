/* Tangled from chapters/tools/frontends/completion.nw. Do not edit. */
/* The verb completion: scripts for bash and zsh. */
#include "tools/commands/verbs.h"
#include "tools/conformance/vector-set.h"

static void write_words(writer *out, const char *const *words) {
  while (words && *words)
    write_format(out, " %s", *words++);
}

static void write_option_cases(writer *out, const morale_catalogue *catalogue,
                               const verb_descriptor *verb) {
  const verb_option *option = NULL;
  for (size_t i = 0; (option = get_verb_option(verb, i)); i++) {
    const char *name = option->field.name;
    if (option->form == FORM_FLAG ||
        (verb->takes_inputs && !strcmp(name, "by")))
      continue;
    write_format(out, "    %s:*:--%s:) offer='", verb->name, name);
    write_words(out, option->field.choices);
    for (unsigned format = 0; !strcmp(name, "format") && format_names[format];
         format++)
      if (verb->formats & FORMAT_BIT(format))
        write_format(out, " %s", format_names[format]);
    for (int kind = 0; !strcmp(name, "only") && kind < VECTOR_KINDS; kind++)
      write_format(out, " %s", vector_kinds[kind]);
    if (!strcmp(name, "rules"))
      write_text(out, "'$rules'");
    for (size_t index = 0; !strcmp(name, "clause") &&
                           morale_catalogue_get_clause(catalogue, index);
         index++)
      write_format(out, " %s",
                   morale_catalogue_get_clause(catalogue, index)->id);
    write_text(out, "' ;;\n");
  }
}

static bool is_duplicate_name(const morale_slot *slots, int index) {
  for (int i = 0; i < index; i++)
    if (!strcmp(slots[i].name, slots[index].name))
      return true;
  return false;
}

static const char *const *get_input_values(const morale_field *input) {
  static const char *const flag_values[] = {"false", "true", NULL};
  if (input->type == MORALE_FLAG)
    return flag_values;
  return input->type == MORALE_CHOICE ? input->choices : NULL;
}

static void write_rule_cases(writer *out, const morale_rule *rule) {
  morale_slot slots[MORALE_MOST_SLOTS];
  int count = morale_rule_slots(rule, slots);
  for (int i = 0; i < count; i++)
    if (get_input_values(slots[i].input) && !is_duplicate_name(slots, i)) {
      write_format(out, "    *:%s:--%s:) offer='", rule->name, slots[i].name);
      write_words(out, get_input_values(slots[i].input));
      write_text(out, "' ;;\n");
    }
  write_format(out, "    *:%s:--by:) offer='", rule->name);
  for (const morale_field *field = rule->fields; field->name; field++)
    write_format(out, " %s", field->name);
  write_format(out, "' ;;\n    *:%s:*:-) offer=$options'", rule->name);
  for (int i = 0; i < count; i++)
    if (!is_duplicate_name(slots, i))
      write_format(out, " --%s", slots[i].name);
  write_text(out, "' ;;\n");
}

static void write_option_lists(writer *out,
                               const verb_descriptor *const *verbs) {
  write_text(out, "  case $1 in\n");
  for (; *verbs; verbs++) {
    write_format(out, "    %s) options='", (*verbs)->name);
    for (size_t i = 0; get_verb_option(*verbs, i); i++)
      write_format(out, " --%s", get_verb_option(*verbs, i)->field.name);
    write_text(out, "' ;;\n");
  }
  write_text(out, "  esac\n");
}

static void write_candidate_function(writer *out, const verb_request *request) {
  const morale_catalogue *catalogue = request->catalogue;
  const morale_rule *rule = NULL;
  write_text(out, "_morale_offer() {\n"
                  "  local options='--help --version' rules='");
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++)
    write_format(out, " %s", rule->name);
  write_text(out, "'\n  offer=\n");
  write_option_lists(out, request->verbs);
  const verb_descriptor *const *verb = NULL;
  write_text(out, "  case $1:$2:$3:${4:+-} in\n    :::|help:::) offer='");
  for (verb = request->verbs; *verb; verb++)
    write_format(out, " %s", (*verb)->name);
  write_text(out, "'\n      [[ -n $1 ]] || offer=\"$offer help\" ;;\n"
                  "    completion:::) offer='bash zsh' ;;\n"
                  "    rules:*:-) offer=$options ;;\n");
  for (verb = request->verbs; *verb; verb++) {
    if ((*verb)->takes_inputs || *verb == &verb_rules)
      write_format(out, "    %s:::) offer=$rules ;;\n", (*verb)->name);
    write_option_cases(out, catalogue, *verb);
  }
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++)
    write_rule_cases(out, rule);
  write_text(out, "    *:-) offer=$options ;;\n  esac\n}\n");
}

static void write_flag_test(writer *out, const verb_descriptor *const *verbs) {
  const verb_descriptor *verb = NULL;
  const verb_option *option = NULL;
  write_text(out, "_morale_is_flag() {\n  case $1:$2 in\n    *:--help");
  for (size_t i = 0; (verb = verbs[i]); i++)
    for (size_t index = 0; (option = get_verb_option(verb, index)); index++)
      if (option->form == FORM_FLAG && strcmp(option->field.name, "help") != 0)
        write_format(out, " | %s:--%s", verb->name, option->field.name);
  write_text(out, ") return 0 ;;\n  esac\n  return 1\n}\n");
}

static const char parser_script[] =
    "_morale_parse() {\n"
    "  local verb='' operand='' option='' ended='' dash=''\n"
    "  while (($# > 1)); do\n"
    "    case $verb:$ended:$1 in\n"
    "      ::--help | ::-h) verb=help ;;\n"
    "      ::* | help::*) verb=$1 ;;\n"
    "      *::--) ended=yes option= ;;\n"
    "      *::--*=* | *::-h) option= ;;\n"
    "      *::--*) option=$1\n"
    "        ! _morale_is_flag \"$verb\" \"$1\" || option= ;;\n"
    "      *) [[ -n $option$operand ]] || operand=$1; option= ;;\n"
    "    esac\n"
    "    shift\n"
    "  done\n"
    "  prefix=\n"
    "  case $ended:$1 in\n"
    "    :--*=*) option=${1%%=*} prefix=${1%%=*}= ;;\n"
    "    :-*) dash=- option= ;;\n"
    "  esac\n"
    "  _morale_offer \"$verb\" \"$operand\" \"$option\" \"$dash\"\n"
    "}\n";
static const char bash_script[] =
    "_morale() {\n"
    "  local offer prefix piece word words=() rest=${COMP_LINE:0:COMP_POINT}\n"
    "  for piece in \"${COMP_WORDS[@]:0:COMP_CWORD}\" ''; do\n"
    "    [[ ${#words[@]} != 0 && $rest != [[:space:]]* ]] || words+=('')\n"
    "    rest=${rest#\"${rest%%[![:space:]]*}\"}\n"
    "    words[${#words[@]} - 1]+=${piece:-$rest}\n"
    "    rest=${rest#\"$piece\"}\n"
    "  done\n"
    "  _morale_parse \"${words[@]:1}\"\n"
    "  word=${words[${#words[@]} - 1]} COMPREPLY=()\n"
    "  [[ -n $prefix && $2 == \"$word\" ]] || word=$2 prefix=\n"
    "  read -r -d '' -a COMPREPLY < <(compgen -P \"$prefix\" -W \"$offer\" "
    "-- \"${word#\"$prefix\"}\")\n"
    "  return 0\n"
    "}\n"
    "complete -o default -F _morale morale\n";
static const char zsh_script[] =
    "_morale() {\n"
    "  local offer prefix\n"
    "  _morale_parse \"${(@Q)words[2,CURRENT-1]}\" \"$PREFIX\"\n"
    "  compset -p ${#prefix}\n"
    "  if [[ -n $offer ]]; then compadd -- ${=offer}; else _files; fi\n"
    "}\n"
    "if [[ $funcstack[1] == _morale ]]; then _morale; else\n"
    "  compdef _morale morale\n"
    "fi\n";
static bool handle_completion(verb_request *request, morale_error *error) {
  const char *shell = request->operands[0];
  bool is_zsh = !strcmp(shell, "zsh");
  if (!is_zsh && strcmp(shell, "bash") != 0)
    return morale_fail(error, MORALE_BAD_VALUE, "",
                       "There is completion for bash and zsh, but not %s.",
                       morale_quote(shell).text);
  writer *out = request->report.out;
  write_text(out, is_zsh ? "#compdef morale\n" : "# shellcheck shell=bash\n");
  write_candidate_function(out, request);
  write_flag_test(out, request->verbs);
  write_text(out, parser_script);
  write_text(out, is_zsh ? zsh_script : bash_script);
  return true;
}

const verb_descriptor verb_completion = {
    .name = "completion",
    .summary = "write the completions for a shell",
    .usage = "bash | zsh",
    .description = "make install puts these where each shell looks. Without "
                   "installing, use: source <(morale completion bash)",
    .min_operands = 1,
    .max_operands = 1,
    .handle = handle_completion};
