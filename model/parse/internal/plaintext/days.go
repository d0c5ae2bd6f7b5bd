package plaintext

import (
	"maps"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

var releaseMark = lazy.Pattern(`(?i)^- (?:=+ )?` +
	`(?:(?:version|released?) v?(\d+\.\d[\w.-]*?)(?: released)?|v?(\d+\.\d+\.\d+)|[\w.]+ #(\d+\.\d+))` +
	`\.?(?: =+)?$`)

// GroupDays gathers a log's days into releases, where it has entries such as "Version 1.2" and runs newest first.
// The days above the first such entry stay as they are.
func GroupDays(o *outline.Outline) {
	marked := outline.Starts{}
	day := -1
	var above []model.Version
	for i, l := range o.Lines {
		if o.Starts.Has(i) {
			day = i
		}
		version, ok := markedVersion(l)
		if ok && o.Starts[day].Version.IsDate() && !marked.Has(day) && !isOutOfOrder(version, above) {
			marked[day] = headings.Release{Version: version, Date: o.Starts[day].Date, HasDate: true}
			above = append(above, version)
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

// isOutOfOrder finds the release of an ancestor project, whose history the log has too.
// One mark that is too low must not put all below it out of order, so the last two decide.
func isOutOfOrder(version model.Version, above []model.Version) bool {
	const deciding = 2
	if len(above) < deciding {
		return false
	}
	last := above[len(above)-deciding:]
	descend := last[0].Compare(last[1]) > 0
	return descend && version.Compare(last[0]) > 0 && !version.SharesLine(last[0])
}

// DoubtVersions warns of the lines of a log that head a release in some other style, as an older part of it may.
func DoubtVersions(o *outline.Outline, lines []syntax.Line) {
	for i, l := range lines {
		if !l.IsTextAtMargin() || syntax.FollowsText(lines, i) || !headings.Announces(vocab.First(l.Text)) {
			continue
		}
		if heading, ok := headings.OfText(l.Text); ok && heading.IsNumbered() && !heading.RunsOn {
			o.Doubts = append(o.Doubts, outline.MissedHeading(l.Number, heading.Version))
		}
	}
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
	return model.ParseVersion(match[1] + match[2] + match[3])
}
