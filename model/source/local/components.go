package local

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/parse"
	"changelens/model/source/internal/reading"
)

// openComponents reads the changelogs of a project's components as one, if they are released together, as Rails' are.
// It reports whether they are.
func openComponents(part *reading.Part, l *listing, folders []string) bool {
	var first history
	componentOf := map[string]string{}
	var files []string
	for _, folder := range folders {
		if isWithinOne(folder, folders) { // a component's manual, with pages on its releases
			continue
		}
		own := l.choiceIn(folder).Files
		if len(own) != 1 {
			return false
		}
		h := historyIn(own[0])
		if len(h.versions) == 0 { // it has nothing to tell yet
			continue
		}
		if len(files) == 0 {
			first = h
		}
		if !h.isInStep(first) {
			return false
		}
		files = append(files, own[0])
		componentOf[own[0]] = filepath.Base(folder)
	}
	isAnother := part.Package != "" && !strings.EqualFold(part.Package, first.product)
	if isAnother || !first.isEvidence(len(files)) {
		return false
	}
	part.Inputs = inputsOf(files)
	isRead := func(p reading.Package) bool { return !isWithinOne(p.Location, folders) }
	part.Packages = slices.DeleteFunc(part.Packages, isRead)
	part.Afterwards(func(context.Context) {
		for _, release := range part.Releases() {
			if component := componentOf[release.File.Name]; component != "" {
				release.PutInArea(component)
			}
		}
	})
	return true
}

func isWithinOne(folder string, others []string) bool {
	holdsIt := func(other string) bool { return strings.HasPrefix(folder, other+string(filepath.Separator)) }
	return slices.ContainsFunc(others, holdsIt)
}

// history is what a changelog's headings say.
type history struct {
	// product is the name before the newest version, if there is one.
	product  string
	versions []string
}

func historyIn(file string) history {
	text, _, err := reading.Decode(regularFile(file))
	if err != nil {
		return history{}
	}
	releases, _ := parse.Read(model.File{Name: file}, text, parse.Since(model.Unreleased()))
	var h history
	for _, release := range releases {
		if release.Version.Places() > 0 {
			h.product = cmp.Or(h.product, release.Package)
			h.versions = append(h.versions, release.Version.Canonical())
		}
	}
	if len(h.versions) == 0 && len(releases) > 0 && releases[0].Pending {
		h.versions = []string{model.Unreleased().String()}
	}
	return h
}

// isInStep allows a component that is younger than the others where the headings name the product.
func (h history) isInStep(other history) bool {
	if h.product != other.product {
		return false
	}
	return slices.Equal(h.versions, other.versions) || h.product != "" && h.versions[0] == other.versions[0]
}

// isEvidence reports whether so many files would not have this history by chance.
func (h history) isEvidence(files int) bool {
	if files < 2 {
		return false
	}
	isTelling := len(h.versions) > 1 || h.versions[0] == model.Unreleased().String()
	return h.product != "" || files > 2 && isTelling
}
