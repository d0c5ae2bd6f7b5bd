package unread

import (
	"slices"

	"changelens/model/internal/lazy"
)

const (
	// calledVersion is that of a plugin, or of a constraint.
	calledVersion = `(?:[^,]\s|\.)version\s*[("'$]|\b(?:strictly|require|prefer|useVersion)[\s(]*["']\d`
	// namedVersion is a variable that is named like a version, and heldVersion one whose value looks like one.
	namedVersion = `\w[._]?(?:[vV]ersion|VERSION)\s*=|^version\.[\w.-]+\s*=`
	heldVersion  = `[\w"'\]]\s*(?:[=:]|\sto\s|,)\s*["']\d+\.\d[\w.+-]*["']|^[\w.-]+\s*=\s*\d+\.\d+\.\d`
	// library is one in Gradle's form, or in sbt's.
	library = `["'][\w.-]+:[\w.-]+:|"\s*%+\s*"`

	anyVersion = calledVersion + `|` + namedVersion + `|` + heldVersion
)

// ownVersion matches a line that numbers the project itself, its language or its platform.
var ownVersion = lazy.Pattern(`(?i)^(?:(?:project|rootProject)\.|ThisBuild\s*/\s*)?version\s*:?=|` +
	`(?:version_?(?:name|code)|(?:source|target)Compatibility|jvmTarget|(?:compile|min|target)_?Sdk\w*)\s*[=:]`)

// namedLibrary matches a library with named arguments, which Gradle's ecosystem reads.
var namedLibrary = lazy.Pattern(`\bgroup\s*[:=].*\bname\s*[:=].*\bversion\s*[:=]\s*["']\d`)

var (
	versionLines   = lines(anyVersion)
	buildCodeLines = lines(anyVersion + `|` + library)
)

// scriptVersions takes the lines of a Gradle script that give a plugin or a variable a version.
func scriptVersions(text string) []string {
	return slices.DeleteFunc(versionLines(text), func(line string) bool {
		return ownVersion().MatchString(line) || namedLibrary().MatchString(line)
	})
}

// buildCodeVersions takes libraries too, since no ecosystem reads them there.
func buildCodeVersions(text string) []string {
	return slices.DeleteFunc(buildCodeLines(text), ownVersion().MatchString)
}
