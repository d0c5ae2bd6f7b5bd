package source

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/forge"
)

// tagged is a forge's release with what its tag names.
type tagged struct {
	forge.Tag
	release forge.Release
}

// tagsOf also gives the tags that have a number but name no version. Those without one, such as "nightly", are moving marks.
func tagsOf(releases []forge.Release) (tags []tagged, unread []string) {
	for _, release := range releases {
		if tag, ok := forge.TagOf(release); ok {
			tags = append(tags, tagged{tag, release})
		} else if strings.ContainsAny(release.Tag, "0123456789") {
			unread = append(unread, release.Tag)
		}
	}
	return tags, unread
}

// scope is the part of a repository that a location is about: all of it, a folder, or a package.
type scope struct {
	address forge.Address
	files   fileSet
}

// languages stand for the package in the tags of repositories that release one for each.
var languages = []string{"py", "python", "rs", "rust", "js", "node", "npm", "go"}

func (s scope) isWhole() bool { return s.address.Package == "" && s.files.Folder == "" }

func (s scope) repositoryName() string { return path.Base(s.address.Project) }

func (s scope) folder() string { return cmp.Or(s.address.Folder, s.files.Folder) }

// isMain reports whether the package is the one that the repository is named for.
func (s scope) isMain() bool {
	return forge.Likeness(s.repositoryName(), s.address.Package, "") > 0 || s.address.Package == "" && forge.Likeness(s.repositoryName(), "", s.folder()) > 0
}

func prefixesOf(tags []tagged) []string {
	seen := map[string]bool{}
	var prefixes []string
	for _, tag := range tags {
		if !seen[tag.Package] {
			seen[tag.Package], prefixes = true, append(prefixes, tag.Package)
		}
	}
	return prefixes
}

func withPrefix(tags []tagged, prefixes ...string) []tagged {
	return slices.DeleteFunc(slices.Clone(tags), func(tag tagged) bool { return !slices.Contains(prefixes, tag.Package) })
}

// shared counts the versions that both a file and the tags have.
func shared(told []*model.Release, tags []tagged) int {
	versions, count := map[string]bool{}, 0
	for _, tag := range tags {
		versions[tag.Version.Canonical()] = true
	}
	for _, release := range told {
		if versions[release.Version.Canonical()] {
			count++
		}
	}
	return count
}

// inStep reports whether a file and the tags number one thing. A version or two may be the same by chance.
func inStep(told []*model.Release, tags []tagged) bool {
	count := shared(told, tags)
	return count >= 2 && 3*count > 2*min(len(told), len(tags))
}

// ownIn drops the releases of other packages from what a changelog of several tells.
func (s scope) ownIn(told []*model.Release) []*model.Release {
	var names []string
	for _, release := range told {
		names = append(names, release.Package)
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if s.address.Package == "" || len(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })) < 2 {
		return told
	}
	own := forge.Likest(names, s.address.Package, s.folder())
	if len(own) == 0 || s.isMain() {
		own = append(own, "")
	}
	return slices.DeleteFunc(slices.Clone(told), func(r *model.Release) bool { return !slices.Contains(own, r.Package) })
}

// ownTags gives the releases of a folder or a package. Tags with no prefix are the whole repository's: they count for its main
// package, for one that is released in step with it, and for one that has nothing else.
func (s scope) ownTags(tags []tagged, told []*model.Release) []tagged {
	prefixes := prefixesOf(tags)
	own := forge.Likest(prefixes, s.address.Package, s.folder())
	if len(own) == 0 && s.address.Package != "" && s.isMain() {
		own = slices.DeleteFunc(slices.Clone(prefixes), func(prefix string) bool { return !slices.Contains(languages, strings.ToLower(prefix)) })
		if len(own) > 1 { // nothing says which of them is this package's
			own = nil
		}
	}
	common := append(forge.Likest(prefixes, s.repositoryName(), ""), "")
	hasOwnFile := s.files.Folder != "" && len(told) > 0
	ofAll := withPrefix(tags, common...)
	if s.isMain() && (!hasOwnFile || shared(told, ofAll) > 0) || len(own) == 0 && (!hasOwnFile || inStep(told, ofAll)) {
		own = append(own, common...)
	}
	return withPrefix(tags, own...)
}

// settle gives the releases and tags that belong to the scope, with equal package names for equal packages.
// borrowed says that they are the whole repository's, for want of the package's own.
func (s scope) settle(told []*model.Release, tags []tagged) (_ []*model.Release, _ []tagged, borrowed bool) {
	if s.isWhole() {
		s.namePackages(told, tags)
		return told, tags, false
	}
	told = s.ownIn(told)
	own := s.ownTags(tags, told)
	named := len(forge.Likest(prefixesOf(own), s.address.Package, s.folder())) > 0
	if named && s.files.Folder == "" && !s.isMain() && !inStep(told, own) {
		// The root's changelog is another package's, but for what it tells under this one's name.
		told = slices.DeleteFunc(told, func(r *model.Release) bool { return forge.Likeness(r.Package, s.address.Package, s.folder()) == 0 })
	}
	hasOwnFile := len(told) > 0 && (s.files.Folder != "" || told[0].Package != "")
	isMonorepo := s.files.Member || s.folder() != "" || len(s.files.Packages) > 0 || len(prefixesOf(tags)) > 1
	borrowed = isMonorepo && !named && !hasOwnFile && !s.isMain() && len(told)+len(own) > 0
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
	return told, own, borrowed
}

// namePackages gives one name to the project's own releases, however its file and its tags have spelt it over the years.
func (s scope) namePackages(told []*model.Release, tags []tagged) {
	prefixes := prefixesOf(tags)
	var inFile []string
	for _, release := range told {
		if release.Package != "" && !slices.Contains(inFile, release.Package) {
			inFile = append(inFile, release.Package)
		}
	}
	if len(inFile) > 1 {
		names := map[string]string{}
		for _, prefix := range prefixes {
			names[prefix] = append(forge.Likest(inFile, prefix, ""), prefix)[0]
		}
		for i := range tags {
			tags[i].Package = names[tags[i].Package]
		}
		return
	}
	own := forge.Likest(prefixes, s.repositoryName(), "")
	if len(own) == 0 && !slices.Contains(prefixes, "") && len(prefixes) > 0 {
		best := slices.MaxFunc(prefixes, func(a, b string) int { return shared(told, withPrefix(tags, a)) - shared(told, withPrefix(tags, b)) })
		if len(prefixes) == 1 || shared(told, withPrefix(tags, best)) > 0 {
			own = []string{best}
		}
	}
	others := slices.DeleteFunc(prefixes, func(prefix string) bool { return prefix == "" || slices.Contains(own, prefix) })
	name := ""
	// A library takes a lone name for the project's own, so beside one other package this needs a name too.
	if len(others) == 1 || len(others) > 1 && len(own) > 0 {
		name = append(own, s.repositoryName())[0]
	}
	for _, release := range told {
		release.Package = name
	}
	for i := range tags {
		if !slices.Contains(others, tags[i].Package) {
			tags[i].Package = name
		}
	}
}
