/* Tangled from chapters/tools/commands/compare-command.nw. Do not edit. */
/* The verb `compare`: formats a comparison of role-playing systems. */
#include <gmp.h>

#include "request.h"
#include "rule-output.h"
#include "tools/formats/json.h"
#include "tools/formats/table.h"
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_SIZE = 8, MAX_ROW_SIZE = 13 };
typedef morale_comparison_entry comparison_entry;

static void write_settings(writer *out, const comparison_entry *entry) {
  for (int i = 0; i < entry->setting_count; i++) {
    const morale_value *value = &entry->settings[i];
    const char *name = value->slot->name;
    write_text(out, i ? ", " : "");
    if (value->slot->input->type == MORALE_NUMBER)
      write_format(out, "%s %d", name, value->number);
    else if (value->slot->input->type == MORALE_FLAG)
      write_format(out, value->number ? "%s" : "not %s", name);
    else
      write_text(out, value->text);
  }
}

static void write_json_entry(writer *out, const morale_comparison *comparison,
                             int index) {
  const comparison_entry *entry = &comparison->entries[index];
  bool is_possible = !entry->cause.code;
  begin_json_object(out, NULL);
  add_json_string(out, "system", entry->system);
  begin_json_object(out, "inputs");
  for (int i = 0; i < entry->setting_count; i++) {
    const morale_value *value = &entry->settings[i];
    if (value->slot->input->type == MORALE_NUMBER)
      add_json_integer(out, value->slot->name, value->number);
    else if (value->slot->input->type == MORALE_FLAG)
      add_json_boolean(out, value->slot->name, value->number);
    else
      add_json_string(out, value->slot->name, value->text);
  }
  end_json_object(out);
  add_json_integer(out, "size", comparison->size);
  begin_json_array(out, "broken");
  for (int down = 0; is_possible && down < comparison->size; down++)
    add_json_fraction(out, NULL, entry->broken[down]);
  end_json_array(out);
  begin_json_array(out, "fall");
  mpq_t chance;
  mpq_init(chance);
  for (int down = 0; is_possible && down <= comparison->size; down++) {
    morale_comparison_get_fall(comparison, index, down, chance);
    add_json_fraction(out, NULL, chance);
  }
  mpq_clear(chance);
  end_json_array(out);
  add_json_fraction(out, "mean-fall", is_possible ? entry->mean_fall : NULL);
  if (!is_possible)
    add_json_string(out, "impossible", entry->cause.message);
  end_json_line(out);
}

static void add_broken_cell(output_table *table, const comparison_entry *entry,
                            int down) {
  if (entry->cause.code)
    add_text_cell(table, "");
  else
    add_chance_cell(table, entry->broken[down]);
}

/* Writes `table` unless `text`, which held its labels, failed. Frees both. */
static bool finish_table(output_table *table, writer *text,
                         output_report *report, morale_error *error) {
  bool ok = check_writer(text, error);
  free_writer(text);
  if (!ok)
    free_table(table);
  return ok && write_table(table, report, error);
}

static bool write_system_rows(const morale_comparison *comparison, int last,
                              output_report *report, morale_error *error) {
  int first = 1;
  for (int i = 0; i < comparison->count; i++)
    if (mpq_sgn(comparison->entries[i].broken[0]))
      first = 0;
  char title[96], heading[12];
  snprintf(title, sizeof title, "A group of %d: %show many fall, on average",
           comparison->size,
           last < first ? "" : "broken by each casualty, and ");
  output_table table = {.title = title, .key_count = 2};
  add_column(&table, "system", COLUMN_TEXT);
  add_column(&table, "settings", COLUMN_TEXT);
  for (int down = first; down <= last; down++) {
    snprintf(heading, sizeof heading, "%d", down);
    add_column(&table, heading, COLUMN_PERCENT);
  }
  add_column(&table, "fall", COLUMN_NUMBER);
  writer settings = {0};
  for (int i = 0; i < comparison->count; i++) {
    const comparison_entry *entry = &comparison->entries[i];
    settings.length = 0;
    write_settings(&settings, entry);
    add_text_cell(&table, entry->system);
    add_text_cell(&table, get_written_text(&settings));
    for (int down = first; down <= last; down++)
      add_broken_cell(&table, entry, down);
    if (entry->cause.code)
      add_text_cell(&table, "");
    else
      add_decimal_cell(&table, entry->mean_fall);
  }
  return finish_table(&table, &settings, report, error);
}

static bool have_equal_odds(const comparison_entry *a,
                            const comparison_entry *b, int size) {
  int down = 0;
  while (down < size && mpq_equal(a->broken[down], b->broken[down]))
    down++;
  return down == size && !a->cause.code == !b->cause.code;
}

