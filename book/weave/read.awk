# Reads the file `root`, and those that it names, as the parts of one
# `edition` (players or annotated). `markup` is noweb's own parser.
#
# A file's prose is scanned as one string, from which each function consumes
# what it parses. Quoted code sits in it between OPEN and SHUT, and
# a code chunk is the one character CHUNK, with its records set aside.

BEGIN {
  OPEN = "\001"; CLOSE = "\002"; CHUNK = "\003"
  COMMANDS = "source|chance|mean|outcome|val|see|quoted|gloss|" \
    "querytable|cardtable|queryfigure|drawing|oncard|offcard|" \
    "freshpage|openspread|listglossary|listrulings"
  ENVIRONMENTS = "programmer|glance|designnote|clause|example|transcript"
  SPECIAL = "[" OPEN CHUNK "%\n]|\\\\[\\\\%]|\\\\(" COMMANDS ")\\>|" \
    "\\\\(begin|end)\\{(" ENVIRONMENTS ")\\}"
  read_file(root)
  exit
}

function is_in_edition() { return edition == "annotated" || !for_programmers }
function emit(record) { if (is_in_edition()) print record }
function emit_location() { emit("at" OFS file OFS line) }
function report_source_error(message) { location = file ":" line; report_error(message) }

function read_file(path,    outer_file, outer_line, depth, text) {
  outer_file = file; outer_line = line; depth = for_programmers
  file = path; line = 1
  text = load_source(path)
  if (text ~ /\\chapter.*\\begin\{glance\}/) emit("openspread")
  parse_prose(text)
  if (depth != for_programmers)
    report_source_error("a programmer environment is left open, or closed twice")
  file = outer_file; line = outer_line
}

function load_source(path,    command, record, word, rest, text, code, pending_text, n) {
  command = markup " " quote_shell_word(path)
  while ((command | getline record) > 0) {
    word = record; sub(/ .*/, "", word)
    rest = substr(record, length(word) + 2)
    if (word == "@defn") {
      code = "chunk" OFS rest; pending_text = ""; n = 0
    } else if (code == "") {
      if (word == "@text") text = text rest
      else if (word == "@use") text = text "<<" rest ">>"
      else if (word == "@nl") text = text "\n"
      else if (word == "@quote") text = text OPEN
      else if (word == "@endquote") text = text CLOSE
    } else if (word == "@text") pending_text = pending_text rest
    else if (word == "@use") pending_text = "\t" length(pending_text) OFS rest
    else if (word == "@nl") {
      if (n++) code = code "\n" (pending_text ~ /^\t/ ? "use" : "code\t") pending_text
      pending_text = ""
    } else if (word == "@end") {
      sub(/\n|$/, OFS (n - 1) "&", code)
      chunks[path, ++loaded[path]] = code "\nendchunk"
      chunk_lines[path, loaded[path]] = n
      text = text CHUNK; code = ""
    }
  }
  if (close(command)) report_source_error("cannot read this file")
  return text
}

# Consumes characters from the remaining input, counting lines.
function consume(input, count,    consumed) {
  consumed = substr(input[1], 1, count)
  input[1] = substr(input[1], count + 1)
  line += gsub(/\n/, "\n", consumed)
  return consumed
}

function consume_through(input, ending,    at, consumed) {
  if (!(at = index(input[1], ending))) {
    report_source_error("missing " ending)
    return consume(input, length(input[1]))
  }
  consumed = consume(input, at - 1)
  consume(input, length(ending))
  return consumed
}

