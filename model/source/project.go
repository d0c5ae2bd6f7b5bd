package source

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/module"

	"changelens/model"
	"changelens/model/internal/layout"
	packaged "changelens/model/internal/manifest"
	"changelens/model/internal/origin"
)

// project is what the surroundings of a changelog say of whose it is.
type project struct {
	// name is the one in its manifest, if it has one.
	name       string
	repository origin.Repository
	// installed marks a dependency's copy.
	installed bool
	// A remote that mayBeFork gives way to a repository of the same name, and one that is only around the changelog to any.
	mayBeFork, around bool
	// since is LoadOptions.Since.
	since model.Version
}

// projectAt climbs from a folder to the root of its checkout, but never out of a dependency's copy.
func projectAt(start string) project {
	var p project
	var enclosing origin.Repository
	home, _ := os.UserHomeDir() // a checkout there holds settings, not what was downloaded below it
	for folder := start; folder == start || folder != home; folder = filepath.Dir(folder) {
		below, _ := filepath.Rel(folder, start)
		name, own := filepath.Base(folder), folder == start || layout.IsOwn(filepath.ToSlash(below))
		remote, isRoot := remoteAt(folder)
		m := packageIn(folder)
		if own && (isRoot || !layout.IsOwn(name)) { // the documentation's manifest names its site
			p.name = cmp.Or(p.name, m.Name)
		}
		if own {
			p.repository = cmp.Or(p.repository, m.Repository)
		}
		enclosing = cmp.Or(enclosing, m.Repository)
		switch {
		case isRoot && p.repository.URL == "":
			p.repository = cmp.Or(enclosing, remote.repository)
			p.mayBeFork, p.around = enclosing.URL == "" && !remote.isUpstream, !own
			return p
		case isRoot, folder == filepath.Dir(folder), strings.HasPrefix(name, ".") && name != ".github":
			return p
		case isUnpacked(folder), layout.IsDependencies(filepath.Base(filepath.Dir(folder))):
			p.installed, p.repository = true, cmp.Or(p.repository, enclosing)
			return p
		}
	}
	return p
}

var inModuleCache = regexp.MustCompile(`.@v\d+\.\d+\.\d+`)

// isUnpacked reports whether a folder is a package as Go's or Cargo's cache holds it.
func isUnpacked(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "Cargo.toml.orig"))
	return err == nil || inModuleCache.MatchString(filepath.Base(folder))
}

// modulePlace finds a module's path in that of its copy, for the copies that have no go.mod.
var modulePlace = regexp.MustCompile(`/vendor/([a-z0-9-]+\.[a-z.]+/.+)$|/([a-z0-9-]+\.[a-z.]+/[^@]+)@v[^/]+$`)

// packageIn reads a folder's manifest, or what stands in for it in an installed copy.
func packageIn(folder string) packaged.Manifest {
	m := packaged.In(folder)
	if m.Name != "" {
		return m
	}
	if match := modulePlace.FindStringSubmatch(filepath.ToSlash(folder)); match != nil {
		escaped := match[1] + match[2]
		name, _ := module.UnescapePath(escaped) // vendor does not escape capitals
		name = cmp.Or(name, escaped)
		return packaged.Manifest{Name: name, Repository: origin.OfModule(name)}
	}
	if parent := filepath.Dir(folder); strings.HasSuffix(parent, "-packages") {
		entries, _ := os.ReadDir(parent)
		for _, entry := range entries {
			name, _, _ := strings.Cut(entry.Name(), "-")
			if strings.HasSuffix(entry.Name(), ".dist-info") && strings.EqualFold(name, filepath.Base(folder)) {
				return packaged.In(filepath.Join(parent, entry.Name()))
			}
		}
	}
	return m
}

// repositoryFor gives the repository of one of the project's files, or "" to leave that to the file's links.
func (p project) repositoryFor(file model.File, text string) string {
	if file.Repository != "" || p.repository.URL == "" {
		return file.Repository
	}
	if p.mayBeFork || p.around {
		linked := origin.OfLinks(text)
		if linked.URL != "" && (p.around || linked.Name() == p.repository.Name()) && !strings.Contains(text, p.repository.URL+"/") {
			return linked.URL
		}
	}
	return p.repository.URL
}

// differs reports whether two locations are known to be different projects. A module's major versions and a fork are not.
func (p project) differs(other project) bool {
	if p.name != "" && other.name != "" {
		name, _, _ := module.SplitPathVersion(p.name)
		otherName, _, _ := module.SplitPathVersion(other.name)
		return !strings.EqualFold(name, otherName)
	}
	return p.repository.URL != "" && other.repository.URL != "" &&
		(p.repository.Name() != other.repository.Name() || p.name == other.name && p.repository.Folder != other.repository.Folder)
}

// label names the project in front of its versions.
func (p project) label() string {
	name, _, _ := module.SplitPathVersion(p.name)
	if host, _, found := strings.Cut(name, "/"); found && strings.Contains(host, ".") {
		return filepath.Base(name)
	}
	if name == "" && p.repository.Folder != "" {
		return filepath.Base(p.repository.Folder)
	}
	return cmp.Or(name, p.repository.Name())
}
