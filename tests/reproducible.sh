#!/usr/bin/env bash
# Builds a clean copy of the sources in another directory, and compares what it
# generates with this build's, byte for byte.
set -euo pipefail
artifacts=(build/{rulebook.pdf,annotated.pdf,spread.svg,vectors.jsonl,schema.json})
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
cp -R Makefile morale.nw .clang-format book chapters tests "$temp_directory"
# The answers cannot depend on the optimiser either.
make -s -C "$temp_directory" CFLAGS=-O0 "${artifacts[@]}" build/clean/.tangled >"$temp_directory/log" 2>&1 ||
  { cat "$temp_directory/log" >&2; exit 1; }
for artifact in "${artifacts[@]}"; do
  cmp "$artifact" "$temp_directory/$artifact"
done
diff -r build/clean "$temp_directory/build/clean"
echo "A second build in another directory is identical."
