package claim

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
)

// soleKind gives the kind of an API that takes the kind with it, which notes then name without a version.
func (g *Glossary) soleKind(subject model.Subject) (model.Subject, bool) {
	if subject.Sort != model.SortAPI {
		return noSubject, false
	}
	_, kind, _ := strings.Cut(subject.Name, " ")
	last, found := g.Reference.LastVersionOf(kind)
	return model.Subject{Name: kind}, found && last == subject
}

// isAPI reports whether a version in a passage is the subject's.
// A bare one such as v1beta2 needs its kind or its group beside it.
func (g *Glossary) isAPI(p passage, found name, subject model.Subject) bool {
	version, kind, _ := strings.Cut(subject.Name, " ")
	group, bare, _ := strings.Cut(version, "/")
	if found.Name != version && found.Name != bare {
		return false
	}
	kinds := g.kindsNamed(p, found)
	hasKind := slices.ContainsFunc(kinds, func(named string) bool {
		return strings.TrimSuffix(named, "s") == strings.TrimSuffix(kind, "s")
	})
	isInReference := len(g.Reference.Kinds[version]) > 0
	switch {
	case found.Name == version:
		// A stable version is named in passing, for any of its many kinds.
		return hasKind || kind == "" || len(kinds) == 0 && IsUnstable(bare)
	case g.Profile.IsOthersGroup(group):
		return false
	case len(kinds) > 0:
		return hasKind && (isInReference || spelling.Words(kind) > 1)
	}
	owner, _, _ := strings.Cut(group, ".")
	return !isInReference && g.isAPIOf(spelling.Squash(owner), p, found)
}

var apiNouns = spelling.SetOf("api apis config configuration format version versions")

// isAPIOf tells "kubeadm: the v1beta2 API" from "kubeadm: the v1beta2 scheduler API".
func (g *Glossary) isAPIOf(owner string, p passage, found name) bool {
	const beside = 3
	at := p.indexOf(found)
	isOwned := spelling.Squash(labelOf(p.note)) == owner
	isAPI := false
	for offset := -beside; offset <= beside; offset++ {
		word := spelling.Squash(p.word(at + offset))
		program := g.Programs.Own(word)
		if isClose := -beside < offset && offset < beside; isClose && program != "" && spelling.Squash(program) != owner {
			return false
		}
		isOwned = isOwned || word == owner
		isAPI = isAPI || apiNouns[word]
	}
	return isOwned && isAPI
}

// kindsNamed gives the kinds of which a sentence names an API version:
// any that the reference knows, or those beside the version.
func (g *Glossary) kindsNamed(p passage, version name) []string {
	if version.Sort != model.SortAPI {
		return nil
	}
	known := g.Reference.Kinds[version.Name]
	if len(known) == 0 {
		return p.kindsBeside(p.indexOf(version))
	}
	var kinds []string
	for _, kind := range known {
		// HasWord adds the last s of a plural.
		stems := []string{kind, kind + "e", strings.TrimSuffix(kind, "y") + "ie"}
		if slices.ContainsFunc(stems, func(stem string) bool { return spelling.HasWord(p.text, stem) }) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

var (
	kindLinks = spelling.SetOf("api apis version versions of and in the")
	notKinds  = spelling.SetOf(`API APIs The GA Beta Alpha Kubernetes Kubeadm Kubelet Remove Removed Deprecate Deprecated
		Add Added Use Drop Promote Support In All`)
)

func (p passage) kindsBeside(at int) []string {
	var kinds []string
	for _, step := range []int{1, -1} {
		for i := at + step; p.word(i) != ""; i += step {
			if strings.ContainsAny(p.gap(min(i, i-step)), ":.(") {
				break
			}
			if p.isKindAt(i) {
				kinds = append(kinds, p.word(i))
			} else if !kindLinks[p.lower(i)] {
				break
			}
		}
	}
	return kinds
}

func (p passage) isKindAt(i int) bool {
	text := p.word(i)
	if !ascii.IsUpper(text[0]) || notKinds[text] {
		return false
	}
	return spelling.IsPascal(text) || i > 0 && spelling.IsPlain(text)
}
