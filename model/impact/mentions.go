package impact

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/wording"
)

// notesOn gives the notes that may name a subject, oldest first.
func (x *Index) notesOn(subject Subject) []*model.Note {
	switch subject.Sort {
	case Word:
		return slices.DeleteFunc(distinctNotes(x.library), func(note *model.Note) bool { return len(findLoosely(textOf(note), subject)) == 0 })
	case API:
		version, _, _ := strings.Cut(subject.Name, " ")
		_, bare, _ := strings.Cut(version, "/")
		notes := slices.Concat(x.notesNaming(version), x.notesNaming(bare))
		if kind, sole := x.soleKind(subject); sole {
			notes = append(notes, x.notesOn(kind)...)
		}
		slices.SortStableFunc(notes, func(a, b *model.Note) int {
			return cmp.Or(cmp.Compare(b.Release.Rank(), a.Release.Rank()), cmp.Compare(a.Line, b.Line))
		})
		return slices.Compact(notes)
	case Flag:
		// Notes often leave out the dashes.
		notes := slices.Concat(x.notesNaming(subject.Name), x.notesNaming(subject.Name[2:]), x.notesNaming(x.familyOf(subject)))
		slices.SortStableFunc(notes, func(a, b *model.Note) int { return cmp.Compare(b.Release.Rank(), a.Release.Rank()) })
		return notes
	}
	return x.notesNaming(subject.Name)
}

func (x *Index) notesNaming(name string) []*model.Note {
	if entry := x.subjects[name]; entry != nil {
		return entry.notes
	}
	return nil
}

// mentionsIn gives each sentence of a note that names a subject.
func (x *Index) mentionsIn(note *model.Note, subject Subject) []Mention {
	var mentions []Mention
	for sentence := range wording.Sentences(textOf(note)) {
		if found := x.find(passageOf(note, sentence.Text), subject); len(found) > 0 {
			mentions = append(mentions, Mention{shown(note), sentence.Text, sentence.Text[found[0].start:found[0].end]})
		}
	}
	return mentions
}

// find gives the places where a passage names a subject.
func (x *Index) find(p passage, subject Subject) []name {
	if subject.Sort == Word {
		return findLoosely(p.text, subject)
	}
	if kind, sole := x.soleKind(subject); sole && !strings.Contains(p.text, "/v1") {
		return findLoosely(p.text, kind)
	}
	return slices.DeleteFunc(x.names(p), func(found name) bool {
		if subject.Sort == API {
			return found.Sort != API || !x.isAPI(p, found, subject)
		}
		return found.Name != subject.Name && (subject.Sort != Flag || found.Name != subject.Name[2:] && found.Name != x.familyOf(subject))
	})
}

// findLoosely finds a Word as it is, failing that a text with all its parts: "not mentioned" must be safe to believe.
// Only a flag must be whole.
func findLoosely(text string, word Subject) []name {
	if bare, isFlag := strings.CutPrefix(word.Name, "--"); isFlag && strings.ContainsAny(bare, "-.") && strings.Contains(text, bare) {
		for start, token := range tokens(text) {
			if token == bare { // notes often leave out the dashes
				return []name{{word, start, start + len(bare)}}
			}
		}
	}
	parts, lower := strings.Fields(asciiLower(word.Name)), asciiLower(text)
	if len(parts) == 0 || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(lower, part) }) {
		return nil
	}
	if at := findWord(text, word.Name); at >= 0 {
		return []name{{word, at, at + len(word.Name)}}
	}
	if strings.HasPrefix(word.Name, "--") {
		return nil
	}
	last := parts[len(parts)-1]
	at := strings.Index(lower, last)
	return []name{{word, at, at + len(last)}}
}

// soleKind gives the kind of an API that takes the kind with it, which notes then name without a version.
func (x *Index) soleKind(subject Subject) (Subject, bool) {
	if subject.Sort != API {
		return Subject{}, false
	}
	_, kind, _ := strings.Cut(subject.Name, " ")
	last, found := x.soleAPI(kind)
	return Subject{Name: kind}, found && last == subject
}

// isAPI reports whether a version in a passage is the subject's. A bare one such as v1beta2 needs its kind or its group beside it.
func (x *Index) isAPI(p passage, found name, subject Subject) bool {
	version, kind, _ := strings.Cut(subject.Name, " ")
	group, bare, _ := strings.Cut(version, "/")
	if found.Name != version && found.Name != bare {
		return false
	}
	kinds := x.kindsNamed(p, found)
	named := slices.ContainsFunc(kinds, func(named string) bool { return strings.TrimSuffix(named, "s") == strings.TrimSuffix(kind, "s") })
	if found.Name == version {
		// A stable version is named in passing, for any of its many kinds.
		return named || kind == "" || len(kinds) == 0 && bareAPI.MatchString(bare)
	}
	switch {
	case x.isKubernetes() && strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io"):
		return false // a custom resource
	case named || len(kinds) > 0:
		return named && (len(x.kinds[version]) > 0 || wordsIn(kind) > 1)
	}
	owner, _, _ := strings.Cut(group, ".")
	return len(x.kinds[version]) == 0 && x.isAPIOf(squashed(owner), p, found)
}

var apiNouns = setOf("api apis config configuration format version versions")

// isAPIOf tells "kubeadm: the v1beta2 API" from "kubeadm: the v1beta2 scheduler API".
func (x *Index) isAPIOf(owner string, p passage, found name) bool {
	const beside = 3
	at := slices.IndexFunc(p.words, func(w word) bool { return w.start == found.start })
	owned, isAPI := squashed(labelOf(p.note)) == owner, false
	for i := at - beside; i <= at+beside; i++ {
		word := squashed(p.lower(i))
		if program := x.programs.own[word]; program != "" && squashed(program) != owner && max(i-at, at-i) < beside {
			return false
		}
		owned, isAPI = owned || word == owner, isAPI || apiNouns[word]
	}
	return owned && isAPI
}

// labelOf gives the word before a colon at the start of a note, such as "Kubelet", or "".
func labelOf(note *model.Note) string {
	text := strings.TrimLeft(note.Text, "[")
	for _, prefix := range []string{"ACTION REQUIRED: ", "Action required: ", "action required] "} {
		text = strings.TrimPrefix(text, prefix)
	}
	label, _, found := strings.Cut(text[:min(len(text), 40)], ": ")
	if !found || strings.ContainsAny(label, " \n") {
		return ""
	}
	return label
}
