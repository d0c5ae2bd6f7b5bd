// Package assets holds the files that are built into the program.
package assets

import _ "embed"

// Sample is the changelog of an invented project, in Kubernetes' format.
//
//go:embed sample.md
var Sample string

// SampleGuide is that project's upgrade guide.
//
//go:embed sample-guide.md
var SampleGuide string

// Icon is the program's icon, as PNG.
//
//go:embed icon.png
var Icon []byte

// Notices has the licences of the software and fonts by others that are built in. `make notices` writes it.
//
//go:embed notices.txt
var Notices string

// The program's identity. FyneApp.toml says the same, which a test checks: `go build` does not read that file.
const (
	ID      = "app.changelens.viewer"
	Name    = "Changelens"
	Version = "1.2.0"
)
