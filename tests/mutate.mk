# Mutation of the rules. The counts go to tests/mutate.tsv, which the guide quotes.

RULES_C := $(filter rules/%,$(LIB_C))
# The rules' own tests, whose expected values were all worked out by hand.
RULE_TESTS := $(basename $(notdir $(shell grep -lx '% Tests the rules.' tests/unit/*.nw)))
NON_RULE_OBJECTS := $(patsubst %.c,build/release/%.o,$(TOOL_C) $(filter-out $(RULES_C),$(LIB_C)))
MUTATION_RUNNERS := build/mutate/runner $(RULE_TESTS:%=build/mutate/test/%)
VECTORS ?= $(firstword $(wildcard generated/vectors.jsonl) build/vectors.jsonl)
MUTATE = rm -rf build/mutate/workspaces && \
  python3 tests/mutate/mutate.py $(RULE_TESTS) --vectors $(VECTORS)

.PHONY: mutate check-mutants lint-mutate
check: check-mutants
lint: lint-mutate

mutate: $(MUTATION_RUNNERS) $(VECTORS) ## every mutant of the rules (ONLY=mac.c for some)
	@$(MUTATE) --only '$(ONLY)' --record tests/mutate.tsv
check-mutants: $(MUTATION_RUNNERS) $(VECTORS) ## a sample of the mutants (SEED=2 for another)
	@$(MUTATE) --sample 150 --seed '$(or $(SEED),1)'
	@bash tests/mutate/gates.sh $(VECTORS) >build/mutate/gates.log

lint-mutate:
	mypy --strict --cache-dir=build/mypy-mutate tests/mutate
	clang-format --dry-run -Werror tests/mutate/*.[ch]

# The runners contain all but the rules, which they load from each mutant's
# librules.so. This unmutated copy only resolves their symbols at link time.
build/mutate/librules.so: $(addprefix build/src/,$(filter-out tools/% test/%,$(ROOTS)))
	@mkdir -p $(@D)/test
	@tcc -r -D_XOPEN_SOURCE=700 -Ibuild/src $(RULES_C:%=build/src/%) -o $@.o
	@$(CC) -shared -Wl,-z,noexecstack $@.o -o $@
build/mutate/%.o: tests/mutate/%.c tests/mutate/harness.h build/src/.tangled
	@mkdir -p $(@D)
	@$(CC) $(STANDARD) $(WARNINGS) -Werror -iquote build/src -c $< -o $@
build/mutate/runner: build/mutate/runner.o
$(RULE_TESTS:%=build/mutate/test/%): build/mutate/%: build/release/%.o
$(MUTATION_RUNNERS): build/mutate/harness.o build/release/test/support.o $(NON_RULE_OBJECTS) \
    build/mutate/librules.so
	@$(call link_program,$(if $(filter %/runner,$@),$(STATIC)),-rdynamic $(WRAP_FLAGS) \
	  $(filter %.o,$^) -Lbuild/mutate -lrules -lcmocka)
