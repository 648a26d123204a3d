# Formatting, static analysis and strict warnings, on all tangled C.

CLEAN_INCLUDES := -fopenmp -iquote build/clean
CLEAN_HEADERS := $(addprefix build/clean/,$(filter-out %.c,$(ROOTS)))
SCRIPTS = $(shell find .ci book tests -name '*.sh' -o -path '.ci/*' -type f)

.PHONY: lint lint-scripts
check: lint
lint: lint-scripts $(patsubst %,build/lint/%.ok,$(filter %.c,$(ROOTS))) ## every linter
	clang-format --dry-run -Werror $(addprefix build/clean/,$(filter %.c %.h,$(ROOTS)))

# The steps that the analyser may spend on a function. Its own default is
# 225000, which doubles the time of the slowest part of `make check`.
ANALYSER_STEPS ?= 75000
define LINT_C
@mkdir -p $(@D)
@gcc $(STANDARD) $(WARNINGS) -Werror -O1 $(CLEAN_INCLUDES) -S $< -o /dev/null
@clang-tidy --quiet $< -- $(STANDARD) $(WARNINGS) -Werror $(CLEAN_INCLUDES) \
  -Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_STEPS) \
  2> >(grep -v 'warnings\? generated' >&2)
@touch $@
endef
build/lint/%.ok: build/clean/% .clang-tidy $(CLEAN_HEADERS)
	$(LINT_C)

lint-scripts:
	shellcheck -x $(SCRIPTS)
	@for f in $$(find book tests -name '*.awk'); do \
	  gawk --pretty-print=/dev/null -f "$$f"; done

lint-%: ## the linters on the C files, or the directories, whose names start with NAME
	@$(MAKE) -sk $$(printf 'build/lint/%s.ok\n' $(filter %.c,$(ROOTS)) | grep -F '/$*')
