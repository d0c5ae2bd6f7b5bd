// Package unread knows the dependency files that no ecosystem reads. It cannot say what moved in one, only whether
// anything may have, so that a review is never taken for that of the whole change.
package unread

import (
	"regexp"
	"strings"

	"changelens/model/ecosystem/lock"
)

// Kind is one kind of such a file.
type Kind struct {
	names lock.Names
	// entries gives the parts of a file's text that ask for something.
	entries func(text string) []string
	// AreShown says that the entries are short names with no passwords, fit for a message.
	AreShown bool
}

var kinds = []Kind{
	{names: named("Dockerfile Dockerfile.* Dockerfile-* *.Dockerfile *.dockerfile Containerfile Containerfile.*"),
		entries: baseImages, AreShown: true},
	// Of GitHub's own workflows and actions, only the images are left to this package.
	{names: named(".github/workflows/*.yml .github/workflows/*.yaml action.yml action.yaml"),
		entries: workflowImages, AreShown: true},
	{names: named(".gitea/workflows/*.y*ml .forgejo/workflows/*.y*ml"),
		entries: valuesOf("uses", "image", "container"), AreShown: true},
	{names: named("compose.y*ml compose.*.y*ml docker-compose*.y*ml .gitlab-ci.yml .circleci/config.yml"),
		entries: valuesOf("image", "component", "ref"), AreShown: true},
	{names: named("kustomization.yaml kustomization.yml"), entries: valuesOf("newTag", "digest", "version")},
	{names: named(".pre-commit-config.yaml"), entries: valuesOf("rev"), AreShown: true},
	{names: named("environment.yml environment.yaml requirements.yaml"), entries: partsUnder("dependencies")},
	{names: named("vcpkg.json deno.json"), entries: partsUnder("dependencies", "builtin-baseline", "imports")},
	{names: named("dotnet-tools.json global.json"), entries: partsUnder("tools", "msbuild-sdks")},
	// A build script's libraries are held against Gradle's lock file, which has no plugins and no variables.
	{names: named("build.gradle build.gradle.kts"), entries: lines(gradleVersions)},
	{names: named("settings.gradle settings.gradle.kts gradle.properties"),
		entries: lines(`["'][\w.-]+:[\w.-]+:|` + gradleVersions)},
	{names: named("Podfile"), entries: lines(`^pod\b`)},
	{names: named("*.tf"), entries: lines(`^(?:version|source)\s*=`)},
	{names: named("Package.swift mix.exs build.sbt"), entries: lines(`\.package\(|\{:\w+,\s*(?:"|git)|"\s*%+\s*"`)},
	{names: named(`Pipfile conanfile.txt bun.lockb deno.lock Pipfile.lock pdm.lock pylock.toml pixi.lock conda-lock.yml
		mix.lock Podfile.lock conan.lock Package.resolved paket.lock versions.props versions.lock flake.lock renv.lock
		.terraform.lock.hcl MODULE.bazel.lock cabal.project.freeze stack.yaml.lock`), entries: whole},
}

// gradleVersions matches a plugin's version, and a variable that is named like a version or holds one.
const gradleVersions = `(?:[^,]\s|\.)version\s*[("'$]|\w[._]?[vV]ersion\s*=|` +
	`^(?:def|val|var|ext\.|extra\[)[^=]*=\s*["']\d+\.\d`

func named(patterns string) lock.Names { return strings.Fields(patterns) }

// KindOf gives the kind that a slash path is named like, or nil.
func KindOf(file string) *Kind {
	for i := range kinds {
		if kinds[i].names.Match(file) {
			return &kinds[i]
		}
	}
	return nil
}

// Entries counts each thing that a file asks for. One that is not plain text is a single entry.
func (k *Kind) Entries(content []byte) map[string]int {
	counts := map[string]int{}
	text, err := lock.Text(content)
	if err != nil {
		return map[string]int{Unreadable + string(content): 1}
	}
	for _, entry := range k.entries(text) {
		counts[strings.Join(strings.Fields(entry), " ")]++
	}
	return counts
}

// Unreadable begins the entry of a file that could not be taken apart. It is not fit to be shown.
const Unreadable = "\x00"

// lines takes the lines that match a pattern.
func lines(pattern string) func(string) []string {
	wanted := regexp.MustCompile(pattern)
	return func(text string) []string {
		var entries []string
		for line := range strings.Lines(text) {
			line = strings.TrimSpace(line)
			isComment := strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
			if !isComment && wanted.MatchString(line) {
				entries = append(entries, line)
			}
		}
		return entries
	}
}

// whole is for a lock file, in which nearly every word tells of a version.
func whole(text string) []string { return []string{text} }

// Has reports whether a slash path is named like a file of this kind.
func (k *Kind) Has(file string) bool { return k.names.Match(file) }
