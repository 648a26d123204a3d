#!/usr/bin/env bash
# Names with wide and combining characters, in text tables and in SVG.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

{
  cat "$ROOT/tests/fixtures/scripts.csv"
  printf '%b,x,8\n' 'Be\314\202te' '\341\204\207\341\205\263\341\206\257'
} >names.csv
table=$(morale convert names.csv 2>/dev/null)
printf '%s\n' name,size >groups.csv
sed '1d; s/,.*/,8/' names.csv >>groups.csv
morale new names.game inverted groups.csv --seed 1 >/dev/null
svg=$(morale show names.game --format svg)

# wc measures columns with the C library's tables, not with utf8proc's.
measure_columns() { LC_ALL=C.UTF-8 wc -L <<<"$1"; }
heading=$(grep -m1 '^name ' <<<"$table")
score_end=$(measure_columns "${heading%%score*}score")
while IFS=, read -r name _ score; do
  row=$(grep -m1 -F "$name " <<<"$table")
  assert_equal "$name $score_end" "$name $(measure_columns "${row%% "$score" *} $score")"
  assert_contains ">$name</text>" "$svg"
done < <(sed 1d names.csv)
