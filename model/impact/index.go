package impact

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/kubernetes"
	"changelens/model/wording"
)

// Index knows a library's subjects. It is never modified, so any goroutine may use it.
type Index struct {
	library *model.Library
	// reference is nil unless the library is Kubernetes'.
	reference *kubernetes.Reference
	// subjects has an API under its group and version alone.
	subjects map[string]*entry
	// gates maps a gate's squashed name to its name, and each beginning of that to "".
	gates map[string]string
	// hasWordGates says that some gate's name is an ordinary word.
	hasWordGates bool
	// kinds gives the reference's kinds in each group version.
	kinds    map[string][]string
	programs programs
}

// entry is a subject with the notes that name it, oldest first.
type entry struct {
	Subject
	notes []*model.Note
}

// NewIndex reads all the notes, which for Kubernetes is too slow for a window's own thread.
func NewIndex(library *model.Library) *Index {
	x := &Index{library: library, subjects: map[string]*entry{}, gates: map[string]string{}, kinds: map[string][]string{}}
	if slices.ContainsFunc(library.Releases, kubernetes.Owns) {
		x.addReference(kubernetes.Facts())
	}
	notes := distinctNotes(library)
	x.programs = programsOf(library, notes, x.isKubernetes())
	for _, note := range notes {
		x.discoverGates(note)
	}
	var p passage
	for _, note := range notes {
		p = passageIn(p.words, note, textOf(note))
		for _, name := range x.names(p) {
			entry := x.add(name.Subject)
			if len(entry.notes) == 0 || entry.notes[len(entry.notes)-1] != note {
				entry.notes = append(entry.notes, note)
			}
		}
	}
	return x
}

func (x *Index) isKubernetes() bool { return x.reference != nil }

// distinctNotes gives the oldest note for each way that a change is put, oldest first.
func distinctNotes(library *model.Library) []*model.Note {
	type put struct {
		change *model.Change
		text   string
	}
	seen := make(map[put]bool, len(library.Changes))
	var notes []*model.Note
	for _, note := range slices.Backward(library.Notes) {
		if key := (put{note.Change, note.Text}); note.Bump == nil && !seen[key] {
			seen[key] = true
			notes = append(notes, note)
		}
	}
	return notes
}

func textOf(note *model.Note) string {
	if note.Title == "" {
		return clipped(note.Text)
	}
	return clipped(note.Title + "\n" + clipped(note.Text))
}

// clipped bounds how much of a note is read, as each name is weighed against all of it.
func clipped(text string) string {
	const longestNote = 64 << 10
	return text[:min(len(text), longestNote)]
}

func (x *Index) add(subject Subject) *entry {
	found := x.subjects[subject.Name]
	if found == nil {
		found = &entry{Subject: subject}
		x.subjects[subject.Name] = found
	}
	if found.Sort == Setting {
		found.Sort = subject.Sort // one note that calls it a metric is enough
	}
	return found
}

func (x *Index) addGate(name string) {
	key := squashed(name)
	if x.gates[key] != "" {
		return
	}
	x.gates[key] = name
	x.add(Subject{name, Gate})
	for end := 1; end < len(key); end++ {
		if _, known := x.gates[key[:end]]; !known {
			x.gates[key[:end]] = ""
		}
	}
}

// discoverGates runs before the other names are read, as most notes that name a gate do not call it one.
func (x *Index) discoverGates(note *model.Note) {
	if lower := asciiLower(note.Text); !strings.Contains(lower, "gate") && !strings.Contains(lower, "feature flag") {
		return
	}
	for sentence := range wording.Sentences(clipped(note.Text)) {
		p := passageOf(note, sentence.Text)
		for i, word := range p.words {
			isWord := isPlain(word.text)
			if isWord && (x.isKubernetes() || p.lower(i-1) != "flag" && p.lower(i+1) != "feature") {
				continue
			}
			if !isCamel(word.text) && !x.programs.isOwn(word.text) && p.isGate(i) && (!isWord || strings.Contains(clipped(note.Markdown), "`"+word.text+"`")) {
				x.addGate(word.text)
				x.hasWordGates = x.hasWordGates || isWord
			}
		}
	}
}

// Subject gives the subject that a text is, however it is spelled: "ephemeral containers", "--flag=value". It is cheap.
func (x *Index) Subject(text string) (Subject, bool) {
	text = strings.Trim(strings.Join(strings.Fields(text), " "), "\"'`")
	text, _, _ = strings.Cut(text, "=")
	version, kind, _ := strings.Cut(text, " ")
	if entry := x.subjects[strings.ToLower(version)]; entry != nil && entry.Sort == API && strings.Contains(version, "/") && !strings.Contains(kind, " ") {
		return x.apiSubject(entry.Name, kind)
	}
	for _, spelling := range []string{text, x.gates[squashed(text)], strings.ToLower(text), "--" + text} {
		entry := x.subjects[spelling]
		if entry == nil || entry.Sort == API || spelling != text && (wordsIn(spelling) < 2 || text[0] == '-' && entry.Sort != Flag) {
			continue
		}
		return entry.Subject, true
	}
	return x.soleAPI(text)
}

// Named gives the subjects that a note names, each spelling once, in order.
func (x *Index) Named(note *model.Note) []Named {
	var all []Named
	for sentence := range wording.Sentences(textOf(note)) {
		p := passageOf(note, sentence.Text)
		for _, name := range x.names(p) {
			entry := x.subjects[name.Name]
			if entry == nil || entry.Sort == API && !strings.Contains(name.Name, "/") {
				continue
			}
			named := Named{entry.Subject, p.text[name.start:name.end]}
			if kinds := x.kindsNamed(p, name); len(kinds) == 1 {
				named.Name += " " + kinds[0]
			}
			if !slices.Contains(all, named) {
				all = append(all, named)
			}
		}
	}
	return all
}
