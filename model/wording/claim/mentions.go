package claim

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/wording"
)

// NotesOn gives the notes that may name a subject, oldest first. For a mere word that takes a search through all.
func (g *Glossary) NotesOn(subject model.Subject) []*model.Note {
	switch subject.Sort {
	case model.SortWord:
		var notes []*model.Note
		for _, note := range g.notes {
			if len(findLoosely(textOf(note), subject)) > 0 {
				notes = append(notes, note)
			}
		}
		return notes
	case model.SortAPI:
		version, _, _ := strings.Cut(subject.Name, " ")
		_, bare, _ := strings.Cut(version, "/")
		notes := g.notesNaming(version, bare)
		if kind, sole := g.soleKind(subject); sole {
			notes = append(notes, g.NotesOn(kind)...)
		}
		slices.SortStableFunc(notes, func(a, b *model.Note) int {
			return cmp.Or(oldestFirst(a, b), cmp.Compare(a.Line, b.Line))
		})
		return slices.Compact(notes)
	case model.SortFlag:
		notes := g.notesNaming(g.flagNames(subject)...)
		slices.SortStableFunc(notes, oldestFirst)
		return notes
	}
	return g.notesNaming(subject.Name)
}

func oldestFirst(a, b *model.Note) int { return cmp.Compare(b.Release.Rank(), a.Release.Rank()) }

// flagNames gives what notes may call a flag. They often leave out the dashes.
func (g *Glossary) flagNames(flag model.Subject) []string {
	return []string{flag.Name, flag.Name[len("--"):], g.Profile.FamilyOf(flag.Name)}
}

func (g *Glossary) notesNaming(names ...string) []*model.Note {
	var notes []*model.Note
	for _, name := range names {
		if entry := g.entries[name]; entry != nil {
			notes = append(notes, entry.notes...)
		}
	}
	return notes
}

// MentionsIn gives each sentence of a note that names a subject.
func (g *Glossary) MentionsIn(note *model.Note, subject model.Subject) []model.Mention {
	var mentions []model.Mention
	for sentence := range wording.Sentences(textOf(note)) {
		if found := g.find(passageOf(note, sentence.Text), subject); len(found) > 0 {
			spelled := sentence.Text[found[0].start:found[0].end]
			mentions = append(mentions, model.Mention{Note: shown(note), Sentence: sentence.Text, Spelling: spelled})
		}
	}
	return mentions
}

// find gives the places where a passage names a subject.
func (g *Glossary) find(p passage, subject model.Subject) []name {
	if subject.Sort == model.SortWord {
		return findLoosely(p.text, subject)
	}
	if kind, sole := g.soleKind(subject); sole && !strings.Contains(p.text, "/v1") {
		return findLoosely(p.text, kind)
	}
	return slices.DeleteFunc(g.names(p), func(found name) bool {
		switch subject.Sort {
		case model.SortAPI:
			return found.Sort != model.SortAPI || !g.isAPI(p, found, subject)
		case model.SortFlag:
			return !slices.Contains(g.flagNames(subject), found.Name)
		}
		return found.Name != subject.Name
	})
}

// findLoosely finds a word as it is, failing that a text with all its parts: "not mentioned" must be safe to believe.
// Only a flag must be whole.
func findLoosely(text string, word model.Subject) []name {
	bare, isFlag := strings.CutPrefix(word.Name, "--")
	if isFlag && strings.ContainsAny(bare, "-.") && strings.Contains(text, bare) {
		for start, token := range spelling.Tokens(text) {
			if token == bare { // notes often leave out the dashes
				return []name{{word, start, start + len(bare)}}
			}
		}
	}
	lower := spelling.Lower(text)
	parts := strings.Fields(spelling.Lower(word.Name))
	if len(parts) == 0 || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(lower, part) }) {
		return nil
	}
	if at := spelling.FindWord(text, word.Name); at >= 0 {
		return []name{{word, at, at + len(word.Name)}}
	}
	if isFlag {
		return nil
	}
	last := parts[len(parts)-1]
	at := strings.Index(lower, last)
	return []name{{word, at, at + len(last)}}
}

// Part is what a subject has to do with a note that names it.
type Part uint8

// The parts.
const (
	// Topic is a subject that the note's opening or its deciding sentence names, or that has a line of its own.
	Topic Part = iota
	// Aside is one that comes up only later, as advice and background do.
	Aside
	// Offered is one that the note names only as what to use instead of another.
	Offered
)

// PartOf gives a subject's part in a note.
func (g *Glossary) PartOf(note *model.Note, subject model.Subject) Part {
	text := textOf(note)
	found := g.find(passageOf(note, text), subject)
	if offers := g.offers(note, subject, found); offers > 0 && offers >= len(found) {
		return Offered
	}
	deciding := note.Deciding()
	if deciding == note.Summary() { // no sentence stands out
		deciding = ""
	}
	for _, mention := range g.MentionsIn(note, subject) {
		opensNote := strings.HasPrefix(text, mention.Sentence) || strings.HasPrefix(note.Text, mention.Sentence)
		opensLine := strings.Contains(text, "\n"+mention.Spelling)
		if opensNote || opensLine || strings.Contains(deciding, mention.Spelling) {
			return Topic
		}
	}
	return Aside
}

// offers counts the places where a note gives a subject as a replacement: in a statement, or after an arrow.
func (g *Glossary) offers(note *model.Note, subject model.Subject, found []name) int {
	const longestArrow = len(" --> ")
	text := textOf(note)
	afterArrows := 0
	for _, name := range found {
		if arrow().MatchString(text[max(0, name.start-longestArrow):name.start]) {
			afterArrows++
		}
	}
	stated := 0
	var counted []string
	for _, statement := range g.statementsOf(note) {
		if statement.Replacement != "" && !slices.Contains(counted, statement.Replacement) {
			counted = append(counted, statement.Replacement)
			stated += len(g.find(passageOf(note, statement.Replacement), subject))
		}
	}
	return max(afterArrows, stated)
}
