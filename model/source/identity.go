package source

import (
	"os"
	"path/filepath"
	"slices"

	"changelens/model/internal/layout"
)

// Identity gives a form that is the same whether a project is opened by its folder, its changelog or a link to either.
// It reads the disk, and is for telling sources apart, not for loading.
func (s Source) Identity() Source {
	identity := s.Absolute()
	for i, location := range identity {
		if location.IsLocal() {
			identity[i] = Location(projectOfPath(string(location)))
		} else {
			identity[i] = location.WithoutSecret()
		}
	}
	slices.Sort(identity)
	return slices.Compact(identity)
}

func projectOfPath(name string) string {
	name = resolved(name)
	info, err := os.Stat(name)
	if err != nil || !info.IsDir() {
		return projectOfFile(name)
	}
	files := ChangelogsIn(name) // a folder that cannot be read stands for itself
	var projects []string
	for _, file := range files {
		projects = append(projects, projectOfFile(resolved(file)))
	}
	if projects = slices.Compact(projects); len(projects) == 1 {
		return projects[0]
	}
	return projectOfFolder(name)
}

// projectOfFile gives the folder of CHANGELOG.md or CHANGELOG-1.2.md. A file such as kiln-changelog.md
// stands for itself, since another project's may lie beside it.
func projectOfFile(name string) string {
	folder, base := filepath.Dir(name), filepath.Base(name)
	if !belongsIn(folder, base) || layout.Subject(base) != "" {
		return name
	}
	return projectOfFolder(folder)
}

// projectOfFolder steps out of a project's folders of changelogs and docs, but not out of a checkout that has such a name.
func projectOfFolder(folder string) string {
	for layout.IsOwn(filepath.Base(folder)) {
		if _, err := os.Lstat(filepath.Join(folder, ".git")); err == nil {
			break
		}
		folder = filepath.Dir(folder)
	}
	return folder
}

// resolved follows the links in as much of a path as exists.
func resolved(name string) string {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(resolved(parent), filepath.Base(name))
	}
	return name
}
