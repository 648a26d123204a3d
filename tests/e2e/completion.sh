#!/usr/bin/env bash
# Completion, typed into an interactive bash and zsh.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

morale completion bash >completion.bash
morale completion zsh >_morale
shellcheck completion.bash
assert_usage_error 'bash and zsh' completion fish

# Each case is the typed text, a bar, and the text that a tab adds.
cases=(
  'ru|les ' 'hel|p ' '--ver|sion '
  'help od|ds ' '--help od|ds ' 'help odds mol|dvay '
  'roll mol|dvay ' 'rules mol|dvay ' 'roll -- mol|dvay '
  'odds --format csv mol|dvay ' 'odds --format=csv mol|dvay '
  'odds --chart mol|dvay ' 'odds --score 8 mol|dvay '
  'odds --where result=breaks mol|dvay ' "odds --where 'a b' mol|dvay "
  'odds --format csv moldvay --sc|ore ' 'odds --format=csv moldvay --sc|ore '
  'odds moldvay --format ma|rkdown ' 'odds moldvay --format=ma|rkdown '
  'odds --format ma|rkdown ' 'odds --format=ma|rkdown ' 'odds 2d6 --format=l|atex '
  'rules --format=ma|rkdown ' 'odds 2d6 --cumulative=|at-'
  'roll moldvay --score 8 --see|d ' 'odds moldvay --fearless --sc|ore '
  'roll inverted --variant re|action ' 'roll inverted --variant=re|action '
  'odds moldvay --fearless=t|rue ' 'odds 2d6 --cumulative at-l|east '
  'odds baseline --by br|oke-at ' 'odds --seed=1 baseline --by=br|oke-at '
  'conform --ti|meout ' 'vectors --only ga|mes ' 'vectors --rules=mol|dvay '
  'completion z|sh ' 'convert besti|ary.csv ' 'fit --bestiary=besti|ary.csv '
  'odds moldvay mol|' 'odds --score mol|' 'play den.game --format=ma|'
)
typed=("${cases[@]%|*}")
for shell in bash zsh; do
  expect "$ROOT/tests/e2e/completion.exp" $shell "${typed[@]/#/morale }" >lines.txt
  mapfile -t lines <lines.txt
  for index in "${!cases[@]}"; do
    assert_equal "$shell: morale ${cases[index]/|/}" "$shell: ${lines[index]}"
  done
done
