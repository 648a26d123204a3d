#!/usr/bin/env bash
# Filtering the vectors. tests/vectors.sh checks the whole set.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

morale vectors --rules mac-move,cup,fight,play-mac,play-battle,play-moldvay,board >selected.jsonl
assert_equal 'board play' "$(jq -r 'select(.kind == "games" and (.rule | not)).verb' selected.jsonl | sort -u | xargs)"
assert_equal 'cup fight mac-move' "$(jq -r 'select(.kind != "games").rule' selected.jsonl | sort -u | xargs)"

# A vector does not depend on which others are asked for.
assert_equal "$(jq -c 'select(.rule == "cup" and .kind == "odds")' selected.jsonl)" \
  "$(morale vectors --rules CUP --only odds)"

# The generator finds the range bands and the triggers without being given them.
assert_has_vector() { assert_equal true "$(jq -s "any((.id | contains(\"/\")) and $1)" selected.jsonl)"; }
assert_has_vector '.inputs.yards == 50'
assert_has_vector '.inputs.yards == 51'
assert_has_vector '.inputs.system == "errant" and .inputs.outnumbered'
assert_has_vector '.inputs.subdued > .inputs.down and .kind == "errors" and .inputs.subdued < 100'
assert_has_vector '.system == "battle" and (.events | length) == 8'

# The vectors of a printed rule use only its printed inputs.
assert_not_contains '"passed"' "$(morale vectors --rules moldvay)"
assert_contains '"passed"' "$(<selected.jsonl)"
assert_not_contains '"steps"' "$(<selected.jsonl)"

assert_equal 20 "$(morale vectors --schema | jq '."$defs" | .[."unit-inputs".properties.sp."$ref" | ltrimstr("#/$defs/") | rtrimstr("-value")].allOf[0].anyOf[0].maximum')"
assert_contains 'export type UnitRollRequest = {' "$(morale vectors --types)"
assert_usage_error 'either --schema or --types' vectors --schema --types
assert_usage_error 'No vector' vectors --rules mac-move --only games
assert_usage_error 'moldvay' vectors --rules moldvey

# The schema rejects these, so the program must.
assert_usage_error 'Cannot read the dice' rules '2d'
assert_usage_error 'Cannot read the dice' roll dAk
assert_equal bad-request "$(morale batch <<<'{"verb":"board","position":[],"odds":"no"}' | jq -r .error.code)"
