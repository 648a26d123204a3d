#!/usr/bin/env bash
# gates.sh VECTORS: asserts each failure mode of the mutation gate.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
cd "$ROOT"
vectors=$1 survivors_file=$TEMP_DIRECTORY/survivors
killed='classic.c MAX_PASSES: MAX_PASSES = <<2 to 3>> };'
equivalent='checking.c morale_clamp: if(value <<< to <=>> min) return'

# assert_run_fails PART MUTANT VECTORS LINE...: with LINE... as the survivors,
# the run fails and prints PART.
assert_run_fails() {
  printf '%s\n' "${@:4}" >"$survivors_file"
  assert_exit_status 1 "$1" run_mutation "$2" "$3"
}
run_mutation() {
  python3 tests/mutate/mutate.py --only "$1" --vectors "$2" --survivors "$survivors_file" >&2
}

grep -v -m 50 moldvay "$vectors" >"$TEMP_DIRECTORY/subset.jsonl"
assert_run_fails "missed: $equivalent" "$equivalent" "$TEMP_DIRECTORY/subset.jsonl" ''
assert_run_fails 'missed by the vectors' "$killed" "$TEMP_DIRECTORY/subset.jsonl" ''
assert_run_fails 'is listed as equivalent' "$killed" "$TEMP_DIRECTORY/subset.jsonl" 'equivalent: untrue.' "  $killed"
assert_run_fails 'no such mutant' "$equivalent" "$TEMP_DIRECTORY/subset.jsonl" 'equivalent: true.' "  $equivalent" '  gone.c'
sed 's/"total":-\?/&1/' "$TEMP_DIRECTORY/subset.jsonl" >"$TEMP_DIRECTORY/wrong.jsonl"
assert_run_fails 'the unchanged rules fail' "$killed" "$TEMP_DIRECTORY/wrong.jsonl" ''
