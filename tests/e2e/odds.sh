#!/usr/bin/env bash
# Every view of the odds, in every format. The figures are worked by hand: 2d6
# beats 7, 8 and 9 in 15, 10 and 6 ways out of 36.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

get_odds() { morale odds "$@" | tr -s ' '; }
query_odds() { morale odds "${@:2}" --format json | jq -r "$1" | xargs; }

# One distribution
assert_equal "dice: d4-1

total     chance  at most  at least
    0  25.0% 1/4    25.0%      100%  ########################
    1  25.0% 1/4    50.0%     75.0%  ########################
    2  25.0% 1/4    75.0%     50.0%  ########################
    3  25.0% 1/4     100%     25.0%  ########################

mean total: 1.50 (3/2)" "$(morale odds d4-1)"
assert_not_contains 'at most' "$(get_odds moldvay --score 8)"
assert_contains 'breaks 2 20.1% 65/324' "$(get_odds moldvay --score 8 --checks 2 --by 'result, broke-at')"
assert_contains 'never 52.2% 169/324' "$(get_odds moldvay --score 8 --checks 2 --by broke-at)"
assert_not_contains 'mean' "$(get_odds moldvay --score 12 --by broke-at)"
assert_contains 'second 41.7% 5/12 58.3% 83.3%' "$(get_odds inverted)"
assert_contains '5 <0.1% 1/7776 <0.1% 100%' "$(get_odds 5d6)"
assert_contains '6 0.1% 5/7776 0.1% >99.9%' "$(get_odds 5d6)"
assert_contains 'Long fractions are left out' "$(get_odds 40d6)"
assert_contains '12 & \moralechance{3\%}{1/36} & \moralechance{100\%}{1}' "$(get_odds 2d6 --format latex)"
assert_contains '\moralemean{7.00}{7}' "$(get_odds 2d6 --format latex --fragment)"
assert_contains '\moralechance{<1\%}{}' "$(get_odds 40d6 --format latex)"
assert_equal $'total,p,decimal\n1,1/2,0.5\n2,1/2,0.5' "$(get_odds d2 --format csv)"

# One event, one mean
assert_equal 27.8% "$(get_odds moldvay --score 8 --where result=breaks --brief)"
assert_equal '\moralechance{28\%}{5/18}' "$(get_odds 2d6 --where total=9.. --brief --format latex)"
assert_contains 'chance that total is up to 3 or 6 to 7 or 11 or more' "$(get_odds 2d6 --where total=..3,6..7,11..)"
assert_equal 17/36 "$(query_odds .p 2d6 --where total=..3,6..7,11..)"
assert_equal 1/6 "$(query_odds .p 2d6 --where total=7.. --where total=..7)"
assert_equal 0 "$(query_odds .p 2d6 --where total=13)"
two_checks=(moldvay --score 8 --checks 2)
assert_equal 5/18 "$(query_odds .p "${two_checks[@]}" --where broke-at=..1)"
assert_equal 169/324 "$(query_odds .p "${two_checks[@]}" --where broke-at=never)"
assert_equal 65/324 "$(query_odds .p "${two_checks[@]}" --where result=breaks --where broke-at=2)"
assert_contains 'and broke-at is 2' "$(get_odds "${two_checks[@]}" --where result=breaks --where broke-at=2)"
assert_equal 3.50 "$(get_odds d6 --mean --brief)"
assert_equal 11/2 "$(query_odds .mean d6 --mean --where total=5..)"
assert_contains 'mean total when total is 5' "$(get_odds d6 --mean --where total=5)"
assert_equal 44/31 "$(query_odds .mean "${two_checks[@]}" --by broke-at --mean)" # (90 + 2 * 65) / 155
assert_equal null "$(query_odds .mean d6 --mean --where total=7)"
assert_equal none "$(get_odds d6 --mean --where total=7 --brief)"
assert_equal $'mean,decimal\n,' "$(get_odds d6 --mean --where total=7 --format csv)"

