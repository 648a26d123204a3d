#!/usr/bin/env bash
# The operators of --where, and the direction of "at least" in every rule.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# assert_chance EXPECTED CONDITION QUERY...
assert_chance() { assert_equal "$1" "$(morale odds "${@:3}" --where "$2" --format json | jq -r .p)"; }
# assert_caption EXPECTED CONDITION QUERY...
assert_caption() { assert_contains "chance that $1"$'\n' "$(morale odds "${@:3}" --where "$2")"; }
get_table() { morale odds "$@" | tr -s ' '; }

# Of the 36 throws of 2d6, 15 are under 7, 6 are 7 and 15 are over it.
assert_chance 5/12 'total>7' 2d6
assert_chance 7/12 'total>=7' 2d6
assert_chance 5/12 'total<7' 2d6
assert_chance 7/12 ' total <= 7 ' 2d6
assert_chance 1/6 'total==7' 2d6
assert_chance 5/6 'total!=7' 2d6
assert_chance 1/2 'total!=2..6,11..' 2d6
assert_chance 0 'total>2147483647' d1+2147483646
assert_chance 1 'total>-2147483648' 2d6
assert_caption 'total is more than 7' 'total>7' 2d6
assert_caption 'total is less than 7' 'total<7' 2d6
assert_caption 'total is not 7 or 9' 'total!=7,9' 2d6
assert_equal 5/12 "$(morale batch <<<'{"verb":"odds","rule":"2d6","where":"total>7"}' | jq -r .p)"
for condition in 'total>' 'total>7,9' 'total>7..9' 'total=>7' 'total<>7' 'total=..'; do
  assert_usage_error 'whole number' odds 2d6 --where "$condition"
done
assert_usage_error "'total>7'" odds 2d6 --where 'total!7'

# Level A is the best. With these thresholds, 3dA (6 to 15) gives A on 15, in 1
# way of 216; B on 14, in 6; D on 6, in 1; and otherwise C.
{ echo rating,mac,A,B,C && seq -f '%g,0,15,14,7' 10; } >levels.csv
level=(mac-test --rating 5 --mac 0 --state routing --table levels.csv)
assert_chance 7/216 'level>=B' "${level[@]}"
assert_chance 1/216 'level>B' "${level[@]}"
assert_chance 215/216 'level<=B' "${level[@]}"
assert_chance 209/216 'level<B' "${level[@]}"
assert_chance 215/216 'level=A..C' "${level[@]}"
assert_caption 'level is A or B' 'level>=B' "${level[@]}"
assert_caption 'level is none of its values' 'level>A' "${level[@]}"
assert_usage_error 'level=A,B or level=B,C,D' odds "${level[@]}" --where level=B..
assert_usage_error 'A, B, C or D' odds "${level[@]}" --where level=..E
get_cumulative() { morale odds "${@:2}" --cumulative "$1" --format json | jq -r ".odds[][\"$1\"]" | xargs; }
assert_equal '1/216 7/216 215/216 1' "$(get_cumulative at-least "${level[@]}")"
assert_equal '1 215/216 209/216 1/216' "$(get_cumulative at-most "${level[@]}")"
assert_contains $'or better or worse\nA 0.5% 1/216 0.5% 100%' "$(get_table "${level[@]}")"
assert_contains 'B # 3.2%' "$(get_table "${level[@]}" --cumulative at-least --chart)"
assert_contains 'chance of this or better' "$(morale odds "${level[@]}" --cumulative at-least --format latex)"
assert_contains '(A > B > C > D)' "$(morale rules mac-test)"

# A unit of 4 SP holds on 1 to 3, retires on 4 or 5 and retreats on 6.
assert_chance 1/2 'result>=retires' unit --sp 4
assert_chance 5/6 'result<retreats' unit --sp 4
assert_caption 'result is retreats or broken' 'result>=retreats' unit --sp 4
assert_contains $'or better or worse\nholds 50.0% 1/2 50.0% 100%' "$(get_table unit --sp 4)"
assert_usage_error 'result=holds or result=holds,retires,' odds unit --sp 4 --where 'result>=holds'

# A score of 8 fails the first check in 90 ways of 324, the second in 65, and
# neither in 169. Never comes last, in conditions as in running totals.
two_checks=(moldvay --score 8 --checks 2)
assert_equal '1 13/18 169/324' "$(get_cumulative at-least "${two_checks[@]}" --by broke-at)"
for condition in 'broke-at>=2' 'broke-at>1' broke-at=2.. broke-at=2..never; do
  assert_chance 13/18 "$condition" "${two_checks[@]}"
done
assert_chance 169/324 'broke-at>=never' "${two_checks[@]}"
assert_chance 169/324 broke-at=0 "${two_checks[@]}"
for condition in 'broke-at<never' 'broke-at!=never' 'broke-at<=2'; do
  assert_chance 155/324 "$condition" "${two_checks[@]}"
done
assert_caption 'broke-at is at least 2 or never' 'broke-at>=2' "${two_checks[@]}"
for condition in 'broke-at>0' 'broke-at>=1' 'broke-at<=0' 'broke-at>-1' broke-at=1..; do
  assert_usage_error 'broke-at!=never' odds "${two_checks[@]}" --where "$condition"
done
assert_chance 5/6 'breaks-at>first' inverted

# Only these choices have an order. Every other choice or flag must be listed.
morale rules --format json >catalogue.json
assert_equal 'inverted breaks-at amount mass-melee result severity unit result severity mac-test level grade' \
  "$(jq -r '.rules[] | .name as $rule | .outcomes[] | select(.type != "number" and .ordered) |
    $rule, .name, .scale // "amount"' catalogue.json | xargs)"
while read -r rule field value; do
  for condition in "$field>=$value" "$field<$value" "$field=$value.."; do
    assert_usage_error "such as $field=$value or $field=$value," odds "$rule" --where "$condition"
  done
done < <(jq -r '.rules[] | .name as $rule | .outcomes[] | select(.ordered | not) |
  "\($rule) \(.name) \(.choices[0] // "false")"' catalogue.json)
assert_chance 5/18 'result!=holds' moldvay --score 8
