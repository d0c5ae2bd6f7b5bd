// Package installed has what all ecosystems share in finding the copies that package managers leave on the machine.
package installed

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/origin"
	"changelens/model/source/local"
)

// Copy is a package on the machine. Its folder may be an archive.
type Copy struct {
	Folder string
	// Store is the folder that nothing may lead out of.
	Store Store
	// Version is empty where the copy does not tell.
	Version    string
	Repository origin.Repository
	// Modules are the folders of its code in the store, where those lie beside Folder. Code imports it by their names.
	Modules []string
	// Description is the name of a file in Folder to which a changelog may be appended, or empty.
	Description string
	// Texts may be changelogs too, but are in no file of their own. Each counts only if it lists the copy's version.
	Texts []Text
}

// Text is a part of a package's metadata, or a file in its archive.
type Text struct{ Name, Text string }

// Finder yields the copies that may be a pin's, the likeliest first. It serves any number of goroutines, and may be nil.
type Finder func(lock.Pin) iter.Seq[Copy]

// Find gives the copy of a pin. Failing that it gives one of another version, or of an unknown one, or the zero value.
func (f Finder) Find(pin lock.Pin) Copy {
	isSafe := IsPlain(pin.Name) && IsPlain(pin.AskedAs()) && !strings.ContainsAny(pin.Version, `/\`)
	if f == nil || !isSafe {
		return Copy{}
	}
	var first Copy
	for found := range f(pin) {
		if found.Is(pin) {
			return found
		}
		if first.Folder == "" {
			first = found
		}
	}
	return first
}

// Is reports whether this is a copy of the pin's version.
func (c Copy) Is(pin lock.Pin) bool { return c.Folder != "" && c.Version == pin.Version }

// Notes are the files that may tell of a copy's changes.
type Notes struct {
	// Changelogs are sets of files, the likeliest first.
	Changelogs [][]string
	Guides     []string
}

// Notes looks through the copy.
func (c Copy) Notes() Notes {
	folders := []string{c.Folder}
	for _, module := range c.Modules {
		folders = append(folders, c.Store.Path(module))
	}
	var notes Notes
	for _, folder := range folders {
		changelogs, guides := local.NotesIn(folder)
		if changelogs = c.held(changelogs); len(changelogs) > 0 {
			notes.Changelogs = append(notes.Changelogs, changelogs)
		}
		notes.Guides = append(notes.Guides, c.held(guides)...)
	}
	return notes
}

// held drops the files that are links out of the store.
func (c Copy) held(files []string) []string {
	return slices.DeleteFunc(files, func(file string) bool { return !c.Store.Holds(file) })
}

// DescriptionFile gives the path of the copy's description, or "".
func (c Copy) DescriptionFile() string {
	file := filepath.Join(c.Folder, c.Description)
	if c.Description == "" || !c.Store.Holds(file) {
		return ""
	}
	return file
}
