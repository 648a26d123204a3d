#!/usr/bin/env bash
# tangle.sh lines|clean DIRECTORY ROOT...: tangles the sources that have changed.
# "lines" keeps the .nw line numbers; "clean" formats the C instead. Files in
# DIRECTORY that are not among the ROOTs are removed.
set -euo pipefail
mode=$1 output_directory=$2
shift 2
script_directory=book/tangle stamp=$output_directory/.tangled
mapfile -t sources < <($script_directory/sources.sh)
mkdir -p "$output_directory/.parts" build/wording
(cd "$output_directory" && dirname -- "$@" | sort -u | xargs mkdir -p)
touch "$stamp.new"

fail() { echo "$*" >&2; exit 1; }

# replace_if_changed FILE: renames FILE.new to FILE, unless they are identical.
replace_if_changed() { if cmp -s "$1.new" "$1"; then rm "$1.new"; else mv "$1.new" "$1"; fi; }

# write_root ROOT [SOURCE]: completes the C on standard input, and writes it.
write_root() {
  gawk -v root="$1" -v source="${2:-}" -v mode="$mode" -f $script_directory/finish.awk |
    if [[ $mode == clean && $1 != *.def ]]; then
      clang-format --assume-filename="${1##*/}"
    else cat; fi >"$output_directory/$1.new"
  replace_if_changed "$output_directory/$1"
}

# Each source's part of morale.h is kept under .parts, by the source's path.
tangle_source() {
  local source=$1 root options=() part=$output_directory/.parts/${1//\//_}
  [[ $mode == clean ]] || options=(-L'#line %L "%F"%N')
  : >"$part"
  while IFS= read -r root; do
    case $root in
      morale.h) notangle -R"$root" "$source" >"$part" ;;
      *) [[ $root =~ ^[a-z0-9-]+\.(c|h|def)$ ]] || fail "$source: the chunk <<$root>> is never used" ;;
    esac
  done < <(noroots "$source" | sed 's/^<<//; s/>>$//')
  while IFS= read -r root; do
    notangle "${options[@]}" -R"${root##*/}" "$source" | write_root "$root" "$source"
  done < <(gawk -f $script_directory/roots.awk "$source")
}

if [[ $mode == lines ]]; then
  for source in chapters/*.nw chapters/*/*.nw chapters/*/*/*.nw; do
    [[ " ${sources[*]} " == *" $source "* ]] || fail "$source: no \\source line names it"
  done
  gawk -f $script_directory/chunks.awk "${sources[@]}"
  gawk -f $script_directory/clauses.awk "${sources[@]}" >build/clauses.tsv.new
  replace_if_changed build/clauses.tsv
fi

since=$stamp
for common in build/clauses.tsv .clang-format "$script_directory"/*; do
  [[ $common -ot $stamp ]] || since=
done
for source in "${sources[@]}"; do
  [[ $since && $source -ot $since ]] || tangle_source "$source"
done

# morale.nw's part of morale.h is the template into which the rest go.
mapfile -t parts < <(for layer in engine rules analysis; do
  printf '%s\n' "${sources[@]//\//_}" | sed -n "s,^chapters_${layer}_,$output_directory/.parts/&,p"
done)
gawk 'FNR == 1 { print "" } 1' "${parts[@]}" >"$output_directory/.parts/all"
sed -e "/The declarations of every chapter/{r $output_directory/.parts/all" -e 'd}' "$output_directory/.parts/morale.nw" |
  write_root morale.h
write_root clauses.def <build/wording/index
gawk -f $script_directory/examples.awk "${sources[@]}" | write_root tools/conformance/examples.c

while IFS= read -r file; do
  [[ " $* " == *" $file "* ]] || rm -f "$output_directory/$file"
done < <(find "$output_directory" -name '.*' -prune -o -type f -printf '%P\n')
mv "$stamp.new" "$stamp"
