#!/usr/bin/env bash
# Installs from a clone and from the tarball, with the book's tools disabled,
# and builds programs against the installation.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/lib.sh"
unset MAKEFLAGS MAKELEVEL
# Part of the test compiles as another user, who cannot write to a shared ccache.
export CFLAGS=-O0 CCACHE_DISABLE=1

mkdir mocks
for tool in notangle noweave noroots pdflatex latexmk clang-format gawk jq python3; do
  printf '#!/bin/sh\necho %s >>"%s/tool-calls.log"\nexit 127\n' $tool "$TEMP_DIRECTORY" >mocks/$tool
  chmod +x mocks/$tool
done
run_make() { PATH=$TEMP_DIRECTORY/mocks:$PATH make -s -j2 -Otarget -C "$@"; }

# The clone contains the working tree, including uncommitted changes.
git init -q --bare origin.git
run_git() {
  git -C "$ROOT" --git-dir="$TEMP_DIRECTORY/origin.git" --work-tree=. \
    -c user.name=test -c user.email=test@example.org "$@"
}
run_git add -A
run_git commit -qm snapshot
git clone -q origin.git clone

prefix=$TEMP_DIRECTORY/prefix
# Root installs from another user's tree, as with sudo, and compiles as that user.
if ((EUID == 0)); then
  chmod 755 "$TEMP_DIRECTORY"
  chown -R 65534:65534 clone
fi
run_make clone install PREFIX="$prefix"
assert_equal '' "$(find clone ! -uid "$(stat -c %u clone)")"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
version=$(pkg-config --modversion morale)
assert_contains "$version" "$("$prefix/bin/morale" --version)"
assert_contains 13/18 "$("$prefix/bin/morale" odds moldvay --score 8)"
assert_not_contains libmorale "$(readelf -d "$prefix/bin/morale")"
for file in share/man/man1/morale.1 share/bash-completion/completions/morale \
  share/zsh/site-functions/_morale share/doc/morale/rulebook.pdf \
  share/man/man3/libmorale.3 share/doc/morale/guide/README.md \
  share/morale/{vectors.jsonl,schema.json}; do
  [[ -s $prefix/$file ]] || fail "$file is not installed"
done

# NOTICES covers Random123 and each library that the program does not load.
notices=$(<"$prefix/share/doc/morale/NOTICES")
assert_contains 'D. E. Shaw Research' "$notices"
for library in jansson csv edit nettle gmp; do
  assert_not_contains "[lib$library." "$(readelf -d "$prefix/bin/morale")"
  assert_contains "= lib$library.a =" "$notices"
done
assert_contains 'GNU LESSER GENERAL PUBLIC LICENSE' "$notices"

# The shared library exports what morale.h declares, and only that.
shared_library=$prefix/lib/libmorale.so
assert_contains "[libmorale.so.${version%%.*}]" "$(readelf -d "$shared_library" | grep SONAME)"
nm -D --defined-only --format=just-symbols "$shared_library" | sort >exported
nm -g --defined-only --format=just-symbols "$prefix/lib/libmorale.a" | grep . | sort >defined
cc -E -P -include gmp.h "$prefix/include/morale.h" >header
assert_equal '' "$(grep -v '^morale_' exported defined || true)"
assert_equal "$(grep -owE 'morale_\w+' header | sort -u | comm -12 - defined)" "$(<exported)"
assert_equal '' "$(grep -v '^typedef' header | grep -oP '\bmorale_\w+(?=\()' | sort -u | comm -23 - exported)"

# It cannot print or exit, and has nothing writable for threads to share.
assert_equal '' "$(nm -D -u "$shared_library" | grep -E ' (_?exit|abort|f?puts|v?f?printf|f?write|stdout|stderr)@' || true)"
assert_equal '' "$(objdump -t "$prefix/lib/libmorale.a" | grep -E ' O \.(bss|data|data\.rel|data\.rel\.local)\s' |
  grep -v __compound_literal || true)"

