/* Tangled from chapters/tools/commands/game-commands.nw. Do not edit. */
/* The verbs new, play, show and undo. */
#include "game-help.h"
#include "game-output.h"
#include "game-request.h"
#include "rule-output.h"

#define TEXT_OR_JSON (FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON))
#define OPTION_REAL_DICE                                                       \
  FLAG_OPTION("real-dice", "ask for the dice as they come due",                \
              .scope = SCOPE_COMMAND_LINE)

static bool flush_reply(writer *out, const char *change, morale_error *error) {
  flush_writer(out);
  return check_writer(out, error) ||
         morale_add_error_context(error,
                                  "The %s was recorded, so do not repeat it, "
                                  "but its reply is lost",
                                  change);
}

static bool report_outcome(game_session *session, const char *change,
                           morale_error *error) {
  output_report *report = &session->request->report;
  const game_journal *journal = &session->file.journal;
  bool ok = true;
  if (report->format == FORMAT_JSON) {
    begin_json_object(report->out, NULL);
    add_game_members(report->out, journal, VISIBLE_TO_REFEREE);
    add_dice_members(report->out, journal, session->dice);
    end_json_line(report->out);
  } else if (!session->has_shown_steps)
    ok = write_step_table(report, session->dice, error) || report->out->failure;
  return ok && flush_reply(report->out, change, error);
}

static bool run_new(game_session *session, morale_error *error) {
  const char *const *operands = session->request->operands;
  return start_game(session, operands[1], operands[2], error) &&
         report_outcome(session, "new game", error);
}

static bool handle_new(verb_request *request, morale_error *error) {
  return run_in_session(request, run_new, error);
}

static const char new_description[] =
    "Starts a game in a new file. SYSTEM is battle, mac, referee, or any "
    "system of the rule fight. The roster is a table, in CSV or JSON. An "
    "encounter's has the columns name and size, perhaps traits, side and "
    "system, and the system's own inputs. A battle's has name, army, "
    "brigade, sp and national. For mac it has name and rating, and perhaps "
    "side, men and mac. A unit's or brigade's name that both armies use is "
    "given its army's in front, as in Red 1st Brigade. Common headings are "
    "understood, such as unit for name and morale or ML for score; so are "
    "x for yes and a dash for nothing. A score and a type are read as convert "
    "reads them, so the undead are fearless. Another column is ignored, or "
    "refused if it would affect play.\n\n"
    "The program throws the dice, unless the game is begun with --rolled "
    "or --real-dice; then they are yours throughout.\n\n"
    "The file is JSON Lines: the roster, then each event with its dice and "
    "what came of it, so that it reads the same in every later release. "
    "Each line carries a checksum, so change it only by play and undo. "
    "It holds secret rolls, so it is created with mode 0600.";
static const verb_option new_options[] = {
    OPTION_SEED,
    OPTION_ROLLED,
    OPTION_REAL_DICE,
    OPTION("after", FORM_GAME, "GAME", "the campaign's last battle"),
    OPTION("draws", FORM_VALUE, "N", "chits drawn in each turn of a battle"),
    OPTION("table", FORM_TABLE, "FILE", "your own table of least MAC scores"),
    OPTION_ENCODING,
    {0}};

const verb_descriptor verb_new = {
    "new",
    "start an encounter, a battle or a MAC ledger",
    "GAME SYSTEM ROSTER",
    new_description,
    new_options,
    .min_operands = 3,
    .max_operands = 3,
    .formats = TEXT_OR_JSON,
    .handle = handle_new};
static bool run_event(game_session *session, morale_error *error) {
  return play_event(session, session->request->events, error) &&
         report_outcome(session, "event", error);
}

static bool handle_play(verb_request *request, morale_error *error) {
  const struct game_store *store = request->frontend->games;
  if (!store)
    return run_in_session(request, play_in_memory, error);
  return request->event_count ? run_in_session(request, run_event, error)
                              : store->run_prompt(request, error);
}
#define JSON_OPTION(key, form, help)                                           \
  OPTION(key, form, NULL, help, .scope = SCOPE_JSON)

