package claim

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/wording"
)

var (
	// moreFlags goes on with a list after its first command: "removed --a for dock and --b, --c for sail".
	moreFlags = lazy.Pattern(`^ (?:for|from|in) [\w"' -]+?,? and ` +
		`((?:["']?--[\w.-]+["']?,? (?:and )?)+)(?:for|from|in) `)
	renaming = lazy.Pattern(`(?i)renam|deprecat|old names?\b|\bnames? (\w+ )?(updated|changed)`)
	// listsRemoved opens a note whose other lines name what is gone, unless one of them turns to something else.
	listsRemoved = lazy.Pattern(`(?i)^(removed? (the )?following` +
		`|(the )?following (\w+ ){1,3}(are|were|have been) (now )?removed)\b`)
	turnsAway = lazy.Pattern(`(?im)^.*\b(use|instead|added|new|kept|remain|still|will|deprecated)\b.*:$`)
	// becoming stands between an old name and its new one.
	becoming = lazy.Pattern(`^(is now|becomes|became|--?>|=>|→)$`)
	arrow    = lazy.Pattern(`(->|=>|→)\s*$`)
)

// statementsOf gives what a note says goes away, with what only the subjects' names make plain.
func (g *Glossary) statementsOf(note *model.Note) []wording.Statement {
	var all []wording.Statement
	for _, statement := range wording.Statements(textOf(note), markdownOf(note)) {
		_, after, _ := strings.Cut(statement.Sentence.Text, statement.About)
		// In "does the same as --old, which is deprecated", the clause is about the last name.
		if at := strings.LastIndex(statement.About, " as "); at >= 0 && strings.HasPrefix(after, ", which") {
			statement.About = statement.About[at+len(" as "):]
		}
		all = append(all, statement)
		if match := moreFlags().FindStringSubmatch(after); match != nil && strings.Contains(statement.About, "--") {
			statement.About = strings.TrimSpace(match[1])
			all = append(all, statement)
		}
	}
	return all
}

// isListedAsRemoved reports whether a mention opens a line of a list of what is removed, however deep it stands.
func isListedAsRemoved(note *model.Note, mention model.Mention) bool {
	text := clipped(note.Text)
	if !strings.HasPrefix(mention.Sentence, mention.Spelling) || !listsRemoved().MatchString(text) {
		return false
	}
	before, _, _ := strings.Cut(text, mention.Sentence)
	_, between, _ := strings.Cut(before, "\n")
	return !turnsAway().MatchString(between)
}

// listed gives the statement for a name that stands alone in such a list.
func listed(note *model.Note, mentions []model.Mention) []wording.Statement {
	for _, mention := range mentions {
		if mention.Sentence == mention.Spelling && isListedAsRemoved(note, mention) {
			sentence := wording.Sentence{Text: mention.Sentence}
			return []wording.Statement{{Fate: wording.Removed, About: mention.Spelling, Sentence: sentence}}
		}
	}
	return nil
}

// formerName finds "A -> B" where B is the subject, and gives A.
func (g *Glossary) formerName(note *model.Note, subject model.Subject, mentions []model.Mention) (string, bool) {
	for _, mention := range mentions {
		before, _, _ := strings.Cut(mention.Sentence, " "+mention.Spelling)
		if !arrow().MatchString(before) {
			continue
		}
		if names := g.names(passageOf(note, before)); len(names) > 0 && names[len(names)-1].Sort == subject.Sort {
			return names[len(names)-1].Name, true
		}
	}
	return "", false
}

// renamed reads "A is now B" and "B replaces A", which are renames only in a note on renaming or deprecation.
func (g *Glossary) renamed(note *model.Note, subject model.Subject, mentions []model.Mention) []wording.Statement {
	if subject.Sort == model.SortWord || subject.Sort == model.SortAPI || subject.Sort == model.SortGate {
		return nil
	}
	for _, mention := range mentions {
		p := passageOf(note, mention.Sentence)
		old, successor, found := g.successorIn(p, subject)
		if !found || !renaming().MatchString(clipped(note.Text)) {
			continue
		}
		statement := wording.Statement{
			Fate:        wording.Renamed,
			About:       p.text[old.start:old.end],
			Replacement: p.text[successor.start:successor.end],
			Sentence:    wording.Sentence{Text: p.text},
		}
		if isListedAsRemoved(note, mention) {
			statement.Fate = wording.Removed
		}
		return []wording.Statement{statement}
	}
	return listed(note, mentions)
}

func (g *Glossary) successorIn(p passage, subject model.Subject) (old, successor name, found bool) {
	names := g.names(p)
	for i := 1; i < len(names); i++ {
		old = names[i-1]
		successor = names[i]
		link := strings.Trim(p.text[old.end:successor.start], ` "'`)
		isGraduation := link == "to" && strings.HasPrefix(p.text, "Graduate")
		if link == "replaces" {
			old, successor = successor, old
		} else if !isGraduation && !becoming().MatchString(link) {
			continue
		}
		if old.Name == subject.Name && successor.Name != old.Name && successor.Sort == old.Sort {
			return old, successor, true
		}
	}
	return old, successor, false
}
