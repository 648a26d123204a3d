/* Tangled from chapters/rules/battlelore/battlelore.nw. Do not edit. */
/* BattleLore's hits, flags, panic and battle back. */
#include "battlelore.h"
#include "engine/base/integer.h"

enum { GREEN_FACE, BLUE_FACE, RED_FACE, SWORD_FACE, FLAG_FACE, LORE_FACE };
enum { FACES = LORE_FACE + 1 };

const char *const morale_battle_faces[] = {"green", "blue", "red", "sword",
                                           "flag",  "lore", NULL};

static const struct { int dice; } dice_by_banner[] = {{2}, {3}, {4}};

enum { MISS, HIT, FLAG, SWORD, KINDS };

static const struct {
  int sword_kind, kinds;
  const char *wording;
} sword_rules[] = {
    [MORALE_SWORDS_HIT] = {HIT, FLAG + 1, " and swords"},
    [MORALE_SWORDS_MISS] = {MISS, FLAG + 1, " but not swords"},
    [MORALE_SWORDS_ALL_BUT_ONE] = {SWORD, KINDS, " and all swords but one"}};
typedef struct {
  const morale_battlelore_unit *unit;
  const char *name;
  int dice; /* thrown against it */
  morale_swords swords;
} attack_target;

typedef struct {
  int lost, retreated;
} damage;

enum { SUPPORTERS = 2, FRIGHTENED_HEXES = 2 };

int morale_battlelore_may_ignore(const morale_battlelore_unit *unit) {
  return (unit->friends >= SUPPORTERS) + unit->landmark +
         (unit->race == MORALE_DWARF) + unit->bold;
}

int morale_battlelore_pace(const morale_battlelore_unit *unit) {
  bool needs_goblin_pace =
      unit->race == MORALE_GOBLIN && unit->hexes_per_flag < FRIGHTENED_HEXES;
  return needs_goblin_pace ? FRIGHTENED_HEXES : unit->hexes_per_flag;
}

static bool is_frightened(const morale_battlelore_unit *unit) {
  return morale_battlelore_pace(unit) >= FRIGHTENED_HEXES;
}

morale_battlelore_nerve
morale_battlelore_morale(const morale_battlelore_unit *unit) {
  if (morale_battlelore_may_ignore(unit))
    return is_frightened(unit) ? MORALE_BOLD_AND_FRIGHTENED : MORALE_BOLD;
  return is_frightened(unit) ? MORALE_FRIGHTENED : MORALE_NORMAL;
}

static void apply_flags(const attack_target *target, int flags, damage *result,
                        morale_dice *dice) {
  const morale_battlelore_unit *unit = target->unit;
  if (!flags) {
    morale_say(dice, "battlelore-retreat",
               "With no flag against it, the %s stands.", target->name);
    return;
  }
  int ignorable = morale_battlelore_may_ignore(unit);
  int ignored = min_int(flags, min_int(ignorable, unit->ignore));
  if (ignorable)
    morale_say(dice, "battlelore-bold",
               "The %s is Bold and may ignore %d flag%s: it ignores %d "
               "of %d.",
               target->name, ignorable, get_plural_suffix(ignorable), ignored,
               flags);
  flags -= ignored;
  if (!flags)
    return;
  int owed = flags * morale_battlelore_pace(unit);
  result->retreated = min_int(owed, unit->room);
  morale_say(dice, "battlelore-retreat",
             "For %d flag%s the %s owes %d %s, and it retreats %d.", flags,
             get_plural_suffix(flags), target->name, owed, get_hex_noun(owed),
             result->retreated);
  int remaining = unit->figures - result->lost;
  int paid = min_int(owed - result->retreated, remaining);
  result->lost += paid;
  if (paid)
    morale_say(dice, "battlelore-retreat",
               "Its way is blocked, so it loses %d figure%s%s.", paid,
               get_plural_suffix(paid),
               paid == remaining ? " and is destroyed" : "");
}