static void append_label(writer *label, const morale_comparison *comparison,
                         const comparison_entry *entry) {
  int occurrences = 0;
  for (int i = 0; i < comparison->count; i++)
    occurrences += comparison->entries[i].system == entry->system;
  write_format(label, "%s%s", label->length ? ", " : "", entry->system);
  if (occurrences > 1) {
    write_text(label, " (");
    write_settings(label, entry);
    write_text(label, ")");
  }
}

static bool write_casualty_rows(const morale_comparison *comparison,
                                output_report *report, morale_error *error) {
  char title[64];
  snprintf(title, sizeof title, "A group of %d: broken by each casualty",
           comparison->size);
  output_table table = {.title = title,
                        .is_line_chart = true,
                        .value_label = "chance to have broken"};
  const comparison_entry *entries = comparison->entries;
  add_column(&table, "down", COLUMN_NUMBER);
  bool is_merged[MORALE_MAX_COMPARED] = {false};
  writer label = {0};
  for (int i = 0; i < comparison->count; i++) {
    if (is_merged[i])
      continue;
    label.length = 0;
    for (int j = i; j < comparison->count; j++)
      if (have_equal_odds(&entries[i], &entries[j], comparison->size)) {
        append_label(&label, comparison, &entries[j]);
        is_merged[j] = j > i;
      }
    add_column(&table, get_written_text(&label), COLUMN_PERCENT | COLUMN_PLOT);
  }
  for (int down = 0; down < comparison->size; down++) {
    add_integer_cell(&table, down);
    for (int i = 0; i < comparison->count; i++)
      if (!is_merged[i])
        add_broken_cell(&table, &entries[i], down);
  }
  return finish_table(&table, &label, report, error);
}

static bool write_settings_paragraph(const morale_comparison *comparison,
                                     output_report *report,
                                     morale_error *error) {
  writer text = {0};
  for (int i = 0; i < comparison->count; i++) {
    const comparison_entry *entry = &comparison->entries[i];
    write_format(&text, "%s%s%s", i ? "; " : "", entry->system,
                 entry->setting_count ? " " : "");
    write_settings(&text, entry);
  }
  write_paragraph(report, "Settings: %s.", get_written_text(&text));
  bool ok = check_writer(&text, error);
  free_writer(&text);
  return ok;
}

static bool write_comparison(const morale_comparison *comparison,
                             output_report *report, morale_error *error) {
  if (report->format == FORMAT_JSON) {
    for (int i = 0; i < comparison->count; i++)
      write_json_entry(report->out, comparison, i);
    return true;
  }
  bool is_chart = report->chart || report->format == FORMAT_SVG;
  if (report->format == FORMAT_CSV ||
      (!is_chart && comparison->size <= MAX_ROW_SIZE))
    return write_system_rows(comparison, comparison->size - 1, report, error);
  if (!write_casualty_rows(comparison, report, error))
    return false;
  return is_chart && report->fragment
             ? write_settings_paragraph(comparison, report, error)
             : write_system_rows(comparison, -1, report, error);
}

static bool handle_compare(verb_request *request, morale_error *error) {
  morale_setting *settings = calloc(request->input_count + 1, sizeof *settings);
  if (!settings)
    return morale_fail_no_memory(error);
  for (size_t i = 0; i < request->input_count; i++)
    settings[i] =
        (morale_setting){request->inputs[i].name, request->inputs[i].value};
  morale_comparison_options options = {request->operands, settings,
                                       request->input_count, DEFAULT_SIZE};
  morale_comparison *comparison =
      parse_option(request, "size", &options.size, error)
          ? morale_compare(request->catalogue, &options, error)
          : NULL;
  free(settings);
  if (!comparison)
    return false;
  bool ok = write_comparison(comparison, &request->report, error);
  for (int i = 0; i < comparison->count; i++)
    if (comparison->entries[i].cause.code) {
      write_blank_cell_note(&request->report, &comparison->entries[i].cause);
      break;
    }
  morale_comparison_free(comparison);
  return ok;
}

const verb_descriptor verb_compare = {
    .name = "compare",
    .summary = "put one fight under several systems, side by side",
    .usage = "[SYSTEM[:INPUT=VALUE]...]... [--INPUT VALUE | --FLAG]...",
    .description =
        "Shows the chance that a group has broken by each casualty, "
        "and how many fall on average before it does. With no system "
        "named it shows them all, each as near as it can come to a "
        "Moldvay score of 8.\n\n"
        "Any input of the rule fight, such as --ambushed or --score 9, "
        "goes to every system that has it. Inputs after colons, as in "
        "inverted:variant=d20:lair, go to that system alone. A range "
        "or a list compares its values.",
    .options =
        (const verb_option[]){
            NUMBER_OPTION("size", 1, 1000, "how many are in the group [8]"),
            OPTION_CHART,
            {0}},
    .max_operands = -1,
    .operand_keys = (const operand_key[]){{"systems", FORM_STRINGS, true}, {0}},
    .formats = ALL_FORMATS,
    .takes_inputs = true,
    .writes_json_lines = true,
    .handle = handle_compare};
