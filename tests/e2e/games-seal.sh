#!/usr/bin/env bash
# Seals: what they bind, what verify lists, and files that were forged.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
printf '%s\n' name,size,score,traits orcs,6,7, heroes,4,,players >orcs.csv

# start_sealed_game SYSTEM ROSTER OPTION...: makes the game g, and sets $seal.
start_sealed_game() {
  rm -f g
  morale new g "$@" >/dev/null 2>&1
  seal=$(morale seal g)
}
play_events() { printf '%s\n' "$@" | morale play g >/dev/null; }
query_verify() { morale verify g "$seal" --format json | jq -c "$1"; }
assert_verifies() { assert_contains 'The seal holds' "$(morale verify g "$seal")"; }
assert_verify_fails() { assert_exit_status 1 "$1" morale verify "${2:-g}" "$seal"; }

# Gives each line of standard input its correct FNV-1a sum.
recompute_sums() {
  LC_ALL=C gawk 'BEGIN { sum = 2166136261; for (i = 1; i < 256; i++) code[sprintf("%c", i)] = i }
    { sub(/,"sum":"[0-9a-f]*"}$/, "")
      for (i = 1; i <= length($0); i++) {
        sum = xor(sum, code[substr($0, i, 1)])
        sum = (sum * 403 + sum % 256 * 2 ^ 24) % 2 ^ 32
      }
      printf "%s,\"sum\":\"%08x\"}\n", $0, sum }'
}

# assert_forgery_fails MESSAGE SED_SCRIPT: the forged file opens, but does not verify.
assert_forgery_fails() {
  sed -E "$2" g | recompute_sums >forged
  morale show forged >/dev/null
  assert_verify_fails "$1" forged
}

# A seal covers the groups that are there, and names the rest.
start_sealed_game inverted den.csv --seed 1
assert_equal 32 "${#seal}"
assert_not_contains "$seal" "$(morale seal g --format json | jq -er .seal)"
play_events 'wolves down 2' 'bats arrive 3 side den' 'rats arrive 2 side den'
assert_contains 'arrived later: bats, rats.' "$(morale verify g "$seal")"
play_events undo
assert_contains 'arrived later: bats.' "$(morale verify g "${seal^^}")"
assert_equal '[true,["bats"],true,["wolves","goblins","heroes"]]' \
  "$(query_verify '[.verified, .["not-covered"], .sealed.groups[0].lair, [.sealed.groups[].name]]')"
second_seal=$(morale seal g)
assert_not_contains 'later' "$(morale verify g "$second_seal")"
play_events undo
assert_exit_status 1 'changed what was sealed for bats' morale verify g "$second_seal"
assert_verifies
assert_exit_status 1 'not made from this game' morale verify g "${seal//?/0}"
assert_exit_status 1 '32 hexadecimal' morale verify g "${seal:1}"
assert_exit_status 1 '32 hexadecimal' morale verify g "${seal:1}z"
assert_usage_error 'Cannot open' verify nowhere.game "$seal"
assert_usage_error 'Cannot open' seal nowhere.game
sed '1s/"lair":true/"lair":false/' g >damaged
assert_verify_fails damaged damaged
assert_forgery_fails 'before the seal has changed' '1s/"lair":true/"lair":false/'

# A change to what was sealed fails for good: reversed, undone, or made before the seal's line.
play_events 'wolves set fearless'
assert_verify_fails 'changed what was sealed for wolves'
play_events 'wolves set no-fearless'
assert_equal '{"verified":false}' "$(morale verify g "$seal" --format json 2>/dev/null || :)"
play_events undo undo
assert_verify_fails 'wolves set fearless (undone)'
rm g && morale new g inverted den.csv --seed 1 >/dev/null
play_events 'wolves set endures 1' 'goblins fear'
seal=$(morale seal g)
play_events undo
assert_verifies
play_events undo 'wolves set endures 3' 'wolves down 4' undo undo 'wolves set endures 1'
assert_verify_fails '"undo: wolves set endures 1", has changed what was sealed'

