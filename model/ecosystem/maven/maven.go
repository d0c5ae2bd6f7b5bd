// Package maven is the ecosystem of the JVM's artifacts, as Maven and Gradle ask for them.
package maven

import (
	"path"
	"regexp"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

// Ecosystem is Maven's.
type Ecosystem struct{ lock.Conventional }

const pomName = "pom.xml"

var description = lock.Description{
	Name:           "maven",
	OnDepsDev:      true,
	SharesSettings: true,
	Formats: []lock.Format{
		{
			Names:         lock.Names{pomName},
			Sign:          regexp.MustCompile(`<modelVersion>`),
			Read:          readPOM,
			Include:       regexp.MustCompile(`<version>[^<]*\$\{|\$\x00\{`),
			IsHandwritten: true,
		},
		{
			Names:   lock.Names{"gradle.lockfile", "*-gradle.lockfile", "dependency-locks/*.lockfile"},
			Sign:    regexp.MustCompile(`(?m)^empty=`),
			Read:    readGradleLock,
			Project: aboveGradleFolder,
		},
		{
			Names:         lock.Names{"libs.versions.toml", "*.versions.toml"},
			Sign:          regexp.MustCompile(`(?m)^\[(?:libraries|plugins)\]`),
			Read:          readCatalog,
			MayBeEmpty:    true,
			IsHandwritten: true,
			Project:       aboveGradleFolder,
		},
	},
	Manifests: []lock.ManifestFormat{{Names: lock.Names{"*.gradle", "*.gradle.kts"}, Read: readBuildScript}},
}

func aboveGradleFolder(file string) string {
	folder := path.Dir(file)
	for _, name := range []string{"dependency-locks", "gradle"} {
		if path.Base(folder) == name {
			folder = path.Dir(folder)
		}
	}
	return folder
}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Installed finds nothing, as a jar has no changelog.
func (Ecosystem) Installed(string) installed.Finder { return nil }

// flavour ends a version that is one of several builds of a release.
var flavour = lazy.Pattern(`[.-](?:jre\d*|jdk\d+|android)$`)

// Release leaves out the platform that a version is built for.
func (Ecosystem) Release(version string) (model.Version, bool) {
	return lock.Numbers(flavour().ReplaceAllString(version, "")), false
}

// exact gives "" for a range, and for a word that means whatever is newest.
func exact(wanted string) string {
	if inner, found := strings.CutPrefix(wanted, "["); found {
		wanted = strings.TrimSuffix(inner, "]")
	}
	isNewest := wanted == "LATEST" || wanted == "RELEASE" || strings.HasPrefix(wanted, "latest.")
	if isNewest || strings.HasSuffix(wanted, "+") || strings.ContainsAny(wanted, "[](),$@ ") {
		return ""
	}
	return wanted
}
