#!/usr/bin/env bash
# The verbs of a game in progress, as a referee uses them.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
query_game() { morale show "$1" --format json | jq -c "$2"; }

# An encounter: wolves break at their third test, goblins at their second.
morale new den.game inverted den.csv --rolled 3,3,2,4 >/dev/null
assert_usage_error 'already exists' new den.game inverted den.csv --seed 1
assert_contains '6 of 7 left' "$(morale play den.game WOLVES down)"
assert_equal '["holds","breaks","holds"]' \
  "$(morale play den.game 'goblins down 4' --format json | jq -c '[.groups[].result]')"
assert_equal '[2,"no more"]' "$(query_game den.game '.groups[0] | [.tests, .["can-endure"]]')"
assert_contains 'goblins down 4' "$(morale show den.game --log)"
assert_equal '[null,"wolves down"]' \
  "$(morale show den.game --log --format json | jq -c '[.log[:2][].event | strings |= ascii_downcase]')"
assert_equal 'Undone: goblins down 4' "$(morale undo den.game)"
assert_equal '[1,0,0]' "$(query_game den.game '[.groups[].down]')"
assert_equal '"WOLVES down"' "$(morale undo den.game --format json | jq .undone)"
assert_usage_error 'nothing to undo' undo den.game
assert_equal 5 "$(wc -l <den.game)"
assert_contains 'GROUP down [N]' "$(morale play den.game help)"

# A rejected event leaves the file unchanged.
cp den.game before.game
assert_usage_error 'Did you mean wolves?' play den.game wolfs down 3
assert_usage_error 'add "side den", or another. Did you mean wolves?' play den.game wolfes arrive 3
assert_usage_error 'too many' play den.game wolves down 8
assert_usage_error '2 more are due, for a throw of 2d6' play den.game bats arrive 3 side den
assert_usage_error '1 more is due' play den.game bats arrive 3 side den --rolled 1
assert_usage_error '7' play den.game bats arrive 3 side den --rolled 1,7
assert_usage_error 'x' play den.game bats arrive 3 side den --rolled x
assert_usage_error 'UTF-8' play den.game $'b\xe4ts' arrive 3 --rolled 1,1
assert_usage_error 'at most 1000 bytes' play den.game "$(printf '%1001s' bats)"
assert_usage_error 'needs an event' play den.game --rolled 1,1
cmp den.game before.game

# A misspelling that creates a group or a side gets a suggestion.
output=$(morale play before.game wolfes arrive 3 side dens --rolled 6,6)
assert_contains 'wolfes: a new group. Did you mean wolves? If so, undo.' "$output"
assert_contains 'alone on the side dens. Did you mean den?' "$output"
output=$(morale play before.game spiders arrive 3 side DEN --rolled 6,6)
assert_contains 'spiders: a new group.' "$output"
assert_not_contains 'undo' "$output"
assert_not_contains 'allies' "$output"

# The players' view omits the secret columns, in every format.
assert_equal '["down","name","result","side","subdued"]' \
  "$(morale show den.game --players --format json | jq -c '.groups[0] | keys')"
for format in text csv markdown latex svg; do
  assert_contains 'wolves' "$(morale show den.game --format $format)"
  assert_not_contains 'endure' "$(morale show den.game --players --format $format)"
done
assert_usage_error 'would show the players' show den.game --players --log
assert_usage_error 'no CSV form' show den.game --log --format csv
morale play den.game '<b>50% & co' arrive 3 side 'far away' --rolled 6,6 >/dev/null
assert_equal '"far away"' "$(query_game den.game '.groups[3].side')"
assert_contains '&lt;b&gt;50% &amp; co' "$(morale show den.game --format svg)"
assert_contains '50\% \& co' "$(morale show den.game --format latex)"

# A seed determines the dice: they differ between checks, and repeat after an undo.
printf 'name,size,save\nrats,99,20\n' >rats.csv
get_next_faces() { morale play "$1" rats down 8 --format json | jq -c .rolled; }
morale new a.game vanilla rats.csv --seed 5 >/dev/null
morale new b.game Vanilla rats.csv --seed 5 >/dev/null
first=$(get_next_faces a.game)
assert_equal "$first" "$(get_next_faces b.game)"
second=$(get_next_faces a.game)
assert_not_contains "$first" "$second"
morale undo a.game >/dev/null
assert_equal "$second" "$(get_next_faces a.game)"
assert_equal 5 "$(query_game a.game .seed)"
assert_equal null "$(morale show a.game --players --format json | jq .seed)"
assert_equal '"number"' "$(morale new c.game vanilla rats.csv --format json | jq '.seed | type')"
assert_usage_error 'not both' new d.game vanilla rats.csv --seed 1 --rolled 1
assert_usage_error 'seed' new d.game vanilla rats.csv --seed many

