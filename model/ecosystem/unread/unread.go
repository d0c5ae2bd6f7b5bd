// Package unread knows the dependency files that no ecosystem reads. It cannot say what moved in one, only whether
// anything may have, so that a review is never taken for that of the whole change.
package unread

import (
	"strings"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

// Kind is one kind of such a file.
type Kind struct {
	names lock.Names
	// entries gives the parts of a file's text that ask for something.
	entries func(text string) []string
	// AreShown says that the entries are short names with no passwords, fit for a message.
	AreShown bool
	// IsLock says that it is the kind of all lock files that no ecosystem reads.
	IsLock bool
	// LockedBy is the ecosystem whose lock files may show what comes of its variables, if any.
	LockedBy lock.Ecosystem
}

var kinds = []Kind{
	{names: named("[Dd]ockerfile Dockerfile.* Dockerfile-* *.Dockerfile *.dockerfile Containerfile Containerfile.*"),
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
	{names: named("helmfile.y*ml requirements.yml"), entries: valuesOf("version"), AreShown: true},
	{names: named("environment.yml environment.yaml requirements.yaml"), entries: partsUnder("dependencies")},
	{names: named("vcpkg.json deno.json"), entries: partsUnder("dependencies", "builtin-baseline", "imports")},
	{names: named("deno.jsonc"), entries: lines(`"(?:npm|jsr|https):`)},
	{names: named("dotnet-tools.json global.json"), entries: partsUnder("tools", "msbuild-sdks")},
	// A build script's libraries are held against Gradle's lock file, which has no plugins and no variables.
	{names: named("*.gradle *.gradle.kts gradle.properties"), entries: scriptVersions, LockedBy: "maven"},
	{names: named(`buildSrc/src/main/*/*.kt buildSrc/src/main/*/*/*.kt *.sbt project/*.scala`),
		entries: buildCodeVersions, LockedBy: "maven"},
	{names: named(".mvn/extensions.xml"), entries: lines(`<version>`)},
	{names: named("Podfile Cartfile paket.dependencies"), entries: lines(`^(?:pod|github|git|binary|nuget)\b`)},
	{names: named("*.tf terragrunt.hcl MODULE.bazel"), entries: lines(`^(?:version|source)\s*=|^bazel_dep\(`)},
	{names: named("Package.swift mix.exs deps.edn"), entries: lines(`\.package\(|\{:\w+,\s*(?:"|git)|:(?:mvn|git)/`)},
	{names: named("Pipfile conanfile.txt versions.props"), entries: whole},
	// New tools keep coming, and nearly all name their files so.
	{names: named(`*.lock *.lockb *.lockfile *.resolved *.lock.hcl pylock.toml pylock.*.toml conda-lock.yml
		cabal.project.freeze cpanfile.snapshot`), entries: whole, IsLock: true},
}

// pinNothing are named like lock files, but record recipes, data or a process.
var pinNothing = named("symfony.lock dvc.lock .*.lock .lock")

func named(patterns string) lock.Names { return strings.Fields(patterns) }

// KindOf gives the kind that a slash path is named like, or nil.
func KindOf(file string) *Kind {
	for i := range kinds {
		if kinds[i].Has(file) {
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
	wanted := lazy.Pattern(pattern)
	return func(text string) []string {
		var entries []string
		for line := range strings.Lines(text) {
			line = strings.TrimSpace(line)
			isComment := strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
			if !isComment && wanted().MatchString(line) {
				entries = append(entries, line)
			}
		}
		return entries
	}
}

// whole is for a lock file, in which nearly every word tells of a version.
func whole(text string) []string {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return []string{text}
}

// Has reports whether a slash path is named like a file of this kind.
func (k *Kind) Has(file string) bool {
	if !k.names.Match(file) {
		return false
	}
	return !k.IsLock || !ecosystem.IsLockFile(file) && !pinNothing.Match(file)
}
