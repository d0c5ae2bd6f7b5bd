package impact

import (
	"regexp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/wording"
)

// claim is what one sentence says of a subject's stage.
type claim struct {
	stage     Stage
	at        moment
	announced bool
	// recalled says that the sentence tells of an earlier release.
	recalled bool
	// restores says that the subject is there again, and has no stage.
	restores bool
	// byDefault is "on" or "off" where a sentence says that of a gate.
	byDefault string
	programs  []string
	// replacement is what to use instead, or where it restores, the name that is given up for the subject.
	replacement string
	mention     Mention
}

var (
	restoring = regexp.MustCompile(`(?i)^(\S+: )?(revert|restor|re-?add|re-?introduc|reinstat|un-?deprecat|bring back|add(ed|s)? back)`)
	adding    = regexp.MustCompile(`(?i)\b(add(s|ed)?|introduc(e|es|ed)|new) (an? |the )?(new )?((cli|command.line) )?((flag|option|metric):? )?["']?$`)
	stillWork = regexp.MustCompile(`(?i)deprecat|still (work|accept|support)|will be removed|alias|backwards?.compat`)
	inPart    = regexp.MustCompile(`(?i)\bpartial(ly)? remov`)
)

func (x *Index) claimsIn(note *model.Note, subject Subject, mentions []Mention) []claim {
	now := moment{version: note.Release.Version}
	if restoring.MatchString(note.Text) {
		return []claim{{restores: true, at: now, mention: mentions[0], programs: x.programsFor(subject, mentions[0])}}
	}
	claims := x.claimsBy(x.statementsOf(note), note, subject)
	if len(claims) == 0 {
		claims = x.claimsBy(x.renamed(note, subject, mentions), note, subject)
		for i := range claims {
			claims[i].recalled = true // a table of old and new names is often repeated, and undoes no removal
		}
	}
	if former, found := x.formerName(note, subject, mentions); found && len(claims) == 0 {
		claims = append(claims, claim{restores: true, replacement: former, at: now, mention: mentions[0], programs: x.programsFor(subject, mentions[0])})
	}
	// What has yet to be removed, or is removed only in part, is still there.
	if inPart.MatchString(note.Text) || slices.ContainsFunc(claims, func(c claim) bool { return c.announced && c.stage == model.StageRemoved }) {
		for i := range claims {
			if claims[i].stage == model.StageRemoved && !claims[i].announced {
				claims[i].stage = model.StageDeprecated
			}
		}
	}
	if len(claims) > 0 && subject.Sort != Gate {
		return claims
	}
	for _, mention := range mentions {
		before, _, _ := strings.Cut(mention.Sentence, mention.Spelling)
		c := claim{at: now, mention: mention, programs: x.programsFor(subject, mention)}
		stage, staged := stageIn(subject, mention)
		c.stage, c.restores, c.byDefault = stage, !staged, defaultIn(subject, mention)
		if staged || adding.MatchString(before) {
			claims = append(claims, c)
		}
	}
	return claims
}

func (x *Index) claimsBy(statements []wording.Statement, note *model.Note, subject Subject) []claim {
	var claims []claim
	for _, statement := range statements {
		spelling, found := x.headOf(note, statement, subject)
		if !found {
			continue
		}
		c := claim{at: moment{version: note.Release.Version}, mention: Mention{shown(note), statement.Sentence.Text, spelling}}
		c.programs, c.replacement = x.programsFor(subject, c.mention), x.replacementIn(note, statement.Replacement, subject)
		if !x.isPassedOn(subject, c.mention) {
			claims = append(claims, x.fates(c, statement)...)
		}
	}
	return claims
}

// fates gives the claims that a statement makes. To announce a removal is to deprecate.
func (x *Index) fates(c claim, statement wording.Statement) []claim {
	stated, dated := x.stated(statement.Version, c.at.version)
	ahead := dated && !stated.reachedBy(c.at.version)
	c.stage = model.StageRemoved
	switch fate := statement.Fate; {
	case fate == wording.Deprecated, fate == wording.ToBeDeprecated, fate == wording.Renamed && stillWork.MatchString(clipped(c.mention.Note.Text)):
		c.stage = model.StageDeprecated
	}
	switch {
	case ahead:
		announced := c
		announced.at, announced.announced = stated, true
		if statement.Fate == wording.ToBeDeprecated {
			return []claim{announced}
		}
		c.stage, announced.stage = model.StageDeprecated, model.StageRemoved
		return []claim{c, announced}
	case statement.Fate == wording.ToBeRemoved && (!dated || stated.version.Line() != c.at.version.Line() || c.at.version.Number(2) > 0):
		c.stage = model.StageDeprecated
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