# Rosters as spreadsheets export them, and invalid rosters.
printf '\xef\xbb\xbfThe crypt\r\n\r\nNAME;Size;Traits;HP\r\nÉlite guards;5;Undead, lair;9\r\n;;;\r\n' >crypt.csv
assert_exit_status 0 'column "HP" is ignored' morale new crypt.game inverted crypt.csv
assert_contains '4 of 5 left' "$(morale play crypt.game éLITE guards down)"
printf '%s\n' name,size,score,fearless,traits rats,1000,8,, bats,4,7,true, >clean.csv
morale new clean.game moldvay clean.csv --seed 1 >/dev/null
for header in unit,size,morale 'Group,Number,ML' 'Monster,Size (men),Morale (2d6)'; do
  printf '%s\n' "$header,fearless,traits" 'rats,"1,000",8,-,None' 'bats,4,7,X,—' >typed.csv
  assert_equal '' "$(morale new typed.game moldvay typed.csv --seed 1 2>&1 >/dev/null)"
  assert_equal "$(query_game clean.game .)" "$(query_game typed.game .)"
  rm typed.game
done
printf 'name,group,size\nrats,vermin,4\n' >both.csv
assert_exit_status 0 'column "group" is ignored' morale new both.game wolves both.csv
for size in 1,5 0,500 1,001 -; do
  printf 'name,size\nrats,"%s"\n' "$size" >invalid.csv
  assert_usage_error "size is \"$size\"" new d.game wolves invalid.csv
done
printf 'name,size,score\nrats,4,8\nbats,4,\n' >gap.csv
assert_usage_error 'line 3: For bats' new d.game moldvay gap.csv
assert_usage_error 'rating' new d.game mac gap.csv
assert_usage_error 'Did you mean moldvay?' new d.game moldvey gap.csv
assert_usage_error 'nowhere.csv' new d.game moldvay nowhere.csv
assert_usage_error 'no --table' new d.game inverted den.csv --table den.csv
assert_usage_error 'not an argument' new d.game inverted den.csv --draws 3
assert_usage_error 'Only a battle' new d.game inverted den.csv --after den.game
assert_usage_error 'nowhere.game' new d.game battle ford.csv --after nowhere.game
assert_usage_error 'Cannot create' new nowhere/d.game inverted den.csv
assert_usage_error 'Too few faces' new d.game inverted den.csv --real-dice
[[ ! -e d.game ]] || fail 'a refused game left a file'

# An input that a group's system does not use gets a warning.
printf '%s\n' name,size,score,system,lair,traits rats,4,8,,yes,ambushed 'porters,3,9,companion,,' \
  'bats,4,8,inverted,yes,ambushed' 'ogre,9,8,,no,lone' >mixed.csv
assert_equal 'Warning: for rats, the system moldvay has no use for lair, ambushed.
Warning: for porters, the system companion has no use for score.
Warning: for bats, the system inverted has no use for score.' \
  "$(morale new mixed.game moldvay mixed.csv --rolled 6,6 --format json |
    jq -r '.steps[].text | select(startswith("Warning"))')"
assert_contains 'no use for wil.' "$(morale play mixed.game mice arrive 3 score 7 wil 9)"

# A ledger stores its table, so the table's file may be deleted.
{ echo rating,mac,A,B,C; seq -f '%g,0,10,9,8' 10; } >table.csv
assert_usage_error 'rating' new ridge.game mac ridge.csv --table den.csv
morale new ridge.game mac ridge.csv --table table.csv --real-dice >/dev/null
rm table.csv
assert_contains 'level B' "$(morale play ridge.game militia tests --rolled 2,2,2,2,1)"
assert_contains 'UNIT fires TARGET [YARDS]' "$(morale play ridge.game '?')"
printf 'name,rating,men\nLine,5,1000\nRifles,7,100\n' >unequal.csv
assert_contains 'differ greatly' "$(morale new unequal.game mac unequal.csv)"
morale new ford.game battle ford.csv --draws 3 --seed 1 >/dev/null
assert_equal 3 "$(query_game ford.game .cup.draws)"

# Each volley is worth 5, and only the first brings the point for being under fire.
morale play unequal.game Line fired-on 100 50 >/dev/null
assert_equal "Line: fired on.
It has already had this move's point for being under fire or in melee.
Fire from 100 men at 50 yards adds 5.
MAC 6 + 5 for fire makes MAC 11.
Of its 1000 men, 890 can still fire." \
  "$(morale play unequal.game Line fired-on 100 50 --format json | jq -r '.steps[].text')"
assert_not_contains 'Fire from' "$(morale play unequal.game Line melee)"

# Events may be piped in, with their dice; the first error stops them.
printf '%s\n' '' 'Line tests' '2 2 2' '2 2' 'Old Guard tests --rolled=2,2,2,2,1' \
  show 'show --players' log exit 'Line melee' | morale play ridge.game &>/dev/null
assert_equal '[9,9,10]' "$(query_game ridge.game '[.units[].kept]')"
printf '%s\n' 'Line melee' 'Lime melee' 'Line extra 5' | assert_usage_error 'Lime' play ridge.game
assert_equal 1 "$(query_game ridge.game '.units[2].mac')"
printf 'end-battle\n' | assert_usage_error 'No dice were given' play ridge.game
assert_contains 'UNIT loses [SP]' "$(morale play ford.game help)"
assert_usage_error 'Cannot open' play nowhere.game help
