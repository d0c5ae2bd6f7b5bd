package report

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/upgrade"
)

const (
	fromWording = "from its wording"
	notOut      = "not out yet"
	// mostPlaces is how many places text and Markdown name for one change.
	mostPlaces = 5
)

var urgentKinds = model.KindsOf(
	model.ActionRequired, model.Security, model.KnownIssue, model.Deprecation, model.Removal,
)

// change is a change, told by the note that stands for it.
type change struct {
	importance
	Marks
	note  *model.Note
	kinds model.Kinds
	// part is the plan's, as scripts know it, or empty.
	part string
	// label says why the change matters, where no heading does: "Removal".
	label string
	// remark says why it is in a plan, and asides say what else there is to know.
	remark string
	asides []string
	places []place
	// breaks says that it is a breaking change or a removal.
	breaks bool
	// accepted is the team's reason for living with it, or empty.
	accepted string
	// isTask gives it a box to tick.
	isTask bool
}

func changeOf(note *model.Note) change { return change{note: note, kinds: note.Kinds} }

// entryChange is a change in a plan.
func entryChange(entry upgrade.Entry) change {
	c := changeOf(entry.Note)
	c.part = entry.Part.String()
	c.remark = entry.Remark
	c.weight = weightOf(entry)
	if slices.ContainsFunc(entry.Note.Change.Notes, (*model.Note).StatesBreak) { // it may be listed under two headings
		c.kinds |= entry.Kinds() & model.KindsOf(model.ActionRequired)
	}
	return c
}

func weightOf(entry upgrade.Entry) weight {
	kinds := entry.Note.Change.Kinds()
	switch {
	case !entry.Part.IsUrgent():
		return background
	case kinds.Has(model.ActionRequired), kinds.Has(model.Removal), entry.Part == upgrade.Lost:
		return breaking
	case kinds.Has(model.Security), entry.Part == upgrade.ActionRequired:
		return risky
	}
	return urgent
}

func (c change) notes() []*model.Note { return []*model.Note{c.note} }

// remarks gives what follows a change's kind, release and PRs.
func (c change) remarks() []string {
	var remarks []string
	if origin := c.note.Origin.Label(); origin != "" {
		remarks = append(remarks, origin)
	}
	if c.remark != "" {
		remarks = append(remarks, c.remark)
	} else if others := alsoIn(c.note); len(others) > 0 {
		remarks = append(remarks, "also in "+strings.Join(others, ", "))
	}
	return append(remarks, c.asides...)
}

// kindsWithBasis tells the kinds that a changelog states from those that were read from the wording:
// "Bug fix; Removal (from its wording)".
func (c change) kindsWithBasis() string {
	stated := kindLabels(c.kinds &^ c.note.Inferred)
	if c.note.Inferred == 0 {
		return stated
	}
	return joinSome("; ", stated, kindLabels(c.note.Inferred)+" ("+fromWording+")")
}

func (c change) fill(r *record) bool {
	r.part = c.part
	r.remark = c.remark
	r.version = c.note.Release.Label()
	r.date = c.note.Release.Day()
	r.kind = firstKind(c.note)
	r.kinds = kindLabels(c.note.Kinds)
	r.inferred = kindLabels(c.note.Inferred)
	r.title = c.note.Title
	r.text = c.note.Text
	r.links = strings.Join(PRLinks(c.notes()), " ")
	r.authors = strings.Join(c.note.Authors, " ")
	r.sigs = strings.Join(c.note.SIGs, " ")
	r.areas = strings.Join(c.note.Areas, " ")
	r.alsoIn = strings.Join(alsoIn(c.note), ", ")
	r.file = c.note.File.Name
	r.line = strconv.Itoa(c.note.Line)
	r.origin = c.note.Origin.String()
	r.places = placeNames(c.places)
	r.setMarks(c.Marks)
	return true
}

// firstKind names the most urgent kind of a note's change, and says if only its wording tells.
func firstKind(note *model.Note) string {
	kind := note.Change.Kinds().First()
	if (note.Inferred & urgentKinds).Has(kind) {
		return kind.Label() + ", " + fromWording
	}
	return kind.Label()
}

func kindLabels(kinds model.Kinds) string {
	var labels []string
	for kind := range kinds.All() {
		labels = append(labels, kind.Label())
	}
	return strings.Join(labels, ", ")
}

// alsoIn names the first release of each other line that shipped a note's change.
func alsoIn(note *model.Note) []string {
	var others []string
	for _, shipment := range note.Change.Shipments() {
		if release := shipment.Note.Release; !release.SharesLine(note.Release) {
			others = append(others, releaseLabel(release))
		}
	}
	return others
}

func releaseLabel(release *model.Release) string {
	if release.Pending && release.Version.Places() > 0 {
		return release.Label() + " (" + notOut + ")"
	}
	return release.Label()
}

// authorName puts an @ before a handle, but not before a full name.
func authorName(author string) string {
	if strings.Contains(author, " ") {
		return author
	}
	return "@" + author
}
