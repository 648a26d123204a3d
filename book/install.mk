# Installation, Debian packages and the release tarball. These compile generated/
# alone, so they need a C compiler and the libraries, but no noweb, TeX or cmocka.
VERSION = $(shell sed -n '/^const char .morale_version(void) {/,/}/s/.*"\(.*\)".*/\1/p' $(SOURCES))
SONAME = libmorale.so.$(firstword $(subst ., ,$(VERSION)))

# The GNU directory variables. PREFIX and LIBDIR set the defaults of two.
PREFIX ?= /usr/local
LIBDIR ?= $(exec_prefix)/lib
prefix = $(PREFIX)
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
libdir = $(LIBDIR)
includedir = $(prefix)/include
datarootdir = $(prefix)/share
datadir = $(datarootdir)
docdir = $(datarootdir)/doc/morale
pdfdir = $(docdir)
guidedir = $(docdir)/guide
mandir = $(datarootdir)/man
man1dir = $(mandir)/man1
man3dir = $(mandir)/man3
pkgdatadir = $(datadir)/morale
pkgconfigdir = $(libdir)/pkgconfig
bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
INSTALL = install
INSTALL_PROGRAM = $(INSTALL)
INSTALL_DATA = $(INSTALL) -m 644

INSTALL_BUILD_DIR := build/install
INSTALL_LIB_OBJECTS := $(LIB_C:%.c=$(INSTALL_BUILD_DIR)/%.o)
INSTALL_TOOL_OBJECTS := $(patsubst %.c,$(INSTALL_BUILD_DIR)/%.o,$(MAIN_C) $(TOOL_C))
GENERATED_HEADERS := $(addprefix generated/,$(filter-out %.c test/%,$(ROOTS)))
# Each linkage has its own file, so that STATIC= takes effect after a default build.
INSTALL_EXECUTABLE := $(INSTALL_BUILD_DIR)/morale-$(if $(STATIC),static,dynamic)

# The library hides every symbol that morale.h does not declare.
EXPORT_FLAGS := -fPIC -fvisibility=hidden -include build/exported.h
build/exported.h:
	@mkdir -p $(@D)
	@printf '%s\n' '#include <gmp.h>' '#pragma GCC visibility push(default)' \
	  '#include "morale.h"' '#pragma GCC visibility pop' >$@
link_shared = $(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) \
  -Wl,-z,defs $^ $(LIB_LIBS) -o $@

# `make` also builds the shared library from the noweb sources.
all: build/libmorale.so
$(eval $(call build_variant,shared,$$(CC),$$(CFLAGS) $$(EXPORT_FLAGS)))
$(LIB_C:%.c=build/shared/%.o): | build/exported.h
build/libmorale.so: $(LIB_C:%.c=build/shared/%.o)
	$(link_shared)
	ln -sf libmorale.so build/$(SONAME)

$(INSTALL_BUILD_DIR)/%.o: generated/%.c $(GENERATED_HEADERS) | build/exported.h
	@mkdir -p $(@D)
	$(CC) $(STANDARD) $(CFLAGS) $(CPPFLAGS) -iquote generated \
	  $(if $(filter tools/%,$*),-fopenmp,$(EXPORT_FLAGS)) -c $< -o $@
