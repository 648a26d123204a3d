# What is printed for the table, and the README's picture.
SYSTEMS := $(basename $(notdir $(shell grep -l '^\\begin{glance}' /dev/null \
  $(shell grep -l '^\\chapter' /dev/null $(filter chapters/rules/%,$(SOURCES))))))
CARDS := $(SYSTEMS:%=build/print/card-%.pdf)
SHEETS := $(patsubst book/sheets/%.tex,build/print/%.pdf,$(wildcard book/sheets/*.tex))
BOOKLETS := build/print/booklet-a4.pdf build/print/booklet-letter.pdf
LABELS := build/book/tex/rulebook/rulebook.aux
SPREAD_LABEL := ch:inverted

.PHONY: print update-spread
print: $(BOOKLETS) $(CARDS) $(SHEETS) ## booklets (print both sides, short edge), cards and sheets
update: update-spread

build/book/card-%.tex: $(WEAVE_INPUTS) build/rulebook.pdf
	{ grep '^\\newlabel' $(LABELS); $(WEAVE) card $(call find_source,$*); } >$@
$(CARDS): build/print/%.pdf: book/card.tex build/book/%.tex $(STYLE)
	$(TYPESET) $< build/book/$*.tex $@

build/book/sheet-%.tex: book/sheets/%.tex $(WEAVE_INPUTS)
	@mkdir -p $(@D)
	$(WEAVE) players $< >$@
$(SHEETS): build/print/%.pdf: book/sheet.tex build/book/sheet-%.tex $(STYLE)
	$(TYPESET) $< build/book/sheet-$*.tex $@

# $(call impose,PAPER,PAGES,OPTION) names the rulebook's hash, to change with it.
impose = printf '%% %s\n\\impose{%s}{%s}{%s}\n' \
  "$$($(RULEBOOK_HASH))" "$1" "$2" "$3" >$@
build/book/booklet-%.tex: build/rulebook.pdf
	@order=$$(pdfinfo $< | gawk -v ORS=, '/^Pages/ { for (i = 1; i < $$2 / 2; i += 2) \
	  print $$2 + 1 - i "," i "," i + 1 "," $$2 - i }'); \
	  $(call impose,$*paper,$${order%?})
$(BOOKLETS): build/print/%.pdf: book/booklet.tex build/book/%.tex
	$(TYPESET) $< build/book/$*.tex $@

build/book/spread.tex: build/rulebook.pdf
	@page=$$(grep -oP '^.newlabel\{$(SPREAD_LABEL)\}\{.*?\}\{\K[0-9]+(?=\})' $(LABELS)); \
	  $(call impose,a4paper,$${page:?}-$$((page + 1)),frame)
build/book/spread.pdf: book/booklet.tex build/book/spread.tex
	$(TYPESET) $^ $@
build/spread.svg: build/book/spread.pdf
	pdftocairo -svg $< - | sed -e "1a<!-- woven:$$($(RULEBOOK_HASH)) -->" \
	  -e '/^<svg/a<rect width="100%" height="100%" fill="white"/>' >$@
update-spread: build/spread.svg
	cp $< book/
