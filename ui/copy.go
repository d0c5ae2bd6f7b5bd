package ui

import (
	"net/url"
	"strings"

	"changelens/model"
	"changelens/model/export"
	"changelens/model/markup"
	"changelens/ui/internal/sheet"
)

const selectFirst = "Select a change first"

func (w *window) copyText(text, what string) {
	w.app.Clipboard().SetContent(text)
	w.confirm("Copied " + what)
}

// copyFocused copies selected text, or else the selected rows' links. The menu takes Ctrl+C from every widget.
func (w *window) copyFocused() {
	focused := w.frame.Canvas().Focused()
	entry, inEntry := focused.(*sheet.Entry)
	switch {
	case inEntry && entry.SelectedText() != "":
		w.app.Clipboard().SetContent(entry.SelectedText())
	case w.dialog != nil:
	case focused == w.detail.Sheet && w.detail.selectedText() != "":
		w.copyText(w.detail.selectedText(), "the selected text")
	case w.view.Current() == nil:
		w.refuse(selectFirst)
	default:
		w.copyLinks(w.view.Selected())
	}
}

func (w *window) copyLinks(notes []*model.Note) {
	switch links := export.PRLinks(notes); {
	case len(notes) == 0:
		w.refuse("There are no results to copy")
	case len(links) == 0:
		w.refuse(export.WhyNoLinks(notes))
	case len(links) == 1:
		w.copyText(links[0], "the link to #"+links[0][strings.LastIndexByte(links[0], '/')+1:])
	default:
		w.copyText(strings.Join(links, "\n"), model.Plural(len(links), "PR link"))
	}
}

func (w *window) copyMarkdown(notes []*model.Note) {
	if len(notes) == 0 {
		w.refuse(selectFirst)
		return
	}
	w.copyExport(w.notesScope("", notes), export.Markdown)
}

func (w *window) copyQuery() {
	if query := w.view.Filter().Query(); query.IsEmpty() {
		w.refuse("Nothing is typed or ticked")
	} else {
		w.copyText(query.String(), "the query: "+query.String())
	}
}

func (w *window) copyTicket() {
	if !w.view.Upgrading || w.view.Upgrade.Plan == nil {
		w.refuse("Plan an upgrade first")
		return
	}
	if ticket, whole := export.Ticket(w.view.Upgrade.Plan, w.isReviewed); whole {
		w.copyText(ticket, "the plan as a checklist")
	} else {
		w.copyText(ticket, "the plan as a checklist, shortened to fit a GitHub issue; a saved file has all of it")
	}
}

func (w *window) openPR(note *model.Note) {
	notes := []*model.Note{note}
	if links := export.PRLinks(notes); len(links) > 0 {
		w.follow(links[0])
	} else {
		w.refuse(export.WhyNoLinks(notes))
	}
}

func (w *window) follow(address string) {
	link, err := url.Parse(address)
	if err != nil || !markup.SafeURL(address) {
		w.refuse("Only web and mail addresses are opened")
	} else if err := w.app.OpenURL(link); err != nil {
		w.refuse("No browser could be started (" + err.Error() + "); copy the link instead")
	} else {
		w.confirm("Opened " + address)
	}
}
