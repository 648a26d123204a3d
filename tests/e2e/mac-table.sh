#!/usr/bin/env bash
# The table of minimum scores: printed, edited and read back.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

morale mac-table --format csv | tr -d '\r' >default.csv
assert_equal $'rating,mac,A,B,C\n1,0,19,16,13\n1,3,20,17,14' "$(head -3 default.csv)"
assert_contains '{"rating":1,"mac":3,"A":20,"B":17,"C":14}' "$(morale mac-table --format json)"
assert_contains '14 11 10 1 4' "$(morale mac-table | tr -s ' ')"

# Reading the default table back changes nothing, even at the maximum bonus.
grid_query=(odds mac-test --rating 1..10 --mac 0..160/3 --modifier '0,10' --format csv)
assert_equal "$(morale "${grid_query[@]}" | cksum)" "$(morale "${grid_query[@]}" --table default.csv | cksum)"

# Only a 9 fails to reach 10, whatever the MAC.
{
  echo 'Rating;MAC;A;B;C'
  for rating in {1..10}; do echo "$rating;0+;-;-;10"; done
} >custom.csv
assert_contains '"C"},"p":"7775/7776"' "$(morale odds mac-test --rating 1 --mac 900 --table custom.csv --format json)"
assert_contains '"routing"},"p":"1/7776"' "$(morale odds mac-stand --rating 1 --gain 1000 --moves 1 --table custom.csv --format json)"

# One row may serve every rating. From MAC 5, nothing is in reach.
printf '%s\n' 'Morale rating,MAC from,MAC to,Level A,Level B,Level C' \
  '1-10,0,4,-,-,10' '1-10,5,,-,-,-' >bands.csv
assert_contains '"C"},"p":"7775/7776"' "$(morale odds mac-test --rating 7 --mac 4 --table bands.csv --format json)"
assert_contains '"D"},"p":"1"' "$(morale odds mac-test --rating 10 --mac 5 --table bands.csv --format json)"
cut -d, -f1,3- bands.csv >ends.csv
assert_usage_error '"mac" column' odds mac-test --rating 1 --mac 0 --table ends.csv
echo '3,5,,9,9,9' >>bands.csv
assert_usage_error 'row 4: rating 3 at MAC 5 is already given in row 3' odds mac-test --rating 1 --mac 0 --table bands.csv

grep -v '^4,0,' default.csv >gap.csv
assert_usage_error 'rating 4 from MAC 0' odds mac-test --rating 1 --mac 0 --table gap.csv
cut -d, -f1-4 default.csv >missing-column.csv
assert_usage_error '"C" column' odds mac-test --rating 1 --mac 0 --table missing-column.csv
