# The program and the library, built and run against musl.
MULTIARCH = $(shell gcc -print-multiarch)

# musl's headers and libraries come first, so the system's directories supply
# only the other libraries. tests/musl/glibc-symbols.c explains the rest.
MUSL_CFLAGS = -O1 -Werror -idirafter /usr/include -idirafter /usr/include/$(MULTIARCH)
$(eval $(call build_variant,musl,musl-gcc,$$(MUSL_CFLAGS)))
build/musl/morale: build/musl/glibc-symbols.o

# glibc's names for these standard functions. A fortified one only appends a parameter.
FORTIFIED_FUNCTIONS := memcpy memmove memset strcpy stpcpy strncpy strcat strncat wcscpy \
  wcsncpy wcscat wcsncat wmemcpy wmemmove mbstowcs wcstombs wcrtomb wctomb read longjmp
C23_FUNCTIONS := strtol strtoll strtoul strtoull wcstol sscanf
GLIBC_ALIASES := __sysconf=sysconf $(foreach name,$(FORTIFIED_FUNCTIONS),__$(name)_chk=$(name)) \
  $(foreach name,$(C23_FUNCTIONS),__isoc23_$(name)=$(name))
build/musl/morale: private override LDFLAGS = -static $(GLIBC_ALIASES:%=-Wl,--defsym=%) \
  -L/usr/lib/$(subst gnu,musl,$(MULTIARCH)) -L/usr/lib/$(MULTIARCH)
build/musl/morale: private TOOL_LIBS += -ltinfo -lc -lbsd -lmd
build/musl/glibc-symbols.o: tests/musl/glibc-symbols.c
	@mkdir -p $(@D)
	@musl-gcc -O1 -Wall -Werror -c $< -o $@

# The three slowest scripts are omitted, unless MUSL_E2E names them.
MUSL_E2E = $(filter-out conform limits vectors,$(E2E))

.PHONY: check-musl
check: check-musl
check-musl: build/musl/morale build/vectors.jsonl ## the program, built against musl, gives the same answers
	@build/musl/morale vectors | cmp - build/vectors.jsonl
	@tests/suite.sh build/musl $(MUSL_E2E:%=e2e/%)
