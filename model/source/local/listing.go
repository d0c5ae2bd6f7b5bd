package local

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/guide"
	"changelens/model/internal/layout"
	"changelens/model/internal/manifest"
	"changelens/model/parse"
	"changelens/model/source/internal/reading"
)

// mostFolders bounds each search, so that opening a home folder by mistake ends soon.
const mostFolders = 5000

// listing is the part of a folder's tree that layout chooses from.
type listing struct {
	root string
	// name leads every path, since a folder called "releases" is read in another way than a checkout.
	name  string
	paths []string
	// guides are files on the disk, and withManifest the folders below the root that describe a package.
	guides, withManifest []string
	// folders are those that were looked in, and waiting those below them that were not.
	folders, waiting []string
	unreadable       []reading.Problem
}

// listOwn lists the folders that may hold the project's own changelogs and guides.
func listOwn(root string) (*listing, error) {
	l := &listing{root: root, name: "root"}
	if name := realName(root); filepath.IsLocal(name) {
		l.name = name
	}
	if err := l.look("."); err != nil {
		return nil, err
	}
	l.walk(func(folder string) bool { return layout.IsOwn(folder) || guide.MayHold(folder) })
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
			l.unreadable = append(l.unreadable, reading.Problem{File: l.onDisk(folder), Err: err, Warning: true})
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
	mayHoldGuides := guide.MayHold(folder)
	hasManifest := false
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		switch kind := l.kindOf(name, entry); {
		case kind.IsDir() && layout.Enters(name):
			l.waiting = append(l.waiting, name)
		case !kind.IsRegular():
		case mayHoldGuides && isGuide(name):
			l.guides = append(l.guides, l.onDisk(name))
		case layout.Matters(entry.Name()), layout.IsFragment(name):
			l.paths = append(l.paths, l.name+"/"+name)
		}
		hasManifest = hasManifest || manifest.IsName(entry.Name())
	}
	if hasManifest && folder != "." {
		l.withManifest = append(l.withManifest, l.onDisk(folder))
	}
	return nil
}

func isGuide(name string) bool { return !layout.IsChangelog(path.Base(name)) && guide.IsPath(name) }

// kindOf follows a link to a file that matters. One to a folder is followed only at the top,
// where it cannot lead in a circle.
func (l *listing) kindOf(name string, entry fs.DirEntry) fs.FileMode {
	if entry.Type() != fs.ModeSymlink {
		return entry.Type()
	}
	isAtTop := name == entry.Name()
	matters := layout.Matters(entry.Name()) || guide.IsPath(name)
	if !matters && (!isAtTop || !layout.IsOwn(name)) {
		return entry.Type()
	}
	info, err := os.Stat(l.onDisk(name))
	if err != nil || info.IsDir() && !isAtTop {
		return entry.Type()
	}
	return info.Mode().Type()
}

func (l *listing) onDisk(below string) string {
	return filepath.Join(l.root, filepath.FromSlash(below))
}

// choose gives layout's choice with paths on the disk.
func (l *listing) choose() layout.Choice {
	return l.choiceIn(l.root)
}

// choiceIn is choose for a folder on the disk below the root.
func (l *listing) choiceIn(folder string) layout.Choice {
	below, _ := filepath.Rel(l.root, folder) // it was joined from the root
	choice := layout.Choose(l.paths, path.Join(l.name, filepath.ToSlash(below)))
	lists := [][]string{choice.Files, choice.Fragments, choice.Doubtful, choice.Packages}
	for _, paths := range append(lists, choice.Fallbacks...) {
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
	text, _, err := reading.Decode(regularFile(name))
	if err != nil {
		return false
	}
	versions, _ := parse.Check(model.File{Name: name}, text)
	return versions > 2
}

// ChangelogsIn gives the files that hold a folder's own changelog, without looking for its packages.
func ChangelogsIn(folder string) []string {
	changelogs, _ := NotesIn(folder)
	return changelogs
}

// NotesIn also gives the files that are named as upgrade guides are.
func NotesIn(folder string) (changelogs, guides []string) {
	l, err := listOwn(folder)
	if err != nil {
		return nil, nil
	}
	return l.choose().Files, l.guides
}

// Footprint is what on the disk a folder's notes depend on.
type Footprint struct {
	Files []string
	// Folders are those in which a new file may matter.
	Folders []string

	root string
}

// FootprintOf is for watching a folder.
func FootprintOf(folder string) (Footprint, error) {
	l, err := listOwn(folder)
	if err != nil {
		return Footprint{}, err
	}
	choice := l.choose()
	files := slices.Concat(choice.Files, choice.Fragments, slices.Concat(choice.Fallbacks...), l.guides)
	return Footprint{Files: files, Folders: l.folders, root: folder}, nil
}

// Matters reports whether a file of this name would be read, in one of the folders.
func (f Footprint) Matters(folder, name string) bool {
	below, err := filepath.Rel(f.root, filepath.Join(folder, name))
	if err == nil && guide.IsPath(filepath.ToSlash(below)) {
		return true
	}
	if layout.IsFragment(filepath.ToSlash(filepath.Join(folder, name))) {
		return true
	}
	return layout.IsChangelog(name) || layout.BelongsIn(filepath.Base(folder), name)
}
