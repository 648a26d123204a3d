/* Tangled from chapters/tools/storage/game-file.nw. Do not edit. */
/* Loads a journal from a file, and stores it durably. */
#include "game-file.h"
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

static bool fail_operation(const game_file *file, const char *operation,
                           morale_error *error) {
  bool is_bad_path = errno == ENOENT || errno == ENOTDIR || errno == EISDIR ||
                     errno == ENAMETOOLONG || errno == EEXIST;
  return morale_fail(error, is_bad_path ? MORALE_BAD_FILE : MORALE_SYSTEM,
                     "game", "Cannot %s %s: %s.", operation,
                     morale_quote(file->path).text, strerror(errno));
}

static bool open_and_lock(game_file *file, int flags) {
  file->descriptor =
      open(file->path, flags | O_NONBLOCK | O_CLOEXEC, S_IRUSR | S_IWUSR);
  file->is_open = file->descriptor >= 0;
  struct flock lock = {.l_type = flags == O_RDONLY ? F_RDLCK : F_WRLCK};
  return file->is_open && fcntl(file->descriptor, F_SETLKW, &lock) == 0;
}

void close_game_file(game_file *file) {
  if (file->is_open)
    close(file->descriptor);
  file->is_open = false;
}

static bool is_cache_valid(game_file *file, const struct stat *status) {
  struct stat committed = file->committed_status;
  file->committed_status = (struct stat){0};
  return committed.st_size && committed.st_size == status->st_size &&
         !memcmp(&committed.st_ctim, &status->st_ctim, sizeof status->st_ctim);
}

bool load_game_file(game_file *file, bool for_update, morale_error *error) {
  struct stat status;
  if (!open_and_lock(file, for_update ? O_RDWR : O_RDONLY) ||
      fstat(file->descriptor, &status) != 0)
    return fail_operation(file, "open", error);
  if (is_cache_valid(file, &status))
    return true;
  free_journal(&file->journal);
  if (!S_ISREG(status.st_mode) || status.st_size > JOURNAL_MAX_BYTES)
    return morale_fail(error, MORALE_BAD_FILE, "game",
                       "%s is not a game, which is a regular file of at "
                       "most %d MiB.",
                       morale_quote(file->path).text,
                       JOURNAL_MAX_BYTES / 1024 / 1024);
  char buffer[65536];
  ssize_t count;
  while ((count = read(file->descriptor, buffer, sizeof buffer)) > 0)
    write_bytes(&file->journal.text, buffer, (size_t)count);
  if (count < 0)
    return fail_operation(file, "read", error);
  return open_journal(&file->journal, error) ||
         morale_add_error_context(error, "%s", morale_quote(file->path).text);
}

bool commit_game_file(game_file *file, morale_error *error) {
  game_journal *journal = &file->journal;
  size_t offset = journal->stored_length, length = journal->text.length;
  ssize_t count = ftruncate(file->descriptor, (off_t)offset);
  for (; count >= 0 && offset < length; offset += (size_t)count)
    count = pwrite(file->descriptor, journal->text.text + offset,
                   length - offset, (off_t)offset);
  if (count >= 0 && fsync(file->descriptor) == 0) {
    journal->stored_length = length;
    journal->torn_line = 0;
    (void)fstat(file->descriptor, &file->committed_status);
    return true;
  }
  fail_operation(file, "write to", error);
  if (ftruncate(file->descriptor, (off_t)journal->stored_length) == 0)
    morale_add_error_context(error, "Nothing was changed");
  return false;
}

static void sync_parent_directory(const char *path) {
  char *copy = strdup(path);
  int descriptor = open(dirname(copy), O_RDONLY | O_CLOEXEC);
  (void)fsync(descriptor);
  close(descriptor);
  free(copy);
}

bool check_game_file_absent(const game_file *file, morale_error *error) {
  struct stat status;
  return lstat(file->path, &status) != 0 ||
         morale_fail(error, MORALE_CONFLICT, "game",
                     "%s already exists. Choose another name.",
                     morale_quote(file->path).text);
}

bool create_game_file(game_file *file, morale_error *error) {
  bool ok = open_and_lock(file, O_RDWR | O_CREAT | O_EXCL)
                ? commit_game_file(file, error)
                : fail_operation(file, "create", error);
  if (ok)
    sync_parent_directory(file->path);
  else if (file->is_open)
    unlink(file->path);
  close_game_file(file);
  return ok;
}
