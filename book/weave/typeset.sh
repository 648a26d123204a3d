#!/usr/bin/env bash
# typeset.sh DRIVER WOVEN PDF sets a woven text with a LaTeX driver. It fails
# on an undefined reference or an overfull line, unless DRAFT is set; a
# draft is set in one pass.
set -euo pipefail
driver=$1 woven=$2 pdf=$3
name=$(basename "$pdf" .pdf)
work_directory=build/book/tex/$name
figures=build/book/figures
hash=$(book/weave/hash.sh "$driver" "$woven")
[[ -z ${DRAFT:-} ]] || hash=draft-$$

if [[ -f $pdf && $(pdfinfo "$pdf") == *"woven:$hash"* ]]; then
  exec touch "$pdf"
fi

export SOURCE_DATE_EPOCH=0 FORCE_SOURCE_DATE=1 TEXINPUTS=.:$PWD/book:$PWD:
export max_print_line=1000
{ grep -o '\\chart{[0-9a-f]*' "$woven" || true; } | cut -d'{' -f2 |
  while read -r chart; do
    [[ -s $figures/$chart.pdf ]] && continue
    FONTCONFIG_FILE=$PWD/book/fonts.conf \
      rsvg-convert -f pdf -o "$figures/$chart.$$" "$figures/$chart.svg"
    mv "$figures/$chart.$$" "$figures/$chart.pdf"
  done

mkdir -p "$work_directory" "$(dirname "$pdf")"
printf '\\def\\%s{%s}\n' wovenhash "$hash" woven "$woven" figures $figures \
  >"$work_directory/$name.tex"
cat "$driver" >>"$work_directory/$name.tex"
log=$work_directory/$name.log

# Reruns LaTeX until its auxiliary files reach a fixed point.
hash_auxiliary_files() { cat "$work_directory/$name".{aux,toc,ind} 2>/dev/null | sha256sum || true; }
for _ in 1 2 3 4 5 6; do
  previous_hash=$(hash_auxiliary_files)
  if ! (cd "$work_directory" && pdflatex -interaction=batchmode -halt-on-error \
    -file-line-error -no-shell-escape "$name.tex" >/dev/null); then
    grep -a -A6 -m1 -E '^(!|.*:[0-9]+: )' "$log" >&2
    rm -f "$work_directory/$name".{aux,toc,ind}
    exit 1
  fi
  [[ ! -f $work_directory/$name.idx ]] || (cd "$work_directory" && makeindex -q "$name.idx")
  [[ -n ${DRAFT:-} || $(hash_auxiliary_files) == "$previous_hash" ]] && break
done

error_pattern='^Overfull|Float too large|^Missing character'
[[ -n ${DRAFT:-} ]] ||
  error_pattern+="|Reference .* undefined|multiply.defined|Label.s. may have changed"
if grep -a -A1 -E "$error_pattern" "$log" | gawk '/[^-]/ && !seen[$0]++' |
  cut -c-200 >&2; then
  echo "$pdf: the errors above are in $woven; see $work_directory/$name.pdf" >&2
  [[ -n ${DRAFT:-} ]] || exit 1
fi
cp "$work_directory/$name.pdf" "$pdf"
