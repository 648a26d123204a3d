# Writes the parts as LaTeX for morale.sty. Prose is LaTeX already.

BEGIN {
  ORS = ""
  CODE_COLUMNS = 80; TRANSCRIPT_COLUMNS = 82; MAX_FRACTION_LENGTH = 19
  MAX_ROWS_LENGTH = 130; MAX_USES = 50
  split("\\ textbackslash ^ textasciicircum ~ textasciitilde " \
        "' textquotesingle ` textasciigrave \" textquotedbl", pairs, " ")
  for (i = 1; i in pairs; i += 2) ESCAPE[pairs[i]] = "\\" pairs[i + 1] "{}"
  for (i = split("{ } $ & # _ %", pairs, " "); i; i--)
    ESCAPE[pairs[i]] = "\\" pairs[i]
  KEYWORD = "^(bool|break|case|char|const|continue|default|do|double|else|" \
    "enum|extern|for|goto|if|inline|int|long|return|sizeof|static|struct|" \
    "switch|typedef|union|unsigned|void|while|#[a-z]+)$"
}

in_clause && $1 != "answer" {
  write_text("\\end{numberedrule}\n"); in_clause = 0; after_clause = 1
}

# Separates commentary from the rule that it directly follows.
after_clause && $1 !~ /^(at|nl|term)$/ && $0 !~ /^text\t *(\\index\{[^}]*\})*$/ {
  if ($1 == "text" && $2 !~ /^\\(section|chapter|begin)/) write_text("\\afterrule\n")
  after_clause = 0
}

$1 == "text" { write_text(substr($0, 6)) }
$1 == "nl" { end_line() }
$1 == "quote" { write_text(format_code($2)) }
$1 == "term" { write_text("\\indexterm{" $2 "}") }
$1 == "see" { write_text("\\ruleref{" $2 "}{" $3 "}") }
$1 == "chance" { write_text("\\inlinechance{" escape_text($3) "}{" format_short_fraction($4) "}") }
$1 == "mean" { write_text("\\inlinechance{" format_signed($3) "}{" format_short_fraction($4) "}") }
$1 == "val" { write_text(format_signed($3)) }
$1 == "outcome" { write_text(format_signed($4)) }
$1 == "clause" {
  write_text("\\begin{numberedrule}{" $2 "}{" $5 "}{" escape_prose($3) "}{" $4 "}\n")
  in_clause = 1
}
$1 == "answer" { write_answer(substr($0, 8)) }
$1 == "query" && $4 != "" { write_text("\\chart{" $4 "}") }
$1 == "drawing" && $3 != "" { write_text("\\chart{" $3 "}") }
$1 == "openspread" { write_text("\\openspread\n") }
$1 == "freshpage" && edition == "players" { write_text("\\newpage\n") }
$1 == "ruling" {
  if (int($5) != last_chapter) write_text("\\rulingsof{" (last_chapter = int($5)) "}\n")
  write_text("\\ruling{" $2 "}{" $5 "}{" escape_prose($3) "}\n")
}
$1 == "decision" { write_text("\\decision{" $2 "}{" $3 "}\n") }
$1 == "ask" { verb = $2; arguments = $3; split($4, face_name, ",") }
$1 == "expect" { expected = $2 }
$1 == "line" { write_transcript_line(substr($0, 6)) }
$1 == "begin" { begin_part($2) }
$1 == "end" { end_part($2) }

$1 == "chunk" {
  write_text("\\begin{chunk}{" $4 "}{" format_chunk_name($2) "}{" $5 "}{" led_in "}\n")
  in_comment = lines_set = 0
  lines_left = $3
}
$1 ~ /^(clause|answer|endchunk|line|expect)$/ { led_in = 0 }
$1 == "text" && $2 ~ /[^ ]/ { led_in = 1 }
$1 == "code" || $1 == "use" {
  write_text("\\codeturn{" get_page_break_penalty($1 == "use" ? ";" : $2) "}")
}
$1 == "code" && length($2) > CODE_COLUMNS {
  report_error("overfull line of code in this chunk: " trim($2))
}
$1 == "code" { write_text("\\codeline{" highlight($2) "}\n") }
$1 == "use" { write_text("\\codeuse{" $2 "}{" format_chunk_name($3) "}{" $4 "}\n") }
$1 == "endchunk" {
  write_text("\\chunknotes{" format_links($2) "}{" format_links($3) "}{" \
      ($4 == "" ? "" : format_code(gensub(/ /, ", ", "g", $4))) "}\\end{chunk}\n")
}
$1 ~ /-entry$/ {
  if ($1 != last_index) write_text(close_index() "\\begin{codeindex}{" \
    ($1 == "chunk-entry" ? "Index of chunks}{2" : "Index of identifiers}{3") "}\n")
  last_index = $1
  write_text("\\codeentry{" ($1 == "chunk-entry" ? format_chunk_name($2) : format_code($2)) \
      "}{" get_base_name($3) "}{" format_links($4) "}{" format_uses($5) "}\n")
}

