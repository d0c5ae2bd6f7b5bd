package exports

import (
	"io/fs"

	"changelens/model/internal/walk"
)

// maxBytes is the limit on a file of a copy. What a larger one offers is not known.
const maxBytes = 4 << 20

// Files are those of a copy, by slash paths.
type Files struct{ fs.FS }

// Text gives false for a file that cannot be read, or is too large.
func (f Files) Text(name string) (string, bool) {
	if info, err := fs.Stat(f, name); err != nil || !info.Mode().IsRegular() || info.Size() > maxBytes {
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
