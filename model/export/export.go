// Package export writes releases, results and plans as text, links, Markdown, CSV, HTML and JSON.
// In each of them a changelog's text stays text.
package export

import (
	"fmt"
	"io"
	"strings"

	"changelens/model"
	"changelens/model/upgrade"
)

// Format is a way to write results.
type Format string

// The formats.
const (
	Text     Format = "text"
	JSON     Format = "json"
	Links    Format = "links"
	Markdown Format = "markdown"
	CSV      Format = "csv"
	HTML     Format = "html"
)

// Formats gives all formats of results and plans.
func Formats() []Format { return []Format{Text, JSON, Links, Markdown, CSV, HTML} }

// report is results or a plan, in the one shape that all formats but JSON are written from.
type report struct {
	title    string
	warnings []upgrade.Warning
	sections []section
	isPlan   bool
}

type section struct {
	part  upgrade.Part
	items []item
	// omitted is the number of items left out to fit a size.
	omitted int
}

type item struct {
	note     *model.Note
	remark   string
	reviewed bool
}

// Results writes changes, each given by the note that stands for it.
func Results(to io.Writer, format Format, title string, notes []*model.Note) error {
	if format == JSON {
		changes := make([]jsonChange, len(notes))
		for i, note := range notes {
			changes[i] = changeJSON(note)
		}
		return writeJSON(to, changes)
	}
	items := make([]item, len(notes))
	for i, note := range notes {
		items[i].note = note
	}
	return report{title: title, sections: []section{{items: items}}}.write(to, format)
}

// Reviewed says whether the user has marked the change that a note stands for.
type Reviewed func(*model.Note) bool

// Plan writes an upgrade plan. Reviewed may be nil.
func Plan(to io.Writer, format Format, plan *upgrade.Plan, reviewed Reviewed) error {
	if format == JSON {
		return writeJSON(to, planJSON(plan, reviewed))
	}
	return planReport(plan, reviewed).write(to, format)
}

func planReport(plan *upgrade.Plan, reviewed Reviewed) report {
	r := report{title: "Upgrade from " + plan.From.Label() + " to " + plan.To.Label(), warnings: plan.Warnings(), isPlan: true}
	for _, part := range upgrade.Parts() {
		s := section{part: part}
		for _, entry := range plan.Entries(part) {
			s.items = append(s.items, item{entry.Note, entry.Remark, reviewed != nil && reviewed(entry.Note)})
		}
		if len(s.items) > 0 {
			r.sections = append(r.sections, s)
		}
	}
	return r
}

func (r report) write(to io.Writer, format Format) error {
	if format == HTML {
		return r.writeHTML(to)
	}
	if format == CSV {
		return r.writeCSV(to)
	}
	var text string
	switch format {
	case Text:
		text = r.text()
	case Markdown:
		text = r.markdown()
	case Links:
		if links := PRLinks(r.notes()); len(links) > 0 {
			text = strings.Join(links, "\n") + "\n"
		}
	default:
		return fmt.Errorf("there is no format %q", format)
	}
	_, err := io.WriteString(to, text)
	return err
}

func (r report) notes() []*model.Note {
	var notes []*model.Note
	for _, s := range r.sections {
		for _, it := range s.items {
			notes = append(notes, it.note)
		}
	}
	return notes
}

func (s section) heading() string {
	return s.part.Label() + " (" + model.Count(len(s.items)+s.omitted) + ")"
}

const planCaveat = "A plan knows only what the notes say."

// PRLinks gives the addresses of the notes' own PRs, in order and with no repeats.
func PRLinks(notes []*model.Note) []string {
	var links []string
	seen := make(map[string]bool, len(notes))
	for _, note := range notes {
		for _, pr := range note.PRs {
			if pr.URL != "" && !seen[pr.URL] {
				seen[pr.URL], links = true, append(links, pr.URL)
			}
		}
	}
	return links
}

// alsoIn names the first release of each other line that shipped a note's change.
func alsoIn(note *model.Note) []string {
	var others []string
	for _, shipment := range note.Change.Shipments() {
		if release := shipment.Note.Release; release.Line() != note.Release.Line() {
			others = append(others, release.Label())
		}
	}
	return others
}

func kindLabels(note *model.Note) string {
	var labels []string
	for kind := range note.Kinds.All() {
		labels = append(labels, kind.Label())
	}
	return strings.Join(labels, ", ")
}

// remarks gives what follows an item's kind, release and PRs.
func (it item) remarks() []string {
	if it.remark != "" {
		return []string{it.remark}
	}
	if others := alsoIn(it.note); len(others) > 0 {
		return []string{"also in " + strings.Join(others, ", ")}
	}
	return nil
}

// WhyNoLinks says why PRLinks gives nothing for the notes.
func WhyNoLinks(notes []*model.Note) string {
	for _, note := range notes {
		if len(note.PRs) > 0 {
			return "No link for " + note.PRs[0].String() + ": no link, address or git remote names the file's repository"
		}
	}
	if len(notes) == 1 {
		return "This change names no pull request"
	}
	return "These changes name no pull requests"
}
