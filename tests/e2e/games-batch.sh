#!/usr/bin/env bash
# The game requests of batch, which the web tracker also uses.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# send_play_request JQ_MEMBERS JQ_FILTER [FILE]: JQ_MEMBERS reads FILE as $file.
send_play_request() { jq -cn --rawfile file "${3:-/dev/null}" "{verb: \"play\"} + ($1)" | morale batch | jq -jc "$2"; }
assert_request_fails() { assert_contains "$1" "$(send_play_request "$2" .error.message "${3:-/dev/null}")"; }
rats='{system: "wolves", roster: [{name: "rats", size: 8}]}'
line='{system: "mac", roster: [{name: "Line", rating: 5}]}'

assert_equal '["encounter","battle","ledger"]' "$(send_play_request '{id: 1}' '[.kinds[].name]')"
assert_equal '["down","record","groups","n","1"]' \
  "$(send_play_request '{}' '.kinds[0].events[0] | [.name, .befalls, .list, (.details[0] | .name, .default)]')"

# Its files and the command line's are the same files.
send_play_request "$rats + {rolled: [], save: true}" .game >a.game
morale play a.game rats down --rolled 6,6 >/dev/null
# shellcheck disable=SC2016
game='{game: $file}'
send_play_request "$game + {events: [\"rats down 2\", \"undo\", \"rats down\"], save: true}" .game a.game >b.game
assert_equal 'Undone: rats down' "$(morale undo b.game)"
assert_equal '[1,1]' "$(morale show b.game --format json | jq -c '[.events, .groups[0].down]')"
assert_equal '[[],[6,6]]' "$(send_play_request "$game + {log: true, players: false}" '[.log[].rolled]' b.game)"
assert_equal '["events","groups","system"]' "$(send_play_request "$game + {players: true}" keys b.game)"
assert_contains '| rats' "$(send_play_request "$game + {format: \"markdown\"}" .text b.game)"

assert_equal '[[],["rats down 2","rats down"]]' "$(send_play_request "$game + {log: true}" '[.log[].undone | map(.event)]' b.game)"

# A torn line is reported in every format.
head -c -20 a.game >torn.game
assert_contains 'Line 2 of the game was cut short' "$(send_play_request "$game" .warning torn.game)"
assert_contains 'cut short' "$(send_play_request "$game + {format: \"csv\"}" .warning torn.game)"
assert_equal null "$(send_play_request "$game" .warning a.game)"

# A roster gets the warnings that it gets on the command line.
assert_equal 'roster, row 1: ants has morale "7 (12 in lair)", and starts with score 7. Change it with "set score".' \
  "$(send_play_request '{system: "moldvay", roster: [{name: "ants", size: 8, morale: "7 (12 in lair)"}]}' .warning)"

# A seal made through batch verifies on the command line, and the reverse.
send_request() { jq -cn --rawfile file "$1" "{game: \$file} + ($2)" | morale batch; }
send_play_request "$line + {seed: \"18446744073709551615\", save: true}" .game >unsealed.game
send_request unsealed.game '{verb: "seal"}' >reply
jq -j .game reply >sealed.game
morale play sealed.game Line tests >/dev/null
assert_equal "$(morale verify sealed.game "$(jq -r .seal reply)" --format json)" \
  "$(send_request sealed.game "{verb: \"verify\", seal: $(jq .seal reply)}")"
seal=$(morale seal sealed.game)
assert_contains 'The seal holds' "$(send_request sealed.game "{verb: \"verify\", seal: \"$seal\", format: \"text\"}")"
assert_equal '[false,"The seal does not hold. That seal was not made from this game."]' \
  "$(send_request unsealed.game "{verb: \"verify\", seal: \"$seal\"}" | jq -c '[.verified, .warning]')"
assert_equal '["game","text"]' "$(send_request unsealed.game '{verb: "seal", format: "text"}' | jq -c keys)"
assert_contains 'not a game file' "$(send_request unsealed.game '{verb: "seal", game: "unsealed.game"}')"

