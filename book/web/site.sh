#!/usr/bin/env bash
# site.sh SOURCE_DIRECTORY SITE VERSION builds all of the site but the rulebook and
# the module. SOURCE_DIRECTORY holds the source packages that fetch.sh unpacked.
set -euo pipefail
source_directory=$1 site=$2 version=$3
web_directory=book/web
mkdir -p "$site/node"

# A page at a file: URL cannot import modules, so they are bundled.
join_modules() { (cd $web_directory/script && sed -E '/^import /d; s/^export //' "$@"); }
worker=$(join_modules engine.js worker.js | jq -Rs .)
print_page_script() { printf '"use strict";\n{\nconst WORKER = %s;\n%s\n}\n' "$worker" "$(join_modules page.js "$@")"; }
print_page_script rows.js odds.js calculator.js >"$site/calculator.js"
print_page_script rows.js store.js dialog.js cards.js tracker.js >"$site/tracker.js"
cp $web_directory/{site.css,icon.svg} "$site"
$web_directory/page.sh calculator Calculator <$web_directory/calculator.html >"$site/calculator.html"
$web_directory/page.sh tracker Tracker <$web_directory/tracker.html >"$site/tracker.html"

cp $web_directory/node/batch.js $web_directory/script/engine.js "$site/node"
cp $web_directory/node/types.d.ts "$site/node/morale.d.ts"
sed 's,\.\./script/,./,; /@type {typeof/d' $web_directory/node/morale.js >"$site/node/morale.js"
jq -n --arg version "$version" '{name: "morale", $version, private: true, type: "module",
  description: "Tabletop morale rules, their dice and their exact odds",
  exports: "./morale.js", types: "./morale.d.ts", engines: {node: ">=18"}}' >"$site/node/package.json"

$web_directory/notices.sh "$source_directory" "$site/node"
$web_directory/page.sh notices 'Libraries and licences' \
  < <(tail -n +2 "$site/node/NOTICES.html") >"$site/notices.html"
