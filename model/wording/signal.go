package wording

import "strings"

// Signals is a set of the things that call for a reader's attention.
type Signals uint8

// The signals.
const (
	Breaking Signals = 1 << iota
	Security
	Removal
	Deprecation
)

// Mark is a sentence that calls for attention.
type Mark struct {
	Signals  Signals
	Sentence Sentence
}

// Marks gives the sentences of a note that call for attention, in order. See Statements for markdown.
func Marks(text, markdown string) []Mark {
	isUpdate := strings.HasPrefix(text, "dep") && listsUpdate(text)
	if !isUpdate && !cues.in(text) {
		return nil
	}
	var marks []Mark
	buffer := spareLists.Get().(*[longestSentence]word)
	defer spareLists.Put(buffer)
	for sentence := range Sentences(text) {
		if isUpdate && split(sentence.Text, buffer[:]).changesBehaviour() {
			marks = append(marks, Mark{Breaking | cut(sentence.Text, markdown, buffer[:]).signals(sentence), sentence})
			continue
		}
		if len(sentence.Text) < len(text) && !cues.in(sentence.Text) {
			continue
		}
		s := split(sentence.Text, buffer[:])
		if !fatePhrases.in(s) && !alarmPhrases.in(s) && !hasAdvisoryID(s.text) && !strings.Contains(s.text, "changed from -") {
			continue
		}
		s.classify(markdown)
		signals := s.signals(sentence)
		if signals != 0 {
			marks = append(marks, Mark{signals, sentence})
		}
	}
	return marks
}

func (s sentence) signals(sentence Sentence) Signals {
	signals := s.alarms()
	for _, statement := range s.statements(sentence) {
		signals |= statement.signals()
	}
	if s.isBackstage() {
		signals &= Security
	} else if s.word(0).stop == ':' && dependencyLabels[s.word(0).lower] && signals&Breaking == 0 {
		signals &^= Removal
	}
	return signals
}

// listsUpdate reports whether a note is a dependency's update with its changes below it.
func listsUpdate(text string) bool {
	label, rest, _ := strings.Cut(text, ":")
	return dependencyLabels[label] && strings.Contains(rest, "\n")
}

// behaviourRules break things where they stand below a dependency's update, whose row would give no hint of them.
var behaviourRules = newTable([]rule[yes]{{
	name:    "dependency's new default",
	cue:     []string{"now default|defaults", "change|changed|changes .. default|defaults", "default .. is now", "no longer always"},
	why:     "The row of a dependency's update gives no hint of the changes that are listed below it.",
	must:    []string{"deps: winch@2.0.0\nThe brake now defaults to off"},
	mustNot: []string{"deps: winch@2.0.0\nAdd a default brake"},
}})

func (s sentence) changesBehaviour() bool { return behaviourRules.matches(s) }

func (s sentence) isBackstage() bool {
	return s.afterLabel() > 0 && backstageLabels[s.words[0].lower] && s.words[0].stop != 0
}

func (s Statement) signals() Signals {
	switch {
	case s.Earlier:
		return 0
	case s.Fate == Removed && dropsRuntime(s.About):
		return Removal | Breaking
	case s.Fate == Removed, s.Fate == Renamed:
		return Removal
	}
	return Deprecation
}

// dropsRuntime finds "support for Python 3.8", whose end raises the minimum version.
func dropsRuntime(about string) bool {
	if !strings.ContainsAny(about, "0123456789") {
		return false
	}
	s := cut(about, "", nil)
	all := span{0, len(s.words)}
	return s.namesRuntimeVersion(span{0, longestReference}) && (s.isSupport(all) || s.word(0).is(runtime) || s.word(0).lower == "eol")
}
