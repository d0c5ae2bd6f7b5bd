package code

import (
	"path"
	"slices"
	"strings"

	"changelens/model/usage/code/trace"
	"changelens/model/wording/subject"
)

// addLoading leaves out a new import path that is not the package's own.
func (s *Search) addLoading(wanted sought) {
	wanted.MovedTo = moduleOf(wanted.MovedTo)
	if wanted.Name() == subject.ImportPath && !wanted.of.isAddress(wanted.MovedTo) {
		return
	}
	wanted.owners, _ = wanted.of.withoutOwnName(wanted.Path)
	wanted.owners = wanted.owners[:max(0, len(wanted.owners)-1)]
	s.loadings = append(s.loadings, &wanted)
}

// moduleOf gives an import path without the folders that follow its major version.
func moduleOf(path []string) []string {
	if at := slices.IndexFunc(path, isMajor); at >= 0 {
		return path[:at+1]
	}
	return path
}

// isAddress reports whether a path is the package's name, a major version, or ends in the two.
func (d *dependency) isAddress(path []string) bool {
	if isMajor(path[len(path)-1]) {
		path = path[:len(path)-1]
	}
	if len(path) == 0 {
		return true
	}
	const withDot = 2 // kiln.go
	return d.isCalled(path[len(path)-1]) || d.isCalled(strings.Join(path[max(0, len(path)-withDot):], "."))
}

// inImports finds the imports that are written in a way which no longer works.
func (f *source) inImports(loadings []*sought) []Use {
	var uses []Use
	for _, loaded := range f.Imports {
		for _, wanted := range loadings {
			below, isInside := wanted.of.inside(loaded.Path)
			if isInside && f.names[wanted.of] && f.isLoadedAs(wanted, loaded, way(below).names()) {
				uses = append(uses, wanted.at(loaded.Start, loaded.End, sure))
			}
		}
	}
	return uses
}

// isLoadedAs takes the elements of the import that are below the package.
func (f *source) isLoadedAs(wanted *sought, loaded trace.Import, below []string) bool {
	isScript := f.language.Family == trace.JavaScript
	switch wanted.Name() {
	case subject.DefaultExport:
		return loaded.IsDefault && slices.Equal(below, wanted.owners)
	case subject.Require:
		return loaded.IsRequired
	case subject.DeepImports: // a manifest or a style sheet is mostly kept
		return isScript && len(below) > 0 && path.Ext(below[len(below)-1]) == ""
	}
	written := subject.Split(strings.Join(way(loaded.Path).names(), "/"))
	isMoved := slices.Equal(written[:min(len(written), len(wanted.MovedTo))], wanted.MovedTo)
	if len(wanted.MovedTo) == 1 { // only the major version is known
		isMoved = slices.Contains(written, wanted.MovedTo[0])
	}
	isScoped := strings.HasPrefix(wanted.MovedTo[0], "@")
	return !isMoved && !loaded.IsCall && isScoped == isScript
}
