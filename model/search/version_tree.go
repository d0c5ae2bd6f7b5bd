package search

import (
	"strconv"
	"strings"
	"time"

	"changelens/model"
)

// manyLines is the number of lines from which they are grouped by major version.
const manyLines = 8

// versionCounts is what decides the shape of the version tree.
type versionCounts struct {
	releases, prereleases map[string]int
	// lines and majors are by package.
	lines, majors map[string]map[string]bool
}

func countVersions(releases []*model.Release) versionCounts {
	c := versionCounts{
		releases:    map[string]int{},
		prereleases: map[string]int{},
		lines:       map[string]map[string]bool{},
		majors:      map[string]map[string]bool{},
	}
	for _, release := range releases {
		line := release.Line()
		name := release.Package
		if c.lines[name] == nil {
			c.lines[name] = map[string]bool{}
			c.majors[name] = map[string]bool{}
		}
		c.releases[line]++
		if release.Version.IsPrerelease() {
			c.prereleases[line]++
		}
		if release.Version.Places() > 0 && !release.Version.IsDate() {
			c.lines[name][line] = true
			c.majors[name][majorOf(release)] = true
		}
	}
	return c
}

func majorOf(release *model.Release) string { return strconv.Itoa(release.Version.Number(0)) }

func (c versionCounts) groupsByMajor(release *model.Release) bool {
	name := release.Package
	return len(c.majors[name]) > 1 && len(c.lines[name]) >= manyLines && !release.Version.IsDate()
}

func (c versionCounts) groupsAsPrerelease(release *model.Release) bool {
	prereleases := c.prereleases[release.Line()]
	return release.Version.IsPrerelease() && prereleases > 1 && prereleases < c.releases[release.Line()]
}

func (f *facets) addVersions(releases []*model.Release) {
	counts := countVersions(releases)
	for _, release := range releases {
		f.leaves = append(f.leaves, f.addRelease(release, counts))
	}
}

// addRelease nests package, major version, line and pre-releases, leaving out the levels that would not help.
// It gives the release's leaf.
func (f *facets) addRelease(release *model.Release, counts versionCounts) *Node {
	version := release.Version
	name := release.Package
	prefix := ""
	if len(counts.lines) > 1 {
		prefix = packageID(name) + "@"
	}
	var node *Node
	descend := func(value, label, title string) {
		node = f.node(node, ByVersion, idOf(inVersion, prefix+value), label, title)
	}
	if name != "" {
		descend("", name, name)
	}
	if version.Places() > 0 {
		line := release.Line()
		if counts.groupsByMajor(release) {
			major := majorOf(release)
			descend(major, major+".x", strings.TrimSpace(name+" "+major+".x"))
		}
		if counts.releases[line] > 1 {
			descend(version.Line(), version.Line(), line)
		}
		if counts.groupsAsPrerelease(release) {
			descend(version.Line()+prereleasesOf, "Pre-releases", line+" pre-releases")
		}
	}
	descend(strings.ToLower(version.Canonical()), version.Label(), release.Label())
	node.Release = release
	if !release.Date.IsZero() && !release.Pending {
		node.addDate(release.Date)
	}
	return node
}

func (n *Node) addDate(date time.Time) {
	for ; n != nil; n = n.Parent {
		if n.Earliest.IsZero() || date.Before(n.Earliest) {
			n.Earliest = date
		}
		if date.After(n.Latest) {
			n.Latest = date
		}
	}
}
