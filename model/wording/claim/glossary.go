// Package claim reads which flags, gates, APIs, metrics and settings a note names, and what it claims of their stages.
// It stands on wording's sentences and statements.
package claim

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
	"changelens/model/profile"
	"changelens/model/wording"
)

// Glossary knows the subjects of some notes. It is never modified, so any goroutine may use it.
type Glossary struct {
	Profile   *profile.Profile
	Reference *profile.Reference
	Programs  *profile.Programs
	// HasWordGates says that some gate's name is an ordinary word.
	HasWordGates bool

	// notes run oldest first.
	notes []*model.Note
	// entries has an API under its group and version alone.
	entries map[string]*Entry
	// gates maps a gate's squashed name to its name, and each beginning of that to "".
	gates map[string]string
}

// Entry is a subject with the notes that name it, oldest first.
type Entry struct {
	model.Subject
	notes []*model.Note
}

// NewGlossary reads notes, which run oldest first. Project is what the caller knows their project as, or empty.
func NewGlossary(of *profile.Profile, project string, notes []*model.Note) *Glossary {
	g := &Glossary{
		Profile:   of,
		Reference: of.Reference(),
		Programs:  profile.NewPrograms(of.Programs),
		notes:     notes,
		entries:   map[string]*Entry{},
		gates:     map[string]string{},
	}
	g.addProfile()
	if !g.Programs.Complete {
		guessPrograms(g.Programs, project, notes)
	}
	for _, note := range notes {
		g.discoverGates(note)
	}
	var p passage
	for _, note := range notes {
		p = passageIn(p.words, note, textOf(note))
		for _, name := range g.names(p) {
			entry := g.add(name.Subject)
			if len(entry.notes) == 0 || entry.notes[len(entry.notes)-1] != note {
				entry.notes = append(entry.notes, note)
			}
		}
	}
	return g
}

func (g *Glossary) addProfile() {
	for _, gate := range slices.Sorted(maps.Keys(g.Reference.Gates)) {
		g.addGate(gate)
	}
	for _, family := range g.Profile.FlagFamilies {
		for flag := range family {
			g.add(flagNamed(flag))
		}
	}
	for version := range g.Reference.Kinds {
		g.add(profile.APIOf(version, ""))
	}
	for subject := range g.Reference.Facts {
		g.add(subject)
	}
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

func (g *Glossary) add(subject model.Subject) *Entry {
	found := g.entries[subject.Name]
	if found == nil {
		found = &Entry{Subject: subject}
		g.entries[subject.Name] = found
	}
	if found.Sort == model.SortSetting {
		found.Sort = subject.Sort // one note that calls it a metric is enough
	}
	return found
}

func (g *Glossary) addGate(name string) {
	key := spelling.Squash(name)
	if g.gates[key] != "" {
		return
	}
	g.gates[key] = name
	g.add(model.Subject{Name: name, Sort: model.SortGate})
	for end := 1; end < len(key); end++ {
		if _, known := g.gates[key[:end]]; !known {
			g.gates[key[:end]] = ""
		}
	}
}

// discoverGates runs before the other names are read, as most notes that name a gate do not call it one.
func (g *Glossary) discoverGates(note *model.Note) {
	lower := spelling.Lower(note.Text)
	if !strings.Contains(lower, "gate") && !strings.Contains(lower, "feature flag") {
		return
	}
	for sentence := range wording.Sentences(clipped(note.Text)) {
		p := passageOf(note, sentence.Text)
		for i, word := range p.words {
			isWord := spelling.IsPlain(word.text)
			if isWord && (g.Profile.Regular || !p.isWordGate(i)) {
				continue
			}
			if !spelling.IsCamel(word.text) && g.Programs.Own(word.text) == "" && p.isGate(i) {
				g.addGate(word.text)
				g.HasWordGates = g.HasWordGates || isWord
			}
		}
	}
}

// isWordGate reports whether an ordinary word is set as code, right beside "feature flag".
func (p passage) isWordGate(i int) bool {
	isBeside := p.lower(i-1) == "flag" || p.lower(i+1) == "feature"
	return isBeside && strings.Contains(clipped(p.note.Markdown), "`"+p.words[i].text+"`")
}

// Entry gives the subject with exactly this name, or nil.
func (g *Glossary) Entry(name string) *Entry { return g.entries[name] }

// Names yields the name of every entry.
func (g *Glossary) Names() iter.Seq[string] { return maps.Keys(g.entries) }

// Subject gives the subject that a text is, however it is spelled: "ephemeral containers", "--flag=value". It is cheap.
func (g *Glossary) Subject(text string) (model.Subject, bool) {
	text = strings.Trim(strings.Join(strings.Fields(text), " "), "\"'`")
	if entry := g.entries[text]; entry != nil && entry.Sort != model.SortAPI {
		return entry.Subject, true
	}
	text, _, _ = strings.Cut(text, "=")
	version, kind, _ := strings.Cut(text, " ")
	version = strings.ToLower(version)
	if g.isGroupVersion(version) && !strings.Contains(kind, " ") {
		return g.apiSubject(version, kind)
	}
	for _, name := range []string{text, g.gates[spelling.Squash(text)], strings.ToLower(text), "--" + text} {
		if entry := g.entries[name]; entry != nil && entry.isSpelled(text) {
			return entry.Subject, true
		}
	}
	return g.Reference.LastVersionOf(text)
}

func (g *Glossary) isGroupVersion(name string) bool {
	entry := g.entries[name]
	return entry != nil && entry.Sort == model.SortAPI && strings.Contains(name, "/")
}

// isSpelled reports whether a text that is close to the entry's name can be taken for it.
func (e *Entry) isSpelled(text string) bool {
	switch {
	case e.Sort == model.SortAPI:
		return false
	case e.Name == text:
		return true
	case strings.HasPrefix(text, "-") && e.Sort != model.SortFlag:
		return false
	}
	return spelling.Words(e.Name) > 1
}

func (g *Glossary) apiSubject(version, kind string) (model.Subject, bool) {
	for _, known := range g.Reference.Kinds[version] {
		if strings.EqualFold(known, kind) {
			return profile.APIOf(version, known), true
		}
	}
	return profile.APIOf(version, kind), kind == "" || IsKind(kind)
}

// IsKind reports whether a text is written as the kind of an object is.
func IsKind(text string) bool {
	return text != "" && ascii.IsUpper(text[0]) && ascii.All(text, ascii.IsAlphanumeric)
}

// Named gives the subjects that a note names, each spelling once, in order.
func (g *Glossary) Named(note *model.Note) []model.Named {
	var all []model.Named
	for sentence := range wording.Sentences(textOf(note)) {
		p := passageOf(note, sentence.Text)
		for _, name := range g.names(p) {
			entry := g.entries[name.Name]
			if entry == nil || entry.Sort == model.SortAPI && !g.isGroupVersion(name.Name) {
				continue
			}
			named := model.Named{Subject: entry.Subject, Spelling: p.text[name.start:name.end]}
			if kinds := g.kindsNamed(p, name); len(kinds) == 1 {
				named.Name += " " + kinds[0]
			}
			if !slices.Contains(all, named) {
				all = append(all, named)
			}
		}
	}
	return all
}
