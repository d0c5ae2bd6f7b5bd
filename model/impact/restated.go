package impact

import (
	"regexp"
	"strings"

	"changelens/model"
	"changelens/model/wording"
)

var (
	// moreFlags goes on with a list after its first command: "removed --a for dock and --b, --c for sail".
	moreFlags    = regexp.MustCompile(`^ (?:for|from|in) [\w"' -]+?,? and ((?:["']?--[\w.-]+["']?,? (?:and )?)+)(?:for|from|in) `)
	renaming     = regexp.MustCompile(`(?i)renam|deprecat|old names?\b`)
	listsRemoved = regexp.MustCompile(`^The following (\w+ ){1,2}(are|were|have been) removed`)
	// Between an old name and its new one.
	becoming = map[string]bool{"is now": true, "becomes": true, "became": true, "->": true, "-->": true, "=>": true, "→": true}
)

// statementsOf gives what a note says goes away, with what only the subjects' names make plain.
func (x *Index) statementsOf(note *model.Note) []wording.Statement {
	var all []wording.Statement
	for _, statement := range wording.Statements(textOf(note), markdownOf(note)) {
		_, after, _ := strings.Cut(statement.Sentence.Text, statement.About)
		// In "does the same as --old, which is deprecated", the clause is about the last name.
		if at := strings.LastIndex(statement.About, " as "); at >= 0 && strings.HasPrefix(after, ", which") {
			statement.About = statement.About[at+len(" as "):]
		}
		all = append(all, statement)
		if match := moreFlags.FindStringSubmatch(after); match != nil && strings.Contains(statement.About, "--") {
			statement.About = strings.TrimSpace(match[1])
			all = append(all, statement)
		}
	}
	return all
}

// formerName finds "A -> B" where B is the subject, and gives A.
func (x *Index) formerName(note *model.Note, subject Subject, mentions []Mention) (string, bool) {
	for _, mention := range mentions {
		before, _, _ := strings.Cut(mention.Sentence, " "+mention.Spelling)
		if !arrow.MatchString(before) {
			continue
		}
		if names := x.names(passageOf(note, before)); len(names) > 0 && names[len(names)-1].Sort == subject.Sort {
			return names[len(names)-1].Name, true
		}
	}
	return "", false
}

// renamed reads "A is now B" and "B replaces A", which are renames only in a note that speaks of renaming or deprecation.
func (x *Index) renamed(note *model.Note, subject Subject, mentions []Mention) []wording.Statement {
	if subject.Sort == Word || subject.Sort == API || subject.Sort == Gate {
		return nil
	}
	for _, mention := range mentions {
		p := passageOf(note, mention.Sentence)
		names := x.names(p)
		for i := 1; i < len(names); i++ {
			old, successor := names[i-1], names[i]
			link := strings.Trim(p.text[old.end:successor.start], ` "'`)
			if link == "replaces" {
				old, successor = successor, old
			} else if !becoming[link] && (link != "to" || !strings.HasPrefix(p.text, "Graduate")) {
				continue
			}
			if old.Name == subject.Name && successor.Name != old.Name && successor.Sort == old.Sort && renaming.MatchString(clipped(note.Text)) {
				fate := wording.Renamed
				if listsRemoved.MatchString(clipped(note.Text)) {
					fate = wording.Removed
				}
				return []wording.Statement{{
					Fate: fate, About: p.text[old.start:old.end], Replacement: p.text[successor.start:successor.end], Sentence: wording.Sentence{Text: p.text},
				}}
			}
		}
	}
	return nil
}
