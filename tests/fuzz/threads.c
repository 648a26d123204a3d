/* For the race detector: several threads use the library at once, each with
   its own query, dice, solver and game, and must all get equal results. Given
   an argument they share their dice, which the detector must notice. */
#include "morale.h"
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREAD_COUNT = 3 };

typedef struct {
  pthread_t thread;
  morale_dice *shared_dice;
  uint64_t digest; /* of every answer */
} worker;

static void abort_unless(bool ok, const morale_error *error) {
  if (!ok) {
    fprintf(stderr, "threads: %s\n", error->message);
    abort();
  }
}

static void update_digest(worker *self, const char *text) {
  while (*text)
    self->digest = self->digest * 31 + (unsigned char)*text++;
}

static void digest_trace(worker *self, morale_dice *dice) {
  for (size_t i = 0; i < morale_dice_remarks(dice); i++) {
    char wording[200];
    morale_remark remark = morale_dice_remark(dice, i);
    morale_clause_text(morale_clause_find(remark.clause), wording,
                       sizeof wording);
    update_digest(self, remark.text);
    update_digest(self, wording);
  }
  morale_dice_free(dice);
}

/* Sets each required input to a small value. */
static morale_query *create_small_query(const morale_rule *rule) {
  morale_slot slots[MORALE_MOST_SLOTS];
  morale_error error = {0};
  morale_query *query = morale_query_new(rule, &error);
  for (int i = 0, argc = morale_rule_slots(rule, slots); i < argc; i++) {
    const morale_input *input = slots[i].input;
    if (input->default_value || input->optional || input->type == MORALE_FLAG ||
        (slots[i].when >= 0 && slots[i].is != 0))
      continue;
    const char *text = input->type == MORALE_CHOICE  ? *input->choices
                       : input->type == MORALE_POOL  ? "3d6kh2"
                       : strstr(input->name, "lost") ? "1"
                                                     : "3";
    abort_unless(morale_query_set(query, slots[i].name, text, &error), &error);
  }
  abort_unless(morale_query_ready(query, &error), &error);
  return query;
}

static void run_rule(worker *self, const morale_rule *rule,
                     morale_solver *solver) {
  morale_error error = {0};
  int outcome[MORALE_MOST_FIELDS];
  morale_query *query = create_small_query(rule);
  morale_dice *dice = morale_dice_seeded(1, 0);
  abort_unless(morale_query_roll(query, dice, outcome, &error), &error);
  digest_trace(self, dice);
  morale_odds *odds = morale_query_odds(query, solver, &error);
  abort_unless(odds, &error);
  for (size_t row = 0; row < morale_odds_rows(odds); row++)
    update_digest(self, morale_odds_fraction(odds, row));
  morale_query_free(query);
}

static void run_game(worker *self) {
  static const long line = 2;
  const char *cells[MORALE_MOST_COLUMNS + 1];
  morale_error error = {0};
  morale_game *game = morale_game_new("inverted", NULL, &error);
  size_t width = morale_game_roster(morale_game_kind_of(game), cells);
  for (size_t i = 0; i < width; i++)
    cells[i] = !strcmp(cells[i], "name")   ? "imps"
               : !strcmp(cells[i], "size") ? "8"
                                           : "";
  morale_dice *dice = morale_dice_seeded(1, 0);
  abort_unless(morale_game_start(game, &(morale_rows){1, width, cells, &line},
                                 "", NULL, dice, &error),
               &error);
  abort_unless(morale_game_play(game, "imps down 4", dice, &error), &error);
  digest_trace(self, dice);
  morale_game_free(game);
}

static void *run_worker(void *argument) {
  worker *self = argument;
  morale_solver *solver = morale_solver_new();
  if (self->shared_dice)
    morale_throw_total(self->shared_dice, &(morale_pool)MORALE_DICE(2, 6));
  const morale_rule *rule;
  for (size_t i = 0; (rule = morale_rule_at(i)); i++)
    run_rule(self, rule, solver);
  run_game(self);
  morale_solver_free(solver);
  return NULL;
}

int main(int argc, char **argv) {
  (void)argv;
  worker main_worker = {0}, workers[THREAD_COUNT] = {0};
  morale_dice *shared_dice = argc > 1 ? morale_dice_seeded(1, 0) : NULL;
  for (int i = 0; i < THREAD_COUNT; i++) {
    workers[i].shared_dice = shared_dice;
    if (pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]) != 0)
      abort();
  }
  run_worker(&main_worker);
  bool all_equal = true;
  for (int i = 0; i < THREAD_COUNT; i++)
    all_equal &= pthread_join(workers[i].thread, NULL) == 0 &&
                 workers[i].digest == main_worker.digest;
  morale_dice_free(shared_dice);
  puts(all_equal ? "ok threads" : "not ok threads: their answers differ");
  return !all_equal;
}
