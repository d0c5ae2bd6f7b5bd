package impact

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/wording"
)

var (
	prepositions = setOf("of for from in into on to with without by via when using as at if that which where through under than unless while")
	// Through these, what meets the fate is still the name that follows.
	sameThing = setOf("support version versions api apis following use flag flags option options gate gates annotation annotations metric metrics along")
	// After these, the name only says whose part meets the fate.
	parts = setOf(`value values default defaults behavior behaviour format formats mode modes shorthand alias prefix check checks validation warning
		warnings usage logic message documentation docs test tests handling syntax requirement restriction limit client clients`)
	arguments   = setOf("parameter parameters argument arguments")
	notSettings = setOf("annotation annotations feature feature-gate")
	apiParts    = setOf("field fields option options annotation annotations plugin plugins type subresource endpoint")
	// A Word is what a statement is about only before one of these.
	wholes = setOf("and or is are was were has have will api support admission in-tree mode")
)

// headOf gives the subject's spelling if it is what a statement is about, and not just named in that: "the default of --port".
func (x *Index) headOf(note *model.Note, statement wording.Statement, subject Subject) (string, bool) {
	isMoved := findWord(statement.Replacement, subject.Name) >= 0 && subject.Sort == Setting
	if isMoved || statement.Fate == wording.Removed && takenFrom.MatchString(statement.Sentence.Text) {
		return "", false
	}
	about := passageOf(note, statement.About)
	// What a name is may be said outside the words that the statement is about.
	sentence := about
	offset := strings.Index(statement.Sentence.Text, statement.About)
	if offset >= 0 {
		sentence = passageOf(note, statement.Sentence.Text)
	}
	for _, found := range x.find(sentence, subject) {
		start, end := found.start-max(offset, 0), found.end-max(offset, 0)
		if start >= 0 && end <= len(about.text) && about.isHead(subject, start, end) {
			return about.text[start:end], true
		}
	}
	return "", false
}

func (p passage) isHead(subject Subject, start, end int) bool {
	first := slices.IndexFunc(p.words, func(w word) bool { return w.end() > start })
	last := slices.IndexFunc(p.words, func(w word) bool { return w.end() >= end })
	if first < 0 || last < 0 || arrow.MatchString(p.text[:start]) {
		return false
	}
	if p.isDependent(subject, first) {
		return false
	}
	next, gap := p.lower(last+1), p.gap(last)
	if sortNouns[next] || next == "metric" {
		next, gap = p.lower(last+2), gap+p.gap(last+1)
	}
	switch {
	case subject.Sort == Word:
		isWhole := strings.EqualFold(strings.TrimSuffix(p.text[p.words[first].start:p.words[last].end()], "s"), strings.TrimSuffix(subject.Name, "s"))
		isOfVersion := slices.ContainsFunc(p.words, func(w word) bool { return bareAPI.MatchString(path.Base(w.text)) })
		return isWhole && !isOfVersion && (p.lower(last+1) == "" || wholes[p.lower(last+1)])
	case p.lower(first-1) == "some", arguments[next] && p.gap(last+1) == " " && last+2 < len(p.words) && !isPlain(p.words[last+2].text) && subject.Sort == Setting:
		return false // "some moor parameters", "the moor parameter rope_size"
	case subject.Sort != Gate && oneValue.MatchString(p.text[end:]):
		return false
	case next == "mode" && p.lower(0) == "support" && subject.Sort == Flag:
		return !strings.Contains(gap, "=")
	case parts[next] && !strings.ContainsAny(gap, ",:;("), next == "s", next == "label" && subject.Sort == Metric:
		return false
	case strings.HasPrefix(gap, "::"), gap == "#", strings.HasPrefix(gap, "['"): // a member of it
		return false
	case strings.HasPrefix(gap, "=") && subject.Sort != Gate && !strings.ContainsAny(gap, "<[$"):
		return false
	case subject.Sort == Setting && notSettings[next] && !strings.ContainsAny(gap, ",:;("):
		return false
	case subject.Sort == API:
		return strings.Contains(p.text, "API and ") || !slices.ContainsFunc(p.words, func(w word) bool { return apiParts[strings.ToLower(w.text)] || isCamel(w.text) })
	case subject.Sort == Gate:
		// "Ephemeral containers" may be the feature, or any containers that are ephemeral.
		return first == last && !isPlain(p.words[first].text) || strings.Contains(asciiLower(p.text), "gate") || strings.Contains(p.text, "feature flag")
	}
	return true
}

var (
	// takenFrom is a place that a name can be taken out of and still exist.
	takenFrom = regexp.MustCompile(`(?i)\bfrom (the |its |a )?(\S+ ){0,2}(defaults?|manifests?|logs?|output|examples?|doc\w*|help|tests?)\b`)
	oneValue  = regexp.MustCompile(`^["']? (flag |option |field )?set to `)
	arrow     = regexp.MustCompile(`(->|=>|→)\s*$`)
)

var ownNouns = map[Sort]wordSet{Flag: setOf("flag option"), Metric: setOf("metric"), Annotation: setOf("annotation label taint")}

// isDependent reports whether a preposition makes the name at a word a part of something else's description.
func (p passage) isDependent(subject Subject, at int) bool {
	before := at - 1
	if p.lower(before) == "the" {
		before--
	}
	if p.lower(0) == "support" && p.lower(before) == "via" {
		return false
	}
	called := false
	for i := range at {
		word, last := p.lower(i), p.lower(i-1)
		// In "the label put on nodes, X", the name says which label.
		called = called || ownNouns[subject.Sort][word] && i < 3 && at == len(p.words)-1 && !prepositions[p.lower(before)]
		if !prepositions[word] || called || strings.Contains(p.text[p.words[i].end():p.words[at].start], ":") {
			continue
		}
		isKind := subject.Sort == API && i > 0 && (isUpper(p.words[i-1].text[0]) || last == "resources" || last == "types")
		isPlace := word != "of" && word != "for" && word != "with" && subject.Sort != API
		if isPlace || !sameThing[last] && !isKind {
			return true
		}
	}
	return false
}
