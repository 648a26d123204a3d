# Numbers the book's rules and turns their wording into C.
#
# Prints a line for each rule: id, number, file, title, "referee" or "code".
# Writes build/wording/NAME for each NAME.nw with rules or \val figures, in
# which a placeholder has become {} (or {+} or {-}) and an entry in a list of figures.
function report_error(location, text) {
  print location ": " text > "/dev/stderr"
  failed = 1
}

function add_clause(id, number, title, referee) {
  if (id in numbers)
    report_error(FILENAME ":" FNR, "two rules have the id " id)
  numbers[id] = number
  ids[++count] = id
  titles[count] = title
  referees[count] = referee
  names[count] = name
  files[count] = FILENAME
  lines[count] = FNR
}

function quote_c_string(text) {
  gsub(/\\/, "&&", text)
  gsub(/"/, "\\\"", text)
  gsub(/\n/, "\\n", text)
  return "\"" text "\""
}

# Returns the markup with its placeholders taken out into `figures`.
function extract_placeholders(text, location,    markup_prefix, part, placeholder, literal_text, sign) {
  figures = ""
  while (match(text, /\{([^{}]*)\}/, part)) {
    literal_text = literal_text substr(text, 1, RSTART - 1) " "
    markup_prefix = markup_prefix substr(text, 1, RSTART - 1)
    text = substr(text, RSTART + RLENGTH)
    placeholder = part[1]
    if (placeholder ~ /^".*"$/) {
      markup_prefix = markup_prefix substr(placeholder, 2, length(placeholder) - 2)
    } else if (sub(/^see /, "", placeholder)) {
      if (!(placeholder in numbers))
        report_error(location, "no rule has the id " placeholder)
      else
        markup_prefix = markup_prefix numbers[placeholder]
    } else {
      if (placeholder !~ /[A-Za-z]/)
        literal_text = literal_text placeholder
      sign = placeholder ~ /^[-+][A-Za-z_0-9]+(\[[^]]*\]|\.[A-Za-z_0-9]+)*$|^\+/ ? substr(placeholder, 1, 1) : ""
      placeholder = substr(placeholder, 1 + length(sign))
      markup_prefix = markup_prefix "{" sign "}"
      figures = figures "{" (sub(/^dice /, "", placeholder) ? ".pool = &" : \
        placeholder ~ /^[A-Za-z_0-9]+(\[[^]]*\]|\.[A-Za-z_0-9]+)+$/ ? ".at = &" : ".value = ") placeholder "}, "
    }
  }
  if (match(literal_text text, /[^ ]*[0-9][^ ]*/, part))
    report_error(location, "the bare numeral " part[0] " must be a {CONSTANT} or a {\"quotation\"}")
  return markup_prefix text
}

BEGINFILE { name = gensub(/^.*\/|\.nw$/, "", "g", FILENAME); code = 0 }
ENDFILE { if (open) report_error(FILENAME, "a rule is never ended"); open = 0 }
/^<<.*>>= *$/ { code = 1; roots[FILENAME, $1] = 1 }
/^@( |$)/ { code = 0 }
code { next }

/^\\chapter[[{]/ { chapter++; clause_number = 0 }
/^\\begin\{clause\}/ {
  if (!match($0, /^\\begin\{clause\}\{([a-z][a-z0-9-]*)\}\{([^{}]+)\}(\[referee\])? *$/, part))
    report_error(FILENAME ":" FNR, "write \\begin{clause}{id}{Title}, and [referee] if need be")
  add_clause(part[1], chapter "." ++clause_number, part[2], part[3] != "")
  open = 1
  separator = ""
  next
}
/^\\end\{clause\}/ { open = 0 }
open && !NF { if (separator) separator = "\n\n"; next }
open {
  $1 = $1
  if (separator == " " && /^(- |\||\([PRH]\) )/)
    separator = /^\(/ ? "\n\n" : "\n"
  texts[count] = texts[count] separator $0
  separator = " "
  next
}
{
  for (rest = $0; match(rest, /\\val\{([^{}]*)\}/, part); rest = substr(rest, RSTART + RLENGTH))
    if (!((name ":" part[1]) in numbers)) {
      add_clause(name ":" part[1], "", "", 0)
      texts[count] = "{" part[1] "}"
    }
}

END {
  system("rm -f build/wording/*")
  printf "" > "build/wording/index"
  for (i = 1; i <= count; i++) {
    out = "build/wording/" names[i]
    location = files[i] ":" lines[i]
    if (!((files[i], "<<" names[i] ".c>>=") in roots))
      report_error(location, "wording needs the root <<" names[i] ".c>> in its file")
    if (names[i] != names[i - 1]) {
      symbol = "morale_wording_" gensub(/-/, "_", "g", names[i])
      print "WORDING(" symbol ")" > "build/wording/index"
      print "\n/* The book's wording. Each {} stands for the next figure. */" > out
      print "const morale_clause " symbol "[] = {" > out
    }
    markup = quote_c_string(extract_placeholders(texts[i], location))
    printf "#line %d \"%s\"\n{%s, %s, %s, %s, %s, %s},\n", lines[i], files[i],
      quote_c_string(ids[i]), quote_c_string(numbers[ids[i]]), quote_c_string(titles[i]),
      referees[i] ? "true" : "false", markup,
      figures ? "(const morale_figure[]){" substr(figures, 1, length(figures) - 2) "}" : "NULL" > out
    if (names[i] != names[i + 1])
      print "{0}};" > out
    if (numbers[ids[i]])
      print ids[i] "\t" numbers[ids[i]] "\t" files[i] "\t" titles[i] "\t" (referees[i] ? "referee" : "code")
  }
  exit failed
}
