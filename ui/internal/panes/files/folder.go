package files

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const separator = string(filepath.Separator)

// item is a file or a folder.
type item struct {
	Name, Path string
	IsFolder   bool
}

// expand reads a path as it is typed or pasted: in quotes, after ~, or from a base folder.
func expand(typed, base string) string {
	path := strings.TrimPrefix(strings.Trim(strings.TrimSpace(typed), `"'`), "file://")
	beginsAtHome := path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/")
	if home, err := os.UserHomeDir(); err == nil && beginsAtHome {
		path = home + path[1:]
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(base, path)
	}
	return filepath.Clean(path)
}

// typedForm gives a folder's path as it stands in the entry, ready for a name to be added.
func typedForm(path string) string { return strings.TrimSuffix(path, separator) + separator }

// isFolder reports whether a path is a folder.
func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// split gives the folder that typed text is in, and the start of a name in it.
func split(typed, base string) (folder, start string) {
	path := expand(typed, base)
	if strings.HasSuffix(filepath.ToSlash(typed), "/") || strings.TrimSpace(typed) == "" || typed == "~" {
		return path, ""
	}
	return filepath.Dir(path), filepath.Base(path)
}

// list gives the way up, then the folders and the files whose names have a start. Hidden ones need their dot typed.
func list(folder, start string) ([]item, error) {
	var items []item
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name := entry.Name()
		isHidden := name[0] == '.' && start == ""
		if isHidden || !strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)) {
			continue
		}
		path := filepath.Join(folder, name)
		linksToFolder := entry.Type()&os.ModeSymlink != 0 && isFolder(path)
		items = append(items, item{Name: name, Path: path, IsFolder: entry.IsDir() || linksToFolder})
	}
	order := func(it item) string {
		if it.IsFolder {
			return "a" + strings.ToLower(it.Name)
		}
		return "b" + strings.ToLower(it.Name)
	}
	slices.SortFunc(items, func(a, b item) int { return cmp.Compare(order(a), order(b)) })
	if parent := filepath.Dir(folder); parent != folder && start == "" {
		items = slices.Insert(items, 0, item{"..", parent, true})
	}
	return items, err
}
