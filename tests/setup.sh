#!/usr/bin/env bash
# Tests which packages `make setup GOAL` requests, against a mock apt-get.
# tests/distributions.sh tests that those packages are sufficient.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/lib.sh"
unset MAKEFLAGS MAKELEVEL CC CHROMIUM GOALS

list_packages() { echo " $(make -s -C "$ROOT" packages GOALS="$1" "${@:2}") "; }

for package in gcc noweb libgmp-dev; do assert_contains " $package " "$(list_packages program)"; done
for package in tex clang chromium cmocka; do assert_not_contains $package "$(list_packages program)"; done
assert_not_contains noweb "$(list_packages install)"
assert_contains ' libomp-dev ' "$(list_packages install CC=clang)"
assert_not_contains ' gcc ' "$(list_packages install CC=clang)"
assert_contains ' texlive-pictures ' "$(list_packages all)"
for package in clang chromium shellcheck; do assert_not_contains $package "$(list_packages all)"; done
assert_equal "$(list_packages program)" "$(list_packages 'clean tangle install')"

# An exact entry overrides a prefix entry, and a file name selects `check`.
assert_contains ' libcmocka-dev ' "$(list_packages test-mac)"
assert_not_contains tex "$(list_packages test-mac)"
assert_contains tex "$(list_packages test-gates)"
check_packages=$(list_packages check)
assert_equal "$check_packages" "$(list_packages build/morale)"
assert_contains ' chromium' "$check_packages"
assert_not_contains chromium "$(list_packages check CHROMIUM=/opt/browser)"
assert_not_contains ' dicelab ' "$check_packages"
assert_contains ' dicelab ' "$(list_packages '')"

# Any other goal in this list needs an entry in book/packages.mk.
documented_goals=$(make -s -C "$ROOT" help | cut -d ' ' -f 1 | xargs)
# shellcheck disable=SC2016
assert_equal 'setup check' "$(make -s -C "$ROOT" GOALS="$documented_goals" list-default-goals --eval \
  'list-default-goals: ; @echo $(foreach g,$(GOALS),$(if $(filter check,$(call find_entry,$g)),$g))')"

# The mock system has every package but gawk.
mkdir mocks
printf '#!/bin/sh\necho "$*" >>"%s/apt.log"\n' "$TEMP_DIRECTORY" >mocks/apt-get
printf '#!/bin/sh\ncase "$*" in *" gawk") exit 1 ;; esac\necho installed\n' >mocks/dpkg-query
printf '#!/bin/sh\nexec "$@"\n' >mocks/sudo
chmod +x mocks/*
run_setup() { PATH=$TEMP_DIRECTORY/mocks:$PATH make -s -C "$ROOT" setup "$@"; }
assert_contains ' this list' "$(run_setup help)"
[[ ! -e apt.log ]] || fail "make setup help ran apt-get: $(<apt.log)"
run_setup
assert_equal 'install -y -qq --no-install-recommends gawk' "$(tail -n 1 apt.log)"
