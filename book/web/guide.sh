#!/usr/bin/env bash
# guide.sh PAGE.md prints a page of the guide as a page of the site.
set -euo pipefail
cmark-gfm --extension table "$1" | gawk -f book/web/guide.awk |
  book/web/page.sh guide "$(sed -n '1s/^# //p' "$1")"
