package settings

import (
	"io/fs"
	"path/filepath"
	"slices"

	"changelens/model/internal/layout"
)

// FilesAround gives the wanted files in a folder, in those above it, and in the project's own folders below it.
func FilesAround(folder string, isWanted func(name string) bool) []string {
	var files []string
	for _, above := range Upwards(folder)[1:] {
		files = append(files, FilesIn(above, isWanted)...)
	}
	// The separator lets the walk begin at a link. A folder that cannot be listed sets nothing.
	top := folder + string(filepath.Separator)
	_ = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return filepath.SkipDir
		case path == top:
		case entry.IsDir() && isOthers(entry.Name()):
			return filepath.SkipDir
		case !entry.IsDir() && isWanted(entry.Name()):
			files = append(files, path)
		}
		return nil
	})
	return files
}

func isOthers(folder string) bool {
	return layout.IsDependencies(folder) || slices.Contains([]string{".git", ".gradle", "target", "obj"}, folder)
}

// FilesIn gives the wanted files of one folder.
func FilesIn(folder string, isWanted func(name string) bool) []string {
	var files []string
	for _, name := range NamesIn(folder) {
		if isWanted(name) {
			files = append(files, filepath.Join(folder, name))
		}
	}
	return files
}

// Below gives a path below each entry of a folder, such as one for each installed version of a language.
func Below(folder string, below ...string) []string {
	var paths []string
	for _, name := range NamesIn(folder) {
		paths = append(paths, filepath.Join(folder, name, filepath.Join(below...)))
	}
	return paths
}
