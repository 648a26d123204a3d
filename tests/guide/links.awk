# Checks the Markdown files that are its arguments, from the project's root: the
# target of each link, each source path in a code span, and each goal of a make
# command. `goals` lists the goals of `make help`, separated by spaces.

BEGIN {
  for (i = split(goals, goal_list, " "); i; i--)
    goal_pattern = goal_pattern "|" gensub(/NAME/, ".+", 1, goal_list[i])
  goal_pattern = "^(GOAL" goal_pattern ")$"
  for (i = 1; i < ARGC; i++) check_page(ARGV[i])
  printf "%d references in Markdown, %d broken\n", reference_count, broken_count
  exit broken_count || !reference_count
}

function check_reference(page, is_valid, description) {
  reference_count++
  if (is_valid) return
  print page ": " description > "/dev/stderr"
  broken_count++
}

function read_output(command,    line, text) {
  while ((command | getline line) > 0) text = text line "\n"
  close(command)
  return text
}

function path_exists(path) { return system("test -e '" path "'") == 0 }

# The web edition's filter gives headings their ids.
function has_anchor(page, anchor) {
  return index(read_output("cmark-gfm '" page "' | gawk -f book/web/guide.awk"), " id=\"" anchor "\"")
}

function check_link(page, target,    parts, path) {
  if (target ~ /^https?:/) return
  split(target, parts, "#")
  path = parts[1] == "" ? page : gensub(/[^\/]*$/, "", 1, page) parts[1]
  check_reference(page, path_exists(path) && (parts[2] == "" || has_anchor(path, parts[2])),
    "broken link to " target)
}

function check_code(page, code,    groups, words, i) {
  if (code ~ /^(book|chapters|generated|tests)\/[[:alnum:]_.\/-]*$/ && code !~ /NAME/)
    check_reference(page, path_exists(code) || index(html, "file=" code), "no such path: " code)
  for (; match(code, /(^|\n)(\$ |sudo )?make ([^\n#&]*)/, groups); code = substr(code, RSTART + RLENGTH))
    for (i = split(groups[3], words, " "); i; i--)
      if (words[i] !~ /^-|=/)
        check_reference(page, words[i] ~ goal_pattern, "no such make goal: " words[i])
}

function check_page(page,    rest, groups) {
  html = read_output("cmark-gfm --extension table --full-info-string '" page "'")
  for (rest = html; match(rest, /<(a href|img src)="([^"]*)"|<code[^>]*>([^<]*)/, groups); ) {
    rest = substr(rest, RSTART + RLENGTH)
    if (groups[1]) check_link(page, groups[2])
    else check_code(page, groups[3])
  }
}
