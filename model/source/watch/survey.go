package watch

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/fsnotify/fsnotify"

	"changelens/model/internal/git"
	"changelens/model/source/local"
)

// mostWatched bounds the folders of one watcher, which share the system's allowance with all the user's programs.
const mostWatched = 10000

var errTooManyFolders = fmt.Errorf("there are more than %d folders, and the rest are not watched", mostWatched)

// unwatchedFolders hold version control's files, dependencies or caches.
var unwatchedFolders = []string{
	".git", ".hg", ".svn",
	"node_modules", "bower_components", "vendor", "site-packages",
	".venv", "__pycache__", ".tox", ".terraform",
}

// survey is what a watcher's paths are at one moment. All its names but those of given are without links.
type survey struct {
	// given has the paths as the user gave them, and the links among the files; nil for one that leads nowhere.
	given map[string]fs.FileInfo
	// files are those whose change is told.
	files   map[string]fs.FileInfo
	folders map[string]fs.FileInfo
	// rules choose, by name, the files in a folder that matter. A folder that is watched for one file's sake has none.
	rules map[string][]func(name string) bool

	mostFolders int
	err         error
}

func surveyOf(ctx context.Context, options Options, before survey) survey {
	s := survey{
		given:       map[string]fs.FileInfo{},
		files:       map[string]fs.FileInfo{},
		folders:     map[string]fs.FileInfo{},
		rules:       map[string][]func(string) bool{},
		mostFolders: options.mostFolders,
	}
	for _, name := range options.Sources {
		if s.addGiven(name) {
			s.addProject(ctx, local.Resolved(name))
		}
	}
	matters := options.Matters
	if matters == nil {
		matters = func(string) bool { return true }
	}
	for _, tree := range options.Trees {
		if s.addGiven(tree) {
			s.addTree(ctx, local.Resolved(tree), matters)
		}
	}
	// A link whose file has gone is no longer listed, yet the file may come back.
	for name := range before.given {
		if _, err := os.Readlink(name); err == nil {
			s.addGiven(name)
		}
	}
	return s
}

// addGiven watches a path that is a file or is missing. A folder it leaves to the caller.
func (s *survey) addGiven(name string) (isFolder bool) {
	info, _ := os.Stat(name)
	s.given[name] = info
	if info != nil && info.IsDir() {
		return true
	}
	name = local.Resolved(name)
	s.files[name] = info
	s.addFolder(filepath.Dir(name))
	return false
}

func (s *survey) addFolder(name string) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		s.folders[name] = info
	}
}

// addFile takes a file in a watched folder.
func (s *survey) addFile(name string) {
	info, err := os.Lstat(name)
	if err == nil && info.Mode().Type() == fs.ModeSymlink {
		s.addGiven(name)
	} else if err == nil {
		s.files[name] = info
	}
}

func (s *survey) addProject(ctx context.Context, root string) {
	footprint, err := local.FootprintOf(root)
	if err != nil {
		s.addFolder(root) // which fails in its turn, and is tried again
		return
	}
	for _, folder := range footprint.Folders {
		below := local.Resolved(folder)
		s.addFolder(below)
		s.rules[below] = append(s.rules[below], func(name string) bool { return footprint.Matters(folder, name) })
	}
	for _, file := range footprint.Files {
		s.addFile(filepath.Join(local.Resolved(filepath.Dir(file)), filepath.Base(file)))
	}
	folders, isCheckout := git.FoldersAt(root)
	if !isCheckout || !folders.IsWhole() {
		return
	}
	s.addGiven(filepath.Join(folders.Common, "packed-refs"))
	if tags := filepath.Join(folders.Common, "refs", "tags"); s.addGiven(tags) {
		s.addTree(ctx, local.Resolved(tags), func(name string) bool { return filepath.Ext(name) != ".lock" })
	}
	if len(footprint.Files) == 0 { // the latest commits are shown too
		s.addGiven(filepath.Join(folders.Own, "logs", "HEAD"))
	}
}

func (s *survey) addTree(ctx context.Context, root string, matters func(name string) bool) {
	for waiting := []string{root}; len(waiting) > 0 && ctx.Err() == nil; waiting = waiting[1:] {
		folder := waiting[0]
		if len(s.folders) >= s.mostFolders {
			s.err = errTooManyFolders
			return
		}
		entries, err := os.ReadDir(folder)
		// What cannot be read cannot be scanned either, and the scan says so.
		if folder != root && (err != nil || slices.ContainsFunc(entries, marksCache)) {
			continue
		}
		s.addFolder(folder)
		s.rules[folder] = append(s.rules[folder], func(name string) bool {
			return !slices.Contains(unwatchedFolders, name) && matters(name)
		})
		for _, entry := range entries {
			switch name := entry.Name(); {
			case slices.Contains(unwatchedFolders, name):
			case entry.IsDir():
				waiting = append(waiting, filepath.Join(folder, name))
			case matters(name):
				s.addFile(filepath.Join(folder, name))
			}
		}
	}
}

// marksCache knows Cargo's target folder, and a Python environment of any name.
func marksCache(entry fs.DirEntry) bool {
	return entry.Name() == "CACHEDIR.TAG" || entry.Name() == "pyvenv.cfg"
}

func (s *survey) matters(path string) bool {
	_, known := s.files[path]
	takesIt := func(rule func(string) bool) bool { return rule(filepath.Base(path)) }
	return known || slices.ContainsFunc(s.rules[filepath.Dir(path)], takesIt)
}

// mayReshape reports whether an event may have brought or taken away a folder to watch.
func (s *survey) mayReshape(event fsnotify.Event) bool {
	if s.folders[event.Name] != nil {
		return event.Has(fsnotify.Create | fsnotify.Remove | fsnotify.Rename)
	}
	if !event.Has(fsnotify.Create) || s.rules[filepath.Dir(event.Name)] == nil {
		return false
	}
	info, err := os.Stat(event.Name)
	return err == nil && info.IsDir()
}

// isOutdated reports whether a given path leads elsewhere than it did, or to a file that has changed.
func (s *survey) isOutdated() bool {
	for name, was := range s.given {
		if now, _ := os.Stat(name); !sameVersion(was, now) {
			return true
		}
	}
	return false
}

func sameVersion(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return os.SameFile(a, b) && (a.IsDir() || a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()))
}

func fullPaths(names []string) []string {
	full := make([]string, len(names))
	for i, name := range names {
		full[i] = name
		if path, err := filepath.Abs(name); err == nil {
			full[i] = path
		}
	}
	return full
}
