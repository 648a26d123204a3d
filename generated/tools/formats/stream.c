/* Tangled from chapters/tools/formats/stream.nw. Do not edit. */
/* System calls that retry after EINTR and EAGAIN. */
#include "stream.h"
#include <errno.h>
#include <poll.h>
#include <unistd.h>

/* Call after a failed read or write. False if errno is a real failure. */
static bool wait_for_retry(int descriptor, short events) {
  if (errno == EAGAIN &&
      poll(&(struct pollfd){descriptor, events, 0}, 1, -1) >= 0)
    return true;
  return errno == EINTR;
}

static void drain_to_file(writer *out) {
  for (size_t offset = 0; offset < out->length && !out->failure;) {
    ssize_t count =
        write(out->descriptor, out->text + offset, out->length - offset);
    if (count >= 0)
      offset += (size_t)count;
    else if (!wait_for_retry(out->descriptor, POLLOUT))
      out->failure = errno;
  }
  out->length = 0;
}

writer open_file_writer(int descriptor) {
  return (writer){.descriptor = descriptor, .drain = drain_to_file};
}

ssize_t read_descriptor(int descriptor, char *bytes, size_t capacity) {
  ssize_t count = 0;
  do
    count = read(descriptor, bytes, capacity);
  while (count < 0 && wait_for_retry(descriptor, POLLIN));
  return count;
}

size_t read_stream(FILE *stream, char *bytes, size_t capacity) {
  size_t count = fread(bytes, 1, capacity, stream);
  while (count < capacity && ferror(stream) &&
         wait_for_retry(fileno(stream), POLLIN)) {
    clearerr(stream);
    count += fread(bytes + count, 1, capacity - count, stream);
  }
  return count;
}

char *read_stream_line(FILE *stream, char *line, size_t capacity) {
  size_t length = 0;
  while (length + 1 < capacity && read_stream(stream, line + length, 1))
    if (line[length++] == '\n')
      break;
  line[length] = '\0';
  return length ? line : NULL;
}
