# Writes the parts as HTML: the last stage of weaving, in place of latex.awk.
# Prose and the program's answers are plain LaTeX, so every record becomes
# tokens, and a recursive descent over them makes the page. An unknown
# command fails the build. Figures are copied from `figures` to `site`.

BEGIN {
  READY = "\001"      # starts a token that is HTML already
  BREAK = "\002"; BLOCK = "\003"; ITEM = "\004"
  CELL = "\005"; ROW = "\006"; HEAD = "\016"; SPAN = "\017"
  TOKEN = "\\\\(begin|end)\\{[a-z]+\\}|\\\\[A-Za-z]+\\*? *|\\\\.|---?|``|''|[^-\\\\{}&~$^`']+|."
  parse_pairs(TAG, "emph em textbf strong texttt code")
  parse_pairs(SIGN, "~ &nbsp; -- – --- — `` “ '' ” ` ‘ ' ’ \\& &amp; \\% % \\{ { \\} } \\_ _ \\# # " \
    "\\$ $ \\, &thinsp; \\times ×&nbsp; \\LaTeX LaTeX \\ldots … \\dots … \\le ≤ \\ge ≥ " \
    "\\textquotedbl &quot; \\textless &lt; \\textgreater &gt; \\textbackslash \\")
  parse_pairs(STANDING, "P Published R Ruling H House&nbsp;rule")
  parse_pairs(LABEL, "bookglance At&nbsp;a&nbsp;glance bookdesignnote Design&nbsp;note bookstory Example")
  read_index_plan("book/style/index.tex")
}

# The printed index's headings for terms, and its topics for rules.
function read_index_plan(path,    line, found) {
  while ((getline line < path) > 0)
    if (match(line, /^\\headed\{([^}]*)\}\{(.*)\}$/, found)) headed_as[found[1]] = found[2]
    else if (match(line, /^\\topics\{([^}]*)\}\{(.*)\}$/, found))
      topics[found[1]] = "\\index{" gensub(/; /, "}\\\\index{", "g", found[2]) "}"
}

function parse_pairs(table, text,    word, i) {
  for (i = split(text, word, " "); i; i -= 2) table[word[i - 1]] = word[i]
}

function append_text(text) { token[++tokens] = text; origin[tokens] = location }
function append_html(html) { append_text(READY html) }
function append_block(html) { return BREAK BLOCK html "\n" BREAK }
function scan_token(text,    found, count, i) {
  count = patsplit(text, found, TOKEN)
  for (i = 1; i <= count; i++) append_text(found[i])
}

# A rule's own figures are integers, so one with a point is another rule's number.
function format_citation(text) { return gensub(/\<[0-9]+\.[0-9]+\>/, "\\\\cite{&}", "g", text) }

in_clause && $1 != "answer" { append_text("\\end{rule}"); in_clause = 0 }
$1 == "text" { scan_token(substr($0, 6)) }
$1 == "nl" { append_html(previous == "nl" ? BREAK : "\n") }
{ previous = $1 }
$1 == "answer" && $2 !~ /^\\(begin|end)\{moraleclause\}/ {
  scan_token(in_clause ? format_citation(substr($0, 8)) : substr($0, 8))
  append_html($2 == "" ? BREAK : "\n")
}
$1 == "quote" { append_html(format_code(escape_html($2))) }
$1 == "term" { append_text("\\indexterm"); scan_token("{" $2 "}") }
$1 == "see" { append_html(format_link("#" $2, $3)) }
$1 == "chance" { append_html(format_link(get_calculator_url("odds " $2), escape_html($3), $4)) }
$1 == "mean" { append_html(format_link(get_calculator_url("odds " $2 " --mean"), format_signed($3), $4)) }
$1 == "val" { append_html(format_signed($3)) }
$1 == "outcome" { append_html(format_signed($4)) }
$1 == "clause" {
  append_text("\\begin{rule}")
  numbered[$5] = $2
  append_html(append_block("<h4 id=\"" $2 "\">" format_badge($2, $5) " " curl_quotes($3) \
    ($4 ? " <span class=\"tag\">Referee’s call</span>" : "") "</h4>"))
  scan_token(topics[$2])
  in_clause = 1
}
$1 == "query" { query = $3 }
$1 == "query" && $4 != "" { format_picture($4) }
$1 == "drawing" && $3 != "" { query = ""; format_picture($3) }
$1 == "ruling" { append_html(append_block("<h4>" format_badge($2, $5) " " curl_quotes($3) "</h4>")) }
$1 == "decision" { append_html(BREAK format_standing($2) " "); scan_token(format_citation($3)) }
$1 == "ask" { verb = $2; arguments = $3; split($4, face_name, ",") }
$1 == "expect" { expected = $2 }
$1 == "line" { format_transcript_line(substr($0, 6)) }
$1 == "end" && $2 == "story" { append_html(format_example_result()) }
$1 == "end" && $2 == "lesson" { append_html(format_provenance(query)) }
($1 == "begin" || $1 == "end") && $2 != "example" { append_text("\\" $1 "{book" $2 "}") }
$1 == "begin" && $2 == "entry" { append_html("<dt>"); scan_token($3); append_html("</dt><dd>") }

