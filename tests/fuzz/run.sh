#!/usr/bin/env bash
# run.sh NAME FLAG...: runs one fuzzer from its seeds, with libFuzzer's flags,
# and prints its statistics. New inputs go to $CORPUS, if that is set, and a
# crashing input to build/fuzz/NAME-crash-*.
set -euo pipefail
name=$1 root=$PWD directory=$PWD/build/fuzz
morale=$root/build/sanitize/morale
shift
work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT
mkdir -p "$work_directory/seeds" "${CORPUS:=$work_directory/corpus}"
cd "$work_directory/seeds"

samples=$root/book/samples max_length=4096
case $name in
  dice | options | batch) split -l 1 "$root/tests/fuzz/seeds/$name.txt" ;;
  roster) cp "$samples"/{den,ford,ridge}.csv . ;;
  bestiary) cp "$samples/bestiary.csv" . && tr , ';' <bestiary.csv >semicolons ;;
  board) cp "$samples"/{blocked,line,triangle,turn}.csv . &&
    printf 'hex,side\nD2,north\nD3,south\n' >duel ;;
  mac) "$morale" mac-table --format csv >full-table && grep -E '^(r|[0-9]+,0,)' full-table >minimal-table ;;
  game) for game in "$root"/tests/fixtures/games/*.game; do
    sed -E 's/"steps":\[[^]]*\],//; 1s/"seed":1,//; 1s/"settings"/"seed":1,&/' "$game" |
      cat - "$root/tests/fuzz/seeds/game.txt" >"${game##*/}"
  done ;;
esac
case $name in
  dice) max_length=200 ;;
  options) max_length=300 ;;
esac

# Every name that the program knows is a word of the dictionary.
print_keywords() {
  case $name in
    options) "$morale" completion bash | grep -oE -- '-*[a-z][a-z-]+' ;;
    batch) "$morale" vectors --schema | grep -oE '"[a-z][a-z-]*"' | tr -d '"' ;;
    roster | game) "$morale" batch <<<'{"verb":"play"}' |
      grep -oE '"[a-z][a-z-]*"' | tr -d '"' ;;
    board | bestiary) "$morale" "${name/bestiary/convert}" --help | grep -oE '[a-z][a-z-]+' ;;
  esac
}
{ cat "$root/tests/fuzz/tokens.dict"; print_keywords | sort -u | sed 's/.*/"&"/'; } >../dictionary

cd "$work_directory"
log=$directory/$name.log
if ! TERM=dumb OMP_NUM_THREADS=1 "$directory/$name" -dict="$work_directory/dictionary" -max_len=$max_length \
  -timeout=60 -artifact_prefix="$directory/$name-" "$@" "$CORPUS" "$work_directory/seeds" \
  >"$log" 2>&1; then
  grep -v '^#[0-9]' "$log" | tail -n 60 >&2
  exit 1
fi
read -r _ runs _ _ seconds _ < <(grep -E '^Done [0-9]+ runs in' "$log")
printf 'fuzz-%s-seconds\t%s\nfuzz-%s-runs\t%s\n' "$name" "$seconds" "$name" \
  "$(sed -E ':a; s/([0-9])([0-9]{3})\b/\1,\2/; ta' <<<"$runs")"
