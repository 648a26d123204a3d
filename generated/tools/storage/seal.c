/* Tangled from chapters/tools/storage/seal.nw. Do not edit. */
/* Computes and verifies the seals of a journal. */
#include "seal.h"
#include "audit.h"
#include "entropy.h"
#include "history.h"
#include "journal-writer.h"
#include "sha256.h"
#include <errno.h>
#include <stdio.h>
#include <strings.h>

static hex_string format_hex(const uint8_t bytes[SEAL_BYTE_COUNT]) {
  hex_string hex;
  for (size_t i = 0; i < SEAL_BYTE_COUNT; i++)
    (void)snprintf(hex.text + 2 * i, 3, "%02x", bytes[i]);
  return hex;
}

static void hash_string(struct sha256_ctx *hash, const char *text) {
  sha256_update(hash, strlen(text) + 1, (const uint8_t *)text);
}

static void hash_record(struct sha256_ctx *hash, const morale_game *game,
                        int list, int record) {
  hash_string(hash, morale_game_name(game, list, record));
  const morale_field *column = morale_game_kind_of(game)->lists[list].columns;
  for (; column->name; column++) {
    if (!column->sealed)
      continue;
    morale_value value = morale_game_entry(game, list, record, column);
    if (value.present && (column->optional || value.number)) {
      hash_string(hash, column->name);
      hash_string(hash, value.text);
    }
  }
  hash_string(hash, "");
}

static hex_string compute_seal(const game_journal *journal, const char *salt,
                               size_t seal_line, size_t version) {
  struct sha256_ctx hash;
  sha256_init(&hash);
  hash_string(&hash, salt);
  if (version > 1)
    hash_string(&hash, "version 2");
  size_t line_count = version > 1 ? seal_line - 1 : 1;
  for (size_t line = 1, length; line <= line_count; line++) {
    const char *text = get_journal_line(journal, line, &length);
    sha256_update(&hash, length, (const uint8_t *)text);
  }
  const morale_game *game = journal->game;
  for (int list = 0; list < MORALE_MOST_LISTS; list++)
    for (int record = 0; record < morale_game_count(game, list); record++)
      hash_record(&hash, game, list, record);
  uint8_t digest[SHA256_DIGEST_SIZE];
  finish_sha256(&hash, digest);
  return format_hex(digest);
}

static bool check_sealable(game_journal *journal, morale_error *error) {
  json_t *history = read_history(journal, error);
  bool ok = history && audit_line_order(history, error) &&
            audit_branch(journal, history, error);
  json_decref(history);
  return ok ||
         morale_add_error_context(error, "The game cannot be sealed until this "
                                         "event is undone");
}

bool append_seal(game_journal *journal, hex_string *seal, morale_error *error) {
  if (!check_sealable(journal, error))
    return false;
  uint8_t random_bytes[SEAL_BYTE_COUNT];
  if (!read_entropy(random_bytes, sizeof random_bytes))
    return morale_fail(error, MORALE_SYSTEM, "", "Cannot make a salt: %s.",
                       strerror(errno));
  hex_string salt = format_hex(random_bytes);
  *seal = compute_seal(journal, salt.text, journal->line_ends.count + 1,
                       JOURNAL_VERSION);
  begin_json_object(&journal->text, NULL);
  add_json_string(&journal->text, "seal", seal->text);
  add_json_string(&journal->text, "salt", salt.text);
  journal->is_sealed = true;
  return end_journal_line(journal, error);
}

static bool find_seal(json_t *history, const char *seal, size_t *line,
                      morale_error *error) {
  if (strlen(seal) != SEAL_DIGIT_COUNT ||
      strspn(seal, "0123456789abcdefABCDEF") != SEAL_DIGIT_COUNT)
    return morale_fail(error, MORALE_BAD_VALUE, "seal",
                       "seal is \"%s\", but must be %d hexadecimal digits.",
                       morale_quote(seal).text, SEAL_DIGIT_COUNT);
  for (*line = 2; *line <= json_array_size(history); ++*line)
    if (!strcasecmp(seal, get_string_member(json_array_get(history, *line - 1),
                                            "seal")))
      return true;
  return morale_fail(error, MORALE_CONFLICT, "seal",
                     "That seal was not made from this game.");
}

static bool check_hash(game_journal *journal, const json_t *item,
                       const char *seal, morale_error *error) {
  size_t line = get_size_member(item, "line");
  json_t *record = parse_journal_line(journal, line, error);
  bool ok =
      record && seek_journal(journal, get_size_member(item, "after"), error);
  if (ok) {
    hex_string expected =
        compute_seal(journal, get_string_member(record, "salt"), line,
                     get_size_member(item, "version"));
    ok = !strcasecmp(expected.text, seal) ||
         morale_fail(error, MORALE_CONFLICT, "seal",
                     "The game before the seal has changed since it was "
                     "sealed.");
  }
  json_decref(record);
  return ok;
}

static bool select_items(json_t *history, size_t seal_line,
                         verification *result, morale_error *error) {
  result->history = json_array();
  bool ok = result->history != NULL;
  for (size_t i = 0; ok && i < json_array_size(history); i++) {
    json_t *item = json_array_get(history, i);
    bool is_unconfirmed = json_object_get(item, "unconfirmed") != NULL;
    if (i < seal_line && !is_unconfirmed)
      continue;
    result->unconfirmed_count += is_unconfirmed;
    result->undo_count += json_object_get(item, "undo") != NULL;
    json_object_del(item, "steps");
    json_object_del(item, "after");
    ok = json_array_append(result->history, item) == 0;
  }
  return ok || morale_fail_no_memory(error);
}

bool verify_seal(game_journal *journal, const char *seal, verification *result,
                 morale_error *error) {
  json_t *history = read_history(journal, error);
  size_t line = 0;
  bool ok = history && find_seal(history, seal, &line, error) &&
            audit_line_order(history, error) &&
            check_hash(journal, json_array_get(history, line - 1), seal, error);
  result->sealed_game = journal->game;
  journal->game = NULL;
  result->has_unkeyed_dice =
      journal->has_seed &&
      get_size_member(json_array_get(history, line), "version") == 1;
  ok = ok && audit_branch(journal, history, error) &&
       audit_after_seal(journal, history, line, result->sealed_game, error) &&
       select_items(history, line, result, error);
  json_decref(history);
  return ok;
}

void free_verification(verification *result) {
  morale_game_free(result->sealed_game);
  json_decref(result->history);
}