static void apply_panic(const attack_target *target, damage *result,
                        morale_dice *dice) {
  const morale_battlelore_unit *unit = target->unit;
  int remaining = unit->figures - result->lost;
  if (!remaining || !result->retreated || !is_frightened(unit))
    return;
  int kind_of[FACES] = {MISS}, face_counts[HIT + 1];
  kind_of[unit->banner] = HIT;
  morale_symbols die = {FACES, HIT + 1, kind_of, morale_battle_faces};
  morale_throw_kinds(dice, &die, result->retreated, face_counts);
  int fled = min_int(face_counts[HIT], remaining);
  result->lost += fled;
  morale_say(dice, "battlelore-panic",
             "The %s is Frightened: each %s helmet costs it a figure, so "
             "it loses %d%s.",
             target->name, morale_battle_faces[unit->banner], fled,
             fled == remaining ? " and is destroyed" : "");
}

static const char *find_battle_back_obstacle(const morale_battlelore_unit *unit,
                                             damage result) {
  if (!morale_battlelore_may_ignore(unit))
    return "is not Bold";
  if (unit->ranged)
    return "was not attacked from an adjacent hex";
  return result.retreated ? "has retreated" : NULL;
}

static morale_battlelore_outcome
make_outcome(const morale_battlelore_unit *unit, damage result,
             morale_dice *dice) {
  morale_battlelore_outcome outcome = {
      result.lost, result.retreated, .morale = morale_battlelore_morale(unit)};
  if (result.lost == unit->figures)
    return outcome;
  const char *reason = find_battle_back_obstacle(unit, result);
  outcome.battles_back = !reason;
  morale_say(dice, "battlelore-back", "The defender %s, so it %s back.",
             reason ? reason : "is Bold and has not moved",
             reason ? "cannot battle" : "battles");
  return outcome;
}

morale_battlelore_outcome
morale_battlelore_suffer(const morale_battlelore_flags *inputs,
                         morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_battlelore_flags, inputs))
    return (morale_battlelore_outcome){0};
  attack_target defender = {&inputs->defender, .name = "defender"};
  damage result = {0};
  apply_flags(&defender, inputs->flags, &result, dice);
  apply_panic(&defender, &result, dice);
  return make_outcome(defender.unit, result, dice);
}

static bool take_hits_and_flags(const void *context, void *state,
                                morale_dice *dice) {
  const attack_target *target = context;
  const morale_battlelore_unit *unit = target->unit;
  damage *result = state;
  int kind_of[FACES] = {[SWORD_FACE] = sword_rules[target->swords].sword_kind,
                        [FLAG_FACE] = FLAG};
  kind_of[unit->banner] = HIT;
  morale_symbols die = {FACES, sword_rules[target->swords].kinds, kind_of,
                        morale_battle_faces};
  int face_counts[KINDS] = {0};
  morale_throw_kinds(dice, &die, target->dice, face_counts);
  int hits =
      face_counts[HIT] + (face_counts[SWORD] ? face_counts[SWORD] - 1 : 0);
  result->lost = min_int(hits, unit->figures);
  morale_say(dice, "battlelore-hits",
             "Counting %s helmets%s, that is %d hit%s: the %s loses %d of "
             "its %d figure%s%s.",
             morale_battle_faces[unit->banner],
             sword_rules[target->swords].wording, hits, get_plural_suffix(hits),
             target->name, result->lost, unit->figures,
             get_plural_suffix(unit->figures),
             result->lost == unit->figures ? " and is destroyed" : "");
  if (result->lost < unit->figures)
    apply_flags(target, face_counts[FLAG], result, dice);
  return true;
}

static damage apply_attack(const attack_target *target, morale_dice *dice) {
  damage result = {0};
  morale_chain single_step = {
      .step = take_hits_and_flags, .context = target, .size = sizeof result};
  morale_repeat(dice, &single_step, &result, 1);
  apply_panic(target, &result, dice);
  return result;
}

