package usage

import (
	"path/filepath"
	"strings"

	"changelens/model/internal/walk"
)

// failLinksOut marks the skipped links that stand for files which no root has.
func (s *Scan) failLinksOut() {
	var folders []string
	for _, root := range s.Roots {
		if folder := root.Folder(); folder != "" {
			folders = append(folders, folder)
		}
	}
	for _, root := range s.Roots {
		folder := root.Folder()
		for i, skipped := range root.Skipped {
			if skipped.isLink && folder != "" && walk.LeadsOut(filepath.Join(folder, skipped.Name), folders) {
				root.Skipped[i].Why += ", outside what was scanned"
				root.Skipped[i].Failed = true
			}
		}
	}
}

// isBlank reports whether a text has only comments and YAML's separators, as a template that failed leaves.
func isBlank(text string) bool {
	for line := range strings.Lines(text) {
		line = strings.TrimLeft(line, "-. \t\r\n")
		if line != "" && line[0] != '#' {
			return false
		}
	}
	return true
}
