package layout

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	// fragmentFolders hold nothing but fragments, whatever those are called.
	fragmentFolders = wordsOf(".changeset changelog.d changes.d newsfragments news.d upcoming_changes")
	// typedFragment is towncrier's 12.bugfix.rst, 12.doc.1.md or +lid.feature, which a folder of notes may hold.
	typedFragment = regexp.MustCompile(`^[\w+#-]+(?:\.\d+)?\.(?:feature|feat|bugfix|bug|fix|fixed|docs?|removal|removed|` +
		`misc|deprecation|deprecated|breaking|improvement|enhancement|added|changed|change|security|performance|` +
		`trivial|vendor|packaging|contrib|process|internal|other)(?:\.\d+)?(?:\.(?:rst|md|txt))?$`)
)

// IsFragment reports whether a path is that of one note that waits for its release.
func IsFragment(file string) bool {
	folder, name := path.Base(path.Dir(file)), strings.ToLower(path.Base(file))
	if !fragmentFolders[strings.ToLower(folder)] {
		return isNotes(folder) && typedFragment.MatchString(name) && !IsChangelog(name)
	}
	isHelp := isIndex(name) || strings.HasPrefix(name, ".") || strings.Contains(name, "template")
	if isHelp || isOfVersion(name) || IsUsualName(name) {
		return false
	}
	return typedFragment.MatchString(name) || slices.Contains([]string{".md", ".rst"}, path.Ext(name))
}

// fragmentOwner gives the folder that a fragment's project has. The project's own may lie in its code or its manual.
func (s survey) fragmentOwner(folders []string) *home {
	for end := len(folders) - 1; end > 0 && !isDocuments(folders[0]); end-- {
		if h := s.homes[path.Join(folders[:end]...)]; h != nil && (h.hasManifest || len(h.loose) > 0) {
			return h
		}
	}
	return s.home(nil)
}
