# Speed and memory. The figures go to tests/bench.tsv, which the guide quotes.

.PHONY: bench bench-workloads bench-wide bench-verbs lint-bench
export PYTHONPYCACHEPREFIX := $(CURDIR)/build/pycache
BENCHMARKS := bench-workloads bench-wide bench-verbs

bench: ## time everything, one thing at a time, and record it
	$(MAKE) -k -j1 $(BENCHMARKS)
bench-workloads: build/morale ## eight queries, beside icepool and dicelab (ASK=battle:60,60,9)
	python3 tests/bench/workloads.py $(ASK)
bench-wide: build/morale build/bench/library
	python3 tests/bench/wide.py
bench-verbs: build/morale
	python3 tests/bench/verbs.py

build/bench/library: tests/bench/library.c build/libmorale.a
	@mkdir -p $(@D)
	$(CC) $(STANDARD) $(WARNINGS) $(CFLAGS) -iquote build/src $^ $(LIB_LIBS) -o $@

lint: lint-bench
lint-bench:
	mypy --strict --cache-dir=build/mypy-bench $(filter-out %/with_icepool.py,$(wildcard tests/bench/*.py))
	pyflakes3 tests
