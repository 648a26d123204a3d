/* Tangled from chapters/tools/conformance/boundary-search.nw. Do not edit. */
/* Generates a rule's vectors by boundary-value search. */
#include "boundary-search.h"
#include <stdio.h>
#include <stdlib.h>

enum {
  MAX_POINT_FACES = 16,    /* a longer roll is too hard to check by hand */
  QUANTILE_COUNT = 120,    /* at least the sides of any die */
  START_POINT_COUNT = 40,  /* for each rule */
  MAX_ATTEMPTS = 800,      /* to find that many valid points */
  MAX_BOUNDARIES = 8,      /* in each direction along an axis */
  SMALL_RANGE = 20,        /* each value of such a range gets a vector */
  FIXED_BOUNDARY_HITS = 6, /* at one value, whatever the other inputs */
  MAX_ODDS_VECTORS = 6,
  MAX_ODDS_BYTES = 700
};

typedef struct {
  long long values[MORALE_MOST_SLOTS + MAX_POINT_FACES]; /* slots, then dice */
  bool is_given[MORALE_MOST_SLOTS + MAX_POINT_FACES];
  morale_code code;
  int outcome[MORALE_MOST_FIELDS];
  int faces[MAX_POINT_FACES], face_count, first_die_sides;
} search_point;

typedef struct {
  vector_set *set;
  const morale_rule *rule;
  morale_slot slots[MORALE_MOST_SLOTS];
  int slot_count, field_count, odds_count;
  int selector_index; /* the choice on which other inputs depend, or -1 */
  json_t *feature_counts;
} search_state;

static const char *const sample_pools[] = {"2d6",    "d20",       "4dA+d6",
                                           "4d6kh3", "2d20kl1",   "d8-d4+3",
                                           "d%",     "3d{0,0,1}", "5"};

static int get_max_value(const morale_input *input) {
  int max = input->type == MORALE_FLAG ? 1 : input->max;
  if (input->type == MORALE_POOL)
    max = sizeof sample_pools / sizeof *sample_pools - 1;
  if (input->type == MORALE_CHOICE)
    for (max = 0; input->choices[max + 1];)
      max++;
  return max;
}

/* Returns NULL for a number. */
static const char *get_value_name(const morale_input *input, long long value) {
  return input->type == MORALE_POOL     ? sample_pools[value]
         : input->type == MORALE_CHOICE ? input->choices[value]
         : input->type == MORALE_FLAG   ? (value ? "true" : "false")
                                        : NULL;
}

static bool set_inputs(const search_state *search, const search_point *point,
                       morale_query *query, morale_error *error) {
  for (int i = 0; i < search->slot_count; i++) {
    if (!point->is_given[i])
      continue;
    char number[24];
    const char *name = get_value_name(search->slots[i].input, point->values[i]);
    (void)snprintf(number, sizeof number, "%lld", point->values[i]);
    if (!morale_query_set(query, search->slots[i].name, name ? name : number,
                          error))
      return false;
  }
  return morale_query_ready(query, error);
}

static bool roll_point(const search_state *search, search_point *point,
                       const morale_query *query, morale_error *error) {
  for (int count = 0;; count++) {
    point->face_count = count;
    morale_dice *dice = morale_dice_by_hand(point->faces, (size_t)count);
    if (!dice)
      return morale_fail_no_memory(error);
    bool ok = morale_query_roll(query, dice, point->outcome, error);
    const morale_due *due = morale_dice_due(dice);
    bool should_retry = due && count + due->count <= MAX_POINT_FACES;
    if (should_retry) {
      long long quantile = point->values[search->slot_count + count];
      int side = (int)(quantile * due->sides / QUANTILE_COUNT);
      point->faces[count] = due->faces ? due->faces[side] : side + 1;
      if (!count)
        point->first_die_sides = due->sides;
    }
    morale_dice_free(dice);
    if (!should_retry)
      return ok;
  }
}

