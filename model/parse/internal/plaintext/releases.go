package plaintext

import (
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// findReleases picks the lines that start releases. Plain text has no marks for them, so the commonest shape of
// line decides, and other shapes count only where they could be nothing else.
func findReleases(lines []syntax.Line) (outline.Starts, []outline.Doubt) {
	candidates := candidatesIn(lines)
	usual, ok := usualHabit(candidates)
	if !ok {
		return nil, nil
	}
	names := usualNames(candidates, usual.shape)
	found := outline.Starts{}
	doubts := wholeLinesIn(lines)
	underlined := areMostlyTitled(candidates, usual.shape)
	for _, c := range candidates {
		l := &lines[c.index]
		switch {
		case c.Version.Places() == 0:
			if len(found) == 0 && c.afterGap && c.shape.indent <= usual.indent {
				found[c.index] = c.Release
			}
		case c.Version.IsDate() != usual.byDay:
		case c.serial && (c.shape != usual.shape || !c.isClean()):
		case underlined && c.sentence && c.RunsOn: // "Version 3.0 will need a new lid."
		case c.startsRelease(usual.shape, names[c.Name]):
			found[c.index] = c.Release
		case !c.isClean() || c.shape.bullet != 0:
		case c.afterGap && c.HasDate && names[c.Name]:
			doubts = append(doubts, outline.MissedHeading(l.Number, c.Version))
		case c.Bare && strings.HasPrefix(l.Text, "["):
			// "[1.2]" between entries is at least no part of the one above it.
			l.MakeHeading(syntax.TextLabelLevel, l.Text)
		}
	}
	dropTitle(found)
	return found, append(doubts, namedTitlesIn(lines, found)...)
}

// namedTitlesIn doubts each title that opens with a release's name and ends in a version, but starts no release.
func namedTitlesIn(lines []syntax.Line, found outline.Starts) []outline.Doubt {
	if len(found) == 0 || found[found.Last()].Name == "" {
		return nil
	}
	name := found[found.Last()].Name + " "
	var doubts []outline.Doubt
	for i, l := range lines {
		if !l.IsHeading() || found.Has(i) || !strings.HasPrefix(l.Text, name) {
			continue
		}
		lastWord := l.Text[strings.LastIndexByte(l.Text, ' ')+1:]
		if version, ok := model.ParseVersion(lastWord); ok && version.Places() > 1 {
			doubts = append(doubts, outline.MissedHeading(l.Number, version))
		}
	}
	return doubts
}

// wholeLinesIn doubts each heading such as "1.3.x" that has entries of its own.
func wholeLinesIn(lines []syntax.Line) []outline.Doubt {
	var doubts []outline.Doubt
	for i, l := range lines {
		if l.Indent > 0 || len(l.Text) > shortLine || !headings.NamesWholeLine(l.Text) || syntax.FollowsText(lines, i) {
			continue
		}
		if next := syntax.SkipBlank(lines, i+1); next < len(lines) && syntax.StartsEntry(lines[next].Text) {
			doubts = append(doubts, outline.MissedHeading(l.Number, model.Version{}))
		}
	}
	return doubts
}

func areMostlyTitled(candidates []candidate, usual shape) bool {
	var titled, all int
	for _, c := range candidates {
		if c.shape == usual {
			all++
			if c.titled {
				titled++
			}
		}
	}
	return 2*titled >= all
}

// dropTitle takes a title such as "Kiln 1.2 release notes" out of the releases that follow it.
func dropTitle(found outline.Starts) {
	if len(found) < 2 {
		return
	}
	first := found.First()
	for i, heading := range found {
		if heading.LikeTitle != (i == first) {
			return
		}
	}
	if !found[first].HasDate {
		delete(found, first)
	}
}

// usualNames gives the names before the versions. In a long file, one that stands only once is another product's.
func usualNames(candidates []candidate, usual shape) map[string]bool {
	const longFile = 10
	uses := map[string]int{}
	total := 0
	for _, c := range candidates {
		if c.shape == usual && c.isClean() {
			uses[c.Name]++
			total++
		}
	}
	names := map[string]bool{"": true}
	for name, count := range uses {
		names[name] = names[name] || count > 1 || total < longFile
	}
	return names
}

func (c *candidate) startsRelease(usual shape, usualName bool) bool {
	switch {
	case c.shape == usual:
		return c.startsInUsualShape(usualName)
	case !c.isClean():
		return false
	case c.shape.bullet != 0 && c.shape.bullet != usual.bullet:
		return c.shape.indent == 0 && c.afterGap && c.HasDate && headings.StockWords[c.shape.opening]
	}
	inLine := c.shape.indent <= usual.indent
	nearlyInLine := c.shape.indent <= usual.indent+2
	if c.HasDate {
		return c.titled || nearlyInLine && c.afterGap || inLine && usualName
	}
	if !usualName || c.Version.Places() < 2 {
		return false
	}
	announced := headings.Announces(c.shape.opening) && c.Bare && c.afterGap && c.introduces
	standsAlone := c.afterGap || c.Bare && !c.wrapped
	return c.titled || announced && nearlyInLine || standsAlone && inLine
}

func (c *candidate) startsInUsualShape(usualName bool) bool {
	if c.isClean() {
		return usualName || c.HasDate || c.titled
	}
	setApart := c.afterGap && (c.introduces || c.HasDate)
	return usualName && (setApart || c.Bare && !c.sentence)
}

// habit is a way of heading releases.
type habit struct {
	shape
	byDay bool
}

// enough is the weight at which a habit is believed.
const enough = 4

// usualHabit weighs the shapes. Days alone count only in a file with too few versions to be its headings.
func usualHabit(candidates []candidate) (best habit, ok bool) {
	weights := map[habit]int{}
	serials := map[habit]int{}
	for _, c := range candidates {
		key := habit{c.shape, c.Version.IsDate()}
		switch {
		case c.Version.Places() == 0:
		case key.byDay:
			weights[key] += enough / 2
		case !c.serial:
			weights[key] += c.weight()
		case c.isClean() && (c.titled || c.HasDate || headings.StockWords[c.shape.opening]):
			if serials[key]++; serials[key] >= headings.SerialRun {
				weights[key] += 2 * enough
			}
		}
		if weights[key] > weights[best] {
			best = key
		}
	}
	return best, weights[best] >= enough || best.byDay
}

func (c *candidate) weight() int {
	clean := c.isClean()
	unnamed := c.Name == ""
	switch {
	case clean && (c.HasDate || c.titled):
		return 4 * enough
	case clean && unnamed && c.shape.indent < syntax.CodeIndent:
		return 2 * enough
	case clean && c.afterGap && headings.StockWords[c.shape.opening]:
		return 2 * enough
	case c.shape.indent == 0 && c.afterGap && (unnamed || clean):
		return enough / 2
	}
	return 0
}
