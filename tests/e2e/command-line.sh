#!/usr/bin/env bash
# Help, options, rolls, the book's wording, and exit statuses.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# Help
assert_contains 'Usage: morale VERB' "$(morale)"
assert_equal "$(morale --help)" "$(morale -h)"
assert_equal "$(morale roll --help)" "$(morale help roll)"
assert_contains 'Give the dice' "$(morale roll -h)"
assert_contains '2 to 12; required' "$(morale roll moldvay --fearless -h)"
assert_contains '--checks N' "$(morale rules moldvay --help)"
assert_contains 'with --system moldvay' "$(morale odds fight --help)"
assert_not_contains '--format' "$(morale batch --help)"
[[ $(morale --version) =~ ^morale\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail 'no version'
assert_usage_error 'moldvay' odds moldvy --help

# Invalid arguments
assert_usage_error 'Did you mean roll?' rol
assert_usage_error 'Usage: morale roll RULE' roll
assert_usage_error '"errant" is one word too many' rules cairn errant
assert_usage_error 'Did you mean format?' rules --formt json
assert_usage_error 'Did you mean rolled?' roll moldvay --score 8 --roled 3,4
assert_usage_error 'Did you mean score?' roll moldvay --scor 8
assert_usage_error 'Did you mean json?' odds d6 --format jsn
assert_usage_error 'no option' rules "--$(printf 'x%.0s' {1..100})"
assert_usage_error '--format is given twice' odds d6 --format csv --format csv
assert_usage_error '--seed needs a value' roll d6 --seed
assert_usage_error '--score needs a value' roll moldvay --score --seed 1
assert_usage_error '--table needs a value' roll mac-test --table
assert_usage_error '--chart takes no value' odds d6 --chart=yes
assert_usage_error '"8" is not an input' roll moldvay 8
assert_usage_error '2 to 12' roll moldvay --score 13
assert_usage_error 'score must be one value' roll moldvay --score 7..9
assert_usage_error 'Did you mean dice?' odds dise
assert_usage_error 'rule' odds ''
assert_usage_error '2d' odds 2d
assert_not_contains $'\e' "$(morale odds $'x\e[2J' 2>&1)"

# Rolls
get_total() { morale roll --format json "$@" | jq .outcome.total; }
assert_equal 8 "$(get_total 2d6 + 1 --rolled '3, 4')"
assert_equal 8 "$(get_total 2d6+1 --totals=8)"
assert_equal -3 "$(get_total --rolled 3 -- -d6)"
assert_equal 5 "$(get_total dA --rolled 5)"
assert_equal 5 "$(get_total DAkh1 --rolled 5)"
assert_equal holds "$(morale roll moldvay --score 9 --modifier -2 --rolled 3,4 --format json | jq -r .outcome.result)"
assert_equal $'result,broke-at,rolled,seed\nbreaks,1,"4,5",' \
  "$(morale roll moldvay --score 8 --rolled 4,5 --format csv)"
assert_contains $'total,totals,seed\n7,"7",' "$(morale roll 2d6 --totals 7 --format csv)"
assert_contains '",12' "$(morale roll 2d6 --seed 12 --format csv)"
assert_contains ',,' "$(morale roll mac-test --rating 5 --mac 0 --kept 20 --format csv)"
assert_not_contains 'fires-at' "$(morale roll mac-test --rating 5 --mac 0 --kept 20)"
assert_contains 'not lair' "$(morale roll inverted --lair=false --disciplined --seed 1)"
assert_contains 'result: never' "$(morale roll within --trials 0)"
attack=(roll battlelore-attack --battle-dice 2 --format json)
assert_equal '[2,5]' "$(morale "${attack[@]}" --rolled Blue,5 | jq -c .rolled)"
assert_equal false "$(morale "${attack[@]}" --rolled blue,flag | jq '.outcome["battles-back"]')"
assert_usage_error 'Did you mean flag?' "${attack[@]}" --rolled blue,flg
assert_contains 'if-home: fights' "$(morale roll mac-test --rating 5 --mac 0 --kept 26 --charged)"
assert_equal false "$(morale roll mac-test --rating 5 --mac 0 --seed 1 --format json | jq '.outcome | has("if-home")')"
assert_usage_error 'not both' roll d6 --seed 1 --rolled 3
assert_usage_error '7' roll d6 --rolled 7
assert_usage_error 'rolled has "x"' roll d6 --rolled x
assert_exit_status 2 '' morale roll 2d6 --rolled 3
assert_exit_status 2 '' morale roll 2d6 --rolled 3,4,5
for seed in -1 1x 18446744073709551616; do assert_usage_error 'seed is' roll d6 --seed $seed; done

# A fresh seed is printed, and repeats the roll, whatever reads the number.
first_roll=$(morale roll 20d20)
[[ $first_roll =~ seed\ ([0-9]+) ]] || fail 'no seed'
assert_equal "$first_roll" "$(morale roll 20d20 --seed "${BASH_REMATCH[1]}")"
[[ $first_roll != "$(morale roll 20d20)" ]] || fail 'the seed is not fresh'
assert_equal number "$(morale roll d6 --seed 9007199254740991 --format json | jq -r '.seed | type')"
assert_equal '"9007199254740993"' "$(morale roll d6 --seed 9007199254740993 --format json | jq .seed)"

# A step cites a number, and the number leads to the book's wording.
step=$(morale roll moldvay --score 8 --rolled 3,4 --format json | jq '.steps[0]')
number=$(jq -r .rule <<<"$step") id=$(jq -r .id <<<"$step")
assert_contains "$number " "$(morale roll moldvay --score 8 --rolled 3,4)"
assert_equal "$(morale rules "$number")" "$(morale rules --clause "$id")"
assert_equal "$(morale rules "$number")" "$(morale rules "$id")"
assert_contains 'A tie holds' "$(morale rules --clause "$id" --brief | xargs -0 | tr '\n' ' ')"
assert_not_contains "$number" "$(morale rules --clause "$id" --brief)"
assert_contains '*morale score*' "$(morale rules "$id" --format markdown)"
assert_contains '\moraleterm{morale score}' "$(morale rules "$id" --format latex)"
assert_contains '{"term":"morale score"}' "$(morale rules "$id" --format json)"
assert_contains "$number,$id," "$(morale rules "$id" --format csv)"
assert_usage_error 'No numbered rule' rules 99.99
assert_usage_error "Did you mean $id?" rules --clause "${id}x"
assert_usage_error 'Did you mean moldvay?' rules moldvy
assert_usage_error 'either' rules moldvay --clause "$id"
assert_usage_error 'either' rules --brief

# The catalogue has what a form needs, and every rule shows in every format.
catalogue=$(morale rules --format json)
assert_equal '[2,12,true]' "$(jq -c '.rules[] | select(.name == "moldvay").inputs[0] | [.least, .most, .required]' <<<"$catalogue")"
assert_equal '{"input":"system","is":"cairn"}' "$(jq -c '.rules[] | select(.name == "fight").inputs[] | select(.name == "wil").when' <<<"$catalogue")"
for format in text json csv markdown latex svg; do
  for rule in $(jq -r '.rules[].name' <<<"$catalogue"); do
    morale rules "$rule" --format $format
  done >"all.$format"
done
assert_equal "$(jq '.rules | length' <<<"$catalogue")" "$(jq -s length all.json)"
assert_equal '' "$(grep -F '*' all.text)"
assert_contains 'Ruling: ' "$(<all.text)"
assert_contains '\begin{moralestanding}{H}' "$(<all.latex)"
assert_equal "$(grep -c 'begin{itemize}' all.latex)" "$(grep -c 'end{itemize}' all.latex)"

# A custom table comes from a file.
morale mac-table --format csv >table.csv
query=(odds mac-test --rating 5 --mac 20)
assert_equal "$(morale "${query[@]}" --format csv)" "$(morale "${query[@]}" --table table.csv --format csv)"
assert_contains 'table of your own' "$(morale "${query[@]}" --table table.csv)"
assert_exit_status 2 missing.csv morale "${query[@]}" --table missing.csv

# A closed pipe ends output quietly; a failed write is a failure.
for format in text json csv; do
  assert_equal 0 "$({ morale odds 200d6 --format $format 2>&1; echo $? >status; } | head -c0; cat status)"
done
if [[ -w /dev/full ]]; then
  run_to_full_device() { morale "$@" >/dev/full; }
  assert_exit_status 1 'Cannot write' run_to_full_device odds d6
  assert_exit_status 1 'Cannot write' run_to_full_device odds baseline --score 2..12 --checks 1..200 --format csv
  assert_exit_status 1 'Cannot write' run_to_full_device odds baseline --score 2..12 --checks 1..200 --format json
fi

# ANSI bold is written only to a terminal.
run_in_terminal() { script -qec "env $1 '$MORALE' odds d6" /dev/null </dev/null; }
assert_not_contains $'\e' "$(TERM=xterm morale odds d6)"
assert_contains $'\e[1m' "$(run_in_terminal 'TERM=xterm NO_COLOR=')"
assert_not_contains $'\e' "$(run_in_terminal 'TERM=xterm NO_COLOR=1')"
assert_not_contains $'\e' "$(run_in_terminal '-u NO_COLOR TERM=dumb')"

assert_usage_error 'odds takes no --rolled; morale roll does' odds moldvay --score 8 --rolled 3,4
assert_usage_error 'roll takes no --by; morale odds does' roll moldvay --score 8 --by result
assert_usage_error 'commas between' roll moldvay --score 8 --rolled 3 4
assert_usage_error 'FILE.csv is missing' convert
assert_usage_error 'SEAL is missing' verify game
assert_usage_error 'Something is missing' completion
assert_equal "$(morale rules dice)" "$(morale rules 4dA+d6)"
assert_not_contains seed "$(morale roll mac-move --firers 100)"
