# The guide. check-transcripts runs its commands, except on the pages that need
# more than the program: check-install, check-module and check-house run those.
SEPARATELY_TESTED_PAGES := $(addprefix book/guide/,library.md node.md adding-a-rule.md)

.PHONY: check-guide check-measurements check-house
check: check-guide check-house

check-guide: check-measurements build/morale build/clean/.tangled ## the guide's links, figures and table of functions, and libmorale(3)
	@gawk -v goals="$$($(MAKE) -s help | cut -d ' ' -f 1 | xargs)" -f tests/guide/links.awk README.md $(GUIDE_PAGES)
	@for page in $(filter-out README.md,$(notdir $(GUIDE_PAGES))); do \
	  grep -qF "(book/guide/$$page)" README.md && grep -qF "($$page)" book/guide/README.md || \
	  { echo "README.md and book/guide/README.md must both link to $$page" >&2; exit 1; }; done
	@bash tests/guide/library.sh build/clean/morale.h >build/guide.log
	@bash tests/guide/gates.sh >>build/guide.log

check-measurements: $(MEASURED_PAGES:%=build/measured/%)
	@for page in $(MEASURED_PAGES); do cmp -s build/measured/$$page $$page || \
	  { echo "$$page is stale: run make update-guide" >&2; exit 1; }; done

check-house: build/morale build/release/test/examples ## follow the guide's page on adding a rule
	+bash tests/house.sh >build/house.log