static void evaluate_point(search_state *search, search_point *point) {
  morale_error error = {0};
  morale_query *query = morale_query_new(search->rule, &error);
  bool ok = query && set_inputs(search, point, query, &error) &&
            roll_point(search, point, query, &error);
  point->code = ok ? MORALE_OK : error.code;
  search->set->is_out_of_memory |= point->code == MORALE_NO_MEMORY;
  int count = 0;
  const morale_value *values = ok ? morale_query_values(query, &count) : NULL;
  for (int i = 0; i < count; i++)
    if (!point->is_given[i])
      point->values[i] = values[i].present ? values[i].number : 0;
  morale_query_free(query);
}

static search_point move_point(search_state *search, const search_point *origin,
                               int axis, long long value) {
  search_point point = *origin;
  point.values[axis] = value;
  point.is_given[axis] = true;
  evaluate_point(search, &point);
  return point;
}

static uint64_t get_random(const search_state *search, int attempt,
                           const char *name, int index) {
  char text[128];
  (void)snprintf(text, sizeof text, "%s %d %s %d", search->rule->name, attempt,
                 name, index);
  return hash_text(text);
}

static long long generate_value(const morale_input *input, uint64_t bits) {
  static const int radii[] = {3, 6, 12, 12, 30, 30, 30, 200};
  long long min = input->min, max = get_max_value(input);
  long long radius = min < 0 ? 3 : radii[bits % 8];
  if (input->type == MORALE_NUMBER) {
    min = min < -radius ? -radius : min;
    max = max > min + 2 * radius ? min + 2 * radius : max;
  }
  return min + (long long)(bits / 8 % (uint64_t)(max - min + 1));
}

static bool is_applicable(const morale_slot *slot, const search_point *point) {
  return slot->input->type != MORALE_ROWS && !slot->input->extra &&
         (slot->when < 0 || point->values[slot->when] == slot->is);
}

/* `fixed_index` is a slot that must have `fixed_value`, or -1. */
static search_point generate_point(search_state *search, int attempt,
                                   unsigned density, int fixed_index,
                                   int fixed_value) {
  search_point point = {0};
  for (int i = 0; i < search->slot_count; i++) {
    const morale_slot *slot = &search->slots[i];
    bool is_flag = slot->input->type == MORALE_FLAG;
    uint64_t bits = get_random(search, attempt, slot->name, 0);
    point.is_given[i] = is_applicable(slot, &point) &&
                        (i == fixed_index || morale_is_required(slot->input) ||
                         bits % 100 < density / (is_flag ? 2 : 1));
    if (point.is_given[i])
      point.values[i] = i == fixed_index ? fixed_value
                        : is_flag        ? 1
                                  : generate_value(slot->input, bits / 100);
  }
  for (int i = 0; i < MAX_POINT_FACES; i++)
    point.values[search->slot_count + i] =
        (long long)(get_random(search, attempt, "", i) % QUANTILE_COUNT);
  evaluate_point(search, &point);
  return point;
}

static json_t *build_request(const search_state *search,
                             const search_point *point) {
  json_t *inputs = json_object(), *rolled = json_array();
  for (int i = 0; i < search->slot_count; i++) {
    const morale_input *input = search->slots[i].input;
    bool is_flag = input->type == MORALE_FLAG;
    if (!point->is_given[i] || (is_flag && !point->values[i]))
      continue;
    const char *name = get_value_name(input, point->values[i]);
    json_object_set_new(inputs, search->slots[i].name,
                        is_flag ? json_true()
                        : name  ? json_string(name)
                                : json_integer(point->values[i]));
  }
  for (int i = 0; i < point->face_count; i++)
    json_array_append_new(rolled, json_integer(point->faces[i]));
  return json_pack("{ss ss so so}", "verb", "roll", "rule", search->rule->name,
                   "inputs", inputs, "rolled", rolled);
}

static void add_roll(search_state *search, json_t *request) {
  json_t *reply = get_reference_reply(search->set, request);
  json_t *outcome = json_object_get(reply, "outcome");
  remove_extra_fields(search->rule, outcome);
  add_vector(search->set, NULL, request,
             outcome
                 ? json_pack("{sO}", "outcome", outcome)
                 : json_pack("{s{ss}}", "error", "code", get_error_code(reply)),
             list_citations(reply, search->rule->clauses));
  json_decref(reply);
}

