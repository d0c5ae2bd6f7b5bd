package compare

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"sync"

	"changelens/model"
	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
)

// compareManifests names what a manifest asks for anew, where no lock file says which version that is.
func (s *span) compareManifests() {
	ownNames := sync.OnceValue(s.ownNames)
	for _, name := range s.manifests {
		before, after, isEdited := s.edit(name)
		if s.hasLostLockFile(name) {
			before = nil
			after, _ = plainContentOf(s.path(name)) // it may have gone with its lock file
			isEdited = after != nil
		}
		if !isEdited {
			continue
		}
		was, _ := readManifest(name, before) // all is new since a file that was broken
		is, err := readManifest(name, after)
		if err != nil {
			s.warn(name, err)
			continue
		}
		unlocked := slices.DeleteFunc(s.unlocked(name, was, is), func(name string) bool { return ownNames()[name] })
		if len(unlocked) > 0 {
			s.warn(name, fmt.Errorf("what is asked of %s has changed, but no lock file shows from which version to which; "+
				"commit a lock file that is up to date, or read the release notes yourself", model.Some(unlocked, mostNamed)))
		}
	}
}

// hasLostLockFile reports whether the lock file beside a manifest is deleted, which frees all that it asks for.
func (s *span) hasLostLockFile(manifest string) bool {
	_, of, _ := ecosystem.ManifestNamed(manifest)
	return s.deleted[lockPlace{of, path.Dir(manifest)}]
}

func readManifest(name string, content []byte) (lock.Manifest, error) {
	text, err := lock.Text(content)
	if err != nil {
		return lock.Manifest{}, err
	}
	format, _, _ := ecosystem.ManifestNamed(name)
	return format.Read(text)
}

// ownNames are the checkout's own packages, which ask for each other and are in no lock file.
func (s *span) ownNames() map[string]bool {
	names := map[string]bool{}
	for _, name := range s.manifests {
		content, _ := plainContentOf(s.path(name))
		manifest, _ := readManifest(name, content) // one that cannot be read names nothing
		names[manifest.Name] = true
	}
	return names
}

func (s *span) unlocked(manifest string, was, is lock.Manifest) []string {
	fresh := is.NewSince(was)
	overridesMoved := is.Overrides != was.Overrides && is.Overrides != ""
	if len(fresh) == 0 && !overridesMoved {
		return nil
	}
	isLocked := false
	for _, name := range slices.Concat(s.locksAbove(manifest)...) {
		if file, err := s.currentLockFile(name); err == nil {
			given := answer{span: s, name: name, file: file, member: memberIn(name, manifest)}
			given.dropFrom(fresh, was, is)
			isLocked = isLocked || len(fresh) > 0 && given.covers()
			overridesMoved = overridesMoved && !s.changed[name]
		}
	}
	if !isLocked {
		s.dropMovedElsewhere(manifest, fresh, was)
	}
	names := slices.Sorted(maps.Keys(fresh))
	if overridesMoved {
		names = append(names, "overridden packages")
	}
	return names
}

// dropMovedElsewhere deletes the new ranges whose step the review tells for another project, as when a bot takes an
// example along that has no lock file.
func (s *span) dropMovedElsewhere(manifest string, fresh map[string][]string, was lock.Manifest) {
	_, of, _ := ecosystem.ManifestNamed(manifest)
	dropRanges(fresh, func(name, wanted string) bool {
		return slices.ContainsFunc(s.told[of][name], func(move toldMove) bool {
			return move.New.IsDirect() && move.Spans(was.Asked[name], wanted)
		})
	})
}
