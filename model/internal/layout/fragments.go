package layout

import (
	"path"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

var (
	// fragmentFolders hold nothing but fragments, whatever those are called.
	fragmentFolders = wordsOf(".changeset changelog.d changes.d newsfragments news.d upcoming_changes")
	// typedFragment is towncrier's 12.bugfix.rst, 12.doc.1.md or +lid.feature, which a folder of notes may hold.
	typedFragment = lazy.Pattern(`^[\w+#-]+(?:\.\d+)?\.(?:feature|feat|bugfix|bug|fix|fixed|docs?|removal|removed|` +
		`misc|deprecation|deprecated|breaking|improvement|enhancement|added|changed|change|security|performance|` +
		`trivial|vendor|packaging|contrib|process|internal|other)(?:\.\d+)?(?:\.(?:rst|md|txt))?$`)
	// ticketFragment has a type of the project's own, so only its number shows what it is: 12.packagers.rst.
	ticketFragment = lazy.Pattern(`^(?:(?:gh-)?\d+|\+[\w-]+)\.([a-z][a-z_-]{2,})(?:\.\d+)?\.(?:rst|md|txt)$`)
)

func isNamedAsFragment(name string) bool {
	if match := ticketFragment().FindStringSubmatch(name); match != nil {
		return !periods[match[1]]
	}
	return typedFragment().MatchString(name)
}

// IsFragment reports whether a path is that of one note that waits for its release.
func IsFragment(file string) bool {
	folder, name := path.Base(path.Dir(file)), strings.ToLower(path.Base(file))
	if isYAML(name) {
		return holdsYAMLFragments(path.Dir(file)) && !isHelp(name) && Stem(name) != "config"
	}
	if !fragmentFolders[strings.ToLower(folder)] {
		return isNotes(folder) && isNamedAsFragment(name) && !IsChangelog(name)
	}
	if isHelp(name) || isOfVersion(name) || IsUsualName(name) {
		return false
	}
	return isNamedAsFragment(name) || slices.Contains([]string{".md", ".rst"}, path.Ext(name))
}

func isHelp(name string) bool {
	return isIndex(name) || strings.HasPrefix(name, ".") || strings.Contains(name, "template")
}

func isYAML(name string) bool { return path.Ext(name) == ".yaml" || path.Ext(name) == ".yml" }

// holdsYAMLFragments accepts the folders of Ansible, changie and OpenTelemetry.
func holdsYAMLFragments(folder string) bool {
	isIt := func(known string) bool { return strings.HasSuffix("/"+folder, "/"+known) }
	return isIt("changelogs/fragments") || isIt(".changes/unreleased") || isIt(".chloggen")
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
