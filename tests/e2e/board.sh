#!/usr/bin/env bash
# The verb board: position files, attacks, odds and diagrams.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# The book's formations: hex, friends, morale and room.
get_unit_states() { morale board "$@" --format csv | tr -d '\r' | tail -n +2 | cut -d, -f1,11-13 | xargs; }
assert_equal 'D5,2,bold,4 E5,2,bold,4 D6,2,bold,3' "$(get_unit_states triangle.csv)"
assert_equal 'C5,1,normal,4 D5,2,bold,4 E5,1,normal,4' "$(get_unit_states line.csv)"
diagram=$(morale board turn.csv)
assert_contains $' a3    b3   [C3]  [D3]   e3    f3    g3    h3    i3    j3    k3    l3    m3\n            BF 2  BF 2' "$diagram"
assert_contains '(B4)' "$diagram"
assert_contains 'wood' "$diagram"
assert_contains 'human cav.' "$diagram"
assert_contains 'm9' "$diagram"
assert_not_contains 'm9' "$(morale board turn.csv --close-up)"
assert_equal 0 "$(awk 'length > 80' <<<"$diagram" | wc -l)"

# The book's worked turn: the first attack leaves the second's position.
first_attack=(turn.csv --from D4 --to D3 --rolled 'blue,flag,lore,flag,sword,green')
second_attack=(turn-later.csv --from b4 --to c3 --rolled '5,5,1,6,1,5')
morale board "${first_attack[@]}" --format csv >next.csv
assert_equal "$(morale board turn-later.csv --format csv)" "$(morale board next.csv --format csv 2>&1)"
assert_equal 'B1,0,frightened,0 C2,1,frightened,1 E2,,, D3,1,frightened,2 B4,0,normal,5 D4,0,bold,5' "$(get_unit_states "${second_attack[@]}")"
explanation=$(morale board "${second_attack[@]}")
assert_contains 'Counting green helmets and swords, that is 1 hit: the defender loses 1 of its 4 figures.' "$(morale board "${second_attack[@]}" --format json)"
assert_contains 'The unit from C3 halts on B1.' "$explanation"
assert_contains 'lost: 2, retreated: 2, battles-back: false' "$explanation"
assert_contains '"retreat":["B2","B1"]' "$(morale board "${second_attack[@]}" --format json)"
assert_contains '"lost":1,"retreated":2' "$(morale board blocked.csv --from D4 --to D3 --rolled 5,5,5 --format json)"

# A fresh seed is printed, and repeats the roll.
explanation=$(morale board turn.csv --from D4 --to D3)
seed=$(sed -En 's/.*[( ]seed ([0-9]+)\).*/\1/p' <<<"${explanation//$'\n'/ }")
assert_equal "$explanation" "$(morale board turn.csv --from D4 --to D3 --seed "$seed")"
assert_contains '"seed":7,"rolled":[' "$(morale board turn.csv --from D4 --to D3 --seed 7 --format json)"

# Odds. The supported goblins move on two flags of three dice: 16 in 216.
attack=(turn.csv --from D4 --to D3)
assert_contains '"p":"2/27"' "$(morale board "${attack[@]}" --where retreated=2 --format json)"
assert_contains '"p":"91/216"' "$(morale board "${attack[@]}" --ignore 0 --where retreated=2 --format json)"
assert_contains '{"outcome":{"lost":1},"p":"1/3"}' "$(morale board "${attack[@]}" --odds --battle-dice 1 --format json)"
assert_contains '"mean":"1/3"' "$(morale board "${attack[@]}" --battle-dice 1 --back-dice 1 --by attacker-lost --mean --format json)"
assert_contains '</svg>' "$(morale board "${attack[@]}" --odds --format svg)"

# Diagrams: 113 hexes and five counters; a fight adds its arrows.
assert_equal 118 "$(morale board turn.csv --format svg | grep -c '<polygon')"
svg=$(morale board "${second_attack[@]}" --close-up --format svg)
assert_equal 2 "$(grep -c '<polyline' <<<"$svg")"
assert_equal 1 "$(grep -c 'dasharray="9 6"' <<<"$svg")"
assert_contains '>B4 attacks C3<' "$svg"
assert_contains '>The defender loses 2 figures and retreats 2 hexes.<' "$svg"
assert_not_contains 'battles back' "$svg"
assert_not_contains 'attacks' "$(morale board "${second_attack[@]}" --format svg --fragment)"
# Supported, D5 ignores its one flag and strikes back with a helmet and a flag.
printf 'hex,side\nD5,s\nE5,s\nD6,s\nD4,n\n' >back.csv
assert_contains '>It battles back: the attacker loses 1 figure and retreats 1 hex.<' \
  "$(morale board back.csv --from D4 --to D5 --rolled flag,lore,lore,blue,flag,lore --format svg)"
assert_contains '>impassable</text>' "$(morale board blocked.csv --format svg)"
latex=$(morale board "${second_attack[@]}" --format latex)
assert_contains '\begin{tikzpicture}' "$latex"
assert_contains ',dashed]' "$latex"
assert_contains '\end{document}' "$latex"
assert_equal 2 "$(morale board turn.csv --format markdown | grep -c '^```$')"

