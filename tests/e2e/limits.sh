#!/usr/bin/env bash
# Requests that exceed each limit, and output that cannot be written. $THOROUGH adds
# the cases that are slow in an instrumented build; $TIMINGS names a log.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
export OMP_NUM_THREADS=2
# The sanitizers reserve terabytes.
[[ ${SANITIZED:-} ]] || ulimit -v $((1024 * 1024))

run_timed() {
  if [[ ${TIMINGS:-} ]]; then
    command time -a -o "$TIMINGS" -f "%U %S %M ${BASH_LINENO[-2]}" "$MORALE" "$@"
  else morale "$@"; fi
}
# assert_rejected PART ARGUMENT...: status 2, with PART in the message and no output.
assert_rejected() {
  assert_exit_status 2 "$1" capture_output "${@:2}"
  [[ ! -s stdout ]] || fail "a rejected command wrote to standard output: ${*:2}"
}
capture_output() { run_timed "$@" >stdout; }
# assert_request_rejected PART: batch rejects the file `request` with PART in
# its message, and answers the next line.
assert_request_rejected() {
  echo $'\n{"verb":"roll","rule":"d1"}' >>request
  run_timed batch <request >replies
  assert_contains "$1" "$(head -n 1 replies | jq -r .error.message)"
  assert_equal 1 "$(tail -n 1 replies | jq .outcome.total)"
}
# repeat_text TEXT COUNT
repeat_text() { gawk 'BEGIN { for (i = ARGV[2]; i > 0; i--) printf "%s", ARGV[1] }' "$@"; }
# get_limit WORDS: the value that the manual page gives for WORDS, which must
# match one entry.
morale manual | sed -n '/^\.SH LIMITS/,/^\.SH [A-K]/p' | tr '\n' ' ' |
  sed 's/\.TP 14 \.B /\n/g; s/\\-/-/g; s/\\(aq/'"'"'/g' >limits
get_limit() { [[ $(grep -c "^[0-9]* $1" limits) == 1 ]] && grep "^[0-9]* $1" limits | cut -d ' ' -f 1; }
assert_accepted() { morale "$@" >/dev/null || fail "rejected: $*"; pass; }

# Dice, in every verb that takes them.
assert_rejected 'estimate with sim' odds 2000d1000000
assert_rejected 'estimate with sim' odds 900d1000kh450
assert_rejected 'smaller dice' fit --dice 2000d1000000
assert_rejected 'Reduce the dice' convert bestiary.csv --dice 2000d1000000 --x 5 --y 4
assert_rejected 'Reduce the dice' compare inverted:dice=900d1000kh450:x=5:y=4
assert_equal 5001 "$(morale odds 1000d6 --format csv | tail -n +2 | wc -l)"
limit=$(get_limit 'bytes in a dice expression') long_expression=$(repeat_text d6+ 33333)1
for verb in roll odds sim 'fit --dice' 'convert bestiary.csv --dice'; do
  read -ra words <<<"$verb"
  assert_rejected "$limit" "${words[@]}" "$long_expression"
done
assert_accepted roll "d6$(repeat_text +1 $((limit / 2 - 1)))"
assert_rejected "$limit" roll "d60$(repeat_text +1 $((limit / 2 - 1)))"
limit=$(get_limit 'dice in an expression')
assert_accepted roll "${limit}d6"
assert_rejected "$limit" roll "${limit}d6+d4"
limit=$(get_limit 'sides on a die')
assert_accepted roll "d$limit"
assert_rejected "$limit" roll "d$((limit + 1))"
limit=$(get_limit 'the size of any total')
assert_accepted roll "d1+$((limit - 1))"
assert_rejected "$limit" roll "d2+$((limit - 1))"
limit=$(get_limit 'faces in one explained roll')
assert_accepted roll within --dice $((limit / 1000))d2 --at-least 9999 --trials 1000 --format json
assert_rejected 'fewer dice' roll within --dice $((limit / 1000 + 1))d2 --at-least 9999 --trials 1000

# Tables.
limit=$(get_limit 'cells in a table of odds')
for verb in odds sim; do
  assert_rejected "$limit cells; reduce" $verb within --at-least 1..10000 --trials 1..1000
  assert_rejected "$limit cells; reduce" $verb within --at-least "0..$limit"
