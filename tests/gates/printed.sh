#!/usr/bin/env bash
# Checks what a printer needs: the rulebook's size and length, a booklet's
# order of pages, one sheet for each card, and outline fonts throughout.
# It also looks for near duplicates in the index, and for an orphaned title.
set -euo pipefail
MAX_PAGES=64

fail() { echo "$*" >&2; exit 1; }
count_pages() { pdfinfo "$1" | sed -n 's/^Pages: *//p'; }
get_page_size() {
  pdfinfo "$1" | gawk '/^Page size/ { printf "%.0fx%.0f", $3 / 72 * 25.4, $5 / 72 * 25.4 }'
}

rulebook=build/rulebook.pdf
count=$(count_pages $rulebook)
[[ $(get_page_size $rulebook) == 148x210 ]] || fail "$rulebook is not A5"
((count <= MAX_PAGES && count % 4 == 0)) ||
  fail "$rulebook has $count pages: it needs a multiple of four, up to $MAX_PAGES"

for paper in a4:297x210 letter:279x216; do
  booklet=build/print/booklet-${paper%:*}.pdf
  [[ $(get_page_size "$booklet") == "${paper#*:}" ]] || fail "$booklet is on the wrong paper"
  (($(count_pages "$booklet") * 2 == count)) || fail "$booklet does not have two pages on each side"
  # The back of the outermost sheet has the contents on its left.
  [[ $(pdftotext -f 2 -l 2 -W 390 -H 620 "$booklet" -) == *Contents* ]] ||
    fail "$booklet is not in the order for folding"
done

# Two headings that differ only in their ending belong together.
near_duplicates=$(sed -En 's/^ *\\item ([^,]*).*/\1/p' build/book/tex/rulebook/rulebook.ind |
  sed -E 's/(e|s|es|ed|ing)$//' | sort | uniq -d)
[[ -z $near_duplicates ]] || fail "the index has near duplicates (see book/style/index.tex): $near_duplicates"

for pdf in "$@"; do
  case $pdf in
    */card-*) (($(count_pages "$pdf") <= 2)) || fail "$pdf runs over one sheet" ;;
    */booklet-* | "$rulebook" | build/annotated.pdf | build/internals.pdf) ;;
    *) (($(count_pages "$pdf") == 1)) || fail "$pdf runs over one page" ;;
  esac
  pdffonts "$pdf" | gawk 'NR > 2 && (/Type 3/ || $(NF - 4) != "yes") { exit 1 }' ||
    fail "$pdf has a font that is not embedded as outlines"
done

# However long a bestiary is, the title after it stays with its table. These
# lengths end in the last lines of the first page.
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
for monsters in {32..36}; do
  { echo name,ml; seq -f 'Orc %g,8' "$monsters"; } |
    build/morale convert - --format latex >"$temp_directory/page.tex"
  pdflatex -interaction=batchmode -output-directory "$temp_directory" "$temp_directory/page.tex" >/dev/null
  page=$(pdftotext -l 1 "$temp_directory/page.pdf" -)
  [[ $page != *'How common'* || $page == *share* ]] ||
    fail "a title is orphaned after $monsters monsters"
done
