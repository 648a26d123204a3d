# The Debian packages that `make setup GOAL` installs. PACKAGES.GOAL lists all
# that GOAL needs, and PACKAGES.PREFIX-% serves the goals that start with
# PREFIX-. A goal with no entry, such as a file name, gets the packages of
# `check`. tests/setup.sh requires an entry for each goal in `make help`.

CLANG_PACKAGES = clang libomp-dev
COMPILER_PACKAGES = $(if $(findstring clang,$(CC)),$(CLANG_PACKAGES),gcc) libc6-dev
LIBRARY_PACKAGES = libgmp-dev librandom123-dev libutf8proc-dev libjansson-dev \
  libcsv-dev libedit-dev nettle-dev
SANITIZER_PACKAGES = $(CLANG_PACKAGES) libclang-rt-dev
# memoir loads xpatch.sty, from texlive-latex-extra, in releases after Debian 12.
TEX_PACKAGES = texlive-latex-recommended texlive-pictures tex-gyre lmodern \
  fonts-texgyre fonts-dejavu-core librsvg2-bin poppler-utils \
  $(if $(shell grep -sx VERSION_CODENAME=bookworm /etc/os-release),,texlive-latex-extra)
# The nodejs package of Node's makers contains npm and conflicts with Debian's.
NPM_PACKAGES = nodejs $(if $(shell command -v npm),,npm)
# CHROMIUM names a browser that is already installed. Ubuntu's package is a snap.
BROWSER_PACKAGES = $(if $(CHROMIUM),,\
  $(if $(shell grep -sx ID=ubuntu /etc/os-release),chromium-browser,chromium))

PACKAGES.clean =
PACKAGES.dist =
PACKAGES.help =
PACKAGES.packages =
PACKAGES.uninstall =
PACKAGES.install = $(COMPILER_PACKAGES) $(LIBRARY_PACKAGES)
PACKAGES.deb = $(PACKAGES.install) dpkg-dev
PACKAGES.tangle = noweb gawk
PACKAGES.program = $(PACKAGES.install) $(PACKAGES.tangle)
PACKAGES.print = $(PACKAGES.program) $(TEX_PACKAGES)
PACKAGES.preview-% = $(PACKAGES.print)
PACKAGES.books = $(PACKAGES.print) universal-ctags
PACKAGES.annotated-% = $(PACKAGES.books)
PACKAGES.all = $(PACKAGES.books)
PACKAGES.web = $(PACKAGES.program) clang lld llvm wasi-libc libclang-rt-dev-wasm32 \
  dpkg-dev xz-utils jq cmark-gfm
PACKAGES.update-code = $(PACKAGES.tangle) clang-format
PACKAGES.update-guide = gawk
PACKAGES.update-vectors = $(PACKAGES.program)
PACKAGES.update = $(PACKAGES.books) $(PACKAGES.update-code)

PACKAGES.test-% = $(PACKAGES.program) libcmocka-dev
PACKAGES.e2e-% = $(PACKAGES.program) jq expect mandoc zsh bash-completion shellcheck
PACKAGES.cover-% = $(PACKAGES.test-%) $(PACKAGES.e2e-%) gcc
PACKAGES.coverage = $(PACKAGES.cover-%) lcov
PACKAGES.sanitize = $(PACKAGES.test-%) $(PACKAGES.e2e-%) $(SANITIZER_PACKAGES)
PACKAGES.lint-% = $(PACKAGES.test-%) gcc clang-format clang-tidy libomp-dev
PACKAGES.lint = $(PACKAGES.lint-%) shellcheck mypy pyflakes3
PACKAGES.fuzz = $(PACKAGES.program) $(SANITIZER_PACKAGES)
PACKAGES.fuzz-% = $(PACKAGES.fuzz)
PACKAGES.mutate = $(PACKAGES.test-%) tcc python3
PACKAGES.bench-workloads = $(PACKAGES.program) python3 hyperfine time dicelab
PACKAGES.bench = $(PACKAGES.bench-workloads) $(PACKAGES.web) nodejs
PACKAGES.bench-% = $(PACKAGES.bench)

PACKAGES.check-annotated = $(PACKAGES.check-rulebook) universal-ctags
PACKAGES.check-citations = gawk
PACKAGES.check-distributions = debootstrap debian-archive-keyring git
PACKAGES.check-example-gates = $(PACKAGES.test-%)
PACKAGES.check-fuzz = $(PACKAGES.fuzz)
PACKAGES.check-generated = $(PACKAGES.update-code)
PACKAGES.check-guide = $(PACKAGES.program) clang-format cmark-gfm mandoc jq
PACKAGES.check-house = $(PACKAGES.test-%) jq
PACKAGES.check-install = $(PACKAGES.deb) $(CLANG_PACKAGES) lld gawk g++ git pkg-config
PACKAGES.check-latex = $(PACKAGES.print) texlive-luatex fonts-wqy-microhei \
  fonts-lohit-deva fonts-tlwg-loma-otf fonts-symbola
PACKAGES.check-layers = $(PACKAGES.program)
PACKAGES.check-limits = $(PACKAGES.program) jq
PACKAGES.check-musl = $(PACKAGES.e2e-%) gcc musl-tools
PACKAGES.check-mutants = $(PACKAGES.mutate)
PACKAGES.check-port = $(PACKAGES.program) python3 mypy
PACKAGES.check-print = $(PACKAGES.books)
PACKAGES.check-races = $(PACKAGES.fuzz) jq expect
PACKAGES.check-reproducible = $(PACKAGES.books) clang-format
PACKAGES.check-rulebook = $(PACKAGES.program) poppler-utils
PACKAGES.check-setup =
PACKAGES.check-transcripts = $(PACKAGES.program) jq
PACKAGES.check-vectors = $(PACKAGES.program) jq python3 python3-jsonschema
PACKAGES.check-web = $(PACKAGES.web) $(NPM_PACKAGES) $(BROWSER_PACKAGES)
PACKAGES.test-gates = $(PACKAGES.update) $(PACKAGES.test-%)

PACKAGE_GOALS = $(patsubst PACKAGES.%,%,$(filter PACKAGES.%,$(.VARIABLES)))
PACKAGES.check = $(call get_packages,coverage sanitize lint test-gates \
  $(filter-out check-distributions,$(filter check-%,$(PACKAGE_GOALS))))

# $(call get_packages,GOALS) is the union of the entries for GOALS.
get_packages = $(sort make $(foreach goal,$1,$(PACKAGES.$(call find_entry,$(goal)))))
find_entry = $(firstword $(foreach entry,$1 $(firstword $(subst -, ,$1))-%,\
  $(if $(filter file,$(origin PACKAGES.$(entry))),$(entry))) check)

.PHONY: packages
packages: ## list the Debian packages that GOALS need (by default, every goal)
	@echo $(call get_packages,$(or $(GOALS),$(PACKAGE_GOALS)))
