# The cmocka and end-to-end tests, under coverage and under the sanitizers.

E2E := $(patsubst tests/e2e/%.sh,%,$(wildcard tests/e2e/*.sh))
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
$(eval $(call build_variant,cover,gcc,-O0 -DNDEBUG,--coverage))
# The fuzzers link the same objects, so those have coverage instrumentation.
$(eval $(call build_variant,sanitize,clang,$(SANITIZE),-fsanitize=fuzzer-no-link))

.PHONY: coverage sanitize
check: coverage sanitize

test-%: build/release/test/% ## one cmocka program
	@$<
e2e-%: build/morale ## one script of tests/e2e
	@MORALE=$(CURDIR)/$< bash tests/e2e/$*.sh

# One thread, because gcov's counters lose counts when threads share them.
coverage: build/cover/morale $(TESTS:%=build/cover/test/%) ## the tests, held to the coverage floors
	@find build/cover -name '*.gcda' -delete
	@OMP_THREAD_LIMIT=1 tests/suite.sh build/cover $(TESTS:%=test/%) $(E2E:%=e2e/%)
	@tests/coverage.sh

sanitize: build/sanitize/morale $(TESTS:%=build/sanitize/test/%) ## the tests under ASan and UBSan
	@SANITIZED=1 tests/suite.sh build/sanitize $(TESTS:%=test/%) $(E2E:%=e2e/%)

# RUN names what to run, such as RUN="test/mac test/examples e2e/odds".
cover-%: build/cover/morale ## what RUN leaves uncovered in the files NAME*.nw
	@$(MAKE) -s $(addprefix build/cover/,$(filter test/%,$(call get_selected_tests,$*)))
	@find build/cover -name '*.gcda' -delete
	-@tests/suite.sh build/cover $(call get_selected_tests,$*)
	@tests/uncovered.sh '$*'
get_selected_tests = $(or $(RUN),$(addprefix test/,$(filter $1% examples,$(TESTS))) \
  $(addprefix e2e/,$(filter $1%,$(E2E))))

.PHONY: check-reproducible
check: check-reproducible
check-reproducible: books build/spread.svg build/vectors.jsonl build/schema.json \
    build/clean/.tangled ## a clean build in another directory gives the same bytes
	+@tests/reproducible.sh
