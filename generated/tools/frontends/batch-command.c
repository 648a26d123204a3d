/* Tangled from chapters/tools/frontends/batch-command.nw. Do not edit. */
/* The verb batch: JSON requests on standard input, one to a line. */
#include "json-server.h"
#include "tools/commands/rule-output.h"
#include "tools/commands/verbs.h"
#include "tools/formats/json-parser.h"
#include "tools/formats/stream.h"
#include <errno.h>
#include <unistd.h>

static void answer_line(writer *line, writer *out) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  const char *text = get_written_text(line);
  size_t offset = strlen(byte_order_mark);
  if (strncmp(text, byte_order_mark, offset) != 0 ||
      line->length > LONGEST_LINE)
    offset = 0;
  morale_error error;
  if (check_writer(line, &error))
    answer_json_request(text + offset, line->length - offset, out);
  else
    write_json_error(out, &error);
  line->length = 0;
  line->failure = 0;
}

static void consume_bytes(writer *line, const char *bytes, size_t count,
                          writer *out) {
  while (count) {
    const char *end = memchr(bytes, '\n', count);
    size_t length = end ? (size_t)(end - bytes) : count;
    if (line->length <= LONGEST_LINE)
      write_bytes(line, bytes, length);
    if (!end)
      return;
    answer_line(line, out);
    bytes = end + 1;
    count -= length + 1;
  }
}

static bool handle_batch(verb_request *request, morale_error *error) {
  writer *out = request->report.out;
  writer line = {0};
  char bytes[65536];
  ssize_t count = 0;
  while (flush_writer(out) &&
         (count = read_descriptor(STDIN_FILENO, bytes, sizeof bytes)) > 0)
    consume_bytes(&line, bytes, (size_t)count, out);
  if (count < 0)
    morale_fail(error, MORALE_SYSTEM, "", "Cannot read the requests: %s.",
                strerror(errno));
  else if (line.length || line.failure)
    answer_line(&line, out);
  free_writer(&line);
  return count >= 0;
}

const verb_descriptor verb_batch = {
    .name = "batch",
    .summary = "answer requests in JSON, a line for a line",
    .usage = "",
    .description =
        "Each line of standard input is a request, such as\n\n"
        "{\"verb\":\"roll\",\"rule\":\"unit\",\"inputs\":{\"sp\":4},"
        "\"rolled\":[5]}\n\n"
        "The verbs are rules, roll, odds, sim, fit, convert, compare, board, "
        "play, seal and verify, and the other keys "
        "are spelt like their options. Ranges get {\"table\":[...]} in reply, "
        "and a format gets {\"text\":...}. An id, which may be any JSON "
        "value, is sent back exactly as it came, even with an error. A seed is "
        "an integer of up to 64 bits, or a string of its digits. A "
        "bad line gets {\"error\":...} and the next is still answered.\n\n"
        "No request can open a file. A table is a list of objects or its "
        "file's text, and a game is its file's text.",
    .handle = handle_batch};
