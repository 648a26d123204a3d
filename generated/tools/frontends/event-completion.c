/* Tangled from chapters/tools/frontends/event-completion.nw. Do not edit. */
/* Completion of a line at the prompt. */
#include "event-completion.h"
#include <stdio.h>

static bool has_prefix(const char *line, const char *prefix) {
  char left[2 * MAX_COMPLETED_LENGTH + 1], right[sizeof left];
  size_t length = strlen(prefix);
  (void)snprintf(left, sizeof left, "%.*sx", (int)length, line);
  (void)snprintf(right, sizeof right, "%sx", prefix);
  return strlen(line) >= length && morale_names_equal(left, right);
}

static void add_candidate(event_completion *completion, const char *stem,
                          const char *word) {
  char line[sizeof completion->common_prefix];
  char *prefix = completion->common_prefix;
  (void)snprintf(line, sizeof line, "%s%s ", stem, word);
  size_t typed_length = strlen(completion->typed);
  if (typed_length < strlen(stem) || typed_length >= strlen(line) ||
      !has_prefix(line, completion->typed))
    return;
  if (completion->count++ == 0)
    memcpy(prefix, line, sizeof line);
  for (size_t end = strlen(prefix); !has_prefix(line, prefix);) {
    while ((prefix[--end] & 0xC0) == 0x80)
      continue; /* a continuation byte */
    prefix[end] = '\0';
  }
  write_format(&completion->candidates, "%s%s",
               completion->count > 1 ? ", " : "", word);
}

/* Those of a record of `list`, or of the game if `list` is negative. */
static void add_events(event_completion *completion, const morale_game *game,
                       const char *stem, int list) {
  const morale_event *event = morale_game_kind_of(game)->events;
  for (; event->name; event++)
    if (list < 0 ? event->subject == MORALE_TO_GAME
                 : event->subject == MORALE_TO_RECORD && event->list == list)
      add_candidate(completion, stem, event->name);
}

static void add_arguments(event_completion *completion,
                          const morale_game *game) {
  char stem[MAX_COMPLETED_LENGTH];
  const char *space = strrchr(completion->typed, ' ');
  int length = space ? (int)(space + 1 - completion->typed) : 0;
  (void)snprintf(stem, sizeof stem, "%.*s", length, completion->typed);
  morale_parsed_event parsed;
  if (!morale_parse_event(game, stem, &parsed, NULL))
    return;
  for (const morale_field *field = parsed.event->details; field && field->name;
       field++)
    add_candidate(completion, stem, field->name);
}

void find_completions(event_completion *completion, const morale_game *game) {
  const morale_list *lists = morale_game_kind_of(game)->lists;
  for (int list = 0; lists[list].name; list++)
    for (int record = lists[list].single;
         record < morale_game_count(game, list); record++) {
      const char *name = morale_game_name(game, list, record);
      char stem[MORALE_NAME_ROOM + 1];
      (void)snprintf(stem, sizeof stem, "%s ", name);
      add_candidate(completion, "", name);
      add_events(completion, game, stem, list);
    }
  add_events(completion, game, "", -1);
  for (const char *const *command =
           MORALE_WORDS("help", "log", "quit", "show", "undo");
       *command; command++)
    add_candidate(completion, "", *command);
  add_arguments(completion, game);
}