read -r -a flags < <(pkg-config --cflags --libs morale)
read -r -a static_flags < <(pkg-config --static --cflags --libs morale)
warning_flags=(-Wall -Wextra -Wpedantic -Werror)
# The guide's programs print what it shows, and compile with no warning.
LD_LIBRARY_PATH=$prefix/lib gawk -v morale="$prefix/bin/morale" -v directory=. \
  -f "$ROOT/tests/gates/transcripts.awk" "$prefix/share/doc/morale/guide/library.md"
cc -std=c11 "${warning_flags[@]}" -I"$prefix/include" -fsyntax-only ./*.c
cc -std=c11 -static house-rule.c "${static_flags[@]}" -o static-c
c++ -std=c++11 "${warning_flags[@]}" "$ROOT/tests/port/link.cpp" "${flags[@]}" -o shared-cpp
assert_equal $'holds 22/27\nbreaks 5/27' "$(./static-c)"
assert_equal "$version breaks out-of-range" "$(LD_LIBRARY_PATH=$prefix/lib ./shared-cpp)"

# Each GNU directory variable moves its files, and uninstall finds them.
directories=(DESTDIR="$TEMP_DIRECTORY/gnu" prefix=/p exec_prefix=/e includedir=/i datarootdir=/d
  mandir=/m docdir=/o)
run_make clone install "${directories[@]}"
for file in e/bin/morale e/lib/libmorale.so i/morale.h m/man1/morale.1 o/rulebook.pdf \
  m/man3/libmorale.3 o/guide/README.md d/morale/schema.json; do
  [[ -s gnu/$file ]] || fail "$file is not installed"
done
assert_equal /i "$(PKG_CONFIG_PATH=gnu/e/lib/pkgconfig pkg-config --variable=includedir morale)"
run_make clone uninstall "${directories[@]}"
assert_equal '' "$(find gnu ! -type d)"

# The Debian packages use the system's shared libraries.
run_make clone deb >/dev/null
for package in clone/build/deb/*.deb; do dpkg-deb --extract "$package" extracted; done
assert_contains 13/18 "$(extracted/usr/bin/morale odds moldvay --score 8)"
dependencies=$(dpkg-deb --field clone/build/deb/morale_*.deb Depends)
for library in jansson csv edit nettle gmp; do assert_contains "lib$library" "$dependencies"; done
assert_contains libgmp "$(dpkg-deb --field clone/build/deb/libmorale[0-9]*.deb Depends)"
assert_contains man3/libmorale.3.gz "$(dpkg-deb --contents clone/build/deb/libmorale-dev_*.deb)"
diff -r "$prefix/share/doc/morale/guide" extracted/usr/share/doc/morale/guide
cmp "$prefix/include/morale.h" extracted/usr/include/morale.h
assert_contains 'D. E. Shaw Research' "$(<extracted/usr/share/doc/morale/copyright)"
assert_not_contains libgmp.a "$(<extracted/usr/share/doc/morale/copyright)"

# The tarball builds with clang, LLVM's OpenMP runtime and lld.
run_make clone dist
tar -xzf "clone/build/morale-$version.tar.gz"
staging_directory="$TEMP_DIRECTORY/staging area"
run_make "morale-$version" install DESTDIR="$staging_directory" prefix=/opt/games \
  CC=clang LDFLAGS=-fuse-ld=lld
assert_contains LLD "$(readelf -p .comment "$staging_directory/opt/games/bin/morale")"
assert_not_contains '[libjansson.' "$(readelf -d "$staging_directory/opt/games/bin/morale")"
assert_equal "$(cd "$prefix" && find . | sort)" "$(cd "$staging_directory/opt/games" && find . | sort)"
assert_contains 13/18 "$("$staging_directory/opt/games/bin/morale" odds moldvay --score 8)"
assert_equal /opt/games/lib "$(PKG_CONFIG_PATH=$staging_directory/opt/games/lib/pkgconfig pkg-config --variable=libdir morale)"

touch "$prefix/bin/unrelated"
run_make clone uninstall PREFIX="$prefix"
run_make "morale-$version" uninstall DESTDIR="$staging_directory" PREFIX=/opt/games
assert_equal "$prefix/bin/unrelated" "$(find "$prefix" "$staging_directory" ! -type d)"
assert_equal '' "$(cat tool-calls.log 2>/dev/null || true)"
