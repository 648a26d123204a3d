#!/usr/bin/env bash
# A game from release 1.0.0 whose groups have names that now compare equal.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
cp "$ROOT/tests/fixtures/equal-names-1.0.0.game" old.game
get_groups() { morale show old.game --format json | jq -c '[.groups[] | [.name, .size, .down]]'; }

assert_equal '[["Quân Đỏ",8,0],["QUÂN ĐỎ",6,1],["dire wolves",4,0],["dire-wolves",5,1],["-",3,0]]' \
  "$(get_groups)"
assert_contains 'The seal holds' "$(morale verify old.game e50a88f0cc3cc95c239375473c415319)"

# An exact spelling selects its own group, and any other the first in the roster.
printf '%s\n' 'QUÂN ĐỎ down 2' 'Quân Đỏ down 1' 'quân đỏ down 4' | morale play old.game >/dev/null
assert_equal '[["Quân Đỏ",8,5],["QUÂN ĐỎ",6,3],["dire wolves",4,0],["dire-wolves",5,1],["-",3,0]]' \
  "$(get_groups)"
