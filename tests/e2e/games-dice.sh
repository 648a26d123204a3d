#!/usr/bin/env bash
# In a seeded game a group's nth check gets the same dice, whatever else is played.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# get_faces SYSTEM ROSTER EVENT...: plays a new game, and prints the faces of each
# event that ends in "!", as one list.
get_faces() {
  local event
  rm -f g
  morale new g "$1" "$2" --seed "$seed" >/dev/null 2>&1
  for event in "${@:3}"; do
    morale play g "${event%!}" --format json >reply
    if [[ $event == *! ]]; then cat reply; fi
  done | jq -sc 'map(.rolled) | add | if length > 0 then . else error("no dice") end'
}

printf '%s\n' name,size,score,wil,target,save,charisma,side \
  orcs,20,11,19,19,19,18,a gnolls,20,11,19,19,19,18,a >bands.csv
{ head -n 1 bands.csv; tail -n 2 bands.csv | tac; } >reversed.csv

# Known answers, from a separate implementation of the generator.
seed=2
assert_equal '[1,6,2,5]' "$(get_faces moldvay bands.csv 'orcs down 1!' 'orcs down 9!')"

for seed in 2 3; do
  # Checks that come due together or apart, in either roster order, around other events.
  for system in baseline companion wolves moldvay whitehack cairn errant black-hack vanilla; do
    assert_equal "$(get_faces $system bands.csv 'orcs down 1!' 'orcs down 10!')" \
      "$(get_faces $system bands.csv 'orcs down 1' undo 'gnolls arrive 2' 'ORCS down 1!' 'orcs down 10!')"
  done
  assert_equal "$(get_faces moldvay bands.csv 'orcs down 1!' 'orcs down 9!')" \
    "$(get_faces moldvay reversed.csv 'gnolls down 1' 'orcs down 10!')"

  # A check that a cascade brings is the same first check.
  assert_equal "$(get_faces wolves bands.csv 'orcs fear!')" "$(get_faces wolves bands.csv 'gnolls flees!')"

  # An arrival's roll does not depend on who came first, or on being fearless until later.
  expected=$(get_faces inverted den.csv 'bats arrive 3 side x!')
  assert_equal "$expected" "$(get_faces inverted den.csv 'rats arrive 3 side x' 'BATS arrive 9 side x!')"
  assert_equal "$expected" "$(get_faces inverted den.csv 'bats arrive 3 side x fearless' 'bats set no-fearless!')"

  # A battle's units, armies, brigades and cup.
  assert_equal "$(get_faces battle ford.csv 'Fusiliers tests modifier 10!' 'Fusiliers loses 1!')" \
    "$(get_faces battle ford.csv 'Battery tests' 'Fusiliers tests modifier 10!' draw undo 'Battery drawn' \
      'Fusiliers loses 1!')"
  assert_equal "$(get_faces battle ford.csv 'Militia shaken' 'army-test!')" \
    "$(get_faces battle ford.csv 'Battery tests' 'Militia shaken' 'Militia disordered' 'army-test!')"
  assert_equal "$(get_faces battle ford.csv 'Militia shaken' 'Fusiliers shaken' 'Ashby drawn!')" \
    "$(get_faces battle ford.csv 'Battery drawn' 'Militia shaken' 'Fusiliers shaken' 'Ashby drawn!')"
  assert_equal "$(get_faces battle ford.csv 'draw!' 'draw!')" \
    "$(get_faces battle ford.csv draw undo 'Battery disordered' 'draw!' 'Battery reforms' 'draw!')"

  # A ledger's scores, the die that disorder costs, and the casualty return.
  test='Line tests modifier 10'
  assert_equal "$(get_faces mac ridge.csv "$test!" 'Line disordered' "$test!" end-move "$test!")" \
    "$(get_faces mac ridge.csv end-move 'Old Guard tests' "$test!" "$test" 'Line disordered' "$test!" \
      end-move end-move "$test!")"
  assert_equal "$(get_faces mac ridge.csv 'Line extra 1' end-move 'end-battle!')" \
    "$(get_faces mac ridge.csv 'Old Guard tests' 'Line extra 1' end-move end-move 'end-battle!')"
done

# Successive checks do get new dice: eight equal throws would have a chance below 1 in 6^7.
seed=2
count_distinct() { jq -c --argjson size "$1" '[range(0; length; $size) as $i | .[$i:$i + $size] | tojson] | unique | length > 1'; }
unit_events=() ledger_events=()
for _ in {1..8}; do
  unit_events+=('Fusiliers tests modifier 10!')
  ledger_events+=("$test!" end-move)
done
assert_equal true "$(get_faces battle ford.csv "${unit_events[@]}" | count_distinct 1)"
assert_equal true "$(get_faces mac ridge.csv "${ledger_events[@]}" | count_distinct 5)"
