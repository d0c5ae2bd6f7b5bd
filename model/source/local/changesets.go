package local

import (
	"os"
	"path/filepath"
	"slices"

	"changelens/model/internal/layout"
	"changelens/model/parse/format/fragment"
	"changelens/model/source/internal/reading"
)

// changesetsAbove gives a package's unreleased changesets, which a monorepo keeps at its root for all its packages.
func changesetsAbove(folder string, project reading.Project) []string {
	if project.Name == "" || project.Installed || project.Checkout == "" || project.Checkout == realPath(folder) {
		return nil
	}
	place := filepath.Join(project.Checkout, ".changeset")
	entries, _ := os.ReadDir(place) // most checkouts have none
	var files []string
	for _, entry := range entries {
		if !layout.IsFragment(".changeset/" + entry.Name()) {
			continue
		}
		file := filepath.Join(place, entry.Name())
		text, _, err := reading.Decode(regularFile(file))
		if err == nil && slices.Contains(fragment.PackagesOf(text), project.Name) {
			files = append(files, file)
		}
	}
	return files
}
