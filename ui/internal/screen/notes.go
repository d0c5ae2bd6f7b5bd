package screen

import (
	"io"
	"strings"

	"changelens/model"
	"changelens/model/report"
)

// SelectFirst is the answer to a command that needs a row.
const SelectFirst = "Select a change first"

// CopyLinks copies the notes' PR links, or says why there are none.
func CopyLinks(desk Desk, notes []*model.Note) {
	switch links := report.PRLinks(notes); {
	case len(notes) == 0:
		desk.Refuse("There are no results to copy")
	case len(links) == 0:
		desk.Refuse(report.WhyNoLinks(notes))
	case len(links) == 1:
		desk.Copy(links[0], "the link to #"+links[0][strings.LastIndexByte(links[0], '/')+1:])
	default:
		desk.Copy(strings.Join(links, "\n"), model.Plural(len(links), "PR link"))
	}
}

// CopyMarkdown copies notes as a list.
func CopyMarkdown(desk Desk, title string, notes []*model.Note) {
	if len(notes) == 0 {
		desk.Refuse(SelectFirst)
		return
	}
	desk.CopyExport(NotesScope("", title, notes), report.Markdown)
}

// OpenPR opens a note's first PR, or says why it cannot.
func OpenPR(desk Desk, note *model.Note) {
	notes := []*model.Note{note}
	if links := report.PRLinks(notes); len(links) > 0 {
		desk.Follow(links[0])
	} else {
		desk.Refuse(report.WhyNoLinks(notes))
	}
}

// NotesScope makes notes something to export.
func NotesScope(label, title string, notes []*model.Note) Scope {
	return Scope{
		Label:    label + " (" + model.Count(len(notes)) + ")",
		What:     model.Plural(len(notes), "change"),
		FileName: "changes",
		Write: func(to io.Writer, format report.Format) error {
			_, err := report.OfResults(title, notes).Write(to, format)
			return err
		},
	}
}

// Phrase gives a query that finds the text as it stands.
func Phrase(text string) string {
	return `"` + strings.Join(strings.Fields(strings.ReplaceAll(text, `"`, " ")), " ") + `"`
}

// AuthorLabel gives an account's name after an @, and a person's as it is.
func AuthorLabel(author string) string {
	if strings.Contains(author, " ") {
		return author
	}
	return "@" + author
}

// ReleaseRemark gives what stands beside a release's name.
func ReleaseRemark(release *model.Release) string {
	switch {
	case release.Yanked:
		return "yanked"
	case release.Pending && release.Version.Places() > 0:
		return "not out yet"
	case release.Version.IsDate():
		return ""
	}
	return release.Day()
}
