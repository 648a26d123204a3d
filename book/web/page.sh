#!/usr/bin/env bash
# page.sh NAME TITLE frames the HTML on standard input as the page NAME.html.
set -euo pipefail
name=$1
print_tab() { echo "<a href=\"$1.html\"$([[ $1 != "$name" ]] || echo ' aria-current="page"')>$2</a>"; }

cat <<END
<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>$2 · Morale</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="site.css">
<nav class="site" aria-label="Site"><b>Morale</b>
$(print_tab index Rulebook) $(print_tab calculator Calculator) $(print_tab tracker Tracker) $(print_tab guide Guide)</nav>
<main>
END
[[ $name != index ]] || cat <<END
<header class="cover"><h1>Morale</h1><p>Who stands, who runs, and when</p>
$(gawk -f book/web/cover.awk)
<p><i>Rules for role-playing games and wargames, with the exact odds of every one</i></p></header>
<a class="to-contents" href="#contents">Contents</a>
END
cat
echo '</main><footer><a href="notices.html">Libraries and licences</a></footer></html>'
