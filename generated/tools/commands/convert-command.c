/* Tangled from chapters/tools/commands/convert-command.nw. Do not edit. */
/* The verb convert. */
#include "fit-output.h"

#include "bestiary-file.h"
#include "tools/formats/json.h"
#include "tools/formats/table.h"

enum { NO_SCORE, FEARLESS, SCORE_COUNT = MORALE_SCORE_COUNT };

static int get_score_index(const monster *item) {
  return item->fearless ? FEARLESS : item->score;
}

static const morale_converted_score *
get_converted_score(const morale_conversion *conversion, int index) {
  if (index == NO_SCORE)
    return NULL;
  return index == FEARLESS ? &conversion->fearless : &conversion->scores[index];
}

static void add_json_optional(writer *out, const char *key, bool is_present,
                              int number) {
  if (is_present)
    add_json_integer(out, key, number);
  else
    add_json_null(out, key);
}

static void add_json_conversion(writer *out,
                                const morale_conversion *conversion,
                                int index) {
  const morale_converted_score *score = get_converted_score(conversion, index);
  add_json_boolean(out, "fearless", index == FEARLESS);
  add_json_optional(out, "modifier", index > FEARLESS,
                    conversion->scores[index].modifier);
  add_json_profile(out, "moldvay", score ? &score->moldvay : NULL);
  add_json_profile(out, "inverted", score ? &score->inverted : NULL);
}

static void add_json_alternatives(writer *out,
                                  const morale_conversion *conversion,
                                  const bestiary *parsed, const monster *item) {
  begin_json_array(out, "alternatives");
  for (size_t i = 0; i < item->alternative_count; i++) {
    const alternative_score *other = get_alternative(parsed, item, i);
    begin_json_object(out, NULL);
    add_json_integer(out, "score", other->score);
    add_json_string(out, "condition", other->condition);
    add_json_optional(out, "modifier", !item->fearless,
                      conversion->scores[other->score].modifier);
    end_json_object(out);
  }
  end_json_array(out);
}

static bool write_monsters_json(writer *out,
                                const morale_conversion *conversion,
                                const bestiary *parsed, morale_error *error) {
  writer members[SCORE_COUNT] = {0};
  bool ok = true;
  for (int index = 0; ok && index < SCORE_COUNT; index++) {
    add_json_conversion(&members[index], conversion, index);
    ok = check_writer(&members[index], error);
  }
  for (size_t i = 0; ok && i < parsed->count; i++) {
    const monster *item = &parsed->monsters[i];
    begin_json_object(out, NULL);
    add_json_string(out, "name", item->name);
    add_json_optional(out, "score", item->score != NO_SCORE, item->score);
    add_json_alternatives(out, conversion, parsed, item);
    add_json_raw(out, NULL, get_written_text(&members[get_score_index(item)]));
    if (*item->condition)
      add_json_string(out, "condition", item->condition);
    add_json_string(out, "cell", item->cell);
    add_json_integer(out, "row", item->line);
    end_json_line(out);
  }
  for (int index = 0; index < SCORE_COUNT; index++)
    free_writer(&members[index]);
  return ok;
}

static void write_notes(writer *notes, const morale_conversion *conversion,
                        const bestiary *parsed, const monster *item) {
  if (!item->score)
    write_format(notes, *item->cell ? "no score in \"%s\"" : "no score%s",
                 item->cell);
  if (*item->condition)
    write_format(notes, "%d %s", item->score, item->condition);
  for (size_t i = 0; i < item->alternative_count; i++) {
    const alternative_score *other = get_alternative(parsed, item, i);
    int modifier = conversion->scores[other->score].modifier;
    write_format(notes, "%s%d%s%s", notes->length ? "; " : "", other->score,
                 *other->condition ? " " : "", other->condition);
    if (!item->fearless)
      write_format(notes, modifier ? " (%+d)" : " (%d)", modifier);
  }
  if (item->score && item->has_unparsed_text)
    write_format(notes, "%sfrom \"%s\"", notes->length ? "; " : "", item->cell);
}

static void add_conversion_cells(output_table *table,
                                 const morale_conversion *conversion, int index,
                                 bool has_plus_sign) {
  const morale_converted_score *score = get_converted_score(conversion, index);
  if (index <= FEARLESS)
    add_text_cell(table, index == FEARLESS ? "fearless" : "");
  else if (has_plus_sign && score->modifier > 0)
    add_formatted_cell(table, "%+d", score->modifier);
  else
    add_integer_cell(table, score->modifier);
  for (int i = 0; i < 2 * MORALE_PROFILE_TESTS; i++)
    if (!score)
      add_text_cell(table, "");
    else if (i < MORALE_PROFILE_TESTS)
      add_chance_cell(table, score->moldvay.broken[i]);
    else
      add_chance_cell(table, score->inverted.broken[i - MORALE_PROFILE_TESTS]);
}

static void add_monster_columns(output_table *table) {
  add_column(table, "name", COLUMN_TEXT);
  add_column(table, "score", COLUMN_NUMBER);
  add_column(table, "modifier", COLUMN_NUMBER);
  add_column(table, "Moldvay 1", COLUMN_PERCENT);
  add_column(table, "Moldvay 2", COLUMN_PERCENT);
  add_column(table, "inverted 1", COLUMN_PERCENT);
  add_column(table, "inverted 2", COLUMN_PERCENT);
  add_column(table, "notes", COLUMN_TEXT);
}

