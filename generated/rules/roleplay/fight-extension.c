/* Tangled from chapters/rules/roleplay/fight-extension.nw. Do not edit. */
/* Extends the entry for `fight` with a further system. */
#include "fight-extension.h"
#include <stdlib.h>
#include <string.h>

typedef struct {
  morale_rule rule;
  morale_fight_context context;
  const morale_rule *systems[MORALE_MAX_SYSTEMS];
  const char *names[MORALE_MAX_SYSTEMS + 1];
  morale_input inputs[MORALE_FIRST_SYSTEM_INPUT + MORALE_MAX_SYSTEMS + 1];
} extended_fight;

static bool validate_system(const morale_rule *fight, const morale_rule *added,
                            int system_count, morale_error *error) {
  if (!added->system->check || !added->system->inputs)
    return morale_fail(error, MORALE_MISSING_INPUT, "system",
                       "The system %s needs check and inputs.", added->name);
  morale_slot slots[MORALE_MOST_SLOTS];
  int slot_count = morale_rule_slots(fight, slots), total = slot_count;
  for (const morale_input *input = added->system->inputs; input->name;
       input++, total++)
    for (int i = 0; i < slot_count; i++)
      if (slots[i].when < 0 && strcmp(slots[i].name, input->name) == 0)
        return morale_fail(error, MORALE_CONFLICT, input->name,
                           "The system %s has an input %s, which is one of "
                           "fight's own. Rename it.",
                           added->name, input->name);
  if (system_count < MORALE_MAX_SYSTEMS && total <= MORALE_MOST_SLOTS)
    return true;
  return morale_fail(error, MORALE_TOO_LARGE, "system",
                     "Cannot add the system %s: fight takes at most %d systems "
                     "and %d inputs.",
                     added->name, MORALE_MAX_SYSTEMS, MORALE_MOST_SLOTS);
}

const morale_rule *morale_extend_fight(const morale_rule *fight,
                                       const morale_rule *added,
                                       morale_error *error) {
  const morale_fight_context *base = fight->context;
  int count = 0;
  while (fight->inputs->choices[count] && base->systems[count] != added)
    count++;
  if (!added->system || fight->inputs->choices[count])
    return fight;
  if (!validate_system(fight, added, count, error))
    return NULL;
  extended_fight *copy = calloc(1, sizeof *copy);
  if (!copy) {
    morale_fail_no_memory(error);
    return NULL;
  }
  copy->rule = *fight;
  copy->rule.inputs = copy->inputs;
  copy->rule.context = &copy->context;
  copy->context = (morale_fight_context){&copy->rule, copy->systems};
  for (int i = 0; i < MORALE_FIRST_SYSTEM_INPUT + count; i++)
    copy->inputs[i] = fight->inputs[i];
  for (int i = 0; i < count; i++) {
    copy->systems[i] = base->systems[i];
    copy->names[i] = base->systems[i]->name;
  }
  copy->inputs->choices = copy->names;
  size_t alignment = _Alignof(long double);
  size_t offset = (fight->inputs_size + alignment - 1) / alignment * alignment;
  copy->rule.inputs_size = offset + added->inputs_size;
  copy->systems[count] = added;
  copy->names[count] = added->name;
  copy->inputs[MORALE_FIRST_SYSTEM_INPUT + count] =
      (morale_input){"",
                     MORALE_INCLUDE,
                     offset,
                     .inputs = added->system->inputs,
                     .except = "checks",
                     .when = "system",
                     .is = count};
  return &copy->rule;
}