function read_argument(input,    depth, text, mark) {
  if (!match(input[1], /^[ \n]*\{/)) {
    report_source_error("an argument in braces is missing")
    return ""
  }
  consume(input, RLENGTH)
  for (depth = 1; match(input[1], /\\.|[{}]/); text = text mark) {
    text = text consume(input, RSTART - 1)
    mark = consume(input, RLENGTH)
    depth += (mark == "{") - (mark == "}")
    if (!depth) return text
  }
  report_source_error("a brace is never closed")
}

# An argument that is a command line: TeX's escapes mean nothing in it.
function read_command_argument(input) {
  return gensub(/\\([%#&_])/, "\\1", "g", join_lines(read_argument(input)))
}

function parse_prose(text,    input, size, mark) {
  input[1] = text
  while (match(input[1], SPECIAL)) {
    size = RLENGTH
    emit_plain_text(consume(input, RSTART - 1), input[1])
    mark = consume(input, size)
    if (mark == "\n") emit("nl")
    else if (mark == "%") consume_through(input, "\n")
    else if (mark == OPEN) emit("quote" OFS join_lines(consume_through(input, CLOSE)))
    else if (mark == CHUNK) emit_code_chunk()
    else if (mark ~ /^\\[\\%]/) emit("text" OFS mark)
    else if (mark ~ /^\\begin/) begin_environment(get_environment_name(mark), input)
    else if (mark ~ /^\\end/) end_environment(get_environment_name(mark))
    else parse_command(substr(mark, 2), input)
  }
  emit_plain_text(input[1], "")
}

# Prose taken as an argument: its lines have been counted already.
function parse_inner_prose(kind, text,    last) {
  last = line
  line -= gsub(/\n/, "\n", text)
  emit("begin" OFS kind); parse_prose(trim(text)); emit("end" OFS kind)
  line = last
}

function get_environment_name(mark) { return gensub(/.*\{|\}/, "", "g", mark) }

function emit_plain_text(text, after,    seen) {
  if (text == "") return
  emit("text" OFS text)
  seen = text substr(after, 1, 2)
  if (edition == "players" && !for_programmers && match(seen,
      /[0-9.]*[0-9]( |~|\\,|\$)?(\\?%|per ?cent)|\\[dt]?frac\{?[0-9]+\}?\{?[0-9]+\}?|\<[0-9]+(\/|[ ~-]in[ ~-])[0-9]+\>/))
    report_source_error("typed probability \"" substr(seen, RSTART, RLENGTH) "\": " \
          "ask the program with \\chance, or mark it \\quoted")
}

function emit_code_chunk(    n) {
  n = ++shown[file]
  if (edition == "annotated") { emit_location(); emit(chunks[file, n]) }
  line += chunk_lines[file, n]
}

function parse_command(name, input,    first) {
  emit_location()
  if (name == "source") {
    first = read_command_argument(input)
    if (is_in_edition()) read_file(first)
  } else if (name == "quoted") emit("text" OFS join_lines(read_argument(input)))
  else if (name == "val")
    emit("val" OFS get_base_name(file) ":" join_lines(read_argument(input)))
  else if (name == "outcome") {
    first = read_command_argument(input)
    emit(name OFS first OFS read_command_argument(input))
  } else if (name == "gloss") parse_gloss(input)
  else if (name == "freshpage" || name == "openspread") emit(name)
  else if (name == "listglossary") list_glossary()
  else if (name == "listrulings") emit("begin\trulings\n" rulings "end\trulings")
  else if (name ~ /table|figure|drawing/) parse_display(name, input)
  else emit(name OFS read_command_argument(input))
}

function parse_display(name, input,    kind, labels) {
  kind = name ~ /table/ ? "table" : "figure"
  emit("begin" OFS kind OFS (name == "cardtable" ? "card" : ""))
  if (input[1] ~ /^\[/) labels = substr(consume_through(input, "]"), 2)
  parse_inner_prose("title", read_argument(input))
  if (labels != "") emit("labels" OFS join_lines(labels))
  emit((name == "drawing" ? name : "query" OFS kind) OFS read_command_argument(input))
  parse_inner_prose("lesson", read_argument(input))
  emit("end" OFS kind)
}

function parse_gloss(input,    term, key) {
  term = join_lines(read_argument(input))
  emit("term" OFS term)
  key = tolower(term)
  senses[key]++
  glossary_term[key] = term
  glossary[key, senses[key]] = read_argument(input)
  glossary_file[key, senses[key]] = file
  glossary_line[key, senses[key]] = line
}

# A term that two chapters define gets an entry for each sense.
function list_glossary(    keys, count, i, j, saved_file, saved_line) {
  saved_file = file; saved_line = line
  emit("begin\tglossary")
  count = asorti(senses, keys)
  for (i = 1; i <= count; i++)
    for (j = 1; j <= senses[keys[i]]; j++) {
      file = glossary_file[keys[i], j]; line = glossary_line[keys[i], j]
      emit("begin\tentry" OFS glossary_term[keys[i]])
      parse_prose(trim(glossary[keys[i], j]))
      emit("end\tentry")
    }
  emit("end\tglossary")
  file = saved_file; line = saved_line
}

function begin_environment(name, input) {
  emit_location()
  if (name == "clause") parse_clause(input)
  else if (name == "example") parse_example(input)
  else if (name == "transcript") parse_transcript(input)
  else {
    for_programmers += name == "programmer"
    emit("begin" OFS name)
    if (name == "designnote") parse_inner_prose("title", read_argument(input))
  }
}

function end_environment(name) {
  emit("end" OFS name)
  for_programmers -= name == "programmer"
}

# The program prints the wording; only its standings are parsed here.
function parse_clause(input,    id, title, body, standings, found) {
  id = read_command_argument(input)
  title = join_lines(read_argument(input))
  body = consume_through(input, "\\end{clause}")
  emit("clause" OFS id OFS title OFS (body ~ /^\[referee\]/))
  while (match(body, /\n(- )?\(([RH])\) /, found)) {
    standings = standings found[2]
    body = substr(body, RSTART + RLENGTH)
  }
  if (standings != "" && is_in_edition())
    rulings = rulings "ruling" OFS id OFS title OFS standings "\n"
}

function parse_example(input,    id, cited, body, found, records) {
  id = read_command_argument(input)
  cited = read_command_argument(input)
  body = consume_through(input, "\\end{example}")
  gsub(OPEN, "[[", body); gsub(CLOSE, "]]", body)
  while (match(body, /^[ \n]*(roll|odds|refuse|json|expect):([^\n]*(\n [^\n]*)*)/,
               found)) {
    body = substr(body, RLENGTH + 1)
    records = records "\n" (found[1] == "expect" ? "" : "ask" OFS) \
      found[1] OFS join_lines(found[2])
  }
  if (trim(body) == "" && edition != "annotated") return
  emit("begin\texample" OFS id OFS cited records)
  if (trim(body) != "") parse_inner_prose("story", body)
  emit("end\texample")
}

function parse_transcript(input,    body, lines, count, i) {
  body = consume_through(input, "\\end{transcript}")
  gsub(OPEN, "[[", body); gsub(CLOSE, "]]", body)
  count = split(body, lines, "\n")
  emit("begin\ttranscript")
  for (i = 2; i < count; i++) emit("line" OFS lines[i])
  emit("end\ttranscript")
}
