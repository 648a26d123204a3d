# Runs every query with the built program, `morale`, in `temp_directory`.
# The options in `format` select the output format of tables and rules; figures are
# saved in the directory `figures` as SVG.
# `clauses` numbers the rules. Answers are kept in the file `cache`, whose
# name changes with the program and the samples.

BEGIN {
  while ((getline < clauses) > 0) number[$1] = $2
  RS = "\0"
  while ((getline question < cache) > 0 && (getline reply < cache) > 0)
    known[question] = reply
  RS = "\n"
}

$1 == "see" { $3 = get_rule_number($2) }
$1 == "ruling" { $5 = get_rule_number($2) }
$1 == "val" { $3 = join_lines(run_query("rules --brief --clause " quote_shell_word($2))) }
$1 == "chance" { get_figure("chance", "a --where and no ranges") }
$1 == "mean" { get_figure("mean", "an outcome that is a number") }
$1 == "outcome" { $4 = get_outcome($2, $3) }
$1 == "code" {
  while (match($2, /\{see ([a-z0-9-]+)\}/, found))
    $2 = substr($2, 1, RSTART - 1) get_rule_number(found[1]) \
      substr($2, RSTART + RLENGTH)
}
$1 == "labels" { set_labels($2) }
$1 == "ask" && $2 == "roll" { $4 = get_face_names($3) }
$1 == "query" && $2 == "figure" {
  $4 = run_query($3 " --format svg --fragment")
  $4 = save_figure($3 ~ /^board / ? $4 : replace_labels($4, ">[a-z][^<]*</text"))
}
$1 == "drawing" { $3 = save_figure(read_contents($2)) }
$1 == "clause" { $5 = get_rule_number($2) }
{ print }
$1 == "clause" { forward_answer(run_query("rules --clause " $2 " " format)) }
$1 == "ruling" { emit_decisions(run_query("rules --clause " $2 " " format)) }
$1 == "query" && $2 == "table" {
  forward_answer(replace_labels(run_query($3 " " format), "(\n|& |\\{c\\}\\{)[a-z][^&}\\\\\n]*"))
}

END {
  fresh = cache "." PROCINFO["pid"]
  printf "" > fresh
  for (question in known) printf "%s\0%s\0", question, known[question] > fresh
  close(fresh)
  system("mv " quote_shell_word(fresh) " " quote_shell_word(cache))
}

function get_rule_number(id) {
  if (id in number) return number[id]
  report_error("undefined reference to the rule \"" id "\"")
  return "??"
}

function run_query(question,    command, text, reply) {
  if (question in known) return known[question]
  command = "set -f; cd " quote_shell_word(temp_directory) " && " quote_shell_word(morale) \
    " " question " </dev/null 2>&1"
  while ((command | getline text) > 0) reply = reply text "\n"
  if (!close(command)) return known[question] = unwrap_fragment(reply)
  report_error("unknown query \"" question "\": " trim(reply))
  return ""
}

# The book defines a fragment's macros and fits its tables itself, so it drops
# the prologue and the group, joins a table that was split for length, and
# marks each wrapped column as L. Any other reply is returned unchanged.
function unwrap_fragment(reply) {
  if (!sub(/^% Requires .*% End of prologue\n/, "", reply)) return reply
  sub(/\\(par|unskip)\\endgroup\n$/, "", reply)
  gsub(/\\bottomrule\n\\end\{tabular\}\n\\end\{moraletable\}\n\\begin\{moraletable\}\n[^\n]*\n\\toprule\n([^\n]*\n\\cmidrule[^\n]*\n)?[^\n]*\n\\midrule\n/, "", reply)
  gsub(/\\(begin|end)\{moraletable\}\n/, "", reply)
  gsub(/>\{\\raggedright\\arraybackslash\}p\{[0-9.]+\\linewidth\}/, "L", reply)
  return reply
}

function forward_answer(reply,    lines, count, i) {
  count = split(reply, lines, "\n")
  for (i = 1; i < count; i++) print "answer", lines[i]
}

