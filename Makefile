# make demo, make test and make play need only Rust, a C compiler and make.

CARGO ?= cargo
CFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra -pedantic $(if $(CI),-Werror)
COMPILE = $(CC) -std=c99 $(WARNINGS) $(CFLAGS) -Iinclude
RELEASE = $(or $(CARGO_TARGET_DIR),target)/release
DATA ?= ../shared/data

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
EXAMPLES = $(patsubst examples/%.c,build/%,$(wildcard examples/*.c)) build/play

.PHONY: all demo play test test-rust test-c test-data test-slow bench race header clean FORCE

all: $(EXAMPLES)

# Cargo knows when the library is stale, and a copy is made only then. The system libraries that
# the static one needs change with the compiler, so it is asked.
build/lib/$(SONAME): FORCE
	@mkdir -p build/lib
	@$(CARGO) rustc --release --locked --color never -p gridrules-ffi -- --print native-static-libs \
	    2> build/cargo.log || { cat build/cargo.log; exit 1; }
	@cmp -s $(RELEASE)/$(SHARED) $@ || { \
	    sed -n 's/^note: native-static-libs: //p' build/cargo.log > build/lib/native-libs && \
	    cp $(RELEASE)/libgridrules.a build/lib/ && ln -sf $(SONAME) build/lib/$(SHARED) && \
	    rm -f $@ && cp $(RELEASE)/$(SHARED) $@; }

build/%: examples/%.c examples/file.h $(LIBRARY)
	$(COMPILE) $< $(LINK_SHARED) -o $@

build/play: $(wildcard examples/play/*) examples/file.h $(LIBRARY)
	$(COMPILE) examples/play/*.c $(LINK_SHARED) -o $@

build/test-shared: $(wildcard tests/c/*) $(LIBRARY)
	$(COMPILE) tests/c/*.c $(LINK_SHARED) -o $@

build/test-static: $(wildcard tests/c/*) $(LIBRARY)
	$(COMPILE) tests/c/*.c $(LINK_STATIC) -o $@

build/test-threads: tests/threads.c $(LIBRARY)
	$(COMPILE) $< -pthread $(LINK_SHARED) -o $@

demo: all
	@sh examples/demo.sh

play: build/play
	@build/play $(ARGS)

test: test-rust test-c

test-rust:
	$(CARGO) test --locked

test-c: all build/test-shared build/test-static build/test-threads
	build/test-shared
	build/test-static
	build/test-threads
	sh tests/examples.sh
	COMPILE="$(COMPILE)" sh tests/snippets.sh README.md docs/*.md

test-data:
	GRIDRULES_DATA=$(abspath $(DATA)) $(CARGO) test --locked -p gridrules-core --test suite -- --ignored --skip slow_

test-slow:
	GRIDRULES_DATA=$(abspath $(DATA)) $(CARGO) test --release --locked -p gridrules-core --test suite -- --ignored slow_

# The benchmarks also need Python 3. docs/performance.md says how to add other peers.
bench: race
	$(CARGO) bench --locked -p gridrules-benches --bench '*' -- --warm-up-time 1 --measurement-time 2 --sample-size 10

race: build/timing build/timing-portable build/venv/ready
	RUSTFLAGS='-C target-cpu=native' $(CARGO) build --release --locked -p gridrules-benches --bin magpie --target-dir target/native
	GRIDRULES_DATA=$(DATA) PYTHONPATH=benches build/venv/bin/python -m race $(ARGS)

build/venv/ready: benches/requirements.txt
	python3 -m venv build/venv
	build/venv/bin/pip install -q -r $<
	touch $@

build/timing: $(wildcard benches/c/*) $(LIBRARY)
	$(COMPILE) benches/c/*.c -pthread $(LINK_SHARED) -o $@

# The library as it runs on a processor without AVX2.
build/timing-portable: FORCE
	RUSTFLAGS='--cfg gridrules_portable' $(CARGO) build --release --locked -p gridrules-ffi --target-dir target/portable
	mkdir -p build/portable
	cp target/portable/release/$(SHARED) build/portable/$(SONAME)
	$(COMPILE) benches/c/*.c -pthread build/portable/$(SONAME) -Wl,-rpath,'$(ORIGIN)/portable' -o $@

header:
	GRIDRULES_WRITE_HEADER=1 $(CARGO) test -p gridrules-ffi --test header

clean:
	$(CARGO) clean
	rm -rf build
