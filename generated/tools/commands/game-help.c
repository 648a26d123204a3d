/* Tangled from chapters/tools/commands/game-help.nw. Do not edit. */
/* Describes the rosters and events of each kind of game. */
#include "game-help.h"
#include "tools/formats/json.h"
#include <ctype.h>

static void begin_description(writer *out, const char *name, const char *help) {
  begin_json_object(out, NULL);
  add_json_string(out, "name", name);
  add_json_string(out, "help", help ? help : "");
}

static const char *const type_names[] = {[MORALE_NUMBER] = "number",
                                         [MORALE_FLAG] = "flag",
                                         [MORALE_CHOICE] = "choice",
                                         [MORALE_TEXT] = "text",
                                         [MORALE_LINK] = "link"};
static void add_fields(writer *out, const char *key,
                       const morale_game_kind *kind,
                       const morale_field *field) {
  begin_json_array(out, key);
  for (; field && field->name; field++) {
    begin_description(out, field->name, field->help);
    add_json_string(out, "type", type_names[field->type]);
    add_json_boolean(out, "required", morale_is_required(field));
    if (field->type == MORALE_NUMBER) {
      add_json_integer(out, "least", field->min);
      add_json_integer(out, "most", field->max);
    }
    if (field->type == MORALE_CHOICE)
      add_json_strings(out, "choices", field->choices);
    if (field->type == MORALE_LINK)
      add_json_string(out, "list", kind->lists[field->list].name);
    if (field->default_value)
      add_json_string(out, "default", field->default_value);
    end_json_object(out);
  }
  end_json_array(out);
}

static void add_event(writer *out, const morale_game_kind *kind,
                      const morale_event *event) {
  static const char *const subject_names[] = {"record", "newcomer", "game"};
  begin_description(out, event->name, event->help);
  add_json_string(out, "befalls", subject_names[event->subject]);
  if (event->subject != MORALE_TO_GAME)
    add_json_string(out, "list", kind->lists[event->list].name);
  add_fields(out, "details", kind, event->details);
  end_json_object(out);
}

void write_game_kinds(writer *out, const morale_catalogue *catalogue) {
  begin_json_object(out, NULL);
  begin_json_array(out, "kinds");
  const morale_game_kind *kind;
  for (size_t i = 0; (kind = morale_catalogue_get_game_kind(catalogue, i));
       i++) {
    begin_description(out, kind->name, kind->summary);
    add_json_strings(out, "systems", kind->systems);
    add_fields(out, "roster", kind, kind->enlist.details);
    add_fields(out, "settings", kind, kind->begin.details);
    begin_json_array(out, "events");
    for (const morale_event *event = kind->events; event->name; event++)
      add_event(out, kind, event);
    end_json_array(out);
    end_json_object(out);
  }
  end_json_array(out);
  end_json_line(out);
}

static void write_upper_case(writer *out, const char *text) {
  for (; *text; text++)
    write_char(out, (char)toupper((unsigned char)*text));
}

static void write_arguments(writer *usage, writer *help,
                            const morale_field *field) {
  const char *separator = "; also ";
  for (; field && field->name; field++)
    if (field->minor || field->type == MORALE_FLAG) {
      write_format(help, "%s%s", separator, field->name);
      separator = ", ";
    } else {
      write_text(usage, morale_is_required(field) ? " " : " [");
      write_upper_case(usage, field->name);
      write_text(usage, morale_is_required(field) ? "" : "]");
    }
}

void write_event_help(writer *out, const morale_game_kind *kind) {
  enum { INDENT = 30 };
  for (const morale_event *event = kind->events; event->name; event++) {
    writer usage = {0}, help = {0};
    write_text(&usage, event->subject == MORALE_TO_NEWCOMER ? "  NEW-" : "  ");
    if (event->subject != MORALE_TO_GAME) {
      write_upper_case(&usage, kind->lists[event->list].noun);
      write_char(&usage, ' ');
    }
    write_text(&usage, event->name);
    write_text(&help, event->help);
    write_arguments(&usage, &help, event->details);
    bool fits = usage.length < INDENT - 1;
    write_format(out, "%s%s", get_written_text(&usage), fits ? "" : "\n");
    write_repeated(out, " ", fits ? INDENT - usage.length : INDENT);
    write_wrapped_text(out, get_written_text(&help), INDENT, INDENT);
    free_writer(&usage);
    free_writer(&help);
  }
}
