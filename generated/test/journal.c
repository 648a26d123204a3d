/* Tangled from tests/unit/journal.nw. Do not edit. */
/* Tests of journals, game files and their failure modes. */
#include "support.h"
#include "tools/formats/stream.h"
#include "tools/frontends/cli.h"
#include "tools/frontends/json-server.h"
#include "tools/storage/game-file.h"
#include "tools/storage/history.h"
#include "tools/storage/journal-writer.h"
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static morale_error error;

static void play_event_text(game_journal *journal, const char *argv) {
  morale_dice *dice = create_game_dice(journal, NULL, &error);
  assert_true(append_event(journal, argv, dice, &error));
  morale_dice_free(dice);
}

static game_journal create_journal(void) {
  game_journal journal = {morale_get_builtin_catalogue(), .has_seed = true,
                          .seed = 7};
  const char *cells[] = {"Line", "", "5", "", ""};
  morale_rows roster = {1, 5, cells, (const long[]){2}};
  morale_dice *dice = create_game_dice(&journal, NULL, &error);
  assert_true(append_start(
      &journal, &(game_options){"mac", "", &roster, NULL, NULL}, dice, &error));
  morale_dice_free(dice);
  return journal;
}

static int get_mac(const game_journal *journal) {
  const morale_field *column =
      morale_game_kind_of(journal->game)->lists[1].columns;
  while (strcmp(column->name, "mac") != 0)
    column++;
  return morale_game_entry(journal->game, 1, 0, column).number;
}

static int read_mac(const char *text, size_t length) {
  game_journal journal = {morale_get_builtin_catalogue()};
  write_bytes(&journal.text, text, length);
  int mac = open_journal(&journal, &error) ? get_mac(&journal) : -1;
  free_journal(&journal);
  return mac;
}

static void test_truncation_drops_only_the_torn_line(void **state) {
  (void)state;
  game_journal journal = create_journal();
  size_t header = journal.text.length;
  play_event_text(&journal, "Line extra 1");
  size_t first = journal.text.length;
  play_event_text(&journal, "Line extra 2");
  for (size_t length = 0; length <= journal.text.length; length++) {
    int mac = length >= journal.text.length - 1 ? 3
              : length >= first - 1             ? 1
              : length >= header - 1            ? 0
                                                : -1;
    assert_int_equal(read_mac(journal.text.text, length), mac);
  }
  free_journal(&journal);
}

static void test_every_corrupted_byte_is_detected(void **state) {
  (void)state;
  game_journal journal = create_journal();
  play_event_text(&journal, "Line extra 1");
  play_event_text(&journal, "Line extra 2");
  for (size_t offset = 0; offset < journal.text.length; offset++) {
    journal.text.text[offset] ^= 1;
    assert_int_equal(read_mac(journal.text.text, journal.text.length), -1);
    assert_int_equal(error.code, MORALE_BAD_FILE);
    journal.text.text[offset] ^= 1;
  }
  assert_int_equal(update_checksum(INITIAL_CHECKSUM, "foobar", 6), 0xBF9CF968);
  free_journal(&journal);
}

static game_journal open_forged_journal(const char *members) {
  game_journal journal = create_journal(), opened = {journal.catalogue};
  journal.head = 0; /* so that `members` gives the parent */
  write_format(&journal.text, "{%s", members);
  assert_true(end_journal_line(&journal, &error));
  write_bytes(&opened.text, journal.text.text, journal.text.length);
  free_journal(&journal);
  error.code = MORALE_OK;
  (void)open_journal(&opened, &error);
  return opened;
}

