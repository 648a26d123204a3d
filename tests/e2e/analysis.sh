#!/usr/bin/env bash
# compare, fit and convert, on the command line.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

get_best_fit() { morale fit --format json --top 1 "$@" | cut -d, -f1-3; }

# Known fits. The d20's errors are in tests 1 and 2 of scores 7, 8 and 9.
assert_contains '{"x":11,"y":7,"z":3,"error":"959/6480"' "$(morale fit --dice d20 --format json)"
assert_equal '{"x":7,"y":6,"z":1' "$(get_best_fit --dice 2d6)"
assert_equal '{"x":8,"y":6,"z":1' "$(get_best_fit --dice 2d6 --lean flee)"
assert_equal '{"x":7,"y":6,"z":1' "$(get_best_fit --dice 2d6 --scores 7..9)"
assert_equal '{"x":4,"y":3,"z":1' "$(get_best_fit --dice 2d6-3)"
assert_equal '{"x":7,"y":6,"z":0' "$(get_best_fit --dice 2d6 --scores 8)"
assert_equal 5 "$(morale fit --dice d20 --format json | wc -l)"
assert_equal "$(morale fit --dice d12 --scores 5,6,7,8,9 --format json)" \
  "$(morale fit --dice d12 --bestiary bestiary.csv --format json)"
assert_contains '959/6480' "$(morale fit --dice d20)"
assert_contains 'moldvay 7 by test 1' "$(morale fit --dice d20 --format csv)"
assert_contains '10 by test 2' "$(morale fit --dice d8 --scores 6,10)"
assert_not_contains '8 by test' "$(morale fit --dice d8 --scores 6,10 --format csv)"
assert_contains '11/7/3' "$(morale fit --dice d20 --format svg)"
assert_contains ' 0.' "$(morale fit --dice 30d6 --top 1)"
assert_usage_error 'needs --dice' fit
assert_usage_error 'dice' fit --dice 2q6
assert_usage_error 'at most 1000 totals' fit --dice d1001
assert_usage_error 'of zero' fit --dice d6+2000000
assert_usage_error 'additions; the maximum is 200000000' fit --dice 300d4 --scores 2..12
for scores in 1 13 9..7 7x '7,'; do assert_usage_error 'scores is' fit --dice d6 --scores "$scores"; done
assert_usage_error 'not both' fit --dice d6 --scores 7 --bestiary bestiary.csv
assert_usage_error 'flee' fit --dice d6 --lean left
assert_usage_error 'top' fit --dice d6 --top 0
assert_usage_error 'absent.csv' fit --dice d6 --bestiary absent.csv
printf 'name,ml\nShade,varies\n' >none.csv
assert_usage_error 'no monster with a score' fit --dice d6 --bestiary none.csv

# Moldvay 8 tests at the first casualty and at half: 1 - 13/18, 1 - (13/18)^2.
comparison=$(morale compare moldvay --size 4 --format json)
assert_contains '"inputs":{"score":8}' "$comparison"
assert_contains '"broken":["0","5/18","155/324","155/324"]' "$comparison"
assert_contains '"fall":["0","5/18","65/324","0","169/324"]' "$comparison"
assert_contains '"mean-fall":"224/81"' "$comparison"
assert_contains '"broken":["1/6","7/12"]' "$(morale compare inverted --ambushed --size 2 --format json)"
assert_contains '"broken":["0","1/2"]' "$(morale compare vanilla:save=10 --save 3 --size 2 --format json)"
assert_equal 10 "$(morale compare --format json | wc -l)"
assert_equal 4 "$(morale compare moldvay cairn --score 7..9 --format json | wc -l)"
assert_contains 'd20, not cowardly, lair' "$(morale compare inverted:variant=d20:lair:cowardly=false)"
assert_contains 'moldvay (score 9)' "$(morale compare moldvay --score 8,9 --size 20)"
assert_contains 'black-hack' "$(morale compare --format svg)"
assert_contains 'system,settings,0' "$(morale compare baseline --fear --format csv)"
assert_usage_error 'moldvay' compare moldvey
assert_usage_error 'wil' compare moldvay --wil 9
assert_usage_error 'score' compare moldvay:score=13
assert_usage_error 'down cannot be set' compare --down 3
assert_usage_error 'size' compare --size 0
assert_usage_error 'too much to compare' compare vanilla --save 1..4 --size 1000
assert_usage_error 'at most 40' compare baseline --score 2..12 --modifier 0..3

