package review

import (
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/gate"
	"changelens/model/policy"
	"changelens/model/upgrade"
)

// mostNamed keeps a message to a line or two.
const mostNamed = 10

// Matching names the dependencies that a word of the gate fails on. What is accepted fails none.
func (r *Review) Matching(word gate.Word) []string {
	return r.openNames(func(d *Dependency) bool { return d.fails(word) })
}

func (r *Review) openNames(holds func(*Dependency) bool) []string {
	var names []string
	for _, d := range r.Dependencies {
		if d.Accepted == "" && holds(d) {
			names = append(names, d.Name)
		}
	}
	return names
}

func (d *Dependency) fails(word gate.Word) bool {
	switch word {
	case gate.AffectsYou, gate.Breaking, gate.Removed, gate.Deprecated:
		return d.Plan != nil && len(d.Plan.Matching(word)) > 0
	case gate.Removal:
		return d.brings(hasKind(model.Removal))
	case gate.ActionRequired:
		mayBreak := func(entry upgrade.Entry) bool { return entry.Part == upgrade.ActionRequired }
		return d.brings(mayBreak) || d.brings(hasKind(model.ActionRequired))
	case gate.Security:
		return len(d.Advisories) > 0 || d.brings(hasKind(model.Security))
	case gate.Unread:
		return d.hasMoved() && d.lacksNotes()
	}
	return false
}

func hasKind(kind model.Kind) func(upgrade.Entry) bool {
	return func(entry upgrade.Entry) bool { return entry.Kinds().Has(kind) }
}

// brings reports whether it has such a change that is not accepted.
func (d *Dependency) brings(isSuch func(upgrade.Entry) bool) bool {
	if d.Plan == nil {
		return false
	}
	entries := slices.Concat(d.Plan.Changes, d.Plan.Lost, d.Plan.Advisories)
	return slices.ContainsFunc(entries, func(entry upgrade.Entry) bool {
		return isSuch(entry) && d.Plan.ReasonToAccept(entry.Note) == ""
	})
}

// BlindSpots gives what a gate needs to see, and could not.
func (r *Review) BlindSpots(words gate.Words) model.Cautions {
	spots := slices.Concat(
		r.unseenFiles(),
		r.unsearchedCode(words.NeedingSearch()),
		r.failedFetches(),
		r.unreadGivenSources(),
		r.blindMajorSteps(),
	)
	if advice := r.testDataAdvice(); advice != "" && len(spots) > 0 {
		spots[len(spots)-1].Text += " " + advice
	}
	return spots
}

func (r *Review) unsearchedCode(words gate.Words) model.Cautions {
	if len(words) == 0 {
		return nil
	}
	if !r.isCheckout {
		return model.FilesUnseen.Caution("--fail-on " + words.String() +
			" needs your code, and two lock files have none; give the checkout, with --base.")
	}
	var cautions model.Cautions
	for _, d := range r.Dependencies {
		for _, caution := range d.Cautions {
			if d.Accepted == "" && caution.Cause == model.FilesUnseen && !slices.Contains(cautions, caution) {
				cautions = append(cautions, caution)
			}
		}
	}
	return cautions
}

// failedFetches has one sentence for each cause, however many repositories have met it.
func (r *Review) failedFetches() model.Cautions {
	var firsts []error
	names := map[string][]string{}
	for _, d := range r.Dependencies {
		failure := d.blindingFailure()
		if failure == nil || d.Accepted != "" {
			continue
		}
		cause := causeOf(failure).Error()
		if names[cause] == nil {
			firsts = append(firsts, failure)
		}
		names[cause] = append(names[cause], d.Name)
	}
	var texts []string
	for _, failure := range firsts {
		failed := names[causeOf(failure).Error()]
		lead := "Fetching failed for " + model.Some(failed, mostNamed) + ": "
		if len(failed) > 1 {
			lead += "first at "
		}
		texts = append(texts, lead+sentence(failure.Error())+
			" What came is kept. Run it again when that is mended, or give the notes with --source.")
	}
	return model.NotesMissing.Caution(texts...)
}

func (r *Review) unreadGivenSources() model.Cautions {
	names := r.openNames(func(d *Dependency) bool {
		return d.hasMoved() && d.given != "" && (d.Status == None || d.onlyNames || d.onlyGuide)
	})
	if len(names) == 0 {
		return nil
	}
	return model.NotesMissing.Caution("The source that you gave has no notes to read, or only an upgrade guide, for " +
		model.Some(names, mostNamed) + "; correct --source, or add --fetch if it is an address.")
}

// blindMajorSteps spares what is indirect: most such moves have no notes, and the project does not call them itself.
// It also spares the checkout's own packages.
func (r *Review) blindMajorSteps() model.Cautions {
	var texts []string
	for _, d := range r.Dependencies {
		doubt := d.doubt()
		switch {
		case !d.Direct || d.isOwn || d.Accepted != "" || !d.hasMoved() || doubt == "":
		case d.Step == lock.Unsized:
			texts = append(texts, d.Name+" "+d.Versions()+" may be a major step, since its versions do not tell. "+
				"Pin versions (for an action's commit, in a comment), or read what changed and "+d.howToAccept())
		case d.move.LeavesLine:
			texts = append(texts, d.Name+" "+d.Versions()+" is a major step that cannot be judged ("+
				strings.ToLower(doubt[:1])+doubt[1:]+"). "+d.waysOut())
		}
	}
	return model.NotesMissing.Caution(texts...)
}

func (d *Dependency) howToAccept() string {
	return fmt.Sprintf("accept it in %s (dependency = %q, to = %q).", policy.FileName, d.Name, d.To)
}

func (d *Dependency) waysOut() string {
	accept := "yourself and " + d.howToAccept()
	switch {
	case d.Status == Read:
		return "Read its notes " + accept
	case d.isAsked() && !d.fetched:
		return "Add --fetch, give its notes with --source, or read them " + accept
	}
	return "Give its notes with --source, or read them " + accept
}
