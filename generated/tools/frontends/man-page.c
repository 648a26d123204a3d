/* Tangled from chapters/tools/frontends/man-page.nw. Do not edit. */
/* The verb manual: the page morale(1). */
#include "cli-options.h"
#include "tools/commands/verbs.h"
#include "tools/formats/roff.h"
#include <stdlib.h>

#include "tools/commands/bestiary.h"
#include "tools/commands/game-request.h"
#include "tools/conformance/subprocess.h"
#include "tools/formats/json-parser.h"
#include "tools/formats/table.h"
#include "tools/formats/csv-reader.h"
#include "tools/commands/odds-table.h"

static void write_synopsis(writer *out, const verb_descriptor *const *verbs) {
  write_text(out, ".SH SYNOPSIS\n");
  for (size_t i = 0; verbs[i]; i++) {
    const verb_descriptor *verb = verbs[i];
    write_roff_line(out, i ? ".br\n.B " : ".B ", "morale %s", verb->name);
    write_roff_text(out, verb->usage);
  }
}

static void write_verb_sections(writer *out,
                                const verb_descriptor *const *verbs) {
  const verb_descriptor *verb = NULL;
  write_text(out, ".SH COMMANDS\n");
  for (size_t i = 0; (verb = verbs[i]); i++) {
    write_roff_line(out, ".SS ", "%s: %s", verb->name, verb->summary);
    write_roff_text(out, verb->description ? verb->description : "");
    const verb_option *option = NULL;
    for (size_t index = 0; (option = get_verb_option(verb, index)); index++) {
      if (!strcmp(option->field.name, "help"))
        continue;
      write_roff_line(out, ".TP\n.B ", "--%s%s%s", option->field.name,
                      option->field.value_name ? " " : "",
                      option->field.value_name ? option->field.value_name : "");
      write_roff_text(out, option->field.help);
      if (!strcmp(option->field.name, "format"))
        write_format(out, "(%s)\n", list_verb_formats(verb).text);
    }
  }
}

static void write_input_entry(writer *out, const morale_slot *slots,
                              int index) {
  const morale_slot *slot = &slots[index];
  const morale_input *input = slot->input;
  char range[400];
  morale_describe_range(input, range, sizeof range);
  write_roff_line(out, ".TP\n.B ", "--%s", slot->name);
  if (slot->when >= 0)
    write_roff_line(out, "", "(with --%s %s)", slots[slot->when].name,
                    slots[slot->when].input->choices[slot->is]);
  if (input->type == MORALE_FLAG)
    write_roff_text(out, input->help);
  else
    write_roff_line(out, "", "%s: %s (%s%s)", input->help, range,
                    input->default_value        ? "default "
                    : morale_is_required(input) ? "required"
                                                : "optional",
                    input->default_value ? input->default_value : "");
}

static void write_field_entry(writer *out, const morale_field *field) {
  write_roff_line(out, ".TP\n.I ", "%s", field->name);
  write_roff_line(out, "", "outcome: %s", field->help);
  for (const char *const *choice = field->choices; choice && *choice; choice++)
    write_roff_line(out, "", "%s%s%s", choice == field->choices ? "(" : "",
                    *choice, choice[1] ? "," : ")");
}

static void write_rule_sections(writer *out,
                                const morale_catalogue *catalogue) {
  const morale_rule *rule = NULL;
  write_text(out, ".SH RULES\n");
  for (size_t i = 0; (rule = morale_catalogue_get_rule(catalogue, i)); i++) {
    write_roff_line(out, ".SS ", "%s", rule->name);
    write_roff_line(out, "", "%s (see \"%s\" in the rulebook)", rule->summary,
                    rule->section);
    morale_slot slots[MORALE_MOST_SLOTS];
    int count = morale_rule_slots(rule, slots);
    for (int index = 0; index < count; index++)
      write_input_entry(out, slots, index);
    for (const morale_field *field = rule->fields; field->name; field++)
      write_field_entry(out, field);
  }
}

static void write_sections(writer *out, const char *const *sections) {
  for (; *sections; sections += 2) {
    write_format(out, ".SH %s\n", sections[0]);
    write_roff_text(out, sections[1]);
  }
}

static const char *const first_sections[] = {
    "DESCRIPTION",
    "morale is a rulebook that runs. It plays the morale rules of a dozen "
    "role-playing games and wargames with your dice or its own, explains "
    "each step in the book's words, counts exact odds, and keeps the "
    "roster of a game in progress.\n\n"
    "A rule's inputs are options, listed under RULES. For odds, an input "
    "given as a range or a list (2..12, 0..60/5, 1,2) becomes an axis of a "
    "table, in which a cell whose inputs are impossible together is blank. "
    "Every command and rule takes --help.",
    "DICE",
    "An expression is terms joined by + or -. A term is a whole number or "
    "NdS, where S is a number of sides, %, A (the average die) or a list "
    "of faces such as {0,0,1}. After it, khK or klK keeps the K highest "
    "or lowest. Letter case and spaces do not matter.",
    NULL};
