#!/usr/bin/env bash
# preview.sh players|annotated SOURCE draws one file's pages as pictures. It
# reports errors, but still renders the pages.
set -euo pipefail
edition=$1 source=$2
name=$(basename "$source" .nw)-$edition
out=build/preview/$name
driver=book/annotated.tex
[[ $edition == annotated ]] || driver=book/rulebook.tex

mkdir -p build/preview
rm -f "$out"[-.]*
sed -E '/^\\(frontcover|contentspage|padtofold|backcover)/d' $driver \
  >"$out.driver"
{
  gawk -F'\t' -v file="$source" '$3 == file {
    print "\\setcounter{chapter}{" int($2) - 1 "}"; exit }' build/clauses.tsv
  printf '%s\n' '\setcounter{page}{2}'
  book/weave/weave.sh "$edition" "$source" || true
} | sed '/^\\begin{codeindex}/,$d' >"$out.tex"
DRAFT=1 book/weave/typeset.sh "$out.driver" "$out.tex" "$out.pdf"
pdftoppm -gray -r 80 -png "$out.pdf" "$out"
ls "$out"-*.png
