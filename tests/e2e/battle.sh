#!/usr/bin/env bash
# A tracked battle: what it refuses, and how a campaign follows on.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# assert_roster_rejected MESSAGE ROW...: no game is created from these rows.
assert_roster_rejected() {
  printf '%s\n' name,army,brigade,sp,national,last-battle "${@:2}" >bad.csv
  assert_usage_error "$1" new bad.jsonl battle bad.csv --seed 1
  assert_equal absent "$([[ -e bad.jsonl ]] || echo absent)"
}
blue=Z,Blue,S,4,3,
assert_roster_rejected 'two armies' A,Red,R,4,3,
assert_roster_rejected 'Green makes a third' A,Red,R,4,3, $blue G,Green,T,4,3,
assert_roster_rejected 'Both armies have a brigade called Blue S' A,Red,S,4,3, 'B,Red,Blue S,4,3,' $blue
assert_roster_rejected 'give each unit its own' A,Red,Q,4,3, A,Red,R,4,3, $blue
assert_roster_rejected '"brigade" is missing' A,Red,,4,3, Z,Blue,,4,3,
assert_roster_rejected 'Red needs its national morale' A,Red,R,4,, $blue
assert_roster_rejected 'Red a different national' A,Red,R,4,3, B,Red,R,4,2, $blue
assert_roster_rejected 'a different last-battle' A,Red,R,4,3,won B,Red,R,4,3,lost $blue
assert_roster_rejected 'a different last-battle' A,Red,R,4,3,none B,Red,R,4,3,lost $blue
assert_roster_rejected 'both a unit and a brigade' R,Red,R,4,3, $blue
assert_roster_rejected 21 A,Red,R,21,3, $blue
assert_roster_rejected 'Every army needs a name' 'A,"""",R,4,3,' $blue
assert_roster_rejected 'Every brigade needs a name' 'A,Red,"""",4,3,' $blue
assert_roster_rejected 'more than the 30 units' U{1..31},Red,R,4,3, $blue
mapfile -t many < <(for i in {1..101}; do echo "U$i,Red,R$i,4,3,"; done)
assert_roster_rejected brigadiers "${many[@]}" $blue

morale new one.jsonl battle ford.csv --rolled 1,3,4,5 --draws 9 >/dev/null
play_event() { morale play one.jsonl "$@" >/dev/null; }
assert_event_rejected() {
  local before
  before=$(cat one.jsonl)
  assert_usage_error "$1" play one.jsonl "${@:2}"
  assert_equal "$before" "$(cat one.jsonl)"
}
assert_event_rejected 'not shaken' Rangers rallies
assert_event_rejected 'not disordered' Rangers reforms
assert_event_rejected 'not withdrawing' Ashby leaves
assert_not_contains retire "$(morale play one.jsonl Rangers drawn)"
assert_event_rejected 'Rangers has no chit' Rangers drawn
play_event army-test --rolled 1
play_event army-test --rolled 1
assert_event_rejected 'Both test chits' army-test --rolled 1
play_event Militia loses 3
assert_event_rejected 'removed from play' Militia attacked
assert_event_rejected 'Militia has no chit' Militia drawn
assert_usage_error 'not over' new two.jsonl battle ford.csv --after one.jsonl
play_event Fusiliers shaken
play_event Ashby drawn --rolled 1
assert_contains 'only to retire' "$(morale play one.jsonl Fusiliers drawn)"
play_event Red concedes
assert_event_rejected 'battle is over' draw

# Red lost, so throws no die for its one brigadier; Blue won, and throws two.
next=$(morale new two.jsonl battle ford.csv --after one.jsonl --rolled 6,6)
assert_contains 'Resolve of 2.' "$next"
assert_contains 'Resolve of 15.' "$next"

# A new enemy keeps its roster's record; two unknown armies are an error.
sed s/Blue/Green/ ford.csv >green.csv
next=$(morale new three.jsonl battle green.csv --after one.jsonl --rolled 1,1)
assert_contains 'Green rolls its Resolve, in its first battle' "$next"
assert_usage_error 'Neither Small nor Large' new four.jsonl battle brigades.csv \
  --after one.jsonl

# One brigade may go while its army fights on.
morale new five.jsonl battle brigades.csv --seed 1 >/dev/null
for unit in 1st 2nd 3rd; do morale play five.jsonl $unit Foot leaves >/dev/null; done
assert_usage_error 'Ashby has left the field' play five.jsonl Ashby stands 1
assert_usage_error 'Ashby has no chit' play five.jsonl Ashby drawn

# Both armies have a 1st Brigade, and both have Guards.
printf '%s\n' 'Unit,Side,Brigade,Strength,National morale' \
  'Guards,Red,1st Brigade,4,3' 'Guards,Blue,1st Brigade,4,3' >shared-names.csv
morale new six.jsonl battle shared-names.csv --seed 1 >/dev/null
assert_contains 'a brigadier: Blue 1st Brigade.' "$(morale play six.jsonl blue 1st brigade drawn)"
assert_usage_error 'in full: Red 1st Brigade, Blue 1st Brigade.' play six.jsonl 1st Brigade drawn
assert_usage_error 'in full: Red Guards, Blue Guards.' play six.jsonl guards shaken
assert_usage_error 'Did you mean Ashby?' play five.jsonl Ashbi drawn
{ echo name,side,rating && seq -f 'U%g,Red,5' 501; } >oversized.csv
assert_usage_error 'at most 500 units' new oversized.jsonl mac oversized.csv
