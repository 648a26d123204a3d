# shellcheck shell=bash
# Setup and assertions for the end-to-end scripts. Each runs in $TEMP_DIRECTORY,
# which holds a copy of book/samples, stops at its first failure, and calls the
# program as `morale`. $ROOT is the repository's root directory.
set -euo pipefail
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
MORALE=${MORALE:-$ROOT/build/morale}
TEMP_DIRECTORY=$(mktemp -d)
trap 'rm -rf "$TEMP_DIRECTORY"' EXIT
cp -R "$ROOT/book/samples/." "$TEMP_DIRECTORY"
cd "$TEMP_DIRECTORY"

morale() { "$MORALE" "$@"; }
pass() { echo "ok ${BASH_SOURCE[-1]##*/}:${BASH_LINENO[-2]}"; }
fail() {
  printf 'not ok %s:%s: %s\n' "${BASH_SOURCE[-1]##*/}" "${BASH_LINENO[-2]}" "$*" >&2
  exit 1
}

# assert_equal EXPECTED ACTUAL
assert_equal() { if [[ $1 == "$2" ]]; then pass; else fail "expected '$1' but got '$2'"; fi; }

# assert_contains SUBSTRING TEXT
assert_contains() { if [[ $2 == *"$1"* ]]; then pass; else fail "no '$1' in '$2'"; fi; }

# assert_not_contains SUBSTRING TEXT
assert_not_contains() { if [[ $2 != *"$1"* ]]; then pass; else fail "found '$1' in '$2'"; fi; }

# assert_exit_status STATUS SUBSTRING COMMAND...: COMMAND exits with STATUS and
# writes SUBSTRING to standard error.
assert_exit_status() {
  local expected_status=$1 substring=$2 status=0 stderr_text
  shift 2
  stderr_text=$("$@" 2>&1 >/dev/null) || status=$?
  ((status == expected_status)) || fail "status $status, not $expected_status, from: $* ($stderr_text)"
  assert_contains "$substring" "$stderr_text"
}

# assert_usage_error SUBSTRING ARGUMENT...: morale exits with status 2.
assert_usage_error() { assert_exit_status 2 "$1" morale "${@:2}"; }
