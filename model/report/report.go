package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"changelens/model"
	"changelens/model/upgrade"
)

const (
	planCaveat  = "A plan knows only what the notes say."
	fromWording = "from its wording"
	notOut      = "not out yet"
)

// report is results or a plan, in the one shape that all formats but JSON are written from.
type report struct {
	title string
	// preface says what a plan is, and what this writing of it leaves out.
	preface  string
	warnings []upgrade.Warning
	cautions []string
	findings []findingGroup
	sections []section
	isPlan   bool
	// allOpen is set where the user chose each item, so that none is folded away.
	allOpen bool
}

type section struct {
	part  upgrade.Part
	items []item
}

type item struct {
	note   *model.Note
	remark string
	// watched is set where the section does not say so.
	watched bool
	Marks
	length length
}

func planReport(plan *upgrade.Plan, options PlanOptions) report {
	r := report{
		title: "Upgrade from " + plan.From.Label() + " to " + plan.To.Label(), preface: dates(plan.From) + dates(plan.To) + planCaveat,
		warnings: plan.Banner(), cautions: plan.Cautions.Texts(), isPlan: true, allOpen: options.OnlyStarred,
	}
	hidden := 0
	keeps := func(marks Marks) bool {
		if !options.keeps(marks) {
			hidden++
		}
		return options.keeps(marks)
	}
	r.findings = groupFindings(plan, options.FindingMarks, keeps)
	for _, part := range upgrade.Parts() {
		s := section{part: part}
		for _, entry := range plan.Entries(part) {
			it := item{note: entry.Note, remark: entry.Remark, watched: entry.Watched && part != upgrade.Watched}
			if options.ChangeMarks != nil {
				it.Marks = options.ChangeMarks(entry.Note)
			}
			if entry.Part == part && keeps(it.Marks) {
				s.items = append(s.items, it)
			}
		}
		if len(s.items) > 0 {
			r.sections = append(r.sections, s)
		}
	}
	switch {
	case options.OnlyStarred:
		r.title = "Our ticket: upgrade from " + plan.From.Label() + " to " + plan.To.Label()
		r.preface += " This is what we starred; the plan has " + model.Count(hidden) + " more."
	case hidden > 0:
		r.preface += " Left out as reviewed: " + model.Count(hidden) + "."
	case len(r.sections)+len(r.findings) == 0:
		r.preface += " They list no change between these releases."
	}
	return r
}

// writer keeps the first error until Flush.
type writer struct{ *bufio.Writer }

func (w writer) put(text string) { _, _ = w.WriteString(text) }

func (r report) write(to io.Writer, format Format) error {
	out := writer{bufio.NewWriter(to)}
	switch format {
	case HTML:
		return r.writeHTML(to)
	case CSV:
		return r.writeCSV(to)
	case Text:
		r.writeText(out)
	case Markdown:
		r.writeMarkdown(out)
	case Links:
		for _, link := range PRLinks(r.notes()) {
			out.put(link + "\n")
		}
	default:
		return fmt.Errorf("there is no format %q", format)
	}
	return out.Flush()
}

func (r report) notes() []*model.Note {
	var notes []*model.Note
	for _, group := range r.findings {
		for _, found := range group.findings {
			notes = append(notes, found.Notes...)
		}
	}
	for _, s := range r.sections {
		for _, it := range s.items {
			notes = append(notes, it.note)
		}
	}
	return notes
}

func (s section) heading() string { return counted(s.part.Label(), len(s.items)) }

func counted(label string, count int) string { return label + " (" + model.Count(count) + ")" }

// alsoIn names the first release of each other line that shipped a note's change.
func alsoIn(note *model.Note) []string {
	var others []string
	for _, shipment := range note.Change.Shipments() {
		if release := shipment.Note.Release; release.Line() != note.Release.Line() {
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

func kindLabels(kinds model.Kinds) string {
	var labels []string
	for kind := range kinds.All() {
		labels = append(labels, kind.Label())
	}
	return strings.Join(labels, ", ")
}

// kindsWithBasis tells the kinds that a changelog states from those that were read: "Bug fix; Removal (from its wording)".
func kindsWithBasis(note *model.Note) string {
	stated := kindLabels(note.Kinds &^ note.Inferred)
	if note.Inferred == 0 {
		return stated
	}
	return strings.TrimPrefix(stated+"; ", "; ") + kindLabels(note.Inferred) + " (" + fromWording + ")"
}

// remarks gives what follows an item's kind, release and PRs.
func (it item) remarks() []string {
	var remarks []string
	if it.remark != "" {
		remarks = append(remarks, it.remark)
	} else if others := alsoIn(it.note); len(others) > 0 {
		remarks = append(remarks, "also in "+strings.Join(others, ", "))
	}
	if it.watched {
		remarks = append(remarks, "on your watch list")
	}
	return remarks
}

func (m Marks) words() []string {
	var words []string
	if m.Starred {
		words = append(words, "starred")
	}
	if m.Reviewed {
		words = append(words, "reviewed")
	}
	return words
}
