# Go alone is enough for run, build, test and pack. lint needs golangci-lint 2, and web needs Node.js.

.PHONY: run build test lint pack art reference release web

run:
	go run ./cmd/game

build:
	go build -o duskward ./cmd/game

test:
	go test ./...

# These have files that only the browser build compiles.
FOR_BROWSER = . ./cmd/web ./internal/data/locale ./internal/runtime

lint:
	go vet ./...
	golangci-lint run ./...
	GOOS=js GOARCH=wasm go vet -tags noassets $(FOR_BROWSER)
	GOOS=js GOARCH=wasm golangci-lint run --build-tags noassets $(FOR_BROWSER)

pack:
	go run ./tools/assetpack --in Assets --out data.pak

# Renders Assets/Sprites, Audio and Maps from their sources.
art:
	go run ./tools/artgen

# Writes Docs/reference from the declarations in the code.
reference:
	go test ./internal/workbench/reference -run TestDocs -update

# Writes the archives for Linux, Windows and macOS to dist/.
release:
	go run ./tools/release

# Builds the site in dist/web, and serves it.
web:
	go run ./tools/release --serve localhost:8000 web
