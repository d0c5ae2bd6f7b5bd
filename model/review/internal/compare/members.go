package compare

import (
	"path"
	"slices"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
)

// addMembers makes direct what a workspace's members ask for, where their shared lock file does not tell.
func (s *span) addMembers(pair lockPair) {
	if pair.before == nil || pair.after == nil || !pair.before.HidesMembers && !pair.after.HidesMembers {
		return
	}
	for _, name := range s.manifests {
		member, isBelow := below(ecosystem.ProjectOf(pair.name), path.Dir(name))
		_, of, _ := ecosystem.ManifestNamed(name)
		if !isBelow || member == lock.TheProject || of != pair.ecosystem() {
			continue
		}
		if !slices.Contains(s.nearestLocks(name), pair.name) {
			continue
		}
		// A manifest that cannot be read asks for nothing here, and is told of with the others.
		now, _ := s.now(name)
		is, _ := readManifest(name, now.content)
		was := is
		if now.isChanged {
			content, _ := s.then(name)
			was, _ = readManifest(name, content)
		}
		pair.before.AddMember(member, was)
		pair.after.AddMember(member, is)
	}
}

// nearestLocks gives the lock files of a manifest's ecosystem in the first folder that has any, from its own upwards.
func (s *span) nearestLocks(manifest string) []string {
	_, of, _ := ecosystem.ManifestNamed(manifest)
	for folder := path.Dir(manifest); ; folder = path.Dir(folder) {
		if found := s.locksOf[lockPlace{of, folder}]; found != nil || folder == "." {
			return found
		}
	}
}