$(INSTALL_BUILD_DIR)/libmorale.a: $(INSTALL_LIB_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^
$(INSTALL_BUILD_DIR)/libmorale.so: $(INSTALL_LIB_OBJECTS)
	$(link_shared)
$(INSTALL_EXECUTABLE): $(INSTALL_TOOL_OBJECTS) $(INSTALL_LIB_OBJECTS) book/install/link-program.sh
	$(call link_program,$(STATIC),$(CFLAGS) $(filter %.o,$^))
$(INSTALL_EXECUTABLE).notices: $(INSTALL_EXECUTABLE) ;
$(INSTALL_BUILD_DIR)/morale.1: $(INSTALL_EXECUTABLE)
	$< manual >$@
# The two manual pages have the same date, which is the third argument of .TH.
$(INSTALL_BUILD_DIR)/libmorale.3: generated/morale.h book/install/library-manual.awk $(INSTALL_BUILD_DIR)/morale.1
	awk -v version=$(VERSION) -v date="$$(awk '/^\.TH/ { print $$4 }' $(@D)/morale.1)" \
	  -f book/install/library-manual.awk $< >$@
$(INSTALL_BUILD_DIR)/completion.%: $(INSTALL_EXECUTABLE)
	$< completion $* >$@

# Each entry is KIND:SOURCE:DIRECTORY_VARIABLE:NAME. INSTALL_KIND copies it.
INSTALLED_FILES = PROGRAM:$(INSTALL_EXECUTABLE):bindir:morale \
  PROGRAM:$(INSTALL_BUILD_DIR)/libmorale.so:libdir:libmorale.so.$(VERSION) \
  DATA:$(INSTALL_BUILD_DIR)/libmorale.a:libdir:libmorale.a \
  DATA:generated/morale.h:includedir:morale.h \
  DATA:$(INSTALL_BUILD_DIR)/morale.1:man1dir:morale.1 \
  DATA:$(INSTALL_BUILD_DIR)/libmorale.3:man3dir:libmorale.3 \
  $(foreach page,$(notdir $(wildcard book/guide/*.md)),DATA:build/guide/$(page):guidedir:$(page)) \
  DATA:$(INSTALL_BUILD_DIR)/completion.bash:bashcompletiondir:morale \
  DATA:$(INSTALL_BUILD_DIR)/completion.zsh:zshcompletiondir:_morale \
  DATA:$(INSTALL_EXECUTABLE).notices:docdir:NOTICES \
  DATA:book/rulebook.pdf:pdfdir:rulebook.pdf \
  DATA:generated/vectors.jsonl:pkgdatadir:vectors.jsonl \
  DATA:generated/schema.json:pkgdatadir:schema.json
get_field = $(word $2,$(subst :, ,$1))
get_directory = $(DESTDIR)$($(call get_field,$1,3))
get_destination = "$(call get_directory,$1)/$(call get_field,$1,4)"
define install_file
umask 022 && mkdir -p "$(call get_directory,$1)"
$(INSTALL_$(call get_field,$1,1)) $(call get_field,$1,2) $(call get_destination,$1)

endef
PKG_CONFIG_FILE = "$(DESTDIR)$(pkgconfigdir)/morale.pc"

.PHONY: install-build install uninstall deb dist
install-build: $(foreach entry,$(INSTALLED_FILES),$(call get_field,$(entry),2))
	@:
install: ## the program, library, manuals, guide, rulebook and vectors (prefix, bindir, DESTDIR...)
	@book/install/run-as-owner.sh $(MAKE) install-build
	$(foreach entry,$(INSTALLED_FILES),$(call install_file,$(entry)))
	ln -sf libmorale.so.$(VERSION) "$(DESTDIR)$(libdir)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(libdir)/libmorale.so"
	umask 022 && mkdir -p "$(DESTDIR)$(pkgconfigdir)"
	printf '%s\n' "prefix=$(prefix)" "libdir=$(libdir)" "includedir=$(includedir)" '' \
	  'Name: morale' 'Description: Tabletop morale rules and their exact odds' \
	  'Version: $(VERSION)' 'Cflags: -I"$${includedir}"' \
	  'Libs: -L"$${libdir}" -lmorale' 'Libs.private: $(LIB_LIBS)' >$(PKG_CONFIG_FILE)
	chmod 644 $(PKG_CONFIG_FILE)

uninstall: ## remove the installed files
	rm -f $(foreach entry,$(INSTALLED_FILES),$(call get_destination,$(entry))) \
	  "$(DESTDIR)$(libdir)"/{$(SONAME),libmorale.so} $(PKG_CONFIG_FILE)
	for directory in "$(DESTDIR)$(guidedir)" "$(DESTDIR)$(docdir)" "$(DESTDIR)$(pkgdatadir)"; do \
	  [[ $${directory%/guide} != */morale || ! -d $$directory || $$(ls -A "$$directory") ]] || \
	  rmdir "$$directory"; done

DEB_MAINTAINER ?= Morale
deb: ## Debian packages of the program, the library and its header, in build/deb
	rm -rf build/deb
	$(MAKE) install STATIC= DESTDIR=build/deb/staging prefix=/usr \
	  libdir=/usr/lib/$$(dpkg-architecture -q DEB_HOST_MULTIARCH) \
	  zshcompletiondir=/usr/share/zsh/vendor-completions
	book/install/build-debs.sh build/deb $(VERSION) "$(DEB_MAINTAINER)"

dist: ## build/morale-VERSION.tar.gz
	@mkdir -p build
	tar --sort=name --mtime=@946684800 --owner=0 --group=0 --numeric-owner \
	  --mode=go-w,a+rX --transform 's,^,morale-$(VERSION)/,S' -cf - \
	  $(wildcard Makefile morale.nw *.md .ci .clang-* .gitignore) \
	  book chapters generated tests | gzip -n >build/morale-$(VERSION).tar.gz
