# make demo, make test and make play need only Rust, a C compiler and make.

CARGO ?= cargo
RUSTC ?= $(or $(wildcard $(dir $(firstword $(CARGO)))rustc),rustc)
OBJCOPY ?= objcopy
GODOT ?= $(or $(wildcard $(CURDIR)/build/tools/godot/bin/godot),godot)
CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
# BOTS=0 leaves out the opponents, and compiles for size. It is for lib, install and dist.
BOTS ?= 1
# ENGINES="connect4 gomoku", or none, keeps only those engines' data. By default it keeps all.
ENGINES ?=
DATA ?= ../shared/data

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
PROFILE = $(if $(filter 0 none,$(BOTS) $(ENGINES)),small,release)
STAGING = build/stage --versioned --profile=$(PROFILE) $(if $(filter 0,$(BOTS)),--no-bots) \
    '--engines=$(ENGINES)' '--target-dir=$(CARGO_TARGET_DIR)' '--objcopy=$(OBJCOPY)'
WARNINGS = -Wall -Wextra -pedantic $(if $(CI),-Werror)
COMPILE = $(CC) -std=c99 $(WARNINGS) $(CFLAGS) -Iinclude

ifeq ($(shell uname),Darwin)
SHARED = libgridrules.dylib
SONAME = libgridrules.1.dylib
ORIGIN = @loader_path
else
SHARED = libgridrules.so
SONAME = libgridrules.so.1
ORIGIN = $$ORIGIN
endif

LINK_SHARED = -Lbuild/lib -lgridrules -Wl,-rpath,'$(ORIGIN)/lib'
LINK_STATIC = build/lib/libgridrules.a $$(cat build/lib/native-libs)
LIBRARY = build/lib/$(SONAME) include/gridrules.h
SOURCES = Cargo.toml Cargo.lock $(shell find core/src ffi/src ffi/constants -type f) core/Cargo.toml ffi/Cargo.toml \
    core/build.rs ffi/build.rs