static void add_point(search_state *search, const search_point *point) {
  add_roll(search, build_request(search, point));
}

/* Returns how many times the feature has occurred, including this one. */
MORALE_PRINTF(2, 3)
static json_int_t count_feature(search_state *search, const char *format, ...) {
  char feature[160];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(feature, sizeof feature, format, arguments);
  va_end(arguments);
  json_int_t count =
      json_integer_value(json_object_get(search->feature_counts, feature)) + 1;
  json_object_set_new(search->feature_counts, feature, json_integer(count));
  return count;
}

enum { NO_DIFFERENCE = -1, DIFFERENT_CODE = -2 };

/* Returns the first field that differs, or field_count for the dice. */
static int find_difference(const search_state *search, const search_point *a,
                           const search_point *b) {
  if (a->code != b->code)
    return DIFFERENT_CODE;
  for (int i = 0; i < search->field_count; i++)
    if (a->outcome[i] != b->outcome[i] && !search->rule->fields[i].extra)
      return i;
  return a->face_count != b->face_count ? search->field_count : NO_DIFFERENCE;
}

/* Returns whether any feature is new. */
static bool record_transition(search_state *search, const search_point *low,
                              const search_point *high, bool is_dice_axis) {
  bool is_new = false, is_adjacent = false;
  const morale_field *fields = search->rule->fields;
  for (int i = 0; i < search->field_count; i++)
    is_adjacent |= fields[i].type == MORALE_NUMBER &&
                   llabs(0LL + low->outcome[i] - high->outcome[i]) == 1;
  for (int i = 0; i < search->field_count; i++) {
    int from = low->outcome[i], to = high->outcome[i];
    if (from != to && fields[i].type != MORALE_NUMBER)
      is_new |= count_feature(search, "transition %d %d %d %d %d", i,
                              from < to ? from : to, from < to ? to : from,
                              is_dice_axis, is_adjacent) == 1;
  }
  return is_new;
}

static bool has_small_range(const morale_input *input) {
  return input->type != MORALE_ROWS && input->min >= 0 &&
         get_max_value(input) - input->min <= SMALL_RANGE;
}

static bool record_values(search_state *search, const search_point *point) {
  bool is_new = false;
  for (int i = 0; i < search->slot_count; i++)
    if (point->is_given[i] && has_small_range(search->slots[i].input))
      is_new |= count_feature(search, "value %s %lld", search->slots[i].name,
                              point->values[i]) == 1;
  return is_new;
}

static void add_pair_if_new(search_state *search, int axis,
                            const search_point *low, const search_point *high,
                            bool follows_plateau) {
  int field = find_difference(search, low, high);
  bool is_dice_axis = axis >= search->slot_count;
  bool is_new = record_transition(search, low, high, is_dice_axis);
  if (is_dice_axis) {
    is_new |= count_feature(search, "dice %d", field) == 1;
    is_new |= field == 0 && record_values(search, low);
  } else {
    const morale_slot *slot = &search->slots[axis];
    bool has_selector = search->selector_index >= 0;
    long long value = low->values[axis];
    is_new |= count_feature(
                  search, "effect %s %lld %lld", slot->name,
                  has_selector ? low->values[search->selector_index] : field,
                  slot->input->type == MORALE_CHOICE ? value : 0) == 1;
    is_new |= follows_plateau &&
              count_feature(search, "boundary %s %lld", slot->name, value) ==
                  FIXED_BOUNDARY_HITS;
  }
  if (is_new) {
    add_point(search, low);
    add_point(search, high);
  }
}

/* Moves *near toward `limit`, and sets *far to its first different neighbour.
   Returns false if there is none. */
