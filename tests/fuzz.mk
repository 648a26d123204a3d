# The fuzzers, the race detector, and the cost of rejecting oversized input.

FUZZERS := batch bestiary board dice game mac options roster
FUZZ_SECONDS ?= 600
FUZZ_INCLUDES := -iquote build/src
FUZZ_WRAPPED_SYMBOLS := write fsync posix_spawnp morale_solve

.PHONY: fuzz check-fuzz check-races check-limits bench-limits lint-drivers
check: check-fuzz check-races check-limits
lint: lint-drivers
BENCHMARKS += bench-limits

build/fuzz/%.o: tests/fuzz/%.c | $(ROOTS:%=build/src/%)
	@mkdir -p $(@D)
	@clang $(STANDARD) $(WARNINGS) $(SANITIZE) $(FUZZ_INCLUDES) -MMD -MP -c $< -o $@
-include $(wildcard build/fuzz/*.d)
$(FUZZERS:%=build/fuzz/%): %: %.o build/fuzz/fuzz.o \
    $(patsubst %.c,build/sanitize/%.o,$(TOOL_C) $(LIB_C))
	@clang $(SANITIZE) -fsanitize=fuzzer $(LDFLAGS) $(FUZZ_WRAPPED_SYMBOLS:%=-Wl,--wrap=%) \
	  $^ $(TOOL_LIBS) $(LIB_LIBS) -o $@

# About two seconds' worth of each.
FUZZ_RUNS := batch:20000 bestiary:600 board:600 dice:10000 game:150 mac:1500 \
  options:3000 roster:500
check-fuzz: $(FUZZERS:%=build/fuzz/%) build/sanitize/morale ## a short seeded pass of each fuzzer
	@for pair in $(FUZZ_RUNS); do \
	  tests/fuzz/run.sh "$${pair%:*}" -seed=1 -runs="$${pair#*:}" | paste -s; done

fuzz: $(FUZZERS:%=fuzz-%) ## each fuzzer for FUZZ_SECONDS (600), recorded in tests/fuzz.tsv
	@cat $(FUZZERS:%=build/fuzz/%.tsv) | tests/fuzz/record.sh
fuzz-%: build/fuzz/% build/sanitize/morale ## one fuzzer for as long
	@CORPUS=$(CURDIR)/build/fuzz/$*-corpus tests/fuzz/run.sh $* \
	  -max_total_time=$(FUZZ_SECONDS) | tee build/fuzz/$*.tsv

# OpenMP's own library is not instrumented, and would cause false reports.
# Archer tells ThreadSanitizer of its locks; libomp 19 does not find it unaided.
TSAN_FLAGS := -O1 -g -fsanitize=thread
$(eval $(call build_variant,races,clang,$(TSAN_FLAGS)))
build/races/threads: tests/fuzz/threads.c build/races/libmorale.a
	@clang $(STANDARD) $(WARNINGS) $(TSAN_FLAGS) $(FUZZ_INCLUDES) $^ $(LIB_LIBS) -pthread -o $@
check-races: export TSAN_OPTIONS := ignore_noninstrumented_modules=1 halt_on_error=1
check-races: export OMP_TOOL_LIBRARIES = $(shell clang -print-resource-dir)/../../libarcher.so
check-races: build/races/morale build/races/threads ## sim and the library under ThreadSanitizer
	@[[ $$(build/races/threads share 2>&1) == *'data race'* ]] || \
	  { echo 'The race detector missed an injected race.' >&2; exit 1; }
	@build/races/threads
	@SANITIZED=1 tests/suite.sh build/races e2e/sim

check-limits: build/morale ## every limit, with the cases too slow for an instrumented build
	@THOROUGH=1 tests/suite.sh build/release e2e/limits
bench-limits: build/morale
	@rm -f build/limits.log
	@THOROUGH=1 TIMINGS=$(CURDIR)/build/limits.log tests/suite.sh build/release e2e/limits
	@gawk -f tests/fuzz/worst.awk build/limits.log | tests/fuzz/record.sh

DRIVERS := $(wildcard tests/fuzz/*.c tests/bench/*.c)
lint-drivers: $(DRIVERS:tests/%=build/lint/drivers/%.ok)
	clang-format --dry-run -Werror $(DRIVERS) tests/fuzz/fuzz.h
build/lint/drivers/%.ok: tests/% tests/fuzz/fuzz.h .clang-tidy $(addprefix build/clean/,$(filter %.h,$(ROOTS)))
	$(LINT_C)
