package local

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/module"

	"changelens/model/internal/layout"
	"changelens/model/internal/lazy"
	"changelens/model/internal/manifest"
	"changelens/model/internal/origin"
	"changelens/model/source/internal/reading"
)

// projectAt climbs from a folder to the root of its checkout, but never out of a dependency's copy.
func projectAt(start string) reading.Project {
	var p reading.Project
	var enclosing origin.Repository
	home, _ := os.UserHomeDir() // a checkout there holds settings, not what was downloaded below it
	for folder := start; folder == start || folder != home; folder = filepath.Dir(folder) {
		below, _ := filepath.Rel(folder, start)
		name := filepath.Base(folder)
		isOwn := folder == start || layout.IsOwn(filepath.ToSlash(below))
		remote, isRoot := remoteAt(folder)
		m := packageIn(folder)
		enclosing = cmp.Or(enclosing, m.Repository)
		if isOwn {
			repository := cmp.Or(p.Repository, m.Repository)
			if namesSite := !isRoot && layout.IsOwn(name); p.Name == "" && !namesSite {
				p.Manifest = m
			}
			p.Repository = repository
		}
		isHidden := strings.HasPrefix(name, ".") && name != ".github"
		switch {
		case isRoot:
			p.Checkout = folder
			if p.Repository.URL == "" {
				p.Repository = cmp.Or(enclosing, remote.repository)
				p.MayBeFork = enclosing.URL == "" && !remote.isUpstream
				p.Around = !isOwn
			}
			return p
		case isHidden, folder == filepath.Dir(folder):
			return p
		case isUnpacked(folder), layout.IsDependencies(filepath.Base(filepath.Dir(folder))):
			p.Installed = true
			p.Repository = cmp.Or(p.Repository, enclosing)
			return p
		}
	}
	return p
}

var inModuleCache = lazy.Pattern(`.@v\d+\.\d+\.\d+`)

// isUnpacked reports whether a folder is a package as Go's or Cargo's cache holds it.
func isUnpacked(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "Cargo.toml.orig"))
	return err == nil || inModuleCache().MatchString(filepath.Base(folder))
}

// modulePlace finds a module's path in that of its copy, for the copies that have no go.mod.
var modulePlace = lazy.Pattern(`/vendor/([a-z0-9-]+\.[a-z.]+/.+)$|/([a-z0-9-]+\.[a-z.]+/[^@]+)@v[^/]+$`)

// packageIn reads a folder's manifest, or what stands in for it in an installed copy.
func packageIn(folder string) manifest.Manifest {
	m := manifest.In(folder)
	if m.Name != "" {
		return m
	}
	if match := modulePlace().FindStringSubmatch(filepath.ToSlash(folder)); match != nil {
		escaped := match[1] + match[2]
		name, _ := module.UnescapePath(escaped) // vendor does not escape capitals
		name = cmp.Or(name, escaped)
		return manifest.Manifest{Name: name, Repository: origin.OfModule(name)}
	}
	if parent := filepath.Dir(folder); strings.HasSuffix(parent, "-packages") {
		entries, _ := os.ReadDir(parent)
		for _, entry := range entries {
			name, _, _ := strings.Cut(entry.Name(), "-")
			if strings.HasSuffix(entry.Name(), ".dist-info") && strings.EqualFold(name, filepath.Base(folder)) {
				return manifest.In(filepath.Join(parent, entry.Name()))
			}
		}
	}
	return m
}
