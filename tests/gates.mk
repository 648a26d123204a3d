# The drift gates that building the books does not apply by itself, and the
# tests that assert that each gate can fail.
.PHONY: check-transcripts check-generated check-rulebook check-print check-latex test-gates
check: books check-transcripts check-generated check-rulebook check-print check-latex test-gates

check-transcripts: build/morale ## every command shown in the book, the README, the guide and the manual page
	@mkdir -p build/book
	@build/morale manual >build/book/morale.1
	@LC_ALL=C.UTF-8 gawk -v morale="$(CURDIR)/build/morale" -v samples=book/samples \
	  -f tests/gates/transcripts.awk $(SOURCES) README.md build/book/morale.1 \
	  $(filter-out $(SEPARATELY_TESTED_PAGES),$(GUIDE_PAGES))

check-generated: build/clean/.tangled ## the C in generated/ is fresh
	@tests/gates/generated.sh

check-rulebook: build/book/rulebook.tex ## book/rulebook.pdf and its picture are fresh
	@hash=woven:$$($(RULEBOOK_HASH)); \
	[[ $$(pdfinfo book/rulebook.pdf) == *$$hash* ]] || \
	  { echo 'book/rulebook.pdf is stale: run make update' >&2; exit 1; }; \
	grep -q $$hash book/spread.svg || \
	  { echo 'book/spread.svg is stale: run make update' >&2; exit 1; }

.PHONY: check-annotated check-layers
check: check-annotated check-layers
check-annotated: build/book/annotated.tex ## book/annotated.pdf is fresh
	@[[ $$(pdfinfo book/annotated.pdf) == *woven:$$(book/weave/hash.sh book/annotated.tex $<)* ]] || \
	  { echo 'book/annotated.pdf is stale: run make update' >&2; exit 1; }

check-layers: build/morale ## no cycle, upward call or private symbol; released names remain
	@tests/gates/layers.sh build/src build/release $(MAIN_C) $(TOOL_C) $(LIB_C)
	@bash tests/gates/structure.sh >build/structure.log

check-print: books print ## page counts, paper sizes, fonts and users' pages
	@tests/gates/printed.sh build/{rulebook,annotated,internals}.pdf $(BOOKLETS) $(CARDS) $(SHEETS)
	@bash tests/gates/pages.sh

check-latex: build/morale ## names in many scripts, and fragments, with pdflatex and lualatex
	@bash tests/gates/latex.sh

test-gates: build/rulebook.pdf build/spread.svg build/clean/.tangled \
    build/release/test/examples ## inject faults into a temporary copy, and assert that each gate fails
	@bash tests/gates/break.sh
