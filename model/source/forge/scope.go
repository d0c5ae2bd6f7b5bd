package forge

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/internal/tagname"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// scope is the part of a repository that a location is about: all of it, a folder, or a package.
type scope struct {
	address hosting.Address
	files   store.FileSet
}

// languages stand for the package in the tags of repositories that release one for each.
var languages = []string{"py", "python", "rs", "rust", "js", "node", "npm", "go"}

func (s scope) isWhole() bool { return s.address.Package == "" && s.files.Folder == "" }

func (s scope) repositoryName() string { return path.Base(s.address.Project) }

func (s scope) folder() string { return cmp.Or(s.address.Folder, s.files.Folder) }

// isMain reports whether the package is the one that the repository is named for.
func (s scope) isMain() bool {
	if s.address.Package == "" {
		return tagname.IsLike(s.repositoryName(), "", s.folder())
	}
	return tagname.IsLike(s.repositoryName(), s.address.Package, "")
}

// isAmongOthers reports whether the files show that the repository has several packages.
func (s scope) isAmongOthers() bool {
	return s.files.Member || s.folder() != "" || len(s.files.Packages) > 0
}

// sharesRoot reports whether the whole repository's notes are known to be the package's too.
func (s scope) sharesRoot() bool {
	return s.files.Standing == store.AtRoot || s.files.Standing == store.InStep
}

// likest picks the package's among prefixes or names.
func (s scope) likest(names []string) []string {
	return tagname.Likest(names, s.address.Package, s.folder())
}

// shared counts the versions that both a file and the tags have.
func shared(told, tagged []model.Version) int {
	isTagged := map[string]bool{}
	for _, version := range tagged {
		isTagged[version.Canonical()] = true
	}
	count := 0
	for _, version := range told {
		if isTagged[version.Canonical()] {
			count++
		}
	}
	return count
}

// inStep reports whether a file and the tags number one thing. A version or two may be the same by chance.
func inStep(told, tagged []model.Version) bool {
	count := shared(told, tagged)
	return count >= 2 && 3*count > 2*min(len(told), len(tagged))
}

// packagesIn gives the names that a changelog's releases have, in order.
func packagesIn(told []*model.Release) []string {
	var names []string
	for _, release := range told {
		if release.Package != "" && !slices.Contains(names, release.Package) {
			names = append(names, release.Package)
		}
	}
	return names
}

// ownIn drops the releases of other packages from what a changelog of several tells.
func (s scope) ownIn(told []*model.Release) []*model.Release {
	names := packagesIn(told)
	if s.address.Package == "" || len(names) < 2 {
		return told
	}
	own := s.likest(names)
	if len(own) == 0 || s.isMain() {
		own = append(own, "")
	}
	isAnothers := func(release *model.Release) bool { return !slices.Contains(own, release.Package) }
	return slices.DeleteFunc(slices.Clone(told), isAnothers)
}

// ownTags gives the releases of a folder or a package. Tags with no prefix are the whole repository's. They count for
// its main package, for one that is released in step with it, and for one that has nothing else.
func (s scope) ownTags(all tags, told []*model.Release) tags {
	own := s.ownPrefixes(all.prefixes())
	common := append(tagname.Likest(all.prefixes(), s.repositoryName(), ""), "")
	inFile := reading.VersionsOf(told)
	ofWhole := all.with(common...).versions()
	takesCommon := s.isMain() || len(own) == 0 || s.files.Standing == store.InStep
	if hasOwnFile := s.files.Folder != "" && len(told) > 0; hasOwnFile {
		takesCommon = s.isMain() && shared(inFile, ofWhole) > 0 || len(own) == 0 && inStep(inFile, ofWhole)
	}
	if takesCommon {
		own = append(own, common...)
	}
	return all.with(own...)
}

func (s scope) ownPrefixes(prefixes []string) []string {
	own := s.likest(prefixes)
	if len(own) > 0 || s.address.Package == "" || !s.isMain() {
		return own
	}
	own = slices.DeleteFunc(prefixes, func(prefix string) bool {
		return !slices.Contains(languages, strings.ToLower(prefix))
	})
	if len(own) > 1 { // nothing says which of them is this package's
		return nil
	}
	return own
}

// settled is what belongs to a scope, with equal package names for equal packages.
type settled struct {
	told []*model.Release
	tags tags
	// borrowed says that all there is, is the whole repository's. It is left out if the package stands apart.
	borrowed bool
}

func (s scope) settle(told []*model.Release, all tags) settled {
	if s.isWhole() {
		s.namePackages(told, all)
		return settled{told: told, tags: all}
	}
	told = s.ownIn(told)
	own := s.ownTags(all, told)
	hasOwnTags := len(s.likest(own.prefixes())) > 0
	isRootsFile := s.files.Folder == "" && !s.isMain() && !s.sharesRoot()
	if hasOwnTags && isRootsFile && !inStep(reading.VersionsOf(told), own.versions()) {
		// The root's changelog is another package's, but for what it tells under this one's name.
		told = slices.DeleteFunc(told, func(r *model.Release) bool { return len(s.likest([]string{r.Package})) == 0 })
	}
	hasOwnFile := len(told) > 0 && (s.files.Folder != "" || told[0].Package != "")
	isMonorepo := s.isAmongOthers() || len(all.prefixes()) > 1
	hasOwnNotes := hasOwnTags || hasOwnFile || s.isMain()
	borrowed := isMonorepo && !hasOwnNotes && len(told)+len(own) > 0
	if borrowed && s.files.Standing == store.Apart {
		return settled{borrowed: true}
	}
	for i := range own {
		own[i].Package = ""
	}
	if s.address.Package != "" {
		for _, release := range told {
			release.Package = ""
		}
	} else if len(own) > 0 {
		s.namePackages(told, own)
	}
	return settled{told: told, tags: own, borrowed: borrowed}
}

// namePackages gives one name to the project's own releases, however its file and its tags have spelt it.
func (s scope) namePackages(told []*model.Release, all tags) {
	if inFile := packagesIn(told); len(inFile) > 1 {
		names := map[string]string{}
		for _, prefix := range all.prefixes() {
			names[prefix] = append(tagname.Likest(inFile, prefix, ""), prefix)[0]
		}
		for i := range all {
			all[i].Package = names[all[i].Package]
		}
		return
	}
	own := s.projectsPrefixes(told, all)
	others := slices.DeleteFunc(all.prefixes(), func(prefix string) bool {
		return prefix == "" || slices.Contains(own, prefix)
	})
	name := ""
	// A library takes a lone name for the project's own, so beside one other package this needs a name too.
	if len(others) == 1 || len(others) > 1 && len(own) > 0 {
		name = append(own, s.repositoryName())[0]
	}
	for _, release := range told {
		release.Package = name
	}
	for i := range all {
		if !slices.Contains(others, all[i].Package) {
			all[i].Package = name
		}
	}
}

// projectsPrefixes gives those with the repository's name, or else the one that best fits the changelog.
func (s scope) projectsPrefixes(told []*model.Release, all tags) []string {
	prefixes := all.prefixes()
	own := tagname.Likest(prefixes, s.repositoryName(), "")
	if len(own) > 0 || len(prefixes) == 0 || slices.Contains(prefixes, "") {
		return own
	}
	inFile := reading.VersionsOf(told)
	fit := func(prefix string) int { return shared(inFile, all.with(prefix).versions()) }
	best := slices.MaxFunc(prefixes, func(a, b string) int { return fit(a) - fit(b) })
	if len(prefixes) == 1 || fit(best) > 0 {
		return []string{best}
	}
	return nil
}
