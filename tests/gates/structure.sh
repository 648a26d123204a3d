# shellcheck shell=bash
# Injects each fault that layers.sh must find, then checks the names of the
# sources and of the released interface.
source tests/lib.sh

# write_module PATH NAME [CALLEE] compiles a module that defines the function NAME.
write_module() {
  mkdir -p "${1%/*}"
  echo "void ${3:-$2}(void); void $2(void) { ${3:+$3();} }" >"$1.c"
  cc -c "$1.c" -o "$1.o"
}
check_layers() { "$ROOT/tests/gates/layers.sh" . . {engine/*,rules,tools/*}/*.c; }

echo 'void public_rule(void);' >morale.h
write_module engine/dice/first first second
write_module engine/dice/second second
write_module rules/rule public_rule first
write_module tools/commands/verb verb public_rule
assert_exit_status 0 '' check_layers

write_module engine/dice/second second first
assert_exit_status 1 engine/dice/second check_layers
write_module engine/dice/second second
write_module engine/base/lowest lowest public_rule
assert_exit_status 1 'upward reference: engine/base/lowest uses public_rule' check_layers
write_module engine/base/lowest lowest
write_module tools/commands/verb verb first
assert_exit_status 1 'private symbol: tools/commands/verb uses first' check_layers
write_module tools/commands/verb verb
echo '#include "engine/dice/first.h"' >tools/commands/verb.h
assert_exit_status 1 'private header' check_layers

# NAME.nw tangles to NAME.c and NAME.h, and to no other file.
assert_equal '' "$(find "$ROOT/chapters" -name '*.nw' -exec gawk '
  match($0, /^<<(.*)\.[ch]>>=/, root) && root[1] != "morale" &&
    FILENAME !~ "/" root[1] "\\.nw$" { print FILENAME ": " $0 }' {} +)"

# The header still has each identifier that release 1.0.0 promised to keep.
assert_equal '' "$(cc -E -P -dD "$ROOT/build/src/morale.h" | grep -oE '\w+' |
  grep -vxFf - "$ROOT/tests/fixtures/released-identifiers.txt")"
