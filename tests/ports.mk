# Worked examples, vectors, the test port and installation.

.PHONY: check-citations check-example-gates
check: check-citations check-example-gates
check-example-gates: build/release/test/examples ## the gates on examples and ids can fail
	LIBS='$(LDFLAGS) $(TOOL_LIBS) $(LIB_LIBS)' bash tests/examples.sh >build/examples.log
check-citations: ## every numbered rule has code and an example; no id is unknown
	gawk -f book/tangle/citations.awk $(SOURCES)

# What the program writes for porters is committed beside the C.
.PHONY: update-vectors check-vectors check-port check-install
update: update-vectors
check: check-vectors check-port check-install
build/vectors.jsonl: build/morale
	$< vectors >$@
build/schema.json: build/morale
	$< vectors --schema >$@
update-vectors: build/vectors.jsonl build/schema.json ## refresh only the vectors and their schema
	mkdir -p generated
	cp $^ generated/

check-vectors: build/vectors.jsonl build/schema.json ## the vectors are fresh, valid and complete
	@for file in $^; do cmp $$file generated/$${file##*/} || \
	  { echo "generated/$${file##*/} is stale: run make update" >&2; exit 1; }; done
	bash tests/vectors.sh >build/vectors.log

check-port: build/morale build/vectors.jsonl ## the test port conforms, and not with a tie reversed
	mypy --strict --cache-dir=build/mypy tests/port
	bash tests/port/ties.sh >build/port.log

check-install: ## install from a clone and a tarball, and link to the library
	bash tests/install.sh >build/install.log
