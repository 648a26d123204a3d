#!/usr/bin/env bash
# suite.sh BUILD_DIRECTORY NAME...: runs cmocka programs (test/NAME) and end-to-end
# scripts (e2e/NAME) against one build. Shows the output of those that fail.
set -uo pipefail
build_directory=$1
shift
export MORALE=$PWD/$build_directory/morale
passed=0 failed=0
for name; do
  log=$build_directory/${name//\//-}.log
  case $name in
    test/*) command=("$build_directory/$name") ;;
    *) command=(bash "tests/$name.sh") ;;
  esac
  start_seconds=$SECONDS
  if "${command[@]}" >"$log" 2>&1 </dev/null; then
    case_count=$(grep -cE '^(\[ +OK \]|ok )' "$log")
    passed=$((passed + case_count))
    echo "ok     $name ($case_count, $((SECONDS - start_seconds)) s)"
  else
    failed=$((failed + 1))
    grep -vE '^(\[ +OK \]|\[ RUN +\]|ok )' "$log" | tail -n 60
    echo "FAILED $name"
  fi
done
echo "${build_directory##*/}: $passed passed, $failed failed"
((failed == 0))