END { write_text((in_clause ? "\\end{numberedrule}\n" : "") close_index() "\n") }

function close_index() { return last_index ? "\\end{codeindex}\n" : "" }

# All output passes here, so that a table is buffered before it is set.
function write_text(text,    at) {
  if (text == "") return
  line_has_text = text !~ /\n$/
  after_blank = 0
  if (table == "" && (at = index(text, "\\begin{tabular}"))) {
    print substr(text, 1, at - 1)
    text = substr(text, at)
  } else if (table == "") { print text; return }
  table = table text
  if ((at = index(table, "\\end{tabular}"))) {
    print typeset_table(substr(table, 1, at - 1)) substr(table, at + 13)
    table = ""
  }
}

# A source line that left nothing, such as a \gloss, ends no paragraph.
function end_line() {
  if (line_has_text || previous == "nl") write_text("\n")
}
{ previous = $1 }

function escape_text(text,    letters, count, i, out) {
  if (text !~ /[\\^~'`"{}$&#_%]/) return text
  count = split(text, letters, "")
  for (i = 1; i <= count; i++)
    out = out (letters[i] in ESCAPE ? ESCAPE[letters[i]] : letters[i])
  return out
}

function escape_prose(text) {
  return gensub(/\\textquotesingle\{\}/, "'", "g", escape_text(text))
}

function format_signed(text) { return gensub(/^-/, "−", 1, escape_prose(text)) }
function format_monospace(text) { return gensub(/ /, "\\\\ ", "g", escape_text(text)) }

function format_code(text) {
  return "\\code{" gensub(/\\_|\//, "&\\\\allowbreak{}", "g", escape_text(text)) "}"
}

function format_short_fraction(fraction) {
  return fraction ~ /\// && length(fraction) <= MAX_FRACTION_LENGTH ? fraction : ""
}

function write_answer(text,    found, out) {
  if (text ~ /^\\(begin|end)\{moraleclause\}/) return
  if (text ~ /^\\begin\{tabular\}/) gsub(/L/, "l", text)
  while (match(text, /(\\morale(chance|mean)\{([^{}]|\{\})*\})\{([^{}]*)\}/, found)) {
    out = out substr(text, 1, RSTART - 1) found[1] "{" format_short_fraction(found[4]) "}"
    text = substr(text, RSTART + RLENGTH)
  }
  write_text(out text "\n")
}

function begin_part(kind) {
  if (edition == "annotated" && led_in && kind ~ /^(example|transcript)$/)
    write_text("\\par\\nobreak\n")
  if (kind == "title") write_text("\\parttitle{")
  else if (kind == "lesson") write_text("\\lesson{")
  else if (kind == "example") { example_id = $3; has_story = 0 }
  else if (kind == "story") { write_text("\\begin{workedexample}"); has_story = 1 }
  else if (kind == "entry") write_text("\\glossaryentry{" $3 "}")
  else if (kind != "programmer") write_text("\\begin{book" kind "}")
}

function end_part(kind) {
  if (kind == "title" || kind == "lesson") write_text("}")
  else if (kind == "story")
    write_text("\\exampleresult{" format_dice(arguments) "}{" format_result(expected) "}" \
        "\\end{workedexample}\n")
  else if (kind == "example") {
    if (edition == "annotated")
      write_text("\\testcase{" example_id "}{" verb "}{" allow_breaks(abridge(arguments)) "}{" \
          allow_breaks(expected) "}\n")
    led_in = 0
  } else if (kind == "entry") write_text("\\par\n")
  else if (kind != "programmer") write_text("\\end{book" kind "}\n")
}

# A request with its long roster or table cut down to the first row.
function abridge(request,    found, others) {
  if (!match(request, /("(roster|table)": ?\[ ?\{[^{}]*\})((, ?\{[^{}]*\})+)/,
             found) || RLENGTH <= MAX_ROWS_LENGTH) return request
  others = gsub(/\{/, "", found[3])
  return substr(request, 1, RSTART - 1) found[1] ", … " others " more" \
    substr(request, RSTART + RLENGTH)
}

# Typewriter text that may break after a comma, or inside a long number.
function allow_breaks(text) {
  return gensub(/[,:\/]|[0-9]{12}/, "&\\\\allowbreak{}", "g", escape_text(text))
}

function format_dice(command,    found, faces, count, i, out) {
  if (!match(command, /--(rolled|totals)[ =]([^ ]+)/, found) ||
      found[2] ~ /^['"]+$/) return ""
  count = split(found[2], faces, ",")
  for (i = 1; i <= count; i++)
    out = out "\\face{" (faces[i] in face_name ? face_name[faces[i]] : faces[i]) "}"
  return out
}

function format_result(expectation,    pairs, count, i, part, out) {
  if (verb == "json") return ""
  if (verb == "refuse") return "\\textbf{refused}"
  count = split(expectation, pairs, " ")
  for (i = 1; i <= count; i++) {
    if (pairs[i] == "broke-at=0") continue
    split(pairs[i], part, "=")
    sub(/^broke-at$/, "at check", part[1]); sub(/^mac$/, "MAC", part[1])
    if (verb == "roll") gsub(/-/, " ", part[1])
    if (part[2] ~ /^[a-z]/) gsub(/-/, " ", part[2])
    if (part[2] == "true") part[2] = "yes"
    if (part[2] == "false") part[2] = "no"
    out = out (i > 1 ? "\\resultgap " : "") \
      "\\resultfield{" format_signed(part[1]) "}{" format_signed(part[2]) "}"
  }
  return out
}

# A line too long for the page wraps, at a space if there is one.
function write_transcript_line(text,    style, available_width, cut, turned) {
  style = text ~ /^\$ / || continued ? "\\typed" : "\\printed"
  continued = style == "\\typed" && text ~ /\\$/
  for (available_width = TRANSCRIPT_COLUMNS; length(text) > available_width; turned = "\\turnover ") {
    cut = match(substr(text, 1, available_width), /^.{40,} /) ? RLENGTH : available_width
    write_text(style "{" turned format_monospace(substr(text, 1, cut)) "}\n")
    text = substr(text, cut + 1)
    available_width = TRANSCRIPT_COLUMNS - 4
  }
  write_text(style "{" turned format_monospace(text) "}\n")
}

# The penalty for a page break before a line of code. It is lowest after a blank
# line, then after a statement. No break separates a comment or an opening line
# from what follows, orphans a brace, or comes near a chunk's end.
function get_page_break_penalty(line,    above, margin) {
  above = line_above; line_above = line
  margin = lines_set < lines_left ? lines_set : lines_left
  lines_set++; lines_left--
  if (margin < 5 || line ~ /^ *(}|$)/) return 10000
  if (above == "") return 20
  if (in_comment || above ~ /^ *\/\*|^[^;]*\*\/$|[{)]$|else$/) return 10000
  return above ~ /[;}],?( *\/\*.*)?$/ ? 150 : 600
}

function format_chunk_name(name,    found, out) {
  if (name ~ /^[^ ]+\.[a-z]+$/) return format_code(name)
  while (match(name, /\[\[([^]]*)\]\]/, found)) {
    out = out escape_prose(substr(name, 1, found[0, "start"] - 1)) format_code(found[1])
    name = substr(name, found[0, "start"] + found[0, "length"])
  }
  return out escape_prose(name)
}

function format_links(numbers) {
  gsub(/ /, ", ", numbers)
  return gensub(/[0-9]+/, "\\\\chunkref{&}", "g", numbers)
}

# A very long list of uses is replaced by its count.
function format_uses(numbers,    each, count) {
  count = split(numbers, each, " ")
  return count > MAX_USES ? "\\textit{used in " count " chunks}" : format_links(numbers)
}

function highlight(text,    out, token) {
  while (text != "") {
    if (in_comment || text ~ /^\/\*/) {
      in_comment = !index(text, "*/")
      token = in_comment ? text : substr(text, 1, index(text, "*/") + 1)
      out = out "\\remark{" format_monospace(token) "}"
    } else {
      match(text, /^("([^"\\]|\\.)*"|'([^'\\]|\\.)'|#?[A-Za-z0-9_]+| +|.)/)
      token = substr(text, 1, RLENGTH)
      out = out (token ~ KEYWORD ? "\\keyword{" escape_text(token) "}" : format_monospace(token))
    }
    text = substr(text, length(token) + 1)
  }
  return out
}
