package cargo

import (
	"regexp"

	"changelens/model/ecosystem/lock"
	"changelens/model/wording"
)

var floorRuntime = lock.Runtime{Name: wording.Rust, StatedIn: []lock.Statement{
	{File: "Cargo.toml", Pattern: regexp.MustCompile(`(?m)^\s*rust-version\s*=\s*["'](\d[\d.]*)`)},
	{File: "rust-toolchain.toml", Pattern: regexp.MustCompile(`(?m)^\s*channel\s*=\s*["'](\d[\d.]*)["']`)},
	{File: "rust-toolchain", Pattern: lock.OnlyVersion},
}}