static const verb_option play_options[] = {
    JSON_OPTION("system", FORM_STRING, "the system of a new game"),
    JSON_OPTION("roster", FORM_TABLE, "its roster"),
    JSON_OPTION("settings", FORM_SETTINGS, "its settings"),
    JSON_OPTION("table", FORM_TABLE, "its table of least MAC scores"),
    JSON_OPTION("after", FORM_GAME, "the campaign's last battle"),
    JSON_OPTION("seed", FORM_VALUE, "its seed"),
    OPTION_ROLLED,
    OPTION_REAL_DICE,
    JSON_OPTION("events", FORM_EVENTS, "the events to play"),
    JSON_OPTION("players", FORM_FLAG, "hide the secrets"),
    JSON_OPTION("save", FORM_FLAG, "return the game's text"),
    JSON_OPTION("log", FORM_FLAG, "return the log"),
    {0}};
const verb_descriptor verb_play = {
    "play",
    "say what has happened in a game",
    "GAME [NAME EVENT [N]]",
    "Records one event, such as \"wolves down 3\", and makes the tests "
    "that it calls for. The event \"help\" lists the others. Names match "
    "in any letter case, and need no quotation marks. An event is on the "
    "disk before anything is printed, and one that is refused changes "
    "nothing. A sealed game that has a seed takes no typed dice.\n\n"
    "With no event there is a prompt, with history and completion, which "
    "also takes show, log, undo, help and quit. Events may be piped to "
    "it; it then stops at the first that is refused.",
    play_options,
    .min_operands = 1,
    .max_operands = -1,
    .operand_keys = (const operand_key[]){{"game", FORM_GAME, true}, {0}},
    .formats = TEXT_OR_JSON,
    .batch_formats = ALL_FORMATS,
    .handle = handle_play};
static bool run_show(game_session *session, morale_error *error) {
  output_report *report = &session->request->report;
  if (!check_view_options(session->request, error) ||
      !load_game(session, false, error))
    return false;
  if (report->format == FORMAT_JSON)
    begin_json_object(report->out, NULL);
  bool ok = write_game(session->request, &session->file.journal, error);
  if (report->format == FORMAT_JSON)
    end_json_line(report->out);
  return ok;
}

static bool handle_show(verb_request *request, morale_error *error) {
  return run_in_session(request, run_show, error);
}

const verb_descriptor verb_show = {
    "show",
    "show how a game stands",
    "GAME",
    .options =
        (const verb_option[]){
            FLAG_OPTION("players", "hide what the players should not know"),
            FLAG_OPTION("log",
                        "list every event, undo and seal, with the dice"),
            {0}},
    .min_operands = 1,
    .max_operands = 1,
    .formats = ALL_FORMATS,
    .handle = handle_show};
static bool run_undo(game_session *session, morale_error *error) {
  output_report *report = &session->request->report;
  writer event = {0};
  bool ok = undo_event(session, &event, error);
  if (ok && report->format == FORMAT_JSON) {
    begin_json_object(report->out, NULL);
    add_game_members(report->out, &session->file.journal, VISIBLE_TO_REFEREE);
    add_json_string(report->out, "undone", get_written_text(&event));
    end_json_line(report->out);
  } else if (ok)
    write_paragraph(report, "Undone: %s", get_written_text(&event));
  free_writer(&event);
  return ok && flush_reply(report->out, "undo", error);
}

static bool handle_undo(verb_request *request, morale_error *error) {
  return run_in_session(request, run_undo, error);
}

const verb_descriptor verb_undo = {
    "undo",
    "take back a game's last event",
    "GAME",
    "Each undo takes back one more event. The file keeps them all, and "
    "show --log and verify list them. In a seeded game a group's nth check "
    "throws the same dice, whatever was undone or played in between.",
    .min_operands = 1,
    .max_operands = 1,
    .formats = TEXT_OR_JSON,
    .handle = handle_undo};