# Tables
grid=(moldvay --score 7..9 --checks '1,2')
assert_equal '5/12 95/144 5/18 155/324 1/6 11/36' "$(query_odds '.odds[1].p' "${grid[@]}")"
assert_equal '5/12 95/144 5/18 155/324 1/6 11/36' "$(query_odds .p "${grid[@]}" --where result=breaks)"
assert_contains '8 2 52.2% 169/324 47.8% 155/324' "$(get_odds "${grid[@]}")"
assert_contains '9 16.7% 1/6 30.6% 11/36' "$(get_odds "${grid[@]}" --where result=breaks)"
assert_contains '8,1,5/18,0.2777777778' "$(get_odds "${grid[@]}" --where result=breaks --format csv)"
assert_contains '8,1,breaks,5/18,' "$(get_odds "${grid[@]}" --format csv)"
assert_contains '| score | checks: 1 | 2 |' "$(get_odds "${grid[@]}" --where result=breaks --format markdown)"
assert_contains '\multicolumn{2}{c}{checks}' "$(get_odds "${grid[@]}" --where result=breaks --format latex)"
assert_contains '7 58.3% 7/12 41.7% 5/12' "$(get_odds moldvay --score 7,8 --by result,broke-at)"
assert_contains '1 2 never' "$(get_odds "${grid[@]}" --by broke-at)"
assert_contains 'yes 0% 16.7% 1/6' "$(get_odds inverted --lair false,true)"
assert_contains 'd20 30.0% 3/10' "$(get_odds inverted --variant standard,d20 --where breaks-at=first)"
assert_contains 'yes 100%' "$(get_odds battlelore-flags --flags 1 --race dwarf --by battles-back)"
assert_equal 'holds 0 breaks 1' "$(query_odds '.odds[].outcome[]' moldvay --score 8 --by result,broke-at)"
assert_contains 'is 2 or more or up to 1' "$(get_odds d6 --where total=2..,..1)"
assert_contains 'second 50.0%' "$(get_odds inverted --variant d20,standard --cumulative at-most --chart | sed 's/ #* / /')"
assert_contains 'd6 3.50' "$(get_odds dice --dice d4,d6 --mean)"
assert_contains '2 5.50 9.00' "$(get_odds resolve --national 2,3 --brigadiers 0,1 --mean)"
assert_contains '"d{1,2}",3/2,1.5' "$(get_odds dice --dice 'd{1,2},d6' --mean --format csv)"
assert_contains '18 0% 0.5% 1/216' "$(get_odds dice --dice 2d6,3d6)"
assert_equal '' "$(morale odds baseline --score 5..9 --checks 1..20 --where result=breaks | awk 'length > 79')"
systems=(fight --size 4 --down 2 --system 'moldvay,cairn' --score 8 --wil '10,15')
assert_contains 'moldvay -' "$(get_odds "${systems[@]}")"
assert_contains 'moldvay,,holds' "$(get_odds "${systems[@]}" --format csv)"
assert_equal 'null null 10 15' "$(query_odds .inputs.wil "${systems[@]}")"

# Running totals, with gaps where a cell lacks an outcome
assert_equal '1 2/3 1/3' "$(query_odds '.odds[]["at-least"]' d3 --cumulative at-least)"
assert_contains '2,2/3,' "$(get_odds d3 --cumulative at-most --format csv)"
assert_contains 'd2 50.0% 1/2 100% 100%' "$(get_odds dice --dice d2,d3 --cumulative at-most)"
assert_contains 'd2+1 100% 100% 50.0% 1/2' "$(get_odds dice --dice d2,d2+1 --cumulative at-least)"

# Charts
assert_contains "2 $(printf '#%.0s' {1..20}) 50.0%" "$(get_odds d2 --cumulative at-least --chart)"
assert_contains 'score 7, checks 1 holds' "$(get_odds "${grid[@]}" --chart)"
get_svg() { morale odds "$@" --format svg; }
assert_equal 11 "$(get_svg 2d6 | grep -c '<rect x=')"
assert_contains '>17%</text>' "$(get_svg 2d6)"
assert_contains '>350</text>' "$(get_svg 100d6)"
assert_contains '>28%</text>' "$(get_svg moldvay --score 8)"
assert_contains '>42% breaks</text>' "$(get_svg "${grid[@]}")"
assert_equal 2 "$(get_svg "${grid[@]}" --where result=breaks | grep -c 'dasharray="7 3"')"
assert_contains '>20</text>' "$(get_svg baseline --score 7..9 --checks 1..20 --where result=breaks)"
assert_contains '>0%</text>' "$(get_svg moldvay --score 11,12 --checks 0 --where result=breaks)"
assert_not_contains 'moldvay' "$(get_svg "${grid[@]}" --fragment)"
assert_contains '\begin{tikzpicture}' "$(get_odds "${grid[@]}" --where result=breaks --chart --format latex)"

