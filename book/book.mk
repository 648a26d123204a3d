# The three volumes.

WEAVE := book/weave/weave.sh
TYPESET := book/weave/typeset.sh
STYLE := book/morale.sty $(wildcard book/style/*) $(TYPESET)
WEAVE_INPUTS := $(SOURCES) build/morale build/clauses.tsv \
  $(wildcard book/weave/* book/samples/* book/drawings/*)
RULEBOOK_HASH := book/weave/hash.sh book/rulebook.tex build/book/rulebook.tex
find_source = $(or $(filter %/$1.nw $1.nw,$(filter-out tests/%,$(SOURCES))),$(error No source is named $1.nw))

.PHONY: books update-book
all: books
books: build/rulebook.pdf build/annotated.pdf build/internals.pdf ## only the three volumes
update: update-book

build/book/rulebook.tex: $(WEAVE_INPUTS)
	@mkdir -p $(@D)
	$(WEAVE) players morale.nw >$@
build/book/annotated.tex: $(WEAVE_INPUTS) build/book/tags
	$(WEAVE) annotated morale.nw >$@
build/book/internals.tex: $(WEAVE_INPUTS) build/book/tags
	$(WEAVE) annotated chapters/internals.nw >$@
build/book/tags: build/src/.tangled
	@mkdir -p $(@D)
	@notangle -L'#line %L "%F"%N' -Rmorale.h $(SOURCES) >$(@D)/morale.h
	@ctags-universal --quiet --options=NONE --line-directives=yes --excmd=number \
	  --language-force=C --kinds-C=defgstuv --sort=no -f - $(@D)/morale.h \
	  $(addprefix build/src/,$(filter-out morale.h test/% %.def,$(ROOTS))) >$@

build/rulebook.pdf build/annotated.pdf build/internals.pdf: build/%.pdf: \
    book/%.tex build/book/%.tex $(STYLE)
	$(TYPESET) $< build/book/$*.tex $@

update-book: build/rulebook.pdf build/annotated.pdf
	cp $^ book/

preview-%: build/morale ## the players' pages of NAME.nw, as pictures
	@book/weave/preview.sh players $(call find_source,$*)
annotated-%: build/morale build/book/tags ## the same, with the code
	@book/weave/preview.sh annotated $(call find_source,$*)
