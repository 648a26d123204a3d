#!/usr/bin/env bash
# link.sh MORALE.A LIBGMP.A MODULE.WASM [MODULE.JS]: links the module, with the
# nettle.a and libcsv.o that are beside MORALE.A. MODULE.JS receives the same
# bytes as a script, which a page can load from a file: URL.
set -euo pipefail
module=$3 script=${4:-}
clang --target=wasm32-wasi -mexec-model=reactor "$1" "$2" \
  "$(dirname "$1")"/{nettle.a,libcsv.o} -lwasi-emulated-signal \
  -Wl,--export={answer_web_request,malloc,free} \
  -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=8388608 -o "$module"
[[ -z $script ]] || printf 'const MODULE = "%s";\n' "$(base64 -w0 "$module")" >"$script"
