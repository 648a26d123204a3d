# The web edition's tests.

# The npm tools are installed under build/, and the tests run beside them.
NPM := build/npm
NPM_BIN := $(NPM)/node_modules/.bin
$(NPM)/installed: tests/web/package.json tests/web/package-lock.json
	@mkdir -p $(@D)
	cp $^ $(@D)
	npm ci --prefix $(@D) --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

.PHONY: check-web check-module check-schema check-types check-pages lint-web bench-web
check: check-web
check-web: check-module check-schema check-types check-pages lint-web ## the web edition: its module, pages and scripts

check-module: web build/vectors.jsonl
	build/morale conform --vectors build/vectors.jsonl -- node build/web/node/batch.js
	node tests/web/module.js
	BATCH_SCRIPT=$(CURDIR)/build/web/node/batch.js MORALE=$(CURDIR)/build/morale \
	  bash tests/e2e/frontends.sh >build/frontends.log
	bash tests/web/package.sh >build/package.log

check-schema: build/morale build/schema.json $(NPM)/installed
	NODE_PATH=$(NPM)/node_modules node tests/web/schema.js

check-types: web $(NPM)/installed
	node tests/web/types.js

check-pages: web $(NPM)/installed
	NODE_PATH=$(NPM)/node_modules node tests/web/pages.js

lint-web: $(NPM)/installed build/web/node/protocol.d.ts
	$(NPM_BIN)/tsc -p book/web
	NODE_PATH=$(NPM)/node_modules $(NPM_BIN)/eslint --max-warnings 0 \
	  -c tests/web/eslint.config.js book/web tests/web

BENCHMARKS += bench-web
bench-web: web build/bench/serve
	python3 tests/bench/web.py
build/bench/serve: tests/web/serve.c $(patsubst %.c,build/release/%.o,$(TOOL_C) $(LIB_C))
	@mkdir -p $(@D)
	$(CC) $(STANDARD) $(WARNINGS) $(CFLAGS) -iquote build/src $^ $(TOOL_LIBS) $(LIB_LIBS) -o $@