static const char *const later_sections[] = {
    "FORMATS",
    "--format is text (the default), json (one object a line), csv, "
    "markdown, latex (a whole page, or with --fragment a part of one) or "
    "svg (a chart or a diagram). Each command lists those that it has. An "
    "outcome that is uncertain is never printed as 0% or 100%.\n\n"
    "A page of latex needs only pdflatex while its text is in the Latin "
    "letters of Europe. Other scripts need lualatex (Debian: "
    "texlive-luatex) and a font that has them: fonts-dejavu-core for Greek, "
    "Cyrillic, Hebrew and Arabic, fonts-wqy-microhei for Chinese, Japanese "
    "and Korean, fonts-lohit-deva, fonts-tlwg-loma-otf for Thai, and "
    "fonts-symbola for symbols. With the wrong engine or no such font, TeX "
    "stops and says so. To choose the fonts, define \\moralefonts as a list "
    "of their names, with commas.\n\n"
    "A fragment's first line names the packages that it needs. It defines "
    "each macro that it uses, such as \\moraletitle, unless the document "
    "already has.\n\n"
    "In JSON, names are spelt as on the command line. Flags are booleans, "
    "choices are strings, and a probability is a string holding a "
    "fraction in lowest terms, or \"1\". Impossible outcomes are left out. "
    "An impossible cell of a table has an empty list or null for its "
    "result, and its cause under \"impossible\". "
    "morale vectors --schema gives the JSON Schema.",
    "FILES",
    "Rosters, bestiaries, boards and MAC tables are tables of text, as a "
    "spreadsheet saves them. Commas, semicolons, tabs or bars may separate the "
    "cells; a title or empty rows may come above the header; columns may "
    "be in any order and letter case. The text is UTF-8 unless --encoding "
    "says otherwise. Markdown tables are read, and so is JSON: "
    "an array of objects, an object of objects keyed by name, or JSON Lines. "
    "Each command above names its columns. Any other column is ignored, "
    "unless its heading or its cells show that it would affect play: then the "
    "file is refused. A column with the word note in its heading is always "
    "ignored.\n\n"
    "A game is a journal in JSON Lines: a format version and the roster, "
    "then each event with its dice and what it changed. It is only ever "
    "appended to, even by undo, and reads the same after a rule is "
    "corrected. It holds secret rolls, and is created with mode 0600. A last "
    "line that was cut short is dropped, with a warning; an edited line is "
    "refused.",
    "ENVIRONMENT",
    "Colour is used only on a terminal, and not if NO_COLOR is non-empty or "
    "TERM is unset or dumb. "
    "OMP_NUM_THREADS sets how many threads sim uses; its answers do not "
    "depend on that.",
    "EXIT STATUS",
    "0 whatever the dice say; 1 when a check (conform, verify) or the system "
    "fails; 2 for bad input, including input past a limit. A refusal prints "
    "nothing on standard output.",
    NULL};
static const char *const references[] = {
    "SEE ALSO",
    "The rulebook, share/doc/morale/rulebook.pdf under the prefix where "
    "morale is installed, credits the author of each system. The guide "
    "is beside it, in guide/. libmorale(3) describes the library, and its "
    "vectors are in share/morale.",
    NULL};
