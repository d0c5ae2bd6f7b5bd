// Package assets holds the files that are built into the program.
package assets

import _ "embed"

// Sample is the changelog of an invented project, in Kubernetes' format.
//
//go:embed sample.md
var Sample string

// Icon is the program's icon, as PNG.
//
//go:embed icon.png
var Icon []byte

// The program's identity. FyneApp.toml says the same, which a test checks: `go build` does not read that file.
const (
	ID      = "app.changelens.viewer"
	Name    = "Changelens"
	Version = "1.0.0"
)
