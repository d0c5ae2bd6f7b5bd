package compare

import (
	"path"
	"strings"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
)

// addMembers makes direct what a workspace's members ask for, where their shared lock file does not tell.
func (s *span) addMembers(pairs []lockPair) {
	hiding := map[string]lockPair{}
	for _, pair := range pairs {
		if pair.before != nil && pair.after != nil && (pair.before.HidesMembers || pair.after.HidesMembers) {
			hiding[pair.name] = pair
		}
	}
	if len(hiding) == 0 {
		return
	}
	for _, manifest := range s.manifests {
		for _, name := range s.nearestLocks(manifest) {
			if pair, hides := hiding[name]; hides && memberIn(name, manifest) != lock.TheProject {
				s.addMember(pair, manifest)
			}
		}
	}
}

// addMember takes a manifest that cannot be read to ask for nothing. It is told of with the others.
func (s *span) addMember(pair lockPair, manifest string) {
	now, _ := s.now(manifest)
	is, _ := readManifest(manifest, now.content)
	was := is
	if now.isChanged {
		content, _ := s.then(manifest)
		was, _ = readManifest(manifest, content)
	}
	member := memberIn(pair.name, manifest)
	pair.before.AddMember(member, was)
	pair.after.AddMember(member, is)
}

// memberIn gives the path to a manifest's folder from the project of a lock file above it.
func memberIn(lockFile, manifest string) string {
	project := ecosystem.ProjectOf(lockFile)
	if project == path.Dir(manifest) {
		return lock.TheProject
	}
	return strings.TrimPrefix(path.Dir(manifest), project+"/")
}

// locksAbove gives the lock files of a manifest's ecosystem, for each folder that has any, from its own upwards.
func (s *span) locksAbove(manifest string) [][]string {
	var all [][]string
	_, of, _ := ecosystem.ManifestNamed(manifest)
	for folder := path.Dir(manifest); ; folder = path.Dir(folder) {
		if found := s.locksOf[lockPlace{of, folder}]; found != nil {
			all = append(all, found)
		}
		if folder == "." {
			return all
		}
	}
}

func (s *span) nearestLocks(manifest string) []string {
	if all := s.locksAbove(manifest); all != nil {
		return all[0]
	}
	return nil
}
