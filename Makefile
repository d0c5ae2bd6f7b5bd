VERSION := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
PACKAGING := assets/packaging

.PHONY: run build cli libraries test test-race test-window cross lint fuzz bench notices package install uninstall clean

run: build
	bin/changelens $(ARGS)

build: libraries
	@echo "Building. The first time takes a few minutes."
	go build -o bin/ ./cmd/changelens

# The commands without the window. It needs no C compiler.
cli:
	CGO_ENABLED=0 go build -o bin/ ./cmd/changelens-cli

libraries:
	@$(PACKAGING)/libraries

# Needs neither a display nor a C compiler.
test:
	CGO_ENABLED=0 go test -tags ci ./...

test-race:
	go test -race -tags ci ./...

# Needs Xvfb, xdotool and xclip.
test-window: build
	CHANGELENS_BINARY="$(CURDIR)/bin/changelens" go test -count=1 -tags realwindow ./ui/internal/realwindow

# The window is vetted on Fyne's test driver, which needs no C compiler. For macOS Fyne's widgets need Apple's,
# so there it vets the packages below the window.
cross:
	for system in linux windows darwin; do \
		CGO_ENABLED=0 GOOS=$$system go build -o bin/$$system/ ./cmd/changelens-cli || exit; \
	done
	CGO_ENABLED=0 GOOS=linux go vet -tags ci ./...
	CGO_ENABLED=0 GOOS=windows go vet -tags ci ./...
	CGO_ENABLED=0 GOOS=darwin go vet -tags ci ./cmd/changelens-cli ./model/... ./ui/terminal ./ui/internal/app/...

lint:
	go vet -tags ci,realwindow ./...
	golangci-lint run
	go run ./$(PACKAGING)/notices -check

FUZZTIME := 10m
FUZZ := go test -run '^$$' -fuzztime $(FUZZTIME) -fuzzminimizetime 30x -fuzz .
fuzz:
	$(FUZZ) ./model/parse -fuzzminimizetime 0
	$(FUZZ) ./model/search
	$(FUZZ) ./model/markup
	$(FUZZ) ./model/impact
	$(FUZZ) ./model/usage/fit
	$(FUZZ) ./model/ecosystem
	$(FUZZ) ./model/wording
	$(FUZZ) ./ui/internal/typeset

# Needs ripgrep, Xvfb and xdotool. CHANGELENS_CORPUS is Kubernetes' CHANGELOG folder, or holds it as "kubernetes".
bench: libraries
	@test -d "$(CHANGELENS_CORPUS)" || { echo "Set CHANGELENS_CORPUS to a folder of Kubernetes' changelogs."; exit 2; }
	go build -o bin/bench/ ./cmd/changelens ./ui/internal/bench/...
	@corpus="$(CHANGELENS_CORPUS)"; test -d "$$corpus/kubernetes" && corpus="$$corpus/kubernetes"; bin/bench/bench bin/bench "$$corpus" $(PARTS)

# Run it after any change to go.mod or to what the program imports.
notices:
	go run ./$(PACKAGING)/notices

package: libraries
	$(PACKAGING)/package $(VERSION) linux deb windows console

install: libraries
	$(PACKAGING)/package $(VERSION) folder
	dist/changelens-$(VERSION)/install

uninstall:
	$(PACKAGING)/install --remove

clean:
	rm -rf bin dist
