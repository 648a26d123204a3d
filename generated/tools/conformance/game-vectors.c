/* Tangled from chapters/tools/conformance/game-vectors.nw. Do not edit. */
/* Generates the vectors of games: random events, and the limits of ranges. */
#include "game-vectors.h"
#include "example.h"
#include <stdio.h>

enum {
  GAMES_PER_KIND = 16, /* divided among its systems */
  EVENTS_PER_GAME = 8,
  MAX_EVENT_ATTEMPTS = 40,
  MAX_CONSECUTIVE_ERRORS = 6
};

typedef struct {
  vector_set *set;
  const morale_game_kind *kind;
  const char *clauses;     /* of the example that gives the roster */
  json_t *request, *reply; /* the reply has the records' names */
  int game_index, draw_count;
} game_generator;

static size_t get_random_index(game_generator *game, size_t count) {
  char text[100];
  (void)snprintf(text, sizeof text, "%s %d %d",
                 get_string_member(game->request, "system"), game->game_index,
                 game->draw_count++);
  return count ? (size_t)(hash_text(text) % count) : 0;
}

static json_t *get_records(const game_generator *game,
                           const morale_event *event) {
  return json_object_get(game->reply, game->kind->lists[event->list].name);
}

static json_t *build_event(game_generator *game, const morale_event *event,
                           const char *arguments) {
  json_t *records = get_records(game, event);
  json_t *record =
      json_array_get(records, get_random_index(game, json_array_size(records)));
  const char *name = event->subject == MORALE_TO_RECORD
                         ? get_string_member(record, "name")
                         : "";
  return json_pack(
      "{so s[]}", "event",
      json_sprintf("%s%s%s%s", name, *name ? " " : "", event->name, arguments),
      "rolled");
}

static json_t *generate_event(game_generator *game) {
  size_t count = 0;
  while (game->kind->events[count].name)
    count++;
  const morale_event *event =
      &game->kind->events[get_random_index(game, count)];
  char arguments[MORALE_MOST_COLUMNS * 48] = "";
  for (const morale_field *field = event->details; field && field->name;
       field++) {
    char *end = arguments + strlen(arguments);
    size_t capacity = sizeof arguments - strlen(arguments);
    if (field->type == MORALE_FLAG && !get_random_index(game, 4))
      (void)snprintf(end, capacity, " %s", field->name);
    if (field->type == MORALE_NUMBER &&
        (field == event->details || !get_random_index(game, 3)))
      (void)snprintf(end, capacity, " %s=%zu", field->name,
                     1 + get_random_index(game, field->max > 1000 ? 200 : 3));
  }
  return build_event(game, event, arguments);
}

static bool append_due_faces(game_generator *game, json_t *rolled,
                             json_t *reply) {
  json_t *due = json_object_get(json_object_get(reply, "error"), "due");
  json_int_t count = json_integer_value(json_object_get(due, "count"));
  json_int_t sides = json_integer_value(json_object_get(due, "sides"));
  for (json_int_t i = 0; i < count; i++) {
    size_t side = get_random_index(game, (size_t)sides);
    json_t *face = json_array_get(json_object_get(due, "faces"), side);
    json_array_append_new(rolled, face ? json_incref(face)
                                       : json_integer((json_int_t)side + 1));
  }
  return count > 0;
}

/* `owner` is the request or one of its events. Returns the last reply. */
static json_t *send_with_faces(game_generator *game, json_t *owner) {
  json_t *rolled = json_object_get(owner, "rolled");
  json_t *reply = get_reference_reply(game->set, game->request);
  while (rolled && append_due_faces(game, rolled, reply)) {
    json_decref(reply);
    reply = get_reference_reply(game->set, game->request);
  }
  return reply;
}

static bool try_random_event(game_generator *game) {
  json_t *events = json_object_get(game->request, "events");
  json_t *event = generate_event(game);
  if (json_array_append_new(events, event))
    return false;
  json_t *reply = send_with_faces(game, event);
  bool is_accepted = json_object_get(reply, "steps");
  if (!is_accepted)
    json_array_remove(events, json_array_size(events) - 1);
  json_decref(reply);
  return is_accepted;
}