END {
  if (in_clause) append_text("\\end{rule}")
  body = format_paragraphs(convert_flow(""))
  print "<div class=\"book\"><nav id=\"contents\" aria-label=\"Contents\"><h2>Contents</h2><ol>" \
    contents "</ol></nav>\n<article>\n" resolve(body) "</article></div>"
  if (failed) exit 1
}

function escape_html(text) {
  gsub(/&/, "\\&amp;", text); gsub(/</, "\\&lt;", text)
  gsub(/>/, "\\&gt;", text); gsub(/"/, "\\&quot;", text)
  return text
}
function curl_quotes(text) { return gensub(/'/, "’", "g", escape_html(text)) }
# A line must not break inside an option.
function format_code(html) { return "<code>" gensub(/--[a-z-]+/, "<span class=\"option\">&</span>", "g", html) "</code>" }
function format_signed(text) { return gensub(/^-/, "−", 1, escape_html(text)) }
function strip_markup(html) { return gensub(/<[^>]*>/, "", "g", html) }
function format_link(target, html, title) {
  return "<a href=\"" target "\"" (title == "" ? "" : " title=\"" escape_html(title) "\"") ">" html "</a>"
}
function format_badge(id, number) { return "<a class=\"number\" href=\"#" id "\">" number "</a>" }
function format_standing(letter) { return "<span class=\"mark " letter "\">" letter "</span>" }

# The calculator's URL has a parameter for each of the command's options.
function get_calculator_url(command,    word, count, i, out) {
  count = patsplit(command, word, /'[^']*'|"[^"]*"|[^ ]+/)
  for (i = 3; i <= count; i++)
    if (word[i] !~ /^--/) out = out "=" encode_url(word[i])
    else out = out "&amp;" substr(word[i], 3) \
      (word[i] !~ /=/ && (i == count || word[i + 1] ~ /^--/) ? "=true" : "")
  return "calculator.html?rule=" encode_url(word[2]) out (word[1] == "roll" ? "&amp;verb=roll" : "")
}
function encode_url(word) {
  gsub(/['"]/, "", word); gsub(/%/, "%25", word); gsub(/\+/, "%2B", word)
  gsub(/ /, "+", word); gsub(/&/, "%26", word); gsub(/#/, "%23", word)
  return escape_html(word)
}
function format_provenance(command) {
  if (command == "") return ""
  return " <span class=\"asked\">" (command ~ /^odds / ? \
    format_link(get_calculator_url(command), "Open in the calculator") : \
    format_code("morale " escape_html(command))) "</span>"
}

function format_picture(hash,    path, head, size) {
  path = figures "/" hash ".svg"
  if (system("cp " quote_shell_word(path) " " quote_shell_word(site "/figures"))) report_error("cannot copy " path)
  getline head < path
  close(path)
  match(head, /viewBox="[-0-9.]+ [-0-9.]+ ([0-9]+)[0-9.]* ([0-9]+)/, size)
  append_text("\\picture")
  # The link is for a phone, which can then enlarge the picture alone.
  append_html("<a href=\"figures/" hash ".svg\"><img src=\"figures/" hash ".svg\" width=\"" size[1] "\" height=\"" size[2] "\"")
}

function format_transcript_line(text,    typed) {
  typed = text ~ /^\$ / || continued
  continued = typed && text ~ /\\$/
  append_html((typed ? "<b>" escape_html(text) "</b>" : escape_html(text)) "\n")
}

function format_example_result(    found, pair, count, i, part, out) {
  if (verb == "json") return ""
  if (match(arguments, /--(rolled|totals)[ =]([^ '"]+)/, found))
    for (i = split(found[2], part, ","); i; i--)
      out = "<span class=\"face\">" (part[i] in face_name ? face_name[part[i]] : part[i]) "</span>" out
  count = verb == "refuse" ? 0 : split(expected, pair, " ")
  for (i = 1; i <= count; i++) {
    if (pair[i] == "broke-at=0") continue
    split(pair[i], part, "=")
    if (verb == "roll") gsub(/-/, " ", part[1])
    if (part[2] ~ /^[a-z]/) gsub(/-/, " ", part[2])
    sub(/^true$/, "yes", part[2]); sub(/^false$/, "no", part[2])
    out = out " <span>" format_signed(part[1]) " <b>" format_signed(part[2]) "</b></span>"
  }
  return append_block("<p class=\"thrown\">" (count ? out : "<b>refused</b>") " " \
    format_link(get_calculator_url((verb == "odds" ? "odds " : "roll ") arguments), "Try it") "</p>")
}

# The HTML of the tokens up to `until`, which is consumed too.
function convert_flow(until,    out, now) {
  while (at < tokens && (now = token[++at]) != until) out = out convert(now)
  if (until != "" && now != until) report_error("missing " until)
  return out
}
function read_argument() { return token[++at] == "{" ? convert_flow("}") : convert(token[at]) }
function read_raw_argument(    depth, out) {
  do {
    out = out token[++at]
    depth += (token[at] == "{") - (token[at] == "}")
  } while (depth && at < tokens)
  return substr(out, 2, length(out) - 2)
}

function convert(now,    name) {
  location = origin[at]
  if (index(now, READY) == 1) return substr(now, 2)
  if (now == "{") return convert_flow("}")
  if (now == "&") return CELL
  if (now == "\\\\") return ROW
  if (now == "$") return convert_maths()
  if (now == "^") return "<sup>" read_argument() "</sup>"
  if (now ~ /^\\begin\{/) return convert_environment(substr(now, 8, length(now) - 8))
  name = now ~ /^\\[A-Za-z]/ ? trim(now) : now
  if (in_code && now ~ /^[-`']/) return now
  if (name in SIGN) return SIGN[name]
  if (now == "\\ ") return " "
  if (now ~ /^\\/) return convert_command(substr(name, 2))
  return in_maths ? gensub(/[a-z]/, "<i>&</i>", "g", gensub(/-/, "−", "g", now)) : escape_html(now)
}

function convert_maths(    out) { in_maths = 1; out = convert_flow("$"); in_maths = 0; return out }

function convert_command(name,    first, second) {
  if (name in TAG) {
    in_code += name == "texttt"; first = read_argument(); in_code -= name == "texttt"
    return name == "texttt" ? format_code(first) : "<" TAG[name] ">" first "</" TAG[name] ">"
  }
  if (name ~ /^(chapter|(sub)?section)\*?$/) return format_heading(name, read_argument())
  if (name ~ /^(morale|index)?term$/) {
    first = read_argument()
    return add_index_entry(tolower(first) in headed_as ? headed_as[tolower(first)] : first) \
      (name == "indexterm" ? "" : "<dfn>" first "</dfn>")
  }
  if (name == "index") return add_index_entry(read_argument())
  if (name == "label") { first = read_raw_argument(); called[first] = here; titled[first] = title; return make_anchor(first) }
  if (name == "ref" || name == "pageref") return "<" name " " read_raw_argument() ">"
  if (name == "cite") { first = read_raw_argument(); return format_link("#" numbered[first], first) }
  if (name == "credit") return append_block("<p class=\"credit\">" read_argument() "</p>")
  if (name == "item") return ITEM
  if (name == "standingmark") return format_standing(read_raw_argument()) " "
  if (name == "midrule") return HEAD
  if (name == "multicolumn") { first = read_raw_argument(); read_raw_argument(); return SPAN first SPAN read_argument() }
  if (name == "moralechance" || name == "moralemean") { first = read_argument(); second = read_argument(); return format_figure(first, second) }
  if (name == "moralenote") return append_block("<p class=\"measure\">" read_argument() "</p>")
  if (name == "picture") return append_block(convert(token[++at]) " alt=\"" strip_markup(caption) "\"></a>")
  if (name == "listindex") return append_block(format_index())
  if (name == "cmidrule" || name == "moraletitle") read_raw_argument()
  else if (name !~ /^(toprule|bottomrule|backmatter)$/) report_error("\\" name " cannot become HTML")
  return ""
}

function make_anchor(id) { return "<span id=\"" id "\"></span>" }

function format_figure(shown, exact) {
  return "<span" (exact == "" ? "" : " title=\"" exact "\"") ">" gensub(/^-/, "−", 1, shown) "</span>"
}

# A heading's anchor is made of its words, so that renumbering keeps it.
function format_heading(name, html,    id, level) {
  level = name ~ /^chapter/ ? 2 : name ~ /^section/ ? 3 : 4
  id = tolower(strip_markup(html))
  gsub(/[^a-z0-9]+/, "-", id)
  id = level == 2 ? (chapter_id = "part:" id) : chapter_id ":" id
  title = html
  if (level == 2) {
    here = name == "chapter" ? ++chapters : ""
    html = (here ? "<span class=\"numeral\">" here "</span> " : "") html
    contents = contents "<li>" format_link("#" id, html) "</li>\n"
  }
  return append_block("<h" level " id=\"" id "\">" html "</h" level ">")
}

function add_index_entry(term,    key) {
  if (term == "" || repeating) return ""
  gsub(/[^!]*@/, "", term); gsub(/!/, ", ", term)
  key = tolower(strip_markup(term))
  if (sub(/\|see/, ": <i>see</i> ", term)) { entry[key] = term; return "" }
  if (!(key in entry)) entry[key] = toupper(substr(term, 1, 1)) substr(term, 2) ":"
  if ((key, title) in entered) return ""
  entered[key, title]
  entry[key] = entry[key] " " format_link("#term:" ++terms, strip_markup(title)) ";"
  return make_anchor("term:" terms)
}
function format_index(    keys, count, i, out) {
  count = asorti(entry, keys)
  for (i = 1; i <= count; i++) out = out "<li>" gensub(/;$/, "", 1, entry[keys[i]]) "</li>\n"
  return "<ul class=\"columns\">" out "</ul>"
}

# There are no pages here. What is on a page is in a chapter; otherwise a
# chapter is called by its number, and anything else by its title.
function resolve(html,    piece, reference, count, i, found, out) {
  count = split(html, piece, /(\<on[ \n])?([Pp]age&nbsp;)?<pageref [^>]*>|<ref [^>]*>/, reference)
  for (i = 1; i < count; i++) {
    match(reference[i], /<(page)?ref ([^>]*)>/, found)
    if (!(found[2] in called)) report_error("undefined reference to " found[2])
    out = out piece[i] (reference[i] ~ /^on/ ? "in " : "") format_link("#" found[2], !found[1] ? called[found[2]] : \
      called[found[2]] && (found[2] ~ /^ch:/ || reference[i] ~ /^on/) ? (reference[i] ~ /^P/ ? "C" : "c") "hapter&nbsp;" called[found[2]] : \
      "“" titled[found[2]] "”")
  }
  return out piece[count]
}

function format_paragraphs(html,    part, count, i, out) {
  count = split(html, part, BREAK)
  for (i = 1; i <= count; i++)
    if (index(part[i], BLOCK) == 1) out = out substr(part[i], 2)
    else if (trim(strip_markup(part[i])) == "") out = out trim(part[i])
    else out = out "<p>" trim(part[i]) "</p>\n"
  return out
}

function convert_environment(name,    given, html) {
  if (name == "tabular" || name == "moralestanding") given = read_raw_argument()
  repeating += name == "bookrulings"
  html = convert_flow("\\end{" name "}")
  repeating -= name == "bookrulings"
  if (name == "tabular") return append_block(format_table(given, html))
  if (name == "itemize") return append_block("<ul>" format_items(html) "</ul>")
  if (name == "enumerate") return append_block("<ol>" format_items(html) "</ol>")
  if (name == "moralestanding")
    return append_block("<div class=\"standing-" given "\">" format_paragraphs(format_standing(given) \
      " <span class=\"tag\">" STANDING[given] "</span> " html) "</div>")
  if (name == "rule") return append_block("<section class=\"rule\">" format_paragraphs(html) "</section>")
  if (name in LABEL)
    return append_block("<div class=\"" substr(name, 5) "\"><span class=\"tag\">" LABEL[name] \
      "</span>" format_paragraphs(html) "</div>")
  if (name == "booktitle") return append_block("<p class=\"title\">" (caption = html) "</p>")
  if (name == "booklesson") return append_block("<figcaption>" html "</figcaption>")
  if (name ~ /^book(table|figure)$/) return append_block("<figure>" format_paragraphs(html) "</figure>")
  if (name == "booktranscript") return append_block("<pre tabindex=\"0\">" html "</pre>")
  if (name == "bookrulings") return append_block("<div class=\"rulings\">" format_paragraphs(html) "</div>")
  if (name == "bookglossary") return append_block("<dl class=\"columns\">" html "</dl>")
  if (name == "bookentry") return "<div>" html "</dd></div>\n"
  if (name != "center") report_error("the environment " name " cannot become HTML")
  return html
}

function format_items(html,    item, count, i, out) {
  count = split(html, item, ITEM)
  for (i = 2; i <= count; i++) out = out "<li>" format_paragraphs(item[i]) "</li>\n"
  return out
}

function format_table(columns, html,    part, headed) {
  gsub(/[^lcrL]/, "", columns)
  headed = index(html, HEAD)
  part = format_rows(columns, substr(html, 1, headed), "th")
  return "<div class=\"scroll\" tabindex=\"0\"><table><thead>" \
    gensub(/>Page</, ">See<", 1, part) "</thead><tbody>" \
    format_rows(columns, substr(html, headed + 1), "td") "</tbody></table></div>"
}

# A chance tints its cell, so that a table can be read as a picture.
function format_rows(columns, html, tag,    row, count, r, cell, width, c, span, found, out) {
  gsub("[" HEAD BREAK "]", "", html)
  count = split(html, row, ROW)
  for (r = 1; r <= count; r++) {
    if (trim(row[r]) == "") continue
    out = out "<tr>"
    width = split(row[r], cell, CELL)
    if (row[r] ~ "^\\s*<strong>[^" CELL "]*(" CELL "\\s*)+$") {
      out = out "<th class=\"l\" colspan=\"" width "\">" trim(cell[1]) "</th></tr>\n"
      continue
    }
    for (c = 1; c <= width; c++)
      out = out "<" tag (split(cell[c], span, SPAN) == 3 ? " colspan=\"" span[2] "\"" : \
        " class=\"" substr(columns, c, 1) "\"") \
        (match(trim(cell[c]), /^<span[^>]*>(&[lg]t;)?([0-9]+)%<\/span>$/, found) ? " style=\"--chance:" found[2] "\"" : "") \
        ">" trim(span[length(span)]) "</" tag ">"
    out = out "</tr>\n"
  }
  return out
}
