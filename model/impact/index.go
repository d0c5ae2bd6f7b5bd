// Package impact tells what an upgrade means to one user. It folds what the notes claim of a subject into its life,
// and holds that life against the places where the user's files name it.
package impact

import (
	"path"
	"slices"
	"sync"

	"changelens/model"
	"changelens/model/profile/catalog"
	"changelens/model/usage/code"
	"changelens/model/wording/claim"
)

// Index knows a library's subjects. It is never modified, so any goroutine may use it.
type Index struct {
	*claim.Glossary
	library *model.Library
	// code is read when files are first scanned.
	code func() *codeIndex
	// isGuessed says that nothing confirms the name by which code would import the project.
	isGuessed bool
}

// NewIndex reads all the notes, which for a large project is too slow for a window's own thread.
func NewIndex(library *model.Library) *Index {
	notes := distinct(library.Notes)
	x := &Index{library: library, Glossary: claim.NewGlossary(catalog.For(library.Releases...), "", notes)}
	x.isGuessed = x.Programs.Known == ""
	x.code = sync.OnceValue(func() *codeIndex { return readCode(notes, x.guessedPackages()) })
	return x
}

// guessedPackages gives what code may import the project as. Where its name is a guess, the notes may tell another.
func (x *Index) guessedPackages() []code.Package {
	if x.Profile.Regular {
		return nil
	}
	var packages []code.Package
	seen := map[string]bool{}
	for _, release := range x.library.Releases {
		if names := NamesOf(release); len(names) > 0 && !seen[names[0]] {
			seen[names[0]] = true
			packages = append(packages, code.Package{Name: names[0], Imports: names[1:], Unconfirmed: true})
		}
	}
	if x.isGuessed || len(packages) == 0 {
		packages = append(packages, code.Package{})
	}
	return packages
}

// IndexOf reads only a plan's notes, for a dependency whose package is known. A sweep among them needs the others too.
func IndexOf(library *model.Library, notes []*model.Note, of code.Package) *Index {
	notes = slices.Clone(notes)
	slices.SortStableFunc(notes, func(a, b *model.Note) int { return a.Release.Rank() - b.Release.Rank() })
	notes = distinct(notes)
	x := &Index{library: library}
	inCode := notes
	if slices.ContainsFunc(notes, IsSweep) {
		inCode = distinct(library.Notes)
	}
	x.code = sync.OnceValue(func() *codeIndex { return readCode(inCode, []code.Package{of}) })
	inText := notes
	if of.Indirect { // the project neither runs nor configures it
		inText = nil
	}
	x.Glossary = claim.NewGlossary(catalog.For(library.Releases...), of.Name, inText)
	return x
}

// NamesOf gives what a release's project is likely called, the likeliest first. There may be none.
func NamesOf(release *model.Release) []string {
	names := []string{release.Package}
	if file := release.File; file != nil {
		_, repository := path.Split(file.Repository)
		names = append(names, repository, file.Project, claim.FolderOf(file))
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// Reach gives the last line that the project's reference describes, such as "1.35", or "" if it has none. It is cheap.
func Reach(library *model.Library) string {
	if known := catalog.For(library.Releases...); known.Facts != nil {
		return known.Reference().Reach.String()
	}
	return ""
}

// distinct gives the oldest note for each way that a change is put, oldest first. A misfit has its places already.
func distinct(newestFirst []*model.Note) []*model.Note {
	type put struct {
		change *model.Change
		text   string
	}
	seen := map[put]bool{}
	notes := make([]*model.Note, 0, len(newestFirst))
	for _, note := range slices.Backward(newestFirst) {
		key := put{note.Change, note.Text}
		if note.Bump != nil || note.Origin == model.FromCopy || seen[key] {
			continue
		}
		if len(note.Change.Notes) > 1 {
			seen[key] = true
		}
		notes = append(notes, note)
	}
	return notes
}
