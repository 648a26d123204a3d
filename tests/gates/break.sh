# shellcheck shell=bash
# Injects one fault after another into a temporary copy of the sources, and
# asserts that the matching gate fails. The copy has the build's outputs, so
# that only what a fault affects is rebuilt.
source tests/lib.sh
unset MAKEFLAGS MAKELEVEL MFLAGS

mkdir -p copy/build/book/tex
cd copy
cp -a "$ROOT"/{Makefile,morale.nw,README.md,.clang-format,book,chapters,tests} .
cp -a "$ROOT"/build/{src,clean,release,wording,clauses.tsv,morale,rulebook.pdf,spread.svg} build
cp -a "$ROOT"/build/book/{answers,figures,rulebook.tex} build/book
cp -a "$ROOT"/build/book/tex/rulebook build/book/tex
cp build/rulebook.pdf build/spread.svg book
front=chapters/rules/front.nw
inverted=chapters/rules/roleplay/inverted.nw

run_make() { make -s CFLAGS=-O0 "$@" 2>&1; }
assert_passes() { if run_make "$@" >../make.log; then pass; else fail "make $* failed: $(<../make.log)"; fi; }

# assert_make_fails PART TARGET...: make fails, and prints PART.
assert_make_fails() {
  ! run_make "${@:2}" >../make.log || fail "make ${*:2} should have failed with '$1'"
  assert_also_reports "$1"
}
assert_also_reports() { assert_contains "$1" "$(<../make.log)"; }

append_lines() { printf '%s\n' "${@:2}" >>"$1"; }
edit_source() {
  sed -Ei "$2" "$1"
  ! cmp -s "$1" "$ROOT/$1" || fail "nothing in $1 matches $2"
}
restore_sources() { for file; do cp "$ROOT/$file" "$file"; done; }

# The unmodified copy passes, even with its C formatted differently.
assert_passes update-code
clang-format -i --style='{BasedOnStyle: GNU, ColumnLimit: 50, SortIncludes: Never}' \
  generated/rules/roleplay/inverted.c
assert_passes check-generated check-rulebook check-citations

# Rebuilt in another directory, the PDF is byte-identical.
rm build/rulebook.pdf build/book/figures/*.pdf
assert_passes build/rulebook.pdf
assert_equal "$(sha256sum <"$ROOT/build/rulebook.pdf")" "$(sha256sum <build/rulebook.pdf)"

# Numbers.
append_lines $front '\chance{moldvay --scorn 8 --where result=breaks}' \
  'It breaks 28\% of the time, or 5/18, or 1 in 4.' \
  '' 'Say 5/18.' '' 'Say 1 in 4.' '\see{no-such-rule}' \
  '\querytable[no-such-label=Name]{Title}{odds d2}{Lesson}'
assert_make_fails 'unknown query "odds moldvay --scorn 8' build/book/rulebook.tex
assert_also_reports 'typed probability "28\%"'
assert_also_reports 'typed probability "5/18"'
assert_also_reports 'typed probability "1 in 4"'
assert_also_reports 'undefined reference to the rule "no-such-rule"'
assert_also_reports 'the query has no label "no-such-label"'
restore_sources $front

# Transcripts, in the book and in the README.
append_lines $front '\begin{transcript}' '$ morale odds d2' 'heads' '\end{transcript}'
append_lines README.md '```console' '$ morale odds d3' '...' 'tails' \
  '$ morale roll dice --dice d6+36 --rolled 6 --format json >kept' \
  '$ cat kept | grep -o .total.:..' '"total":42' '```'
assert_make_fails "$front:" check-transcripts
assert_also_reports 'stale transcript of: morale odds d2'
assert_also_reports 'stale transcript of: morale odds d3'
assert_not_contains 'stale transcript of: cat' "$(<../make.log)"
restore_sources $front README.md

# Freshness: of measured figures.
assert_passes check-measurements
edit_source tests/bench.tsv 's/^pool-ms.*/pool-ms\t999/'
assert_make_fails 'book/guide/performance.md is stale' check-measurements
assert_passes update-guide
assert_contains '| 999<!--pool-ms--> |' "$(<book/guide/performance.md)"
restore_sources tests/bench.tsv book/guide/performance.md

# Freshness: of references, of lines, and of the PDF.
append_lines $front '\ref{no-such-label}' '' "\\mbox{$(printf 'wide %.0s' {1..60})}"
assert_make_fails "Reference \`no-such-label'" build/rulebook.pdf
assert_also_reports 'Overfull \hbox'
assert_make_fails 'book/rulebook.pdf is stale' check-rulebook
restore_sources $front

append_lines $front '<<Never used>>=' 'int idle;' '@'
assert_make_fails 'the chunk <<Never used>> is never used' tangle
append_lines $front '<<front.c>>=' '<<Never defined>>' '@'
assert_make_fails 'is undefined' tangle
restore_sources $front

# A numeral typed into a rule.
edit_source $inverted 's/^\| standard \| (.*)\{STANDARD_X\}/| standard | \18/'
assert_make_fails 'the bare numeral 8' tangle
restore_sources $inverted

# Rule identifiers.
append_lines $inverted '\begin{clause}{idle-rule}{Idle}' 'Nothing plays this.' '\end{clause}'
assert_make_fails 'idle-rule has no code' check-citations
assert_also_reports 'idle-rule has no example'
restore_sources $inverted

# Examples. The inverted rule's 8 becomes 9 in the code alone.
edit_source $inverted 's/STANDARD_X = 8/STANDARD_X = 9/'
assert_make_fails inverted-eight-stands test-examples ONLY=inverted-eight-stands
assert_make_fails 'generated/rules/roleplay/inverted.c is stale' check-generated
sed -Ei '/\{inverted-eight-stands\}/,/^expect/s/=never/=second/' "$inverted" tests/unit/inverted*.nw
assert_passes test-examples ONLY=inverted-eight-stands

# The book is derived from the changed constant. Two dice show 5 to 7 in 15 ways of 36, and 5 to
# 8 in 20.
assert_make_fails 'book/rulebook.pdf is stale' check-rulebook
print_row() { grep -A9 -F "$2" "$1/build/book/rulebook.tex" | tr -s ' \n' ' '; }
assert_contains '8 or more & fights' "$(print_row "$ROOT" 'Roll & The group')"
assert_contains '9 or more & fights to the death \\ 5 to 8 &' "$(print_row . 'Roll & The group')"
assert_contains 'standard & 2d6 & 9 & 5' "$(print_row . 'Variant & Dice')"
assert_contains '{17\%}{1/6} & \moralechance{42\%}{5/12}' "$(print_row "$ROOT" 'When an ordinary group')"
assert_contains '{17\%}{1/6} & \moralechance{56\%}{5/9}' "$(print_row . 'When an ordinary group')"
