#!/usr/bin/env bash
# The manual page, as mandoc renders it.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

morale manual >morale.1
assert_equal '' "$(mandoc -T lint -W warning morale.1 2>&1 || true)"
page=$(mandoc -T utf8 -O width=200 morale.1 | sed 's/.\x08//g')
for heading in SYNOPSIS COMMANDS RULES FORMATS FILES 'EXIT STATUS' LIMITS; do
  assert_contains $'\n'"$heading"$'\n' "$page"
done
while read -r rule; do
  assert_contains $'\n   '"$rule"$'\n' "$page"
done < <(sed -n 's/^RULE(\(.*\))/\1/p' "$ROOT/morale.nw" | tr _ -)
assert_contains '--attacker-figures' "$page"
assert_contains '2 to 12 (required)' "$page"

# Each example, when run, prints what the page shows.
examples=$(sed -n '/^EXAMPLES/,/^SEE ALSO/p' <<<"$page" | tr -s ' \n' ' ')
mapfile -t commands < <(sed -n '/^EXAMPLES/,$s/^ *\$ morale //p' <<<"$page")
assert_equal 3 ${#commands[@]}
for line in "${commands[@]}"; do
  read -r -a arguments <<<"$line"
  assert_contains "$({ echo "$line"; morale "${arguments[@]}"; } | tr -s ' \n' ' ')" "$examples"
done
