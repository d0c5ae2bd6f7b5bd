package review

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/installed"
	"changelens/model/review/internal/uses"
	"changelens/model/upgrade"
)

// Place is a line of the user's code, in a file that imports the dependency, with a name that a note has too.
type Place struct {
	// File is the slash path from the checkout, and Path the one to open.
	File, Path string
	Line       int
	// Text is the line without its indent. The name is Text[Start:End].
	Text       string
	Start, End int
	// IsGuess says that the line may use it. A guess fails no gate.
	IsGuess bool
}

// noteKey is the same for a note in two copies of a changelog.
type noteKey struct{ title, markdown string }

func keyOf(note *model.Note) noteKey { return noteKey{note.Title, note.Markdown} }

// Places gives where the checkout uses what a note of the plan names. Only breaking changes, removals and deprecations have any.
func (d *Dependency) Places(note *model.Note) []Place { return d.places[keyOf(note)] }

var breaking = model.KindsOf(model.ActionRequired, model.Removal, model.Deprecation)

func (r *reader) findPlaces(d *Dependency, found installed.Copy) {
	if d.Counts.urgent() == 0 {
		return
	}
	if !r.review.isCheckout {
		d.Cautions = append(d.Cautions, model.FilesUnseen.Caution("Only two lock files were given, so no code was searched for uses.")...)
		return
	}
	index, err := r.indexes[d.Ecosystem]()
	if err != nil {
		d.Cautions = append(d.Cautions, model.FilesUnseen.Caution("The checkout was not searched for what the notes name: "+sentence(err.Error()))...)
		return
	}
	imported := importedAs(d, found)
	files := index.Importers(imported, codeFolders(d))
	if len(files) == 0 {
		return
	}
	named := map[noteKey][]uses.Identifier{}
	var all []uses.Identifier
	for _, entry := range d.Plan.Changes {
		if entry.Note.Change.Kinds()&breaking != 0 || entry.Part == upgrade.ActionRequired {
			named[keyOf(entry.Note)] = uses.In(entry.Note)
			all = append(all, named[keyOf(entry.Note)]...)
		}
	}
	// The package's own name is on every line that uses it.
	used := index.Find(files, slices.DeleteFunc(all, func(name uses.Identifier) bool { return slices.Contains(imported, name.Word) }))
	d.places = map[noteKey][]Place{}
	for key, identifiers := range named {
		var places []Place
		for _, identifier := range identifiers {
			for _, at := range used[identifier] {
				places = append(places, Place{at.File, filepath.Join(r.review.root, filepath.FromSlash(at.File)), at.Line, at.Text, at.Start, at.End, false})
			}
		}
		if len(places) > 0 {
			d.places[key] = inOrder(places)
		}
	}
}

// inOrder keeps one place a line.
func inOrder(places []Place) []Place {
	order := func(a, b Place) int { return cmp.Or(strings.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) }
	slices.SortStableFunc(places, order)
	return slices.CompactFunc(places, func(a, b Place) bool { return order(a, b) == 0 })
}

func importedAs(d *Dependency, found installed.Copy) []string {
	return slices.Concat(d.ecosystem.ImportNames(d.move.Old), d.ecosystem.ImportNames(d.move.New), found.Modules)
}

// codeFolders gives the folders whose code the dependency's lock files are for.
func codeFolders(d *Dependency) []string {
	var folders []string
	for _, at := range d.projects {
		folders = append(folders, at.name)
	}
	return folders
}
