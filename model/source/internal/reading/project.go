package reading

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/module"

	"changelens/model"
	"changelens/model/internal/manifest"
	"changelens/model/internal/origin"
)

// Project is what the surroundings of a changelog say of whose it is.
type Project struct {
	// Manifest has its name and its repository, which may also come from a git remote.
	manifest.Manifest
	// Installed marks a dependency's copy.
	Installed bool
	// MayBeFork says that the repository gives way to one of the same name that a changelog links to.
	MayBeFork bool
	// Around says that the changelog only lies somewhere in the repository, which gives way to any that it links to.
	Around bool
	// Checkout is the root of the git checkout that it is developed in, or empty.
	Checkout string
}

// repositoryFor gives the repository of one of the project's files, or "" to leave that to the file's links.
func (p Project) repositoryFor(file model.File, text string) string {
	if file.Repository != "" || p.Repository.URL == "" {
		return file.Repository
	}
	if p.MayBeFork || p.Around {
		linked := origin.OfLinks(text)
		outweighs := linked.URL != "" && (p.Around || linked.Name() == p.Repository.Name())
		if outweighs && !strings.Contains(text, p.Repository.URL+"/") {
			return linked.URL
		}
	}
	return p.Repository.URL
}

// Differs reports whether two are known to be different projects. A module's major versions and a fork are not.
func (p Project) Differs(other Project) bool {
	switch {
	case p.Name != "" && other.Name != "":
		return !strings.EqualFold(withoutMajor(p.Name), withoutMajor(other.Name))
	case p.Repository.URL == "" || other.Repository.URL == "":
		return false
	case p.Repository.Name() != other.Repository.Name():
		return true
	}
	return p.Name == other.Name && p.Repository.Folder != other.Repository.Folder
}

func withoutMajor(name string) string {
	name, _, _ = module.SplitPathVersion(name)
	return name
}

// RepositoryName gives the last part of the repository's address, or else the name of the checkout's folder.
func (p Project) RepositoryName() string {
	if p.Repository.URL == "" && p.Checkout != "" {
		return filepath.Base(p.Checkout)
	}
	return p.Repository.Name()
}

// Label names the project in front of its versions.
func (p Project) Label() string {
	name := withoutMajor(p.Name)
	if host, _, found := strings.Cut(name, "/"); found && strings.Contains(host, ".") {
		return path.Base(name)
	}
	if name == "" && p.Repository.Folder != "" {
		return path.Base(p.Repository.Folder)
	}
	return cmp.Or(name, p.Repository.Name())
}
