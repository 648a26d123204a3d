#!/usr/bin/env bash
# weave.sh players|annotated|card|web SOURCE prints SOURCE, and the files that
# it names, as LaTeX or HTML. stream.awk describes the stages.
set -euo pipefail
export LC_ALL=C.UTF-8
edition=$1 source=$2
work_directory=build/book

run_stage() {
  local name=$1
  shift
  gawk -v edition="$edition" -f book/weave/stream.awk \
    -f "book/weave/$name.awk" "$@"
}

# Queries run in a copy of the samples, so that none can change them.
mkdir -p $work_directory/figures $work_directory/answers
temp_directory=$(mktemp -d $work_directory/queries.XXXXXX)
trap 'rm -rf "$temp_directory"' EXIT
cp -R book/samples/. "$temp_directory"
version=$(find build/morale book/samples -type f | sort | xargs sha256sum |
  sha256sum | cut -c-16)
find $work_directory/answers -type f ! -name "$version*" -delete

run_stage read -v root="$source" -v markup="${NOWEB_LIB:-/usr/lib/noweb}/markup" |
  if [[ $edition == card ]]; then
    run_stage card -v clauses=build/clauses.tsv
  else cat; fi |
  run_stage answer -v morale="$PWD/build/morale" -v temp_directory="$temp_directory" \
    -v format='--format latex --fragment' -v figures=$work_directory/figures \
    -v clauses=build/clauses.tsv \
    -v cache="$work_directory/answers/$version" |
  if [[ $edition == annotated ]]; then
    run_stage crossref -v tags=$work_directory/tags
  else cat; fi |
  if [[ $edition == web ]]; then
    run_stage ../web/html -v figures=$work_directory/figures -v site=build/web
  else run_stage latex -f book/weave/table.awk; fi
