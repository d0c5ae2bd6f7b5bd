package wording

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
	if !stems.in(text) {
		return nil
	}
	var marks []Mark
	buffer := spareLists.Get().(*[longestSentence]word)
	defer spareLists.Put(buffer)
	for source := range Sentences(text) {
		isWholeNote := len(source.Text) == len(text)
		if !isWholeNote && !stems.in(source.Text) {
			continue
		}
		if signals := split(source.Text, buffer[:]).signals(markdown); signals != 0 {
			marks = append(marks, Mark{signals, source})
		}
	}
	return marks
}

// SignalsOf gives the signals of all a note's marks.
func SignalsOf(text, markdown string) Signals {
	var signals Signals
	for _, mark := range Marks(text, markdown) {
		signals |= mark.Signals
	}
	return signals
}

// signals reads a sentence whose words have no classes yet. Most need none.
func (s sentence) signals(markdown string) Signals {
	var signals Signals
	if r := alarmRules.about(clause{sentence: s}); r != nil {
		signals = r.means
	}
	if !fateRules.isCued(s) && !alarmRules.isCued(s) {
		return signals
	}
	s.classify(markdown)
	return signals | s.classifiedSignals()
}

func (s sentence) classifiedSignals() Signals {
	signals := s.alarms()
	for _, statement := range s.statements(Sentence{}) {
		signals |= statement.signals()
	}
	if r, _ := labelRules.at(s, 0); r != nil {
		signals &^= r.means
	}
	return signals
}

// alarms gives the signals of the sentence's cues of alarmRules.
func (s sentence) alarms() Signals {
	var signals Signals
	for i := 0; i < len(s.words); i++ {
		r, cue := alarmRules.at(s, i)
		if r == nil {
			continue
		}
		if denialRules.about(clause{sentence: s, cue: cue}) == nil {
			signals |= r.means
		}
		i = cue.to - 1
	}
	return signals
}

func (s Statement) signals() Signals {
	switch {
	case s.Earlier:
		return 0
	case s.Fate == Removed && isBreaking(s.About):
		return Removal | Breaking
	case s.Fate == Removed, s.Fate == Renamed:
		return Removal
	}
	return Deprecation
}

func isBreaking(removed string) bool {
	var buffer [16]word
	return breakRules.matches(cut(removed, "", buffer[:]))
}
