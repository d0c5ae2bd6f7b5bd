package compare

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/layout"
)

// IsOwnPackage reports whether a package was and is taken from a folder of the checkout that a project lies in.
// An archive, or a copy among other projects', is not its own.
func IsOwnPackage(project string, move lock.Move) bool {
	place := cmp.Or(move.New.Path, move.New.Revision)
	staysLocal := move.Old.Origin == lock.LocalPath && move.New.Origin == lock.LocalPath
	if !staysLocal || place == "" || filepath.IsAbs(place) {
		return false
	}
	folder := filepath.Join(project, filepath.FromSlash(place))
	below, isInside := fromCheckout(project, folder)
	info, err := os.Stat(folder)
	return isInside && err == nil && info.IsDir() && isOwn(path.Join(below, "any"))
}

// fromCheckout gives a path from the root of the checkout that a folder lies in, if it lies there too.
func fromCheckout(folder, target string) (string, bool) {
	above := settings.InCheckout(folder)
	below, err := filepath.Rel(above[len(above)-1], target)
	return filepath.ToSlash(below), err == nil && filepath.IsLocal(below)
}

// isOwn is false in another project's copy, as for vendor/kiln/go.mod. The file vendor/requirements.txt is ours.
func isOwn(file string) bool {
	return !slices.ContainsFunc(strings.Split(path.Dir(path.Dir(file)), "/"), holdsCopies) &&
		path.Base(path.Dir(file)) != "node_modules"
}

// holdsCopies leaves out the names that projects also give to folders of their own, as a gate must not guess.
func holdsCopies(folder string) bool {
	mayBeOwn := []string{"deps", "extern", "external", "subprojects"}
	return layout.IsDependencies(folder) && !slices.Contains(mayBeOwn, strings.ToLower(folder))
}
