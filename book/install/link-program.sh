#!/usr/bin/env bash
# link-program.sh OUTPUT STATIC_LIBRARIES LIBRARY_FLAGS LINK_COMMAND...
#
# Runs LINK_COMMAND (the compiler, its flags and the objects) with
# LIBRARY_FLAGS to link OUTPUT, and writes the third-party notices that OUTPUT
# requires to OUTPUT.notices. RANDOM123_HEADER is the path of philox.h.
#
# Each name in STATIC_LIBRARIES is linked statically if the system has both its
# archive and its copyright file. "openmp" names the compiler's OpenMP runtime.
# If that link fails, all libraries are linked dynamically.
set -euo pipefail
output=$1
read -r -a static_libraries <<<"$2"
read -r -a library_flags <<<"$3"
link_command=("${@:4}")

# Prints the NAME of the -lNAME that the compiler adds for -fopenmp.
find_openmp_runtime() {
  "${link_command[@]}" -fopenmp -### 2>&1 | tr -d '"' | tr ' ' '\n' |
    sed -n 's/^-l\(.*omp.*\)/\1/p' | tail -n 1
}

# Prints the copyright file of the package that owns the archive $1, or fails.
find_copyright_file() {
  local owner
  owner=$(dpkg-query --search "$1" 2>/dev/null) &&
    ls "/usr/share/doc/${owner%%:*}/copyright" 2>/dev/null
}

archives=() copyright_files=() dynamic_flags=" ${library_flags[*]} "
for library in "${static_libraries[@]}"; do
  flag=-l$library
  [[ $library != openmp ]] || { flag=-fopenmp library=$(find_openmp_runtime); }
  archive=$("${link_command[@]}" -print-file-name="lib$library.a")
  [[ -f $archive ]] || continue
  archive=$(realpath "$archive")
  copyright_file=$(find_copyright_file "$archive") || continue
  archives+=("$archive") copyright_files+=("$copyright_file")
  dynamic_flags=${dynamic_flags// $flag / }
done

read -r -a remaining_flags <<<"$dynamic_flags"
if ((${#archives[@]})) && ! "${link_command[@]}" "${archives[@]}" \
  "${remaining_flags[@]}" -pthread -o "$output" 2>"$output.static-link.log"; then
  echo "$output: linking dynamically; the static link failed (see $output.static-link.log)" >&2
  archives=()
fi
((${#archives[@]})) || "${link_command[@]}" "${library_flags[@]}" -o "$output"

print_heading() { printf '\n======== %s ========\n\n' "$1"; }
{
  echo "Notices for the third-party code that is linked into Morale."
  # Every build contains Random123, whose header starts with its licence.
  print_heading Random123
  sed '/\*\//q' "$RANDOM123_HEADER"
  for index in "${!archives[@]}"; do
    print_heading "${archives[index]##*/}"
    cat "${copyright_files[index]}"
  done
  # Debian's copyright files cite common licences by path instead of quoting them.
  ((${#archives[@]} == 0)) || while read -r licence_file; do
    [[ -f $licence_file ]] || continue
    print_heading "$licence_file"
    cat "$licence_file"
  done < <(grep -ohE '/usr/share/common-licenses/[[:alnum:].-]*[[:alnum:]]' \
    "${copyright_files[@]}" | sort -u)
} >"$output.notices"
