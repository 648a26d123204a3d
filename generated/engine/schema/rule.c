/* Tangled from chapters/engine/schema/rule.nw. Do not edit. */
/* Rule descriptors: flattening their inputs, defaults and validation. */
#include "rule.h"

#include <stdio.h>
#include <string.h>

#include "engine/dice/pool.h"
#include "engine/dice/source.h"
#include "value.h"

static bool is_excluded(const morale_field *input, const char *except) {
  return except && strcmp(input->name, except) == 0;
}

static int flatten_include(const morale_slot *include, morale_slot *slots,
                           int count) {
  for (const morale_field *input = include->input->inputs; input->name;
       input++) {
    if (is_excluded(input, include->input->except))
      continue;
    morale_slot slot = *include;
    size_t prefix_length = strlen(slot.name);
    memcpy(slot.name + prefix_length, input->name,
           strnlen(input->name, sizeof slot.name - prefix_length - 1));
    slot.input = input;
    slot.offset += input->offset;
    for (int i = 0; input->when && i < count && i < MORALE_MOST_SLOTS; i++)
      if (*slots[i].input->name == *input->when &&
          strcmp(slots[i].input->name, input->when) == 0) {
        slot.when = i;
        slot.is = input->is;
      }
    if (input->type == MORALE_INCLUDE)
      count = flatten_include(&slot, slots, count);
    else if (count++ < MORALE_MOST_SLOTS)
      slots[count - 1] = slot;
  }
  return count;
}

static int flatten_inputs(const morale_rule *rule, morale_slot *slots) {
  morale_field root = {"", MORALE_INCLUDE, .inputs = rule->inputs};
  return flatten_include(&(morale_slot){.input = &root, .when = -1}, slots, 0);
}

int morale_rule_slots(const morale_rule *rule, morale_slot *slots) {
  int count = flatten_inputs(rule, slots);
  return count < MORALE_MOST_SLOTS ? count : MORALE_MOST_SLOTS;
}

void morale_rule_set_defaults(const morale_rule *rule, void *inputs) {
  morale_slot slots[MORALE_MOST_SLOTS];
  int count = morale_rule_slots(rule, slots), number;
  for (const morale_slot *slot = slots; slot < slots + count; slot++)
    if (slot->input->default_value &&
        morale_parse_value(slot->input, "", slot->input->default_value, &number,
                           NULL))
      morale_store_value(slot->input, (char *)inputs + slot->offset, number);
}

static bool validate_member(const morale_field *input, const void *member,
                            const char *prefix, morale_error *error) {
  if (input->type == MORALE_FLAG)
    return true;
  morale_maybe number = {0};
  if (input->type == MORALE_POOL || input->type == MORALE_ROWS) {
    const void *pointer = *(const void *const *)member;
    if (pointer)
      return input->type == MORALE_ROWS || morale_pool_check(pointer, error);
  } else {
    number = morale_load_value(input, member);
    if (number.given && morale_is_in_range(input, number.value))
      return true;
  }
  if (!number.given && input->optional)
    return true;
  char name[80];
  (void)snprintf(name, sizeof name, "%s%s", prefix, input->name);
  if (number.given)
    return morale_reject_number(input, name, number.value, error);
  return morale_reject_value(input, name, "missing", MORALE_MISSING_INPUT,
                             error);
}

static bool is_selected(const morale_field *input, const morale_field *siblings,
                        const char *base) {
  for (; input->when && siblings != input; siblings++)
    if (strcmp(siblings->name, input->when) == 0)
      return *(const int *)(base + siblings->offset) == input->is;
  return true;
}

static bool validate_inputs(const morale_field *inputs, const char *except,
                            const char *base, const char *prefix,
                            morale_error *error) {
  for (const morale_field *input = inputs; input->name; input++) {
    const char *member = base + input->offset;
    if (is_excluded(input, except) || !is_selected(input, inputs, base))
      continue;
    if (input->type == MORALE_INCLUDE
            ? !validate_inputs(input->inputs, input->except, member,
                               input->name, error)
            : !validate_member(input, member, prefix, error))
      return false;
  }
  return true;
}

bool morale_rule_check(const morale_rule *rule, const void *inputs,
                       morale_error *error) {
  if (!rule || !inputs)
    return morale_fail(error, MORALE_MISSING_INPUT, "",
                       "No rule or no inputs were given.");
  return validate_inputs(rule->inputs, NULL, inputs, "", error) &&
         (!rule->check || rule->check(rule->context, inputs, error));
}

bool morale_admit(morale_dice *dice, const morale_rule *rule,
                  const void *inputs) {
  if (!dice)
    return false;
  if (morale_is_validated(dice, rule, inputs) ||
      morale_rule_check(rule, inputs, NULL))
    return true;
  return morale_rule_check(rule, inputs, morale_set_dice_error(dice));
}

bool morale_validate_descriptor(const morale_rule *rule, morale_error *error) {
  if (!rule || !rule->name || !rule->inputs || !rule->fields || !rule->play)
    return morale_fail(error, MORALE_MISSING_INPUT, "rule",
                       "A rule needs a name, inputs, fields and play.");
  morale_slot slots[MORALE_MOST_SLOTS];
  int slot_count = flatten_inputs(rule, slots), field_count = 0;
  while (rule->fields[field_count].name)
    field_count++;
  if (slot_count > MORALE_MOST_SLOTS || !field_count ||
      field_count > MORALE_MOST_FIELDS ||
      rule->outcome_size > MORALE_MAX_OUTCOME_SIZE)
    return morale_fail(error, MORALE_OUT_OF_RANGE, "rule",
                       "%s has %d inputs and %d outcomes of %zu bytes; a rule "
                       "has at most %d inputs and 1 to %d outcomes of at most "
                       "%d bytes.",
                       morale_quote(rule->name).text, slot_count, field_count,
                       rule->outcome_size, MORALE_MOST_SLOTS,
                       MORALE_MOST_FIELDS, MORALE_MAX_OUTCOME_SIZE);
  for (int i = 0; i < slot_count + field_count; i++) {
    bool is_input = i < slot_count;
    const morale_field *field =
        is_input ? slots[i].input : &rule->fields[i - slot_count];
    if (field->type > (is_input ? MORALE_ROWS : MORALE_CHOICE))
      return morale_fail(error, MORALE_BAD_VALUE, field->name,
                         "The type of %s is not allowed in a rule's %s.",
                         morale_quote(field->name).text,
                         is_input ? "inputs" : "outcome");
  }
  return true;
}
