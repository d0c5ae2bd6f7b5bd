package claim

import (
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
	"changelens/model/wording"
)

// takenFrom is a place that a name can be taken out of and still exist.
var takenFrom = lazy.Pattern(`(?i)\bfrom (the |its |a )?(\S+ ){0,2}` +
	`(defaults?|manifests?|logs?|output|examples?|doc\w*|help|tests?)\b`)

// inSomeCases limits what is "no longer" so to one way of using a name.
var inSomeCases = lazy.Pattern(`(?i)\bno longer (be )?\w+ ` +
	`(in (a )?(mixture|combination|conjunction)|together|alongside|with|without|when|if|unless)\b`)

// headOf gives the subject's spelling if it is what a statement is about,
// and not just named in that, as in "the default of --port".
func (g *Glossary) headOf(note *model.Note, statement wording.Statement, subject model.Subject) (string, bool) {
	isMoved := subject.Sort == model.SortSetting && spelling.HasWord(statement.Replacement, subject.Name)
	text := statement.Sentence.Text
	if isMoved || statement.Fate == wording.Removed && (takenFrom().MatchString(text) || inSomeCases().MatchString(text)) {
		return "", false
	}
	about := passageOf(note, statement.About)
	// What a name is may be said outside the words that the statement is about.
	sentence := about
	offset := 0
	if at := strings.Index(text, statement.About); at >= 0 {
		sentence = passageOf(note, text)
		offset = at
	}
	for _, found := range g.find(sentence, subject) {
		start := found.start - offset
		end := found.end - offset
		if start >= 0 && end <= len(about.text) && about.isHead(subject, start, end) {
			return about.text[start:end], true
		}
	}
	return "", false
}

// naming is a subject's place among the words that a statement is about.
type naming struct {
	passage
	model.Subject
	// first and last are the indexes of its words, and rest is all the text after it.
	first, last int
	rest        string
	// next is the word after it and after its noun, such as "flag". Between is what stands before that word.
	next, between string
}

func (p passage) isHead(subject model.Subject, start, end int) bool {
	n := naming{passage: p, Subject: subject, rest: p.text[end:]}
	n.first = slices.IndexFunc(p.words, func(w word) bool { return w.end() > start })
	n.last = slices.IndexFunc(p.words, func(w word) bool { return w.end() >= end })
	if n.first < 0 || n.last < 0 || arrow().MatchString(p.text[:start]) || n.isDependent() {
		return false
	}
	n.next = p.lower(n.last + 1)
	n.between = p.gap(n.last)
	if sortNouns[n.next] || n.next == "metric" {
		n.next = p.lower(n.last + 2)
		n.between += p.gap(n.last + 1)
	}
	switch {
	case subject.Sort == model.SortWord:
		return n.isWholeWord()
	case slices.ContainsFunc(partRules, func(rule partRule) bool { return rule.holds(n) }):
		return false
	case subject.Sort == model.SortAPI:
		return strings.Contains(p.text, "API and ") || !p.hasWord(isPartOfAPI)
	case subject.Sort == model.SortGate:
		return n.isTheGate()
	}
	return true
}

// partRule finds that only a part of a subject meets the fate, or another thing that is named after it.
type partRule struct {
	name string
	// example is a note in which the rule keeps moor_rope or --moor from being removed.
	example string
	holds   func(n naming) bool
}

var (
	parts = spelling.SetOf(`value values default defaults behavior behaviour format formats mode modes shorthand alias
		prefix check checks validation warning warnings usage logic message documentation docs test tests handling syntax
		requirement restriction limit client clients`)
	arguments   = spelling.SetOf("parameter parameters argument arguments")
	notSettings = spelling.SetOf("annotation annotations feature feature-gate")
	oneValue    = lazy.Pattern(`^["']? (flag |option |field )?set to `)
)

