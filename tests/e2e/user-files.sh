#!/usr/bin/env bash
# Every cell and column of a user's file is parsed, or the file is rejected.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

write_lines() { printf '%s\n' "${@:2}" >"$1"; }

# query_new_game SYSTEM JQ_FILTER ROSTER_LINE...
query_new_game() {
  rm -f game
  write_lines roster.csv "${@:3}"
  morale new game "$1" roster.csv --seed 1 >/dev/null
  morale show game --format json | jq -c "$2"
}

# assert_roster_rejected MESSAGE SYSTEM ROSTER_LINE...
assert_roster_rejected() {
  write_lines roster.csv "${@:3}"
  assert_usage_error "$1" new rejected.game "$2" roster.csv --seed 1
}

# A closed last band is an error beyond its end, by every route.
write_lines bands.csv rating,mac,A,B,C 1-10,0-9,18,15,12 1-10,10-19,20,17,14
assert_contains 'level: B' "$(morale roll mac-test --rating 5 --mac 19 --kept 17 --table bands.csv)"
for verb in roll odds sim; do
  assert_usage_error 'rating 5 ends at MAC 19, but a test is due at MAC 20' \
    "$verb" mac-test --rating 5 --mac 20 --table bands.csv
  assert_usage_error 'ends at MAC 19' "$verb" mac-stand --rating 5 --gain 19 --moves 1 --table bands.csv
  assert_exit_status 0 '' morale "$verb" mac-stand --rating 5 --gain 18 --moves 1 --table bands.csv
done
assert_usage_error 'ends at MAC 19' odds mac-stand --rating 5 --gain d6 --moves 9 --table bands.csv
assert_equal '"table"' "$(jq -c . <<<'
  {"verb":"odds","rule":"mac-test","inputs":{"rating":5,"mac":500,
   "table":[{"rating":"1-10","mac":"0-19","A":18,"B":15,"C":12}]}}' | morale batch | jq .error.input)"
morale new bands.game mac ridge.csv --table bands.csv --seed 1 >/dev/null
morale play bands.game Line extra 20 >/dev/null
assert_usage_error 'ends at MAC 19' play bands.game Line charged
assert_usage_error 'ends at MAC 19' play bands.game end-move

# Release 1.0.0 tested this game's unit at MAC 500 against that table.
cp "$ROOT/tests/fixtures/closed-band-1.0.0.game" old.game
assert_equal 500 "$(morale show old.game --format json | jq '.units[0].mac')"

# A spreadsheet's 7.0 is 7, and a name matches in any case and normal form.
assert_equal '[7,5,1000]' "$(query_new_game wolves '[.groups[].size]' \
  name,size wolves,7.0 'Quân Đỏ,"5,00"' 'rats,"1,000.00"')"
assert_contains '4 of 5 left' "$(morale play game QUÂN ĐỎ down)"
assert_contains '3 of 5 left' "$(morale play game $'QUA\xcc\x82N \xc4\x90O\xcc\x89' down)"
assert_equal '[4,900,120,10]' "$(query_new_game wolves '[.groups[].size]' \
  name,size a,4E+00 b,9.00E+02 c,1.2E+02 d,１０)"
assert_roster_rejected 'row of totals' wolves name,size rats,4 bats,5 Total,9
for size in 7.5 1.000 7. .0 1.25E+01 12E+01 1E+0x 1E+011 1E+01x 1.00000000000000000E+01 ｘ; do
  assert_roster_rejected "size is \"$size\"" wolves name,size "rats,$size"
done

# The error for a bad value gives the range of its system's input.
while read -r system input range; do
  for value in many 99999999; do
    assert_roster_rejected "must be a whole number from $range." "$system" "name,size,$input" "rats,4,$value"
  done
done <<'END'
baseline score 2 to 12
moldvay score 2 to 12
moldvay modifier -2 to 2
errant score 2 to 12
companion charisma 3 to 18
companion loyalty 2 to 12
cairn wil 0 to 20
whitehack target 1 to 20
vanilla save 1 to 20
inverted endures -1 to 3
inverted score 2 to 12
END
assert_roster_rejected 'from -2 to 2.' baseline name,size,system,modifier rats,4,moldvay,x
query_new_game baseline . name,size,score,system rats,4,7, bats,4,7,moldvay cats,4,,wolves >/dev/null
assert_usage_error 'from 2 to 12.' play game rats set score high
assert_usage_error "in the range of the group's system" play game bats set modifier high

# windows-1258 holds back the last letter until the converter is flushed.
printf 'ml,name\n7,Orc' >vietnamese.csv
assert_equal '"Orc"' "$(morale convert vietnamese.csv --encoding windows-1258 --format json | jq .name)"

# query_bestiary JQ_FILTER LINE...: the filter's results, joined by spaces.
query_bestiary() { printf '%s\n' "${@:2}" | morale convert - --format json | jq -r "$1" | paste -sd ' '; }

