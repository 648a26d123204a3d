#!/usr/bin/env bash
# Fails if the C in generated/ is not what tangling gives. Layout is ignored,
# since clang-format's changes from version to version: that is space outside
# strings, and where a line or a long string is broken.
set -euo pipefail
export LC_ALL=C

print_tokens() {
  gawk 'BEGIN { RS = "\0" }
  {
    gsub(/\\\n/, "")
    comment = "/\\*([^*]|\\*+[^*/])*\\*+/"
    quoted = "\"([^\"\\\\]|\\\\.)*\"|\047([^\047\\\\]|\\\\.)*\047"
    count = patsplit($0, token, comment "|" quoted "|[[:alnum:]_]+|[^[:space:]]")
    for (i = 1; i <= count; i++) {
      if (token[i] ~ /^\/\*/) gsub(/[[:space:]*]/, "", token[i])
      joined = token[i] ~ /^"/ && token[i + 1] ~ /^"/
      if (joined) token[i + 1] = substr(token[i], 1, length(token[i]) - 1) \
        substr(token[i + 1], 2)
      else print token[i]
    }
  }' "$1"
}

status=0
while read -r file; do
  old=generated/$file new=build/clean/$file
  cmp -s "$old" "$new" && continue
  [[ -f $old && -f $new ]] && cmp -s <(print_tokens "$old") <(print_tokens "$new") && continue
  echo "$old is stale: run make update" >&2
  status=1
done < <(find generated build/clean -name '.*' -prune -o -type f ! -name '*.json*' -print |
  sed -E 's,^(generated|build/clean)/,,' | sort -u)
exit $status
