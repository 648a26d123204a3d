#!/usr/bin/env bash
# layers.sh SOURCE_DIRECTORY OBJECT_DIRECTORY FILE.c...: fails if the modules'
# link graph has a cycle or an upward reference, or if a tool uses a symbol or a
# header of the library that is not installed.
set -euo pipefail
source_directory=$1 object_directory=$2
shift 2
objects=("${@/%.c/.o}")
status=0

nm -APg "${objects[@]/#/$object_directory/}" |
  gawk -v objects="$object_directory" -f "${BASH_SOURCE%/*}/layers.awk" \
    -v header=<(${CC:-cc} -E -P -include gmp.h "$source_directory/morale.h") |
  sort -u | tsort >/dev/null || status=1

if grep -rE '^#include "(engine|rules|analysis)/' "$source_directory/tools" >&2; then
  echo 'private header: a tool may include only morale.h of the library' >&2
  status=1
fi
exit $status
