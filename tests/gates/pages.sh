# shellcheck shell=bash
# Typesets a user's bestiary and game with LaTeX, and reads the names back from
# the PDF.
source tests/lib.sh

names=('Orc & Sons 100% #1' 'a_b {c} d\e' 'Bête Ångström Łódź' '[x] ~^$ <y>')

# assert_typesets ARGUMENT...: the page compiles with no overfull box.
assert_typesets() {
  morale "$@" --format latex >page.tex
  pdflatex -interaction=batchmode -halt-on-error -no-shell-escape page.tex \
    >/dev/null || fail "pdflatex fails on the page of: $*"
  assert_equal '' "$(grep -a -A1 Overfull page.log)"
}

# assert_prints TITLE ARGUMENT...: the page has that title and every name.
assert_prints() {
  assert_typesets "${@:2}"
  for text in "$1" "${names[@]}"; do
    assert_contains "$text" "$(pdftotext -layout page.pdf -)"
  done
}

{ echo name,morale; printf '%s,8\n' "${names[@]}"; } >monsters.csv
assert_prints 'How common each score is' convert monsters.csv

{ echo name,size; printf '%s,8\n' "${names[@]}"; } >groups.csv
morale new names.game inverted groups.csv --seed 1 >/dev/null
assert_prints 'The groups' show names.game
assert_prints 'The start' show names.game --log

assert_typesets odds moldvay --score 2..12 --checks 1..3 --where result=breaks
assert_typesets rules fight
