/* Tangled from chapters/tools/commands/board-command.nw. Do not edit. */
/* The verb board: shows a position, and rolls an attack or gives its odds. */
#include "board-diagram.h"
#include "board-position.h"
#include "odds-command.h"
#include "rule-output.h"
#include "roll-command.h"
#include "rule-query.h"
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  const morale_rule *rule;
  morale_query *query;
  morale_board board;
  morale_board_order order;
  morale_board_plan plan;
  bool has_attack, wants_odds, is_close_up;
  odds_view view;
  dice_source source; /* read only if there is an attack to roll */
} board_state;

static bool has_option(const verb_request *request, const char *name) {
  const char *text = get_option(request, name);
  bool is_list = !strcmp(name, "rolled") || !strcmp(name, "by");
  return text && (*text || !is_list);
}

static const char *find_first_option(const verb_request *request,
                                     const char *const *names) {
  while (*names && !has_option(request, *names))
    names++;
  return *names;
}

static bool parse_choices(const verb_request *request, board_state *state,
                          morale_error *error) {
  const struct {
    const char *name;
    morale_maybe *number;
  } choices[] = {{"battle-dice", &state->order.battle_dice},
                 {"back-dice", &state->order.back_dice},
                 {"ignore", &state->order.ignore},
                 {"attacker-ignore", &state->order.attacker_ignore}};
  for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
    const char *name = choices[i].name, *text = get_option(request, name);
    if (text && !morale_parse_value(find_input(state->rule, name), name, text,
                                    &choices[i].number->value, error))
      return false;
    state->has_attack |= choices[i].number->given = text != NULL;
  }
  return true;
}

static bool parse_options(const verb_request *request, board_state *state,
                          morale_error *error) {
  static const char *const dice_options[] = {"rolled", "seed", NULL};
  static const char *const odds_options[] = {"odds", "by",         "where",
                                             "mean", "cumulative", NULL};
  const char *dice_option = find_first_option(request, dice_options);
  state->wants_odds = find_first_option(request, odds_options);
  if (dice_option && state->wants_odds)
    return morale_fail(error, MORALE_CONFLICT, dice_option,
                       "Odds cover every throw, so they take no %s.",
                       dice_option);
  const char *from = get_option(request, "from");
  const char *to = get_option(request, "to");
  state->has_attack = dice_option || state->wants_odds || from || to;
  state->is_close_up = get_option(request, "close-up");
  if (!parse_choices(request, state, error))
    return false;
  if (state->has_attack && (!from || !to))
    return morale_fail(error, MORALE_MISSING_INPUT, from ? "to" : "from",
                       "An attack needs both from and to: the hexes of the "
                       "attacker and the defender.");
  return !state->has_attack ||
         (morale_hex_read("from", from, &state->order.from, error) &&
          morale_hex_read("to", to, &state->order.to, error));
}

static bool write_scene(output_report *report, const board_state *state,
                        morale_error *error) {
  board_scene scene = {&state->board, state->has_attack ? &state->order : NULL,
                       &state->plan, state->is_close_up};
  if (report->format != FORMAT_CSV)
    write_board_diagram(report, &scene);
  return report->format == FORMAT_SVG ||
         write_position_table(report, &state->board, error);
}

static bool write_json_position(writer *out, const morale_board *board,
                                morale_error *error) {
  morale_dice *dice = create_dice(&(dice_source){DICE_ROLLED}, error);
  if (!dice)
    return false;
  morale_path path;
  for (BOARD_HEXES(hex))
    if (get_piece(board, hex)->figures)
      morale_board_survey(board, hex, &path, dice);
  bool ok = morale_dice_finish(dice, error);
  if (ok) {
    begin_json_object(out, NULL);
    add_json_position(out, board);
    add_json_steps(out, "steps", dice);
    end_json_line(out);
  }
  morale_dice_free(dice);
  return ok;
}

