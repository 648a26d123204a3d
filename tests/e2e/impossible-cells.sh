#!/usr/bin/env bash
# In a table over ranges, an impossible cell is blank and the rest is given.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
get_table() { morale "$@" | tr -s ' '; }

# Of 7 x 9 cells, 6 + 5 + ... + 1 have more unshaken units than units.
ranges=(brigade --units 2..8 --unshaken 0..8)
count_cells='[length, (map(select(.impossible)) | length), (map(select(.odds == [])) | length)]'
assert_equal '[63,21,21]' "$(morale odds "${ranges[@]}" --format json | jq -sc "$count_cells")"
assert_equal '[63,21,21]' "$(morale sim "${ranges[@]}" --runs 9 --format json | jq -sc "$count_cells")"
assert_equal '[63,21,21]' "$(morale batch <<<'{"verb":"odds","rule":"brigade","inputs":{"units":"2..8","unshaken":"0..8"}}' |
  jq -c ".table | $count_cells")"
for format in text markdown latex svg; do
  assert_contains 'Blank cells are impossible' "$(morale odds "${ranges[@]}" --format $format)"
  assert_contains 'Blank cells are impossible' "$(morale odds "${ranges[@]}" --where result=holds --chart --format $format)"
  assert_contains 'Blank cells are impossible' "$(morale sim "${ranges[@]}" --runs 9 --format $format)"
done

# The first and last cells are impossible. With 3 of 7 units unshaken, a brigade
# holds on a d6 under 3.
table=(brigade --units '2,7,1' --unshaken 3)
assert_equal 'units,result,p,decimal
2,,,
7,holds,1/3,0.3333333333
7,withdraws,2/3,0.6666666667
1,,,' "$(morale odds "${table[@]}" --format csv)"
assert_equal $'units,p,decimal\n2,,\n7,1/3,0.3333333333\n1,,' "$(morale odds "${table[@]}" --where result=holds --format csv)"
assert_equal '[null,"1/3",null]' "$(morale odds "${table[@]}" --where result=holds --format json | jq -sc 'map(.p)')"
assert_contains $' 2\n 7 33.3% 1/3 66.7% 2/3\n 1\n' "$(get_table odds "${table[@]}")"
assert_contains '| 2 | | |' "$(get_table odds "${table[@]}" --format markdown)"
assert_contains '| 1 | |' "$(get_table odds "${table[@]}" --where result=holds --format markdown)"
assert_contains $'\n2,,,,,\n7,holds,' "$(morale sim "${table[@]}" --runs 99 --seed 1 --format csv)"
assert_contains '"mean":null,"impossible":"draws is 100' \
  "$(morale odds cup --units 4 --brigadiers 0 --draws 1,100 --mean --format json)"
assert_not_contains Blank "$(morale odds brigade --units 7,8 --unshaken 3)"

# A line has a gap at a blank cell: two dots, and only its label's sample line.
chart=$(morale odds brigade --units 7,2,8 --unshaken 3 --where result=holds --format svg)
assert_equal '2 1' "$(grep -c '<rect x=' <<<"$chart") $(grep -c 'stroke-width="1.7"' <<<"$chart")"

# A cell that lacks the outcome is impossible too.
assert_equal '[true,false]' "$(morale odds mac-test --rating 5 --mac 0 --charged false,true --by if-home --format json |
  jq -sc 'map(has("impossible"))')"

# In a comparison, y may not exceed x.
systems=(compare inverted:x=5..6:y=6 --size 2)
assert_equal '[true,false]' "$(morale "${systems[@]}" --format json | jq -sc 'map(.["mean-fall"] == null and has("impossible"))')"
assert_contains '| inverted | standard, x 5, y 6 | | |' "$(get_table "${systems[@]}" --format markdown)"
assert_contains 'Blank cells are impossible' "$(morale "${systems[@]}" --chart)"

# With no possible cell there is nothing to give.
for verb in odds sim; do
  assert_usage_error 'unshaken is 5, but cannot exceed units (2)' $verb brigade --units 2..4 --unshaken 5..8
done
assert_usage_error 'y must be at most x' compare inverted:x=3..5:y=6
