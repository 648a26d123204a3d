#!/usr/bin/env bash
# Reports the coverage build's last run against .nw lines, writes the HTML
# report to build/coverage, and fails below the floors.
set -euo pipefail

# lcov 2 renames the branch setting, and 2.6 rejects the old name. It also calls
# a line inconsistent if `||` skipped its only branch, which still counts as missed.
options=(--quiet --rc branch_coverage=1 --ignore-errors inconsistent)
[[ $(lcov --version) != *'version 1.'* ]] || options=(--quiet --rc lcov_branch_coverage=1)

# check_coverage PART MIN_LINES MIN_BRANCHES LAYER..., with floors in per cent
check_coverage() {
  local info=build/cover/$1.info layers=("${@:4}")
  local directories=("${layers[@]/#/--directory=build/cover/}")
  lcov "${options[@]}" --capture --no-external --base-directory . \
    "${directories[@]}" --output-file "$info.ran"
  # A file that no test ran has no counts of its own, yet must count.
  lcov "${options[@]}" --capture --initial --no-external --base-directory . \
    "${directories[@]}" --output-file "$info.all" >/dev/null
  lcov "${options[@]}" -a "$info.all" -a "$info.ran" --output-file "$info"
  gawk -F: -v part="$1" -v lines="$2" -v branches="$3" '
    { sum[$1] += $2 }
    END {
      printf "coverage of %s: %d of %d lines (floor %d%%), %d of %d branches (floor %d%%)\n",
        part, sum["LH"], sum["LF"], lines, sum["BRH"], sum["BRF"], branches
      exit !(sum["LF"] && sum["BRF"] &&
        100 * sum["LH"] >= lines * sum["LF"] && 100 * sum["BRH"] >= branches * sum["BRF"])
    }' "$info"
}

status=0
check_coverage lib 100 100 engine rules analysis || status=1
check_coverage tool 95 90 tools || status=1
genhtml "${options[@]}" --branch-coverage --output-directory build/coverage \
  build/cover/{lib,tool}.info
((status == 0)) || tests/uncovered.sh ''
exit $status
