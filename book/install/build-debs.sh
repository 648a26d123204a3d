#!/usr/bin/env bash
# build-debs.sh OUTPUT_DIRECTORY VERSION MAINTAINER: splits the installation in
# OUTPUT_DIRECTORY/staging into the packages morale, libmoraleN and
# libmorale-dev, and writes them to OUTPUT_DIRECTORY.
set -euo pipefail
umask 022
cd "$1"
version=$2 maintainer=$3
major_version=${version%%.*}
library_package=libmorale$major_version
architecture=$(dpkg-architecture -q DEB_HOST_ARCH)
libdir=usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)

# dpkg-shlibdeps requires a source package's layout: debian/control and debian/PACKAGE.
mkdir debian
: >debian/control
mv staging debian/morale
cd debian
mkdir -p {"$library_package",libmorale-dev}/"$libdir"
mv morale/"$libdir"/libmorale.so.* "$library_package/$libdir"
mv morale/"$libdir"/* libmorale-dev/"$libdir"
mv morale/usr/include libmorale-dev/usr
mkdir -p libmorale-dev/usr/share/man
mv morale/usr/share/man/man3 libmorale-dev/usr/share/man
rm -r morale/usr/lib
mv morale/usr/share/doc/morale/NOTICES .
cd ..

program=debian/morale/usr/bin/morale
shared_library=debian/$library_package/$libdir/libmorale.so.$version
strip --strip-unneeded "$program" "$shared_library"
chmod 644 "$shared_library"
gzip -9n debian/*/usr/share/man/man?/*

mkdir debian/{morale,"$library_package",libmorale-dev}/DEBIAN
echo "libmorale $major_version $library_package (>= $version)" >"debian/$library_package/DEBIAN/shlibs"
echo 'activate-noawait ldconfig' >"debian/$library_package/DEBIAN/triggers"

# Prints the Depends field for the shared libraries that the ELF file $1 loads.
get_dependencies() { dpkg-shlibdeps -O "$1" | sed 's/^shlibs:Depends=//'; }

# build_package NAME SECTION DEPENDS SYNOPSIS CONTENTS
build_package() {
  local name=$1 package_root=debian/$1
  install -D -m 644 debian/NOTICES "$package_root/usr/share/doc/$name/copyright"
  (cd "$package_root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
  cat >"$package_root/DEBIAN/control" <<END
Package: $name
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$package_root/usr" | cut -f 1)
Depends: $3
Section: $2
Priority: optional
Description: $4
 Morale plays the morale rules of role-playing games and wargames, and
 computes their exact odds.
 .
 This package contains $5.
END
  dpkg-deb --root-owner-group --build "$package_root" .
}

program_dependencies=$(get_dependencies "$program")
library_dependencies=$(get_dependencies "$shared_library")
build_package morale games "$program_dependencies" \
  'tabletop morale rules and their exact odds' 'the program, the guide, the rulebook and the test vectors'
build_package "$library_package" libs "$library_dependencies" \
  'tabletop morale rules (shared library)' 'the shared library'
# The pkg-config file's Libs.private names GMP and utf8proc.
build_package libmorale-dev libdevel "$library_package (= $version), libgmp-dev, libutf8proc-dev" \
  'tabletop morale rules (development files)' 'the header, its manual page and the static library'
rm -r debian
