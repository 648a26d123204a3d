# What the stages of weaving share.
#
#   read.awk      sources -> the parts of one edition
#   card.awk      keeps the parts that a reference card needs
#   answer.awk    queries the program for every number, table and wording
#   crossref.awk  numbers the chunks, and indexes them and the identifiers
#   latex.awk     parts -> LaTeX; ../web/html.awk gives HTML instead
#
# They pass one record a line: a keyword, then fields, between tabs.
# Fields in brackets are added by a later stage than read.awk.
#
#   at FILE LINE                 where the next record was written
#   text PROSE, nl               prose in plain LaTeX, and its line ends
#   quote CODE                   [[quoted code]]
#   begin KIND ..., end KIND     programmer, glance, designnote, title,
#                                table, figure, lesson, example, story,
#                                transcript, glossary, entry, rulings
#   clause ID TITLE REFEREE [NUMBER], then its answer
#   query table|figure COMMAND [HASH OF THE SVG], then a table's answer
#   labels OLD=NEW, ...          the next query's labels, renamed
#   drawing FILE [HASH OF THE SVG]
#   openspread                   the next chapter starts on a left-hand page
#   answer LINE                  the program's output, in the output format
#   chance|mean ARGS [ROUNDED EXACT]
#   outcome FIELD ARGS [VALUE], val ID [WORDING]
#   see ID [NUMBER], ruling ID TITLE STANDINGS [NUMBER]
#   [decision STANDING WORDING]  each paragraph of ours in the last ruling
#   ask VERB ARGS [FACES], expect OUTCOME        in an example
#   line TEXT                            in a transcript
#   term WORD                    a glossary term is defined here
#   oncard IDS, offcard IDS      rules that a card borrows, or leaves off
#   freshpage                    what follows is best begun on a new page
#   chunk NAME LINES [NUMBER FIRST], code TEXT, use INDENT NAME [NUMBER],
#   endchunk [USERS SEQUELS IDENTIFIERS]
#   [chunk-entry NAME FILE DEFINITIONS USERS]
#   [identifier-entry NAME FILE DEFINITION USERS]

BEGIN { FS = OFS = "\t" }

$1 == "at" { location = $2 ":" $3 }

END { if (failed) exit 1 }

# Reports an error and continues, so that one run shows them all.
function report_error(message) {
  printf "%s: %s\n", location, message > "/dev/stderr"
  failed = 1
}

function trim(text) {
  gsub(/^[ \t\n]+|[ \t\n]+$/, "", text)
  return text
}

function join_lines(text) {
  gsub(/[ \t]*\n[ \t]*/, " ", text)
  return trim(text)
}

function get_base_name(path) {
  sub(/.*\//, "", path)
  sub(/\.[a-z]+$/, "", path)
  return path
}

function quote_shell_word(text) {
  gsub(/'/, "'\\''", text)
  return "'" text "'"
}
