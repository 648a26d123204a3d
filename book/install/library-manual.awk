# Prints libmorale(3) from the formatted morale.h. Each comment in column one
# documents the declarations from there to the next blank line or comment.
# `version` and `date` go in the page's footer. This is POSIX awk, because
# `make install` does not require gawk.

BEGIN {
  print ".TH LIBMORALE 3 " date " \"Morale " version "\"\n.nh\n.ad l"
  print ".SH NAME\nlibmorale \\- tabletop morale rules, their dice and their exact odds"
  print ".SH SYNOPSIS\n.nf\n.B #include <morale.h>\n.fi\n.PP"
  print "Compile and link with the flags from\n.BR \"pkg\\-config \\-\\-cflags \\-\\-libs morale\" ."
  print ".SH DESCRIPTION"
  print "Each rule is a function from a struct of inputs and a dice source to a struct"
  print "of outcomes. The same function plays with dice thrown by hand, with a seeded"
  print "generator, or under the solver, which enumerates its exact odds.\n.PP"
  print "The library has no global state, and never prints or exits. Threads need only"
  print "their own dice and their own solver. A struct of inputs has no defaults.\n.PP"
  print "The declarations follow in the header's order: the engine's, then the rules'."
  print "Rule numbers refer to the rulebook.\n.SH INTERFACE"
}

function escape_roff(text,    result, i, character) {
  for (i = 1; i <= length(text); i++) {
    character = substr(text, i, 1)
    result = result (character == "\\" ? "\\e" : character == "-" ? "\\-" : \
      character == "'" ? "\\(aq" : character)
  }
  return (result ~ /^\./ ? "\\&" : "") result
}

# Sets each `name` in italics, the convention for parameters, and wraps the
# result, because escapes can lengthen a line past mandoc's limit of 80 bytes.
function format_comment(text,    words, word_count, i, word, line, result) {
  word_count = split(text, words, " ")
  for (i = 1; i <= word_count; i++) {
    word = escape_roff(words[i])
    while (sub(/`/, in_italics ? "\\fR" : "\\fI", word)) in_italics = !in_italics
    if (line != "" && length(line " " word) > 80) { result = result line "\n"; line = "" }
    line = line (line == "" ? "" : " ") word
  }
  return result line
}

# Records the identifiers that a line in column one declares.
function add_names(line,    name) {
  if (match(line, /^#define [A-Za-z0-9_]+/)) name = substr(line, 9, RLENGTH - 8)
  else if (line ~ /^(typedef.*\{.*)?\}/ || line ~ /^(typedef|extern) [^(]*;/) {
    if (match(line, /morale_[a-z0-9_]+(\[[^]]*\])?;/)) name = substr(line, RSTART)
  } else if (line ~ /^struct /) name = substr(line, 8)
  else if (line ~ /^[a-z]/ && match(line, /morale_[a-z0-9_]+\(/)) name = substr(line, RSTART)
  sub(/[^A-Za-z0-9_].*/, "", name)
  if (name != "") names = names (names == "" ? "" : ", ") name
}

# An anonymous enum is listed under its first constant.
function print_entry() {
  if (declarations != "") {
    if (names == "" && match(declarations, /MORALE_[A-Z0-9_]+/))
      names = substr(declarations, RSTART, RLENGTH)
    if (needs_gmp) comment = comment "Declared only if <gmp.h> is included before morale.h.\n"
    printf ".SS %s\n%s%s.nf\n%s.fi\n", names, comment, comment == "" ? "" : ".PP\n", declarations
  }
  names = comment = declarations = ""
}

# The interface is inside the extern "C" block. C++ variants are left out.
/^extern "C" \{/ { in_interface = in_cplusplus = 1; next }
/^#ifdef __cplusplus/ { in_cplusplus = 1; next }
/^#ifdef __GNU_MP__/ { print_entry(); needs_gmp = 1; next }
/^#endif/ && needs_gmp { print_entry(); needs_gmp = 0 }
/^#(else|endif)/ { in_cplusplus = 0; next }
!in_interface || in_cplusplus { next }

/^$/ { print_entry(); next }
/^\/\*/ { if (declarations != "") print_entry(); in_comment = 1 }
in_comment {
  in_comment = $0 !~ /\*\/$/
  sub(/^(\/\*)? */, ""); sub(/ *\*\/$/, "")
  if ($0 != "") comment = comment format_comment($0) "\n"
  next
}
{
  add_names($0)
  sub(/ +\\$/, " \\")
  declarations = declarations escape_roff($0) "\n"
}

END {
  print_entry()
  print ".SH SEE ALSO\n.BR morale (1)\n.PP"
  print "The guide, in share/doc/morale/guide under the installation prefix, has"
  print "complete programs and a table of each rule's function in library.md."
}