# A landmark in a corner, and an attacker driven out of the first frame.
printf 'hex,side,terrain\nM1,north,camp\nL2,south,\n' >corner.csv
assert_equal $((113 + 2 + 1)) "$(morale board corner.csv --format svg | grep -c '<polygon')"
assert_contains '(K4)' "$(morale board corner.csv --from L2 --to M1 --rolled 6,6,6,5,5,6 --close-up)"
printf 'hex,side\n' >empty.csv
assert_contains 'm9' "$(morale board empty.csv --close-up)"

# A spreadsheet's export: byte order mark, title, semicolons and aliases.
printf '\xef\xbb\xbfMy triangle\r\n\r\nHEX;Edge;Colour;Figs (left);Weapons;Notes\r\nd5;S;Blue;4.0;Short Sword;x\r\n;;;;;\r\nE5;South;RED;;shortsword;\r\nd6;s;green;4;Bows;\r\n' >saved.csv
assert_equal "$(morale board triangle.csv)" "$(morale board saved.csv 2>&1)"
printf 'hex,side,terain\nC4,north,camp\n' >misspelled.csv
assert_usage_error 'Put it in the column "terrain"' board misspelled.csv

# Invalid positions and options.
assert_row_rejected() { printf 'hex,side,race\nC4,north,\n\n%s\n' "$2" >bad.csv && assert_usage_error "$1" board bad.csv; }
assert_row_rejected 'Row 4: C4 already holds a unit, from row 2.' c4,south,
assert_row_rejected 'Row 4: hex is "N1"' N1,south,
assert_row_rejected 'Did you mean goblin?' D4,south,gobin
# The book knows one kind of bow, and we do not guess that others fight like it.
printf 'hex,side,weapon\nC4,north,crossbow\n' >bad.csv
assert_usage_error 'Row 2: weapon is "crossbow", but must be long-sword, short-sword or bow' board bad.csv
printf 'hex,banner\nC4,red\n' >bad.csv
assert_usage_error side board bad.csv
assert_usage_error absent.csv board absent.csv
assert_usage_error 'needs both from and to' board turn.csv --from D4
assert_usage_error 'needs both from and to' board turn.csv --to D3
assert_usage_error 'needs both from and to' board turn.csv --odds
assert_usage_error 'from is "Z9"' board turn.csv --from Z9 --to D3
assert_usage_error 'to is "M4"' board turn.csv --from D4 --to M4
assert_usage_error 'no unit stands there' board turn.csv --from A1 --to D3
assert_usage_error 'same side' board turn.csv --from D4 --to B4
assert_usage_error 'not adjacent' board turn.csv --from D4 --to C2
assert_usage_error 'take no seed' board "${attack[@]}" --odds --seed 1
assert_usage_error battle-dice board "${attack[@]}" --battle-dice 0
assert_usage_error 7 board "${attack[@]}" --rolled 7,1,1
assert_usage_error nothing board "${attack[@]}" --where nothing=1
assert_usage_error banana board "${attack[@]}" --rolled banana

# Requests.
send_request() { morale batch <<<"{\"verb\":\"board\",$1}" || true; }
position='"position":[{"hex":"C4","side":"north"},{"hex":"C5","side":"south"}]'
assert_contains '{"outcome":{"retreated":3},"p":"1/216"}' "$(send_request "$position"',"from":"C5","to":"C4","by":["retreated"]')"
assert_contains '"room":3' "$(send_request "$position"',"odds":false')"
# An empty list chooses neither a roll nor the odds.
assert_contains '"room":3' "$(send_request "$position"',"by":[],"rolled":[]')"
assert_contains '"rolled":[' "$(send_request "$position"',"from":"C5","to":"C4","by":[]')"
assert_contains '"p":"1/216"' "$(send_request "$position"',"from":"C5","to":"C4","by":["retreated"],"rolled":[]')"
assert_contains '{"text":"<svg' "$(send_request "$position"',"format":"svg","close-up":true')"
assert_contains 'Did you mean terrain?' "$(send_request '"position":[{"hex":"C4","side":"north","terain":"camp"}]')"
assert_contains '"input":"position"' "$(send_request '"position":"turn.csv"')"
assert_contains '"input":"form"' "$(send_request "$position"',"form":"C5"')"
assert_contains '"input":"from"' "$(send_request "$position"',"from":{}')"
assert_contains '"input":"to"' "$(send_request "$position"',"from":"C5"')"
assert_contains '"input":"mean"' "$(send_request "$position"',"mean":3')"
assert_contains '"input":"rolled"' "$(send_request "$position"',"from":"C5","to":"C4","rolled":5')"

# A fresh seed is reported even where the output is only the new position.
morale board turn.csv --from B4 --to C3 --format csv >after.csv 2>stderr.txt
assert_equal "$(<after.csv)" "$(morale board turn.csv --from B4 --to C3 --format csv --seed "$(tr -dc 0-9 <stderr.txt)" 2>&1)"
assert_exit_status 0 'was --seed' morale board turn.csv --from B4 --to C3 --format svg
