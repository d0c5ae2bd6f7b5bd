package upgrade

import (
	"cmp"
	"fmt"
	"slices"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/impact"
	"changelens/model/policy"
	"changelens/model/usage"
)

// Matching names each thing that a word of the gate fails on: a finding, or a change by its file and line.
// What is accepted fails none, and neither does a guess.
func (p *Plan) Matching(word gate.Word) []string {
	if p.Accepted != "" {
		return nil
	}
	switch word {
	case gate.AffectsYou:
		return openFindings(p.Affecting())
	case gate.Breaking:
		return append(openFindings(p.Affecting()), p.openChanges(p.Changes, Entry.IsBreak)...)
	case gate.Removed:
		return p.findingsWith(impact.Removed)
	case gate.Deprecated:
		return p.findingsWith(impact.Removed, impact.Deprecated)
	case gate.Removal:
		return append(p.findingsWith(impact.Removed), p.changesOf(model.Removal)...)
	case gate.ActionRequired:
		return p.needingAction()
	case gate.Security:
		return p.changesOf(model.Security)
	case gate.Unread:
		return p.missingNotes().Texts()
	}
	return nil
}

func openFindings(findings []impact.Finding) []string {
	var names []string
	for _, finding := range findings {
		if finding.Accepted == "" {
			names = append(names, finding.Label())
		}
	}
	return names
}

func (p *Plan) findingsWith(statuses ...impact.Status) []string {
	isOther := func(finding impact.Finding) bool { return !slices.Contains(statuses, finding.Status) }
	return openFindings(slices.DeleteFunc(slices.Clone(p.Findings), isOther))
}

func (p *Plan) changesOf(kind model.Kind) []string {
	hasKind := func(entry Entry) bool { return entry.has(kind) }
	return p.openChanges(slices.Concat(p.Changes, p.Lost, p.Advisories), hasKind)
}

func (p *Plan) openChanges(entries []Entry, fails func(Entry) bool) []string {
	var names []string
	for _, entry := range entries {
		if fails(entry) && p.ReasonToAccept(entry.Note) == "" {
			names = append(names, fmt.Sprintf("%s:%d", entry.Note.File.Base(), entry.Note.Line))
		}
	}
	return names
}

// ReasonToAccept gives the team's reason for a change whose sure findings are all accepted, or else "".
func (p *Plan) ReasonToAccept(note *model.Note) string {
	reason := ""
	for _, concern := range p.concerns[note.Change] {
		if concern.accepted == "" && usage.AnySure(concern.Places) {
			return ""
		}
		reason = cmp.Or(reason, concern.accepted)
	}
	return reason
}

// needingAction goes by the findings where the user has said what they depend on, and else by all the changes.
func (p *Plan) needingAction() []string {
	if !p.isAssessed() {
		return p.openChanges(p.Changes, func(entry Entry) bool { return entry.has(model.ActionRequired) })
	}
	return openFindings(slices.DeleteFunc(slices.Clone(p.Findings), func(f impact.Finding) bool { return !needsAction(f) }))
}

func needsAction(finding impact.Finding) bool {
	if finding.Status == impact.Removed || finding.Status == impact.Deprecated {
		return true
	}
	return finding.Doubt == "" && slices.ContainsFunc(finding.Concerns, func(concern impact.Concern) bool {
		isGuess := finding.Sort == model.SortCode && !usage.AnySure(concern.Places)
		return !isGuess && concern.Note.Change.Kinds().Has(model.ActionRequired)
	})
}

func (p *Plan) isAssessed() bool { return p.concerns != nil }

func (p *Plan) missingNotes() model.Cautions {
	isOther := func(caution model.Caution) bool { return caution.Cause != model.NotesMissing }
	return slices.DeleteFunc(slices.Clone(p.Cautions), isOther)
}

// BlindSpots gives what a gate with these words needs to see, and could not.
func (p *Plan) BlindSpots(words gate.Words) model.Cautions {
	var spots model.Cautions
	if searching := words.NeedingSearch(); len(searching) > 0 && !p.isAssessed() {
		spots = model.FilesUnseen.Caution("--fail-on " + searching.String() + " needs your files; give them with --scan.")
	}
	if p.scan != nil {
		spots = append(spots, p.scan.BlindSpots()...)
	}
	if p.Accepted != "" {
		return spots
	}
	unread := append(p.missingNotes(), model.NotesUnclear.Caution(p.unexplainedCaution())...)
	if len(unread) > 0 {
		unread[len(unread)-1].Text += " " + p.waysOut()
	}
	return append(spots, unread...)
}

func (p *Plan) waysOut() string {
	const more = "Give more notes with -s"
	names := impact.NamesOf(p.To)
	if len(names) == 0 {
		return more + "."
	}
	return fmt.Sprintf("%s, or read them yourself and accept the move in %s (dependency = %q, to = %q).",
		more, policy.FileName, names[0], p.To.Version)
}
