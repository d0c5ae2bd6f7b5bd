package wording

import "strings"

// Tones is a set of the ways in which a guide speaks to its reader.
type Tones uint8

// The tones.
const (
	// Instructing tells the reader what to do, or how things differ from before.
	Instructing Tones = 1 << iota
	// Offering tells of what is new or better.
	Offering
)

// TonesOf reads a paragraph of a guide. See Statements for markdown.
func TonesOf(text, markdown string) Tones {
	var tones Tones
	for source := range Sentences(text) {
		s := cut(source.Text, markdown, nil)
		for i := range s.words {
			if r, _ := toneRules.at(s, i); r != nil && !s.words[i].is(name) {
				tones |= r.means
			}
		}
	}
	return tones
}

// toneRules tell how a guide's sentence speaks to its reader.
var toneRules = newTable([]rule[Tones]{
	{
		name: "duty",
		cue: []string{
			"must|should", "need|needs|have to", "make|be sure", "ensure", "use|call|pass .. instead", "instead of",
			"if you|your|you're|you've|you'd", "before upgrading|updating", "can replace|rename|migrate",
		},
		when:    func(c clause) bool { return !c.hasWord(c.all(), courtesies...) && !c.word(c.cue.from-1).is(negation) },
		means:   Instructing,
		why:     "The reader has something to do, unless it is only to get in touch or to enjoy.",
		must:    []string{"You must name each berth.", "If you tow rafts, take a pilot."},
		mustNot: []string{"If you find a bug, open an issue.", "You don't need to do anything."},
	},
	{
		name: "order",
		cue: []string{
			"replace|rename|change|update|upgrade|switch|migrate|convert|move|remove|delete|drop|rewrite|adjust",
			"use|set|pass|add|install|import|call|run|pin|specify|wrap|stop|rebuild|regenerate",
		},
		when: func(c clause) bool {
			before := c.word(c.cue.from - 1)
			isFirst := c.startsClause(c.cue) || before.stop == ',' || before.isAny("please", "simply", "just")
			return isFirst && c.cue.to < len(c.words) && !c.hasWord(c.all(), courtesies...)
		},
		means:   Instructing,
		why:     "A guide's imperative is said to the reader.",
		must:    []string{"Replace each rope.", "To sail, set a depth."},
		mustNot: []string{"Tugs replace each rope.", "Update"},
	},
	{
		name: "difference",
		cue: []string{
			"previously|formerly", "in previous|earlier|older|prior version|versions|releases",
			"has|have been? changed|replaced", "is|are|will now", "no longer",
		},
		when:    func(c clause) bool { return !c.next().isAny(gains...) && !c.next().isAny(burdens...) },
		means:   Instructing,
		why:     "A guide sets now against before so that the reader can follow.",
		must:    []string{"In earlier versions, berths counted from zero.", "The path has changed.", "We have replaced ropes."},
		mustNot: []string{"Rafts are now available.", "You no longer need a pilot."},
	},
	{
		name: "offer",
		cue: []string{
			"can|may now|also", "you can", "now also? support|supports|accept|accepts|available|possible", "able to",
			"added|introduces|introduced|brings", "new", "faster|speedup|improved|improvements|proud|excited|happy",
			"feel free", "can be used", "unchanged|unaffected", "no changes|action", "continue|continues to work",
		},
		means:   Offering,
		why:     "What is new, better or left alone asks for nothing.",
		must:    []string{"You can now tow rafts.", "Mooring is faster."},
		mustNot: []string{"Berths count from one."},
	},
})

var courtesies = strings.Fields(`issue issues feedback discord questions contributing contact sponsor like want
	speedup faster notice changelog bug`)
