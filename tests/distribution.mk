# Package selection, and the README's commands on bare systems.
.PHONY: check-setup
check: check-setup
check-setup: ## `make setup GOAL` selects the packages of GOAL and no others
	@mkdir -p build
	bash tests/setup.sh >build/setup.log

SUITES ?= bookworm trixie
STEPS ?= program all check install deb
.PHONY: check-distributions
check-distributions: ## as root: the README's commands on bare Debian systems (SUITES, STEPS, MIRROR)
	MIRROR='$(MIRROR)' tests/distributions.sh '$(SUITES)' '$(STEPS)'
