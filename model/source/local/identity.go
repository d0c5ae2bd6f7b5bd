package local

import (
	"os"
	"path/filepath"
	"slices"

	"changelens/model/internal/layout"
)

// Identity gives a path that is the same for a project's folder, its changelog and a link to either.
func Identity(name string) string {
	name = Resolved(name)
	info, err := os.Stat(name)
	if err != nil || !info.IsDir() {
		return projectOfFile(name)
	}
	var projects []string
	for _, file := range ChangelogsIn(name) { // a folder that cannot be read stands for itself
		projects = append(projects, projectOfFile(Resolved(file)))
	}
	if projects = slices.Compact(projects); len(projects) == 1 {
		return projects[0]
	}
	return projectOfFolder(name)
}

// projectOfFile gives the folder of CHANGELOG.md or CHANGELOG-1.2.md. A file such as kiln-changelog.md
// stands for itself, since another project's may lie beside it.
func projectOfFile(name string) string {
	folder := filepath.Dir(name)
	base := filepath.Base(name)
	if !layout.BelongsIn(filepath.Base(folder), base) || layout.Subject(base) != "" {
		return name
	}
	return projectOfFolder(folder)
}

// projectOfFolder steps out of a project's folders of changelogs and docs, but not out of a checkout of such a name.
func projectOfFolder(folder string) string {
	for layout.IsOwn(filepath.Base(folder)) {
		if _, err := os.Lstat(filepath.Join(folder, ".git")); err == nil {
			break
		}
		folder = filepath.Dir(folder)
	}
	return folder
}

// Resolved follows the links in as much of a path as exists.
func Resolved(name string) string {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(Resolved(parent), filepath.Base(name))
	}
	return name
}

func absolute(name string) string {
	if full, err := filepath.Abs(name); err == nil {
		return full
	}
	return name
}

// realPath gives the absolute path, without links.
func realPath(name string) string { return Resolved(absolute(name)) }

// realName gives the last element of a realPath. Only a link there makes it follow the whole path.
func realName(name string) string {
	name = absolute(name)
	if info, err := os.Lstat(name); err == nil && info.IsDir() {
		return filepath.Base(name)
	}
	return filepath.Base(Resolved(name))
}
