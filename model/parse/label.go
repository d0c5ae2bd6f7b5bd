package parse

import (
	"maps"
	"slices"
	"strings"

	"changelens/model"
)

// label is what the start of a note says of it: "fix(parser)!:", "**cli:**", "[breaking]" or an emoji.
type label struct {
	kinds    model.Kinds
	breaking bool
	scope    string
	// marked says that the scope is surely one, where a plain "word:" may just begin a sentence.
	marked bool
	// rest is the text after the label.
	rest string
}

const (
	longestPrefix = 48
	// minScopeUses is how many notes must begin with a plain "word:" for it to be an area.
	minScopeUses = 3
)

var notScopes = setOf("note, notes, warning, example, important, non-breaking, todo, see, http, https, affected, " +
	"attention, caution, tip, update, change, action, action-required, alpha, beta")

func labelOf(text, markdown string) label {
	text = afterLead(text)
	l := label{kinds: kindsOfEmoji(text) | kindsOfChineseLabel(text), rest: text}
	start := text[:min(len(text), longestPrefix)]
	prefix, _, found := strings.Cut(start, ": ")
	switch {
	case strings.HasPrefix(markdown, "*(") && strings.HasPrefix(start, "(") && strings.Contains(start, ") "):
		l.scope, _, _ = strings.Cut(start[1:], ") ")
		l.marked, l.rest = true, text[len(l.scope)+3:]
	case strings.HasPrefix(markdown, "bug #"), strings.HasPrefix(markdown, "feature #"), strings.HasPrefix(markdown, "security #"):
		l.kinds = kindWords[markdown[:strings.IndexByte(markdown, ' ')]]
	case found:
		l.readPrefix(prefix, strings.HasPrefix(markdown, "**") || strings.HasPrefix(markdown, "__"))
		if l.kinds != 0 || l.scope != "" {
			l.rest = text[len(prefix)+2:]
		}
	case strings.HasPrefix(markdown, "**"):
		if bold, _, closed := strings.Cut(markdown[2:], "**"); closed && len(bold) < longestLabel/4 {
			l.kinds |= kindsOfHeading(bold)
		}
	}
	if rest := l.rest[:min(len(l.rest), len("[breaking"))]; strings.EqualFold(rest, "[breaking") || strings.EqualFold(rest, "(breaking") ||
		strings.HasPrefix(l.rest, "BREAKING") || l.kinds.Has(model.ActionRequired) {
		l.breaking = true
	}
	return l
}

// afterLead passes over what may stand before a label: a commit's hash, or "(SEMVER-MINOR)".
func afterLead(text string) string {
	if hash := span(text, isHex); hash >= len("a1b2c3d") && strings.HasPrefix(text[hash:], " ") && strings.ContainsAny(text[:hash], "0123456789") {
		return text[hash+1:]
	}
	if strings.HasPrefix(text, "(SEMVER-") {
		_, text, _ = strings.Cut(text, ") ")
	}
	return text
}

func (l *label) readPrefix(prefix string, bold bool) {
	word, bang := strings.CutSuffix(strings.TrimSuffix(prefix, " "), "!")
	word, scope, scoped := strings.Cut(word, "(")
	scope, closed := strings.CutSuffix(scope, ")")
	if scoped && !closed || strings.Count(word, " ") > 1 {
		return
	}
	lower := strings.ToLower(word)
	switch kinds := kindsOfPrefix(lower); {
	case kinds != 0:
		l.kinds, l.breaking, l.scope, l.marked = kinds, bang, scope, true
		if strings.HasPrefix(scope, "deps") && !kinds.Has(model.Feature) {
			l.kinds = model.KindsOf(model.Dependency)
		}
	case !scoped && !notScopes[lower] && (bold || !strings.Contains(word, " ")):
		l.scope, l.marked, l.breaking = word, bold, bang
	}
}

func kindsOfPrefix(lower string) model.Kinds {
	if lower == "breaking change" || lower == "breaking changes" {
		return model.KindsOf(model.ActionRequired)
	}
	return kindsOfWords(strings.Fields(lower)) &^ model.KindsOf(model.Other)
}

var (
	ticketTag   = pattern(`^(\w+) (#\d+(?:, ?#\d+)*:|(?:CVE|GHSA)-[\w-]+:) `)
	ticketKinds = wordKinds(map[model.Kind]string{
		model.Bug: "Bug, Bugfix", model.Feature: "Enh, New, Feature, Feat", model.Changed: "Chg", model.Security: "Sec", model.Documentation: "Doc, Docs",
	})
)

// cutTicketTag lifts the word of "Bug #58:" or "Enh:", and leaves the numbers to be lifted as the note's own.
func cutTicketTag(markdown string) (string, model.Kinds) {
	word := markdown[:span(markdown[:min(len(markdown), len("Feature"))], isLetter)]
	switch rest := markdown[len(word):]; {
	case ticketKinds[word] == 0:
	case (word == "Enh" || word == "Chg") && strings.HasPrefix(rest, ": "):
		return rest[len(": "):], ticketKinds[word]
	case ticketTag().MatchString(markdown):
		return rest[len(" "):], ticketKinds[word]
	}
	return markdown, 0
}

// cutTags lifts leading tags such as [BUGFIX], and gives their kinds.
func cutTags(markdown string) (string, model.Kinds) {
	var kinds model.Kinds
	for strings.HasPrefix(markdown, "[") {
		tag, rest, _ := strings.Cut(markdown[1:], "] ")
		if len(tag) > longestLabel/4 || tag != strings.ToUpper(tag) || strings.Contains(tag, " ") || rest == "" {
			break
		}
		named := kindsOfHeading(tag)
		if named == 0 {
			break
		}
		markdown, kinds = strings.TrimSpace(rest), kinds.With(named)
	}
	return markdown, kinds
}

func (r *reader) addScopes(note *model.Note, l label) {
	for scope := range strings.SplitSeq(l.scope, ",") {
		if scope == "" {
			continue
		}
		switch id := areaID(scope); {
		case id == "":
		case l.marked:
			note.Areas = withItem(note.Areas, id)
		default:
			r.scopes[id] = append(r.scopes[id], note)
		}
	}
}

func (r *reader) settleScopes() {
	for _, id := range slices.Sorted(maps.Keys(r.scopes)) {
		notes := r.scopes[id]
		if len(notes) < minScopeUses {
			continue
		}
		for _, note := range notes {
			note.Areas = withItem(note.Areas, id)
		}
	}
}
