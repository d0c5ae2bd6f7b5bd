package model

import (
	"strings"

	"changelens/model/markup"
	"changelens/model/wording"
)

var signalKinds = [...]struct {
	signal wording.Signals
	kind   Kind
}{
	{wording.Breaking, ActionRequired},
	{wording.Security, Security},
	{wording.Removal, Removal},
	{wording.Deprecation, Deprecation},
}

// KindsOfSignals gives the kinds that a note has for what its wording signals.
func KindsOfSignals(signals wording.Signals) Kinds {
	var kinds Kinds
	for _, row := range signalKinds {
		if signals&row.signal != 0 {
			kinds |= KindsOf(row.kind)
		}
	}
	return kinds
}

// Deciding gives the words that make the note as urgent as it is, on one line. Where none stand out it gives the Summary.
func (n *Note) Deciding() string {
	if n.Kinds&UrgentKinds == 0 || n.Advisory != nil {
		return n.Summary()
	}
	excerpt := wording.Excerpt(n.Text, n.Markdown, n.StatesBreak())
	if end := markup.FirstParagraphEnd(n.Markdown); excerpt == "" && n.Origin == FromGuide {
		// The rest of a guide's section is mostly code.
		excerpt = strings.Join(strings.Fields(markup.Plain(n.Markdown[:end])), " ")
	}
	switch {
	case excerpt == "":
		return n.Summary()
	case n.Title == "":
		return excerpt
	}
	return strings.TrimSuffix(n.Title, ":") + ": " + excerpt
}
