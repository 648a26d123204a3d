# shellcheck shell=bash disable=SC2016
# library.sh HEADER checks the documents of the C interface against the formatted
# header: the guide's table of rule functions, and libmorale(3).
source tests/lib.sh
cp "$ROOT/$1" morale.h
cc -E -P morale.h >declarations

# Each line is RULE,FUNCTION,INPUTS,OUTCOME.
sed -n "/^## Each rule's function/,/^## /p" "$ROOT/book/guide/library.md" |
  sed -En '/^\| `/{s/[` ]//g; s/^\||\|$//g; y/|/,/; p}' >table.csv
(cd "$ROOT" && book/tangle/sources.sh | grep ^chapters/rules/ | xargs cat) | tr -d ' \n' |
  grep -oP '(?<!#define)MORALE_RULE\(\K\w+,\w+,\w+,\w+' |
  gawk -F, -v OFS=, '{ gsub(/_/, "-", $1); print }' >entries.csv
# The entry of fight is written without the macro, because it has a context.
echo fight,morale_fight_judge,morale_fight,morale_fight_outcome >>entries.csv
morale rules --format json | jq -r '.rules[].name' >catalogue
assert_equal "$(sort catalogue)" "$(cut -d, -f1 entries.csv | sort)"

# The table has each rule whose function is public, in the catalogue's order.
while read -r rule; do
  entry=$(grep "^$rule," entries.csv)
  if grep -qw "$(cut -d, -f2 <<<"$entry")" declarations; then echo "$entry"; fi
done <catalogue >expected.csv
assert_equal '' "$(diff expected.csv table.csv)"

gawk -F, 'BEGIN { print "#include \"morale.h\"" }
  { print $4 " (*rule_" NR ")(const " $3 " *, morale_dice *) = " $2 ";" }' table.csv >signatures.c
assert_equal '' "$(cc -std=c11 -Wpedantic -fsyntax-only signatures.c 2>&1)"

# The manual page has a heading for each public function, and loses no comment.
awk -v version=0 -v date=2000-01-01 -f "$ROOT/book/install/library-manual.awk" morale.h >libmorale.3
assert_equal '' "$(mandoc -T lint libmorale.3)"
grep '^\.SS' libmorale.3 | grep -oE 'morale_\w+' | sort -u >headings
assert_equal '' "$(grep -oP '\bmorale_\w+(?=\()' declarations | sort -u | comm -23 - headings)"
list_words() { grep -oE '\w+' | sort -u; }
assert_equal '' "$(sed -n '/^extern "C"/,$p' morale.h | sed '1,/^#endif/d; /^#ifdef/,/^#e/d; /^#endif/d' | list_words |
  comm -23 - <(mandoc -T ascii libmorale.3 | sed 's/.\x08//g' | list_words))"
