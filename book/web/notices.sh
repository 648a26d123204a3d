#!/usr/bin/env bash
# notices.sh SOURCE_DIRECTORY PACKAGE_DIRECTORY writes NOTICES.html in the Node
# package, and copies there the source and scripts that the notices promise.
# SOURCE_DIRECTORY holds the source packages that fetch.sh unpacked.
set -euo pipefail
export LC_ALL=C
source_directory=$1 package_directory=$2

mkdir -p "$package_directory/relink"
for library in gmp nettle libcsv; do
  rm -rf "$package_directory/relink/$library-source"
  cp -R "$source_directory/$library.source" "$package_directory/relink/$library-source"
done
cp book/web/{gmp,nettle,link}.sh "$package_directory/relink"

# print_notice TITLE FILE... also records the files in notice_files.
notice_files=()
print_notice() {
  notice_files+=("${@:2}")
  echo "<details><summary>$1</summary><pre tabindex=\"0\">"
  jq -Rrs @html "${@:2}"
  echo '</pre></details>'
}

# Debian's copyright files cite the common licences by path, without their text.
# The LGPL incorporates version 3 of the GPL.
list_cited_licences() {
  { echo GPL-3; grep -ohP '(?<=common-licenses/)[\w.-]*\w' "${notice_files[@]}"; } | sort -u
}

runtime_package=libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev-wasm32
{
  echo '<!doctype html><meta charset="utf-8"><title>Libraries and licences</title>'
  cat book/web/notices.html
  print_notice GMP "$source_directory/gmp/debian/copyright"
  print_notice Nettle "$source_directory/nettle/debian/copyright"
  print_notice libcsv "$source_directory/libcsv/debian/copyright"
  print_notice Jansson "$source_directory/jansson/"{LICENSE,debian/copyright}
  print_notice utf8proc "$source_directory/utf8proc/LICENSE.md"
  print_notice Random123 /usr/share/doc/librandom123-dev/copyright
  print_notice 'wasi-libc, with musl' /usr/share/doc/wasi-libc/copyright
  print_notice "LLVM's compiler-rt" "/usr/share/doc/$runtime_package/copyright"
  echo '<h2>Licences that the notices cite</h2>'
  for licence in $(list_cited_licences); do
    print_notice "$licence" "/usr/share/common-licenses/$licence"
  done
  echo '</article>'
} >"$package_directory/NOTICES.html"