morale_battlelore_outcome
morale_battlelore_strike(const morale_battlelore_attack *attack,
                         morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_battlelore_attack, attack))
    return (morale_battlelore_outcome){0};
  attack_target defender = {&attack->defender, "defender", attack->battle_dice,
                            attack->swords};
  return make_outcome(defender.unit, apply_attack(&defender, dice), dice);
}

static int get_dice_count(const morale_battlelore_unit *unit,
                          morale_maybe dice) {
  return dice.given ? dice.value : dice_by_banner[unit->banner].dice;
}

typedef struct {
  morale_battlelore_unit unit;
  int dice;
  morale_swords swords;
} battle_back;

static bool apply_battle_back(const void *context, void *state,
                              morale_dice *dice) {
  const battle_back *back = context;
  attack_target attacker = {&back->unit, "attacker", back->dice, back->swords};
  *(damage *)state = apply_attack(&attacker, dice);
  morale_say(dice, "battlelore-back",
             "Nobody battles back against a battle back: the combat ends.");
  return true;
}

morale_battlelore_outcome
morale_battlelore_fight(const morale_battlelore_exchange *exchange,
                        morale_dice *dice) {
  if (!morale_admit(dice, &morale_rule_battlelore_exchange, exchange))
    return (morale_battlelore_outcome){0};
  attack_target defender = {
      &exchange->defender, "defender",
      get_dice_count(&exchange->attacker, exchange->battle_dice),
      exchange->swords};
  morale_battlelore_outcome outcome =
      make_outcome(defender.unit, apply_attack(&defender, dice), dice);
  if (outcome.battles_back) {
    battle_back back = {
        exchange->attacker,
        get_dice_count(&exchange->defender, exchange->back_dice),
        exchange->back_swords};
    damage result = {0};
    morale_chain single_step = {.step = apply_battle_back,
                                .context = &back,
                                .context_size = sizeof back,
                                .size = sizeof result};
    morale_repeat(dice, &single_step, &result, 1);
    outcome.attacker_lost = result.lost;
    outcome.attacker_retreated = result.retreated;
  }
  return outcome;
}

const char *const morale_banner_names[] = {"green", "blue", "red", NULL};
const char *const morale_race_names[] = {"human", "dwarf", "goblin", NULL};
const char *const morale_nerve_names[] = {"normal", "bold", "frightened",
                                          "bold-and-frightened", NULL};
static const char *const sword_names[] = {"hit", "miss", "all-but-one", NULL};
#define UNIT(member) offsetof(morale_battlelore_unit, member)
static const morale_input unit_inputs[] = {
    {"figures", MORALE_NUMBER, UNIT(figures), "figures in the unit", .min = 1,
     .max = BATTLELORE_MAX_COUNT, .default_value = "4"},
    {"banner", MORALE_CHOICE, UNIT(banner), "the colour that hits it",
     .choices = morale_banner_names, .default_value = "blue"},
    {"race", MORALE_CHOICE, UNIT(race), "dwarves are Bold, goblins Frightened",
     .choices = morale_race_names, .default_value = "human"},
    {"friends", MORALE_NUMBER, UNIT(friends), "friendly units next to it",
     .max = HEX_SIDES, .default_value = "0"},
    {"landmark", MORALE_FLAG, UNIT(landmark),
     .help = "it stands on a landmark"},
    {"bold", MORALE_NUMBER, UNIT(bold), "further flags it may ignore (Lore)",
     .max = BATTLELORE_MAX_COUNT, .default_value = "0"},
    {"hexes-per-flag", MORALE_NUMBER, UNIT(hexes_per_flag),
     "hexes owed for a flag (Lore); goblins owe at least 2", .min = 1,
     .max = MAX_HEXES_PER_FLAG, .default_value = "1"},
    {"room", MORALE_NUMBER, UNIT(room), "hexes it can retreat",
     .max = BATTLELORE_MAX_COUNT, .default_value = "8"},
    {"ignore", MORALE_NUMBER, UNIT(ignore),
     "the most flags it chooses to ignore", .max = BATTLELORE_MAX_COUNT,
     .default_value = "100"},
    {"ranged", MORALE_FLAG, UNIT(ranged),
     .help = "its attacker is not adjacent"},
    {0}};