# write_scores FILE CELL...
write_scores() { { echo name,morale && printf 'Imp,"%s"\n' "${@:2}"; } >"$1"; }

assert_equal '["#1 Squad","Scouts"]' "$(query_new_game wolves '[.groups[].name]' \
  name,size,traits '#1 Squad,7' Scouts,4,)"

# A reference is no score, and a score keeps its label.
write_scores references.csv 'Special (see note 3)' 'Varies (B10)' 'varies by HD (3+)' \
  '8 (see note 3)' '6 (doe) 9 (buck)'
assert_equal 'null null null 8 6' "$(query_bestiary .score "$(<references.csv)")"
assert_equal '0 0 0 0 1' "$(query_bestiary '.alternatives | length' "$(<references.csv)")"
assert_equal doe "$(query_bestiary '.condition // empty' "$(<references.csv)")"
assert_contains '6 doe; 9 buck' "$(morale convert references.csv)"

# assert_scale_rejected MESSAGE CELL...
assert_scale_rejected() {
  write_scores scale.csv "${@:2}"
  assert_usage_error "$1" convert scale.csv
  assert_usage_error "$1" fit --dice d6 --bestiary scale.csv
}
assert_scale_rejected 'runs to 20' 'Steady (11-12)' 'Average (10)' 'Steady (12)' 'Elite (13)' \
  'Unsteady (7)' 'Fearless (20)'
assert_scale_rejected 'runs to 20' 'Steady (12)'
assert_scale_rejected 'runs to 20' 8 10 12 13 15
assert_scale_rejected 'runs to 20' {2..12} {2..12} {13..17}
assert_scale_rejected 'modifiers around 0' 4 0 2 -1 1 3
assert_scale_rejected 'modifiers around 0' +2 +4
assert_scale_rejected 'modifiers around 0' 0 2 4
assert_scale_rejected 'stat lines with no ML' '5 HP, 11 STR, 14 DEX, 7 WIL, bite (d6)' '3 HP, 6 STR, 4 WIL'
assert_usage_error 'Morale (2d10)" is on another' convert - <<<$'Name,Morale (2d10)\nImp,9'
assert_roster_rejected 'runs to 20' moldvay name,size,morale 'Imp,4,Steady (12)'

# Stray cells in a 2d6 column are reported one by one.
write_scores stray.csv 7 8 9 6 8 10 7 0 0 13 'Steady (12)' '3 HP, 4 WIL'
assert_equal '7 8 9 6 8 10 7 null null null null null' "$(query_bestiary .score "$(<stray.csv)" 2>warnings)"
assert_equal 5 "$(grep -c 'counts as none' warnings)"

# Other layouts of a bestiary.
assert_equal 'Farmhand Cat' "$(query_bestiary .name '| Name | ML |' '|---|---|' '| Farmhand | 7 |' '' \
  '*Farmhands carry pitchforks.*' '' '| Name | ML |' '|---|---|' '| Cat | 8 |')"
assert_equal 'Farmhand 7' "$(query_bestiary '.name, .score' NPC,HD,ML Farmhand,1,7)"
assert_equal 'Farmhand 7' "$(query_bestiary '.name, .score' ,HD,ML Farmhand,1,7)"
assert_equal '8 7' "$(query_bestiary .score '[{"name":"Cat","morale":"8"},{"name":"Farmhand","morale":7}]')"
assert_usage_error 'a Markdown table, and JSON' convert - <<<$'- name: Cat\n  morale: 8'
assert_usage_error 'Put it in the column "type"' convert - <<<$'name,ml,Undead?\nWight,9,yes'

# A roster's types and scores are read as a bestiary's, from a file or a request.
filter='[.groups[] | [.score, .fearless, .cowardly, .players]]'
expected='[[9,true,null,null],[7,null,true,null],[null,true,null,null],[8,false,null,null],[null,null,null,true]]'
assert_equal "$expected" "$(query_new_game moldvay "$filter" Name,Size,Morale,Type,Fearless Wight,4,9,Undead \
  'Ant,6,7 (12 once fighting),"insect, cowardly"' 'Jelly,1,special,large ooze' Ghoul,2,8,undead,no \
  Heroes,4,,PC 2>warnings)"
assert_contains 'Ant has morale "7 (12 once fighting)", and starts with score 7' "$(<warnings)"
morale play game Wight down 3 >/dev/null
assert_equal '"holds"' "$(morale show game --format json | jq '.groups[0].result')"
play_roster() { jq -c '{verb: "play", system: "moldvay", seed: 1, roster: .}' <<<"$1" | morale batch; }
assert_equal "$expected" "$(play_roster '[{"name":"Wight","size":4,"morale":9,"type":"Undead"},
  {"name":"Ant","size":6,"score":"7 (12 once fighting)","type":"insect, cowardly"},
  {"name":"Jelly","size":1,"ML":"special","type":"large ooze"},
  {"name":"Ghoul","size":2,"score":8,"type":"undead","fearless":false},
  {"name":"Heroes","size":4,"type":"PC"}]' | jq -c "$filter")"
