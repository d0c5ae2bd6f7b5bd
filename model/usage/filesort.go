package usage

import (
	"path"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/usage/code"
)

// FileSort is what a file's kind says of the names in it.
type FileSort uint8

// The sorts.
const (
	AnyFile FileSort = iota
	// Document is prose, which may only speak of what it names.
	Document
	Source
	// Manifest is a file that many tools share, or that names every dependency.
	Manifest
)

var manifests = spelling.SetOf(`package.json pyproject.toml setup.cfg tox.ini cargo.toml composer.json go.mod go.sum
	npm-shrinkwrap.json`)

func sortOfFile(name, text string) FileSort {
	base := strings.ToLower(path.Base(name))
	isLock := strings.HasSuffix(base, ".lock") || strings.Contains(base, "-lock.")
	isRequirements := strings.HasPrefix(base, "requirements") && strings.HasSuffix(base, ".txt")
	switch {
	case isDocument(name, text):
		return Document
	case isLock || isRequirements || manifests[base]:
		return Manifest
	case code.Reads(name):
		return Source
	}
	return AnyFile
}