static void test_opening_keeps_recorded_outcomes(void **state) {
  (void)state;
  game_journal journal =
      open_forged_journal("\"event\":\"Line melee\",\"after\":1,\"changes\":"
                          "{\"units\":[{\"name\":\"Line\",\"mac\":40}]}");
  assert_int_equal(error.code, MORALE_OK);
  assert_int_equal(get_mac(&journal), 40);
  free_journal(&journal);
}
#define UNITS(units) "\"after\":1,\"changes\":{\"units\":[" units "]}"
static void test_invalid_lines_are_rejected(void **state) {
  (void)state;
  static const char *const lines[] = {"\"after\":2,\"changes\":{}",
                                      "\"changes\":{}",
                                      "\"undo\":1",
                                      "]",
                                      UNITS("{\"name\":\"Line\",\"mac\":-1}"),
                                      UNITS("{\"mac\":1}"),
                                      UNITS("{\"name\":\"Line\",\"luck\":1}"),
                                      UNITS("{\"name\":\"Guard\"}")};
  for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
    game_journal journal = open_forged_journal(lines[i]);
    assert_int_equal(error.code, MORALE_BAD_FILE);
    free_journal(&journal);
  }
  game_journal journal =
      open_forged_journal(UNITS("")); /* an event with no text */
  writer undone = {0};
  assert_false(append_undo(&journal, &undone, &error));
  free_journal(&journal);
}

static void test_invalid_headers_are_rejected(void **state) {
  (void)state;
  static const char *const headers[] = {
      "",
      ",\"system\":\"chess\"",
      ",\"system\":\"mac\",\"table\":1",
      ",\"system\":\"mac\",\"table\":[]",
      ",\"system\":\"mac\"",
      ",\"version\":1,\"system\":\"mac\",\"table\":[{}]",
      ",\"seed\":-1",
      ",\"seed\":\"x\"",
      ",\"seed\":\"1x\"",
      ",\"seed\":\"18446744073709551616\""};
  for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
    game_journal journal = {morale_get_builtin_catalogue()};
    write_format(&journal.text, "{\"morale\":\"game\"%s", headers[i]);
    assert_true(end_journal_line(&journal, &error));
    assert_int_equal(read_mac(journal.text.text, journal.text.length), -1);
    assert_int_equal(error.code, MORALE_BAD_FILE);
    free_journal(&journal);
  }
}

static void test_undo_crosses_checkpoints(void **state) {
  (void)state;
  game_journal journal = create_journal();
  writer undone = {0};
  for (int mac = 1; mac <= 210; mac++)
    play_event_text(&journal, "Line extra 1");
  assert_int_equal(journal.checkpoint_distance, 10);
  json_t *history = read_history(&journal, &error);
  assert_int_equal(json_array_size(history), 211);
  json_decref(history);
  for (int mac = 210; mac > 0; mac--) {
    assert_int_equal(read_mac(journal.text.text, journal.text.length), mac);
    assert_true(append_undo(&journal, &undone, &error));
    assert_int_equal(journal.event_count, mac - 1);
  }
  assert_false(append_undo(&journal, &undone, &error));
  assert_int_equal(journal.line_ends.count, 421);
  free_writer(&undone);
  free_journal(&journal);
}

static void test_size_limit_is_enforced(void **state) {
  (void)state;
  game_journal journal = create_journal();
  write_format(&journal.text, "{%*s", JOURNAL_MAX_BYTES, "");
  assert_false(end_journal_line(&journal, &error));
  assert_int_equal(error.code, MORALE_TOO_LARGE);
  free_journal(&journal);
}

static char temp_directory[32], path[48];

static void create_temp_game(void) {
  (void)snprintf(temp_directory, sizeof temp_directory, "/tmp/morale-XXXXXX");
  assert_non_null(mkdtemp(temp_directory));
  (void)snprintf(path, sizeof path, "%s/game", temp_directory);
  game_file file = {.path = path, .journal = create_journal()};
  assert_true(create_game_file(&file, &error));
  free_journal(&file.journal);
}

static void remove_temp_game(void) {
  assert_int_equal(unlink(path), 0);
  assert_int_equal(rmdir(temp_directory), 0);
}

