package search

import (
	"strconv"
	"strings"

	"changelens/model"
)

// manyLines is the number of lines from which they are grouped by major version.
const manyLines = 16

// versionCounts is what decides the shape of the version tree.
type versionCounts struct {
	releases, prereleases map[string]int
	// lines and majors are by package.
	lines, majors map[string]map[string]bool
}

func countVersions(releases []*model.Release) versionCounts {
	c := versionCounts{map[string]int{}, map[string]int{}, map[string]map[string]bool{}, map[string]map[string]bool{}}
	for _, release := range releases {
		line, name := release.Line(), release.Package
		if c.lines[name] == nil {
			c.lines[name], c.majors[name] = map[string]bool{}, map[string]bool{}
		}
		if c.releases[line]++; release.Version.IsPrerelease() {
			c.prereleases[line]++
		}
		if release.Version.Places() > 0 && !release.Version.IsDate() {
			c.lines[name][line], c.majors[name][strconv.Itoa(release.Version.Number(0))] = true, true
		}
	}
	return c
}

// addVersions nests package, major version, line and pre-releases, leaving out the levels that would not help.
func (f *facets) addVersions(releases []*model.Release) {
	counts := countVersions(releases)
	for _, release := range releases {
		version, name, line := release.Version, release.Package, release.Line()
		var parent *Node
		prefix := ""
		if len(counts.lines) > 1 {
			prefix = packageID(name) + "@"
		}
		add := func(value, label, title string) {
			parent = f.node(parent, ByVersion, idOf(inVersion, prefix+value), label, title)
		}
		if name != "" {
			add("", name, name)
		}
		if version.Places() > 0 {
			if major := strconv.Itoa(version.Number(0)); len(counts.majors[name]) > 1 && len(counts.lines[name]) >= manyLines && !version.IsDate() {
				add(major, major+".x", strings.TrimSpace(name+" "+major+".x"))
			}
			if counts.releases[line] > 1 {
				add(version.Line(), version.Line(), line)
			}
			if pre := counts.prereleases[line]; version.IsPrerelease() && pre > 1 && pre < counts.releases[line] {
				add(version.Line()+prereleasesOf, "Pre-releases", line+" pre-releases")
			}
		}
		add(strings.ToLower(version.Canonical()), version.Label(), release.Label())
		parent.Release, f.leaves = release, append(f.leaves, parent)
	}
}