#define OUTCOME(member) offsetof(morale_battlelore_outcome, member)
#define DEFENDER_FIELDS                                                        \
  {"lost", MORALE_NUMBER, OUTCOME(lost), "figures that the defender lost"},    \
      {"retreated", MORALE_NUMBER, OUTCOME(retreated), "hexes that it moved"}, \
      {"battles-back", MORALE_FLAG, OUTCOME(battles_back),                     \
       "whether it may battle back"},                                          \
  {                                                                            \
    "morale", MORALE_CHOICE, OUTCOME(morale), "its morale when attacked",      \
        .choices = morale_nerve_names                                          \
  }

static const morale_field defender_fields[] = {DEFENDER_FIELDS, {0}};
static const morale_field exchange_fields[] = {
    DEFENDER_FIELDS,
    {"attacker-lost", MORALE_NUMBER, OUTCOME(attacker_lost),
     "figures that the attacker lost"},
    {"attacker-retreated", MORALE_NUMBER, OUTCOME(attacker_retreated),
     "hexes that the attacker moved"},
    {0}};

#define FLAG_CLAUSES                                                           \
  "battlelore-bold battlelore-retreat battlelore-panic battlelore-back"
static const morale_input flags_inputs[] = {
    {"flags", MORALE_NUMBER, offsetof(morale_battlelore_flags, flags),
     "flags thrown against the unit", .max = BATTLELORE_MAX_COUNT},
    {"", MORALE_INCLUDE, offsetof(morale_battlelore_flags, defender),
     .inputs = unit_inputs},
    {0}};

MORALE_RULE(battlelore_flags, morale_battlelore_suffer, morale_battlelore_flags,
            morale_battlelore_outcome, .name = "battlelore-flags",
            .summary = "BattleLore: what flags do to a unit",
            .section = "Hits and flags", .clauses = FLAG_CLAUSES,
            .inputs = flags_inputs, .fields = defender_fields,
            .face_names = morale_battle_faces);
#define ATTACK(member) offsetof(morale_battlelore_attack, member)
static const morale_input attack_inputs[] = {
    {"battle-dice", MORALE_NUMBER, ATTACK(battle_dice),
     "dice that the attacker throws", .min = 1, .max = BATTLELORE_MAX_COUNT,
     .default_value = "3"},
    {"swords", MORALE_CHOICE, ATTACK(swords), "which sword faces hit",
     .choices = sword_names, .default_value = "hit"},
    {"", MORALE_INCLUDE, ATTACK(defender), .inputs = unit_inputs},
    {0}};

MORALE_RULE(battlelore_attack, morale_battlelore_strike,
            morale_battlelore_attack, morale_battlelore_outcome,
            .name = "battlelore-attack",
            .summary = "BattleLore: an attack's hits, and then its flags",
            .section = "Hits and flags",
            .clauses = "battlelore-hits " FLAG_CLAUSES, .inputs = attack_inputs,
            .fields = defender_fields, .face_names = morale_battle_faces);
#define EXCHANGE(member) offsetof(morale_battlelore_exchange, member)
static const morale_input exchange_inputs[] = {
    {"battle-dice", MORALE_NUMBER, EXCHANGE(battle_dice),
     "dice that the attacker throws, if not its banner's", .min = 1,
     .max = BATTLELORE_MAX_COUNT, .optional = true},
    {"swords", MORALE_CHOICE, EXCHANGE(swords),
     "which of the attacker's sword faces hit", .choices = sword_names,
     .default_value = "hit"},
    {"", MORALE_INCLUDE, EXCHANGE(defender), .inputs = unit_inputs},
    {"back-dice", MORALE_NUMBER, EXCHANGE(back_dice),
     "dice that the defender throws back, if not its banner's", .min = 1,
     .max = BATTLELORE_MAX_COUNT, .optional = true},
    {"back-swords", MORALE_CHOICE, EXCHANGE(back_swords),
     "which of the defender's sword faces hit", .choices = sword_names,
     .default_value = "hit"},
    {"attacker-", MORALE_INCLUDE, EXCHANGE(attacker), .inputs = unit_inputs,
     .except = "ranged"},
    {0}};
