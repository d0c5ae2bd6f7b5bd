package impact

import (
	"regexp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/wording"
)

// claim is what one sentence says of a subject's stage.
type claim struct {
	stage     Stage
	at        moment
	announced bool
	// recalled says that the sentence tells of an earlier release.
	recalled bool
	// restores says that the subject is there again, and has no stage.
	restores    bool
	programs    []string
	replacement string
	mention     Mention
}

// isUndoneBy reports whether a later note shows that a removal did not hold.
func (c claim) isUndoneBy(later []claim) bool {
	return c.stage == Removed && !c.announced && slices.ContainsFunc(later, func(other claim) bool {
		if other.mention.Note.Change == c.mention.Note.Change || other.at.reachedBy(c.at.version) || !overlap(c.programs, other.programs) {
			return false
		}
		return other.restores || other.stage != Removed && !other.recalled && other.at.version.Line() != c.at.version.Line()
	})
}

var (
	restoring = regexp.MustCompile(`(?i)^(\S+: )?(revert|restor|re-?add|re-?introduc|reinstat|un-?deprecat|bring back|add(ed|s)? back)`)
	adding    = regexp.MustCompile(`(?i)\b(add(s|ed)?|introduc(e|es|ed)|new) (an? |the )?(new )?((cli|command.line) )?((flag|option|metric):? )?["']?$`)
	stillWork = regexp.MustCompile(`(?i)deprecat|still (work|accept|support)|will be removed|alias|backwards?.compat`)
	inPart    = regexp.MustCompile(`(?i)\bpartial(ly)?\b`)
)

func (x *Index) claimsIn(note *model.Note, subject Subject, mentions []Mention) []claim {
	now := moment{version: note.Release.Version}
	if restoring.MatchString(note.Text) {
		return []claim{{restores: true, at: now, mention: mentions[0], programs: x.programsFor(subject, mentions[0])}}
	}
	var claims []claim
	for _, statement := range wording.Statements(textOf(note), note.Markdown) {
		spelling, found := x.headOf(note, statement, subject)
		if !found {
			continue
		}
		c := claim{at: now, mention: Mention{shown(note), statement.Sentence.Text, spelling}, replacement: x.replacementIn(note, statement.Replacement, subject)}
		c.programs = x.programsFor(subject, c.mention)
		claims = append(claims, x.fates(c, statement)...)
	}
	if len(claims) > 0 && subject.Sort != Gate {
		return claims
	}
	for _, mention := range mentions {
		before, _, _ := strings.Cut(mention.Sentence, mention.Spelling)
		c := claim{at: now, mention: mention, programs: x.programsFor(subject, mention)}
		stage, staged := stageIn(subject, mention)
		c.stage, c.restores = stage, !staged
		if staged || adding.MatchString(before) {
			claims = append(claims, c)
		}
	}
	return claims
}

// fates gives the claims that a statement makes. To announce a removal is to deprecate.
func (x *Index) fates(c claim, statement wording.Statement) []claim {
	stated, dated := x.stated(statement.Version, c.at.version)
	ahead := dated && !stated.reachedBy(c.at.version)
	c.stage = Removed
	switch fate := statement.Fate; {
	case fate == wording.Deprecated, fate == wording.ToBeDeprecated, fate == wording.Renamed && stillWork.MatchString(c.mention.Note.Text),
		inPart.MatchString(statement.Sentence.Text):
		c.stage = Deprecated
	}
	switch {
	case ahead:
		announced := c
		announced.at, announced.announced = stated, true
		if c.stage == Deprecated {
			return []claim{announced}
		}
		c.stage = Deprecated
		return []claim{c, announced}
	case statement.Fate == wording.ToBeRemoved && (!dated || stated.version.Line() != c.at.version.Line() || c.at.version.Number(2) > 0):
		c.stage = Deprecated
	case statement.Fate == wording.ToBeDeprecated && !dated, statement.Earlier && !dated:
		return nil
	case dated && stated.version.Line() != c.at.version.Line():
		c.at, c.recalled = stated, true
	}
	return []claim{c}
}

