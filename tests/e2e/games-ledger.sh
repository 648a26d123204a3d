#!/usr/bin/env bash
# A move of the MAC ledger keeps its state across separate processes.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
query_game() { morale show "$1" --format json | jq -c "$2"; }

# The firer's MAC at the start of the move survives saving and undo.
printf 'name,rating\nRed,5\nBlue,5\n' >pair.csv
morale new pair.game mac pair.csv --real-dice >/dev/null
morale play pair.game Red fires Blue 50 >/dev/null
morale play pair.game Blue extra 5 >/dev/null
morale undo pair.game >/dev/null
assert_contains 'fires the 900 muskets' "$(morale play pair.game Blue fires Red 50)"
assert_equal '[46,46]' "$(query_game pair.game '[.units[].mac]')"

# Saved by 1.0.0 in mid-move: Red fired on Blue for MAC 10, Red scored 20 with
# two routers in sight, and Green routed. Never regenerate it.
cp "$ROOT/tests/fixtures/games/ledger-mid-move-1.game" old.game
morale play old.game Red routers 1 >/dev/null
assert_equal '[2,"B"]' "$(query_game old.game '.units[0] | [.routers, .level]')"
morale play old.game Blue fires Red 250 >/dev/null
morale play old.game end-battle --rolled 5,5,5,5,6,4,4,4,4,4,4 >/dev/null
assert_equal '[80,16]' "$(query_game old.game '[.units[1, 2].casualties]')"