static bool set_exchange_inputs(board_state *state, morale_error *error) {
  morale_slot slots[MORALE_MOST_SLOTS];
  int slot_count = morale_rule_slots(state->rule, slots);
  for (int i = 0; i < slot_count; i++) {
    const morale_field *input = slots[i].input;
    const void *member = (const char *)&state->plan.exchange + slots[i].offset;
    char digits[16];
    const char *text = digits;
    if (input->type == MORALE_FLAG)
      text = *(const bool *)member ? "true" : NULL;
    else if (input->type == MORALE_CHOICE)
      text = input->choices[*(const int *)member];
    else if (input->optional && !((const morale_maybe *)member)->given)
      text = NULL;
    else
      (void)snprintf(digits, sizeof digits, "%d",
                     input->optional ? ((const morale_maybe *)member)->value
                                     : *(const int *)member);
    bool is_default =
        !text || (input->default_value && !strcmp(text, input->default_value));
    if (!is_default &&
        !morale_query_set(state->query, slots[i].name, text, error))
      return false;
  }
  return true;
}

static void write_losses(output_report *report, const char *subject,
                         int figure_count, int hex_count) {
  write_paragraph(report, "%s loses %d figure%s and retreats %d hex%s.",
                  subject, figure_count, figure_count == 1 ? "" : "s",
                  hex_count, hex_count == 1 ? "" : "es");
}

static void write_caption(output_report *report,
                          const morale_board_order *order,
                          const morale_battlelore_outcome *outcome) {
  char title[32];
  (void)snprintf(title, sizeof title, "%s attacks %s",
                 morale_hex_name(order->from).text,
                 morale_hex_name(order->to).text);
  write_heading(report, title);
  write_losses(report, "The defender", outcome->lost, outcome->retreated);
  if (outcome->battles_back)
    write_losses(report, "It battles back: the attacker",
                 outcome->attacker_lost, outcome->attacker_retreated);
}

static void add_json_path(writer *out, const char *key,
                          const morale_path *path) {
  begin_json_array(out, key);
  for (int i = 0; i < path->length; i++)
    add_json_string(out, NULL, morale_hex_name(path->hexes[i]).text);
  end_json_array(out);
}

static void write_json_attack(writer *out, const board_state *state,
                              const roll_result *roll) {
  begin_json_object(out, NULL);
  add_json_roll(out, roll);
  add_json_path(out, "retreat", &state->plan.retreat);
  add_json_path(out, "attacker-retreat", &state->plan.attacker_retreat);
  add_json_position(out, &state->board);
  end_json_line(out);
}

static bool write_attack(verb_request *request, const board_state *state,
                         const roll_result *roll,
                         const morale_battlelore_outcome *outcome,
                         morale_error *error) {
  output_report *report = &request->report;
  if (report->format == FORMAT_SVG && !report->fragment)
    write_caption(report, &state->order, outcome);
  bool shows_dice =
      report->format != FORMAT_CSV && report->format != FORMAT_SVG;
  bool ok = (!shows_dice || write_roll_report(report, roll, error)) &&
            write_scene(report, state, error);
  if (ok && !shows_dice && state->source.fresh)
    add_warning(request, "This roll was --seed %llu.",
                (unsigned long long)state->source.seed);
  return ok;
}

static bool roll_attack(verb_request *request, board_state *state,
                        morale_error *error) {
  morale_battlelore_outcome outcome = {0};
  morale_dice *dice = create_dice(&state->source, error);
  bool ok = dice && morale_query_ready(state->query, error) &&
            morale_board_attack(&state->board, &state->order, &state->plan,
                                dice, &outcome, error);
  roll_result roll = {state->rule,
                      state->query,
                      &state->source,
                      dice,
                      {outcome.lost, outcome.retreated, outcome.battles_back,
                       (int)outcome.morale, outcome.attacker_lost,
                       outcome.attacker_retreated}};
  if (ok && request->report.format == FORMAT_JSON)
    write_json_attack(request->report.out, state, &roll);
  else if (ok)
    ok = write_attack(request, state, &roll, &outcome, error);
  morale_dice_free(dice);
  return ok;
}