# A sealed game with a seed takes no typed dice, in any interface, even after an undo.
start_sealed_game moldvay orcs.csv --seed 2
play_events 'heroes fear' undo
cp g unchanged
assert_usage_error 'no typed dice' play g orcs down 1 --rolled 1,1
assert_usage_error 'no typed dice' play g orcs down 1 --real-dice
assert_usage_error 'no typed dice' play g --real-dice </dev/null
assert_usage_error 'no typed dice' play g <<<'orcs down 1 --rolled 1,1'
assert_contains 'no typed dice' "$(jq -cn --rawfile game g \
  '{verb: "play", game: $game, events: [{event: "orcs down 1", rolled: [1, 1]}]}' | morale batch)"
cmp g unchanged

# Nor can it be sealed over typed dice. A game without a seed takes them as ever.
rm g && morale new g moldvay orcs.csv --seed 2 >/dev/null
play_events 'orcs down 1 --rolled 1,1'
assert_usage_error 'cannot be sealed until this event is undone: Line 2, "orcs down 1", has typed dice' seal g
play_events undo
seal=$(morale seal g)
assert_verifies
start_sealed_game moldvay orcs.csv --real-dice
play_events 'orcs down 1 --rolled 6,6'
assert_verifies
assert_forgery_fails 'rules do not give' '3s/"result":"breaks"/"result":"holds"/'

# Every undo and event after the seal is listed. The orcs' first check is 1, 6.
start_sealed_game moldvay orcs.csv --seed 2
play_events 'orcs down 1' undo 'heroes fear' 'orcs down 1' 'orcs arrive 100'
assert_equal '[1,[3,"orcs down 1",[1,6],true],[4,"orcs down 1",3],[5,"heroes fear",[]],[6,"orcs down 1",[1,6]],[7,"orcs arrive 100",[]]]' \
  "$(query_verify '[.undos, (.history[] | [.line, .event, .rolled, .undone, .undo | values])]')"
report=$(morale verify g "$seal")
assert_contains 'Undos since the seal, listed below: 1.' "$report"
assert_contains 'orcs down 1 (undone). Dice 1, 6. orcs: down 1, tests 1.' "$report"
assert_contains 'undo: orcs down 1.' "$report"
assert_contains 'orcs arrive 100. orcs: size 106.' "$report"
assert_equal $'Sealed\norcs down 1 (undone)\nundo: orcs down 1\norcs down 1' \
  "$(morale show g --log | grep -E 'Sealed|orcs down')"

# Correct sums do not make a forgery verify.
assert_equal "$(<g)" "$(recompute_sums <g)"
assert_forgery_fails 'Line 6, "orcs down 1", has typed dice' '6s/"rolled":\[1,6\]/"rolled":[1,1]/'
assert_forgery_fails 'Line 3, "orcs down 1 (undone)", has typed dice' '3s/"rolled":\[1,6\]/"rolled":[1,1]/'
assert_forgery_fails 'rules do not give' '6s/"rolled":\[1,6\]/"rolled":[]/'
assert_forgery_fails 'rules do not give' '6s/"tests":1/"tests":2/'
assert_forgery_fails 'rules do not give' '7s/"size":106/"size":106,"fled":true/'
assert_forgery_fails 'rules do not give' '7s/orcs arrive 100/orcs arrive 1/'
assert_forgery_fails 'rules do not give' '7s/orcs arrive 100/nothing/'
assert_forgery_fails 'rules do not give' '6s/"tests":1/"tests":2/; 6s/"after"/"version":1,&/'
assert_forgery_fails 'rules do not give' \
  '7s/"after"/"state":{"groups":[{"name":"orcs","size":9,"system":"moldvay","score":7}]},&/'
