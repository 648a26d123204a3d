/* Tangled from chapters/tools/frontends/line-editor.nw. Do not edit. */
/* Reads lines from a terminal or a pipe. */
#include "line-editor.h"
#include "event-completion.h"
#include "tools/formats/stream.h"
#include <locale.h>
#include <unistd.h>
#include <wchar.h>

static line_editor *get_editor(EditLine *edit_line) {
  void *editor = NULL;
  el_get(edit_line, EL_CLIENTDATA, &editor);
  return editor;
}

static unsigned char complete_line(EditLine *edit_line, wint_t key) {
  (void)key;
  const line_editor *editor = get_editor(edit_line);
  const LineInfo *line = el_line(edit_line);
  size_t length = (size_t)(line->cursor - line->buffer);
  if (!editor->game || length >= MAX_COMPLETED_LENGTH)
    return CC_ERROR;
  event_completion completion = {0};
  memcpy(completion.typed, line->buffer, length);
  find_completions(&completion, editor->game);
  if (strlen(completion.common_prefix) > length) {
    const LineInfoW *wide_line = el_wline(edit_line);
    el_deletestr(edit_line, (int)(wide_line->cursor - wide_line->buffer));
    el_insertstr(edit_line, completion.common_prefix);
  } else if (completion.count) {
    writer list = {0};
    write_wrapped_text(&list, get_written_text(&completion.candidates), 0, 0);
    (void)fprintf(editor->terminal, "\n%s", get_written_text(&list));
    free_writer(&list);
  }
  free_writer(&completion.candidates);
  return completion.count ? CC_REDISPLAY : CC_ERROR;
}

FILE *get_terminal(line_editor *editor) {
  if (editor->terminal || !isatty(STDIN_FILENO))
    return editor->terminal;
  if (isatty(STDERR_FILENO))
    return editor->terminal = stderr;
  const char *path = ttyname(STDIN_FILENO);
  editor->terminal = path ? fopen(path, "w") : NULL;
  if (editor->terminal)
    (void)setvbuf(editor->terminal, NULL, _IONBF, 0);
  return editor->terminal;
}

static char *get_label(EditLine *edit_line) {
  return get_editor(edit_line)->label;
}

static void open_line_editor(line_editor *editor) {
  (void)setlocale(LC_CTYPE, "C.UTF-8");
  HistEvent event;
  editor->history = history_init();
  history(editor->history, &event, H_SETSIZE, 1000);
  history(editor->history, &event, H_SETUNIQUE, 1);
  EditLine *edit_line = el_init("morale", stdin, editor->terminal, stderr);
  editor->edit_line = edit_line;
  el_set(edit_line, EL_CLIENTDATA, editor);
  el_set(edit_line, EL_PROMPT, get_label);
  el_set(edit_line, EL_EDITOR, "emacs");
  el_set(edit_line, EL_SIGNAL, 1);
  el_set(edit_line, EL_HIST, history, editor->history);
  el_wset(edit_line, EL_ADDFN, L"complete", L"complete a name", complete_line);
  el_set(edit_line, EL_BIND, "^I", "complete", NULL);
  el_set(edit_line, EL_BIND, "^R", "em-inc-search-prev", NULL);
}

static const char *read_terminal_line(line_editor *editor, const char *label) {
  if (!editor->edit_line)
    open_line_editor(editor);
  (void)snprintf(editor->label, sizeof editor->label, "%s> ", label);
  el_set(editor->edit_line, EL_PREP_TERM, 1);
  int length;
  const char *text = el_gets(editor->edit_line, &length);
  if (!text)
    (void)fputs("\n", editor->terminal);
  return text;
}

char *read_input_line(line_editor *editor, const char *label) {
  char buffer[65536];
  const char *text = get_terminal(editor)
                         ? read_terminal_line(editor, label)
                         : read_stream_line(stdin, buffer, sizeof buffer);
  if (!text)
    return NULL;
  writer *line = &editor->line;
  line->length = 0;
  write_bytes(line, text, strcspn(text, "\r\n"));
  HistEvent event;
  if (*get_written_text(line) && editor->history && editor->game)
    history(editor->history, &event, H_ENTER, line->text);
  return line->failure ? NULL : line->text;
}

void close_line_editor(line_editor *editor) {
  if (editor->edit_line) {
    el_end(editor->edit_line);
    history_end(editor->history);
  }
  if (editor->terminal && editor->terminal != stderr)
    (void)fclose(editor->terminal);
  free_writer(&editor->line);
}