static bool write_monster_table(output_report *report,
                                const morale_conversion *conversion,
                                const bestiary *parsed, morale_error *error) {
  output_table table = {
      .title = "Modifiers, and the chance to have broken by test 1 and test 2"};
  writer notes = {0};
  add_monster_columns(&table);
  for (size_t i = 0; i < parsed->count; i++) {
    if (report->format == FORMAT_SVG && i > MAX_SVG_ROWS)
      break;
    const monster *item = &parsed->monsters[i];
    add_text_cell(&table, item->name);
    if (item->score)
      add_integer_cell(&table, item->score);
    else
      add_text_cell(&table, "");
    add_conversion_cells(&table, conversion, get_score_index(item),
                         report->format != FORMAT_CSV);
    notes.length = 0;
    write_notes(&notes, conversion, parsed, item);
    add_text_cell(&table, get_written_text(&notes));
  }
  bool ok = check_writer(&notes, error) && write_table(&table, report, error);
  if (notes.failure)
    free_table(&table);
  free_writer(&notes);
  return ok;
}

static void add_share_cells(output_table *table, size_t count, size_t total) {
  mpq_t fraction;
  mpq_init(fraction);
  mpq_set_ui(fraction, count, total ? total : 1);
  mpq_canonicalize(fraction);
  add_integer_cell(table, (long long)count);
  add_chance_cell(table, fraction);
  mpq_clear(fraction);
}

static bool write_histogram(output_report *report, const bestiary *parsed,
                            morale_error *error) {
  size_t counts[SCORE_COUNT] = {0};
  for (size_t i = 0; i < parsed->count; i++)
    counts[parsed->monsters[i].score]++;
  output_table table = {.title = "How common each score is",
                        .value_label = "share of monsters"};
  add_column(&table, "score", COLUMN_NUMBER);
  add_column(&table, "monsters", COLUMN_NUMBER);
  add_column(&table, "share", COLUMN_PERCENT | COLUMN_BAR | COLUMN_PLOT);
  for (int score = MORALE_LOWEST_SCORE; score < SCORE_COUNT; score++) {
    add_integer_cell(&table, score);
    add_share_cells(&table, counts[score], parsed->count);
  }
  add_text_cell(&table, "none");
  add_share_cells(&table, counts[NO_SCORE], parsed->count);
  return write_table(&table, report, error);
}

static bool write_conversion(verb_request *request,
                             const morale_conversion *conversion,
                             const bestiary *parsed, morale_error *error) {
  output_report *report = &request->report;
  if (get_option(request, "histogram"))
    return write_histogram(report, parsed, error);
  if (report->format == FORMAT_JSON)
    return write_monsters_json(report->out, conversion, parsed, error);
  return write_monster_table(report, conversion, parsed, error) &&
         (report->format == FORMAT_CSV ||
          write_histogram(report, parsed, error));
}

static bool set_rule_inputs(const verb_request *request, morale_query *query,
                            morale_error *error) {
  for (const char *const *name = MORALE_WORDS("variant", "dice", "x", "y");
       *name; name++) {
    const char *value = get_option(request, *name);
    if (value && !morale_query_set(query, *name, value, error))
      return false;
  }
  return morale_query_ready(query, error) &&
         (morale_query_cells(query) == 1 ||
          morale_fail(error, MORALE_BAD_VALUE, "",
                      "convert takes one value for each option, not a list."));
}

static bool handle_convert(verb_request *request, morale_error *error) {
  morale_query *query = morale_query_new(
      morale_catalogue_find_rule(request->catalogue, "inverted", error), error);
  bestiary parsed;
  bool ok = query && set_rule_inputs(request, query, error) &&
            read_bestiary(request, request->operands[0], &parsed, error);
  if (ok) {
    morale_conversion *conversion =
        morale_convert_scores(morale_query_inputs(query), error);
    ok = conversion && write_conversion(request, conversion, &parsed, error);
    morale_conversion_free(conversion);
    free_bestiary(&parsed);
  }
  morale_query_free(query);
  return ok;
}

static const verb_option convert_options[] = {
    OPTION("variant", FORM_VALUE, "NAME",
           "standard, reaction or d20 [standard]"),
    OPTION("dice", FORM_VALUE, "EXPR", "other dice than the variant's"),
    OPTION("x", FORM_VALUE, "N", "another X than the variant's"),
    OPTION("y", FORM_VALUE, "N", "another Y than the variant's"),
    FLAG_OPTION("histogram", "show only how common each score is"),
    OPTION_ENCODING,
    OPTION_CHART,
    {0}};
const verb_descriptor verb_convert = {
    .name = "convert",
    .summary = "give each monster of a bestiary its nearest inverted rule",
    .usage = "FILE.csv",
    .description =
        "The file is CSV, a Markdown table or JSON. It needs a column "
        "called name (or monster or NPC, or a first column with no "
        "heading) and one called morale (or ML). Where a type column says that "
        "it is "
        "undead or an ooze, the monster is fearless; a type that only "
        "mentions them gets a warning. Other columns are ignored, "
        "unless they mark monsters as fearless: then the file is refused.\n\n"
        "The first plain number of a cell is the score, and any others "
        "are alternatives, as in \"8 (10 with leader)\" or \"8 (+2 with "
        "leader)\". Of a stat line, only the ML is read. A roll, a "
        "range, a date, a page or note number, a score for each band of "
        "Hit Dice or a number outside 2 to 12 gives no score. A column "
        "on another game's scale (ratings to 20, modifiers around 0, stat "
        "lines with no ML) is refused.\n\n"
        "Each score gets the modifier with the "
        "least error by fit's measure; ties go to the one nearest 0.",
    .options = convert_options,
    .min_operands = 1,
    .max_operands = 1,
    .operand_keys = (const operand_key[]){{"bestiary", FORM_RECORDS}, {0}},
    .formats = ALL_FORMATS,
    .writes_json_list = true,
    .handle = handle_convert};
