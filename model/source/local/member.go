package local

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/layout"
	"changelens/model/internal/manifest"
	"changelens/model/internal/tagname"
	"changelens/model/source/internal/reading"
)

// member finds the folder of the package that is asked for, if that is one of a monorepo's. Otherwise it gives "".
func (l *listing) member(part *reading.Part, choice layout.Choice) string {
	if part.Package == "" || strings.EqualFold(part.Project.Name, part.Package) {
		return ""
	}
	for _, folder := range l.withManifest {
		if strings.EqualFold(manifest.In(folder).Name, part.Package) {
			return folder
		}
	}
	var unnamed []string
	for _, folder := range choice.Packages {
		if below, err := filepath.Rel(l.root, folder); err == nil && manifest.In(folder).Name == "" {
			unnamed = append(unnamed, filepath.ToSlash(below))
		}
	}
	if like := tagname.Likest(unnamed, part.Package, ""); len(like) == 1 {
		return l.onDisk(like[0])
	}
	return ""
}

// openMember opens a package's own folder. It reports false where the root's changelog is to be read first,
// because the package has none and may be numbered with the whole.
func openMember(part *reading.Part, l *listing, choice layout.Choice, member string) (bool, error) {
	isMain := tagname.IsLike(part.Project.RepositoryName(), part.Package, "")
	if len(choice.Files) == 0 || slices.Contains(choice.Packages, member) {
		if isMain {
			part.Guides = inputsOf(l.guides)
		}
		return true, openFolder(part, member)
	}
	if !isMain {
		part.Afterwards(func(context.Context) { keepIfInStep(part, member) })
	}
	return false, nil
}

// keepIfInStep drops the root's notes, unless they are the member's too.
func keepIfInStep(part *reading.Part, member string) {
	releases := part.Releases()
	namesIt := func(release *model.Release) bool { return tagname.IsLike(release.Package, part.Package, "") }
	if slices.ContainsFunc(releases, namesIt) || manifest.In(member).IsInStepWith(reading.VersionsOf(releases)) {
		return
	}
	_, guides := NotesIn(member)
	part.Results = nil
	part.Guides = inputsOf(guides)
	part.Folder = member
	part.Project = projectAt(realPath(member))
	part.Lack = reading.ErrNoOwnNotes
}
