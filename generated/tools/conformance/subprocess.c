/* Tangled from chapters/tools/conformance/subprocess.nw. Do not edit. */
/* Runs a command that must answer each line of input with one line. */
#include "subprocess.h"
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { STDIN_PIPE, STDOUT_PIPE, STDERR_PIPE, PIPE_COUNT };

typedef struct {
  subprocess *process;
  struct pollfd pipes[PIPE_COUNT]; /* the parent's ends; -1 once closed */
  pid_t pid;
  size_t bytes_sent;
  writer line;        /* the incomplete reply */
  long long deadline; /* in milliseconds */
} child_state;

static long long get_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static void reset_deadline(child_state *child) {
  child->deadline = get_milliseconds() + child->process->timeout_seconds * 1000;
}

static void close_pipe(child_state *child, int index) {
  if (child->pipes[index].fd >= 0)
    close(child->pipes[index].fd);
  child->pipes[index].fd = -1;
}

MORALE_PRINTF(2, 3)
static void record_failure(subprocess *process, const char *format, ...) {
  if (*process->failure_reason)
    return;
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(process->failure_reason, sizeof process->failure_reason,
                  format, arguments);
  va_end(arguments);
}

extern char **environ;

/* Returns 0 or an errno value. */
static int spawn_child(child_state *child) {
  int failure = 0;
  int child_ends[PIPE_COUNT] = {-1, -1, -1};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < PIPE_COUNT; i++) {
    int ends[2] = {-1, -1};
    if (pipe(ends))
      failure = errno;
    bool is_input = i == STDIN_PIPE;
    child_ends[i] = ends[!is_input];
    child->pipes[i] = (struct pollfd){.fd = ends[is_input],
                                      .events = is_input ? POLLOUT : POLLIN};
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(child->pipes[i].fd, F_SETFL, O_NONBLOCK);
    posix_spawn_file_actions_adddup2(&actions, child_ends[i], i);
  }
  sigset_t default_signals;
  sigemptyset(&default_signals);
  sigaddset(&default_signals, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &default_signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  if (!failure)
    failure = posix_spawnp(&child->pid, child->process->command[0], &actions,
                           &attributes, child->process->command, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  for (int i = 0; i < PIPE_COUNT; i++)
    close(child_ends[i]);
  return failure;
}

static void write_requests(child_state *child) {
  const writer *requests = &child->process->requests;
  ssize_t count =
      write(child->pipes[STDIN_PIPE].fd, requests->text + child->bytes_sent,
            requests->length - child->bytes_sent);
  if (count > 0) {
    child->bytes_sent += (size_t)count;
    reset_deadline(child);
  }
  if (child->bytes_sent == requests->length || (count < 0 && errno != EAGAIN))
    close_pipe(child, STDIN_PIPE);
}

static void deliver_line(child_state *child) {
  subprocess *process = child->process;
  if (process->reply_count == process->request_count) {
    record_failure(process, "wrote more lines than the %zu requests",
                   process->request_count);
    return;
  }
  process->on_line(process, get_written_text(&child->line), child->line.length);
  process->reply_count++;
  child->line.length = 0;
  reset_deadline(child);
}

static void read_replies(child_state *child) {
  char bytes[16384];
  ssize_t count = read(child->pipes[STDOUT_PIPE].fd, bytes, sizeof bytes);
  for (ssize_t i = 0; i < count && !child->line.failure; i++)
    if (bytes[i] == '\n')
      deliver_line(child);
    else
      write_char(&child->line, bytes[i]);
  if (child->line.length > SUBPROCESS_MAX_LINE_BYTES)
    record_failure(child->process,
                   "flooded its output with a line of over %d bytes",
                   SUBPROCESS_MAX_LINE_BYTES);
  if (count <= 0 && child->line.length) /* a last line with no newline */
    deliver_line(child);
  if (count <= 0)
    close_pipe(child, STDOUT_PIPE);
}

static void read_stderr(child_state *child) {
  char *tail = child->process->stderr_tail;
  char bytes[2 * STDERR_TAIL_BYTES];
  size_t length = strlen(tail);
  memcpy(bytes, tail, length + 1);
  ssize_t count =
      read(child->pipes[STDERR_PIPE].fd, bytes + length, STDERR_TAIL_BYTES);
  if (count <= 0) {
    close_pipe(child, STDERR_PIPE);
    return;
  }
  length += (size_t)count;
  size_t tail_length = length < STDERR_TAIL_BYTES ? length : STDERR_TAIL_BYTES;
  memcpy(tail, bytes + length - tail_length, tail_length);
  tail[tail_length] = '\0';
}

static void poll_child(child_state *child, siginfo_t *status) {
  static void (*const handlers[PIPE_COUNT])(child_state *) = {
      write_requests, read_replies, read_stderr};
  subprocess *process = child->process;
  reset_deadline(child);
  while (!*process->failure_reason && !child->line.failure) {
    waitid(P_PID, (id_t)child->pid, status, WEXITED | WNOHANG | WNOWAIT);
    if (status->si_pid)
      kill(-child->pid, SIGKILL);
    int ready_count = poll(child->pipes, PIPE_COUNT, 10);
    if (!ready_count && status->si_pid)
      return;
    for (int i = 0; ready_count > 0 && i < PIPE_COUNT; i++)
      if (child->pipes[i].revents)
        handlers[i](child);
    if (get_milliseconds() > child->deadline)
      record_failure(process, "hung: it %s within the timeout of %lld s",
                     process->reply_count < process->request_count
                         ? "gave no answer"
                         : "answered, but did not end",
                     process->timeout_seconds);
  }
}

static void check_exit_status(subprocess *process, const siginfo_t *status) {
  int code = status->si_status;
  if (status->si_code != CLD_EXITED)
    record_failure(process, "crashed with signal %d (%s)", code,
                   strsignal(code));
  else if (process->reply_count < process->request_count)
    record_failure(process, "exited early, with status %d", code);
  else if (code)
    record_failure(process, "answered every request, but exited with status %d",
                   code);
}

static volatile sig_atomic_t running_group;

static void handle_signal(int number) {
  if (running_group)
    kill(-running_group, SIGKILL);
  (void)signal(number, SIG_DFL);
  (void)raise(number);
}

static void supervise_child(child_state *child) {
  siginfo_t status = {0};
  running_group = child->pid;
  poll_child(child, &status);
  check_exit_status(child->process, &status);
  kill(-child->pid, SIGKILL);
  kill(child->pid, SIGKILL);
  running_group = 0;
  waitpid(child->pid, NULL, 0);
}

bool run_subprocess(subprocess *process, morale_error *error) {
  child_state child = {.process = process};
  void (*previous_handler)(int) = signal(SIGPIPE, SIG_IGN);
  (void)signal(SIGINT, handle_signal);
  (void)signal(SIGTERM, handle_signal);
  (void)signal(SIGCHLD, SIG_DFL);
  int failure = spawn_child(&child);
  if (!failure)
    supervise_child(&child);
  for (int i = 0; i < PIPE_COUNT; i++)
    close_pipe(&child, i);
  (void)signal(SIGPIPE, previous_handler);
  bool ok = check_writer(&child.line, error);
  free_writer(&child.line);
  if (failure)
    return morale_fail(error, MORALE_BAD_VALUE, "", "Cannot run %s: %s.",
                       morale_quote(process->command[0]).text,
                       strerror(failure));
  return ok;
}
