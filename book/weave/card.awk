# Keeps what a system's reference card needs: its title, its glance, its
# \cardtables, and its numbered rules under their headings, but for those
# named by \offcard. Rules named by \oncard follow, and then its credit.

BEGIN {
  while ((getline < clauses) > 0) rule[$1] = $1 OFS $4 OFS ($5 == "referee")
}

$1 == "text" && $2 ~ /^\\credit\{/ { crediting = ++credits }
crediting {
  if (credits == 1) credit = credit $0 "\n"
  else section_credit[count] = section_credit[count] $0 "\n"
  depth += gsub(/\{/, "{") - gsub(/\}/, "}")
  crediting = depth > 0
}
$1 == "oncard" { borrowed = borrowed " " $2 }

$1 == "text" && match($2, /\\chapter(\[[^]]*\])?\{([^}]*)\}/, found) {
  print "text", "\\cardtitle{" found[2] "}"
}
$1 == "text" && !keeping && match($2, /^\\section\{([^}]*)\}/, found) {
  keep_record("section" OFS found[1])
}
$1 == "offcard" { for (i = split($2, ids, " "); i; i--) omitted[ids[i]] }
$1 == "at" { at = $0 }
$1 == "begin" && !keeping && ($2 == "glance" || $3 == "card") {
  keeping = $2
  keep_record(at)
}
keeping { keep_record($0) }
!keeping && $1 == "clause" { keep_record(at); keep_record($0) }
$1 == "end" && $2 == keeping { keeping = "" }

function keep_record(record) { kept[++count] = record }

END {
  for (i = 1; i <= count; i++) {
    $0 = kept[i]
    if ($1 == "section")
      heading = "text\t\\subsection*{" $2 "}\n" section_credit[i]
    else if ($1 != "clause") print
    else if (!($2 in omitted)) {
      printf "%s", heading
      heading = ""
      print
    }
  }
  count = split(borrowed, ids, " ")
  if (count) print "text", "\\subsection*{From other chapters}"
  for (i = 1; i <= count; i++)
    if (ids[i] in rule) print "clause", rule[ids[i]]
    else report_error("undefined reference to the rule \"" ids[i] "\"")
  printf "%s", credit
}
