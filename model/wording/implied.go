package wording

import (
	"slices"
	"strings"
)

// Setting is where a note stands, which tells how little it must say to be taken for a break.
type Setting int8

// The settings. Each takes in what those before it do.
const (
	// InPatch is a release that promises only fixes.
	InPatch Setting = iota
	// InMinor is one that promises to break nothing, and may change behaviour.
	InMinor
	// InMajor is one that may break anything, or a guide to it.
	InMajor
)

// longestOpening bounds the bytes of a first sentence that are read again for each later one.
const longestOpening = 400

// Implied gives the breaks and removals that a note tells of without calling them so. See Statements for markdown.
func Implied(text, markdown string, setting Setting) Signals {
	if !setting.mayHint(text) {
		return 0
	}
	buffer := spareLists.Get().(*[longestSentence]word)
	defer spareLists.Put(buffer)
	var signals Signals
	var opening string
	var openingAt int
	for source := range Sentences(text) {
		if opening == "" {
			opening = source.Text[:min(len(source.Text), longestOpening)]
			openingAt = source.Start
		}
		if !setting.mayHint(source.Text) {
			continue
		}
		s := split(source.Text, buffer[:])
		if !slices.ContainsFunc(hintRules[:setting+1], func(t *table[Signals]) bool { return t.isCued(s) }) {
			continue
		}
		s.classify(markdown)
		found := s.hints(setting)
		// What explains a fix or an addition is often told with "now", so it takes more.
		if found != 0 && source.Start != openingAt && isCalm(cut(opening, markdown, nil)) {
			found = s.hints(setting - 1)
		}
		signals |= found
	}
	if signals != 0 && deniesBreak(text) {
		return signals &^ Breaking
	}
	return signals
}

// deniesBreak reports whether the authors say that the change breaks nothing, which counts for more than a hint.
func deniesBreak(text string) bool {
	lower := lowerASCII(text)
	says := func(phrase string) bool { return strings.Contains(lower, phrase) }
	return slices.ContainsFunc(assurances, says)
}

var assurances = []string{
	"is a non-breaking change", "is non-breaking", "is not a breaking change", "(non-breaking)",
	"is backward compatible", "is backwards compatible", "is backward-compatible", "is backwards-compatible",
}

func isCalm(s sentence) bool {
	end := len(s.words)
	return calmRules.about(clause{sentence: s, cue: span{end, end}}) != nil
}

// mayHint rules out, quickly, most of the text that has no cue for the setting.
func (setting Setting) mayHint(text string) bool {
	const ofDefault = "fault" // in either case, and faster to find from a rare letter
	return setting == InMajor || strings.Contains(text, ofDefault) || setting == InMinor && minorStems.in(text)
}

func (s sentence) hints(setting Setting) Signals {
	var signals Signals
	for _, rules := range hintRules[:setting+1] {
		for i := range s.words {
			r, cue := rules.at(s, i)
			if r == nil || s.words[i].is(name) {
				continue
			}
			if c := (clause{sentence: s, cue: cue}); calmRules.about(c) == nil && hedgeRules.about(c) == nil {
				signals |= r.means
			}
		}
	}
	return signals
}
