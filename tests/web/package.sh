# shellcheck shell=bash
# Packs the Node package with npm, installs the tarball, and checks that the
# installed copy holds all that its notices promise. With THOROUGH=1, it also
# rebuilds GMP by the notices' own commands, which takes over a minute.
source tests/lib.sh
export npm_config_cache=$TEMP_DIRECTORY/npm-cache npm_config_update_notifier=false

tarball=$(npm pack --silent "$ROOT/build/web/node")
echo '{"type": "module"}' >package.json
npm install --silent --offline --no-audit --no-fund "./$tarball"
package_directory=$TEMP_DIRECTORY/node_modules/morale
assert_equal '' "$(diff -r "$ROOT/build/web/node" "$package_directory")"

# Two dice show 9 or less in 30 of 36 throws, and (5/6)^3 = 125/216.
get_probability() {
  node --input-type=module -e 'import { load } from "morale";
    const request = { verb: "odds", rule: "baseline", inputs: { score: 9, checks: 3 } };
    console.log((await load()).ask(request).odds[0].p);'
}
assert_equal 125/216 "$(get_probability)"

# The package's README is the guide's page on Node, and its programs run.
mkdir readme
package=$ROOT/build/web/node npm_config_offline=true npm_config_audit=false \
  gawk -v morale="$MORALE" -v directory=readme -f "$ROOT/tests/gates/transcripts.awk" "$package_directory/README.md"

# Each library's notice is in the package and in the site.
for notices_file in "$package_directory/NOTICES.html" "$ROOT/build/web/notices.html"; do
  notices=$(<"$notices_file")
  for expected in 'GNU LESSER GENERAL PUBLIC LICENSE' 'GNU GENERAL PUBLIC LICENSE' \
    'Niels Möller' 'Robert Gamble' 'Petri Lehtinen' 'Public Software Group' 'Unicode, Inc.' 'Shaw Research' 'Rich Felker' \
    'LLVM Exceptions' 'TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION'; do
    if [[ $notices == *"$expected"* ]]; then pass; else fail "no '$expected' in $notices_file"; fi
  done
done

# So is a notice for each source package that the build fetched, and the text of
# each licence that a notice cites by its path.
titles=$(grep -oP '(?<=<summary>)[^<]*' "$package_directory/NOTICES.html")
for directory in "$ROOT"/build/wasm/debian/*.source; do
  assert_contains "$(basename "$directory" .source)" "${titles,,}"
done
while read -r licence; do
  assert_equal "$licence" "$(grep -xF "$licence" <<<"$titles")"
done < <(grep -oP '(?<=common-licenses/)[\w.-]*\w' "$package_directory/NOTICES.html")

# The commands in the notices rebuild Nettle and libcsv, unpack the GMP that was
# built, and link the module.
mapfile -t commands < <(sed -n '/>dpkg-source /,/<\/pre>/{s/<[^>]*>//g; p}' \
  "$package_directory/NOTICES.html")
assert_equal 7 "${#commands[@]}"
cd "$package_directory/relink" || exit
rm ../morale.wasm nettle.a libcsv.o
for command in "${commands[@]:3}"; do bash -c "$command" 2>&1; done
bash -c "${commands[0]}" 2>&1
assert_equal '' "$(diff -r gmp "$ROOT/build/wasm/debian/gmp")"
if [[ ${THOROUGH:-} ]]; then
  bash -c "${commands[1]}"
  bash -c "${commands[2]}"
else
  assert_equal '' "$(diff gmp.sh "$ROOT/book/web/gmp.sh")"
  assert_contains nettle_sha256_init "$(llvm-nm nettle.a)"
  assert_contains csv_parse "$(llvm-nm libcsv.o)"
  mkdir built
  cp "$ROOT"/build/web/node/relink/{nettle.a,libcsv.o} .
  cp "$ROOT/build/wasm/gmp/libgmp.a" built
  bash -c "${commands[2]} $TEMP_DIRECTORY/module.js"
  assert_equal '' "$(cmp ../morale.wasm "$ROOT/build/web/node/morale.wasm" 2>&1)"
  assert_equal '' "$(cmp "$TEMP_DIRECTORY/module.js" "$ROOT/build/web/module.js" 2>&1)"
fi
cd "$TEMP_DIRECTORY" || exit
assert_equal 125/216 "$(get_probability)"
