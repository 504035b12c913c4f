# Umpire needs Go and, for SQLite, a C compiler.
export CGO_ENABLED := 1

GO       ?= go
GOLANGCI ?= $(GO) run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# For instance: make test TESTFLAGS=-race
TESTFLAGS ?=
FUZZTIME  ?= 10s

.PHONY: build demo test test-servers fuzz lint help

build: ## Build ./umpire
	$(GO) build -trimpath -o umpire ./cmd/umpire

demo: ## Watch a game played by mail, with no set-up
	$(GO) run ./cmd/umpire demo $(SYSTEM)

test: ## Run the tests that need no outside server
	$(GO) test $(TESTFLAGS) ./...

# Only the packages that have such tests, or all the others would run twice.
test-servers: ## Run the tests against Dovecot, Postfix and Chromium (as root)
	$(GO) test $(TESTFLAGS) -count=1 -tags servers \
		$$(grep -rl --include='*_test.go' '^//go:build servers' . | xargs -n 1 dirname | sort -u)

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