done
assert_rejected 'reduce the range of x' compare inverted:x=1..1000000
limit=$(get_limit 'columns in a table of odds')
assert_rejected "$limit columns" odds mac-move --mac 0,1 --extra "0..$limit" --mean
assert_rejected "$(get_limit 'figures in such a table') figures" odds mac-move --mac 0..150 --extra 0..30 --men 1..25
limit=$(get_limit 'conditions given')
read -ra words <<<"$(repeat_text '--where total=1 ' "$limit")"
assert_accepted odds d6 "${words[@]}"
assert_rejected "$limit" odds d6 "${words[@]}" --where total=1
limit=$(get_limit 'values and ranges in them')
assert_equal 100% "$(morale odds d6 --where "total=$(seq -s , "$limit")" --brief)"
assert_rejected 'Use ranges' odds d1000000 --where "total=$(seq -s , 0 "$limit")"
assert_rejected 'smaller dice' fit --dice "d$(($(get_limit 'totals on the dice') + 1))"
limit=$(get_limit 'systems and settings')
assert_accepted compare "inverted:x=101..$((100 + limit))" --size 1
assert_rejected "$limit" compare "inverted:x=100..$((100 + limit))" --size 1
assert_rejected 'from 1 to' compare --size 1000000000
assert_rejected 'from 1 to' board turn.csv --from B4 --to C3 --odds --battle-dice 1000000
assert_rejected 'from 1 to' sim battle --roster ford.csv --turns 1000000
assert_rejected 'reduce the dice' sim 10d1000000 --runs 1000000000000
# A late cell fails after more than one buffer of output has been produced.
for format in text json csv markdown latex svg; do
  assert_rejected 'estimate with sim' odds dice --dice 200d6,2000d1000000 --format $format
  assert_rejected 'estimate with sim' odds 2000d1000000 --format $format
done
assert_rejected 'reduce the dice' sim dice --dice d5000,10d1000000 --runs 250000 --format json

# Requests.
repeat_text '[' 100000 >request && assert_request_rejected 'depth'
repeat_text '{"a":' 100000 >request && assert_request_rejected 'depth'
limit=$(($(get_limit 'levels of nesting') - 1))
print_nested_request() { echo -n '{"verb":"roll","rule":"d1","id":' && repeat_text '[' "$1" && repeat_text ']' "$1" && echo '}'; }
assert_contains '"total":1' "$(print_nested_request $limit | morale batch)"
print_nested_request $((limit + 1)) >request && assert_request_rejected 'depth'
head -c $(($(get_limit 'bytes in a request') + 1)) /dev/zero >request && assert_request_rejected 'at most 16 MiB'
limit=$(get_limit 'values in either')
{ echo -n '{"id":[' && repeat_text '{},' "$limit" && echo -n '{}]}'; } >request && assert_request_rejected "at most $limit values"
cp request many-values
{ echo -n '{"verb":"roll","rule":"d1","id":"\"' && repeat_text '[,' "$limit" && echo '"}'; } >request
assert_equal 1 "$(morale batch <request | jq .outcome.total)"
print_play_request() {
  echo -n '{"verb":"play","system":"inverted","roster":[{"name":"a","size":9}],"events":['
  repeat_text "$1," "$2" && echo -n "$1]}"
}
limit=$(get_limit 'events in one request') && print_play_request '"a fear"' "$limit" >request && assert_request_rejected "$limit"
limit=$(get_limit 'undos') && print_play_request '"a arrive 1","undo"' $((limit - 1)) >request
assert_equal 0 "$(morale batch <request | jq .events)"
print_play_request '"a arrive 1","undo"' "$limit" >request && assert_request_rejected "$limit"

# Files, in every verb that reads one.
head -c 300000 "$MORALE" >binary
repeat_text '[' 100000 >deeply-nested
{ echo 'name,morale,size,hex,side' && repeat_text $'a,7,1,C3,north\n' "$(get_limit 'rows in such')"; } >long.csv
repeat_text , "$(get_limit 'columns in it')" >wide.csv
for verb in convert 'fit --dice d6 --bestiary' board 'new game inverted' \
  'sim battle --roster' 'odds mac-test --rating 1 --mac 1 --table' 'new game mac ridge.csv --table'; do
  read -ra words <<<"$verb"
  assert_rejected 'Save it as CSV' "${words[@]}" binary
  assert_rejected "at most $(get_limit 'columns in it') cells" "${words[@]}" wide.csv
  assert_rejected "$(get_limit 'mebibytes in a roster') MiB. Split it" "${words[@]}" /dev/zero
done
{ repeat_text $'A title\n' "$(get_limit 'lines within which')" && cat bestiary.csv; } >late.csv
assert_rejected header convert late.csv
tail -n +2 late.csv | assert_accepted convert -
limit=$(get_limit 'other scores in a bestiary')
{ echo 'name,morale' && echo -n 'a,7' && repeat_text /8 $((limit + 1)); } >scores.csv
truncate -s $(($(get_limit "bytes in a game's file") + 1)) oversized
for verb in show undo seal play; do
  assert_rejected 'not a game' $verb binary
  assert_rejected 'not a game' $verb deeply-nested
  assert_rejected 'not a game' $verb many-values
  assert_rejected 'at most 128 MiB' $verb oversized
  assert_rejected 'regular file' $verb /dev/zero