# The error for too few faces describes the throw that is due.
assert_equal '{"throw":"2d6","count":1,"sides":6}' \
  "$(send_play_request "$game + {events: [{event: \"rats fear\", rolled: [3]}]}" .error.due b.game)"
assert_equal '[2,3,3,4,4,5]' "$(send_play_request "$line + {rolled: [], events: [\"Line tests\"]}" .error.due.faces)"
assert_request_fails '2d6' "$game + {events: [\"rats fear\"], format: \"text\"}" b.game

# The same seed gives the command line's dice.
printf 'name,rating\nLine,5\n' >line.csv
morale new c.game mac line.csv --seed 9 >/dev/null
morale play c.game Line tests >/dev/null
assert_equal "$(<c.game)" "$(send_play_request "$line + {seed: 9, events: [\"Line tests\"], save: true}" .game)"

armies='{system: "battle", seed: 1, roster: [
  {name: "A", army: "Red", brigade: "R", sp: 4, national: 2},
  {name: "B", army: "Blue", brigade: "L", sp: 4, national: 2}]}'
send_play_request "$armies + {events: [\"Red concedes\"], save: true}" .game >first.game
assert_equal '[2,"lost"]' "$(send_play_request "$armies + {after: \$file, settings: {draws: 2}}" \
  '[.cup.draws, .armies[0]["last-battle"]]' first.game)"

# Traits may be a list, and the error for misplaced faces shows where they belong.
make_traits_request() { echo "{system: \"inverted\", seed: 1, roster: [{name: \"rats\", size: 8, traits: $1}]}"; }
assert_equal '[true,true]' "$(send_play_request "$(make_traits_request '["lair", "undead"]')" '.groups[0] | [.lair, .fearless]')"
assert_equal "$(send_play_request "$(make_traits_request '""')" .)" "$(send_play_request "$(make_traits_request '[]')" .)"
assert_request_fails '"3"' "$(make_traits_request '["lair", 3]')"
assert_request_fails 'faces go with it' "$rats + {rolled: [3, 4], events: [\"rats down\"]}"
assert_request_fails 'faces go with it' "$game + {rolled: [3, 4], events: [\"rats down\"]}" a.game

assert_request_fails 'Give a "system"' '{roster: []}'
assert_request_fails 'Give a "system"' '{system: "mac"}'
assert_request_fails 'no system' '{system: "chess", roster: []}'
assert_request_fails 'list of rows' '{system: "mac", roster: "ridge.csv"}'
assert_request_fails 'list of rows' "$line + {table: 3}"
assert_request_fails 'no table' "$rats + {table: []}"
assert_request_fails 'cannot go with' "$rats + $game" a.game
assert_request_fails 'not a game file' "$armies + {after: \"x\"}"
assert_request_fails 'would show the players' "$rats + {players: true, save: true}"
assert_request_fails 'would show the players' "$rats + {players: true, log: true}"
assert_request_fails 'colour' "$rats + {colour: 1}"
assert_request_fails 'seed' "$rats + {seed: \"x\"}"
for key in system settings after events players save log; do
  assert_request_fails "$key" "$rats + {$key: 3}"
done
assert_request_fails 'game' '{game: 3}'
assert_request_fails 'Event 2: An event is' "$rats + {events: [\"rats flees\", 3]}"
assert_request_fails 'An event is' "$rats + {events: [{event: \"rats fear\", roled: [3, 4]}]}"
assert_request_fails 'rolled' "$rats + {events: [{event: \"rats fear\", rolled: {}}]}"
assert_request_fails 'at most 20000 events' "$line + {events: [range(20001) | \"end-move\"]}"
assert_request_fails '200 undos' "$line + {events: [range(300) | \"end-move\", \"undo\"]}"

# The file holds the whole state: events played one command at a time, each from the
# file, write the same lines as events played together in memory.
printf '%s\n' name,size,traits rats,9,children ogre,20,lone >cave.csv
assert_same_journal() {
  rm -f e.game
  morale new e.game "$1" "$2" --seed 3 >/dev/null
  cp e.game started.game
  printf '%s\n' "${@:3}" | morale play e.game >/dev/null
  assert_equal "$(<e.game)" "$(send_play_request "$game + {save: true, events: $(jq -cn '$ARGS.positional' --args "${@:3}")}" \
    .game started.game)"
}
assert_same_journal inverted cave.csv 'rats subdued 3' 'rats finished' 'rats healed 3' 'ogre down 10' \
  'bats arrive 4 system vanilla save 19' 'bats down' 'bats healed' 'bats down' 'rats way-out'
assert_same_journal mac ridge.csv 'Line melee' 'Line tests modifier 10' 'Line disordered' 'Line melee' \
  'Militia routs' 'Old Guard routers 2' end-move end-move end-battle
assert_same_journal battle ford.csv draw 'Militia loses 1 artillery' draw draw 'Battery loses 1' draw draw draw
