package layout

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
)

// documents finds where the documentation keeps the project's notes, best first. The other homes are packages.
func (s survey) documents() (candidates []*home, packages []string) {
	for _, folder := range slices.Sorted(maps.Keys(s.homes)) {
		h := s.homes[folder]
		parts := strings.Split(folder, "/")
		at := slices.IndexFunc(parts, isDocuments)
		switch {
		case folder == "" || slices.Contains(parts, "debian") || len(h.loose)+len(h.filed)+len(h.spare) == 0:
		case at == 0 && !slices.ContainsFunc(parts, isNotes):
			candidates = append(candidates, h)
		case h.isVague() && len(h.filed) == 0 && !h.hasCapitals():
		case at > 0:
			packages = append(packages, strings.Join(parts[:at], "/"))
		default:
			packages = append(packages, folder)
		}
	}
	slices.Sort(packages)
	packages = slices.Compact(packages)
	if len(packages) > 0 {
		// In a monorepo the documentation is often one more package.
		if at := slices.IndexFunc(candidates, (*home).isPackage); at >= 0 {
			packages = append(packages, candidates[at].folder)
			candidates = slices.Delete(candidates, at, at+1)
		}
	}
	slices.SortStableFunc(candidates, compareHomes)
	isFurther := func(h *home) bool { return compareHomes(h, candidates[0]) != 0 }
	equals := slices.DeleteFunc(slices.Clone(candidates), isFurther)
	if len(equals) < 2 || !strings.Contains(equals[0].folder, "/") {
		return candidates, packages
	}
	// docs/client/changelog.md and docs/server/changelog.md are two projects.
	for _, h := range equals {
		packages = append(packages, h.folder)
	}
	return nil, packages
}

func compareHomes(a, b *home) int { return cmp.Compare(a.distance(), b.distance()) }

// distance puts the shallow homes first, but after all others those whose files may be something else.
func (h *home) distance() int {
	depth := strings.Count(h.folder, "/")
	if h.isVague() && len(h.filed) == 0 {
		return depth + MaxDepth
	}
	return depth
}

func (h *home) isVague() bool {
	return !slices.ContainsFunc(h.loose, func(file string) bool { return hasPlainTitle(path.Base(file)) })
}

// hasCapitals tells a package's NEWS or History.md from a page called news.md.
func (h *home) hasCapitals() bool {
	return slices.ContainsFunc(h.loose, func(file string) bool {
		return strings.ContainsFunc(path.Base(file), unicode.IsUpper)
	})
}

func (h *home) isPackage() bool {
	return h.hasManifest && len(h.loose) == 1 && path.Base(h.loose[0]) == "CHANGELOG.md"
}
