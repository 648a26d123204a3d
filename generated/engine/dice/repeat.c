/* Tangled from chapters/engine/dice/repeat.nw. Do not edit. */
/* Plays a chain or a group step by step, and labels each step. */
#include "repeat.h"

#include <stdlib.h>
#include <string.h>

int morale_play_chain(morale_dice *dice, const morale_chain *chain, void *state,
                      int step_count) {
  if (chain->begin)
    chain->begin(chain->context, state, dice);
  morale_label label = {chain->name, 0, dice->label};
  if (chain->name && step_count > 1)
    dice->label = &label;
  bool running = true;
  while (running && label.number < step_count && !dice->error.code) {
    label.number++;
    running = chain->step(chain->context, state, dice);
  }
  dice->label = label.outer;
  return running ? 0 : label.number;
}

typedef struct {
  _Alignas(max_align_t) char state[MORALE_MAX_STATE_SIZE];
  bool standing;
} group_member;

/* Returns the number of members that are still standing. */
static int step_members(morale_dice *dice, const morale_group *group,
                        group_member *members) {
  const morale_chain *chain = &group->member;
  morale_label label = {chain->name ? chain->name : "Member", 0, dice->label};
  dice->label = &label;
  int standing_count = 0;
  for (group_member *member = members; label.number++ < group->members;
       member++)
    if (member->standing) {
      member->standing = chain->step(chain->context, member->state, dice);
      standing_count += member->standing;
    }
  dice->label = label.outer;
  return standing_count;
}

int morale_play_group(morale_dice *dice, const morale_group_query *query) {
  const morale_group *group = query->group;
  group_member *members =
      malloc(((size_t)group->members + 1) * sizeof *members);
  if (!members)
    return morale_fail_no_memory(morale_set_dice_error(dice));
  for (int i = 0; i < group->members; i++) {
    if (group->member.size)
      memcpy(members[i].state, query->state, group->member.size);
    morale_play_chain(dice, &group->member, members[i].state, 0);
    members[i].standing = true;
  }
  morale_label turn = {"Turn", 0, dice->label};
  dice->label = &turn;
  bool running = true;
  while (running && turn.number < query->turn_count && !dice->error.code) {
    turn.number++;
    int standing_count = step_members(dice, group, members);
    running = group->judge(group->member.context, standing_count, dice);
  }
  dice->label = turn.outer;
  free(members);
  return running ? 0 : turn.number;
}
