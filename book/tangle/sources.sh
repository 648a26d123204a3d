#!/usr/bin/env bash
# Prints the noweb sources: each volume's in its order, following \source
# lines, and then the tests.
set -euo pipefail

list_sources() {
  awk 'function visit(path,    line) {
    print path
    while ((getline line < path) > 0)
      if (sub(/^\\source[{]/, "", line) && sub(/[}] *$/, "", line)) visit(line)
    close(path)
  }
  BEGIN { for (i = 1; i < ARGC; i++) visit(ARGV[i]) }' "$@"
}
LC_ALL=C
list_sources morale.nw chapters/internals.nw tests/unit/*.nw
