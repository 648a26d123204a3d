/* Tangled from chapters/rules/dice.nw. Do not edit. */
/* The rules `dice` and `within`: a dice expression, and repeated trials. */
#include "rules/builtin.h"

static const int hit_faces[] = {0, 0, 1};
static const morale_term hit_term = {
    .count = 3, .sides = 3, .faces = hit_faces};
static const morale_pool hit_dice = {.terms = &hit_term, .count = 1};
morale_expression_outcome
morale_expression_throw(const morale_expression *expression,
                        morale_dice *dice) {
  morale_expression_outcome outcome = {0};
  if (!morale_admit(dice, &morale_rule_dice, expression))
    return outcome;
  outcome.total = morale_throw_total(dice, expression->dice);
  morale_say(dice, "dice-expressions", "The total is %d.", outcome.total);
  return outcome;
}

static bool run_trial(const void *context, void *state, morale_dice *dice) {
  const morale_within *event = context;
  (void)state;
  bool happens = morale_throw_reaches(dice, event->dice, event->at_least);
  morale_say_total(dice, "dice-trials", "The roll of ", 0,
                   happens ? " is %d or more, so it happens."
                           : " is under %d, so not yet.",
                   event->at_least);
  return !happens;
}

morale_within_outcome morale_within_try(const morale_within *event,
                                        morale_dice *dice) {
  morale_chain trials = {.name = "Trial", .step = run_trial, .context = event};
  if (!morale_admit(dice, &morale_rule_within, event) ||
      morale_repeat(dice, &trials, NULL, event->trials))
    return (morale_within_outcome){MORALE_HAPPENS};
  morale_say(dice, "dice-trials", "No trial is left: it never happens.");
  return (morale_within_outcome){MORALE_NEVER_HAPPENS};
}

static const morale_input expression_inputs[] = {
    {"dice", MORALE_POOL, offsetof(morale_expression, dice),
     .help = "what to throw, such as 2d6+1, 4dA or 4d6kh3"},
    {0}};

static const morale_field expression_fields[] = {
    {"total", MORALE_NUMBER, offsetof(morale_expression_outcome, total),
     .help = "what the dice come to"},
    {0}};

MORALE_RULE(dice, morale_expression_throw, morale_expression,
            morale_expression_outcome, .name = "dice",
            .summary = "the total of any dice expression",
            .section = "Reading dice", .clauses = "dice-expressions",
            .inputs = expression_inputs, .fields = expression_fields);
static const morale_input within_inputs[] = {
    {"dice", MORALE_POOL, offsetof(morale_within, dice),
     "what to throw in each trial", .default_value = "d6"},
    {"at-least", MORALE_NUMBER, offsetof(morale_within, at_least),
     "the total to reach", .min = -1000000000, .max = 1000000000,
     .default_value = "5"},
    {"trials", MORALE_NUMBER, offsetof(morale_within, trials),
     "how many throws are allowed", .max = 1000, .default_value = "1"},
    {0}};

static const morale_field within_fields[] = {
    {"result", MORALE_CHOICE, offsetof(morale_within_outcome, result),
     "whether any trial reaches the total",
     .choices = MORALE_WORDS("happens", "never")},
    {0}};

MORALE_RULE(within, morale_within_try, morale_within, morale_within_outcome,
            .name = "within",
            .summary = "whether a throw succeeds within so many trials",
            .section = "Sooner or later", .clauses = "dice-trials",
            .inputs = within_inputs, .fields = within_fields);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_dice[] = {
    {"dice-expressions", "1.1", "Dice expressions", false,
     "A *dice expression* is dice and whole numbers, joined by plus and minus. "
     "Throw the dice in the order written, and add up. For a die of your own, "
     "list its faces in curly brackets after the d.\n\n| Written | Means |\n| "
     "2d6+1 | two six-sided dice, plus one |\n| d% | one die of a hundred "
     "sides |\n| 4dA | four average dice |\n| 4d6kh3 | four dice, keeping the "
     "highest three |\n| 2d20kl1 | two dice, keeping the lower |\n| {} | three "
     "dice with the faces listed |\n\n(P) The wargamer's *average die* has the "
     "faces {}, {}, {}, {}, {} and {}.",
     (const morale_figure[]){{.pool = &hit_dice},
                             {.at = &morale_average_faces[0]},
                             {.at = &morale_average_faces[1]},
                             {.at = &morale_average_faces[2]},
                             {.at = &morale_average_faces[3]},
                             {.at = &morale_average_faces[4]},
                             {.at = &morale_average_faces[5]}}},
    {"dice-trials", "1.2", "Repeated trials", false,
     "Name the dice, a number to reach and a number of *trials*. Throw once "
     "for each trial. The event *happens* as soon as a total is that number or "
     "more, and you stop throwing.",
     NULL},
    {0}};
