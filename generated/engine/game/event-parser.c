/* Tangled from chapters/engine/game/event-parser.nw. Do not edit. */
/* Parsing a line such as "dire wolves down 3". */
#include "event-parser.h"

#include <stdio.h>
#include <string.h>

#include "record.h"

static const char *scan_word(const char *text, morale_short_text *word) {
  const char *start = morale_skip_blanks(text);
  bool is_quoted = start > text && start[-1] == '"';
  size_t length = is_quoted ? strcspn(start, "\"")
                            : (size_t)(morale_find_blank(start) - start);
  (void)snprintf(word->text, sizeof word->text, "%.*s", (int)length, start);
  return start + length + (start[length] == '"');
}

static const char *scan_name(const morale_game *game, int list,
                             const char *text, morale_short_text *word) {
  const char *start = morale_skip_blanks(text), *end = scan_word(text, word);
  for (int record = 0; record < morale_game_count(game, list); record++) {
    const char *rest =
        morale_match_name(morale_game_name(game, list, record), text);
    if (rest && rest > end) {
      end = rest + (*rest == '"');
      (void)snprintf(word->text, sizeof word->text, "%.*s", (int)(rest - start),
                     start);
    }
  }
  return end;
}

static const char *match_event_name(const morale_event *event,
                                    const char *text) {
  char variant[MORALE_NAME_ROOM];
  int length = (int)strlen(event->name);
  bool ends_in_s = event->name[length - 1] == 's';
  (void)snprintf(variant, sizeof variant, "%.*s%s", length - ends_in_s,
                 event->name, ends_in_s ? "" : "s");
  const char *rest = morale_match_name(event->name, text);
  return rest ? rest : morale_match_name(variant, text);
}

static bool match_event(const morale_game *game, morale_subject subject,
                        int list, const char *text,
                        morale_parsed_event *parsed) {
  const morale_event *event = morale_game_kind_of(game)->events;
  for (; event->name; event++) {
    if (event->subject != subject || (list >= 0 && event->list != list))
      continue;
    const char *rest = match_event_name(event, text);
    if (rest) {
      parsed->event = event;
      parsed->arguments = rest;
      return true;
    }
  }
  return false;
}

static const char *match_record_name(const morale_game *game, const char *line,
                                     morale_parsed_event *parsed) {
  const char *longest_end = line, *target_end = line;
  for (int list = 0; morale_game_kind_of(game)->lists[list].name; list++)
    for (int record = 0; record < morale_game_count(game, list); record++) {
      const char *name = morale_game_name(game, list, record);
      const char *end = morale_match_name(name, line);
      if (!end)
        continue;
      longest_end = end > longest_end ? end : longest_end;
      if (end > target_end &&
          match_event(game, MORALE_TO_RECORD, list, end, parsed)) {
        target_end = end;
        parsed->record = record;
      } else if (parsed->event && parsed->event->list == list &&
                 end == target_end && strncmp(name, line, strlen(name)) == 0)
        parsed->record = record;
    }
  return longest_end;
}

static void add_event_candidate(morale_suggestion *suggestion,
                                const morale_event *event) {
  morale_add_candidate(suggestion, event->name);
  for (const char *const *word = event->mistaken; word && *word; word++)
    if (morale_names_equal(*word, suggestion->typed))
      *suggestion = (morale_suggestion){suggestion->typed, event->name, 0};
}

static bool reject_event(const morale_game *game, const char *text,
                         morale_error *error) {
  morale_short_text word;
  scan_word(text, &word);
  morale_suggestion suggestion = {.typed = word.text};
  const morale_event *event = morale_game_kind_of(game)->events;
  for (; event->name; event++) {
    if (match_event_name(event, text))
      return morale_fail(error, MORALE_BAD_VALUE, "event",
                         "\"%s\" takes %s name before it.", event->name,
                         event->subject == MORALE_TO_GAME ? "no" : "the right");
    add_event_candidate(&suggestion, event);
  }
  return morale_fail(error, MORALE_BAD_VALUE, "event",
                     "There is no event \"%s\"; \"help\" lists them.%s",
                     morale_quote(word.text).text,
                     morale_format_suggestion(&suggestion).text);
}