var partRules = []partRule{
	{"some of it", "Removed some `moor_rope` parameters.", func(n naming) bool {
		return n.lower(n.first-1) == "some"
	}},
	{"its parameter", "Removed the `moor_rope` parameter `rope_size`.", func(n naming) bool {
		isNamedNext := n.gap(n.last+1) == " " && !spelling.IsPlain(n.word(n.last+2))
		return n.Sort == model.SortSetting && arguments[n.next] && isNamedNext
	}},
	{"a value in words", "The `--moor` flag set to true is removed.", func(n naming) bool {
		return n.Sort != model.SortGate && oneValue().MatchString(n.rest)
	}},
	{"a value", "Removed `--moor=fast`.", func(n naming) bool {
		isPlaceholder := strings.ContainsAny(n.between, "<[$")
		return n.Sort != model.SortGate && strings.HasPrefix(n.between, "=") && !isPlaceholder
	}},
	{"an aspect", "Removed the `--moor` shorthand.", func(n naming) bool {
		// "Support for --moor mode" is the flag's whole purpose.
		isPurpose := n.next == "mode" && n.lower(0) == "support" && n.Sort == model.SortFlag
		return parts[n.next] && n.isNextInPhrase() && !isPurpose
	}},
	{"a possession", "Removed `--moor`'s hook.", func(n naming) bool { return n.next == "s" }},
	{"a metric's label", "Removed the `moor_rope` metric label.", func(n naming) bool {
		return n.Sort == model.SortMetric && n.next == "label"
	}},
	{"a member", "Removed `moor_rope::knot`.", func(n naming) bool {
		return n.between == "#" || strings.HasPrefix(n.between, "::") || strings.HasPrefix(n.between, "['")
	}},
	{"a namesake", "Removed the `moor_rope` annotation.", func(n naming) bool {
		return n.Sort == model.SortSetting && notSettings[n.next] && n.isNextInPhrase()
	}},
}

func (n naming) isNextInPhrase() bool { return !strings.ContainsAny(n.between, ",:;(") }

// wholes are all that may follow a mere word that a statement is about.
var wholes = spelling.SetOf("and or is are was were has have will api support admission in-tree mode")

func (n naming) isWholeWord() bool {
	written := n.text[n.words[n.first].start:n.words[n.last].end()]
	if !strings.EqualFold(strings.TrimSuffix(written, "s"), strings.TrimSuffix(n.Name, "s")) {
		return false
	}
	isOfVersion := n.hasWord(func(text string) bool { return IsUnstable(path.Base(text)) })
	after := n.lower(n.last + 1)
	return !isOfVersion && (after == "" || wholes[after])
}

var apiParts = spelling.SetOf("field fields option options annotation annotations plugin plugins type subresource endpoint")

func isPartOfAPI(word string) bool { return apiParts[strings.ToLower(word)] || spelling.IsCamel(word) }

// isTheGate tells it from its feature: "ephemeral containers" may be any containers that are ephemeral.
func (n naming) isTheGate() bool {
	isItsName := n.first == n.last && !spelling.IsPlain(n.word(n.first))
	return isItsName || strings.Contains(spelling.Lower(n.text), "gate") || strings.Contains(n.text, "feature flag")
}

var (
	prepositions = spelling.SetOf(`of for from in into on to with without by via when using as at if that which where
		through under than unless while`)
	// Through these, what meets the fate is still the name that follows.
	sameThing = spelling.SetOf(`support version versions api apis following use flag flags option options gate gates
		annotation annotations metric metrics along`)
	ownNouns = map[model.Sort]spelling.Set{
		model.SortFlag:       spelling.SetOf("flag option"),
		model.SortMetric:     spelling.SetOf("metric"),
		model.SortAnnotation: spelling.SetOf("annotation label taint"),
	}
)

// isDependent reports whether a preposition makes the name a part of something else's description.
func (n naming) isDependent() bool {
	before := n.lower(n.first - 1)
	if before == "the" {
		before = n.lower(n.first - 2)
	}
	if n.lower(0) == "support" && before == "via" {
		return false
	}
	// In "the label put on nodes, X", the name says which label.
	isAfterthought := n.first == len(n.words)-1 && !prepositions[before]
	for i := range n.first {
		if isAfterthought && i < 3 && ownNouns[n.Sort][n.lower(i)] {
			return false
		}
		isListed := strings.Contains(n.text[n.words[i].end():n.words[n.first].start], ":")
		if prepositions[n.lower(i)] && !isListed && n.leadsAway(i) {
			return true
		}
	}
	return false
}

// leadsAway reports whether what follows a preposition is another thing than what precedes it.
func (n naming) leadsAway(preposition int) bool {
	before := n.lower(preposition - 1)
	if n.Sort == model.SortAPI {
		isKind := preposition > 0 && ascii.IsUpper(n.word(preposition - 1)[0])
		return !isKind && before != "resources" && before != "types" && !sameThing[before]
	}
	word := n.lower(preposition)
	isPlace := word != "of" && word != "for" && word != "with"
	return isPlace || !sameThing[before]
}