# Invalid views
assert_usage_error 'FIELD=VALUE' odds d6 --where total
assert_usage_error 'no outcome "sum"' odds d6 --where sum=1
assert_usage_error 'no outcome "sum"' odds d6 --by sum
assert_usage_error 'Did you mean breaks?' odds moldvay --score 8 --where result=break
assert_usage_error '"x"' odds d6 --where total=1..x
assert_usage_error 'backwards' odds d6 --where total=4..3
assert_usage_error 'at most 8 times' odds d6 --where=total={1..9}
assert_usage_error 'has no mean' odds moldvay --score 8 --mean
assert_usage_error 'at-most or at-least' odds d6 --cumulative up
assert_usage_error 'an order' odds moldvay --score 8 --cumulative at-most
assert_usage_error 'an order' odds d6 --mean --cumulative at-most
assert_usage_error 'one field' odds moldvay --score 8 --by broke-at,result --cumulative at-most
assert_usage_error 'one figure' odds d6 --brief
assert_usage_error 'one figure' odds "${grid[@]}" --where result=breaks --brief
assert_usage_error '200 columns' odds moldvay --score 7,8 --checks 1..201 --where result=breaks
assert_usage_error '200 columns' odds mac-move --mac 0..300
assert_usage_error '500000 figures' odds dice --dice d300000,d300001
for view in --format=text --format=json --format=csv --mean; do
  assert_exit_status 2 '' morale odds 900d1000kh450 $view
  assert_equal 'status 2' "$(morale odds dice --dice 200d6,900d1000kh450 $view 2>/dev/null || echo "status $?")"
done

# Of the 36 throws of 2d6, 15 total 8 or more and 6 total 4 or less.
assert_contains $'total is at least 8\n' "$(morale odds 2d6 --where 'total >= 8')"
assert_contains '"p":"5/12"' "$(morale odds 2d6 --where 'total>=8' --format json)"
assert_contains 'total is at most 4' "$(morale odds 2d6 --where 'total<=4')"
assert_contains '"p":"1/6"' "$(morale odds 2d6 --where 'total<=4' --format json)"
assert_contains '"p":"5/18"' "$(morale odds moldvay --score 8 --checks 2 --by broke-at --where 'broke-at<=1' --format json)"

# Hundreds of bars are drawn only if a chart is asked for.
large_table=(odds mac-test --rating 1..10 --mac 0..40/5 --format svg)
assert_equal 1 "$(morale "${large_table[@]}" | grep -c '<rect')"
assert_not_contains ' 1 ' " $(morale "${large_table[@]}" --chart | grep -c '<rect') "

# A heading states each input once, whichever systems use it.
assert_equal 'fight: size 4, score 8, wil 9' \
  "$(morale odds fight --system moldvay,cairn,errant --size 4 --score 8 --wil 9 | head -1)"
assert_equal 'fight: system errant, size 4, score 8' "$(morale odds fight --system errant --size 4 --score 8 | head -1)"
assert_contains 'result is gives-ground' "$(morale odds mass-melee --troops knights --size 5 --lost 0 \
  --enemy-troops peasants --enemy-size 9 --enemy-lost 1 --where 'result = gives ground')"
assert_contains 'total is up to 4 or 9 or more' "$(morale odds 2d6 --where 'total = .. 4, 9 .. ')"

# An axis whose name also belongs to a system that is not listed. 2d6 exceeds 4 in 30 of 36 throws.
assert_contains '(1/6)' "$(morale odds fight --system errant,inverted --size 2 --down 1 --score 4,5 --where result=holds --format markdown)"

# Adding a constant to the partial sum of an abandoned solve must not overflow.
assert_usage_error 'estimate with sim' odds 0-2147483647-6d67+2000d1000000
