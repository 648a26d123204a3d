# Numbers the code chunks through the book, and finds where each chunk and
# each identifier is defined and used. `tags` is Universal Ctags' list for
# the tangled C, whose line directives point into the .nw files.
#
# A chunk's name belongs to its file, except the public header's. So does
# a static identifier.

{ records[NR] = $0 }
$1 == "at" { file = $2; line = $3 }
$1 == "chunk" {
  chunk_file[++chunks] = file
  in_comment = 0
  append(definitions, get_chunk_key($2), chunks)
}
$1 == "use" { line++; append(users, get_chunk_key($3), chunks) }
$1 == "code" { chunk_at[file, ++line] = chunks; index_identifiers($2) }

function get_chunk_key(name) { return name OFS (name == "morale.h" ? "" : file) }

function append(lists, key, item) {
  lists[key] = lists[key] == "" ? item : lists[key] " " item
}

function index_identifiers(text,    names, count, i) {
  if (in_comment) text = "/*" text
  gsub(/"([^"\\]|\\.)*"|'([^'\\]|\\.)'|\/\*([^*]|\*+[^*\/])*\*+\//, " ", text)
  in_comment = sub(/\/\*.*/, "", text)
  gsub(/(\.|->)[A-Za-z_][A-Za-z0-9_]*/, " ", text)
  count = patsplit(text, names, /[A-Za-z_][A-Za-z0-9_]*/)
  for (i = 1; i <= count; i++)
    if (!((names[i], chunks) in mentioned)) {
      mentioned[names[i], chunks]
      append(mentions, names[i], chunks)
    }
}

function read_tags(    n, key) {
  while ((getline < tags) > 0) {
    $2 = gensub(/^.*\/(chapters\/|morale\.nw$)/, "\\1", 1, $2)
    if (!(($2, $3 + 0) in chunk_at) || $1 ~ /^(__anon|test_|morale_wording_)|_H$/) continue
    n = chunk_at[$2, $3 + 0]
    key = $1 OFS ($0 ~ /\tfile:/ && $1 !~ /^(morale|MORALE)_/ ? $2 : "")
    if (key in defined_in) continue
    defined_in[key] = n
    if ($4 != "e") append(defines, n, $1)
  }
}

function find_identifier_users(key,    part, all, count, i, list) {
  split(key, part, OFS)
  count = split(mentions[part[1]], all, " ")
  for (i = 1; i <= count; i++)
    if (all[i] != defined_in[key] && (chunk_file[all[i]] == part[2] ||
        part[2] == "" && !((part[1] OFS chunk_file[all[i]]) in defined_in)))
      list = list " " all[i]
  return trim(list)
}

function compare_alphabetically(a, unused_a, b, unused_b) {
  if (tolower(a) != tolower(b)) { a = tolower(a); b = tolower(b) }
  return a < b ? -1 : a > b
}

END {
  read_tags()
  chunks = 0
  for (r = 1; r in records; r++) {
    $0 = records[r]
    if ($1 == "at") file = $2
    if ($1 == "use") $4 = definitions[get_chunk_key($3)] + 0
    if ($1 == "chunk") {
      key = get_chunk_key($2)
      $4 = ++chunks; $5 = definitions[key] + 0
    }
    if ($1 == "endchunk") {
      $2 = users[key]
      $3 = match(definitions[key], "\\<" chunks " ([0-9]+)", found) ? found[1] : ""
      $4 = defines[chunks]
    }
    print
  }
  PROCINFO["sorted_in"] = "compare_alphabetically"
  for (key in definitions) print "chunk-entry", key, definitions[key], users[key]
  for (key in defined_in)
    print "identifier-entry", key, defined_in[key], find_identifier_users(key)
}
