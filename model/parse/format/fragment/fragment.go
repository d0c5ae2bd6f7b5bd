// Package fragment reads the files in which towncrier, scriv and changesets keep what is not released yet.
package fragment

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model"
	"changelens/model/internal/layout"
	"changelens/model/parse/format"
	"changelens/model/parse/format/markdown"
	"changelens/model/parse/format/rst"
	"changelens/model/parse/internal/blocks"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Format is that of one such file.
type Format struct{}

// Detect goes by the file's folder and name.
func (Format) Detect(doc *format.Document) bool { return layout.IsFragment(doc.Path) }

// Read makes one entry of the file, unless it has headings or a list of its own.
func (Format) Read(doc *format.Document) (*outline.Outline, error) {
	lines, err := syntax.Split(doc.Text)
	if err != nil {
		return nil, err
	}
	o := outline.New()
	facts := factsOfName(doc.Name())
	if end := frontMatterEnd(lines); end > 0 {
		if o.KindsInPackage, err = kindsOfChangeset(lines[1:end]); err != nil {
			return nil, err
		}
		facts = factsOfChangeset(o.KindsInPackage)
		lines = lines[end+1:]
	}
	read := rst.ReadLines
	if doc.IsNamedMarkdown() {
		read = markdown.ReadLines
	}
	body, err := read(lines)
	if err != nil {
		return nil, err
	}
	o.Definitions = body.Definitions
	o.WholeEntries = true
	o.Fragment = true
	o.AddRelease(headings.Release{Version: model.Unreleased()}, 1)
	lines = syntax.TrimGaps(body.Lines)
	if len(lines) > 0 && !lines[0].IsHeading() && !lines[0].IsBullet() {
		makeEntry(lines)
	}
	for _, l := range lines {
		if !l.IsBlank() && l.Indent == 0 {
			o.Facts[l.Number] = facts
		}
	}
	o.Lines = append(o.Lines, lines...)
	return o, nil
}

// makeEntry puts a bullet before the first line, and all the others under it.
func makeEntry(lines []syntax.Line) {
	for i := range lines {
		l := &lines[i]
		l.Indent += outline.Nested
		if l.IsHeading() {
			l.Class = syntax.Text
			l.Text = "**" + l.Text + "**"
		}
	}
	first := lines[0]
	lines[0] = syntax.Line{Class: syntax.Bullet, Marker: outline.Nested, Text: "- " + first.Text, Number: first.Number}
}

var kindOfStep = labels.Table(map[model.Kind]string{
	model.ActionRequired: "major",
	model.Feature:        "minor",
	model.Bug:            "patch",
})

// frontMatterEnd gives zero where there is none.
func frontMatterEnd(lines []syntax.Line) int {
	isFence := func(l syntax.Line) bool { return l.Text == "---" }
	if len(lines) == 0 || !isFence(lines[0]) {
		return 0
	}
	return 1 + slices.IndexFunc(lines[1:], isFence)
}

// PackagesOf gives the packages that a changeset names.
func PackagesOf(text string) []string {
	lines, _ := syntax.Split(text) // text that cannot be read names none
	end := frontMatterEnd(lines)
	if end == 0 {
		return nil
	}
	kinds, _ := kindsOfChangeset(lines[1:end])
	return slices.Collect(maps.Keys(kinds))
}

// kindsOfChangeset gives the kind of each package's step.
func kindsOfChangeset(matter []syntax.Line) (map[string]model.Kinds, error) {
	var steps map[string]string
	if err := yaml.Unmarshal([]byte(blocks.Markdown(matter)), &steps); err != nil {
		return nil, &syntax.LineError{Line: 1, Cause: `a changeset opens with lines such as "kiln": minor`}
	}
	kinds := map[string]model.Kinds{}
	for name, step := range steps {
		kinds[name] = kindOfStep[step]
	}
	return kinds, nil
}

// factsOfChangeset is for all its packages at once, so the largest step gives the kind.
func factsOfChangeset(kindsInPackage map[string]model.Kinds) outline.Facts {
	var facts outline.Facts
	var kinds model.Kinds
	for _, name := range slices.Sorted(maps.Keys(kindsInPackage)) {
		kinds |= kindsInPackage[name]
		facts.Areas = append(facts.Areas, labels.AreaID(syntax.OneLine(name)))
	}
	if kinds != 0 {
		facts.Kinds = model.KindsOf(kinds.First())
	}
	return facts
}

// kindOfType has the types that do not say their kind as a heading would.
var kindOfType = labels.Table(map[model.Kind]string{
	model.ActionRequired: "compatibility, backward",
	model.Removal:        "expired",
	model.Deprecation:    "future",
	model.Dependency:     "vendor",
	model.Cleanup:        "trivial, contrib, process, packaging",
})

// factsOfName reads "12.bugfix.rst", "12.bugfix.1.md" and "+lid.feature".
func factsOfName(name string) outline.Facts {
	var facts outline.Facts
	parts := strings.Split(strings.ToLower(name), ".")
	ticket := strings.TrimPrefix(parts[0], "gh-")
	if number, ok := credits.NumberOf(ticket); ok && len(ticket) < len("20240305") {
		facts.Tickets = []int{number}
	}
	for _, part := range parts[1:] {
		named := labels.OfWords(vocab.Words(part)) &^ model.KindsOf(model.Other)
		facts.Kinds = cmp.Or(facts.Kinds, kindOfType[part], named)
	}
	return facts
}