static json_t *copy_printed_columns(const morale_list *list, json_t *record) {
  json_t *copy = json_object();
  json_object_set(copy, "name", json_object_get(record, "name"));
  for (const morale_field *field = list->columns; field->name; field++)
    if (field->type != MORALE_TEXT && !field->minor)
      json_object_set(copy, field->name, json_object_get(record, field->name));
  return copy;
}

json_t *get_final_state(vector_set *set, const json_t *request) {
  const morale_game_kind *kind = morale_catalogue_find_game_kind(
      set->catalogue, get_string_member(request, "system"), NULL);
  json_t *reply = get_reference_reply(set, request), *state = json_object();
  for (const morale_list *list = kind ? kind->lists : NULL; list && list->name;
       list++) {
    json_t *records = json_object_get(reply, list->name);
    json_t *copy =
        list->single ? copy_printed_columns(list, records) : json_array();
    for (size_t i = 0; i < json_array_size(records); i++)
      json_array_append_new(
          copy, copy_printed_columns(list, json_array_get(records, i)));
    json_object_set_new(state, list->name, copy);
  }
  json_decref(reply);
  return state;
}

static void add_random_game(game_generator game) {
  json_t *events = json_array();
  json_object_set(game.request, "events", events);
  json_object_del(game.request, "players");
  game.reply = get_reference_reply(game.set, game.request);
  for (int i = 0, error_count = 0;
       i < MAX_EVENT_ATTEMPTS && json_array_size(events) < EVENTS_PER_GAME;
       i++) {
    error_count = try_random_event(&game) ? 0 : error_count + 1;
    if (error_count == MAX_CONSECUTIVE_ERRORS)
      json_array_remove(events, json_array_size(events) - 1);
  }
  json_decref(game.reply);
  game.reply = get_reference_reply(game.set, game.request);
  add_vector(game.set, NULL, game.request,
             get_final_state(game.set, game.request),
             list_citations(game.reply, game.clauses));
  json_decref(game.reply);
  json_decref(events);
}

/* Replaces game->request with a copy. Returns false, leaving the value unset,
   unless `event` stands for the roster or the settings. */
static bool set_start_value(game_generator *game, const morale_event *event,
                            const char *name, long long value) {
  json_t *request = game->request = json_deep_copy(game->request);
  json_object_del(request, "events");
  json_t *row = json_array_get(json_object_get(request, "roster"), 0);
  if (event == &game->kind->enlist)
    json_object_set_new(row, name, json_integer(value));
  else if (event == &game->kind->begin)
    json_object_set_new(request, "settings", json_pack("{sI}", name, value));
  else
    return false;
  return true;
}

static json_t *build_limit_events(const game_generator *game,
                                  const morale_event *event,
                                  const morale_field *target, long long value) {
  json_t *record = json_array_get(get_records(game, event), 0);
  writer text = {0};
  write_format(&text, "%s %s", get_string_member(record, "name"), event->name);
  for (const morale_field *field = event->details; field <= target; field++)
    if (field->type == MORALE_NUMBER)
      write_format(&text, " %s %lld", field->name,
                   field == target ? value : field->min);
  json_t *events = json_pack("[s]", get_written_text(&text));
  free_writer(&text);
  return events;
}

static void add_state_vector(game_generator game, const morale_event *event,
                             const morale_field *field, long long value) {
  if (!set_start_value(&game, event, field->name, value))
    json_object_set_new(game.request, "events",
                        build_limit_events(&game, event, field, value));
  json_t *reply = get_reference_reply(game.set, game.request);
  const char *code = get_error_code(reply);
  add_vector(game.set, NULL, game.request,
             *code ? json_pack("{s{ss}}", "error", "code", code)
                   : get_final_state(game.set, game.request),
             list_citations(reply, game.clauses));
  json_decref(reply);
}

