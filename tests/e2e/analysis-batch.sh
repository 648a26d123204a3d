#!/usr/bin/env bash
# batch answers sim, fit and convert with the JSON of the command line.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# send_request FILTER: jq builds the request, in which $bestiary and $roster are text.
send_request() {
  jq -nc --rawfile bestiary bestiary.csv --rawfile roster ford.csv "$1" | morale batch
}
# assert_same_object FILTER ARGUMENT...: the reply is the command's one line.
assert_same_object() { assert_equal "$(morale "${@:2}" --format json)" "$(send_request "$1")"; }
# assert_same_table FILTER ARGUMENT...: the reply's "table" is the command's lines.
assert_same_table() {
  assert_equal "{\"table\":[$(morale "${@:2}" --format json | paste -sd,)]}" "$(send_request "$1")"
}

assert_same_object '{verb: "sim", rule: "2d6", runs: 9000, seed: 1}' sim 2d6 --runs 9000 --seed 1
assert_same_table '{verb: "sim", rule: "moldvay", inputs: {score: [7, 9], checks: 2},
  by: ["result", "broke-at"], runs: 99, seed: 2}' \
  sim moldvay --score 7,9 --checks 2 --by result,broke-at --runs 99 --seed 2
assert_same_object "{verb: \"sim\", rule: \"battle\", roster: \$roster, inputs: {hit: 3, draws: 4},
  runs: 20, seed: 3}" sim battle --roster ford.csv --hit 3 --draws 4 --runs 20 --seed 3
printf '%s\n' name,army,brigade,sp,national a,Red,First,4,3 b,Blue,Second,5,3 >armies.csv
assert_same_object '{verb: "sim", rule: "battle", by: "winner", runs: 50, seed: 4, roster: [
  {name: "a", army: "Red", brigade: "First", sp: 4, national: 3},
  {name: "b", army: "Blue", brigade: "Second", sp: 5, national: 3}]}' \
  sim battle --roster armies.csv --by winner --runs 50 --seed 4

# fit and convert reply with a table, however many rows it has.
assert_same_table '{verb: "fit", dice: "d20"}' fit --dice d20
assert_same_table '{verb: "fit", dice: "2d6", scores: [6, 8], lean: "flee", top: 1}' \
  fit --dice 2d6 --scores 6,8 --lean flee --top 1
assert_same_table "{verb: \"fit\", dice: \"d12\", bestiary: \$bestiary}" fit --dice d12 --bestiary bestiary.csv
assert_same_table "{verb: \"convert\", bestiary: \$bestiary, variant: \"d20\"}" convert bestiary.csv --variant d20
assert_same_table "{verb: \"convert\", bestiary: \$bestiary, histogram: true}" convert bestiary.csv --histogram
assert_equal '{"table":[]}' "$(send_request '{verb: "convert", bestiary: "name,ml\n"}')"
assert_equal '[["Imp",8,0]]' "$(send_request '{verb: "convert", bestiary: [{name: "Imp", ml: 8, hd: 1}]}' |
  jq -c '.table | map([.name, .score, .modifier])')"
assert_equal "$(morale fit --dice d6 --format markdown)" \
  "$(send_request '{verb: "fit", dice: "d6", format: "markdown"}' | jq -r .text)"

# A warning is part of the reply, and a path is not opened.
assert_contains '"warning":"bestiary, row 2: Titan has morale \"13\"' \
  "$(send_request '{verb: "convert", bestiary: "name,ml\nTitan,13"}' 2>stderr.txt)"
assert_equal '' "$(<stderr.txt)"
for filter in '{verb: "convert", bestiary: "bestiary.csv"}' '{verb: "fit", dice: "d6", bestiary: "bestiary.csv"}' \
  '{verb: "sim", rule: "battle", roster: "ford.csv"}'; do
  assert_contains 'A request cannot name a file' "$(send_request "$filter")"
done
assert_contains 'fit needs --dice' "$(send_request '{verb: "fit"}')"
