package unread

import (
	"regexp"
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

const (
	// projectVersion numbers the project itself.
	projectVersion = `^(?:(?:project|rootProject)\.|ThisBuild\s*/\s*)?version\s*:?=|^coordinates\(|` +
		`(?:\b(?:project|app|archive|mod)[._]?version|version_?(?:name|code))\s*[=:]`
	// platformVersion numbers its language or its platform.
	platformVersion = `(?:\b(?:language|java|jdk|jvm)[._]?version|(?:source|target)Compatibility|jvmTarget|` +
		`(?:compile|min|target)_?Sdk\w*)\s*[=:]`
	// otherNumber is one that the build only passes on, or that stands in a comment.
	otherNumber = `^(?:/?\*|buildConfigField|systemProp)|(?:Implementation|Specification)-Version|toBigDecimal`
)

// ownVersion matches a line whose number is no dependency's.
var ownVersion = lazy.Pattern(`(?i)` + projectVersion + `|` + platformVersion + `|` + otherNumber)

// ownIn has the names that number a dependency in most files, and the project or its language beside a sign.
var ownIn = []struct{ sign, line func() *regexp.Regexp }{
	{ // Kotlin's compiler
		sign: lazy.Pattern(`\b(?:kotlinOptions|compilerOptions|languageSettings)\b`),
		line: lazy.Pattern(`^(?:\w+(?:Options|Settings)\.)?apiVersion\s*=\s*(?:["'][12]\.\d["']|[\w.]*KotlinVersion\.)`),
	},
	{ // a project that is itself a plugin
		sign: lazy.Pattern(`(?m)^pluginGroup\s*=`),
		line: lazy.Pattern(`^pluginVersion\s*=`),
	},
}

// ownVersionsIn gives the test for a file's lines. The signs are sought once, and not for each line.
func ownVersionsIn(text string) func(line string) bool {
	patterns := []*regexp.Regexp{ownVersion()}
	for _, own := range ownIn {
		if own.sign().MatchString(text) {
			patterns = append(patterns, own.line())
		}
	}
	return func(line string) bool {
		return slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(line) })
	}
}

// namedLibrary matches a library with named arguments, which Gradle's ecosystem reads.
var namedLibrary = lazy.Pattern(`\bgroup\s*[:=].*\bname\s*[:=].*\bversion\s*[:=]\s*["']\d`)

var (
	versionLines   = lines(anyVersion)
	buildCodeLines = lines(anyVersion + `|` + library)
)

// scriptVersions takes the lines of a Gradle script that give a plugin or a variable a version.
func scriptVersions(text string) []string {
	isOwnVersion := ownVersionsIn(text)
	return unspelt(slices.DeleteFunc(versionLines(text), func(line string) bool {
		return isOwnVersion(line) || namedLibrary().MatchString(line)
	}))
}

// buildCodeVersions takes libraries too, since no ecosystem reads them there.
func buildCodeVersions(text string) []string {
	return unspelt(slices.DeleteFunc(buildCodeLines(text), ownVersionsIn(text)))
}

// spelling is what differs between Groovy and Kotlin, or between two tastes.
var spelling = lazy.Pattern(`\s//.*|\b(?:def|val|var|const|private)\s|["'()=:,;{}]`)

// unspelt leaves the lines' names and versions, as words.
func unspelt(lines []string) []string {
	for i, line := range lines {
		lines[i] = spelling().ReplaceAllString(line, " ")
	}
	return lines
}
