package tagname

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

// The degrees of likeness.
const (
	unlike = iota
	sameLastWord
	sameEnd
	same
)

var (
	majorSuffix = lazy.Pattern(`[/.]v\d+$`)
	separators  = strings.NewReplacer("_", "-", ".", "-", "@", "", ":", "/")
)

func plain(name string) string {
	return separators.Replace(strings.ToLower(majorSuffix().ReplaceAllString(name, "")))
}

// likeness takes a name and a folder that are plain.
func likeness(candidate, name, folder string) int {
	candidate = plain(candidate)
	switch {
	case candidate == "":
		return unlike
	case candidate == name, candidate == folder:
		return same
	case strings.HasSuffix(name, "/"+candidate), strings.HasSuffix(folder, "/"+candidate):
		return sameEnd
	case strings.Contains(name, "/") && path.Base(candidate) == strings.ReplaceAll(name, "/", "-"):
		return sameEnd
	case path.Base(candidate) == path.Base(cmp.Or(name, folder)):
		return sameLastWord
	case candidate == path.Base(name)+"-parent": // Maven names a release after the POM above its modules
		return sameLastWord
	}
	return unlike
}

// IsLike reports whether a tag's prefix, or a folder, may be that of the package with this name and folder.
// Either of the two may be empty.
func IsLike(candidate, name, folder string) bool {
	return likeness(candidate, plain(name), plain(folder)) > unlike
}

// Likest gives those of the prefixes or folders that are most surely the package's.
func Likest(candidates []string, name, folder string) []string {
	name = plain(name)
	folder = plain(folder)
	var best []string
	most := sameLastWord
	for _, candidate := range candidates {
		switch degree := likeness(candidate, name, folder); {
		case degree > most:
			most = degree
			best = []string{candidate}
		case degree == most && !slices.Contains(best, candidate):
			best = append(best, candidate)
		}
	}
	return best
}
