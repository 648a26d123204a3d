# Rejects chunks that are undefined, used twice or used within a line. Noweb
# accepts these, and a reused chunk would merge its lines' coverage.
function report_error(location, text) {
  print location ": " text > "/dev/stderr"
  failed = 1
}

BEGINFILE { delete used; delete defined; code = 0 }
/^<<.*>>= *$/ {
  code = 1
  defined[gensub(/= *$/, "", 1)] = 1
  next
}
/^@( |$)/ { code = 0 }
code && match($0, /(^|[^@])(<<.*[^@]>>)/, found) {
  location = FILENAME ":" FNR
  if ($0 !~ /^ *<<.*>> *$/)
    report_error(location, "use a chunk only as a whole line, and write a shift as @<<")
  else if (found[2] in used)
    report_error(location, "the chunk " found[2] " is used twice")
  else
    used[found[2]] = location
}
ENDFILE {
  for (name in used)
    if (!(name in defined))
      report_error(used[name], "the chunk " name " is undefined")
}
END { exit failed }