assert_contains 'runs to 20' "$(play_roster '[{"name":"Imp","size":4,"score":"Steady (12)"}]')"
assert_contains 'from 2 to 12' "$(play_roster '[{"name":"Imp","size":4,"score":"see note 3"}]')"
assert_equal '[4]' "$(query_new_game wolves '[.groups[].size]' '[{"name":"Imp","size":4}]')"
assert_equal '[15,18]' "$(query_new_game wolves '[.groups[].score]' name,size,score a,4,15 b,4,18)"

# An unknown column that would affect play is parsed or rejected.
assert_equal 600 "$(query_new_game mac '.units[0].men' name,rating,size Line,5,600)"
assert_roster_rejected 'column "men"' mac name,rating,bayonets Line,5,600
assert_roster_rejected 'column "men"' mac name,rating, Line,5,600
assert_roster_rejected 'Remove it' mac name,rating,state Line,5,routing
assert_roster_rejected 'column "traits"' wolves name,size,special Wight,4,undead
assert_roster_rejected 'column "traits"' wolves name,size,trait Wight,4,lair
assert_roster_rejected 'column "traits"' wolves name,size,Mindless Wight,4,✓
assert_roster_rejected 'column "modifier"' moldvay name,size,score,bonus Orc,4,7,+1
assert_roster_rejected 'column "modifier"' moldvay name,size,score,modifer Orc,4,7,1
write_lines armies.csv name,army,brigade,sp,national,outcome a,Red,A,4,2,won b,Blue,B,4,2,lost
assert_usage_error 'column "last-battle"' new rejected.game battle armies.csv
assert_usage_error 'column "last-battle"' sim battle --roster armies.csv

assert_equal "$(morale board - <<<$'hex,side,race,mounted\nC3,north,goblin,yes')" \
  "$(morale board - <<<$'hex,side,troops,cavalry\nC3,north,goblin,yes')"
assert_usage_error 'column "race"' board - <<<$'hex,side,unit\nC3,north,goblin cavalry'
assert_usage_error 'column "figures"' board - <<<$'hex,side,models\nC3,north,2'
assert_usage_error 'column "bold"' board - <<<$'hex,side,morale\nC3,north,bold'

write_lines ends.csv 'rating from,rating to,mac from,mac to,A,B,C,notes' 1,10,0,9,18,15,12,3 1,10,10,19,20,17,14,
assert_contains 'level: B' "$(morale roll mac-test --rating 5 --mac 19 --kept 17 --table ends.csv)"
assert_usage_error 'ends at MAC 19' roll mac-test --rating 5 --mac 20 --table ends.csv
assert_usage_error 'column "bonus" is unknown' roll mac-test --rating 5 --mac 0 --table - \
  <<<$'rating,mac,A,B,C,bonus\n1-10,0,18,15,12,+2'

# Harmless columns change nothing.
assert_equal "$(query_new_game moldvay .groups name,size,score Orc,4,7)" \
  "$(query_new_game moldvay .groups 'name,size,score,AC,Hit Dice,Notes,Boss,Mindless,Tactics' \
    'Orc,4,7,6,1,undead,Grukk,no,they run from the undead' 2>warnings)"
assert_not_contains Notes "$(<warnings)"
assert_equal 900 "$(query_new_game mac '.units[0].men' ',name,rating,points,note bayonets' 1,Line,5,120,600 2>warnings)"

# A table in JSON has limits on its values and on its cells.
seq -f '{"k%g":1}' 5000 >sparse.json
assert_usage_error 'cells. Split it' convert sparse.json
{ printf '[{}' && head -c 1500001 /dev/zero | tr '\0' ,; } >long.json
assert_usage_error 'values. Split it' convert long.json
{ printf '{"name":"Orc"' && seq -f ',"k%g":1' 20000 && echo '}'; } >wide.json
assert_usage_error 'more than 20000 different keys by record 1' convert wide.json

# JSON has no header line, so an error about its keys cites no line.
assert_usage_error 'two JSON keys could be "morale"' convert - <<<'[{"name":"Orc","morale":7,"Morale":8}]'
assert_usage_error 'no JSON record has the key "name"' convert - <<<'[{"":1,"morale":7}]'

# Control characters in a name become spaces, and are compared as spaces.
printf 'name,size\n\1\1,4\n' >nameless.csv
assert_usage_error 'needs a name' new names.game inverted nameless.csv
printf 'name,size\nOld Guard,4\n"Old\nGuard",5\n' >duplicates.csv
assert_usage_error taken new names.game inverted duplicates.csv
printf 'name,size\nOld\1Guard,4\n' >guard.csv
morale new names.game inverted guard.csv >/dev/null
assert_contains 'Old Guard: 1 down' "$(morale play names.game $'old\2guard\3down' 1)"
