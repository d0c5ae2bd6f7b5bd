// Package folder lists files for the open and save dialogs.
package folder

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const separator = string(filepath.Separator)

// Item is a file or a folder.
type Item struct {
	Name, Path string
	IsFolder   bool
}

// Expand reads a path as it is typed or pasted: in quotes, after ~, or from a base folder.
func Expand(typed, base string) string {
	path := strings.TrimPrefix(strings.Trim(strings.TrimSpace(typed), `"'`), "file://")
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/")) {
		path = home + path[1:]
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(base, path)
	}
	return filepath.Clean(path)
}

// Typed gives a folder's path as it stands in the entry, ready for a name to be added.
func Typed(path string) string { return strings.TrimSuffix(path, separator) + separator }

// Is reports whether a path is a folder.
func Is(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Split gives the folder that typed text is in, and the start of a name in it.
func Split(typed, base string) (folder, start string) {
	path := Expand(typed, base)
	if strings.HasSuffix(filepath.ToSlash(typed), "/") || strings.TrimSpace(typed) == "" || typed == "~" {
		return path, ""
	}
	return filepath.Dir(path), filepath.Base(path)
}

// List gives the way up, then the folders and the files whose names have a start. Hidden ones need their dot typed.
func List(folder, start string) ([]Item, error) {
	var items []Item
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)) && (name[0] != '.' || start != "") {
			path := filepath.Join(folder, name)
			items = append(items, Item{name, path, entry.IsDir() || entry.Type()&os.ModeSymlink != 0 && Is(path)})
		}
	}
	order := func(item Item) string {
		if item.IsFolder {
			return "a" + strings.ToLower(item.Name)
		}
		return "b" + strings.ToLower(item.Name)
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Compare(order(a), order(b)) })
	if parent := filepath.Dir(folder); parent != folder && start == "" {
		items = slices.Insert(items, 0, Item{"..", parent, true})
	}
	return items, err
}