function set_labels(list,    pairs, pair, i) {
  for (i = split(list, pairs, /, */); i; i--) {
    split(pairs[i], pair, "=")
    renamed[pair[1]] = pair[2]
  }
}

# The program labels a table with the words that users type. The book prints
# "Heavy foot" for heavy-foot, and sometimes another word altogether.
function replace_labels(text, pattern,    labels, between, count, i, part, out, used) {
  count = patsplit(text, labels, pattern, between)
  out = between[0]
  for (i = 1; i <= count; i++) {
    match(labels[i], /^(\{c\}\{|[^a-z]*)([^<]*[^< ])(.*)/, part)
    used[part[2]]
    out = out part[1] format_in_words(part[2]) part[3] between[i]
  }
  for (i in renamed)
    if (count && !(i in used)) report_error("the query has no label \"" i "\"")
  delete renamed
  return out
}

function format_in_words(label,    found) {
  if (label in renamed) return renamed[label]
  if (label ~ /^d[0-9]/) return label
  label = gensub(/([a-z])-([a-z])/, "\\1 \\2", "g", label)
  while (match(label, /\<(mac|sp|wil)\>|\<[bcmw](lack|airn|oldvay|hitehack)\>|\<hack\>/, found))
    label = substr(label, 1, RSTART - 1) \
      (found[1] == "" ? capitalise(found[0]) : toupper(found[1])) \
      substr(label, RSTART + RLENGTH)
  return capitalise(label)
}

function capitalise(word) { return toupper(substr(word, 1, 1)) substr(word, 2) }

function emit_decisions(reply,    lines, count, i, found) {
  count = split(reply, lines, "\n")
  for (i = 1; i < count; i++)
    if (match(lines[i], /\\begin\{moralestanding\}\{([RH])\}/, found))
      print "decision", found[1], lines[i + 1]
}

# The names of the faces of a rule's die, if they have any.
function get_face_names(question,    found) {
  sub(/ .*/, "", question)
  match(run_query("rules " question " --format json"), /"faces":\[([^]]*)\]/, found)
  return gensub(/"/, "", "g", found[1])
}

# The program's LaTeX marks each chance and mean, rounded and exact, so
# the figures are read from there whatever the output format.
function get_figure(kind, needs,    reply, pattern, found) {
  reply = run_query("odds " $2 (kind == "mean" ? " --mean" : "") \
              " --format latex --fragment")
  pattern = "\\\\morale" kind "\\{(([^{}]|\\{\\})*)\\}\\{([^{}]*)\\}"
  if (match(reply, pattern, found) &&
      substr(reply, RSTART + RLENGTH) !~ pattern) {
    $3 = found[1]; $4 = found[3]
    sub(/\\textless(\{\}| )?/, "<", $3); sub(/\\textgreater(\{\}| )?/, ">", $3)
    gsub(/[\\$]/, "", $3)
    if ($3 ~ /\./) sub(/\.?0+$/, "", $3)
  } else if (reply != "")
    report_error("unknown query \"" $2 "\": \\" kind " needs " needs)
}

function get_outcome(field, question,    reply, found) {
  reply = run_query("roll " question " --format json")
  if (match(reply, "\"outcome\":\\{([^}]*,)?\"" field "\":\"?([^\",}]*)", found))
    return found[2]
  if (reply != "")
    report_error("unknown query \"" question "\": it has no outcome " field)
}

function read_contents(path,    text, all) {
  while ((getline text < path) > 0) all = all text "\n"
  close(path)
  if (all == "") report_error("there is no drawing " path)
  return all
}

function save_figure(svg,    hasher, hash, path) {
  if (svg == "") return ""
  hasher = "sha256sum"
  printf "%s", svg |& hasher
  close(hasher, "to")
  hasher |& getline hash
  close(hasher)
  path = figures "/" substr(hash, 1, 16) ".svg"
  printf "%s", svg > path
  close(path)
  return substr(hash, 1, 16)
}
