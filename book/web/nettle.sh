#!/usr/bin/env bash
# nettle.sh SOURCE_DIRECTORY ARCHIVE COMPILER...: builds as ARCHIVE the part of
# Nettle that seals use, SHA-256 and hexadecimal, which needs no configuration.
set -euo pipefail
source_directory=$(realpath "$1") archive=$(realpath "$2")
shift 2
object_directory=$(mktemp -d)
trap 'rm -rf "$object_directory"' EXIT
cd "$object_directory"
"$@" -w -c "$source_directory"/{sha256,base16-encode,write-be32}.c \
  "$source_directory"/sha256-compress*.c
rm -f "$archive"
llvm-ar qcs "$archive" ./*.o
