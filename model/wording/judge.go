package wording

import "strings"

// statements judges each cue of fateRules in the sentence.
func (s sentence) statements(source Sentence) []Statement {
	var found []Statement
	for i := 0; i < len(s.words); i++ {
		r, cue := fateRules.at(s, i)
		if r == nil || s.words[i].is(name) {
			continue
		}
		if c := s.clauseAt(cue, r.means); c.isStatement() {
			statement := c.statement()
			statement.Sentence = source
			found = append(found, statement)
		}
		i = cue.to - 1
	}
	return found
}

// clauseAt finds the parts of the clause around a cue.
func (s sentence) clauseAt(cue span, meaning sense) clause {
	c := clause{
		sentence: s,
		cue:      cue,
		sense:    meaning,
		group:    s.sharedVerbGroup(cue),
		rest:     span{cue.to, s.clauseEnd(cue.to)},
	}
	c.voice = voiceRules.meaning(c, bare)
	switch c.voice {
	case active:
		c.thing = s.object(cue.to)
	case lacking:
		c.thing = s.object(cue.to)
		_, c.standing = s.subject(c.group.from)
	case passive:
		c.thing, c.standing = s.subject(c.group.from)
	case bare:
		c.thing, c.standing = s.subject(cue.from)
	case marked:
		c.thing = span{c.markingVerb() + 1, cue.from}
	}
	return c
}

// isStatement reports whether the clause says that something on which users rely meets its fate.
func (c clause) isStatement() bool {
	if c.voice == adjective || exceptionRules.about(c) != nil {
		return false
	}
	if c.proof != anything {
		c.proof = proofRules.meaning(c, c.proof)
	}
	return c.proof == anything || thingRules.meaning(c, false)
}

func (c clause) statement() Statement {
	statement := Statement{Fate: c.fate, About: c.about()}
	after := c.cue.to
	if c.voice.hasObject() {
		after = c.thing.to
	}
	statement.Version = c.versionAfter(after)
	statement.Replacement = c.replacement(after)
	if c.fate == Renamed {
		statement.Replacement = c.newName(c.cue.to - 1)
	}
	switch tenseRules.meaning(c, present) {
	case announced:
		statement.Fate = c.fate.announced()
	case past:
		statement.Earlier = true
	}
	return statement
}

// about gives the words that name what meets the fate.
func (c clause) about() string {
	part := c.thing
	switch c.voice {
	case active:
		part = c.withNames(c.thing)
	case lacking:
		part = c.rest
	case passive:
		part = c.spelledOut(c.thing, c.rest)
	}
	return strings.TrimSuffix(c.textOf(c.withoutReplacement(part)), " as")
}

func (f Fate) announced() Fate {
	if f == Deprecated {
		return ToBeDeprecated
	}
	return ToBeRemoved
}
