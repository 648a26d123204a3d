#!/usr/bin/env bash
# The test port conforms, and stops conforming when any one tie is reversed.
# The ties must be caught by the explored vectors, without the examples' help.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
port=$ROOT/tests/port/port.py
rules=baseline,moldvay,companion,inverted,unit,brigade,resolve,army

morale conform --rules $rules -- python3 "$port" >report.txt || fail "$(<report.txt)"
grep -E '^\{"id":"[^"]*/' "$ROOT/build/vectors.jsonl" >explored.jsonl
run_conform() { morale conform --vectors explored.jsonl --rules $rules --only rolls -- python3 "$1"; }
run_conform "$port"

mapfile -t ties < <(grep -n '# tie$' "$port" | cut -d : -f 1)
((${#ties[@]} > 0)) || fail "no tie is marked"
for line in "${ties[@]}"; do
  sed -E "$line{s/ ([<>])= / \\1 /; t; s/ ([<>]) / \\1= /}" "$port" >wrong.py
  if output=$(run_conform wrong.py); then fail "the tie on line $line is not detected"; fi
  assert_contains 'Mismatch in' "$output"
  assert_not_contains 'The port ' "$output"
done
