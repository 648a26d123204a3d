#!/usr/bin/env bash
# The JSON protocol: one reply for each line, whatever the line holds.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

query_reply() { morale batch <<<"$1" | jq -c "$2"; }
# assert_error_reply CODE PART REQUEST
assert_error_reply() {
  local reply
  reply=$(morale batch <<<"$3")
  assert_equal "$1" "$(jq -r .error.code <<<"$reply")"
  assert_contains "$2" "$(jq -r .error.message <<<"$reply")"
}
roll='"verb":"roll","rule":"moldvay"' odds='"verb":"odds","rule":"moldvay"'
score_inputs='"inputs":{"score":8}'

assert_equal "$(morale roll moldvay --score 8 --rolled 4,5 --format json)" \
  "$(morale batch <<<"{$roll,$score_inputs,\"rolled\":[4,5]}")"
assert_equal '["holds",[7]]' "$(query_reply "{$roll,$score_inputs,\"totals\":[7],\"seed\":null}" '[.outcome.result, .totals]')"
assert_equal '[]' "$(query_reply "{$roll,\"inputs\":{\"score\":8.0,\"fearless\":true,\"checks\":null},\"rolled\":[]}" .rolled)"
assert_equal '"18446744073709551615"' "$(query_reply "{$roll,$score_inputs,\"seed\":\"18446744073709551615\"}" .seed)"
assert_equal '"number"' "$(query_reply "{$roll,$score_inputs}" '.seed | type')"
assert_equal '["13/18","5/18"]' "$(query_reply "{$odds,$score_inputs,\"by\":[\"result\"]}" '[.odds[].p]')"
assert_equal '["5/12","5/18","1/6"]' "$(query_reply "{$odds,\"inputs\":{\"score\":\"7..9\"},\"by\":[]}" '[.table[].odds[1].p]')"
assert_equal '["5/12","0","1/6","0"]' \
  "$(query_reply "{$odds,\"inputs\":{\"score\":[7,9],\"fearless\":[false,true]},\"where\":\"result=breaks\"}" '[.table[].p]')"
assert_equal '"11/2"' "$(query_reply '{"verb":"odds","rule":"d6","mean":true,"where":["total=5.."]}' .mean)"
assert_equal '"1/2"' "$(query_reply '{"verb":"odds","rule":"d2","cumulative":"at-most"}' '.odds[0]["at-most"]')"
assert_equal "$(morale odds 2d6 --format latex --chart --fragment)" \
  "$(morale batch <<<'{"verb":"odds","rule":"2d6","format":"latex","chart":true,"fragment":true}' | jq -r .text)"
assert_equal "$(morale rules --format json)" "$(morale batch <<<'{"verb":"rules"}')"
assert_equal '"moldvay"' "$(query_reply '{"verb":"rules","rule":"moldvay"}' .name)"
assert_equal '"2.1"' "$(query_reply '{"verb":"rules","clause":"2.1"}' .number)"
assert_equal '[{"a":1},"bad-request"]' "$(query_reply '{"id":{"a":1}}' '[.id, .error.code]')"

# A table is given as rows and comes back as rows; a file's name is refused.
morale mac-table --format csv >table.csv
custom_table_reply=$(morale odds mac-test --rating 5 --mac 20 --table table.csv --format json)
assert_equal "$custom_table_reply" "$(jq -c '{verb: "odds", rule, inputs}' <<<"$custom_table_reply" | morale batch)"
mac='"verb":"odds","rule":"mac-test","inputs":{"rating":5,"mac":0,"table"'
assert_error_reply bad-value 'cannot name a file' "{$mac:\"table.csv\"}}"
assert_error_reply bad-value 'list of rows' "{$mac:[1]}}"
assert_error_reply bad-value 'list of rows' "{$mac:[{\"rating\":[]}]}}"
assert_error_reply bad-value 'Did you mean rating?' "{$mac:[{\"ratng\":1}]}}"
assert_equal true "$(query_reply "{$mac:[{\"Rating\":1,\"mac\":null}]}}" 'has("error")')"

assert_equal '"score"' "$(query_reply "{$roll,\"inputs\":{\"score\":13}}" .error.input)"
assert_error_reply too-few-faces '' "{$roll,$score_inputs,\"rolled\":[]}"
assert_error_reply bad-face '3.5' "{$roll,$score_inputs,\"rolled\":[3.5,4]}"
assert_error_reply bad-request 'must be a list' "{$roll,$score_inputs,\"rolled\":7}"
assert_error_reply bad-request 'Did you mean rolled?' "{$roll,$score_inputs,\"roled\":[3,4]}"
assert_error_reply conflict 'not both' "{$roll,$score_inputs,\"rolled\":[3,4],\"seed\":1}"
assert_error_reply bad-value 'score must be' "{$roll,\"inputs\":{\"score\":{}}}"
assert_error_reply bad-value 'score must be' "{$roll,\"inputs\":{\"score\":[{}]}}"
assert_error_reply unknown-input 'seed is a key of the request' "{$roll,\"inputs\":{\"seed\":1}}"
assert_error_reply conflict 'either a rule' '{"verb":"rules","rule":"unit","clause":"2.1"}'
assert_error_reply bad-value 'seed must be' "{$roll,$score_inputs,\"seed\":{}}"
assert_error_reply bad-value 'by must be' "{$odds,$score_inputs,\"by\":[{}]}"
assert_error_reply missing-input 'score' "{$roll}"
assert_error_reply bad-request 'inputs must be an object' "{$roll,\"inputs\":[]}"
assert_error_reply bad-request 'rule must be' '{"verb":"odds"}'
assert_error_reply unknown-rule 'moldvay' '{"verb":"odds","rule":"moldvy"}'
assert_error_reply bad-request 'Did you mean odds?' '{"verb":"ods"}'
assert_error_reply bad-request 'no key "seed"' "{$odds,$score_inputs,\"seed\":1}"
assert_error_reply bad-request 'no key "by"' '{"verb":"rules","by":1}'
assert_error_reply bad-request 'where must be' "{$odds,$score_inputs,\"where\":[1]}"
assert_error_reply too-large 'at most 8' "$(jq -nc '{verb: "odds", rule: "d6", where: [range(9) | "total=1"]}')"
for key in mean cumulative format chart fragment; do
  assert_error_reply bad-request "$key must be" "{$odds,$score_inputs,\"$key\":1}"
done
for key in rule clause; do
  assert_error_reply bad-request "$key must be" "{\"verb\":\"rules\",\"$key\":1}"
done
assert_error_reply bad-value 'format' "{$odds,$score_inputs,\"format\":\"pdf\"}"
assert_error_reply bad-request 'JSON object' '[]'
assert_error_reply bad-request 'duplicate' '{"verb":"odds","verb":"roll"}'
assert_error_reply bad-request 'depth' "$(printf '%100000s' '' | tr ' ' '[')"
assert_error_reply too-large '' '{"verb":"odds","rule":"dice","inputs":{"dice":"d6,900d1000kh450"}}'

# A byte order mark, CRLF, a blank line, invalid UTF-8, an oversized line and no
# final newline.
valid_request='{"verb":"roll","rule":"d6","rolled":[2]}'
assert_equal '2 bad-request bad-request too-large 2' "$({
  printf '\357\273\277%s\r\n\n\377\0\n' "$valid_request"
  head -c 17000000 /dev/zero
  printf '\n%s' "$valid_request"
} | morale batch | jq -r '.error.code // .outcome.total' | xargs)"
assert_equal '' "$(morale batch </dev/null)"
assert_exit_status 1 'Cannot read' morale batch <.

