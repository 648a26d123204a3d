#!/usr/bin/env bash
# sim battle: its results, formats and errors.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

simulate_battle() { morale sim battle --seed 1 "$@"; }
write_roster() { printf '%s\n' name,army,brigade,sp,national,last-battle "${@:2}" >"$1"; }

# A unit of 1 SP that is always hit falls at once, and one of 20 SP does not.
write_roster certain.csv 'A,R&d,R,1,6,' B,Blue,S,20,6,
reply=$(simulate_battle --roster certain.csv --hit 6 --runs 50 --format json)
assert_contains '"winner":{"odds":[{"value":"Blue","count":50,' "$reply"
assert_contains '"ending":{"odds":[{"value":"no-units","count":50,' "$reply"
assert_contains '"turn":{"odds":[{"value":1,"count":50,' "$reply"
assert_contains '"casualties":{"odds":[{"value":100,"count":50,' "$reply"
assert_contains '"mean":1,"low":1,"high":1}' "$reply"
assert_not_contains '"mean"' "$(simulate_battle --roster certain.csv --runs 1 --format json)"
assert_contains 'winner,Blue,50,' "$(simulate_battle --roster certain.csv --hit 6 --runs 50 --format csv)"
assert_contains 'Mean length in turns: 1.00' "$(simulate_battle --roster certain.csv --hit 6 --runs 50)"

# With every chit drawn, a Resolve of 1 quits at its first test, having lost
# 1 SP of 8 in each turn: 12.5% rounds up.
write_roster low-resolve.csv A,Red,R,8,1,lost B,Blue,S,8,1,lost
assert_contains '13%' "$(simulate_battle --roster low-resolve.csv --hit 6 --draws 6 --runs 9 --by casualties)"

# The duel that test/playtest.c solves by hand: each exact chance must lie
# within twice its interval, which a correct program misses once in 10,000 seeds.
write_roster duel.csv 'A,R&d,R,1,6,lost' B,Blue,S,1,6,lost
duel=(--roster duel.csv --hit 3 --draws 1 --turns 1 --runs 20000)
reply=$(simulate_battle "${duel[@]}" --by winner --format json)
is_near_exact() {
  grep -o "\"value\":$1,[^}]*" <<<"$reply" |
    awk -F '[:,]' -v exact="$2" '{ print ($6 - exact / 72) ^ 2 < ($10 - $8) ^ 2 }'
}
assert_equal 111 "$(is_near_exact '"R&d"' 18)$(is_near_exact '"Blue"' 19)$(is_near_exact null 35)"
assert_equal "$(OMP_NUM_THREADS=1 simulate_battle "${duel[@]}")" "$(OMP_NUM_THREADS=3 simulate_battle "${duel[@]}")"
assert_contains 'army-test' "$(simulate_battle "${duel[@]}" --by ending --format markdown)"
assert_contains 'R\&d' "$(simulate_battle "${duel[@]}" --by winner --format latex)"
assert_contains 'R&amp;d' "$(simulate_battle "${duel[@]}" --by winner --format svg)"

assert_usage_error '--roster' sim battle
assert_usage_error '--roster' sim battle duel.csv --roster duel.csv
assert_usage_error absent.csv sim battle --roster absent.csv
assert_usage_error 'Did you mean turns?' sim battle --roster duel.csv --turn 3
assert_usage_error hit sim battle --roster duel.csv --hit 7
assert_usage_error draws sim battle --roster duel.csv --draws 0
assert_usage_error runs sim battle --roster duel.csv --runs 0
assert_usage_error casualties sim battle --roster duel.csv --by colour
write_roster one-army.csv A,Red,R,4,3,
assert_usage_error 'two armies' sim battle --roster one-army.csv

# A bar's label is its question and its answer, without those two headings.
assert_contains '>ending: army-test<' "$(morale sim battle --roster brigades.csv --runs 200 --seed 1 --format svg)"
assert_contains 'sim battle playtests' "$(morale sim battle --help)"
