# shellcheck shell=bash disable=SC2016
# Gives each check of the guide a faulty page, and expects it to fail.
source tests/lib.sh

check_references() { (cd "$ROOT" && gawk -v goals='all test-NAME' -f tests/guide/links.awk "$TEMP_DIRECTORY/page.md"); }
echo '## A `real` heading, too' >other.md
echo '[link](other.md#a-real-heading-too) `tests/lib.sh` `make -s all test-mac ONLY=x`' >page.md
assert_equal '4 references in Markdown, 0 broken' "$(check_references)"
echo '[link](missing.md) [link](other.md#missing) `tests/missing.sh` `make missing`' >page.md
for message in 'link to missing.md' 'link to other.md#missing' 'path: tests/missing.sh' 'goal: missing'; do
  assert_exit_status 1 "$message" check_references
done

refresh_figures() { gawk -f "$ROOT/book/weave/measurements.awk" record.tsv page.md; }
printf 'rate\t1,200\nsize\t3.5\n' >record.tsv
echo 'From 9,000<!--rate--> to 0.1<!--size--> in 2 runs.' >page.md
assert_equal 'From 1,200<!--rate--> to 3.5<!--size--> in 2 runs.' "$(refresh_figures)"
echo 'It takes 2<!--missing--> ms.' >page.md
assert_exit_status 1 'records the figure "missing"' refresh_figures

# A listing's parts are joined, and later blocks see the files of earlier ones.
run_transcripts() { gawk -v morale="$MORALE" -v directory="$(mktemp -d -p .)" -f "$ROOT/tests/gates/transcripts.awk" page.md; }
printf '%s\n' '```sh file=a.sh' "echo 'one'" '```' '```sh file=a.sh' 'echo two' '```' \
  '```console' '$ sh a.sh' one two '```' >page.md
assert_contains ' 0 stale' "$(run_transcripts)"
sed -i 's/echo two/echo three/' page.md
assert_exit_status 1 'stale transcript of: sh a.sh' run_transcripts
printf '%s\n' '```console' '$ exit' '$ true' '```' >page.md
assert_exit_status 1 'stale transcript of: true' run_transcripts
