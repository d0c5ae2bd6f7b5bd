package source

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/layout"
	"changelens/model/parse"
)

// mostFolders bounds each search, so that opening a home folder by mistake ends soon.
const mostFolders = 5000

// listing is the part of a folder's tree that layout chooses from.
type listing struct {
	root string
	// name leads every path, since a folder called "releases" is read in another way than a checkout.
	name  string
	paths []string
	// folders are those that were looked in, and waiting those below them that were not.
	folders, waiting []string
	unreadable       []Problem
}

// listOwn lists the folders that may hold the project's own changelogs.
func listOwn(root string) (*listing, error) {
	l := &listing{root: root, name: "root"}
	if name := filepath.Base(realPath(root)); filepath.IsLocal(name) {
		l.name = name
	}
	if err := l.look("."); err != nil {
		return nil, err
	}
	l.walk(layout.IsOwn)
	return l, nil
}

// walk goes breadth first through the waiting folders that it is asked for.
func (l *listing) walk(wanted func(folder string) bool) {
	var left []string
	for limit := len(l.folders) + mostFolders; len(l.waiting) > 0; {
		folder := l.waiting[0]
		l.waiting = l.waiting[1:]
		if !wanted(folder) || len(l.folders) >= limit {
			left = append(left, folder)
		} else if err := l.look(folder); err != nil {
			l.unreadable = append(l.unreadable, Problem{File: l.onDisk(folder), Err: err, Warning: true})
		}
	}
	l.waiting = left
}

func (l *listing) look(folder string) error {
	entries, err := os.ReadDir(l.onDisk(folder))
	if err != nil {
		return err
	}
	l.folders = append(l.folders, l.onDisk(folder))
	for _, entry := range entries {
		name, kind := path.Join(folder, entry.Name()), entry.Type()
		// Links to folders are followed only at the top, where they cannot lead in a circle.
		if kind == fs.ModeSymlink && (layout.Matters(entry.Name()) || folder == "." && layout.IsOwn(name)) {
			if info, err := os.Stat(l.onDisk(name)); err == nil && (folder == "." || !info.IsDir()) {
				kind = info.Mode().Type()
			}
		}
		if kind.IsDir() && layout.Enters(name) {
			l.waiting = append(l.waiting, name)
		} else if kind.IsRegular() && layout.Matters(entry.Name()) {
			l.paths = append(l.paths, l.name+"/"+name)
		}
	}
	return nil
}

func (l *listing) onDisk(below string) string {
	return filepath.Join(l.root, filepath.FromSlash(below))
}

// choose gives layout's choice with paths on the disk.
func (l *listing) choose() layout.Choice {
	choice := layout.Choose(l.paths, l.name)
	for _, paths := range append([][]string{choice.Files, choice.Doubtful, choice.Packages}, choice.Fallbacks...) {
		for i, name := range paths {
			paths[i] = l.onDisk(strings.TrimPrefix(name, l.name+"/"))
		}
	}
	if len(choice.Files) == 0 {
		choice.Files = slices.DeleteFunc(choice.Doubtful, func(name string) bool { return !namesSeveralReleases(name) })
	}
	return choice
}

func namesSeveralReleases(name string) bool {
	text, _, err := decode(regularFile(name))
	if err != nil {
		return false
	}
	versions, _ := parse.Check(model.File{Name: name}, text)
	return versions > 2
}

// ChangelogsIn gives the files that hold a folder's own changelog, without looking for its packages.
func ChangelogsIn(folder string) []string {
	l, err := listOwn(folder)
	if err != nil {
		return nil
	}
	return l.choose().Files
}

// belongsIn reports whether a file of this name would be a changelog in that folder.
func belongsIn(folder, name string) bool {
	folder = path.Join("root", filepath.Base(folder))
	return len(layout.Choose([]string{folder + "/" + name}, folder).Files) > 0
}

// realPath gives the absolute path, without links.
func realPath(name string) string {
	if full, err := filepath.Abs(name); err == nil {
		name = full
	}
	return resolved(name)
}

// isIndexLink reports whether a file is only a link to a folder's README, which lists the changelogs.
func isIndexLink(name string) bool {
	return layout.Stem(filepath.Base(realPath(name))) == "readme" && layout.Stem(filepath.Base(name)) != "readme"
}