static bool answer_attack(verb_request *request, board_state *state,
                          morale_error *error) {
  if (!state->wants_odds && !read_dice_options(request, state->rule->face_names,
                                               &state->source, error))
    return false;
  if (!morale_board_prepare(&state->board, &state->order, &state->plan, NULL,
                            error) ||
      !set_exchange_inputs(state, error))
    return false;
  return state->wants_odds ? write_odds(&request->report, state->rule,
                                        state->query, &state->view, error)
                           : roll_attack(request, state, error);
}

static bool handle_board(verb_request *request, morale_error *error) {
  board_state state = {0};
  output_report *report = &request->report;
  state.query = create_query(request->catalogue, "battlelore-exchange",
                             &state.rule, error);
  bool ok = state.query && read_odds_view(request, &state.view, error) &&
            parse_options(request, &state, error) &&
            read_position(request, request->operands[0], &state.board, error);
  if (ok && state.has_attack)
    ok = answer_attack(request, &state, error);
  else if (ok && report->format == FORMAT_JSON)
    ok = write_json_position(report->out, &state.board, error);
  else if (ok)
    ok = write_scene(report, &state, error);
  morale_query_free(state.query);
  free(state.source.faces.items);
  return ok;
}

static const verb_option options[] = {
    OPTION("from", FORM_VALUE, "HEX", "attack from this hex, such as C5"),
    OPTION("to", FORM_VALUE, "HEX", "the hex that is attacked"),
    OPTION("battle-dice", FORM_VALUE, "N",
           "the attacker's dice, if not by banner"),
    OPTION("back-dice", FORM_VALUE, "N",
           "the defender's dice, if not by banner"),
    OPTION("ignore", FORM_VALUE, "N",
           "the most flags that the defender ignores"),
    OPTION("attacker-ignore", FORM_VALUE, "N",
           "the most that the attacker ignores"),
    OPTION("rolled", FORM_FACES, "FACES",
           "the faces thrown, such as flag,red,sword"),
    OPTION_SEED,
    FLAG_OPTION("odds", "give the attack's exact odds, and throw nothing"),
    OPTION("by", FORM_VALUE, "FIELDS", "odds by these, such as lost,retreated"),
    OPTION("where", FORM_STRINGS, "EVENT",
           "only the chance of this, such as 'lost>1'"),
    FLAG_OPTION("mean", "the mean, not the chances"),
    CHOICE_OPTION("cumulative", "WAY", MORALE_WORDS("at-least", "at-most"),
                  "running totals: at-least or at-most"),
    OPTION_CHART,
    FLAG_OPTION("close-up", "draw only the part of the board that is in use"),
    OPTION_ENCODING,
    {0}};
const verb_descriptor verb_board = {
    .name = "board",
    .summary = "draw a BattleLore position, and roll or weigh an attack",
    .usage = "FILE.csv [--from HEX --to HEX [--odds]]",
    .description =
        "The file has a row for each unit or piece of terrain. It needs the "
        "columns hex (A1 to M9: row 1 is the north edge, and even rows end at "
        "L) "
        "and side (north or south, the edge that the unit retreats to; blank "
        "for "
        "bare terrain). The others may be blank or absent, and then take the "
        "first value here: banner (blue, green, red), race (human, dwarf, "
        "goblin), figures (4, or 3 if mounted), weapon (long-sword, "
        "short-sword, "
        "bow), mounted (no, yes), terrain (open, woods, hill, landmark, "
        "impassable) and, for Lore, bold (0) and hexes-per-flag (1). Another "
        "column is ignored, "
        "or refused if it would affect play.\n\n"
        "Alone, board draws the position with each unit's morale and room to "
        "retreat. With --from and --to it plays an attack and any battle back, "
        "working out support, landmarks and retreat paths; with --odds as well "
        "it "
        "gives the odds of battlelore-exchange instead. It does not judge "
        "range "
        "or line of sight, and terrain takes no dice away: use "
        "--battle-dice.\n\n"
        "The file is never changed. With --format csv the answer is the "
        "position "
        "after the attack, which can be saved under a new name and attacked in "
        "its turn.",
    .options = options,
    .min_operands = 1,
    .max_operands = 1,
    .operand_keys = (const operand_key[]){{"position", FORM_TABLE}, {0}},
    .formats = ALL_FORMATS,
    .handle = handle_board};