// stated reads a version that a sentence gives. One far from the note's own is another project's, such as Go's or a runtime's.
func (x *Index) stated(text string, own model.Version) (moment, bool) {
	version, found := model.ParseVersion(text)
	distance := version.Number(0) - own.Number(0)
	if !found || own.Places() == 0 || distance < -1 || distance > 2 || x.isKubernetes() && distance != 0 {
		return moment{}, false
	}
	return moment{version: version, whole: true}, true
}

var (
	prepositions = setOf("of for from in into on to with without by via when using as at if that which where through under than unless while")
	// Through these, what meets the fate is still the name that follows.
	sameThing = setOf("support version versions api apis following use flag flags option options gate gates annotation annotations metric metrics along")
	// After these, the name only says whose part meets the fate.
	parts = setOf(`value values default defaults behavior behaviour format formats mode modes shorthand alias prefix check checks validation warning
		warnings usage logic message documentation docs test tests handling syntax requirement restriction limit client clients`)
	apiParts = setOf("field fields option options annotation annotations plugin plugins type subresource endpoint")
	wholes   = setOf(`and or is are was were has have will api apis feature features support flag flags option options admission plugin plugins
		controller driver volume provider command integration from in as`)
)

// headOf gives the subject's spelling if it is what a statement is about, and not just named in that: "the default of --port".
func (x *Index) headOf(note *model.Note, statement wording.Statement, subject Subject) (string, bool) {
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
	if first < 0 || last < 0 {
		return false
	}
	for i := range first {
		isKind := subject.Sort == API && i > 0 && (isUpper(p.words[i-1].text[0]) || p.lower(i-1) == "resources" || p.lower(i-1) == "types")
		isPlace := p.lower(i) != "of" && p.lower(i) != "for" && subject.Sort != API && p.lower(i) != "with"
		if prepositions[p.lower(i)] && (!sameThing[p.lower(i-1)] && !isKind || isPlace) && !strings.Contains(p.text[p.words[i].end():start], ":") {
			return false
		}
	}
	next, gap := p.lower(last+1), p.gap(last)
	if sortNouns[next] || next == "metric" {
		next, gap = p.lower(last+2), gap+p.gap(last+1)
	}
	switch {
	case parts[next] && !strings.ContainsAny(gap, ",:;("), next == "s", next == "label" && subject.Sort == Metric:
		return false
	case strings.HasPrefix(gap, "=") && subject.Sort != Gate && !strings.ContainsAny(gap, "<[$"):
		return false
	case subject.Sort == API:
		return !slices.ContainsFunc(p.words, func(w word) bool { return apiParts[strings.ToLower(w.text)] || isCamel(w.text) })
	case subject.Sort == Gate:
		// "Ephemeral containers" may be the feature, or any containers that are ephemeral.
		return first == last && !isPlain(p.words[first].text) || strings.Contains(asciiLower(p.text), "gate") || strings.Contains(p.text, "feature flag")
	case subject.Sort == Word:
		return (next == "" || wholes[next]) && !slices.ContainsFunc(p.words, func(w word) bool { return bareAPI.MatchString(w.text[strings.IndexByte(w.text, '/')+1:]) })
	}
	return true
}

// replacementIn gives the one subject that a text offers in place of another, or "".
func (x *Index) replacementIn(note *model.Note, text string, replaced Subject) string {
	var offered []string
	for _, name := range x.names(passageOf(note, text)) {
		if replaced.Sort == Flag && name.Sort == Setting && x.subjects["--"+name.Name] != nil {
			name.Name = "--" + name.Name
		}
		if !strings.HasPrefix(replaced.Name+" ", name.Name+" ") && !slices.Contains(offered, name.Name) {
			offered = append(offered, name.Name)
		}
	}
	if len(offered) != 1 {
		return ""
	}
	return offered[0]
}