done
assert_rejected 'not a game' verify binary "$(<"$ROOT/tests/fixtures/games/encounter-1.seal")"
assert_rejected 'not a game' new game battle ford.csv --after binary
assert_rejected 'not a vector' conform --vectors binary -- true
assert_rejected 'not a vector' conform --vectors deeply-nested -- true
assert_rejected 'Split it' conform --vectors many-values -- true
assert_rejected 'Split it' conform --vectors /dev/zero -- true
limit=$(get_limit 'groups or units')
{ echo name,size && seq -f 'g%g,4' "$limit"; } >groups.csv
assert_accepted new max-groups inverted groups.csv
assert_rejected "at most $limit groups" play max-groups late arrive 4
echo late,4 >>groups.csv && assert_rejected "at most $limit groups" new game inverted groups.csv
limit=$(get_limit 'bytes in the name') && assert_accepted new den inverted den.csv
assert_accepted play den "$(repeat_text x "$limit")" arrive 4 side den
assert_rejected "$limit bytes" play den "$(repeat_text y $((limit + 1)))" arrive 4
limit=$(get_limit 'bytes in an event') && assert_rejected "$limit bytes" play den "$(repeat_text x $((limit + 1)))"
assert_rejected "$limit bytes" play den < <(yes | tr -d '\n' 2>/dev/null)
[[ ! -e game ]] || fail 'a rejected command left a game behind'

# Output. A closed pipe is not an error; a full disk is.
exec {closed_pipe}> >(:) && wait $!
run_to_descriptor() { morale "${@:2}" >&"$1"; }
exec {full_device}>/dev/full
for verb in rules 'roll 2d6' 'odds 200d6 --format csv' 'odds 2d6 --format svg' \
  'sim 2d6 --runs 9' 'fit --dice d4' 'convert bestiary.csv' 'compare moldvay' mac-table \
  'board turn.csv' 'show den' 'vectors --rules cairn' manual 'completion bash' batch --help; do
  read -ra words <<<"$verb"
  stderr_text=$(run_to_descriptor "$closed_pipe" "${words[@]}" 2>&1 <<<'{}') || fail "status $? from: $verb"
  assert_equal '' "$stderr_text"
  assert_exit_status 1 'No space left' run_to_descriptor "$full_device" "${words[@]}" <<<'{}'
done
assert_equal '{"error"' "$(set +o pipefail && yes '{}' | morale batch | head -c 8)"

[[ ${THOROUGH:-} ]] || exit 0
# A score of 8 passes each check with chance 13/18.
morale odds baseline --score 2..12 --checks 1..1000 --where result=breaks --format csv >checks.csv
assert_equal 11001 "$(wc -l <checks.csv)"
assert_equal "$(python3 -c 'print(f"{18**1000 - 13**1000}/{18**1000}")')" "$(grep '^8,1000,' checks.csv | cut -d , -f 3)"
assert_rejected 'estimate with sim' odds 10000d6
assert_rejected 'estimate with sim' odds 10000d1000000kh1
assert_rejected 'estimate with sim' odds '10000d{0,1,100000}'
assert_rejected 'estimate with sim' odds within --dice 1000d6 --at-least 3500 --trials 1000
assert_rejected 'estimate with sim' odds within --at-least 1..200 --trials 1..1000 --format json
assert_rejected 'csv or json' odds d1000000 --format svg
assert_rejected 'fewer dice or scores' fit --dice 199d6 --scores 2..12
assert_rejected 'smaller --size' compare vanilla:save=1..20 cairn:wil=1..20 --size 1000
limit=$(get_limit 'different outcomes')
assert_rejected "$limit rows" sim dice --dice d900000,d1000000 --runs 150000
assert_equal "$limit" "$(morale sim "d$limit" --runs $((limit * 30)) --seed 1 --format json | jq '.odds | length')"
assert_usage_error "$limit different" sim "d$((limit + 1))" --runs $((limit * 30)) --seed 1
assert_rejected "$(get_limit 'other scores in a bestiary') other scores" convert scores.csv
assert_rejected "$(get_limit 'rows in an SVG') rows" convert long.csv --format svg
assert_rejected 'at most 500 groups' new game inverted <(echo name,size && seq -f 'g%.0f,4' 999999)
echo 'a,7' >>long.csv && assert_rejected 'Split it' convert long.csv
{ echo -n name,morale && seq -f ',c%g' 998 | tr -d '\n' && echo &&
  repeat_text $'a,7\n' $(($(get_limit 'cells in it') / 1000 + 1)); } >cells.csv
assert_rejected 'Split it' convert cells.csv
jq -nc '{verb: "odds", rule: "mac-test", inputs: {rating: "1..10", mac: "0..1000",
  table: [{rating: range(1; 11), mac: range(1001), A: 19, B: 16, C: 13}]}}' | tr -d '\n' >request
assert_request_rejected "at most $(get_limit 'mebibytes in one reply') MiB"
{ echo -n '{"morale":"game","x":[' && repeat_text "$(repeat_text '{},' 1000)" 40000 && echo '{}]}'; } >many-values
assert_rejected damaged show many-values