bool morale_parse_event(const morale_game *game, const char *line,
                        morale_parsed_event *parsed, morale_error *error) {
  *parsed = (morale_parsed_event){0};
  line = morale_skip_blanks(line);
  const char *name_end = match_record_name(game, line, parsed);
  if (parsed->event || match_event(game, MORALE_TO_GAME, -1, line, parsed))
    return true;
  for (const char *end = morale_find_blank(line); *morale_skip_blanks(end);
       end = morale_find_blank(morale_skip_blanks(end))) {
    (void)snprintf(parsed->name, sizeof parsed->name, "%.*s", (int)(end - line),
                   line);
    if (match_event(game, MORALE_TO_NEWCOMER, -1, end, parsed))
      return true;
    if (end > name_end && match_event(game, MORALE_TO_RECORD, -1, end, parsed))
      return morale_reject_record_name(game, parsed->event->list, parsed->name,
                                       error);
  }
  return reject_event(game, name_end, error);
}

static int select_argument(const morale_field *fields, const bool *is_given,
                           const char **text, const char **flag) {
  const char *start = morale_skip_blanks(*text);
  bool is_negated = strncmp(start, "no-", 3) == 0;
  for (int i = 0; fields[i].name; i++) {
    bool is_flag = fields[i].type == MORALE_FLAG;
    const char *rest = morale_match_name(
        fields[i].name, is_negated && is_flag ? start + 3 : start);
    if (rest) {
      if (is_flag && *rest != '=')
        *flag = is_negated ? "false" : "true";
      *text = rest + (*rest == '=');
      return i;
    }
  }
  for (int i = 0; fields[i].name; i++)
    if (!is_given[i] && fields[i].type != MORALE_FLAG && !fields[i].minor)
      return i;
  return -1;
}

static bool is_count(const morale_field *field) {
  return strcmp(field->name, "n") == 0;
}

static bool reject_argument(const morale_event *event,
                            const morale_field *fields, const char *text,
                            morale_error *error) {
  morale_short_text word, names = {""};
  scan_word(text, &word);
  morale_suggestion suggestion = {.typed = word.text};
  for (const morale_field *field = fields; field->name; field++) {
    morale_add_candidate(&suggestion, field->name);
    morale_append_item(&names, "%s",
                       is_count(field) ? "one number" : field->name);
  }
  return morale_fail(error, MORALE_UNKNOWN_INPUT, "event",
                     "\"%s\" is not an argument of \"%s\", which takes %s.%s",
                     morale_quote(word.text).text, event->name,
                     *names.text ? names.text : "nothing more",
                     morale_format_suggestion(&suggestion).text);
}

static bool store_argument(const morale_game *game, const morale_event *event,
                           const morale_field *field, void *arguments,
                           const char *text, morale_error *error) {
  if (!is_count(field))
    return morale_parse_member(game, field, arguments, text, error);
  morale_error cause;
  if (morale_parse_member(game, field, arguments, text, &cause))
    return true;
  morale_short_text actual = {""};
  if (text)
    morale_append_item(&actual, ", not \"%s\"", morale_quote(text).text);
  return morale_fail(error, cause.code, cause.input,
                     "\"%s\" takes a whole number from %d to %d after it%s.",
                     event->name, field->min, field->max, actual.text);
}

bool morale_parse_arguments(const morale_game *game, const morale_event *event,
                            const char *text, void *arguments,
                            morale_error *error) {
  static const morale_field no_fields[1] = {{0}};
  const morale_field *fields = event->details ? event->details : no_fields;
  bool is_given[MORALE_MOST_COLUMNS] = {false};
  while (*morale_skip_blanks(text)) {
    const char *flag = NULL;
    int index = select_argument(fields, is_given, &text, &flag);
    if (index < 0)
      return reject_argument(event, fields, text, error);
    const morale_field *field = &fields[index];
    if (is_given[index])
      return morale_fail(error, MORALE_CONFLICT, field->name,
                         "\"%s\" is given twice.", field->name);
    is_given[index] = true;
    morale_short_text word = {""};
    if (field->type == MORALE_LINK)
      text = scan_name(game, field->list, text, &word);
    else if (!flag)
      text = scan_word(text, &word);
    if (!store_argument(game, event, field, arguments, flag ? flag : word.text,
                        error))
      return false;
  }
  for (int i = 0; fields[i].name; i++)
    if (!is_given[i] && !store_argument(game, event, &fields[i], arguments,
                                        fields[i].default_value, error))
      return false;
  return true;
}