static int read_file_mac(void) {
  game_file file = {path, {morale_get_builtin_catalogue()}};
  assert_true(load_game_file(&file, false, &error));
  close_game_file(&file);
  int mac = get_mac(&file.journal);
  free_journal(&file.journal);
  return mac;
}

static int run_play(writer *out) {
  char program[] = "morale", verb_name[] = "play", event[] = "Line extra 1";
  char *argv[] = {program, verb_name, path, event, NULL};
  return run_command_line(4, argv, out);
}

static writer reply;
static bool should_sync_fail, has_replied_before_sync;
static off_t synced_size;

int mock_fsync(int descriptor) __asm__("fsync");
int mock_fsync(int descriptor) {
  struct stat status;
  has_replied_before_sync |= reply.length > 0;
  synced_size = fstat(descriptor, &status) == 0 ? status.st_size : 0;
  errno = ENOSPC;
  return should_sync_fail ? -1 : 0;
}

static void test_fsync_precedes_the_reply(void **state) {
  (void)state;
  create_temp_game();
  struct stat after;
  should_sync_fail = true;
  assert_int_equal(run_play(&reply), 1);
  assert_int_equal(reply.length, 0);
  assert_int_equal(read_file_mac(), 0);
  should_sync_fail = false;
  assert_int_equal(run_play(&reply), 0);
  assert_contains(get_written_text(&reply), "makes MAC 1");
  assert_false(has_replied_before_sync);
  assert_int_equal(stat(path, &after), 0);
  assert_int_equal(synced_size, after.st_size);
  free_writer(&reply);
  remove_temp_game();
}

static void test_partial_write_is_rolled_back(void **state) {
  (void)state;
  create_temp_game();
  struct stat before, after;
  struct rlimit old_limit;
  assert_int_equal(stat(path, &before), 0);
  assert_int_equal(getrlimit(RLIMIT_FSIZE, &old_limit), 0);
  struct rlimit low_limit = {(rlim_t)before.st_size + 50, old_limit.rlim_max};
  writer out = {0};
  (void)signal(SIGXFSZ, SIG_IGN); /* as main does */
  setrlimit(RLIMIT_FSIZE, &low_limit);
  int status = run_play(&out);
  setrlimit(RLIMIT_FSIZE, &old_limit);
  assert_int_equal(status, 1);
  assert_int_equal(stat(path, &after), 0);
  assert_int_equal(after.st_size, before.st_size);
  remove_temp_game();
  free_writer(&out);
}

static void test_a_failed_start_leaves_no_file(void **state) {
  (void)state;
  create_temp_game();
  game_file file = {.path = path, .journal = create_journal()};
  assert_false(create_game_file(&file, &error)); /* the path exists */
  assert_int_equal(read_file_mac(), 0);
  assert_int_equal(unlink(path), 0);
  should_sync_fail = true;
  assert_false(create_game_file(&file, &error));
  should_sync_fail = false;
  assert_int_equal(rmdir(temp_directory), 0);
  free_journal(&file.journal);
}

static bool play_and_kill(long microseconds) {
  int pipe_ends[2];
  assert_int_equal(pipe(pipe_ends), 0);
  pid_t child = fork();
  assert_true(child >= 0);
  if (child == 0) {
    writer out = open_file_writer(pipe_ends[1]);
    _exit(run_play(&out) == 0 && flush_writer(&out) ? 0 : 1);
  }
  close(pipe_ends[1]);
  nanosleep(&(struct timespec){0, microseconds * 1000}, NULL);
  kill(child, SIGKILL);
  waitpid(child, NULL, 0);
  char byte;
  bool acknowledged = read(pipe_ends[0], &byte, 1) == 1;
  close(pipe_ends[0]);
  return acknowledged;
}

