package labels

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/vocab"
)

// Prefix is what the start of a note says of it: "fix(parser)!:", "**cli:**", "[breaking]" or an emoji.
type Prefix struct {
	Kinds    model.Kinds
	Breaking bool
	Scope    string
	// Marked says that the scope is surely one, where a plain "word:" may just begin a sentence.
	Marked bool
}

const (
	longestPrefix = 48
	longestTag    = 20
)

var notScopes = vocab.SetOf(`note, notes, warning, example, important, non-breaking, todo, see, http, https, affected,
	attention, caution, tip, update, change, action, action-required, alpha, beta,
	deprecated since, added in, changed in, removed in, see also, danger, hint`)

// upkeepScopes are those of a project's own checks and pages.
var upkeepScopes = vocab.SetOf("ci, docs, readme, website, deps-dev")

// IsOfUpkeep accepts "fix(ci):" and "test(lid):", which tell of nothing that users have.
func (p Prefix) IsOfUpkeep() bool {
	return p.Marked && (upkeepScopes[p.Scope] || p.Scope != "" && p.Kinds == model.KindsOf(model.Test))
}

// PrefixOf reads the start of a note, given as plain text and as Markdown.
func PrefixOf(text, markdown string) Prefix {
	text = afterLead(text)
	p := Prefix{Kinds: ofEmoji(text) | ofChinesePrefix(text)}
	start := text[:min(len(text), longestPrefix)]
	label, _, hasColon := strings.Cut(start, ": ")
	switch {
	case strings.HasPrefix(markdown, "*(") && strings.HasPrefix(start, "(") && strings.Contains(start, ") "):
		p.Scope, text, _ = strings.Cut(text[1:], ") ")
		p.Marked = true
	case vocab.StartsWith(markdown, "bug #", "feature #", "security #"):
		p.Kinds = kindWords[vocab.First(markdown)]
	case ofBracketedWord(start, markdown) != 0:
		p.Kinds = ofBracketedWord(start, markdown)
	case hasColon:
		p.readLabel(label, vocab.StartsWith(markdown, "**", "__"))
		if p.Kinds != 0 || p.Scope != "" {
			text = text[len(label)+len(": "):]
		}
	case strings.HasPrefix(markdown, "**"):
		if bold, _, closed := strings.Cut(markdown[2:], "**"); closed && len(bold) < longestTag {
			p.Kinds |= OfHeading(bold)
		}
	}
	isStressed := vocab.StartsWith(markdown, "*Breaking*", "_Breaking_", "*breaking*", "_breaking_")
	isMarked := isStressed || vocab.StartsWith(start, shortBreakMarks...)
	if isMarked || opensWithBreaking(text) || opensWithBreakingTag(text) || p.Kinds.Has(model.ActionRequired) {
		p.Breaking = true
	}
	return p
}

// alsoComponents name a part of a program where they stand in brackets, or as a scope in lower case.
var alsoComponents = vocab.SetOf("migration, upgrading, remove, breaks")

// ofBracketedWord reads a tag such as "[Fix]" or "[Security]". A link's words are none.
func ofBracketedWord(start, markdown string) model.Kinds {
	if !strings.HasPrefix(start, "[") || strings.HasPrefix(markdown, "[`") {
		return 0
	}
	word, _, closed := strings.Cut(start[1:], "]")
	word = strings.ToLower(word)
	if !closed || len(word) > longestTag || alsoComponents[word] {
		return 0
	}
	return OfWords(strings.Fields(word)) &^ model.KindsOf(model.Other)
}

// shortBreakMarks count only as written here, since "bc" and "break" also name commands.
var shortBreakMarks = []string{"Break:", "BREAK:", "BC:", "[BC]", "[!]", "(major)", "[major]"}

func opensWithBreaking(text string) bool {
	start := text[:min(len(text), len("[breaking"))]
	tagged := strings.EqualFold(start, "[breaking") || strings.EqualFold(start, "(breaking")
	return tagged || strings.HasPrefix(text, "BREAKING")
}

// opensWithBreakingTag finds a tag such as "[api-breaking]".
func opensWithBreakingTag(text string) bool {
	if text == "" || !ascii.OneOf(text[0], "[(") {
		return false
	}
	end := strings.IndexAny(text, "])")
	return end > 0 && isBreakingTag(text[1:end])
}

// EndsWithBreakingTag finds such a tag at the end of a note's first line.
func EndsWithBreakingTag(text string) bool {
	text, _, _ = strings.Cut(text, "\n")
	text = strings.TrimRight(text, ". ")
	if text == "" || !ascii.OneOf(text[len(text)-1], "])") {
		return false
	}
	start := strings.LastIndexAny(text, "[(")
	return start > 0 && isBreakingTag(text[start+1:len(text)-1])
}

