package sarif

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// Location is a line of a file.
type Location struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			StartLine int `json:"startLine"`
		} `json:"region"`
	} `json:"physicalLocation"`
}

// Locator names files as code scanning wants them: from the root of their git checkout.
// A file in none is named from the current folder. The zero value is ready.
type Locator struct {
	roots map[string]string
	// texts has the lock files that have been read, in lower case.
	texts map[string]string
}

// At gives the location of a line. A path that is not on the disk, such as a stream's name, stays as it is.
func (l *Locator) At(path string, line int) Location {
	var location Location
	address := url.URL{Path: filepath.ToSlash(l.fromRoot(path))}
	location.Physical.Artifact.URI = address.String()
	location.Physical.Region.StartLine = max(line, 1)
	return location
}

func (l *Locator) fromRoot(path string) string {
	full, err := filepath.Abs(path)
	if _, missing := os.Lstat(path); err != nil || missing != nil && !filepath.IsAbs(path) {
		return path
	}
	root := l.checkoutOf(filepath.Dir(full))
	if root == "" {
		root, _ = os.Getwd() // with none, the path stays whole
	}
	below, err := filepath.Rel(root, full)
	if err != nil {
		return strings.TrimPrefix(full, filepath.VolumeName(full))
	}
	return below
}

func (l *Locator) checkoutOf(folder string) string {
	if root, known := l.roots[folder]; known {
		return root
	}
	root := ""
	if _, err := os.Lstat(filepath.Join(folder, ".git")); err == nil {
		root = folder
	} else if above := filepath.Dir(folder); above != folder {
		root = l.checkoutOf(above)
	}
	if l.roots == nil {
		l.roots = map[string]string{}
	}
	l.roots[folder] = root
	return root
}
