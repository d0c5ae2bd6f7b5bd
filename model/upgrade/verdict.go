package upgrade

import (
	"slices"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/impact"
	"changelens/model/usage"
)

// Verdict says what the upgrade means for the user. What is accepted counts here, though it fails no gate.
func (p *Plan) Verdict() gate.Verdict {
	switch {
	case len(p.Affecting()) > 0:
		return gate.VerdictAffectsYou
	case slices.ContainsFunc(p.Changes, Entry.IsBreak):
		return gate.VerdictBreaking
	case p.doubt() != "":
		return gate.VerdictUnknown
	}
	return gate.VerdictRoutine
}

// doubt is a clause on why the plan may not tell all that breaks, or empty.
func (p *Plan) doubt() string {
	switch {
	case p.Cautions.Has(model.NotesMissing):
		return "some of its notes are missing"
	case p.IsUnexplained():
		return "it is a major step that its notes do not explain"
	case p.scan != nil && !p.scan.Complete() && p.profile.Facts != nil: // its reference has ends that no note states
		return "some of your files could not be read"
	}
	return ""
}

// Summary is one sentence that gives the verdict and its grounds.
func (p *Plan) Summary() string {
	switch p.Verdict() {
	case gate.VerdictAffectsYou:
		return "This upgrade affects you: " + p.affectingClause() + "."
	case gate.VerdictBreaking:
		breaks := model.Plural(count(p.Changes, Entry.IsBreak), "breaking change")
		return "This upgrade has " + breaks + ", " + p.searchClause() + "."
	case gate.VerdictUnknown:
		return "This upgrade cannot be judged: " + p.doubt() + "."
	}
	if len(p.Changes) == 0 {
		return "This upgrade looks routine: its notes list no change" + p.lossClause() + "."
	}
	return "This upgrade looks routine: its notes list " + model.Plural(len(p.Changes), "change") +
		", none of them breaking" + p.lossClause() + "."
}

func (p *Plan) affectingClause() string {
	affecting := p.Affecting()
	var places []usage.Place
	for _, finding := range affecting {
		places = append(places, finding.Places...)
	}
	places = slices.DeleteFunc(places, func(place usage.Place) bool { return place.MayUse })
	clause := "it removes or breaks " + model.Plural(len(affecting), "thing")
	if len(places) == 0 {
		return clause + " that you watch"
	}
	clause += " that you use, at " + model.Count(len(usage.InOrder(places))) + " of your lines"
	if accepted := count(affecting, func(finding impact.Finding) bool { return finding.Accepted != "" }); accepted > 0 {
		clause += " (" + model.Count(accepted) + " accepted)"
	}
	return clause
}

func (p *Plan) searchClause() string {
	hasPlace := func(entry Entry) bool { return entry.IsBreak() && len(p.Places(entry.Note)) > 0 }
	switch guessed := count(p.Changes, hasPlace); {
	case p.scan == nil:
		return "and your files were not searched"
	case guessed > 0:
		return "of which " + model.Count(guessed) + " may concern your files"
	case !p.scan.Complete():
		return "and your files could not all be read"
	}
	return "and no use was found in your files"
}

func (p *Plan) lossClause() string {
	if len(p.Lost) == 0 {
		return ""
	}
	return ", but it lacks " + model.Plural(len(p.Lost), "change") + " that you have"
}

func count[T any](items []T, holds func(T) bool) int {
	n := 0
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}