static const struct {
  long long maximum;
  const char *subject;
} limits[] = {
    {MORALE_MAX_EXPRESSION_LENGTH, "bytes in a dice expression"},
    {MORALE_MAX_DICE, "dice in an expression"},
    {MORALE_MAX_SIDES, "sides on a die"},
    {INT32_MAX, "the size of any total"},
    {MORALE_MAX_FACES, "faces in one explained roll"},
    {MORALE_MAX_CELLS, "cells in a table of odds"},
    {MAX_ODDS_COLUMNS, "columns in a table of odds that is not csv or json"},
    {MAX_ODDS_VALUES, "figures in such a table"},
    {MAX_SVG_ROWS, "rows in an SVG picture"},
    {MORALE_MAX_OUTCOMES, "different outcomes in sim, counted over a "
                          "whole table unless it is json"},
    {MAX_CONDITIONS, "conditions given with --where"},
    {MAX_INTERVALS, "values and ranges in them"},
    {LONGEST_LINE, "bytes in a request to batch, or a file of vectors"},
    {MAX_JSON_VALUES, "values in either, in one line of a game, or in a table "
                      "in JSON"},
    {WRITER_MAX_MEBIBYTES, "mebibytes in one reply of batch, one picture, or "
                           "one table of odds or sim"},
    {JSON_PARSER_MAX_DEPTH, "levels of nesting in JSON"},
    {CSV_MAX_MEBIBYTES, "mebibytes in a roster or other table"},
    {CSV_MAX_ROWS, "rows in such a file"},
    {CSV_MAX_COLUMNS, "columns in it"},
    {CSV_MAX_CELLS, "cells in it"},
    {CSV_MAX_TITLE_LINES, "lines within which its header must come"},
    {BESTIARY_MAX_ALTERNATIVES, "other scores in a bestiary, after each "
                                "monster's first"},
    {MORALE_MAX_FIT_TOTALS, "totals on the dice given to fit"},
    {MORALE_MAX_COMPARED, "systems and settings in one comparison"},
    {MORALE_MOST_RECORDS, "groups or units in a game"},
    {MORALE_NAME_ROOM - 1, "bytes in the name of one"},
    {JOURNAL_MAX_BYTES, "bytes in a game's file"},
    {EVENT_MAX_BYTES, "bytes in an event"},
    {REQUEST_MAX_EVENTS, "events in one request to batch"},
    {REQUEST_MAX_UNDOS, "undos among them"},
    {SUBPROCESS_MAX_LINE_BYTES, "bytes in one answer of a port to conform"}};
static void write_limits(writer *out) {
  write_text(out, ".SH LIMITS\n");
  write_roff_text(out,
                  "Each input's range is under RULES, and a seed is any "
                  "whole number of 64 bits. Exact odds have a fixed budget "
                  "of work and memory for each request, about a second's "
                  "worth, and the cells of a table share several more; "
                  "past that, use sim. fit and compare also have a budget. A "
                  "request past any limit gets a message that says what to "
                  "reduce, and status 2 or, from batch, an error.");
  for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
    write_format(out, ".TP 14\n.B %lld\n", limits[i].maximum);
    write_roff_text(out, limits[i].subject);
  }
}

static bool run_example(const verb_request *parent, char *line, writer *out,
                        morale_error *error) {
  char *argv[16], *position = NULL;
  int argc = 0;
  while ((argv[argc] = strtok_r(argc ? NULL : line, " ", &position)))
    argc++;
  verb_request request = {.verb = find_verb(parent->verbs, argv[0]),
                          .verbs = parent->verbs,
                          .catalogue = parent->catalogue,
                          .report = {.out = out},
                          .frontend = parent->frontend};
  argument_buffers buffers = {0};
  bool ok = parse_arguments(&request, &buffers, argc - 1, argv + 1, error) &&
            execute_request(&request, error);
  end_report(&request.report);
  free_argument_buffers(&buffers);
  return ok && check_writer(out, error);
}

static bool write_examples(const verb_request *request, morale_error *error) {
  char examples[][80] = {
      "roll moldvay --score 8 --rolled 4,5", "odds unit --sp 4 --supported",
      "odds moldvay --score 7..9 --checks 1,2 --where result=breaks"};
  writer *out = request->report.out;
  bool ok = true;
  write_text(out, ".SH EXAMPLES\n");
  for (size_t i = 0; ok && i < sizeof examples / sizeof *examples; i++) {
    writer output = {0};
    write_roff_line(out, i ? ".PP\n.nf\n.B " : ".nf\n.B ", "$ morale %s",
                    examples[i]);
    ok = run_example(request, examples[i], &output, error);
    write_roff_verbatim(out, get_written_text(&output));
    write_text(out, ".fi\n");
    free_writer(&output);
  }
  return ok;
}

static const char manual_date[] = "2027-01-05";

static bool handle_manual(verb_request *request, morale_error *error) {
  writer *out = request->report.out;
  write_format(out,
               ".TH MORALE 1 %s \"Morale %s\"\n.nh\n.ad l\n"
               ".SH NAME\nmorale \\- play tabletop morale rules, and count "
               "their exact odds\n",
               manual_date, morale_version());
  write_synopsis(out, request->verbs);
  write_sections(out, first_sections);
  write_verb_sections(out, request->verbs);
  write_rule_sections(out, request->catalogue);
  write_sections(out, later_sections);
  write_limits(out);
  if (!write_examples(request, error))
    return false;
  write_sections(out, references);
  return check_writer(out, error);
}

const verb_descriptor verb_manual = {
    .name = "manual",
    .summary = "write the manual page, in roff",
    .usage = "",
    .description = "To read it without installing: morale manual | man -l -",
    .handle = handle_manual};
