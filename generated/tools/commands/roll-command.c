/* Tangled from chapters/tools/commands/roll-command.nw. Do not edit. */
/* The verb roll. */
#include "roll-command.h"
#include "rule-output.h"
#include "rule-query.h"
#include <stdlib.h>

static bool is_applicable(const morale_field *field, const roll_result *roll) {
  return !field->applies || field->applies(morale_query_inputs(roll->query));
}

static const char *get_faces_key(const roll_result *roll) {
  return roll->source->kind == DICE_TOTALS ? "totals" : "rolled";
}

void add_json_roll(writer *out, const roll_result *roll) {
  const morale_field *fields = roll->rule->fields;
  size_t face_count = 0;
  const int *faces = morale_dice_rolled(roll->dice, &face_count);
  add_json_query(out, roll->rule, roll->query);
  if (roll->source->kind == DICE_SEEDED)
    add_json_seed(out, "seed", roll->source->seed);
  add_json_integers(out, get_faces_key(roll), faces, face_count);
  begin_json_object(out, "outcome");
  for (int i = 0; fields[i].name; i++)
    if (is_applicable(&fields[i], roll))
      add_json_field(out, fields[i].name, &fields[i], roll->outcome[i]);
  end_json_object(out);
  add_json_steps(out, "steps", roll->dice);
}

bool write_roll_report(output_report *report, const roll_result *roll,
                       morale_error *error) {
  const morale_field *fields = roll->rule->fields;
  writer text = {0};
  size_t face_count = 0;
  morale_dice_rolled(roll->dice, &face_count);
  write_query_title(&text, roll->rule, roll->query);
  if (roll->source->kind == DICE_SEEDED && face_count)
    write_format(&text, " (seed %llu)", (unsigned long long)roll->source->seed);
  write_heading(report, get_written_text(&text));
  bool ok = write_step_table(report, roll->dice, error);
  text.length = 0;
  for (int i = 0; fields[i].name; i++)
    if (is_applicable(&fields[i], roll)) {
      write_format(&text, "%s%s: ", i ? ", " : "", fields[i].name);
      write_field_value(&text, &fields[i], roll->outcome[i]);
    }
  write_paragraph(report, "%s", get_written_text(&text));
  free_writer(&text);
  return ok && check_writer(&text, error);
}

static void write_roll_csv(writer *out, const roll_result *roll) {
  const morale_field *fields = roll->rule->fields;
  size_t face_count = 0;
  const int *faces = morale_dice_rolled(roll->dice, &face_count);
  for (int i = 0; fields[i].name; i++)
    write_format(out, "%s,", fields[i].name);
  write_format(out, "%s,seed\n", get_faces_key(roll));
  for (int i = 0; fields[i].name; i++) {
    if (is_applicable(&fields[i], roll))
      write_field_value(out, &fields[i], roll->outcome[i]);
    write_char(out, ',');
  }
  write_char(out, '"');
  for (size_t i = 0; i < face_count; i++)
    write_format(out, i ? ",%d" : "%d", faces[i]);
  write_text(out, "\",");
  if (roll->source->kind == DICE_SEEDED)
    write_format(out, "%llu", (unsigned long long)roll->source->seed);
  write_char(out, '\n');
}

static bool check_single_cell(const morale_query *query, morale_error *error) {
  int count = 0;
  const morale_value *values = morale_query_values(query, &count);
  for (int i = 0; i < count; i++)
    if (values[i].axis >= 0)
      return morale_fail(error, MORALE_BAD_VALUE, values[i].slot->name,
                         "%s must be one value in a roll: ranges and lists "
                         "are for odds.",
                         values[i].slot->name);
  return true;
}

bool write_roll(output_report *report, const morale_rule *rule,
                const morale_query *query, const dice_source *source,
                morale_error *error) {
  if (!check_single_cell(query, error))
    return false;
  roll_result roll = {rule, query, source, create_dice(source, error)};
  bool ok =
      roll.dice && morale_query_roll(query, roll.dice, roll.outcome, error);
  if (ok && report->format == FORMAT_JSON) {
    begin_json_object(report->out, NULL);
    add_json_roll(report->out, &roll);
    end_json_line(report->out);
  } else if (ok && report->format == FORMAT_CSV)
    write_roll_csv(report->out, &roll);
  else if (ok)
    ok = write_roll_report(report, &roll, error);
  morale_dice_free(roll.dice);
  return ok;
}

static bool handle_roll(verb_request *request, morale_error *error) {
  const morale_rule *rule = NULL;
  morale_query *query = read_query(request, &rule, error);
  dice_source source = {0};
  bool ok = query && morale_query_ready(query, error) &&
            read_dice_options(request, rule->face_names, &source, error) &&
            write_roll(&request->report, rule, query, &source, error);
  free(source.faces.items);
  morale_query_free(query);
  return ok;
}

const verb_descriptor verb_roll = {
    .name = "roll",
    .summary = "play a rule once, and explain each step",
    .usage = "RULE [--INPUT VALUE | --FLAG]...",
    .description =
        "RULE is a name from morale rules, or a dice expression such as 2d6+1. "
        "For its inputs, see morale roll RULE --help.\n\n"
        "Give the dice that you threw, or a seed. With neither, the roll takes "
        "a fresh seed and prints it, so that anyone can repeat it.",
    .options =
        (const verb_option[]){
            OPTION_ROLLED, OPTION_TOTALS, OPTION_SEED, OPTION_ENCODING, {0}},
    .min_operands = 1,
    .max_operands = -1,
    .operand_keys = (const operand_key[]){{"rule", FORM_STRING}, {0}},
    .formats = ALL_FORMATS,
    .takes_inputs = true,
    .handle = handle_roll};
