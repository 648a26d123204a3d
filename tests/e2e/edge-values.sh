#!/usr/bin/env bash
# Uncommon spellings and values, each with the answer that it must give.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# assert_reply EXPECTED FILTER REQUEST
assert_reply() { assert_equal "$1" "$(tr -d '\n' <<<"$3" | morale batch | jq -c "$2")"; }

# A row-number column, with or without the heading that pandas gives it.
for heading in '' 'Unnamed: 0'; do
  printf '%s\n' "$heading,name,rating" 1,Line,5 >numbered.csv
  morale new "numbered$heading.game" mac numbered.csv >/dev/null
  assert_equal Line "$(morale show "numbered$heading.game" --format json | jq -r '.units[0].name')"
done
printf '%s\n' name,rating Line,5 Totals,5 >totals.csv
assert_usage_error Totals new totals.game mac totals.csv

# A roster's type may call a group the players.
for type in player PC; do
  printf '%s\n' name,size,type "heroes,4,$type" >party.csv
  morale new "$type.game" referee party.csv >/dev/null
  assert_equal true "$(morale show "$type.game" --format json | jq '.groups[0].players')"
done

# Paths that cannot name a game are the user's error.
mkdir directory.game
assert_usage_error directory.game undo directory.game
assert_usage_error 'Not a directory' show party.csv/game
assert_usage_error 'too long' show "$(printf 'x%.0s' {1..300})"

# The mean of d4 - 5 is 5/2 - 5.
assert_reply '"-5/2"' .mean '{"verb":"odds","rule":"d4-5","mean":true}'
assert_contains 2.50 "$(morale odds d4-5 --mean)"
assert_usage_error seed roll d6 --seed 7x
assert_usage_error seed roll d6 --seed 99999999999999999999
assert_usage_error backwards odds 2d6 --where total=9..3
assert_usage_error high odds 2d6 --where total=3..high
assert_usage_error score convert bestiary.csv --x score
assert_equal 2.4 "$(morale rules --clause 2.4 --format json | jq -r .number)"

# JSON's other scalars are read as their text.
printf '%s\n' '[{"name":"Rat","morale":7,"tame":false,"wild":true}]' >booleans.json
assert_equal 7 "$(morale convert booleans.json --format json | jq -s '.[0].score')"
assert_reply '"13/18"' '.odds[0].p' \
  '{"verb":"odds","rule":"moldvay","inputs":{"score":8,"fearless":false,"modifier":null}}'
assert_reply '"bad-request"' .error.code '{"verb":"odds","rule":"moldvay","inputs":[8]}'
assert_reply '"bad-request"' .error.code \
  '{"verb":"play","system":"mac","roster":[{"name":"Line","rating":5}],"events":[7]}'
assert_reply 2 '.warning | split("\n") | length' '{"verb":"play","system":"moldvay","roster":[
  {"name":"Ants","size":2,"score":"7 (9 in lair)"},{"name":"Bees","size":2,"score":"7 (9 in lair)"}]}'

# A range of flags, a choice of formats, and options that do not apply.
assert_contains no "$(morale odds inverted --lair false,true --where breaks-at=first)"
assert_usage_error 'one figure' odds 2d6 --brief
assert_usage_error 'one figure' odds moldvay --score 7,8 --where result=breaks --brief
assert_usage_error 'one' convert bestiary.csv --x 8,9
printf '%s\n' name,morale Ghost,none >no-scores.csv
assert_usage_error score fit --dice 2d6 --bestiary no-scores.csv
assert_usage_error purple roll battlelore-attack --rolled purple
assert_usage_error 9.99 rules --clause 9.99

# Each cell has the score 8, whatever else it says.
for cell in '8 (p. 12)' '8[3]' '8 [3]' '8 (2d6)' '8 (x2)' '8 (or 9)' 'ML: 8'; do
  printf 'name;morale\nRat;%s\nBat;7\nCat;9\n' "$cell" >cells.csv
  assert_equal 8 "$(morale convert cells.csv --format json 2>/dev/null | jq -s '.[0].score')"
done
for heading in 'Morale (2d6)' 'Morale (d)' 'Morale (mod 2)'; do
  printf 'name,%s\nRat,8\n' "$heading" >heading.csv
  assert_equal 8 "$(morale convert heading.csv --format json | jq -s '.[0].score')"
done
for heading in 'Morale (2d8)' 'Morale (3d6)'; do
  printf 'name,%s\nRat,8\n' "$heading" >heading.csv
  assert_usage_error scale convert heading.csv
done

# A line of a chart may end in impossible cells.
assert_contains '</svg>' \
  "$(morale odds brigade --unshaken 0..6 --units 3,4 --where result=withdraws --format svg)"
assert_contains 'Neither throws' "$(morale rules --clause 2.4 --brief --format latex --fragment)"
assert_contains never "$(morale odds moldvay --score 8 --where broke-at=1,never)"
assert_contains 100% "$(morale odds moldvay --score 8 --where broke-at=1,never)"

# Values of the wrong JSON type, and a seed or an input that is far too large.
for request in '"verb":"compare","systems":[7]' '"verb":"roll","rule":7' \
  '"verb":"play","system":"mac","roster":[{"name":"Line","rating":5}],"events":["Line melee",7]' \
  '"verb":"play","system":"mac","roster":[7]' \
  '"verb":"play","system":"mac","roster":[{"name":"Line","rating":{}}]' \
  '"verb":"play","system":"mac","roster":[{"name":"Line","rating":5.5,"side":null}]' \
  '"verb":"play","system":"battle","roster":[{"name":"A"}],"settings":{"draws":true,"x":false}' \
  '"verb":"roll","rule":"d6","seed":1e30' \
  '"verb":"odds","rule":"moldvay","inputs":{"score":1e30}' \
  '"verb":"sim","rule":"d6","runs":1e30' '"verb":"undo"'; do
  assert_reply true 'has("error")' "{$request}"
done
assert_reply '"13/18"' '.odds[0].p' \
  '{"verb":"odds","rule":"moldvay","inputs":{"score":8},"mean":false,"by":null}'
assert_reply '[1,2]' .id $'{"id":[1,\r2],"verb":"odds","rule":"d2"}'

# An ambush tests before anyone falls: 2d6 beats 8 in 10 throws of 36.
assert_contains 27.8% "$(morale compare baseline --size 3 --ambushed)"
assert_contains 'wil' "$(morale sim fight --system moldvay,cairn --score 7,8 --wil 9,10 \
  --size 2 --down 1 --runs 9 --seed 1)"
assert_usage_error Usage seal
assert_usage_error Usage manual extra
printf '%s\n' name,ml,hd "Rat,'8,1" '"Bat	Cave",7,1' >controls.csv
assert_contains 'Bat Cave' "$(morale convert controls.csv --format markdown 2>/dev/null)"
