#!/usr/bin/env bash
# conform against conforming, incorrect and misbehaving ports.
# shellcheck disable=SC2016
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

morale vectors --rules baseline >all.jsonl
vector_count=$(wc -l <all.jsonl)
export MORALE

# assert_conform_status STATUS SCRIPT [OPTION...]: runs SCRIPT as the port;
# sets $report.
assert_conform_status() {
  local status=0
  report=$(morale conform --vectors all.jsonl "${@:3}" -- bash -c "$2") || status=$?
  assert_equal "$1" "$status"
}

report=$(morale conform --rules Baseline -- "$MORALE" batch)
assert_contains "$vector_count of $vector_count vectors agree" "$report"

# A port may buffer, give bare answers, reorder odds and omit the last newline.
assert_conform_status 0 'cat >requests; "$MORALE" batch <requests'
assert_equal 0 "$(grep -c 'expect\|cites' requests || true)"
assert_conform_status 0 '"$MORALE" batch | jq -c "del(.inputs, .steps, .rule, .error.message) |
  if .odds then .odds |= reverse else . end" | head -c -1'
assert_conform_status 0 '"$MORALE" batch | sed -E "s/(\"broke-at\":[0-9]+)/\1.0/"'

# A nonzero exit status fails the run even if every reply matches.
assert_conform_status 1 '"$MORALE" batch; exit 3'
assert_contains "$vector_count of $vector_count vectors agree" "$report"
assert_contains 'answered every request, but exited with status 3' "$report"
assert_conform_status 1 '"$MORALE" batch; exit 1' --tap
assert_contains "not ok $((vector_count + 1)) - the port" "$report"
assert_conform_status 1 '"$MORALE" batch; kill -ABRT $$'
assert_contains 'crashed with signal 6' "$report"
assert_conform_status 1 '"$MORALE" batch; exit 2' --only errors

# A mismatch shows the request, both replies and the clause's wording.
assert_conform_status 1 '"$MORALE" batch | sed "s/\"holds\"/\"breaks\"/"' --only rolls
assert_contains 'request:  {"verb":"roll","rule":"baseline"' "$report"
assert_contains 'expected: {"outcome":{"result":"holds"' "$report"
assert_contains '"outcome":{"result":"breaks"' "$report"
wording=$(morale rules --clause who-checks --brief)
assert_contains "${wording:0:30}" "$report"
assert_contains FAILS "$report"
assert_conform_status 1 '"$MORALE" batch | sed -E "s,([0-9]+)/([0-9]+),\10/\20,"' --only odds
assert_conform_status 1 '"$MORALE" batch | jq -c ".odds += [.odds[0]]"' --only odds
assert_conform_status 1 '"$MORALE" batch | sed s/out-of-range/bad-value/' --only errors
assert_conform_status 1 'sed "s/.*/{}/"'
assert_contains "0 of $vector_count" "$report"

assert_conform_status 0 '"$MORALE" batch' --tap
assert_equal "1..$((vector_count + 1))" "$(sed -n 2p <<<"$report")"
assert_equal $((vector_count + 1)) "$(grep -c '^ok ' <<<"$report")"
assert_conform_status 1 '"$MORALE" batch | sed "1s/.*/ok 1 - forged/; 3q"; echo "ok 9" >&2' --tap
assert_contains $'not ok 1 - ' "$report"
assert_contains "not ok $((vector_count + 1)) - the port" "$report"
assert_equal 2 "$(grep -c '^ok ' <<<"$report")"
assert_equal 0 "$(grep -vcE '^(TAP|1\.\.|ok |not ok |#)' <<<"$report" || true)"

# Crashes, timeouts, unbounded output and invalid JSON.
assert_conform_status 1 'echo "no such table" >&2; kill -SEGV $$'
assert_contains 'crashed with signal 11' "$report"
assert_contains 'no such table' "$report"
assert_conform_status 1 'head -n 2 | "$MORALE" batch; exit 7'
assert_contains 'exited early, with status 7' "$report"
assert_contains "answered 2 of $vector_count" "$report"
assert_conform_status 1 'sleep 60 & echo $! >child; wait' --timeout 1
assert_contains 'hung: it gave no answer' "$report"
assert_not_contains S "$(cut -d ' ' -f 3 "/proc/$(<child)/stat" 2>/dev/null || true)"
assert_conform_status 1 '"$MORALE" batch; yes >&2' --timeout 1
assert_contains 'did not end' "$report"
assert_conform_status 0 '"$MORALE" batch; sleep 60 &'
assert_conform_status 1 yes
assert_contains 'more lines than' "$report"
assert_contains 'not a JSON object: y' "$report"
assert_conform_status 1 'cat /dev/zero'
assert_contains flooded "$report"
assert_conform_status 1 'while read -r; do printf "\033[2J\377\n"; done'
assert_contains 'not a JSON object: ?[2J?' "$report"

# More requests than a pipe holds, for ports that read late or not at all.
jq -c 'range(15) as $n | .id += "-\($n)"' all.jsonl >many.jsonl
mv many.jsonl all.jsonl
assert_conform_status 0 'cat >requests; "$MORALE" batch <requests'
assert_conform_status 1 'exec <&-; sleep 0.1'
assert_contains 'exited early' "$report"

# Stopping the runner stops the port.
mkfifo started
"$MORALE" conform --vectors all.jsonl -- bash -c 'echo $$ >started; exec sleep 60' &
port_pid=$(<started)
sleep 0.1
kill $!
wait $! || true
sleep 0.1
assert_not_contains S "$(cut -d ' ' -f 3 "/proc/$port_pid/stat" 2>/dev/null || true)"

assert_usage_error 'Cannot run' conform --vectors all.jsonl -- ./no-such-port
assert_usage_error moldvay conform --rules moldvey -- true
assert_usage_error 'the kinds are' conform --only dice -- true
assert_usage_error timeout conform --timeout 0 -- true
assert_usage_error 'No vector' conform --vectors all.jsonl --rules unit -- true
assert_usage_error 'No vector' conform --vectors all.jsonl --only games -- true
assert_usage_error 'No such file' conform --vectors missing -- true
{ head -n 1 all.jsonl; echo '{"id":"x"}'; } >broken.jsonl
assert_usage_error 'entry 2 is not a vector' conform --vectors broken.jsonl -- true
