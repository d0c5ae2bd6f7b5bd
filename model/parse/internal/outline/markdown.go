package outline

import (
	"strings"

	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/syntax"
)

// HeadingOf reads a field that holds a release's version. What is no version draws a doubt.
func (o *Outline) HeadingOf(version string, number int32) headings.Release {
	version = syntax.OneLine(version)
	if heading, ok := headings.OfText("version " + version); ok {
		return heading
	}
	heading, ok := headings.OfText(version)
	if !ok {
		o.AddDoubt(number, `this release has no version that can be read, so its notes are under "Unversioned"`)
	}
	return heading
}

// AddEntry adds an entry whose Markdown may have several paragraphs.
func (o *Outline) AddEntry(markdown string, number int32) {
	first, rest, _ := strings.Cut(strings.TrimSpace(markdown), "\n")
	o.AddBullet(0, strings.TrimSpace(first), number)
	o.addLines(rest, Nested, number)
}

// AddMarkdown adds a field's text, with any lists and headings in it.
func (o *Outline) AddMarkdown(markdown string, number int32) {
	if markdown = strings.TrimSpace(markdown); markdown != "" {
		o.addLines("\n"+markdown+"\n\n", 0, number)
	}
}

func (o *Outline) addLines(markdown string, margin, number int32) {
	inCode := false
	for raw := range strings.Lines(markdown) {
		l := syntax.LineOf(raw, number)
		l.Indent += margin
		isFence := syntax.FenceMarks(l.Text) != ""
		level, title := syntax.HeadingOf(l.Text)
		switch {
		case inCode || isFence:
			l.Class = syntax.Code
			inCode = inCode != isFence
		case level > 0 && l.Indent == 0:
			l.MakeHeading(level, title)
		case syntax.MarkerWidth(l.Text) > 0:
			l.Class = syntax.Bullet
			l.Marker = syntax.MarkerWidth(l.Text)
		}
		o.Lines = append(o.Lines, l)
	}
}
