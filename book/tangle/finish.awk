# Completes one tangled file: turns each {see id} into the rule's number,
# appends the chapter's wording to its C, and gives a test program its main.
# Variables: root, source, and mode ("lines" or "clean").
BEGIN {
  while ((getline line < "build/clauses.tsv") > 0) {
    split(line, field, "\t")
    numbers[field[1]] = field[2]
  }
  if (mode == "clean")
    print "/* Tangled from " (source ? source : "the chapters") ". Do not edit. */"
}

mode == "clean" && /^#line / { next }
{
  while (match($0, /\{see ([a-z0-9-]+)\}/, part)) {
    if (!(part[1] in numbers)) {
      print source ": no rule has the id " part[1] > "/dev/stderr"
      exit 1
    }
    $0 = substr($0, 1, RSTART - 1) numbers[part[1]] substr($0, RSTART + RLENGTH)
  }
  # Noweb puts no blank line between chunks, so add one after a definition.
  if (mode == "clean" && ended && /^[^ #]/)
    print ""
  ended = /^\}/
  print
}
root ~ /^test\// && match($0, /^static void (test_[a-z0-9_A-Z]+)\(/, part) {
  tests = tests "cmocka_unit_test(" part[1] "),\n"
}
/^int main\(/ { has_main = 1 }

END {
  name = gensub(/^.*\/|\.nw$/, "", "g", source)
  if (root ~ "^(engine|rules)/(.*/)?" name "\\.c$")
    while ((getline line < ("build/wording/" name)) > 0)
      if (mode == "lines" || line !~ /^#line /)
        print line
  if (tests && !has_main)
    printf "\nint main(void) {\nconst struct CMUnitTest tests[] = {\n%s};\n" \
      "return cmocka_run_group_tests_name(\"%s\", tests, NULL, NULL) != 0;\n}\n", tests, root
}
