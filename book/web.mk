# The web edition. Only `make web` and its tests need these tools.

WASM := build/wasm
DEBIAN := $(WASM)/debian
WASM_CC := clang --target=wasm32-wasi -O2 -msign-ext -mnontrapping-fptoint
# The module has the JSON front end and the layers below it, except for the files
# that need an operating system.
NATIVE_TOOLS := encoding game-file stream
WASM_TOOLS := tools/formats/% tools/storage/% tools/commands/% tools/frontends/json-% %/wasm.c
WASM_C := $(LIB_C) $(filter-out $(foreach name,$(NATIVE_TOOLS),%/$(name).c),$(filter $(WASM_TOOLS),$(TOOL_C)))
RELINK := build/web/node/relink
WASM_OBJECTS := $(patsubst %.c,$(WASM)/%.o,$(WASM_C))

.PHONY: web
web: build/web/index.html build/web/module.js build/web/notices.html ## the site, in build/web

$(DEBIAN)/fetched: book/web/fetch.sh
	book/web/fetch.sh $(@D) gmp jansson utf8proc nettle libcsv
	@touch $@
$(WASM)/gmp/libgmp.a: book/web/gmp.sh $(DEBIAN)/fetched
	book/web/gmp.sh $(DEBIAN)/gmp $(@D) $(WASM_CC)
$(WASM)/jansson/built: $(DEBIAN)/fetched
	@mkdir -p $(@D)
	sed -e 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_have[a-z_]*@/0/' \
	  $(DEBIAN)/jansson/src/jansson_config.h.in >$(@D)/jansson_config.h
	echo '#define HAVE_STDINT_H 1' >$(@D)/jansson_private_config.h
	cd $(@D) && $(WASM_CC) -w -DHAVE_CONFIG_H -I. -c ../debian/jansson/src/*.c
	@touch $@
$(WASM)/utf8proc.o: $(DEBIAN)/fetched
	$(WASM_CC) -w -DUTF8PROC_STATIC -c $(DEBIAN)/utf8proc/utf8proc.c -o $@
$(WASM)/include/nettle/version.h: $(DEBIAN)/fetched
	@mkdir -p $(@D)
	cp $(addprefix $(DEBIAN)/nettle/,sha2.h base16.h nettle-types.h) $(@D)
	sed -n '1s/^nettle (\([0-9]*\).*/#define NETTLE_VERSION_MAJOR \1/p' \
	  $(DEBIAN)/nettle/debian/changelog >$@

# Like GMP, these two are under the LGPL, so a user must be able to replace them.
$(RELINK)/nettle.a: book/web/nettle.sh $(DEBIAN)/fetched
	@mkdir -p $(@D)
	book/web/nettle.sh $(DEBIAN)/nettle $@ $(WASM_CC)
$(RELINK)/libcsv.o: $(DEBIAN)/fetched
	@mkdir -p $(@D)
	$(WASM_CC) -w -c $(DEBIAN)/libcsv/libcsv.c -o $@

# Handlers and formats for people are compiled for size, and the rest for speed.
$(filter-out %/odds-stream.o %/json.o %/writer.o,$(filter $(WASM)/tools/%,$(WASM_OBJECTS))): \
  private WASM_CC += -Os

# Random123 is headers alone. It rejects unknown architectures, so the
# flags name one for which it has only portable C. The vectors check it.
$(WASM)/engine/dice/generator.o: private WASM_CC += -D__arm__
$(WASM)/%.o: build/src/%.c $(WASM)/gmp/libgmp.a $(WASM)/jansson/built \
    $(WASM)/include/nettle/version.h | $(ROOTS:%=build/src/%)
	@mkdir -p $(@D)
	$(WASM_CC) $(STANDARD) $(WARNINGS) -Werror -iquote build/src \
	  $(addprefix -isystem $(WASM)/,gmp jansson debian/jansson/src debian/libcsv include) \
	  -idirafter /usr/include -MMD -MP -c $< -o $@
-include $(wildcard $(WASM_OBJECTS:.o=.d))

$(RELINK)/morale.a: $(WASM_OBJECTS) $(WASM)/utf8proc.o
	@mkdir -p $(@D)
	@rm -f $@
	@llvm-ar qcs $@ $^ $(WASM)/jansson/*.o
build/web/module.js: $(addprefix $(RELINK)/,morale.a nettle.a libcsv.o) \
    $(WASM)/gmp/libgmp.a book/web/link.sh
	book/web/link.sh $< $(WASM)/gmp/libgmp.a $(@D)/node/morale.wasm $@

build/web/index.html: $(WEAVE_INPUTS) book/style/index.tex \
    $(addprefix book/web/,html.awk page.sh cover.awk)
	@rm -rf $(@D)/figures
	@mkdir -p $(@D)/figures
	$(WEAVE) web morale.nw | book/web/page.sh index 'The rulebook' >$@

web: $(subst guide-README,guide,$(patsubst book/guide/%.md,build/web/guide-%.html,$(wildcard book/guide/*.md)))
GUIDE_RENDERER := $(addprefix book/web/,guide.sh guide.awk page.sh)
build/web/guide.html: build/guide/README.md $(GUIDE_RENDERER)
	@mkdir -p $(@D)
	@book/web/guide.sh $< >$@
build/web/guide-%.html: build/guide/%.md $(GUIDE_RENDERER)
	@mkdir -p $(@D)
	@book/web/guide.sh $< >$@
# The package holds no other page of the guide, so its links become plain text.
web: build/web/node/README.md
build/web/node/README.md: build/guide/node.md
	@mkdir -p $(@D)
	@sed -E 's/\[([^]]*)\]\([a-z-]+\.md[^)]*\)/\1/g' $< >$@

build/web/notices.html: $(wildcard book/web/* book/web/*/*) $(DEBIAN)/fetched
	book/web/site.sh $(DEBIAN) build/web $(VERSION)
web: build/web/node/protocol.d.ts
build/web/node/protocol.d.ts: build/morale
	@mkdir -p $(@D)
	$< vectors --types >$@