# Score 8 is 5/18 and 155/324. Unmodified, the standard rule gives 1/6 and
# 7/12; with +1, 1/12 and 5/12; with -1, 5/18 and 13/18.
lines=$(morale convert bestiary.csv --format json)
assert_equal 7 "$(wc -l <<<"$lines")"
assert_contains '"Marsh Reaver","score":8,"alternatives":[],"fearless":false,"modifier":0,"moldvay":["5/18","155/324"],"inverted":["1/6","7/12"]' "$lines"
assert_contains '{"score":12,"condition":"on its bridge","modifier":6}' "$lines"
assert_contains '"Barrow Sentry","score":12,"alternatives":[],"fearless":true,"modifier":null' "$lines"
assert_contains '"Changeling","score":null' "$lines"
assert_contains '"inverted":["3/10","1/2"]' "$(morale convert bestiary.csv --variant d20 --format json)"
assert_contains 'no score in "varies"' "$(morale convert - <bestiary.csv)"
assert_contains '"score":8,"monsters":1,"share":"1/7"' "$(morale convert bestiary.csv --histogram --format json)"
assert_equal 8 "$(morale convert bestiary.csv --format csv | wc -l)"

printf 'Monster;ML;Type\n=Imp & <Co>_1;8\nTitan;13\nShade;\nWight;7/9;undead\n' >irregular.csv
assert_exit_status 0 'row 3: Titan has morale "13"' morale convert irregular.csv
assert_contains '"Titan","score":null' "$(morale convert irregular.csv --format json 2>/dev/null)"
assert_contains 'Imp &amp; &lt;Co&gt;_1' "$(morale convert irregular.csv --format svg 2>/dev/null)"
assert_contains 'Imp \& ' "$(morale convert irregular.csv --format latex 2>/dev/null)"
assert_not_contains $'\n=Imp' "$(morale convert irregular.csv --format csv 2>/dev/null)"
printf '%s\n' name,ml 'Imp,8 (+1 to hit)' 'Hag,9 (flees fire)' 'Elk,Aug-10' 'Ape,8 (14 in rage)' \
  'Rat,6 (8 in packs of 4; 2 bites)' 'Bat,6 (8 in packs of 4)' 'Owl,ML 8.0' >annotated.csv
lines=$(morale convert annotated.csv 2>/dev/null)
assert_contains 'from "8 (+1 to hit)"' "$lines"
assert_contains 'from "9 (flees fire)"' "$lines"
assert_contains '8 in packs of 4 (0); from "6 (8 in' "$lines"
assert_equal 0 "$(grep -cE '^(Bat|Owl).*from' <<<"$lines")"
assert_exit_status 0 'row 4: Elk has morale "Aug-10"; that is a date' morale convert annotated.csv
assert_exit_status 0 'rage)"; an alternative outside 2 to 12 is left out' morale convert annotated.csv
assert_exit_status 0 'row 2: Ranger has type "Undead hunter", and is not taken to be fearless' \
  morale convert - <<<$'name,type,ml\nRanger,Undead hunter,9'
assert_usage_error 'no "morale" column. Is "Moral" meant' convert - <<<$'Name,Moral\nImp,7'
printf 'name,ml\n\xc9lan,7\n' >latin.csv
assert_usage_error 'line 2' convert latin.csv
assert_contains 'Élan' "$(morale convert latin.csv --encoding windows-1252)"
printf 'name,type\nImp,fey\n' >short.csv
assert_usage_error '"morale" column' convert short.csv
assert_usage_error 'Cannot read' convert .
assert_usage_error 'one value' convert bestiary.csv --x 8,9
assert_usage_error 'variant' convert bestiary.csv --variant d30

# Names reach LaTeX as they were typed, in any script.
assert_contains '{Леший} \moraleunicode{9B3C}{鬼} &' "$(morale convert - --format latex <<<$'name,ml\nЛеший 鬼,7' 2>/dev/null)"
assert_exit_status 0 'U+041B. Run lualatex' morale convert - --format latex <<<$'name,ml\nЛеший,7'
assert_equal '' "$(morale convert - --format latex <<<$'name,ml\nŻółw,5' 2>&1 >/dev/null)"

# Moldvay 8 in a group of 4 loses 224/81 on average.
assert_contains '>2.77<' "$(morale compare moldvay --size 4 --format svg)"
assert_contains 'Settings: moldvay score 8.' "$(morale compare moldvay --chart --fragment --format latex)"

# An empty bestiary, and one with an 80-character heading.
assert_contains '"score":8,"monsters":0,"share":"0"' "$(morale convert - --histogram --format json <<<name,ml)"
printf 'Name,%080d,ML (2d6)\nImp,x,"8 (10 if led, 6 by day)"\n' 0 >long-heading.csv
assert_contains '10 if led (+3); 6 by day (-3)' "$(morale convert long-heading.csv)"
assert_contains '"modifier":3},{"score":6,"condition":"by day"' "$(morale convert long-heading.csv --format json)"
assert_usage_error 'x is "high"' convert bestiary.csv --x high

# A score of 8 less 2 fails the check at half strength on 21 throws of 36.
assert_contains '"7/12"' "$(morale compare errant --modifier -2 --size 2 --format json)"
assert_contains '"7/12"' "$(morale compare errant:modifier=-2 --size 2 --format json)"
assert_contains 'Usage: morale compare' "$(morale compare moldvay:score=7 --help)"
