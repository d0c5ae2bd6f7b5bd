package guide

import (
	"maps"
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/markup"
	"changelens/model/parse"
)

// headingIndex gives the index of the section that bears the guide's title, or -1.
func (g *Guide) headingIndex() int {
	first := slices.IndexFunc(g.sections, func(s parse.Section) bool { return s.Level > 0 })
	if first < 0 || g.sections[first].Level > 1 && first > 0 {
		return -1
	}
	if g.sections[first].Level > 1 && !readTitle(g.sections[first].Title).moves {
		return -1
	}
	return first
}

func (g *Guide) heading() string {
	if i := g.headingIndex(); i >= 0 {
		return g.sections[i].Title
	}
	return ""
}

// nameTitle reads the file's name, or its folder's where the name is only "index".
func (g *Guide) nameTitle() title {
	file := strings.ReplaceAll(g.file.Name, `\`, "/")
	name, _ := stem(path.Base(file))
	if strings.EqualFold(name, "index") || strings.EqualFold(name, "readme") {
		name = path.Base(path.Dir(file))
	}
	name = humps().ReplaceAllString(name, "$1 $2")
	name = majorChanges().ReplaceAllString(name, "$1 $2")
	return readTitle(dashedVersion().ReplaceAllStringFunc(name, strings.NewReplacer("-", ".", "_", ".").Replace))
}

// dashedVersion is 2_0 or 2-0, which file names have for 2.0.
var dashedVersion = lazy.Pattern(`\d+(?:[-_]\d+)+`)

// products gives the words of the guide's title and name, and those that most of its steps' headings share.
func (g *Guide) products() set {
	products := setOf(g.nameTitle().name() + " " + readTitle(g.heading()).name())
	uses := map[string]int{}
	usual := ""
	for i, section := range g.sections {
		t := readTitle(section.Title)
		if len(t.versions) == 0 || len(t.names) > longestName || !t.moves && t.isCount {
			continue
		}
		uses[t.name()]++
		isSure := t.moves || i == 0 || uses[t.name()] > 1
		if isSure && uses[t.name()] > uses[usual] {
			usual = t.name()
		}
	}
	if len(g.nameTitle().versions) == 0 && len(readTitle(g.heading()).versions) == 0 {
		for name := range setOf(usual) {
			products[name] = true
		}
	}
	return products
}

// wholeStep gives the step of a guide that is for only one: by its title, its file's name or its first words.
func (g *Guide) wholeStep() step {
	heading, name := readTitle(g.heading()), g.nameTitle()
	switch {
	case len(heading.versions) > 0 && (!heading.leaves || len(name.versions) == 0 || name.leaves):
		return heading.step()
	case len(name.versions) > 0:
		return name.step()
	}
	// Only a page that is called a guide and nothing else can be trusted to open with its version.
	isPlural := strings.HasPrefix(strings.ToLower(g.file.Base()), "migrations.")
	if isPlural || !name.fitsGuide() || g.hasSteps() {
		return step{}
	}
	return g.openingStep()
}

// hasSteps reports whether the guide is parted by version, where versions deep inside it may only label old and new.
func (g *Guide) hasSteps() bool {
	const deepestPart = 2
	o := outliner{products: g.products()}
	uses := map[step]int{}
	for i, section := range g.sections {
		named := o.stepOf(section.Title)
		if !named.isNamed() {
			continue
		}
		if section.Level <= deepestPart || i <= 1 {
			return true
		}
		uses[named]++
	}
	return len(uses) > 1 && slices.Max(slices.Collect(maps.Values(uses))) == 1
}

// majorMention is "V2", "v2.0", "version 2" or "to 2.0".
var majorMention = lazy.Pattern(`(?i)(?:\bv|\bversion |\bto )(\d+)(?:\.[0x])*(?:[^.\w]|\.\s|\.?$)`)

// leftMention is "upgrading from Kiln 0.9" or "the changes since v0.9.2".
var leftMention = lazy.Pattern(`(?i)\b(?:(?:upgrad|migrat)\w+ from|changes\b[^.]* (?:after|since)) ` +
	`(?:[a-z][\w-]* )?v?(\d+\.\d+)`)

// longestOpening is how far into a guide, in bytes, the version that it is for may be named.
const longestOpening = 600

func (g *Guide) openingStep() step {
	var opening string
	for _, section := range g.sections {
		if opening += markup.Plain(section.Markdown) + "\n"; len(opening) > longestOpening {
			opening = opening[:longestOpening]
			break
		}
	}
	var t title
	if match := leftMention().FindStringSubmatch(opening); match != nil && !majorMention().MatchString(opening) {
		return step{version: match[1], leaves: true}
	}
	for _, match := range majorMention().FindAllStringSubmatch(opening, -1) {
		if version, ok := model.ParseVersion(match[1]); ok {
			t.versions = append(t.versions, version)
		}
	}
	return t.step()
}
