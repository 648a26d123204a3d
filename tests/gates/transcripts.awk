# Runs every transcript in the input files with the program `morale`, and
# compares its output. A transcript is a transcript environment in a .nw file,
# an example in a manual page, or all the console blocks of a Markdown file.
# A line "..." matches any number of lines.
#
# A transcript's commands share one shell. It runs in `directory` if that is
# set, and otherwise in a temporary copy of `samples`. A Markdown block whose
# info string ends in file=PATH is a listing, and is appended to PATH there.

BEGIN { SEPARATOR = "\036" }

FILENAME ~ /\.1$/ {
  gsub(/\\&|\\f[BIRP]/, ""); gsub(/\\-/, "-"); gsub(/\\(\(aq|\[aq\])/, "'")
  gsub(/\\(\(dq|\[dq\])/, "\""); gsub(/\\e|\\\(rs/, "\\")
}
block && /^(\\end\{transcript\}|```|\.EE|\.fi)$/ {
  if (block == "listing") add_command("printf %s " quote(listing) " >>" quote(listing_path))
  block = ""
  if (FILENAME !~ /\.md$/) run_transcript()
}
block == "listing" { listing = listing $0 "\n" }
block == "console" { add_line($0) }
/^(\\begin\{transcript\}|```console|\.EX|\.nf)$/ { block = "console"; continued = 0 }
/^```\w+ file=/ { block = "listing"; listing = ""; listing_path = substr($2, 6) }
ENDFILE { run_transcript() }

function add_command(text) {
  command[++command_count] = text
  location[command_count] = FILENAME ":" FNR
  expected_output[command_count] = ""
}

function add_line(text) {
  sub(/[ \t]+$/, "", text)
  if (FILENAME ~ /\.nw$/) text = gensub(/@(<<|>>)/, "\\1", "g", text)
  if (continued) command[command_count] = command[command_count] "\n" text
  else if (text ~ /^\$ /) add_command(substr(text, 3))
  else {
    expected_output[command_count] = expected_output[command_count] text "\n"
    return
  }
  continued = text ~ /\\$/
}

function quote(text) { return "'" gensub(/'/, "'\\\\''", "g", text) "'" }

# Returns a shell command that prints SEPARATOR before each command's output.
function build_script(    script, i) {
  script = "exec </dev/null 2>&1; work=$(mktemp -d); trap 'rm -rf \"$work\"' EXIT; " \
    "mkdir \"$work/build\"; ln -s " quote(morale) " \"$work/build/morale\"; " \
    "PATH=$work/build:$PATH; " (directory ? "cd " quote(directory) : \
    "cp -R " quote(samples) "/. \"$work\" && cd \"$work\"") " || exit\n"
  for (i = 1; i <= command_count; i++)
    script = script "status=$?; echo " SEPARATOR "; (exit $status)\n" command[i] "\n"
  return "bash -c " quote(script)
}

function run_transcript(    script, i, text, output, started_count) {
  if (!command_count) return
  script = build_script()
  while ((script | getline text) > 0)
    if (text == SEPARATOR) started_count++
    else output[started_count] = output[started_count] gensub(/[ \t]+$/, "", 1, text) "\n"
  close(script)
  for (i = 1; i <= command_count; i++) {
    compared_count++
    if (i <= started_count && is_match(expected_output[i], output[i])) continue
    printf "%s: stale transcript of: %s\n--- shown\n%s--- printed\n%s", \
      location[i], command[i], expected_output[i], output[i] > "/dev/stderr"
    stale_count++
  }
  command_count = 0
}

function is_match(expected, actual,    lines, line_count, i, pattern) {
  sub(/\n+$/, "", expected); sub(/\n*$/, actual ~ /[^\n]/ ? "\n" : "", actual)
  line_count = split(expected, lines, "\n")
  for (i = 1; i <= line_count; i++)
    pattern = pattern (lines[i] ~ /^ *\.\.\.$/ ? "(.*\n)?" : \
      gensub(/[][\\.^$*+?(){}|]/, "\\\\&", "g", lines[i]) "\n")
  return actual ~ "^" pattern "$"
}

END {
  printf "%d commands in transcripts, %d stale\n", compared_count, stale_count
  exit stale_count || !compared_count
}