static bool find_boundary(search_state *search, int axis, long long limit,
                          search_point *near, search_point *far) {
  long long direction = limit > near->values[axis] ? 1 : -1;
  for (long long stride = 1;; stride *= 2) {
    long long distance = llabs(limit - near->values[axis]);
    if (!distance)
      return false;
    long long step = direction * (stride < distance ? stride : distance);
    *far = move_point(search, near, axis, near->values[axis] + step);
    if (find_difference(search, near, far) != NO_DIFFERENCE)
      break;
    *near = *far;
  }
  while (llabs(far->values[axis] - near->values[axis]) > 1) {
    search_point middle = move_point(
        search, near, axis, (near->values[axis] + far->values[axis]) / 2);
    bool is_same = find_difference(search, near, &middle) == NO_DIFFERENCE;
    *(is_same ? near : far) = middle;
  }
  return true;
}

static void scan_axis(search_state *search, search_point near, int axis,
                      long long limit) {
  bool is_upward = limit > near.values[axis];
  for (int i = 0; i < MAX_BOUNDARIES; i++) {
    search_point far;
    long long start = near.values[axis];
    if (!find_boundary(search, axis, limit, &near, &far))
      return;
    if (far.code != MORALE_OK) {
      if ((far.code == MORALE_CONFLICT || far.code == MORALE_OUT_OF_RANGE) &&
          count_feature(search, "conflict %s %d", search->slots[axis].name,
                        is_upward) == 1) {
        add_point(search, &near);
        add_point(search, &far);
      }
      return;
    }
    add_pair_if_new(search, axis, is_upward ? &near : &far,
                    is_upward ? &far : &near,
                    llabs(near.values[axis] - start) > 1);
    near = far;
  }
}

static void add_limit(search_state *search, const search_point *origin,
                      int axis, long long limit) {
  char feature[80];
  (void)snprintf(feature, sizeof feature, "limit %s %lld",
                 search->slots[axis].name, limit);
  if (json_object_get(search->feature_counts, feature))
    return;
  search_point point = move_point(search, origin, axis, limit);
  if (point.code == MORALE_OK || point.code == MORALE_OUT_OF_RANGE) {
    count_feature(search, "%s", feature);
    add_point(search, &point);
  }
}

static void scan_input(search_state *search, const search_point *point,
                       int axis) {
  const morale_input *input = search->slots[axis].input;
  if (!is_applicable(&search->slots[axis], point) ||
      input->type == MORALE_POOL || axis == search->selector_index ||
      (input->optional && !point->is_given[axis]))
    return;
  scan_axis(search, *point, axis, input->min);
  scan_axis(search, *point, axis, get_max_value(input));
  if (input->type != MORALE_NUMBER)
    return;
  add_limit(search, point, axis, input->min - 1LL);
  add_limit(search, point, axis, input->min);
  add_limit(search, point, axis, input->max);
  add_limit(search, point, axis, input->max + 1LL);
}

static void scan_dice(search_state *search, const search_point *point) {
  for (int i = 0; i < point->face_count; i++) {
    scan_axis(search, *point, search->slot_count + i, 0);
    scan_axis(search, *point, search->slot_count + i, QUANTILE_COUNT - 1);
  }
}

static void add_input_errors(search_state *search, const search_point *point) {
  for (int i = 0; i < search->slot_count; i++) {
    const morale_slot *slot = &search->slots[i];
    if (!point->is_given[i] ||
        count_feature(search, "invalid-input %s", slot->name) > 1)
      continue;
    if (morale_is_required(slot->input)) {
      json_t *request = build_request(search, point);
      json_object_del(json_object_get(request, "inputs"), slot->name);
      add_roll(search, request);
    }
    if (slot->input->type == MORALE_CHOICE ||
        slot->input->type == MORALE_POOL) {
      json_t *request = build_request(search, point);
      json_object_set_new(json_object_get(request, "inputs"), slot->name,
                          json_string("nonsense"));
      add_roll(search, request);
    }
  }
}

