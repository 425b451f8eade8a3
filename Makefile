# Each target installs the tools that it lacks, in the user's cache.
#
#   make serve      build the optimised page and serve it on loopback (PORT=8080)
#   make dist       leave the deployable site in dist/
#   make dev        a quick, unoptimised build of the site in target/site-dev/
#   make test       every test that needs nothing outside the repository
#   make test-e2e   the browser tests alone; SITE=target/site-dev ONLY='a test name' narrows them
#   make wheel      leave the Python package's wheel in target/wheels/
#   make bench      the benchmark, against the revision BASE; docs/performance.md has its options
#   make fuzz       fuzz the parsers side by side (FUZZ_SECONDS=1800); ONLY='input link' narrows it
#   make weights    train the learned ranking afresh (SEED=1 STEPS=20000), and overwrite its weights
#   make lint       rustfmt, clippy on both targets, ESLint, tsc, ruff and mypy

export SLIDELAB_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/slidelab
export WASM_BINDGEN_VERSION := $(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/[^0-9.]//gp;}' Cargo.lock)
export PATH := $(SLIDELAB_TOOLS)/rust/bin:$(SLIDELAB_TOOLS)/wasm-bindgen-$(WASM_BINDGEN_VERSION)/bin:$(SLIDELAB_TOOLS)/bin:$(PATH)
# Some versions of make look simple commands up on their own PATH unless a shell is named.
SHELL := /usr/bin/env bash

# Names these sources, so that nothing cached or stored by another build is taken for this one's.
export SLIDELAB_BUILD := $(shell find src www Cargo.lock -type f ! -name '*.css' | LC_ALL=C sort | xargs cat | cksum | cut -d' ' -f1)

PORT ?= 8080
SITE ?= dist
# The latest release.
BASE ?= 8dbc542
BASE_FOLDER := $(if $(BASE),target/base/$(BASE))
FUZZ_SECONDS ?= 1800
WASM := --target wasm32-unknown-unknown
INSTALL := scripts/install-tools.sh
PYTHON_TOOLS := $(SLIDELAB_TOOLS)/python/bin
PLAYWRIGHT = SLIDELAB_SITE='$(SITE)' npx playwright test --config tests/e2e $(if $(ONLY),--grep '$(ONLY)')
WASM_TEST := WASM_BINDGEN_TEST_NO_ORIGIN_ISOLATION=1 WASM_BINDGEN_TEST_TIMEOUT=180 \
	WASM_BINDGEN_TEST_WEBDRIVER_JSON=$(CURDIR)/webdriver.json cargo test $(WASM) --test wasm

.PHONY: serve dist dev target/site-dev rust-tools site-tools wheel test test-native test-python test-wasm test-e2e test-webkit test-shared bench weights fuzz lint
.NOTPARALLEL:

# After a failed build Trunk would go on, and serve nothing.
serve: dist
	trunk serve --release --port $(PORT)

dist: site-tools
	trunk build --release

dev target/site-dev: site-tools
	trunk build --dist target/site-dev

rust-tools:
	@$(INSTALL) rust lints

# Trunk is kept offline, and passes that on to cargo, so the crates are fetched first.
site-tools:
	@$(INSTALL) rust trunk wasm-opt wasm-bindgen lightningcss
	@cargo fetch --locked

wheel:
	@$(INSTALL) rust python
	$(PYTHON_TOOLS)/maturin build --release --manifest-path python/Cargo.toml --out target/wheels

test: test-native test-python test-wasm test-e2e

# The manual's commands and the exports are run through Graphviz and LaTeX.
test-native:
	@$(INSTALL) rust dot latex
	cargo test --features web
	cargo test --package press

# The tests run on an installed wheel, whose Rust is left unoptimised as that builds far sooner. Its
# environment is this checkout's own, and borrows the tools' packages.
test-python:
	@$(INSTALL) rust python
	rm -rf target/python
	$(PYTHON_TOOLS)/maturin build --quiet --manifest-path python/Cargo.toml --out target/python/wheel \
		--config profile.dev.package.slidelab.opt-level=0
	$(PYTHON_TOOLS)/python -m venv --without-pip target/python
	$(PYTHON_TOOLS)/python -m pip --python target/python install --quiet --no-index target/python/wheel/*.whl
	export PYTHONPATH=$$($(PYTHON_TOOLS)/python -c 'import site; print(*site.getsitepackages()[:1])'); \
		cd target/python && bin/python -m mypy.stubtest slidelab._native && \
		bin/python -B -m pytest --quiet -p no:cacheprovider ../../python/tests

test-wasm:
	@$(INSTALL) rust wasm-bindgen chromium firefox
	env -u GECKODRIVER CHROMEDRIVER="$$(command -v chromedriver)" $(WASM_TEST)
	env -u CHROMEDRIVER GECKODRIVER="$$(command -v geckodriver)" $(WASM_TEST)

test-e2e: $(SITE) node_modules
	@$(INSTALL) chromium firefox
	$(PLAYWRIGHT) --project page

# WebKitGTK is the nearest thing to Safari that runs on Linux, and runs nowhere else.
test-webkit: $(SITE) node_modules
	@$(INSTALL) chromium webkit
	xvfb-run --auto-servernum env $(PLAYWRIGHT) --project webkit

# The tests that read the reference data in $SLIDELAB_SHARED, else ../shared.
test-shared: $(SITE) node_modules
	@$(INSTALL) rust chromium
	cargo test --features web -- --ignored shared
	$(PLAYWRIGHT) --project shared

bench: dist node_modules $(BASE_FOLDER:=/dist)
	@$(INSTALL) chromium python
	PYTHON='$(PYTHON_TOOLS)/python' ONLY='$(ONLY)' BASE_FOLDER='$(BASE_FOLDER)' cargo bench --bench speed -- $(BOARDS)

# A revision is built outside this tree, whose cargo settings would otherwise be added to its own.
target/base/%/dist:
	set -euo pipefail; folder=$$(mktemp -d); git archive $* | tar -x -C "$$folder"; \
	(cd "$$folder" && cargo build --release && env -u MAKEFLAGS make dist); \
	mkdir -p target/base; mv "$$folder" target/base/$*

weights:
	@$(INSTALL) rust
	cargo run --release --example train -- $(or $(SEED),1) $(or $(STEPS),20000) src/heuristic/learned/weights.bin

# Sanitizers need a nightly compiler, so overflow checks and assertions do the watching. Each fuzzer
# logs to fuzz/NAME.log, and saves an input that fails under fuzz/artifacts.
FUZZ_BUILD := --sanitizer none --debug-assertions --codegen-units 16
fuzz:
	@$(INSTALL) rust cargo-fuzz
	cp Cargo.lock fuzz/
	cargo fuzz build $(FUZZ_BUILD)
	printf '%s\n' $(or $(ONLY),input link formula moves printed) | xargs -P 5 -I % sh -c \
		'cargo fuzz run $(FUZZ_BUILD) % -- -dict=fuzz/targets/%.dict -timeout=60 \
		-max_total_time=$(FUZZ_SECONDS) 2>fuzz/%.log; status=$$?; tail -n 1 fuzz/%.log | sed "s/^/%: /"; exit $$status'

lint: rust-tools node_modules
	@$(INSTALL) python
	cargo fmt --all --check
	rustfmt --check --edition 2024 fuzz/targets/*.rs
	cargo clippy --features web --all-targets -- --deny warnings
	cargo clippy $(WASM) --features web --all-targets -- --deny warnings
	cargo clippy --package press --all-targets -- --deny warnings
	PYO3_PYTHON=$(PYTHON_TOOLS)/python cargo clippy --package slidelab-python -- --deny warnings
	$(PYTHON_TOOLS)/ruff format --check
	$(PYTHON_TOOLS)/ruff check
	$(PYTHON_TOOLS)/mypy --strict --cache-dir target/mypy python/slidelab python/tests benches/speed/package.py
	npx eslint --max-warnings 0
	npx tsc --project www

node_modules: package.json package-lock.json
	@$(INSTALL) node
	npm ci --no-audit --no-fund
	@touch $@
