#!/usr/bin/env bash
# Non-blocking standard input and output give the same bytes as blocking ones.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
run_nonblocking() { python3 "$ROOT/tests/e2e/nonblocking.py" "$MORALE" "$@"; }

# assert_same_output INPUT_FILE ARGUMENT...
assert_same_output() {
  morale "${@:2}" <"$1" >expected
  run_nonblocking "${@:2}" <"$1" >actual || fail "status $? from: ${*:2}"
  assert_equal "$(cksum <expected)" "$(cksum <actual)"
}

# 200d6 has a reply of several times a pipe's capacity.
echo '{"verb":"odds","rule":"200d6"}' >request
assert_same_output request batch
assert_same_output /dev/null odds 200d6 --format csv
assert_same_output bestiary.csv convert - --format csv

# An event that arrives in two pieces is still one event.
morale new game inverted den.csv --seed 1 >/dev/null
run_nonblocking play game <<<'latecomers arrive 40 side den' >/dev/null
assert_contains latecomers "$(morale show game)"
