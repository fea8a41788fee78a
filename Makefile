WASM := wasm32-unknown-unknown
RULES := --locked --no-default-features --test rules
WASM_BINDGEN := $(shell sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
SEAWEEDFS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/parlor-seaweedfs
export PATH := $(PATH):$(SEAWEEDFS)/bin:/usr/sbin
TARGET := $(or $(CARGO_TARGET_DIR),$(CURDIR)/target)
INSTALLED := $(CURDIR)/target/installed/bin/parlor
ALL_LEGAL := grep '"illegalMoves":0,"stalls":0,'
FUZZ_SECONDS := 600
DIST = parlor-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-linux-$(shell uname -m)

.PHONY: run dist cluster dev test test-long maps screenshots fuzz bench lint format leptosfmt wasm-target browser s3-server engines
.PHONY: long-games long-matches long-faults released long-quick installs long-arenas long-browser

run: wasm-target
	cargo run --locked --profile quick

# Linked statically, so that it needs no library of the machine that it runs on.
dist: wasm-target
	cargo rustc --locked --release --bin parlor -- -C target-feature=+crt-static
	rm -rf $(TARGET)/dist && mkdir -p $(TARGET)/dist/$(DIST)
	cp -r $(TARGET)/release/parlor LICENSE README.md docs $(TARGET)/dist/$(DIST)
	cd $(TARGET)/dist && strip $(DIST)/parlor && tar -czf $(DIST).tar.gz $(DIST)
	@echo "$(TARGET)/dist/$(DIST).tar.gz"

cluster: wasm-target engines
	cargo build --locked --profile quick
	cluster/local $(TARGET)/quick/parlor

dev: wasm-target
	cargo leptos --version || cargo install cargo-leptos@0.3.10 --locked --debug
	wasm-bindgen --version | grep -F $(WASM_BINDGEN) || cargo install wasm-bindgen-cli@$(WASM_BINDGEN) --debug
	cargo leptos watch

# The server's tests leave the debug binary that the browser's tests run.
test: wasm-target browser s3-server engines
	cargo test --profile rules $(RULES) --test layers
	cargo test --locked --test maps --test server --test words
	cd end2end && npm test -- --grep-invert '@quick|@tuned'

# Each part can be run alone.
test-long: fuzz long-games long-matches long-faults released long-quick long-arenas long-browser

long-games:
	PARLOR_TEST_GAMES=50000 cargo test --profile soak $(RULES) _games

long-matches:
	PARLOR_ARENA_GAMES=400 cargo test --profile soak $(RULES) -- strong_bots the_expert_beats

long-faults: wasm-target engines
	PARLOR_TEST_FILES=5000 PARLOR_TEST_LONG=1 cargo test --locked --test maps --test server -- spoilt faults cluster

released:
	tests/released

long-quick: wasm-target browser
	cargo build --locked --profile quick
	cd end2end && PARLOR_BINARY=$(TARGET)/quick/parlor npm test -- --grep '@quick|three phones|seven phones'

installs: wasm-target browser
	tests/installs

long-arenas: installs
	$(INSTALLED) arena --seats easy,easy,easy,easy --games 100000 --json | $(ALL_LEGAL)
	$(INSTALLED) arena --seats hard,hard,medium,medium,easy --turn-order choose --games 1000 --json | $(ALL_LEGAL)
	$(INSTALLED) arena --seats expert,hard,medium,easy,hard,medium,easy,easy --rules standard --teams 3 --fog full \
		--games 500 --json | $(ALL_LEGAL)

long-browser: installs
	cd end2end && PARLOR_BINARY=$(INSTALLED) npm test -- --grep-invert @quick

maps: examples/cartographer/node_modules
	mkdir -p $(TARGET)/geography
	cd examples/cartographer && npx topo2geo land=$(TARGET)/geography/land.geojson < node_modules/world-atlas/land-50m.json
	cd examples/cartographer && npx topo2geo countries=$(TARGET)/geography/countries.geojson < node_modules/world-atlas/countries-50m.json
	cd examples/cartographer && npx topo2geo states=$(TARGET)/geography/states.geojson < node_modules/us-atlas/states-10m.json
	cargo run --locked --no-default-features --features maps --profile rules --example cartographer $(TARGET)/geography

screenshots: wasm-target browser
	cargo build --locked
	cd end2end && npm run screenshots

fuzz:
	cargo fuzz --version || cargo install cargo-fuzz --locked --debug
	mkdir -p fuzz/corpus/requests fuzz/corpus/maps
	cargo fuzz run --fuzz-dir fuzz/.harness --sanitizer none --debug-assertions requests fuzz/corpus/requests tests/rules/fuzzing/inputs \
		-- -max_total_time=$(FUZZ_SECONDS) -timeout=10
	cargo fuzz run --fuzz-dir fuzz/.harness --sanitizer none --debug-assertions maps fuzz/corpus/maps fuzz/map-inputs \
		-- -max_total_time=$(FUZZ_SECONDS) -timeout=30

bench: wasm-target browser engines benches/peers/node_modules
	cargo bench --locked --bench load --bench replay
	cd end2end && PARLOR_BINARY=$(TARGET)/release/parlor npm run bench

lint: wasm-target leptosfmt end2end/node_modules
	cargo fmt --all --check
	leptosfmt --check --quiet src/ui
	cargo clippy --locked --workspace --all-targets --no-default-features --features ssr -- -D warnings
	cargo clippy --locked --package parlor-browser --features split --target $(WASM) -- -D warnings
	cd end2end && npm run lint

format: leptosfmt end2end/node_modules
	leptosfmt --quiet src/ui
	cargo fmt --all
	cd end2end && npm run format

leptosfmt:
	@leptosfmt --version 2>/dev/null | grep -qF 0.1.33 || cargo install leptosfmt@0.1.33 --locked --debug

wasm-target:
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM)

browser: end2end/node_modules
	@end2end/install-browser

s3-server:
	@command -v weed >/dev/null || micromamba create -y -q -p $(SEAWEEDFS) -c conda-forge seaweedfs \
		|| { echo "The tests need SeaweedFS's weed on PATH, or micromamba to install it."; exit 1; }

engines:
	@command -v nats-server >/dev/null && command -v pebble >/dev/null && { command -v initdb || ls /usr/lib/postgresql/*/bin/initdb; } >/dev/null \
		|| { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql nats-server pebble; } \
		|| { echo "This needs PostgreSQL, nats-server and pebble. On Debian: sudo apt install postgresql nats-server pebble"; exit 1; }

%/node_modules: %/package-lock.json
	cd $* && npm ci
	@touch $@
