#!/usr/bin/env bash
# gmp.sh SOURCE_DIRECTORY BUILD_DIRECTORY COMPILER...: builds GMP for WebAssembly
# with its own configure and make, as BUILD_DIRECTORY/libgmp.a and gmp.h.
set -euo pipefail
source_directory=$(realpath "$1")
rm -rf "$2"
mkdir -p "$2/doc"
cd "$2"
shift 2
unset MAKEFLAGS MFLAGS MAKELEVEL

# Debian removes GMP's manual, whose makefile template configure still reads.
touch doc/Makefile.in

# limb=longlong selects 64-bit limbs although `long` has 32 bits; configure.ac
# documents it. GMP calls raise(), which wasi-libc provides only as an emulation.
{
  "$source_directory/configure" --host=wasm32-wasi --disable-assembly --disable-shared \
    limb=longlong CC="$*" CC_FOR_BUILD=cc AR=llvm-ar NM=llvm-nm RANLIB=llvm-ranlib \
    CFLAGS=-w CPPFLAGS=-D_WASI_EMULATED_SIGNAL LDFLAGS= LIBS=-lwasi-emulated-signal &&
    make -j"$(getconf _NPROCESSORS_ONLN)" SUBDIRS='mpn mpz mpq mpf printf scanf rand'
} >build.log 2>&1 || { tail -n 40 build.log >&2; exit 1; }
cp .libs/libgmp.a .
