package walk

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// addLink lists a link to a file, and follows none to a folder: that could lead anywhere, or in a circle.
func (l *Listing) addLink(tree fs.FS, name string, ignored rules) {
	target, err := fs.Stat(tree, name)
	switch {
	case err == nil && target.Mode().IsRegular():
		l.Files = append(l.Files, name)
	case slices.Contains(dependencyFolders, path.Base(name)):
		l.skip(name+"/", ErrDependencies)
	case ignored.match(name, true):
		l.skip(name+"/", ErrIgnored)
	case l.excludes != nil && (l.excludes(name, true) || l.excludes(name+"/*", false)):
		l.skip(name+"/", ErrExcluded)
	case errors.Is(err, fs.ErrNotExist):
		l.skip(name, ErrBrokenLink)
	case err != nil:
		l.skip(name, err)
	case target.IsDir():
		l.skip(name+"/", ErrFolderLink)
	default:
		l.skip(name, ErrIrregular)
	}
}

// LeadsOut reports whether a link on the disk points outside all the folders, and not among dependencies.
func LeadsOut(link string, folders []string) bool {
	target := targetOf(link)
	isDependencies := func(name string) bool { return slices.Contains(dependencyFolders, name) }
	for _, folder := range folders {
		way, err := filepath.Rel(targetOf(folder), target)
		names := strings.Split(way, string(filepath.Separator))
		if err == nil && (filepath.IsLocal(way) || slices.ContainsFunc(names, isDependencies)) {
			return false
		}
	}
	return true
}

// targetOf gives an absolute path without its links, also where the last of them is broken.
func targetOf(name string) string {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	target, _ := os.Readlink(name) // what has gone since it was listed leads nowhere
	if filepath.IsAbs(target) {
		return target
	}
	parent, _ := filepath.EvalSymlinks(filepath.Dir(name))
	return filepath.Join(parent, target)
}
