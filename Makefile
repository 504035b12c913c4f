# Umpire needs Go and, for SQLite, a C compiler.
export CGO_ENABLED := 1

GO       ?= go
GOLANGCI ?= $(GO) run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# For instance: make test TESTFLAGS=-race
TESTFLAGS ?=
FUZZTIME  ?= 10s
# Property tests are the same on every run. For other cases: make test RAPID_SEED=7
export RAPID_SEED ?= 1
PREFIX    ?= /usr/local
# Too common as names to be taken from the environment.
VERSION   :=
TAGS      :=
LINKFLAGS :=

prefix = $(DESTDIR)$(PREFIX)
# Go takes the version from git. Without git, name it: make VERSION=v1.2.0
in_git = $(shell test -e .git && git rev-parse HEAD >/dev/null 2>&1 && echo true || echo false)
BUILD  = $(GO) build -trimpath -buildvcs=$(in_git) -tags '$(TAGS)' -ldflags '-X main.release=$(VERSION) $(LINKFLAGS)'

.PHONY: install uninstall dist notice vuln test-release
.PHONY: bench build demo test test-servers fuzz lint help

build: ## Build ./umpire
	$(BUILD) -o umpire ./cmd/umpire

install: ## Install under PREFIX, with man pages, completions and the manual
	umask 022 && mkdir -p '$(prefix)/bin' && $(BUILD) -o '$(prefix)/bin/umpire' ./cmd/umpire
	packaging/furnish '$(prefix)' $(GO) run -trimpath -buildvcs=false -tags 'manual $(TAGS)' ./cmd/umpire

uninstall: ## Take that away again; games are left alone
	cd '$(prefix)' && rm -rf bin/umpire share/doc/umpire share/man/man1/umpire.1 share/man/man1/umpire-*.1 \
		share/bash-completion/completions/umpire share/zsh/site-functions/_umpire share/fish/vendor_completions.d/umpire.fish

dist: ## Make a static binary, a tarball and a .deb in dist/ (needs musl-tools)
	MAKE='$(MAKE)' packaging/dist

notice: ## Write NOTICE afresh, after a change to go.mod
	$(GO) run ./packaging/notice

vuln: ## Look for known vulnerabilities (needs the internet)
	$(GO) run golang.org/x/vuln/cmd/govulncheck@v1.10.0 ./cmd/umpire

test-release: ## Build from a clone, install the .deb, and play with both; freeze a new release's club (as root)
	$(GO) test -count=1 -tags release -run FreezeNewClubs ./cmd/umpire
	$(GO) test -count=1 -run ReleasedClubs ./cmd/umpire
	$(GO) test -count=1 -v -timeout 30m -tags release,servers ./packaging

demo: ## Watch a game played by mail, with no set-up
	$(GO) run ./cmd/umpire demo $(SYSTEM)

test: ## Run the tests that need no outside server
	$(GO) test $(TESTFLAGS) ./...

# Only the packages that have such tests, or all the others would run twice.
test-servers: ## Run the tests against Dovecot, Postfix and Chromium (as root)
	$(GO) test $(TESTFLAGS) -count=1 -tags servers \
		$$(grep -rl --include='*_test.go' '^//go:build servers' . | xargs -n 1 dirname | sort -u)

# For instance: make bench BENCHFLAGS='-only rate -mails 300'
bench: ## Measure speed and size beside a bare loop (as root)
	@$(GO) run ./cmd/bench $(BENCHFLAGS)

# go test fuzzes one target at a time.
fuzz: ## Run every fuzz target for FUZZTIME
	@grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z0-9_]*' . | sort | while IFS=': ' read -r file _ name; do \
		echo "$$name in $${file%/*}"; \
		$(GO) test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) "$${file%/*}" || exit; \
	done

lint: ## Run go vet and golangci-lint
	$(GO) vet -tags servers ./...
	$(GOLANGCI) run ./...

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-13s %s\n", $$1, $$2}' Makefile
