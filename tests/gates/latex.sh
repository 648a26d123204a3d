# shellcheck shell=bash
# Compiles users' names in many scripts, and every verb's fragment, with
# pdflatex and lualatex.
source tests/lib.sh
export max_print_line=1000

# run_tex ENGINE NAME: compiles NAME.tex in the mode that skips most errors.
run_tex() {
  rm -f "$2.pdf"
  "$1" -interaction=nonstopmode -no-shell-escape "$2.tex" >&2
}

# assert_compiles ENGINE NAME: with no error, lost glyph or overfull box.
assert_compiles() {
  run_tex "$@" 2>/dev/null || fail "$1 fails on $2.tex: $(grep -a -A5 -m1 '^!' "$2.log")"
  assert_equal '' "$(grep -a -A1 -E '^Overfull|^Missing character|Font shape .* undefined' "$2.log")"
}

# assert_compile_fails MESSAGE ENGINE NAME: with status 1, and no PDF.
assert_compile_fails() {
  assert_exit_status 1 "$1" run_tex "${@:2}"
  assert_equal '' "$(find . -name "$3.pdf")"
}

# write_article PREAMBLE FRAGMENT...: prints a plain article that loads only
# the packages that each fragment's first line names.
write_article() {
  printf '%s\n' '\documentclass{article}' "$1"
  head -q -n1 "${@:2}" | sed 's/^% Requires //' | sort -u
  printf '%s\n' '\begin{document}'
  printf '\\input{%s}\n' "${@:2}"
  printf '%s\n' '\ifdefined\moralechance\errmessage{A macro leaked}\fi' '\end{document}'
}

# Every script prints, or TeX names the engine or font that it lacks.
cp "$ROOT/tests/fixtures/scripts.csv" .
morale convert scripts.csv --format latex >page.tex 2>/dev/null
morale convert scripts.csv --format latex --fragment >scripts.tex 2>/dev/null
write_article '' scripts.tex >article.tex
for document in page article; do
  assert_compile_fails 'This text needs lualatex' pdflatex $document
  assert_compiles lualatex $document
  # pdftotext puts right-to-left glyphs back in logical order, so a name that
  # is set backwards is not found.
  text=$(pdftotext -layout $document.pdf - | tr -d ' ')
  while IFS=, read -r name _; do
    assert_contains "${name// /}" "$text"
  done < <(sed 1d scripts.csv)
done
write_article '\newcommand\moralefonts{No Such Font,DejaVu Sans}' scripts.tex >article.tex
assert_compile_fails 'No font has U+54E5,5E03,6797. Install' lualatex article
assert_contains 'fonts-wqy-microhei (Chinese' "$(<article.log)"

# Shaping joins these into one glyph: lam and alef, and the conjunct ksha. It
# splits the Thai vowel am into two.
for name in لا क्ष น้ำ; do
  morale convert - --format latex --fragment <<<$'name,ml\n'"$name,7" 2>/dev/null |
    sed -n '1,/End of prologue/p; s/^\(\\morale.*}\) & 7 &.*/\\countglyphs{\1}\\endgroup/p'
done >shaped.tex
write_article '\newcommand\countglyphs[1]{\setbox0\hbox{#1}\typeout{Glyphs \directlua{
  tex.print(node.count(node.id("glyph"), tex.box[0].head))}}}' shaped.tex >article.tex
assert_compiles lualatex article
assert_equal '1 1 4' "$(sed -n 's/^Glyphs //p' article.log | xargs)"

# Every character that the program treats as portable prints in both engines.
{
  echo name,ml
  for code_point in {161..383} {536..539} {8208..8250} 8364 8470 8482 {8592..8595} \
    8722 8804 8805 {64256..64262}; do
    character=$(LC_ALL=C.UTF-8 printf %b "\\u$(printf %04x "$code_point")")
    [[ -n $(morale convert - --format latex <<<$'name,ml\na'"${character}z,7" 2>&1 >/dev/null) ]] ||
      echo "a${character}z,7"
  done
  printf '%s,7\n' '"""q"" <a_b> |c|"' 'Łódź & Żółw 100%' '"a--b,,c<<d>>e?`f"'
} >portable.csv
morale convert portable.csv --format latex >page.tex

# One fragment of each kind, from every verb that has the format.
morale new den.game inverted den.csv --seed 1 >/dev/null
morale play den.game goblins down 4 >/dev/null
morale new ford.game battle ford.csv --seed 1 >/dev/null
morale new ridge.game mac ridge.csv --seed 1 >/dev/null
mapfile -t commands <<'COMMANDS'
rules
rules fight
rules moldvay
rules --clause 2.4
rules --clause 2.4 --brief
roll moldvay --score 8 --seed 1
roll fight --system inverted --size 8 --down 4 --seed 1
odds 20d6
odds 2d6 --chart
odds 2d6 --where total=9.. --brief
odds moldvay --score 2..12 --checks 1..30 --where result=breaks
odds moldvay --score 2..12 --checks 1..3 --where result=breaks --chart
sim moldvay --score 8 --runs 100 --seed 1
fit --dice d20
convert portable.csv
convert bestiary.csv --chart
compare moldvay inverted
compare moldvay inverted --chart
mac-table
board triangle.csv
board triangle.csv --close-up
board turn-later.csv --from b4 --to c3 --seed 1
board turn-later.csv --from b4 --to c3 --odds
show den.game
show den.game --log
show ford.game
show ridge.game
COMMANDS
fragments=()
for command in "${commands[@]}"; do
  read -r -a words <<<"$command"
  fragments+=("fragment-${#fragments[@]}.tex")
  morale "${words[@]}" --format latex --fragment >"${fragments[-1]}"
  assert_contains '% Requires \usepackage{' "$(head -n1 "${fragments[-1]}")"
done
while read -r verb; do
  [[ $(morale "$verb" --help) != *--fragment* ]] ||
    assert_contains " $verb" " ${commands[*]}"
done < <(morale help | sed -n '/^verb /,/^$/s/^\([a-z-]*\)  .*/\1/p' | sed 1d)

write_article '' "${fragments[@]}" >article.tex
for engine in pdflatex lualatex; do
  assert_compiles $engine page
  assert_compiles $engine article
  text=$(pdftotext -layout article.pdf -)
  for expected in '>99%' '"q" <a_b> |c|' 'Łódź & Żółw 100%' 'a--b,,c<<d>>e?`f' goblins; do
    assert_contains "$expected" "$text"
  done
  assert_not_contains 'Type 3' "$(pdffonts article.pdf)"
done
