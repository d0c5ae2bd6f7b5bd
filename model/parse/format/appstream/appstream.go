// Package appstream reads the <releases> of an application's metainfo.xml.
package appstream

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"changelens/model/parse/format"
	"changelens/model/parse/internal/elements"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// Format is AppStream's.
type Format struct{}

// Detect takes any XML that no other format has, so that it is refused with a reason and not read as text.
func (Format) Detect(doc *format.Document) bool { return doc.IsXML() }

var errNoReleases = errors.New(`it is XML, but has no <release version="…"> as AppStream's and Maven's files do`)

// Read makes entries of the descriptions' paragraphs and items.
func (Format) Read(doc *format.Document) (*outline.Outline, error) {
	root, err := elements.Parse(doc.Text)
	if err != nil {
		return nil, err
	}
	o := outline.New()
	o.WholeEntries = true
	for _, release := range root.Find("release") {
		if version := release.Attribute("version"); version != "" {
			o.AddRelease(o.HeadingOf(version, release.Line).Dated(dateOf(release)), release.Line)
			addBlocks(o, release)
		}
	}
	if len(o.Starts) == 0 {
		return nil, errNoReleases
	}
	return o, nil
}

func dateOf(release *elements.Element) string {
	if seconds, err := strconv.ParseInt(release.Attribute("timestamp"), 10, 64); err == nil {
		return cmp.Or(release.Attribute("date"), time.Unix(seconds, 0).UTC().Format(time.DateOnly))
	}
	return release.Attribute("date")
}

func addBlocks(o *outline.Outline, parent *elements.Element) {
	children := slices.DeleteFunc(slices.Clone(parent.Children), func(e *elements.Element) bool {
		isTranslation := e.Attribute("lang") != "" && e.Attribute("lang") != "C"
		return isTranslation || e.Name == "" && strings.TrimSpace(e.Text) == ""
	})
	for i, e := range children {
		// Templates mark what is to be translated as <_p>.
		switch strings.TrimPrefix(e.Name, "_") {
		case "description", "ul", "ol":
			addBlocks(o, e)
		case "li":
			o.AddBullet(0, e.Markdown(), e.Line)
		case "p", "":
			aboveList := i+1 < len(children) && (children[i+1].Name == "ul" || children[i+1].Name == "ol")
			addParagraph(o, e.Markdown(), aboveList, cmp.Or(e.Line, parent.Line))
		case "issues":
			addCVEs(o, e)
		}
	}
}

// addParagraph makes a label of a short one that introduces a list, since the format has no headings.
func addParagraph(o *outline.Outline, markdown string, aboveList bool, number int32) {
	introduces := strings.HasSuffix(markdown, ":") || labels.NamesKind(markdown)
	if aboveList && introduces && len(markdown) <= syntax.LongestLabel {
		o.AddLabel(markdown, number)
		return
	}
	if last := o.Lines[len(o.Lines)-1]; last.IsBullet() {
		o.EndLabel(number)
	}
	o.AddParagraph(0, markdown, number)
}

func addCVEs(o *outline.Outline, issues *elements.Element) {
	for _, issue := range issues.Find("issue") {
		if issue.Attribute("type") == "cve" {
			o.AddLabel("Security", issue.Line)
			o.AddBullet(0, "Fixes "+issue.Markdown(), issue.Line)
		}
	}
}
