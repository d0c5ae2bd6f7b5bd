package layout

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

var (
	dataChangelog = lazy.Pattern(`^(?:change-?log|changes|release[-_]?notes|news)\.(?:ya?ml|toml)$|^changes\.xml$`)
	appStream     = lazy.Pattern(`\.(?:metainfo|appdata|releases)\.xml(?:\.in)*$`)
)

// isData reports whether a file's name is that of a changelog that is kept as data.
func isData(name string) bool {
	name = strings.ToLower(name)
	return dataChangelog().MatchString(name) || appStream().MatchString(name)
}

// holdsData reports whether such a file is the project's own in this folder. The same names serve workflows and
// database migrations elsewhere.
func holdsData(folders []string, name string) bool {
	const deepestAppStream = 3
	if appStream().MatchString(strings.ToLower(name)) {
		return len(folders) <= deepestAppStream && (len(folders) == 0 || !packageFolders[folders[0]])
	}
	switch len(folders) {
	case 0:
		return true
	case 1:
		return isNotes(folders[0]) || isDocuments(folders[0]) && folders[0] != ".github"
	}
	return path.Join(folders...) == "src/changes"
}

// bestData gives the one file to read. An application may have more AppStream files, for its plugins.
func bestData(files []string) []string {
	if len(files) == 0 {
		return nil
	}
	rank := func(file string) int {
		depth := strings.Count(file, "/")
		if appStream().MatchString(file) && !strings.Contains(file, ".releases.") {
			return depth + MaxDepth
		}
		return depth
	}
	return []string{slices.MinFunc(files, func(a, b string) int { return cmp.Or(rank(a)-rank(b), len(a)-len(b)) })}
}
