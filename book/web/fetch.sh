#!/usr/bin/env bash
# fetch.sh DIRECTORY PACKAGE...: unpacks Debian source packages as DIRECTORY/PACKAGE
# and keeps each one's archives in DIRECTORY/PACKAGE.source. Few machines list
# sources, so apt gets a private list, made from the machine's own. It checks
# signatures as usual, and changes nothing outside DIRECTORY.
set -euo pipefail
mkdir -p "$1"/apt/{lists/partial,parts}
cd "$1"
shift

# Only the suite that this machine is a release of: others may have no sources.
# Ubuntu keeps some of the packages in its universe component.
# shellcheck source=/dev/null
suite=$(source /etc/os-release && echo "${UBUNTU_CODENAME:-$VERSION_CODENAME}")
# shellcheck disable=SC2016
apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
  gawk -v suite="$suite" '$2 == suite && $3 ~ /^(main|universe)$/ && !seen[$0]++ {
    print "deb-src", $0 }' >apt/sources.list
[[ -s apt/sources.list ]] ||
  { echo "apt has no source for $suite, so $* cannot be fetched" >&2; exit 1; }

private=(-qq -o Dir::Etc::SourceList="$PWD/apt/sources.list"
  -o Dir::Etc::SourceParts="$PWD/apt/parts" -o Dir::State::Lists="$PWD/apt/lists"
  -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User="$(id -un)")
apt-get "${private[@]}" --error-on=any update
for package; do
  rm -rf "$package" "$package.source"
  mkdir "$package.source"
  (cd "$package.source" && apt-get "${private[@]}" --download-only source "$package")
  dpkg-source -q --no-check --no-copy -x "$package.source"/*.dsc "$package"
done
rm -rf apt