# Each reply is flushed before the next request is read.
mkfifo requests replies
morale batch <requests >replies &
exec 3>requests 4<replies
for _ in 1 2; do
  echo "$valid_request" >&3
  read -r -t 60 reply <&4
  assert_contains '"total":2' "$reply"
done
exec 3>&-
wait $!
assert_equal 1 "$({ yes "$valid_request" || true; } | morale batch | head -n1 | wc -l)"

# The request's shape decides the reply's, however few the cells.
assert_equal '["5/18"]' "$(query_reply "{$odds,\"inputs\":{\"score\":[8]}}" '[.table[].odds[1].p]')"
assert_equal '["5/18"]' "$(query_reply "{$odds,\"inputs\":{\"score\":\"8..8\"}}" '[.table[].odds[1].p]')"
assert_error_reply bad-request 'go inside "inputs"' "{$odds,\"score\":8}"
assert_error_reply bad-request 'verb is missing' '{"rule":"d6"}'

# An id comes back byte for byte: in a result, in text, and in every error.
get_id() { morale batch <<<"$1" | sed -E 's/,"(rule|text|error)":.*//; s/^\{"id"://'; }
for id in 9007199254740993 123456789012345678901234567890 1.0 0.1 -0 1e400 -1E+400 null \
  '"\u00e9\/\"}"' '{"id": [1e400, 1.50, {"]":"\\"}],"a":[]}'; do
  assert_contains '"total":1' "$(morale batch <<<"{\"id\":$id,\"verb\":\"roll\",\"rule\":\"d1\"}")"
  for members in '"verb":"roll","rule":"d1"' '"verb":"odds","rule":"d1","format":"csv"' \
    '"verb":"nothing","inputs":{"id":7}' '"verb":"roll","verb":"odds"'; do
    assert_equal "$id" "$(get_id "{$members, \"id\" : $id }")"
  done
  assert_equal "$id" "$(get_id "{\"id\":$id,\"verb\":")"
done
assert_equal 5 "$(get_id '{"\u0069d":5}')"
assert_equal '"\u0000"' "$(get_id '{"id":"\u0000"}')"
assert_equal '[1,2]' "$(get_id $'{"id":[1,\r2]}')"
for line in '{"id":12' '{"id":01}' '{"id":[1,}]}' '{"id":"a' '{"id":1e400x}' '{"id"}' '[{"id":1}]' \
  '{"id":{99999999999999999999:1}}'; do
  assert_equal '[false,"bad-request"]' "$(query_reply "$line" '[has("id"), .error.code]')"
done
assert_equal '[7,"too-large"]' "$({ printf '{"id":7,"rule":"' && head -c 17000000 /dev/zero; } |
  morale batch | jq -c '[.id, .error.code]')"

# Any seed of 64 bits may be a number, and gives the command line's dice.
for seed in 9007199254740993 9223372036854775808 18446744073709551615; do
  assert_equal "$(morale roll 9d20 --seed $seed --format json)" \
    "$(morale batch <<<"{\"verb\":\"roll\",\"rule\":\"9d20\",\"seed\":$seed}")"
done
assert_error_reply bad-value 'to 18446744073709551615' "{$roll,$score_inputs,\"seed\":18446744073709551616}"
assert_error_reply bad-value 'no fraction' "{$roll,$score_inputs,\"seed\":9007199254740993.0}"
assert_error_reply out-of-range '2 to 12' "{$roll,\"inputs\":{\"score\":99999999999999999999}}"
