// Package layout chooses a project's changelogs from a list of its paths. It reads nothing, so a checkout, an installed
// package and a remote repository are all treated alike. Paths have forward slashes.
package layout

import (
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
	// Fragments are the notes that wait for the next release, a file each. They add to whichever changelog is read.
	Fragments []string
	// Doubtful are files such as RELEASE.md, which are changelogs only if they name several releases.
	// They are for want of Files.
	Doubtful []string
	// Packages are the folders below that have changelogs of their own. They are other projects:
	// Choose again for one of them.
	Packages []string
}

// Choose finds the changelogs of the project in a folder, which is "" for the root of the paths.
func Choose(paths []string, folder string) Choice {
	folder = strings.Trim(path.Clean("/"+folder), "/")
	s := survey{inNotes: isNotes(path.Base(folder)), homes: map[string]*home{}}
	var fragments []string
	for _, full := range slices.Sorted(slices.Values(paths)) {
		below, found := strings.CutPrefix(full, folder+"/")
		switch {
		case !found && folder != "":
		case strings.Contains(below, "/") && !Enters(path.Dir(below)):
		case IsFragment(full):
			fragments = append(fragments, below)
		default:
			s.add(full, below)
		}
	}
	groups, packages := s.choose()
	groups = slices.DeleteFunc(groups, func(files []string) bool { return len(files) == 0 })
	choice := Choice{Doubtful: s.home(nil).doubtful}
	if len(groups) > 0 {
		choice.Files = groups[0]
		choice.Fallbacks = groups[1:]
	}
	for _, below := range fragments {
		if s.fragmentOwner(strings.Split(path.Dir(below), "/")) == s.home(nil) {
			choice.Fragments = append(choice.Fragments, path.Join(folder, below))
		}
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
	// data are kept as YAML, TOML or XML. A changelog in text is mostly made from them, and goes first.
	data []string
	// spare are only read where there is nothing else: a folder of notes' index, or files named by version alone.
	spare       []string
	doubtful    []string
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
	name := parts[len(parts)-1]
	folders := parts[:len(parts)-1]
	if isData(name) && holdsData(folders, name) {
		s.home(nil).data = append(s.home(nil).data, full)
	}
	if !Matters(name) || isData(name) {
		return
	}
	owner, filed := s.ownerOf(folders)
	for len(owner) > 1 && isDocuments(owner[0]) && plainFolders[owner[len(owner)-1]] {
		owner = owner[:len(owner)-1]
	}
	h := s.home(owner)
	switch {
	case name == "package.json":
		h.hasManifest = true
	case isIndex(name) && len(folders) > 0:
		if last := strings.ToLower(folders[len(folders)-1]); isNotes(last) && plainTitle().MatchString(last) {
			h.spare = append(h.spare, full)
		}
	case isIndex(name), isDoubtful(name):
		if s.inNotes || isDoubtful(name) {
			h.doubtful = append(h.doubtful, full)
		}
	case filed:
		h.filed = append(h.filed, full)
	case !IsChangelog(name):
		if len(folders) == 0 && Subject(name) == "" {
			h.spare = append(h.spare, full)
		}
	case len(folders) == 0, Subject(name) == "", hasPlainTitle(name) && !slices.ContainsFunc(folders, isDocuments):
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

// mostHomes bounds the places in the documentation that are tried.
const mostHomes = 3

// choose gives the groups of files, best first, and the packages' folders.
func (s survey) choose() (groups [][]string, packages []string) {
	root := s.home(nil)
	homes, packages := s.documents()
	homes = append(homes, &home{})
	documents := homes[0]
	files := slices.Concat(root.loose, root.filed, documents.filed)
	isSure := func(file string) bool { return !mayBePolicy(file) }
	hasOwn := len(root.filed) > 0 || slices.ContainsFunc(root.loose, isSure)
	var copies []string
	for _, file := range documents.loose {
		// Beside a changelog, the documents' page of that name is a copy of it; CHANGELOG-v1.md holds more.
		if hasOwn && IsUsualName(path.Base(file)) {
			copies = append(copies, file)
		} else {
			files = append(files, file)
		}
	}
	main, aside := preferred(files)
	groups = [][]string{main, aside, copies}
	for _, other := range homes[1:min(len(homes), mostHomes)] {
		groups = append(groups, slices.Concat(other.loose, other.filed))
	}
	isOther := func(file string) bool { return path.Base(file) != "changelog" }
	packaging := slices.DeleteFunc(s.home([]string{"debian"}).loose, isOther)
	return append(groups, bestData(root.data), root.spare, documents.spare, packaging), packages
}

// preferred sets aside the files of one folder that tell the same history in another way.
func preferred(files []string) (main, aside []string) {
	has := func(test func(name string) bool) bool {
		return slices.ContainsFunc(files, func(file string) bool { return test(path.Base(file)) })
	}
	// A packager numbers releases in another way than the project does.
	packaged := has(func(name string) bool { return unpackedName(name) == "changelog.debian" })
	hasNews := has(func(name string) bool { return Stem(name) == "news" && !IsDebian(name) })
	hasOriginal := has(func(name string) bool { return Subject(name) == "" })
	hasPlain := slices.ContainsFunc(files, func(file string) bool {
		name := path.Base(file)
		return hasPlainTitle(name) && !isCommitLog(name) || hasPlainTitle(path.Base(path.Dir(file)))
	})
	for _, file := range files {
		name := path.Base(file)
		switch {
		case hasOriginal && isLanguage(Subject(name)):
		case packaged && !IsDebian(name), hasNews && isCommitLog(name), hasPlain && mayBePolicy(file):
			aside = append(aside, file)
		default:
			main = append(main, file)
		}
	}
	return main, aside
}
