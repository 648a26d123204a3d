#!/usr/bin/env bash
# The gates on examples and rule ids: each fails on a broken copy of the
# sources. Only the table of examples is compiled again, so this is quick.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/lib.sh"
object_directory=$ROOT/build/release
mapfile -t sources < <(cd "$ROOT" && book/tangle/sources.sh | sed "s,^,$ROOT/,")

# Each gate reads the real sources, and then more from standard input.
gather_examples() { cat >extra.nw; gawk -f "$ROOT/book/tangle/examples.awk" "${sources[@]}" extra.nw; }
check_citations() { cat >extra.nw; gawk -f "$ROOT/book/tangle/citations.awk" "${sources[@]}" extra.nw; }
print_example() { printf '%s\n' "\\begin{example}{$1}{$2}" "${@:3}" '\end{example}'; }
tie=('roll: baseline --score 8 --rolled 4,4' 'expect: result=holds')

gather_examples < <(print_example probe baseline-check "${tie[@]}") >/dev/null
check_citations < <(print_example probe baseline-check "${tie[@]}")
assert_malformed() { assert_exit_status 1 "$1" gather_examples < <(print_example probe baseline-check "${@:2}"); }
assert_malformed 'must begin with' 'throw: baseline' "${tie[1]}"
assert_malformed 'must be expect:' "${tie[0]}" 'A story.'
assert_malformed 'NAME=VALUE' "${tie[0]}" 'expect: holds'
assert_malformed 'expected an option' 'roll: baseline 8' "${tie[1]}"
assert_malformed 'given twice' "${tie[0]} --score 9" "${tie[1]}"
assert_malformed 'not closed' 'roll: dice --dice "2d6' "${tie[1]}"
assert_malformed 'only one question' "${tie[@]}" "${tie[@]}"
assert_malformed 'expects nothing' 'json: {"verb":"rules"}' 'expect: {}'
assert_exit_status 1 'rule-id' gather_examples < <(print_example probe '' "${tie[@]}")
assert_exit_status 1 'never ends' gather_examples < <(print_example probe baseline-check "${tie[@]}" | head -n 3)
assert_exit_status 1 'is taken' gather_examples < <(for _ in 1 2; do print_example probe baseline-check "${tie[@]}"; done)

assert_exit_status 1 'an example: there is no numbered rule lost' check_citations < <(print_example probe lost "${tie[@]}")
assert_exit_status 1 'an explanation: there is no' check_citations <<<$'<<x>>=\nmorale_say(dice,\n  "lost", "Why.");'
assert_exit_status 1 'a catalogue entry: there is no' check_citations <<<$'<<x>>=\nX(.clauses = "who-checks "\n "lost");'
assert_exit_status 1 'idle has no code' check_citations <<<'\begin{clause}{idle}{Idle}'
assert_exit_status 1 'idle has no example' check_citations <<<'\begin{clause}{idle}{Idle}'
check_citations <<<'\begin{clause}{idle}{Idle}[referee]'

# run_examples ONLY: runs the examples in examples.c as cmocka tests.
run_examples() {
  local objects=() object
  shopt -s nullglob
  for object in "$ROOT"/build/src/{engine/*,rules,rules/*,analysis,tools/*}/*.c; do
    object=$object_directory/${object#"$ROOT/build/src/"}
    [[ $object == */@(main|examples).c ]] || objects+=("${object%.c}.o")
  done
  # shellcheck disable=SC2086
  cc -iquote "$ROOT/build/src" -iquote "$ROOT/build/src/tools/conformance" examples.c \
    "$object_directory/test/examples.o" "${objects[@]}" -lcmocka $LIBS -o examples
  ONLY=$1 ./examples
}
{
  print_example probe-sound baseline-check "${tie[@]}"
  print_example probe-wrong baseline-check "${tie[0]}" 'expect: result=breaks'
  print_example probe-boastful 'baseline-check moldvay-limit' "${tie[@]}"
  print_example probe-partial baseline-check 'odds: baseline --score 8' 'expect: holds=13/18'
  print_example probe-garbled baseline-check 'json: {"verb":' 'expect: {"a":1}'
} | gather_examples >examples.c
run_examples probe-sound
assert_exit_status 1 'probe-wrong gets another answer' env ONLY=probe-wrong ./examples
assert_exit_status 1 'never cites moldvay-limit' env ONLY=probe-boastful ./examples
assert_exit_status 1 'gets another answer' env ONLY=probe-partial ./examples
assert_exit_status 1 'is malformed' env ONLY=probe-garbled ./examples
sources=()
print_example probe baseline-check "${tie[@]}" | gather_examples >examples.c
assert_exit_status 1 'no example plays the rule moldvay-limit' run_examples ''
