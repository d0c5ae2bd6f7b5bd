package installed

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/ecosystem/settings"
	"changelens/model/internal/manifest"
)

// Store is a folder of copies. A name from a lock file, or a link, is anybody's word, so neither may lead out of it.
// The empty store holds nothing.
type Store string

// StoreIn gives a store by its slash path below a project's folder. It is empty if a link there leads to another kind
// of place.
func StoreIn(project, below string) Store {
	store := Store(project).Path(below)
	if Store(project).Holds(store) {
		return Store(store)
	}
	// One at the project's top may be shared with other checkouts.
	if target, err := filepath.EvalSymlinks(store); err == nil && filepath.Base(target) == below {
		return Store(store)
	}
	return ""
}

// IsPlain reports whether a slash path stays below the folder that it is joined to.
func IsPlain(name string) bool {
	isOdd := func(part string) bool { return part == "" || part == "." || part == ".." }
	hasOddPart := slices.ContainsFunc(strings.Split(name, "/"), isOdd)
	return filepath.IsLocal(name) && !strings.Contains(name, `\`) && !hasOddPart
}

// Path gives the path of what lies below the store.
func (s Store) Path(below string) string { return filepath.Join(string(s), filepath.FromSlash(below)) }

// Holds reports whether a path exists and, with all links followed, is in the store.
func (s Store) Holds(name string) bool {
	if s == "" {
		return false
	}
	for part := name; len(part) > len(s); part = filepath.Dir(part) {
		info, err := os.Lstat(part)
		if err != nil {
			return false
		}
		if !info.IsDir() && !info.Mode().IsRegular() {
			return s.holdsTargetOf(name)
		}
	}
	return strings.HasPrefix(name, string(s)+string(filepath.Separator))
}

func (s Store) holdsTargetOf(name string) bool {
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return false
	}
	store, err := filepath.EvalSymlinks(string(s))
	return err == nil && strings.HasPrefix(target, store+string(filepath.Separator))
}

// Open makes it an fs.FS of the plain files and the folders that it holds.
func (s Store) Open(name string) (fs.File, error) {
	file := s.Path(name)
	info, err := os.Stat(file)
	isPlain := err == nil && (info.IsDir() || info.Mode().IsRegular())
	if !fs.ValidPath(name) || !isPlain || name != "." && !s.Holds(file) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: cmp.Or(err, fs.ErrPermission)}
	}
	return os.Open(file)
}

// Copy gives the copy in one of the store's folders, with no version, or the zero value if there is none.
func (s Store) Copy(below string) Copy {
	if folder := s.Path(below); s.Holds(folder) {
		return Copy{Folder: folder, Store: s}
	}
	return Copy{}
}

// Text gives the text of a file in the copy, or "".
func (c Copy) Text(name string) string {
	if file := filepath.Join(c.Folder, name); c.Store.Holds(file) {
		return settings.Text(file)
	}
	return ""
}

// WithManifest adds what one of the copy's files says of it. One that cannot be read says nothing.
func (c Copy) WithManifest(name string) Copy {
	about, _ := manifest.Parse(name, []byte(c.Text(name)))
	c.Version = about.Version
	c.Repository = about.Repository
	return c
}

// At gives the copy a version that its place tells. The zero value stays as it is.
func (c Copy) At(version string) Copy {
	if c.Folder != "" {
		c.Version = version
	}
	return c
}