assert_forgery_fails 'wrong event number' '7s/"number":3/"number":4/'
assert_forgery_fails 'does not follow' '7s/"after":6/"after":5/'
assert_forgery_fails 'does not follow' '4s/"undo":3/"undo":1/'
assert_forgery_fails 'does not follow' '4s/"undo":3/&,"changes":{}/'
assert_forgery_fails 'before the seal has changed' '1s/"version":2/"version":1/'
sed -E '3s/"changes"/changes/' g | recompute_sums >forged # on an abandoned branch
assert_verify_fails 'Line 3 of the game is damaged' forged
assert_usage_error 'Line 3 of the game is damaged' show forged --log
assert_usage_error 'Line 3 of the game is damaged' seal forged
start_sealed_game inverted den.csv --seed 1
for edit in 's/"state":\{"groups":\[\{/&"down":1,/' 's/"rolled":\[[0-9]/&0/' 's/"size":"7"/"size":"x"/'; do
  sed -E "2d; $edit" g | recompute_sums >forged
  assert_usage_error 'cannot be sealed' seal forged
done

# Honest games of every kind verify, across undos and lines that hold the whole state.
start_sealed_game mac ridge.csv --seed 1
for _ in {1..50}; do printf '%s\n' 'Line tests modifier 10' end-move; done | morale play g >/dev/null
play_events undo undo 'Line fires Militia 100' 'Line disordered' end-move end-battle
assert_equal '[2,0,106]' "$(query_verify '[.undos, .unconfirmed, (.history | length)]')"
start_sealed_game battle ford.csv --seed 1
play_events draw 'Militia loses 1' undo draw 'Red concedes'
assert_equal '["armies"]' "$(query_verify '.sealed | keys')"
assert_contains 'cup: drawn 1.' "$(morale verify g "$seal")"
mv g first-battle
start_sealed_game battle ford.csv --seed 1 --after first-battle --draws 3
assert_contains resolve "$(morale verify g "$seal")"
for edit in 's/"previous":\{"cup":\[\{/&"luck":1,/' 's/("previous":.*)"units":\[(.*"rolled")/\1"units":[{"name":"x"},\2/'; do
  sed -E "2d; $edit" g | recompute_sums >forged
  assert_usage_error 'cannot be sealed' seal forged
done

# Stored games verify, and play on. Never regenerate them: if a rule's correction
# breaks one of version 2, raise JOURNAL_VERSION.
cp "$ROOT"/tests/fixtures/games/* .
open_fixture() { cp "$1.game" g && seal=$(<"$1.seal"); }
while read -r name undo_count event; do
  open_fixture "$name"
  assert_equal "[true,$undo_count]" "$(query_verify '[.verified, .undos]')"
  play_events undo "$event"
  assert_verifies
  seal=$(morale seal g)
  play_events undo "$event"
  assert_verifies
done <<'END'
encounter-seeded-1 1 orcs down 2
battle-seeded-1 1 draw
ledger-seeded-1 1 end-battle
ledger-ended-early-1 0 end-battle
encounter-2 1 bats fear
battle-2 1 draw
ledger-2 1 end-battle
END

# Version 1 threw 5, 5 for the orcs, and 3, 1 after the undo. From now on it is 1, 6.
open_fixture encounter-seeded-1
assert_equal '[[5,5],[3,1]]' "$(query_verify '[.history[] | select(.event == "orcs down 1").rolled | values]')"
assert_contains 'depended on the order of play' "$(morale verify g "$seal" | tr '\n' ' ')"
assert_forgery_fails 'typed dice' '6s/"rolled":\[3,1\]/"rolled":[1,1]/'
assert_forgery_fails 'changed what was sealed' '6s/"tests":1/&,"score":12/'
sed -E '6s/"tests":1/"tests":2/' g | recompute_sums >forged
assert_contains 'orcs down 1. NOT CONFIRMED.' "$(morale verify forged "$seal")"
assert_usage_error 'no typed dice' play g orcs down 2 --rolled 1,1
play_events undo 'orcs down 1'
assert_equal '[2,[1,6]]' "$(query_verify '.history[-1] | [.version, .rolled]')"
open_fixture ledger-ended-early-1 # Its end-battle threw no dice for the move's tests.
assert_equal '["end-battle"]' "$(query_verify '[.history[] | select(.unconfirmed).event]')"
open_fixture typed-dice-1
assert_verify_fails 'has typed dice'
assert_contains '4 of 6 left' "$(morale play g orcs down 1)"
open_fixture reversed-1
assert_verify_fails 'changed what was sealed'
