#!/usr/bin/env bash
# Estimates: their values, their formats, their threads and their terminal.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
simulate_json() { morale sim "$@" --seed 1 --format json; }

# A seed decides the answer, however its five streams are divided among threads.
for query in 'moldvay --score 7,9 --checks 2 --by result,broke-at' 3d100 \
  'battle --roster ford.csv --turns 2'; do
  read -ra arguments <<<"$query --runs 17000"
  expected=$(OMP_NUM_THREADS=1 simulate_json "${arguments[@]}")
  assert_contains '"runs":17000' "$expected"
  assert_equal "$expected" "$(OMP_NUM_THREADS=2 simulate_json "${arguments[@]}")"
  assert_equal "$expected" "$(OMP_NUM_THREADS=3 simulate_json "${arguments[@]}")"
done
export OMP_NUM_THREADS=2
get_counts() { morale sim d100 --runs 500 --format json "$@" | jq -c .odds; }
assert_not_contains "$(get_counts --seed 1)" "$(get_counts --seed 2)"
unseeded=$(morale sim d100 --runs 500 --format json)
assert_equal "$(jq -c .odds <<<"$unseeded")" "$(get_counts --seed "$(jq -r .seed <<<"$unseeded")")"
assert_equal 100000 "$(simulate_json d2 | jq '[.odds[].count] | add')"

# assert_counts_near WEIGHTS TOTAL ARGUMENT...: each count is within four standard deviations.
assert_counts_near() {
  assert_equal true "$(simulate_json "${@:3}" --runs 20000 | jq --argjson weights "$1" --argjson total "$2" '
    [.odds[].count] | length == ($weights | length) and add == 20000 and
    ([., $weights] | transpose | all((.[1] / $total) as $p |
      (.[0] - 20000 * $p | fabs) < 4 * (20000 * $p * (1 - $p) | sqrt)))')"
}
assert_counts_near '[1,2,3,4,5,6,5,4,3,2,1]' 36 2d6
assert_counts_near '[1,2,2,1]' 6 dA+100
assert_counts_near '[1,3,5,7]' 16 2d4kh1-10
assert_counts_near '[169,155]' 324 moldvay --score 8 --checks 3

# Wilson's limits are the roots of (k/n - p)^2 = z^2 p (1 - p) / n, and z^2 is
# 3.841459. For 10 of 10 the lower is 10 / 13.841459; for 1 of 1, 1 / 4.841459.
get_interval() { simulate_json "$@" | jq -c '.odds[0] | [.estimate, .low, .high | . * 1e5 | round]'; }
assert_equal '[100000,72247,100000]' "$(get_interval moldvay --score 12 --runs 10)"
assert_equal '[100000,20655,100000]' "$(get_interval d6 --runs 1)"
assert_equal true "$(simulate_json 2d6 --runs 300 | jq '.odds | all(.count as $k |
  .low < .estimate and .estimate < .high and (.estimate - $k / 300 | fabs) < 1e-8 and
  all(.low, .high; pow($k / 300 - .; 2) - 3.841459 * . * (1 - .) / 300 | fabs < 1e-8))')"

# A table's cells equal the same queries run singly.
assert_equal "$(for score in 7 8; do simulate_json moldvay --score $score --runs 99; done)" \
  "$(simulate_json moldvay --score 7..8 --runs 99)"
simulate_certain() { morale sim moldvay --score 2,12 --runs 10 --seed 1 "$@"; }
assert_equal 'score result runs low high estimate
2 breaks 10 72.2% >99.9% >99.9%
12 holds 10 72.2% >99.9% >99.9%' "$(simulate_certain | awk '/^ *(score|[0-9])/ { NF = 6; print }')"
assert_contains 'Estimated from 10 runs with seed 1.' "$(simulate_certain)"
assert_contains '| 12 | holds | 10 | 72.2% |' "$(simulate_certain --format markdown)"
assert_contains '12 & holds & 10 & \moralechance{72\%}{}' "$(simulate_certain --format latex)"
assert_contains '\end{document}' "$(simulate_certain --format latex)"
assert_contains $'score,result,runs,low,high,estimate\n2,breaks,10,0.722467' "$(simulate_certain --format csv)"
assert_contains '</svg>' "$(simulate_certain --format svg)"
assert_contains '| 2 | true | holds | 10 |' "$(simulate_certain --fearless false,true --format markdown)"
assert_contains '| 2 | false | breaks | 10 |' "$(simulate_certain --fearless false,true --format markdown)"
assert_contains '| d1+4 | 5 | 7 |' "$(morale sim dice --dice d1,d1+4 --runs 7 --format markdown)"

assert_contains '| 12 | never | 10 |' "$(simulate_certain --by broke-at --format markdown)"
assert_contains $'\n12,0,10,' "$(simulate_certain --by broke-at --format csv)"
assert_contains 'moldvay: score 8' "$(morale sim moldvay --score 8 --runs 7)"

assert_usage_error 'from 1 to 1000000000000' sim 2d6 --runs 0
assert_usage_error 'from 1 to 1000000000000' sim 2d6 --runs 1000000000001
assert_usage_error 'whole number' sim 2d6 --runs 1e6
assert_usage_error seed sim 2d6 --seed lucky
assert_usage_error moldvay sim moldvey --score 8
assert_usage_error score sim moldvay
assert_usage_error 'result' sim moldvay --score 8 --by reslut
assert_usage_error 'only with sim battle' sim 2d6 --roster ford.csv
assert_usage_error Usage sim

# Progress is written only to a terminal. Ctrl-C keeps the runs so far, and leaves
# out the later cells.
assert_equal '' "$(morale sim 2d6 --runs 20000 2>&1 >/dev/null)"
export MORALE TERM=dumb
expect -f - >terminal <<'END'
set timeout 120
spawn -noecho sh -c {exec "$MORALE" sim moldvay --score 7,8 --runs 1000000000000 --seed 1 >stopped}
expect "0% done; Ctrl-C stops" {} default { exit 1 }
send "\003"
expect eof {} timeout { exit 1 }
set status [wait]
exit [expr {[llength $status] != 4 || [lindex $status 3] != 0}]
END
assert_contains $'\r\e[K' "$(<terminal)"
assert_equal "7 holds,7 breaks,Stopped after $(awk '$1 == 7 { n += $3 } END { print n }' stopped) runs" \
  "$(awk '/^ *[78] / { printf "%s %s,", $1, $2 } /^Stopped/ { print $1, $2, $3, $4 }' stopped)"
