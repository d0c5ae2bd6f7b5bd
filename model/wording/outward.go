package wording

import "strings"

var (
	// outwardNouns are what users type or watch.
	outwardNouns = setOf(nouns("flag option metric label annotation setting gate command subcommand parameter"))
	// notDoers end as "scheduler" does, and are no parts of a product.
	notDoers = setOf("behavior placeholder separator delimiter terminator indicator reminder disclaimer destructor identifier qualifier " +
		"specifier modifier multiplier remainder scrollbar maintainer contributor reviewer")
)

// swapsOutward finds "replace the --buoys flag with --beacons", where users must follow.
func (s sentence) swapsOutward(old, rest span) bool {
	end := old.to
	if s.word(end).lower == "of" { // "the depth label of tide_total"
		end = s.object(end + 1).to
	}
	if with := s.word(end).lower; with != "with" && with != "by" || !s.has(span{old.from, end}, name) || s.isTalk(s.head(old)) || s.has(old, needless) ||
		s.hasWord(old, "deprecated") && s.hasWord(rest, "in") { // the project has stopped using another's
		return false
	}
	for _, w := range s.words[old.from:min(s.object(old.to+1).to, len(s.words))] {
		if outwardNouns[w.lower] {
			return true
		}
	}
	return false
}

// isPartOfProduct finds "the rescheduler" at a sentence's end: a thing that does something, and is known without a name.
func (s sentence) isPartOfProduct(object span) bool {
	const shortest = 8 // shorter are "buffer", "pointer" and "wrapper"
	last := s.word(object.to - 1)
	doer := len(last.lower) >= shortest && (strings.HasSuffix(last.lower, "er") || strings.HasSuffix(last.lower, "or"))
	return doer && last.class == 0 && !notDoers[last.lower] && s.word(object.from).lower == "the" && !s.has(object, needless) &&
		(object.to == len(s.words) || s.startsReplacement(object.to))
}

// isReading finds "the metrics of deleted pods", which a program clears as it runs.
func (s sentence) isReading(object span) bool {
	next := s.word(object.to).lower
	if next != "of" && next != "for" || s.has(object, name|outdated) || !strings.HasPrefix(s.word(object.to-1).lower, "metric") {
		return false
	}
	owner := s.object(object.to + 1)
	return s.head(owner).is(inner) && !s.has(owner, name)
}
