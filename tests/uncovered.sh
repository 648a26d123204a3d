#!/usr/bin/env bash
# uncovered.sh PREFIX: lists the lines and branches that the last run of the
# coverage build missed, in the sources and directories that start with PREFIX.
set -euo pipefail
find build/cover -name test -prune -o -name '*.o' -exec gcov -bct {} + 2>/dev/null | gawk -F: -v prefix="/$1" '
  $3 == "Source" && $2 == 0 { file = $4; next }
  file !~ /^chapters\// || !index(file, prefix) { next }
  /^branch/ { taken[key, nth++] += !/taken 0|never/; next }
  $2 + 0 {
    key = sprintf("%s:%04d", file, $2)
    text[key] = gensub(/^[^:]*:[^:]*: */, "", 1)
    if ($1 !~ /-$/) ran[key] += $1 !~ /#####/
    nth = 0
  }
  END {
    for (key in taken) if (!taken[key]) missed[substr(key, 1, index(key, SUBSEP) - 1)] = "branch"
    for (key in ran) if (!ran[key]) missed[key] = "line"
    count = asorti(missed, keys)
    for (i = 1; i <= count; i++) print keys[i] ": " missed[keys[i]] ": " text[keys[i]]
    print count " places uncovered"
  }'
