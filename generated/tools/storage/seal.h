/* Tangled from chapters/tools/storage/seal.nw. Do not edit. */
/* Computes and verifies the seals of a journal. */
#ifndef SEAL_H
#define SEAL_H
#include "journal.h"

enum { SEAL_BYTE_COUNT = 16, SEAL_DIGIT_COUNT = 2 * SEAL_BYTE_COUNT };

/* A seal or a salt, in lower-case hexadecimal. */
typedef struct {
  char text[SEAL_DIGIT_COUNT + 1];
} hex_string;

/* Appends a seal and sets `seal` to it. Fails if the game fails its audit. */
bool append_seal(game_journal *journal, hex_string *seal, morale_error *error);

/* What players need in order to judge a game whose seal holds. */
typedef struct {
  morale_game *sealed_game; /* at the seal's line */
  json_t *history; /* items after the seal, and "unconfirmed" ones before */
  size_t undo_count, unconfirmed_count; /* in `history` */
  bool has_unkeyed_dice; /* seeded events of version 1 follow the seal */
} verification;

/* Fails, with the reason, unless `seal` holds. On success the head is the
   last line's. `result` starts as {0}, and is always for free_verification. */
bool verify_seal(game_journal *journal, const char *seal, verification *result,
                 morale_error *error);
void free_verification(verification *result);
#endif
