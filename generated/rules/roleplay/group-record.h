/* Tangled from chapters/rules/roleplay/group-record.nw. Do not edit. */
/* A group's record in an encounter, and its conversion to a system's inputs. */
#ifndef MORALE_GROUP_RECORD_H
#define MORALE_GROUP_RECORD_H
#include "engine/game/game.h"

enum { MORALE_ADDED_INPUTS_SIZE = 128, MORALE_MAX_INPUTS_SIZE = 512 };

typedef struct {
  char name[MORALE_NAME_ROOM], side[MORALE_NAME_ROOM];
  int size, down, subdued, raised;
  morale_maybe system, lone, players;
  morale_maybe reported[MORALE_TRIGGERS]; /* by the referee or the game */
  int met[MORALE_TRIGGERS], tests, edits;
  morale_maybe rolled; /* the roll of a system that rolls once */
  bool fled, way_out;
  morale_fight_result result;
  char traits[MORALE_NAME_ROOM]; /* these four are parsed, but not stored */
  morale_maybe undead, ooze, inexperienced;
  struct { /* last, so that a column's offset tells whether it is an input */
    morale_maybe score, modifier, charisma, loyalty, wil, target, save;
    morale_maybe variant, endures, x, y, z;
    char dice[MORALE_NAME_ROOM];
    morale_maybe disciplined, cowardly, lair, fearless, children;
    char added[MORALE_ADDED_INPUTS_SIZE]; /* for further systems' columns */
  } inputs;
} morale_group_record;

/* Returns the rule of one of the systems of the kind of `game`, by index. */
const morale_rule *morale_get_system_rule(const morale_game *game, int system);

/* Returns the member of `fields` that has `name`, or NULL. */
const morale_field *morale_find_field(const morale_field *fields,
                                      const char *name);

/* Returns whether a column of the record stores a system's input. */
bool morale_is_input_column(const morale_field *column);

/* A system's struct of inputs, which owns its pools. */
typedef struct {
  const morale_input *fields;
  _Alignas(long double) char bytes[MORALE_MAX_INPUTS_SIZE];
} morale_group_inputs;

/* Fills in and validates `inputs` for `group`. Free them if it succeeds. */
bool morale_load_inputs(const morale_game *game,
                        const morale_group_record *group,
                        morale_group_inputs *inputs, morale_error *error);
void morale_free_inputs(morale_group_inputs *inputs);
#endif
