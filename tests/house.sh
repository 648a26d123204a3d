# shellcheck shell=bash
# Follows book/guide/adding-a-rule.md in a temporary copy of the sources. The copy
# has the build's products, so that only what the new rule touches is rebuilt.
source tests/lib.sh
unset MAKEFLAGS MAKELEVEL MFLAGS
export CFLAGS=-O0 LC_ALL=C.UTF-8

mkdir -p copy/build
cd copy
cp -a "$ROOT"/{Makefile,morale.nw,.clang-format,book,chapters,tests} .
cp -a "$ROOT"/build/{src,release,wording,clauses.tsv} build
assert_usage_error 'There is no rule "captain"' roll captain --score 8

# The transcript shows no compiler output, so a warning fails it.
MAKEFLAGS=-j$(getconf _NPROCESSORS_ONLN) gawk -v morale="$PWD/build/morale" -v directory=. \
  -f tests/gates/transcripts.awk book/guide/adding-a-rule.md

# The system that the page adds is in the vectors, and in the descriptions from
# which the web pages build their forms.
vectors=$(build/morale vectors --rules fight,play-grit)
assert_contains '"rule":"fight"' "$(grep '"system":"grit"' <<<"$vectors" | grep '"nerve"')"
assert_contains '"id":"play-grit/' "$vectors"
assert_equal '"grit"' "$(build/morale batch <<<'{"verb":"rules","rule":"fight"}' |
  jq '.inputs[] | select(.name == "nerve").when.is')"
assert_equal '["grit","nerve"]' "$(build/morale batch <<<'{"verb":"play"}' |
  jq -c '.kinds[0] | [.systems[-1], .roster[-1].name]')"

# A sealed game binds the new column.
build/morale new sealed.game grit imps.csv --seed 1 >/dev/null
seal=$(build/morale seal sealed.game)
build/morale play sealed.game imps fear >/dev/null
assert_equal 7 "$(build/morale verify sealed.game "$seal" --format json | jq '.sealed.groups[0].nerve')"

# The players' book has the rule with its figures, the story and the odds.
book/weave/weave.sh players morale.nw | tr -s ' \n' ' ' >../woven
for part in '\chapter{House rules}' 'throws d6. On 5 or more' 'bars the door' \
  '\inlinechance{19\%}{5/27}' '\ruling{captain-rallies}' 'What a captain is worth'; do
  grep -qF "$part" ../woven || fail "the woven book lacks $part"
done
pass
