#!/usr/bin/env bash
# The prompt, through a pseudo-terminal: completion, history, dice and undo.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
printf '%s\n' name,size,score,side 'Élite guards,8,8,a' 'Élite gnolls,8,8,a' \
  'wolves,8,8,b' 'wyrm é,1,8,c' 'wyrm è,1,8,c' >guards.csv
export MORALE TERM=dumb LC_ALL=C.UTF-8

expect -f - <<'END'
set timeout 60
proc expect_text {text} {
  expect -exact $text {} default { puts "\ntimeout waiting for: $text"; exit 1 }
}
proc wait_for_prompt {} { expect_text "morale> " }
proc send_and_expect {keys reply} { send -- $keys; expect_text $reply }
proc wait_for_exit {} {
  expect eof {} timeout { exit 1 }
  if {[lindex [wait] 3] != 0} { exit 1 }
}

spawn -noecho $env(MORALE) new g baseline guards.csv --real-dice
wait_for_exit
spawn -noecho $env(MORALE) play g
wait_for_prompt
send_and_expect "help\r" "GROUP down"
wait_for_prompt
send_and_expect "éli\t" "lite g"
send_and_expect "\t" "Élite guards, Élite gnolls"
send_and_expect "u\t" "ards "
send_and_expect "sub\t" "dued "
send_and_expect "2\r" "6 of 8 left"
wait_for_prompt
send_and_expect "\020\177\061\r" "5 of 8 left"
wait_for_prompt
send_and_expect "un\t\r" "Undone: Élite guards subdued 1"
wait_for_prompt
send_and_expect "wolves set sco\t7\r" "score is 7"
wait_for_prompt
send_and_expect "wy\t\t" "wyrm é, wyrm è"
send_and_expect "è wounded \t\r" "wyrm è: no new test"
wait_for_prompt
send_and_expect "zebras\t down\r" "no group called"
wait_for_prompt

send_and_expect "élite guards fear\r" "Élite guards: 1 test due"
expect_text "2d6 (2 faces)> "
send_and_expect "\t7 1\r" "morale: "
expect_text "2d6 (2 faces)> "
send_and_expect "six\r" "morale: "
expect_text "2d6 (2 faces)> "
send_and_expect "6\r" "2d6 (1 face)> "
send_and_expect "5\r" "Élite gnolls: 1 test due"
expect_text "2d6 (2 faces)> "
send_and_expect "1,1,1\r" "morale: "
expect_text "2d6 (2 faces)> "
send "1,1\r"
expect -exact "guards: 1 test due" { exit 1 } -exact "2d6 shows 1, 1" {} default { exit 1 }
wait_for_prompt
send_and_expect "wolves fear\r" "2d6 (2 faces)> "
send_and_expect "\r" "nothing happened"
wait_for_prompt
send_and_expect "wolves fear\r" "2d6 (2 faces)> "
send_and_expect "3" "3"
sleep 0.2
send_and_expect "\003" "nothing happened"
wait_for_prompt
send_and_expect "wolves healed\r" "with 0 down"
wait_for_prompt
send "\004"
wait_for_exit

spawn -noecho $env(MORALE) new h mac ridge.csv --seed 1
wait_for_exit
spawn -noecho $env(MORALE) play h --real-dice
wait_for_prompt
send_and_expect "line tests\r" "4dA+d6 (5 faces)> "
send_and_expect "2 3 4 5 6\r" "scores 20"
wait_for_prompt
send_and_expect "line cha\t\t" "charged, charge-home"
send_and_expect "d\r" "keeps its score"
wait_for_prompt
send_and_expect "end-m\t\r" "Move 1 is over"
wait_for_prompt
send "quit\r"
wait_for_exit

# A single command at a terminal asks for its dice too.
spawn -noecho $env(MORALE) new den inverted den.csv --real-dice
expect_text "2d6 (2 faces)> "
send_and_expect "3 3\r" "2d6 (2 faces)> "
send "2 4\r"
wait_for_exit
spawn -noecho $env(MORALE) play den bats arrive 3 side den --format json
expect_text "2d6 (2 faces)> "
send_and_expect "1 2\r" {"rolled":[1,2]}
wait_for_exit

# With standard error redirected, the editor and the questions use the terminal.
spawn -noecho sh -c {exec "$MORALE" play h --real-dice 2>errors.txt}
wait_for_prompt
send_and_expect "line cha\t\t" "charged, charge-home"
send_and_expect "d\r" "Line: a test"
expect_text "(5 faces)> "
send_and_expect "5 5 5 5 6\r" "scores 26"
wait_for_prompt
send "zebras melee\r"
wait_for_prompt
send "\004"
wait_for_exit
END
assert_contains 'no unit called "zebras"' "$(<errors.txt)"
assert_not_contains 'morale>' "$(<errors.txt)"
assert_equal '[[2,"breaks",1],[0,"holds",1],[0,"holds",0]]' \
  "$(morale show g --format json | jq -c '[.groups[:3][] | [.down, .result, .tests]]')"
assert_equal '[6,5,1,1]' "$(tail -n 1 g | jq -c .rolled)"
assert_equal '[[3,3,2,4],[1,2]]' "$(jq -sc 'map(.rolled)' den)"