static void add_dice_errors(search_state *search, const search_point *point) {
  int count = point->face_count;
  if (!count || count == MAX_POINT_FACES ||
      count_feature(search, "invalid-dice") > 1)
    return;
  search_point invalid = *point;
  invalid.face_count = count - 1;
  add_point(search, &invalid);
  invalid.faces[count] = point->faces[count - 1];
  invalid.face_count = count + 1;
  add_point(search, &invalid);
  invalid = *point;
  invalid.faces[0] = point->first_die_sides + 1;
  add_point(search, &invalid);
}

static void add_odds(search_state *search, const search_point *point) {
  bool is_small = point->face_count && search->odds_count < MAX_ODDS_VECTORS;
  for (int i = 0; i < search->slot_count; i++)
    is_small &= !point->is_given[i] || point->values[i] <= SMALL_RANGE;
  if (!is_small)
    return;
  json_t *request = build_request(search, point);
  json_t *roll = get_reference_reply(search->set, request);
  json_object_set_new(request, "verb", json_string("odds"));
  json_object_del(request, "rolled");
  json_t *by = json_array(), *outcome = json_object_get(roll, "outcome");
  for (const morale_field *field = search->rule->fields; field->name; field++)
    if (!field->extra && json_object_get(outcome, field->name))
      json_array_append_new(by, json_string(field->name));
  if (json_array_size(by) > 1 && count_feature(search, "odds") % 2 == 0)
    json_object_set(request, "by", by);
  json_decref(by);
  json_t *reply = get_reference_reply(search->set, request);
  json_t *odds = json_object_get(reply, "odds");
  if (json_array_size(odds) > 1 &&
      json_dumpb(odds, NULL, 0, JSON_COMPACT) <= MAX_ODDS_BYTES) {
    search->odds_count++;
    add_vector(search->set, NULL, json_incref(request),
               json_pack("{sO}", "odds", odds),
               list_citations(roll, search->rule->clauses));
  }
  json_decref(request);
  json_decref(roll);
  json_decref(reply);
}

static void scan_random_points(search_state *search) {
  unsigned count = 0;
  unsigned target = START_POINT_COUNT * (search->selector_index < 0 ? 1 : 3);
  for (int attempt = 0; attempt < MAX_ATTEMPTS && count < target; attempt++) {
    search_point point =
        generate_point(search, attempt, count * 100 / target, -1, 0);
    if (point.code != MORALE_OK)
      continue;
    count++;
    scan_dice(search, &point);
    for (int axis = 0; axis < search->slot_count; axis++)
      scan_input(search, &point, axis);
    add_input_errors(search, &point);
    add_dice_errors(search, &point);
    add_odds(search, &point);
  }
}

static void cover_value(search_state *search, int slot_index, int value) {
  char feature[80];
  (void)snprintf(feature, sizeof feature, "value %s %d",
                 search->slots[slot_index].name, value);
  search_point last_valid = {.code = MORALE_CONFLICT};
  for (int attempt = 0; attempt < START_POINT_COUNT; attempt++) {
    if (json_object_get(search->feature_counts, feature))
      return;
    search_point point =
        generate_point(search, MAX_ATTEMPTS + attempt, 0, slot_index, value);
    if (point.code != MORALE_OK || !point.is_given[slot_index])
      continue;
    scan_dice(search, &point);
    last_valid = point;
  }
  if (last_valid.code == MORALE_OK)
    add_point(search, &last_valid);
}

void add_boundary_vectors(vector_set *set, const morale_rule *rule) {
  search_state search = {set, rule, .selector_index = -1,
                         .feature_counts = json_object()};
  search.slot_count = morale_rule_slots(rule, search.slots);
  while (rule->fields[search.field_count].name)
    search.field_count++;
  for (int i = 0; i < search.slot_count; i++)
    if (search.slots[i].when >= 0)
      search.selector_index = search.slots[i].when;
  scan_random_points(&search);
  for (int i = 0; i < search.slot_count; i++) {
    const morale_input *input = search.slots[i].input;
    if (has_small_range(input) && search.slots[i].when < 0)
      for (int value = input->type == MORALE_FLAG ? 1 : input->min;
           value <= get_max_value(input); value++)
        cover_value(&search, i, value);
  }
  json_decref(search.feature_counts);
}
