// Package layout chooses a project's changelogs from a list of its paths. It reads nothing, so a checkout, an installed
// package and a remote repository are all treated alike. Paths have forward slashes.
package layout

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
)

// Choice is what a folder offers. Its paths are as they were given, in order.
type Choice struct {
	// Files are the project's changelogs, to be read together.
	Files []string
	// Fallbacks are tried in turn when Files hold no release, as when they only say where the notes have moved.
	Fallbacks [][]string
	// Packages are the folders below that have changelogs of their own. They are other projects: Choose again for one of them.
	Packages []string
}

// Choose finds the changelogs of the project in a folder, which is "" for the root of the paths.
func Choose(paths []string, folder string) Choice {
	folder = strings.Trim(path.Clean("/"+folder), "/")
	s := survey{inNotes: isNotes(path.Base(folder)), homes: map[string]*home{}}
	for _, full := range slices.Sorted(slices.Values(paths)) {
		if below, found := strings.CutPrefix(full, folder+"/"); found || folder == "" {
			s.add(full, below)
		}
	}
	groups, packages := s.choose()
	groups = slices.DeleteFunc(groups, func(files []string) bool { return len(files) == 0 })
	var choice Choice
	if len(groups) > 0 {
		choice.Files, choice.Fallbacks = groups[0], groups[1:]
	}
	slices.Sort(packages)
	for _, name := range packages {
		choice.Packages = append(choice.Packages, path.Join(folder, name))
	}
	return choice
}

// home is a folder with the changelogs that belong to it.
type home struct {
	folder string
	// loose are in the folder itself, and filed in its folders of notes.
	loose, filed []string
	// spare are only read where there is nothing else: a folder of notes' index, or files that are named by version alone.
	spare       []string
	hasManifest bool
}

type survey struct {
	// inNotes says that the folder asked about is itself a folder of notes.
	inNotes bool
	homes   map[string]*home
}

func (s survey) home(parts []string) *home {
	folder := strings.Join(parts, "/")
	if s.homes[folder] == nil {
		s.homes[folder] = &home{folder: folder}
	}
	return s.homes[folder]
}

func (s survey) add(full, below string) {
	parts := strings.Split(below, "/")
	name, folders := parts[len(parts)-1], parts[:len(parts)-1]
	if !Matters(name) || len(folders) > 0 && !Enters(path.Dir(below)) {
		return
	}
	owner, filed := s.ownerOf(folders)
	h := s.home(owner)
	switch {
	case name == "package.json":
		h.hasManifest = true
	case isIndex(name):
		if filed && len(folders) == len(owner)+1 && plainTitle.MatchString(strings.ToLower(folders[len(owner)])) {
			h.spare = append(h.spare, full)
		}
	case filed:
		h.filed = append(h.filed, full)
	case !IsChangelog(name):
		if len(folders) == 0 && Subject(name) == "" {
			h.spare = append(h.spare, full)
		}
	case len(folders) == 0 || Subject(name) == "" || plainTitle.MatchString(Stem(name)) && !slices.ContainsFunc(folders, isDocuments):
		h.loose = append(h.loose, full)
	}
}

// ownerOf gives the folder that a file's notes are about, and whether they lie in a folder of notes.
func (s survey) ownerOf(folders []string) (owner []string, filed bool) {
	at := slices.IndexFunc(folders, isNotes)
	if at < 0 && !s.inNotes {
		return folders, false
	}
	if s.inNotes {
		at = -1
	}
	// In changelogs/server/1.0.md the notes are the server's.
	for end := len(folders); end > at+1; end-- {
		if !isOfPeriod(folders[end-1]) {
			return folders[:end], true
		}
	}
	return folders[:max(at, 0)], true
}

// choose gives the groups of files, best first, and the packages' folders.
func (s survey) choose() (groups [][]string, packages []string) {
	root := s.home(nil)
	documents, packages := s.documents()
	main, aside := preferred(root.loose)
	main = append(main, root.filed...)
	// Beside a changelog, the documents' own page is a copy of it; their folder of notes holds more.
	if len(main) > 0 {
		groups = [][]string{append(main, documents.filed...), documents.loose}
	} else {
		groups = [][]string{slices.Concat(documents.loose, documents.filed)}
	}
	packaging := slices.DeleteFunc(s.home([]string{"debian"}).loose, func(file string) bool { return path.Base(file) != "changelog" })
	return append(groups, aside, root.spare, documents.spare, packaging), packages
}

// documents finds where the documentation keeps the project's notes. The other homes are packages.
func (s survey) documents() (best *home, packages []string) {
	var candidates []*home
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
			packages, candidates = append(packages, candidates[at].folder), slices.Delete(candidates, at, at+1)
		}
	}
	if len(candidates) == 0 {
		return &home{}, packages
	}
	best = slices.MinFunc(candidates, compareHomes)
	equals := slices.DeleteFunc(candidates, func(h *home) bool { return compareHomes(h, best) != 0 })
	if len(equals) == 1 || !strings.Contains(best.folder, "/") {
		return best, packages
	}
	// docs/client/changelog.md and docs/server/changelog.md are two projects.
	for _, h := range equals {
		packages = append(packages, h.folder)
	}
	return &home{}, packages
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
	return !slices.ContainsFunc(h.loose, func(file string) bool { return plainTitle.MatchString(Stem(path.Base(file))) })
}

// hasCapitals tells a package's NEWS or History.md from a page called news.md.
func (h *home) hasCapitals() bool {
	return slices.ContainsFunc(h.loose, func(file string) bool { return path.Base(file) != strings.ToLower(path.Base(file)) })
}

func (h *home) isPackage() bool {
	return h.hasManifest && len(h.loose) == 1 && path.Base(h.loose[0]) == "CHANGELOG.md"
}

// preferred sets aside the files of one folder that tell the same history in another way.
func preferred(files []string) (main, aside []string) {
	has := func(test func(name string) bool) bool {
		return slices.ContainsFunc(files, func(file string) bool { return test(path.Base(file)) })
	}
	// A packager numbers releases in another way than the project does.
	packaged := has(func(name string) bool { return IsDebian(name) && strings.HasPrefix(Stem(name), "changelog") })
	hasNews := has(func(name string) bool { return Stem(name) == "news" && !IsDebian(name) })
	hasOriginal := has(func(name string) bool { return Subject(name) == "" })
	for _, file := range files {
		name := path.Base(file)
		switch {
		case hasOriginal && isLanguage(Subject(name)):
		case packaged && !IsDebian(name), hasNews && isCommitLog(name):
			aside = append(aside, file)
		default:
			main = append(main, file)
		}
	}
	return main, aside
}