// isBreakingTag is stricter than a heading's reading, since "(upgrade guide)" closes many a harmless note.
func isBreakingTag(tag string) bool {
	const mostWords = 3
	if len(tag) > longestPrefix || !vocab.Holds(tag, "reak", "REAK") {
		return false
	}
	return vocab.Count(tag) <= mostWords && OfHeading(tag).Has(model.ActionRequired)
}

// afterLead passes over what may stand before a label: a commit's hash, or "(SEMVER-MINOR)".
func afterLead(text string) string {
	hash := ascii.Leading(text, ascii.IsHex)
	if len(hash) >= len("a1b2c3d") && strings.HasPrefix(text[len(hash):], " ") && vocab.HasDigit(hash) {
		return text[len(hash)+1:]
	}
	if strings.HasPrefix(text, "(SEMVER-") {
		_, text, _ = strings.Cut(text, ") ")
	}
	return text
}

// readLabel reads what stands before the colon.
func (p *Prefix) readLabel(label string, bold bool) {
	word, bang := strings.CutSuffix(strings.TrimSuffix(label, " "), "!")
	word, scope, scoped := strings.Cut(word, "(")
	scope, closed := strings.CutSuffix(scope, ")")
	if scoped && !closed || strings.Count(word, " ") > 1 {
		return
	}
	lower := strings.ToLower(word)
	var kinds model.Kinds
	if !bold || !alsoComponents[word] {
		kinds = ofPrefixWord(lower)
	}
	if kinds == 0 && bold && word == strings.ToUpper(word) { // "**SECURITY ISSUE**:"
		kinds = OfHeading(word) &^ model.KindsOf(model.Other)
	}
	switch {
	case kinds != 0:
		*p = Prefix{Kinds: kinds, Breaking: bang, Scope: scope, Marked: true}
		if strings.HasPrefix(scope, "deps") && !kinds.Has(model.Feature) {
			p.Kinds = model.KindsOf(model.Dependency)
		}
		if isBreakingTag(scope) {
			p.Breaking = true
			p.Scope = ""
		}
	case !scoped && !notScopes[lower] && (bold || !strings.Contains(word, " ")):
		*p = Prefix{Kinds: p.Kinds, Breaking: bang, Scope: word, Marked: bold}
	}
}

func ofPrefixWord(lower string) model.Kinds {
	if isBreakingTag(lower) {
		return model.KindsOf(model.ActionRequired)
	}
	return OfWords(strings.Fields(lower)) &^ model.KindsOf(model.Other)
}

var (
	ticketTag   = lazy.Pattern(`^(\w+) (#\d+(?:, ?#\d+)*:|(?:CVE|GHSA)-[\w-]+:) `)
	ticketKinds = Table(map[model.Kind]string{
		model.Bug:           "Bug, Bugfix",
		model.Feature:       "Enh, Enhancement, New, Feature, Feat",
		model.Changed:       "Chg, Change",
		model.Security:      "Sec, Security",
		model.Documentation: "Doc, Docs",
	})
)

// Tag is a mark of a kind that was lifted from the start of a note.
type Tag struct {
	Kinds model.Kinds
	// Shown is the Markdown that puts it back on the release's page.
	Shown string
}

// CutTicketTag lifts the word of "Bug #58:" or "Enh:", and leaves the numbers to be lifted as the note's own.
func CutTicketTag(markdown string) (string, Tag) {
	word := ascii.Leading(markdown[:min(len(markdown), len("Enhancement"))], ascii.IsLetter)
	rest := markdown[len(word):]
	switch {
	case ticketKinds[word] == 0:
		return markdown, Tag{}
	case (word == "Enh" || word == "Chg") && strings.HasPrefix(rest, ": "):
		rest = rest[len(": "):]
	case ticketTag().MatchString(markdown):
		rest = rest[len(" "):]
	default:
		return markdown, Tag{}
	}
	return rest, Tag{Kinds: ticketKinds[word], Shown: word + ": "}
}

// CutTags lifts leading tags such as [BUGFIX].
func CutTags(markdown string) (string, Tag) {
	var tag Tag
	for strings.HasPrefix(markdown, "[") && len(tag.Shown) < longestPrefix {
		word, rest, _ := strings.Cut(markdown[1:], "] ")
		if len(word) > longestTag || word != strings.ToUpper(word) || strings.Contains(word, " ") || rest == "" {
			break
		}
		kinds := OfHeading(word)
		if kinds == 0 {
			break
		}
		markdown = strings.TrimSpace(rest)
		tag.Kinds = tag.Kinds.With(kinds)
		tag.Shown += "[" + word + "] "
	}
	return markdown, tag
}
