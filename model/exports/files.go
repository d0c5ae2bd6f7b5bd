package exports

import (
	"io/fs"
	"math"
	"path"
	"slices"

	"changelens/model/internal/walk"
)

// maxBytes is the limit on a file of a copy. What a larger one offers is not known.
const maxBytes = 4 << 20

// Files are those of a copy, by slash paths.
type Files struct{ fs.FS }

// Text gives false for a file that cannot be read, or is too large.
func (f Files) Text(name string) (string, bool) { return f.textUpTo(maxBytes, name) }

func (f Files) textUpTo(limit int64, name string) (string, bool) {
	if info, err := fs.Stat(f, name); err != nil || !info.Mode().IsRegular() || info.Size() > limit {
		return "", false
	}
	text, err := new(walk.Reader).File(f, name)
	return text, err == nil
}

// NamesIn lists a folder. It gives false for what is no folder, or cannot be listed.
func (f Files) NamesIn(folder string) ([]string, bool) {
	entries, err := fs.ReadDir(f, folder)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err == nil
}

// NamesBelow lists the files with one of some endings that are among some paths, or below them.
func (f Files) NamesBelow(paths []string, endings ...string) []string {
	return f.firstNamesBelow(math.MaxInt, paths, endings)
}

func (f Files) firstNamesBelow(most int, paths, endings []string) []string {
	var names []string
	add := func(name string, entry fs.DirEntry, _ error) error {
		switch {
		case len(names) == most:
			return fs.SkipAll
		case entry == nil:
		case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == "__pycache__"):
			return fs.SkipDir
		case !entry.IsDir() && slices.Contains(endings, path.Ext(name)):
			names = append(names, name)
		}
		return nil
	}
	for _, top := range paths {
		_ = fs.WalkDir(f, top, add) // add gives no error
	}
	return names
}
