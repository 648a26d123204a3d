#!/usr/bin/env bash
# The whole set of vectors: valid, complete, small, and true of our own batch.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/lib.sh"
vectors=$ROOT/build/vectors.jsonl

morale conform --vectors "$vectors" -- "$MORALE" batch
jq -c 'del(.id, .kind, .cites, .expect)' "$vectors" | { morale batch || true; } >replies
/usr/bin/python3 "$ROOT/tests/port/validate.py" "$ROOT/build/schema.json" "$vectors" replies

assert_equal '' "$(jq -r .id "$vectors" | sort | uniq -d)"
assert_equal 'errors games odds rolls' "$(jq -r .kind "$vectors" | sort -u | xargs)"
assert_equal '' "$(jq -r 'select(.kind == "rolls" and (.inputs and .rolled | not)).id' "$vectors")"
(($(wc -l <"$vectors") < 5000)) || fail "too many vectors to review"

# Every example is there, and every rule of the catalogue has rolls.
assert_equal '' "$(sed -n '/^<<.*>>=$/,/^@$/d; s/^\\begin{example}{\([^}]*\)}.*/\1/p' \
  "$ROOT"/{chapters/rules{,/*},tests/unit}/*.nw | sort | comm -23 - <(jq -r .id "$vectors" | sort))"
assert_equal "$(sed -n 's/^RULE(\(.*\))/\1/p' "$ROOT/morale.nw" | tr _ - | sort)" \
  "$(jq -r 'select(.kind == "rolls" and (.id | contains("/"))).rule' "$vectors" | sort -u)"