MORALE_RULE(battlelore_exchange, morale_battlelore_fight,
            morale_battlelore_exchange, morale_battlelore_outcome,
            .name = "battlelore-exchange",
            .summary = "BattleLore: an attack and any battle back",
            .section = "Hits and flags",
            .clauses = "battlelore-hits " FLAG_CLAUSES,
            .inputs = exchange_inputs, .fields = exchange_fields,
            .face_names = morale_battle_faces);

/* The book's wording. Each {} stands for the next figure. */
const morale_clause morale_wording_battlelore[] = {
    {"battlelore:SUPPORTERS", "", "", false, "{}",
     (const morale_figure[]){{.value = SUPPORTERS}}},
    {"battlelore:FRIGHTENED_HEXES", "", "", false, "{}",
     (const morale_figure[]){{.value = FRIGHTENED_HEXES}}},
    {"battlelore-hits", "7.1", "The battle dice", false,
     "(P) A *battle die* has a green, a blue and a red helmet, a sword, a "
     "*flag* and a Lore symbol. A unit with a green banner throws {} dice, a "
     "blue {} and a red {}. Each helmet of the defender's colour removes a "
     "figure. So does each sword, except that bows score no swords, and short "
     "swords lose their first against mounted troops. Take hits first: flags "
     "mean nothing to a unit that they destroy.\n\n(H) With ordinary dice, "
     "read {} as green, {} blue, {} red, {} a sword, {} a flag and {} Lore.",
     (const morale_figure[]){{.at = &dice_by_banner[MORALE_GREEN].dice},
                             {.at = &dice_by_banner[MORALE_BLUE].dice},
                             {.at = &dice_by_banner[MORALE_RED].dice},
                             {.value = GREEN_FACE + 1},
                             {.value = BLUE_FACE + 1},
                             {.value = RED_FACE + 1},
                             {.value = SWORD_FACE + 1},
                             {.value = FLAG_FACE + 1},
                             {.value = LORE_FACE + 1}}},
    {"battlelore-bold", "7.2", "Bold and Frightened", false,
     "A unit is *Bold* if it may ignore a flag. It may ignore one for each "
     "of:\n\n- *support* from {} or more adjacent friendly units;\n- standing "
     "on a *landmark*, such as a camp;\n- being dwarves.\n\nIt is *Frightened* "
     "if each flag costs it {} or more hexes. Goblins always are, even when "
     "they are Bold too.\n\n(P) The flags ignored add up, and the owner may "
     "ignore fewer.\n\n(R) A Lore card may add flags to ignore or hexes to "
     "each flag, and nothing else, because the article leaves Lore "
     "unexplained.",
     (const morale_figure[]){{.value = SUPPORTERS},
                             {.value = FRIGHTENED_HEXES}}},
    {"battlelore-retreat", "7.3", "Retreat", false,
     "For each flag that it does not ignore, a unit retreats one hex towards "
     "its own edge of the board; goblins retreat {}. It goes as far as it can, "
     "and loses a figure for each hex that it still owes.\n\n(P) An ignored "
     "flag costs nothing, even to the Frightened.",
     (const morale_figure[]){{.value = FRIGHTENED_HEXES}}},
    {"battlelore-panic", "7.4", "Panic", false,
     "A Frightened unit that survives its retreat throws a battle die for each "
     "hex that it moved. Each helmet of its own colour removes a figure; the "
     "other faces do nothing.",
     NULL},
    {"battlelore-back", "7.5", "Battling back", false,
     "A Bold unit that is attacked from an adjacent hex, and neither dies nor "
     "moves, may *battle back*: it attacks its attacker at once, with its own "
     "dice.\n\n(P) A cornered unit that paid in figures has not moved. A "
     "battle back can make the attacker retreat and panic, but nobody battles "
     "back against it.",
     NULL},
    {0}};