static void add_validity_vector(game_generator game, const morale_event *event,
                                const morale_field *field, long long value) {
  bool is_start = set_start_value(&game, event, field->name, value);
  json_t *owner = game.request;
  if (!is_start) {
    char argument[80];
    (void)snprintf(argument, sizeof argument, " %s=%lld", field->name, value);
    owner = build_event(&game, event, argument);
    json_object_set_new(game.request, "events", json_pack("[o]", owner));
  }
  json_t *reply = send_with_faces(&game, owner);
  const char *code = get_error_code(reply);
  json_t *event_count = json_object_get(reply, "events");
  if (event_count || !strcmp(code, morale_code_name(MORALE_OUT_OF_RANGE)))
    add_vector(game.set, NULL, json_incref(game.request),
               event_count ? json_pack("{sO}", "events", event_count)
                           : json_pack("{s{ss}}", "error", "code", code),
               list_citations(game.reply, game.clauses));
  json_decref(reply);
  json_decref(game.request);
}

typedef void limit_test(game_generator game, const morale_event *event,
                        const morale_field *field, long long value);

static void test_limits(const game_generator *game, const morale_event *event,
                        const morale_field *field, limit_test *test) {
  test(*game, event, field, field->min - 1LL);
  test(*game, event, field, field->min);
  test(*game, event, field, field->max);
  test(*game, event, field, field->max + 1LL);
}

static void test_states(const game_generator *game, const morale_event *event) {
  for (const morale_field *field = event->details; field && field->name;
       field++)
    if (field->type == MORALE_NUMBER && !field->minor)
      test_limits(game, event, field, add_state_vector);
}

static void test_validity(const game_generator *game, const morale_event *event,
                          json_t *tested_ranges) {
  for (const morale_field *field = event->details; field && field->name;
       field++) {
    char range[80];
    (void)snprintf(range, sizeof range, "%s %d %d", field->name, field->min,
                   field->max);
    if (field->type != MORALE_NUMBER || json_object_get(tested_ranges, range))
      continue;
    json_object_set(tested_ranges, range, json_true());
    test_limits(game, event, field, add_validity_vector);
  }
}

static void add_limit_vectors(game_generator game) {
  const morale_game_kind *kind = game.kind;
  json_t *tested_ranges = json_object();
  game.reply = get_reference_reply(game.set, game.request);
  test_states(&game, &kind->enlist);
  test_states(&game, &kind->begin);
  for (const morale_event *event = kind->events; event->name; event++)
    if (event->subject == MORALE_TO_RECORD)
      test_states(&game, event);
  test_validity(&game, &kind->enlist, tested_ranges);
  test_validity(&game, &kind->begin, tested_ranges);
  for (const morale_event *event = kind->events; event->name; event++)
    test_validity(&game, event, tested_ranges);
  json_decref(tested_ranges);
  json_decref(game.reply);
}

/* Returns the size of `requests` if there is none. */
static size_t find_start_example(json_t *requests, const char *system) {
  size_t best_index = json_array_size(requests), max_length = 0;
  for (size_t i = 0; i < json_array_size(requests); i++) {
    json_t *request = json_array_get(requests, i);
    if (strcmp(get_string_member(request, "system"), system) != 0 ||
        !json_object_get(request, "rolled") ||
        json_object_get(request, "after") ||
        !strncmp(worked_examples[i].expected[0], "{\"error\"", 8))
      continue;
    size_t length = json_dumpb(json_object_get(request, "roster"), NULL, 0,
                               JSON_ENCODE_ANY);
    if (length > max_length) {
      best_index = i;
      max_length = length;
    }
  }
  return best_index;
}

void add_game_vectors(vector_set *set, json_t *requests) {
  const morale_game_kind *kind = NULL;
  for (size_t i = 0; (kind = morale_catalogue_get_game_kind(set->catalogue, i));
       i++) {
    int system_count = 0;
    while (kind->systems[system_count])
      system_count++;
    for (const char *const *system = kind->systems; *system; system++) {
      size_t index = find_start_example(requests, *system);
      json_t *start = json_array_get(requests, index);
      const char *clauses = worked_examples[index].clauses;
      if (!start ||
          !is_subject_selected(set, get_vector_subject(set, start).text))
        continue;
      for (int n = 0; n * system_count < GAMES_PER_KIND; n++)
        add_random_game((game_generator){set, kind, clauses, json_copy(start),
                                         .game_index = n});
      if (system == kind->systems)
        add_limit_vectors(
            (game_generator){set, kind, clauses, .request = start});
    }
  }
}