EXAMPLES = $(patsubst examples/%.c,build/%,$(wildcard examples/*.c)) build/play

.PHONY: all lib install dist archives demo play game love npm web godot mobile test quick-rust quick-c \
    bench race race-python race-js generate notices clean FORCE

all: $(if $(filter 0,$(BOTS)),lib,$(EXAMPLES))

lib: $(LIBRARY)

# Rust runs only when a source, BOTS or ENGINES has changed, so that `sudo make install` needs none.
build/lib/$(SONAME): $(SOURCES) $(wildcard LICENSE-* ffi/*NOTICES include/* ffi/packaging/*.in) build/installer build/profile
	@echo 'Compiling the library'
	@rm -rf build/stage
	@RUSTC='$(RUSTC)' build/installer describe $(STAGING)
	@CARGO='$(CARGO)' RUSTC='$(RUSTC)' build/installer build $(STAGING) -- --quiet
	@sed -n 's/ -Wl,.*//; s/^Libs.private: //p' build/stage/lib/pkgconfig/gridrules.pc > build/lib/native-libs
	@ln -sf $(SONAME) build/lib/$(SHARED)
	@rm -f $@ && cp build/stage/lib/libgridrules.a build/stage/lib/$(SONAME) build/lib

build/installer: $(wildcard ffi/packaging/stage/*)
	@mkdir -p build
	@$(RUSTC) --edition=2024 ffi/packaging/stage/main.rs -o $@

build/profile: FORCE
	@mkdir -p build/lib
	@grep -qsxF -- '$(PROFILE) $(ENGINES)' $@ || echo '$(PROFILE) $(ENGINES)' > $@

TO = $(DESTDIR)$(PREFIX)

install: lib
	@umask 022 && for file in $$(cd build/stage && find . ! -type d | cut -c3-); do \
	    echo "$(TO)/$$file" && mkdir -p "$(TO)/$${file%/*}" && rm -f "$(TO)/$$file" && \
	    cp -RP build/stage/$$file "$(TO)/$$file" || exit 1; \
	done

SYSTEM = $(shell uname -sm | tr 'A-Z ' a-z-)
DIST = gridrules-$(VERSION)$(if $(filter 0,$(BOTS)),-rules)-$(SYSTEM)

dist: lib
	rm -rf build/dist
	$(MAKE) install DESTDIR= PREFIX=build/dist/$(DIST)
	tar -czf build/$(DIST).tar.gz -C build/dist $(DIST)

# For every system, on x86-64 Linux. It also needs micromamba and Python 3, to fetch its own tools.
archives: build/installer build/tools/archives/ready
	sh ffi/packaging/archives.sh $(VERSION)

build/tools/archives/ready: ffi/packaging/install-tools.sh
	bash $<
	touch $@

build/%: examples/%.c examples/file.h $(LIBRARY)
	$(COMPILE) $< $(LINK_SHARED) -o $@

build/threads: examples/threads.c $(LIBRARY)
	$(COMPILE) $< -pthread $(LINK_SHARED) -o $@

build/play: $(wildcard examples/play/*) examples/file.h $(LIBRARY)
	$(COMPILE) examples/play/*.c $(LINK_SHARED) -o $@

build/test-shared: $(wildcard ffi/tests/c/*) $(LIBRARY)
	$(COMPILE) ffi/tests/c/*.c $(LINK_SHARED) -o $@

build/test-static: $(wildcard ffi/tests/c/*) $(LIBRARY)
	$(COMPILE) ffi/tests/c/*.c $(LINK_STATIC) -o $@

build/host-%: ffi/tests/hosts/%.c ffi/tests/hosts/host.h $(LIBRARY)
	$(COMPILE) $< -pthread $(LINK_SHARED) -o $@

build/host-unload: ffi/tests/hosts/unload.c ffi/tests/hosts/host.h $(LIBRARY)
	$(COMPILE) $< -ldl -o $@

build/game: $(wildcard examples/sdl/*) examples/file.h $(LIBRARY)
	$(COMPILE) examples/sdl/*.c $$(sdl2-config --cflags --libs) -lm $(LINK_SHARED) -o $@

demo: all
	@sh examples/demo.sh

play: build/play
	@build/play $(ARGS)

# It also needs SDL 2.0.18 or later.
game: build/game
	@build/game

# It also needs LÖVE 11.
love: build/love
	love build/love

build/love: $(wildcard examples/love/*) $(LIBRARY)
	rm -rf $@ && mkdir $@
	cp examples/love/* include/gridrules.h build/lib/$(SHARED) $@

# These two need Node 20.19 or later, and Rust's target wasm32-unknown-unknown, as .ci/install-web.sh gives it.
NPM = PATH="$(CURDIR)/build/tools/web/bin:$$PATH" npm

npm: node_modules/.package-lock.json
	@mkdir -p build
	$(NPM) pack --loglevel=warn --pack-destination build

web: build/web/index.html
	npx vite preview examples/web --open

build/web/index.html: node_modules/.package-lock.json FORCE
	$(NPM) run --silent prepare
	npx vite build examples/web --logLevel warn

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

# It also needs Godot 4.3 or later.
godot: build/godot
	$(GODOT) --path build/godot

GODOT_PROFILE ?= release
# On macOS, Godot takes one library for both processors.
ADDON_LIBRARY = addons/gridrules/$(patsubst darwin-%,macos,$(SYSTEM))

# The demo, with the add-on for this machine. Outside its editor, Godot loads only the extensions in that list.
build/godot: FORCE
	$(CARGO) build --profile $(GODOT_PROFILE) --locked --manifest-path bindings/godot/Cargo.toml --target-dir target/godot
	rm -rf $@ && mkdir -p $@/.godot $@/$(ADDON_LIBRARY)
	cp bindings/godot/demo/* $@
	cp bindings/godot/gridrules.gdextension bindings/godot/THIRD-PARTY-NOTICES $@/addons/gridrules
	cp target/godot/$(GODOT_PROFILE:dev=debug)/$(subst gridrules,gridrules_godot,$(SHARED)) $@/$(ADDON_LIBRARY)
	echo res://addons/gridrules/gridrules.gdextension > $@/.godot/extension_list.cfg

# The jar, and the Kotlin and Swift sources. It also needs kotlinc and JNA.
mobile:
	sh bindings/mobile/build.sh

# The quick tests. The two halves run side by side, as each has long steps that use one core.
test:
	$(MAKE) -j2 quick-rust quick-c

quick-rust:
	MAKEFLAGS= MFLAGS= $(CARGO) test --locked

quick-c: all build/test-shared build/test-static
	build/test-shared
	build/test-static
	sh examples/tests/terminal.sh
	sh docs/snippets.sh c '$(COMPILE) "$$1" -Lbuild/lib -lgridrules -Wl,-rpath,"$$PWD/build/lib" -o "$$2" && "$$2"'

# `make test-all` runs every slower suite, and `make test-NAME` runs one. See docs/contributing.md.
test-%: FORCE
	@GRIDRULES_DATA='$(abspath $(DATA))' GODOT='$(GODOT)' bash .ci/suites.sh $*

# The benchmarks also need Python 3. docs/performance.md says how to add other peers.
bench: race
	$(CARGO) bench --locked -p gridrules-benches --bench '*' -- --warm-up-time 1 --measurement-time 2 --sample-size 10

race: build/timing build/timing-portable build/venv/ready
	RUSTFLAGS='-C target-cpu=native' $(CARGO) build --release --locked -p gridrules-benches --bin magpie --bin position --target-dir target/native
	GRIDRULES_DATA=$(DATA) PYTHONPATH=benches build/venv/bin/python -m race $(ARGS)

race-python: build/venv/ready
	build/venv/bin/pip install -q . pgx==2.6.0
	PYTHONPATH=benches build/venv/bin/python -m race.python

race-js: npm build/search
	node benches/js/race.js

build/search: benches/js/search.c $(LIBRARY)
	$(COMPILE) $< $(LINK_SHARED) -o $@

build/venv/ready: benches/requirements.txt
	python3 -m venv build/venv
	build/venv/bin/pip install -q --no-compile -r $<
	touch $@

build/timing: $(wildcard benches/c/*) $(LIBRARY)
	$(COMPILE) -march=native benches/c/*.c -pthread $(LINK_SHARED) -o $@

# The library as it runs on a processor without AVX2.
build/timing-portable: FORCE
	RUSTFLAGS='--cfg gridrules_portable' $(CARGO) build --release --locked -p gridrules-ffi --target-dir target/portable
	mkdir -p build/portable
	cp target/portable/release/$(SHARED) build/portable/$(SONAME)
	$(COMPILE) benches/c/*.c -pthread build/portable/$(SONAME) -Wl,-rpath,'$(ORIGIN)/portable' -o $@

# The C header, C#'s declarations, and each wrapper's constants.
generate:
	GRIDRULES_GENERATE=1 $(CARGO) test -p gridrules-ffi --features declarations --test generated

# Each artefact's THIRD-PARTY-NOTICES. Run it when a dependency changes.
notices:
	sh ffi/packaging/notices/run.sh write

clean:
	$(CARGO) clean
	rm -rf build
