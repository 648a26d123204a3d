# The guide's measured figures, which come from tests/*.tsv.

GUIDE_PAGES := $(wildcard book/guide/*.md)
MEASURED_PAGES := README.md book/guide/performance.md book/guide/verification.md

.PHONY: update-guide
update: update-guide
update-guide: $(MEASURED_PAGES:%=build/measured/%) ## refresh only the measured figures in the README and the guide
	@for page in $(MEASURED_PAGES); do cmp -s build/measured/$$page $$page || cp build/measured/$$page $$page; done

build/measured/%.md: %.md book/weave/measurements.awk $(wildcard tests/*.tsv)
	@mkdir -p $(@D)
	@gawk -f book/weave/measurements.awk tests/*.tsv $< >$@

# The copy that is installed and rendered has no comments after its figures.
build/guide/%.md: book/guide/%.md
	@mkdir -p $(@D)
	@sed 's/<!--[a-z0-9-]*-->//g' $< >$@
