// Package maven reads the changes.xml of Maven's changes plugin.
package maven

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model/markup/ascii"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/elements"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// Format is that of changes.xml.
type Format struct{}

// Detect looks for its document and its actions.
func (Format) Detect(doc *format.Document) bool {
	return doc.IsXML() && strings.Contains(doc.Text, "<document") && strings.Contains(doc.Text, "<action")
}

// labelOfType has the types of action that the plugin knows.
var labelOfType = map[string]string{"add": "Added", "fix": "Fixed", "update": "Changed", "remove": "Removed"}

// Read makes an entry of each action, under a label for its type.
func (Format) Read(doc *format.Document) (*outline.Outline, error) {
	root, err := elements.Parse(doc.Text)
	if err != nil {
		return nil, err
	}
	o := outline.New()
	o.WholeEntries = true
	for _, release := range root.Find("release") {
		heading := o.HeadingOf(release.Attribute("version"), release.Line)
		date := release.Attribute("date")
		heading.Pending = strings.HasPrefix(date, "in ") // "in Git", "in SVN"
		o.AddRelease(heading.Dated(date), release.Line)
		o.AddParagraph(0, syntax.Verbatim(syntax.OneLine(release.Attribute("description"))), release.Line)
		addActions(o, release.Find("action"))
	}
	if len(o.Starts) == 0 {
		return nil, nil
	}
	return o, nil
}

func addActions(o *outline.Outline, actions []*elements.Element) {
	labelOf := func(action *elements.Element) string { return labelOfType[action.Attribute("type")] }
	slices.SortStableFunc(actions, func(a, b *elements.Element) int { return strings.Compare(labelOf(a), labelOf(b)) })
	label := ""
	for _, action := range actions {
		if labelOf(action) != label {
			label = labelOf(action)
			o.AddLabel(label, action.Line)
		}
		o.AddBullet(0, action.Markdown()+issueOf(action), action.Line)
		// Facts go by line, so actions that share one get none.
		if _, shared := o.Facts[action.Line]; shared {
			o.Facts[action.Line] = outline.Facts{}
		} else {
			o.Facts[action.Line] = outline.Facts{Authors: authorsOf(action)}
		}
	}
}

// issueOf writes a number as the repository's only where the action says so. Most are another tracker's.
func issueOf(action *elements.Element) string {
	issue := syntax.OneLine(action.Attribute("issue"))
	switch {
	case issue == "":
		return ""
	case !ascii.All(issue, ascii.IsDigit):
		return " (" + syntax.Escaped(issue) + ")"
	case strings.EqualFold(action.Attribute("system"), "github"):
		return " (#" + issue + ")"
	}
	return " (issue " + issue + ")"
}

func authorsOf(action *elements.Element) []string {
	var authors []string
	people := cmp.Or(action.Attribute("due-to"), action.Attribute("dev"))
	for _, name := range strings.SplitN(people, ",", lists.MaxPerNote) {
		if name = syntax.OneLine(name); name != "" {
			authors = lists.With(authors, name)
		}
	}
	return authors
}
