package claim

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/profile"
	"changelens/model/wording"
)

// Claim is what one sentence says of a subject's stage.
type Claim struct {
	Stage model.Stage
	At    Moment
	// Announced says that it is only foretold.
	Announced bool
	// Recalled says that the sentence tells of an earlier release.
	Recalled bool
	// Restores says that the subject is there again, and has no stage.
	Restores bool
	// Default is set where a sentence says that a gate is on or off.
	Default  profile.Default
	Programs []string
	// Replacement is what to use instead, or where it restores, the name that is given up for the subject.
	Replacement string
	Mention     model.Mention
}

// IsRemoval reports whether the claim is that the subject is gone.
func (c Claim) IsRemoval() bool { return c.Stage == model.StageRemoved && !c.Announced }

var (
	adding = lazy.Pattern(`(?i)\b(add(s|ed)?|introduc(e|es|ed)|new) (an? |the )?(new )?` +
		`((cli|command.line) )?((flag|option|metric):? )?["']?$`)
	stillWorks = lazy.Pattern(`(?i)deprecat|still (work|accept|support)|will be removed|alias|backwards?.compat`)
	inPart     = lazy.Pattern(`(?i)\bpartial(ly)? remov`)
)

// ClaimsIn gives what a note claims of a subject, of which it has these mentions.
func (g *Glossary) ClaimsIn(note *model.Note, subject model.Subject, mentions []model.Mention) []Claim {
	if wording.TakesBack(note.Text) {
		return []Claim{g.restoration(note, subject, mentions[0])}
	}
	claims := g.endings(note, subject, mentions)
	if len(claims) > 0 && subject.Sort != model.SortGate {
		return claims
	}
	for _, mention := range mentions {
		before, _, _ := strings.Cut(mention.Sentence, mention.Spelling)
		if stage, staged := stageIn(subject, mention); staged {
			c := g.claimOf(note, subject, mention)
			c.Stage = stage
			c.Default = defaultIn(subject, mention)
			claims = append(claims, c)
		} else if adding().MatchString(before) {
			claims = append(claims, g.restoration(note, subject, mention))
		}
	}
	return claims
}

func (g *Glossary) claimOf(note *model.Note, subject model.Subject, mention model.Mention) Claim {
	return Claim{At: Moment{Version: note.Release.Version}, Mention: mention, Programs: g.ProgramsFor(subject, mention)}
}

func (g *Glossary) restoration(note *model.Note, subject model.Subject, mention model.Mention) Claim {
	c := g.claimOf(note, subject, mention)
	c.Restores = true
	return c
}

// endings gives the claims that a subject is deprecated, removed or renamed, or that another is renamed to it.
func (g *Glossary) endings(note *model.Note, subject model.Subject, mentions []model.Mention) []Claim {
	claims := g.claimsBy(g.statementsOf(note), note, subject)
	if len(claims) == 0 {
		claims = g.claimsBy(g.renamed(note, subject, mentions), note, subject)
		for i := range claims {
			claims[i].Recalled = true // a table of old and new names is often repeated, and undoes no removal
		}
	}
	if former, found := g.formerName(note, subject, mentions); found && len(claims) == 0 {
		c := g.restoration(note, subject, mentions[0])
		c.Replacement = former
		return []Claim{c}
	}
	// What has yet to be removed, or is removed only in part, is still there.
	isAhead := func(c Claim) bool { return c.Announced && c.Stage == model.StageRemoved }
	for i, c := range claims {
		if c.IsRemoval() && (slices.ContainsFunc(claims, isAhead) || inPart().MatchString(note.Text)) {
			claims[i].Stage = model.StageDeprecated
		}
	}
	return claims
}

func (g *Glossary) claimsBy(statements []wording.Statement, note *model.Note, subject model.Subject) []Claim {
	var claims []Claim
	for _, statement := range statements {
		spelled, found := g.headOf(note, statement, subject)
		if !found {
			continue
		}
		c := g.claimOf(note, subject, model.Mention{Note: shown(note), Sentence: statement.Sentence.Text, Spelling: spelled})
		c.Replacement = g.replacementIn(note, statement.Replacement, subject)
		if !g.isPassedOn(subject, c.Mention) {
			claims = append(claims, g.fates(c, statement)...)
		}
	}
	return claims
}

// fates gives the claims that a statement makes. To announce a removal is to deprecate.
func (g *Glossary) fates(c Claim, statement wording.Statement) []Claim {
	now := c.At.Version
	stated, isDated := g.stated(statement.Version, now)
	isOfThisLine := isDated && stated.SharesLine(now)
	c.Stage = stageAfter(statement.Fate, c.Mention)
	switch {
	case isDated && !stated.ReachedBy(now):
		return announce(c, statement.Fate, stated)
	case statement.Fate == wording.ToBeRemoved && (!isOfThisLine || now.Number(2) > 0):
		c.Stage = model.StageDeprecated
	case !isDated && (statement.Fate == wording.ToBeDeprecated || statement.Earlier):
		return nil
	case isDated && !isOfThisLine:
		c.At = stated
		c.Recalled = true
	}
	return []Claim{c}
}

func stageAfter(fate wording.Fate, mention model.Mention) model.Stage {
	switch {
	case fate == wording.Deprecated, fate == wording.ToBeDeprecated:
		return model.StageDeprecated
	case fate != wording.Renamed || isListedAsRemoved(mention.Note, mention):
	case stillWorks().MatchString(clipped(mention.Note.Text)):
		return model.StageDeprecated
	}
	return model.StageRemoved
}

func announce(c Claim, fate wording.Fate, at Moment) []Claim {
	announced := c
	announced.At = at
	announced.Announced = true
	if fate == wording.ToBeDeprecated {
		return []Claim{announced}
	}
	c.Stage = model.StageDeprecated
	announced.Stage = model.StageRemoved
	return []Claim{c, announced}
}

// stated reads a version that a sentence gives. One far from the note's own is another project's, such as a runtime's.
func (g *Glossary) stated(text string, own model.Version) (Moment, bool) {
	version, found := model.ParseVersion(text)
	distance := version.Number(0) - own.Number(0)
	isNear := -1 <= distance && distance <= 2
	if g.Profile.OneLineAtATime {
		isNear = distance == 0
	}
	return During(version), found && isNear && own.Places() > 0
}

// replacementIn gives the one subject that a text offers in place of another, or "".
func (g *Glossary) replacementIn(note *model.Note, text string, replaced model.Subject) string {
	var offered []string
	for _, name := range g.names(passageOf(note, text)) {
		if replaced.Sort == model.SortFlag && name.Sort == model.SortSetting && g.entries["--"+name.Name] != nil {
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
