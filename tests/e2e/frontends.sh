#!/usr/bin/env bash
# batch and the command line give the same answer for every verb that both have.
# BATCH_SCRIPT, if set, is a script for Node that stands in for batch.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

cp "$ROOT"/book/samples/{bestiary,brigades,den,line}.csv .
morale mac-table --format csv >table.csv

# send_request REQUEST: REQUEST is a jq expression, in which each file above is a
# variable that holds its text, as is game.jsonl.
touch game.jsonl
send_request() {
  jq -nc --rawfile bestiary bestiary.csv --rawfile brigades brigades.csv \
    --rawfile den den.csv --rawfile line line.csv --rawfile table table.csv \
    --rawfile game game.jsonl "$1" |
    if [[ ${BATCH_SCRIPT:-} ]]; then node "$BATCH_SCRIPT"; else morale batch; fi
}

# assert_same_json REQUEST VERB ARGUMENT...: a table in the reply stands for the
# command's lines, and a warning for its standard error.
tested_verbs=()
assert_same_json() {
  local expected
  expected=$(morale "${@:2}" --format json 2>/dev/null)
  assert_contains '{"' "$expected"
  assert_equal "$(jq -c . <<<"$expected")" \
    "$(send_request "$1" | jq -c 'del(.warning) | if keys == ["table"] then .table[] else . end')"
  tested_verbs+=("$2")
}

# assert_same_answers REQUEST VERB ARGUMENT... also compares the text formats.
assert_same_answers() {
  assert_same_json "$@"
  for format in text csv latex; do
    assert_equal "$(morale "${@:2}" --format $format 2>/dev/null)" \
      "$(send_request "$1 + {format: \"$format\"}" | jq -r .text)"
  done
}

# shellcheck disable=SC2016 # These are jq's variables.
{
  assert_same_answers '{verb: "rules", rule: "unit"}' rules unit
  assert_same_answers '{verb: "roll", rule: "moldvay", inputs: {score: 8}, seed: 3}' \
    roll moldvay --score 8 --seed 3
  assert_same_answers '{verb: "odds", rule: "moldvay", inputs: {score: [7, 9]}}' \
    odds moldvay --score 7,9
  assert_same_answers '{verb: "odds", rule: "mac-test", inputs: {rating: 5, mac: 20, table: $table}}' \
    odds mac-test --rating 5 --mac 20 --table table.csv
  assert_same_answers '{verb: "sim", rule: "moldvay", inputs: {score: "7..8"}, runs: 300, seed: 5}' \
    sim moldvay --score 7..8 --runs 300 --seed 5
  assert_same_answers '{verb: "sim", rule: "battle", roster: $brigades, inputs: {hit: 2}, runs: 20, seed: 5}' \
    sim battle --roster brigades.csv --hit 2 --runs 20 --seed 5
  assert_same_answers '{verb: "compare", systems: ["moldvay", "cairn"], inputs: {score: 9}, size: 3}' \
    compare moldvay cairn --score 9 --size 3
  assert_same_answers '{verb: "fit", dice: "d8", scores: [7, 8], top: 2}' fit --dice d8 --scores 7,8 --top 2
  assert_same_json '{verb: "fit", dice: "d8", bestiary: $bestiary}' fit --dice d8 --bestiary bestiary.csv
  assert_same_json '{verb: "convert", bestiary: $bestiary}' convert bestiary.csv
  assert_same_answers '{verb: "board", position: $line}' board line.csv

  # A game is the same whether it is a file or the text in a request.
  rm game.jsonl
  morale new game.jsonl inverted den.csv --seed 4 >/dev/null
  assert_equal "$(<game.jsonl)" \
    "$(send_request '{verb: "play", system: "inverted", roster: $den, seed: 4, save: true}' | jq -r .game)"
  reply=$(send_request '{verb: "play", game: $game, events: ["wolves down 4"], save: true}')
  assert_equal "$(morale play game.jsonl wolves down 4 --format json | jq -c '{groups, steps}')" \
    "$(jq -c '{groups, steps}' <<<"$reply")"
  assert_equal "$(<game.jsonl)" "$(jq -r .game <<<"$reply")"

  # A seal's salt is random, so each front end verifies the other's seal.
  reply=$(send_request '{verb: "seal", game: $game}')
  jq -j .game <<<"$reply" >sealed.jsonl
  assert_equal true "$(morale verify sealed.jsonl "$(jq -r .seal <<<"$reply")" --format json | jq .verified)"
  seal=$(morale seal game.jsonl --format json | jq -r .seal)
  assert_same_json "{verb: \"verify\", game: \$game, seal: \"$seal\"}" verify game.jsonl "$seal"
  tested_verbs+=(play seal)
}

# The error for an unknown verb lists those that batch serves; all are tested.
assert_equal "$(printf '%s\n' "${tested_verbs[@]}" | sort -u)" \
  "$(send_request '{}' | jq -r .error.message | sed 's/.*one of //; s/\.$//; s/, /\n/g' | sort)"

# A bestiary's rows may have other keys, and its warnings are in the reply.
reply=$(send_request '{verb: "convert", bestiary: [{name: "Imp", hp: 4, morale: 7}, {name: "Elk", morale: 13}]}')
assert_contains '"Imp"' "$reply"
assert_contains 'Elk has morale "13"' "$(jq -r .warning <<<"$reply")"

# No verb takes a request's string for a path.
for request in '{verb: "convert", bestiary: "bestiary.csv"}' '{verb: "fit", dice: "d8", bestiary: "bestiary.csv"}' \
  '{verb: "sim", rule: "battle", roster: "brigades.csv"}' '{verb: "board", position: "line.csv"}' \
  '{verb: "play", system: "inverted", roster: "den.csv"}'; do
  assert_contains 'cannot name a file' "$(send_request "$request" | jq -r .error.message)"
done
for request in '{verb: "seal", game: "game.jsonl"}' '{verb: "play", game: "game.jsonl"}'; do
  assert_equal bad-file "$(send_request "$request" | jq -r .error.code)"
done
for verb in new show batch conform; do
  assert_equal '["bad-request","verb"]' "$(send_request "{verb: \"$verb\"}" | jq -c '.error | [.code, .input]')"
done
