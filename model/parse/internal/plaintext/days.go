package plaintext

import (
	"maps"

	"changelens/model"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

var releaseMark = vocab.Pattern(`(?i)^- (?:=+ )?` +
	`(?:(?:version|released?) v?(\d+\.\d[\w.-]*?)|v?(\d+\.\d+\.\d+))\.?(?: =+)?$`)

// GroupDays gathers a log's days into releases, where it has entries such as "Version 1.2" and runs newest first.
// The days above the first such entry stay as they are.
func GroupDays(o *outline.Outline) {
	marked := outline.Starts{}
	day := -1
	for i, l := range o.Lines {
		if o.Starts.Has(i) {
			day = i
		}
		if version, ok := markedVersion(l); ok && o.Starts[day].Version.IsDate() && !marked.Has(day) {
			marked[day] = headings.Release{Version: version, Date: o.Starts[day].Date, HasDate: true}
		}
	}
	if len(marked) < 2 {
		return
	}
	first := marked.First()
	if marked[first].Date.Before(marked[marked.Last()].Date) {
		return
	}
	maps.DeleteFunc(o.Starts, func(i int, _ headings.Release) bool { return i >= first })
	maps.Copy(o.Starts, marked)
}

func markedVersion(l syntax.Line) (model.Version, bool) {
	const longest = 40
	if !l.IsBullet() || l.Indent > 0 || len(l.Text) > longest {
		return model.Version{}, false
	}
	match := releaseMark().FindStringSubmatch(l.Text)
	if match == nil {
		return model.Version{}, false
	}
	return model.ParseVersion(match[1] + match[2])
}
