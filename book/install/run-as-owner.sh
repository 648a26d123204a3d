#!/usr/bin/env bash
# run-as-owner.sh COMMAND...: runs COMMAND. If the caller is root and another
# user owns build/ (or the working directory, until build/ exists), COMMAND runs
# as that user, so that `sudo make install` neither compiles as root nor leaves
# root's files in the user's tree.
set -euo pipefail
directory=.
[[ ! -d build ]] || directory=build/.
read -r _ _ owner_uid owner_gid _ < <(ls -nd $directory)
((EUID == 0 && owner_uid != 0)) || exec "$@"
# The owner of a volume in a container may have no passwd entry.
owner_gid=$(id -g "$owner_uid" 2>/dev/null || echo "$owner_gid")
# Make 4.4's jobserver and output mutex are files that only root can open.
# Without these options, a sub-make creates its own.
MAKEFLAGS=$(sed -E 's/ --(jobserver-auth|sync-mutex)=[^ ]*//g' <<<"${MAKEFLAGS:-}")
if command -v setpriv >/dev/null; then
  # Root's HOME and TMPDIR may not be writable by the owner.
  unset HOME TMPDIR
  exec setpriv --reuid "$owner_uid" --regid "$owner_gid" --clear-groups "$@"
fi
exec sudo -E -H -u "#$owner_uid" "$@"
