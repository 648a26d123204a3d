# Every goal. `make help` lists them; book/*.mk and tests/*.mk hold their own.
SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DELETE_ON_ERROR:
.SECONDARY:
.DEFAULT_GOAL := all
MAKEFLAGS += --no-builtin-rules --no-print-directory

ifneq ($(filter setup,$(MAKECMDGOALS)),)
# Install first, then re-run make, so that the other goals see the new tools.
REMAINING_GOALS := $(filter-out setup,$(MAKECMDGOALS))
.PHONY: setup $(REMAINING_GOALS)
setup: ## install the packages that the other goals need (without apt, list them)
	@.ci/setup $$($(MAKE) -s packages GOALS='$(REMAINING_GOALS)')
	$(if $(REMAINING_GOALS),@$(MAKE) -j$$(getconf _NPROCESSORS_ONLN) -Otarget $(REMAINING_GOALS))
$(REMAINING_GOALS): setup ; @:
else

CFLAGS ?= -O2
STANDARD := -std=c11 -D_XOPEN_SOURCE=700
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 \
  -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla -Wwrite-strings \
  -Wno-missing-field-initializers
LIB_LIBS := -lgmp -lutf8proc -lm
TOOL_LIBS := -ljansson -lcsv -ledit -lnettle -fopenmp

# Loading the shared libraries takes longer than most queries, so the program
# links these statically, in this order. STATIC= links them all dynamically.
STATIC ?= jansson csv edit tinfo bsd md nettle gmp utf8proc openmp
RANDOM123_HEADER = $(filter %/philox.h,$(shell \
  $(CC) $(CPPFLAGS) -M -include Random123/philox.h -x c /dev/null))
# $(call link_program,STATIC_LIBRARIES,FLAGS_AND_OBJECTS) writes $@ and $@.notices.
link_program = RANDOM123_HEADER=$(RANDOM123_HEADER) book/install/link-program.sh \
  $@ '$1' '$(TOOL_LIBS) $(LIB_LIBS)' $(CC) $(LDFLAGS) $2

SOURCES := $(shell book/tangle/sources.sh)
ROOTS := $(sort $(shell awk -f book/tangle/roots.awk $(SOURCES)) morale.h clauses.def \
  tools/conformance/examples.c)
LIB_LAYERS := engine rules analysis
MAIN_C := tools/frontends/main.c
LIB_C := $(filter $(addsuffix /%.c,$(LIB_LAYERS)),$(ROOTS))
TOOL_C := $(filter-out $(MAIN_C),$(filter tools/%.c,$(ROOTS)))
TESTS := $(filter-out support,$(patsubst test/%.c,%,$(filter test/%.c,$(ROOTS))))

.PHONY: all program check update update-code tangle clean help
all: program ## the program, the library and the three volumes
program: build/morale build/libmorale.a ## only the program and the library
check: ## every test, gate and linter
update: update-code ## refresh the committed files

# Tangle twice: build/src keeps the .nw line numbers, and build/clean is what
# people read. A file whose text is unchanged keeps its mtime.
tangle: build/src/.tangled
build/src/.tangled build/clean/.tangled: $(SOURCES) $(wildcard book/tangle/*)
build/src/.tangled:
	@book/tangle/tangle.sh lines build/src $(ROOTS)
build/clean/.tangled: build/src/.tangled .clang-format
	@book/tangle/tangle.sh clean build/clean $(ROOTS)
$(ROOTS:%=build/src/%) build/clauses.tsv: build/src/.tangled ;
$(ROOTS:%=build/clean/%): build/clean/.tangled ;

update-code: build/clean/.tangled ## refresh only the C in generated/
	mkdir -p generated
	find generated -mindepth 1 ! -name '*.json*' -delete
	cp -R build/clean/* generated/

# $(call build_variant,NAME,COMPILER,FLAGS,PRODUCT_FLAGS) builds the program and
# each test under build/NAME. PRODUCT_FLAGS do not apply to the tests' objects.
comma := ,
WRAP_FLAGS := $(addprefix -Wl$(comma)--wrap=,malloc calloc realloc strdup)
define build_variant
build/$1/%.o: build/src/%.c | $(ROOTS:%=build/src/%)
	@mkdir -p $$(@D)
	@rm -f $$(@:.o=.gcda)
	$2 $(STANDARD) $$(WARNINGS) $3 $$(if $$(filter test/%,$$*),,$4) \
	  $$(if $$(filter tools/% test/%,$$*),-fopenmp) \
	  -iquote build/src $$(CPPFLAGS) -MMD -MP -c $$< -o $$@
build/$1/libmorale.a: $(LIB_C:%.c=build/$1/%.o)
	@rm -f $$@
	@$$(AR) rcs $$@ $$^
build/$1/morale: $(patsubst %.c,build/$1/%.o,$(MAIN_C) $(TOOL_C) $(LIB_C))
	@$(if $(filter release,$1),$$(call link_program,$$(STATIC),$3 $$(filter %.o,$$^)),\
	  $2 $3 $4 $$(LDFLAGS) $$^ $$(TOOL_LIBS) $$(LIB_LIBS) -o $$@)
$(TESTS:%=build/$1/test/%): %: %.o build/$1/test/support.o \
    $(patsubst %.c,build/$1/%.o,$(TOOL_C) $(LIB_C))
	@$2 $3 $4 $$(LDFLAGS) $(WRAP_FLAGS) $$^ -lcmocka $$(TOOL_LIBS) \
	  $$(LIB_LIBS) -o $$@
-include $(wildcard build/$1/*/*.d build/$1/*/*/*.d)
endef
$(eval $(call build_variant,release,$$(CC),$$(CFLAGS)))

build/release/morale: book/install/link-program.sh
build/morale: build/release/morale
	@cp -f $< $<.notices $(@D)
build/libmorale.a: build/release/libmorale.a
	@cp -f $< $@

clean: ## remove build/
	rm -rf build
help: ## this list
	@sed -En -e :join -e '/\\$$/{N; s/\\\n//; b join' -e '}' \
	  -e 's/^([a-z0-9%-]+):.*## (.*)/\1\t\2/p' Makefile book/*.mk tests/*.mk | \
	  sed 's/%/NAME/' | expand -t 21

include $(wildcard book/*.mk tests/*.mk)
endif
