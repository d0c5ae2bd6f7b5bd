package compare

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"changelens/model"
	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/unread"
)

// checkAdded names the files that had an earlier version of what only looks added.
func (s *span) checkAdded() {
	added := s.addedDirectly()
	if len(added) == 0 {
		return
	}
	hasNewLock := map[string]bool{}
	for name := range s.isNew {
		hasNewLock[path.Dir(name)] = true
	}
	var manifests, otherLocks []string
	for name := range s.tree.Files {
		if _, of, _ := ecosystem.ManifestNamed(name); added[of] != nil && s.counts(name) {
			manifests = append(manifests, name)
		}
		if hasNewLock[path.Dir(name)] && isUnreadLock(name) && s.counts(name) {
			otherLocks = append(otherLocks, name)
		}
	}
	for _, name := range slices.Sorted(slices.Values(manifests)) {
		if names := s.givenUp(name, added); len(names) > 0 {
			s.warn(name, fmt.Errorf("it asked for other versions of %s than are pinned now; "+
				"read their release notes yourself", model.Some(names, mostNamed)))
		}
	}
	for _, name := range slices.Sorted(slices.Values(otherLocks)) {
		if now, _ := s.now(name); now.isChanged && !now.exists {
			s.warn(name, fmt.Errorf("it had the earlier versions of a new lock file, but %w", ErrUnreadKind))
		}
	}
}

func (s *span) addedDirectly() map[lock.Ecosystem][]lock.Pin {
	added := map[lock.Ecosystem][]lock.Pin{}
	for _, difference := range s.Differences {
		of := difference.Ecosystem.Describe().Name
		for _, move := range difference.Moves {
			if move.Step == lock.Added && move.New.IsDirect() {
				added[of] = append(added[of], move.New)
			}
		}
	}
	return added
}

func isUnreadLock(name string) bool {
	kind := unread.KindOf(name)
	return kind != nil && kind.IsLock
}

// givenUp names the added packages that a manifest asked for in other versions, and asks for no more.
func (s *span) givenUp(manifest string, added map[lock.Ecosystem][]lock.Pin) []string {
	now, _ := s.now(manifest)
	if !now.isChanged {
		return nil
	}
	content, _ := s.then(manifest)
	was, _ := readManifest(manifest, content) // one that cannot be read asks for nothing
	is, _ := readManifest(manifest, now.content)
	_, of, _ := ecosystem.ManifestNamed(manifest)
	names := map[string]bool{}
	for _, pin := range added[of] {
		name := pin.AskedAs()
		if was.Asked[name] != nil && is.Asked[name] == nil && !lock.AdmitsAny(was.Asked[name], pin) {
			names[name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}
