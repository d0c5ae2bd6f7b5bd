package compare

import (
	"errors"
	"path"
	"path/filepath"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
)

var errAbove = errors.New("it has changed, and may give this folder its versions; review the folder that it is for")

// compareAbove names the files above a reviewed subfolder that its projects may take new versions from.
func (s *span) compareAbove() {
	folders := settings.InCheckout(s.Root)[1:]
	if s.only != "" || len(folders) == 0 {
		return
	}
	looksUp := s.ecosystemsThatLookUp()
	way := "."
	for _, folder := range folders {
		way = path.Join(way, "..")
		for _, inner := range []string{".", "gradle"} {
			for _, name := range settings.NamesIn(filepath.Join(folder, inner)) {
				name = path.Join(way, inner, name)
				if looksUp[ecosystem.OfLockFile(name)] && s.hasMovedAbove(name) {
					s.warn(name, errAbove)
				}
			}
		}
	}
}

// ecosystemsThatLookUp are those with a manifest that has no lock file here, or with files that inherit versions.
func (s *span) ecosystemsThatLookUp() map[lock.Ecosystem]bool {
	looksUp := map[lock.Ecosystem]bool{}
	for _, name := range s.manifests {
		if _, of, _ := ecosystem.ManifestNamed(name); s.nearestLocks(name) == nil {
			looksUp[of] = true
		}
	}
	for _, name := range s.locks {
		if !ecosystem.IsHandwritten(name) {
			continue
		}
		if file, err := s.currentLockFile(name); err == nil && len(file.Inherited) > 0 {
			looksUp[file.Ecosystem] = true
		}
	}
	return looksUp
}

// hasMovedAbove is false for a file that the commit lacks, since git may ignore it.
func (s *span) hasMovedAbove(name string) bool {
	then, err := s.Show(s.ctx, s.commit, name, readLimit)
	if err != nil {
		return false
	}
	now, _ := plainContentOf(s.path(name)) // one that cannot be read has changed
	if string(then) == string(now) {
		return false
	}
	before, errBefore := ecosystem.Read(name, then, nil)
	after, errAfter := ecosystem.Read(name, now, nil)
	if errBefore != nil || errAfter != nil {
		return true
	}
	outcome := lock.CompareAll(ecosystem.Named(after.Ecosystem), []lock.Edit{{Before: before, After: after}})[0]
	return len(outcome.Moves)+len(outcome.Untold)+len(outcome.Unused) > 0
}