static void test_sigkill_loses_no_acknowledged_event(void **state) {
  (void)state;
  create_temp_game();
  int mac = 0, acknowledged_count = 0,
      kill_count = getenv("SANITIZED") ? 100 : 1000;
  long mean = 1000;
  for (int kills = 0; kills < kill_count; kills++) {
    long random_value = update_checksum(1, (char *)&kills, sizeof kills) % 1000;
    bool is_acknowledged = play_and_kill(mean * random_value / 500);
    int mac_increase = read_file_mac() - mac;
    assert_true(mac_increase == 1 || (mac_increase == 0 && !is_acknowledged));
    mac += mac_increase;
    acknowledged_count += is_acknowledged;
    mean += is_acknowledged ? -mean / 8 : mean < 400000 ? mean / 16 + 1 : 0;
  }
  print_message("%d acknowledged, %d kept\n", acknowledged_count, mac);
  assert_in_range(acknowledged_count, 1, kill_count - 1);
  remove_temp_game();
}

static void test_request_allocation_failures(void **state) {
  (void)state;
  static const char request[] =
      "{\"verb\":\"play\",\"system\":\"mac\",\"rolled\":[],\"save\":true,"
      "\"log\":true,\"roster\":[{\"name\":\"Line\",\"rating\":5}],"
      "\"events\":[\"Line extra 7\",\"Line melee\",\"undo\"]}";
  bool failed = true;
  for (long n = 1; failed; n++) {
    writer out = {0};
    fail_allocation(n);
    bool ok = answer_json_request(request, strlen(request), &out);
    failed = allocation_failed();
    assert_true(ok || failed);
    if (ok && !out.failure)
      assert_contains(get_written_text(&out), "\"mac\":7,\"muskets\":830");
    free_writer(&out);
  }
}

static int run_verb(const char *name, const char *argument, writer *out) {
  char program[] = "morale", verb_name[16], operand[40];
  char format[] = "--format=json";
  (void)snprintf(verb_name, sizeof verb_name, "%s", name);
  (void)snprintf(operand, sizeof operand, "%s", argument);
  char *argv[] = {program, verb_name, format, path, operand, NULL};
  out->length = 0;
  return run_command_line(*argument ? 5 : 4, argv, out);
}

static void test_verify_allocation_failures(void **state) {
  (void)state;
  create_temp_game();
  writer out = {0};
  char seal[33];
  assert_int_equal(run_verb("seal", "", &out), 0);
  assert_int_equal(sscanf(get_written_text(&out), "{\"seal\":\"%32s", seal), 1);
  assert_int_equal(run_verb("play", "Line tests", &out), 0);
  assert_int_equal(run_verb("undo", "", &out), 0);
  bool failed = true;
  for (long n = 1; failed; n++) {
    free_writer(&out);
    out = (writer){0};
    fail_allocation(n);
    int status = run_verb("verify", seal, &out);
    failed = allocation_failed();
    assert_true(status == 0 || failed);
    assert_null(strstr(get_written_text(&out), "\"verified\":false"));
  }
  assert_contains(get_written_text(&out), "\"undos\":1");
  free_writer(&out);
  remove_temp_game();
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_truncation_drops_only_the_torn_line),
      cmocka_unit_test(test_every_corrupted_byte_is_detected),
      cmocka_unit_test(test_opening_keeps_recorded_outcomes),
      cmocka_unit_test(test_invalid_lines_are_rejected),
      cmocka_unit_test(test_invalid_headers_are_rejected),
      cmocka_unit_test(test_undo_crosses_checkpoints),
      cmocka_unit_test(test_size_limit_is_enforced),
      cmocka_unit_test(test_fsync_precedes_the_reply),
      cmocka_unit_test(test_partial_write_is_rolled_back),
      cmocka_unit_test(test_a_failed_start_leaves_no_file),
      cmocka_unit_test(test_sigkill_loses_no_acknowledged_event),
      cmocka_unit_test(test_request_allocation_failures),
      cmocka_unit_test(test_verify_allocation_failures),
  };
  return cmocka_run_group_tests_name("test/journal.c", tests, NULL, NULL) != 0;
}
