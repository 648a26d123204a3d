#!/usr/bin/env bash
# Game files: compatibility with earlier releases, and durability of acknowledged events.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
query_game() { morale show "$1" --format json | jq -c "$2"; }

# Every release must open these, and play on. Never regenerate them.
cp "$ROOT"/tests/fixtures/games/* .
assert_equal '[[1,"holds",2],[4,"breaks",2],[0,"holds",0],[1,"holds",1]]' \
  "$(query_game encounter-1.game '[.groups[] | [.down, .result, .tests]]')"
assert_contains 'later: Élite guards' "$(morale verify encounter-1.game "$(<encounter-1.seal)")"
assert_contains 'wolves: broken' "$(morale play encounter-1.game wolves fear)"
assert_equal '[2,18,8,"routing"]' \
  "$(query_game ledger-1.game '[.ledger.move, .units[1].kept, .units[2].mac, .units[2].state]')"
assert_contains 'keeps its score of 18' "$(morale play ledger-1.game militia tests)"
assert_equal '[6,"lost",2,"shaken"]' \
  "$(query_game battle-1.game '[(.armies[0] | .resolve, .result), (.units[2] | .sp, .state)]')"
morale new next.game battle ford.csv --after battle-1.game --seed 1 >/dev/null
assert_equal '["lost","won"]' "$(query_game next.game '[.armies[]["last-battle"]]')"

# In version 1 a table's last band has no end. This one is 10-19, and the unit is at MAC 500.
cp "$ROOT/tests/fixtures/closed-band-1.0.0.game" closed-band.game
seal=$(morale seal closed-band.game)
assert_contains 'needs at least 20 for A, 17 for B and 14 for C' \
  "$(morale play closed-band.game end-move --format json)"
assert_equal 2 "$(query_game closed-band.game .ledger.move)"
assert_equal '[true,0]' "$(morale verify closed-band.game "$seal" --format json | jq -c '[.verified, .unconfirmed]')"

# A game holds secret rolls, whatever the umask.
(umask 0 && morale new private inverted den.csv >/dev/null)
assert_equal 600 "$(stat -c %a private)"

# Forty concurrent writers are all recorded.
morale new g mac ridge.csv --seed 1 >/dev/null
process_ids=()
for _ in {1..40}; do
  "$MORALE" play g Line extra 1 >/dev/null &
  process_ids+=($!)
done
for process_id in "${process_ids[@]}"; do wait "$process_id"; done
assert_equal '[40,40]' "$(query_game g '[.events, .units[2].mac]')"

# A torn line, a byte order mark, CRLF and trailing padding do not prevent play.
head -c -20 g >torn
head -c -1 g >unterminated
{ printf '\xef\xbb\xbf'; sed 's/$/\r/' g; printf '\r\n'; } >crlf
{ cat unterminated; printf ' '; } >spaced
{ cat unterminated; printf '\t\0\0'; } >padded
sed 's/$/ /' g >blanks
for verb in show seal undo; do
  cp torn copy
  assert_exit_status 0 'Line 41 of the game was cut short' morale $verb copy
done
assert_equal 1 "$(morale play torn <<<$'show\nlog' 2>&1 | grep -c 'cut short')"
for case in unterminated spaced padded blanks crlf; do
  assert_equal '' "$(morale show $case 2>&1 >/dev/null)"
done
for case in torn:40 unterminated:41 spaced:41 padded:41 blanks:41 crlf:41; do
  morale play "${case%:*}" Line extra 1 >/dev/null
  assert_equal "${case#*:}" "$(query_game "${case%:*}" '.units[2].mac')"
done
assert_equal 41 "$(jq -s length torn)"

# assert_play_fails STATUS MESSAGE FILE PROGRAM...: and FILE is unchanged.
assert_play_fails() {
  cp "$3" original
  assert_exit_status "$1" "$2" "${@:4}" play "$3" Line extra 1
  cmp "$3" original
}
sed '7s/"mac":6/"mac":9/' g >changed
assert_play_fails 2 'Line 7 of the game is damaged' changed morale
head -c -1 g | sed '$s/"mac":40/"mac":4/' >edited
assert_play_fails 2 'Line 41 of the game is damaged' edited morale
head -c -1 g | sed '$s/"mac":40/"mac:40/' >malformed
assert_play_fails 2 'Line 41 of the game is damaged' malformed morale
head -c -1 g | sed '$s/,"sum":.*/}/' >no-checksum
assert_play_fails 2 'Line 41 of the game is damaged' no-checksum morale
head -c -1 g | sed '40{N;s/\n/ /}' >joined
assert_play_fails 2 'Line 40 of the game is damaged' joined morale
sed '7d' g >missing-line
assert_play_fails 2 'Line 7' missing-line morale
sed '7s/.*//' g >blanked
assert_play_fails 2 'Line 7' blanked morale
sed '1s/"version":2/"version":3/' g >newer
assert_play_fails 2 'version 3' newer morale
assert_play_fails 2 'not a game file' ridge.csv morale
head -c 4096 "$MORALE" >binary
assert_play_fails 2 'not a game file' binary morale
: >empty
assert_play_fails 2 'empty' empty morale
mkfifo pipe
assert_usage_error 'regular file' show pipe
truncate -s 129M huge
assert_usage_error '128 MiB' show huge
assert_usage_error 'Cannot open' play . Line melee
assert_usage_error 'Cannot open' play nowhere

# If only the reply cannot be written, the error says that the change was recorded.
run_with_full_output() { morale "$@" >/dev/full; }
assert_exit_status 1 'The new game was recorded' run_with_full_output new unacknowledged mac ridge.csv
assert_exit_status 1 'The event was recorded' run_with_full_output play unacknowledged Line extra 1
assert_exit_status 1 'The event was recorded' run_with_full_output play unacknowledged Line extra 2 --format json
assert_exit_status 1 'The event was recorded' run_with_full_output play unacknowledged <<<$'Line extra 4\nLine extra 8'
assert_equal 7 "$(query_game unacknowledged '.units[2].mac')"
assert_exit_status 1 'The undo was recorded' run_with_full_output undo unacknowledged
assert_equal 3 "$(query_game unacknowledged '.units[2].mac')"

# A file size limit simulates a full disk: it admits part of the new line.
run_with_size_limit() { prlimit --fsize="$max_bytes" "$MORALE" "$@" 2>&1 | grep -v profiling >&2; }
max_bytes=$(($(wc -c <g) + 50))
if [[ $MORALE == */cover/* ]]; then export GCOV_PREFIX=$TEMP_DIRECTORY/counts; fi
assert_play_fails 1 'Nothing was changed' g run_with_size_limit
max_bytes=50
assert_exit_status 1 'Cannot write' run_with_size_limit new h mac ridge.csv
[[ ! -e h ]] || fail 'a partial game file remains'

# A stream of events keeps its game in memory, yet writes what separate commands
# would, and sees what another process appends in between.
morale new stream mac ridge.csv --seed 1 >/dev/null && cp stream single
events=('Line fired-on 300 50' 'Line charged' undo end-move 'Militia tests' end-move)
for event in "${events[@]}"; do
  if [[ $event == undo ]]; then morale undo single; else morale play single "$event"; fi
done >/dev/null
{
  printf '%s\n' "${events[@]:0:4}"
  until (($(wc -l <stream) == 5)); do sleep 0.05; done
  morale play stream "${events[4]}" >/dev/null
  echo "${events[5]}"
} | morale play stream >/dev/null
assert_equal "$(<single)" "$(<stream)"
