package guide

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/parse"
)

// topic is a section, with what the headings above it say.
type topic struct {
	parse.Section
	step step
	role role
	// opens says that the heading names the guide or a step, and so no change.
	opens bool
}

// frame is a heading whose subsections are still being read.
type frame struct {
	level int
	step  step
	role  role
	opens bool
}

// outliner walks a guide's sections.
type outliner struct {
	// products are the names that may stand beside a version of the guide's own project.
	products set
	frames   []frame
	topics   []topic
}

// topics gives the sections that lead to some version.
func (g *Guide) topics() []topic {
	o := outliner{products: g.products(), frames: []frame{{level: -1, step: g.wholeStep(), opens: true}}}
	for i, section := range g.sections {
		o.add(section, i == g.headingIndex(), i+1 < len(g.sections) && g.sections[i+1].Level > 0)
	}
	return slices.DeleteFunc(o.topics, func(t topic) bool { return t.step == step{} })
}

func (o *outliner) add(section parse.Section, isTitle, hasMore bool) {
	named := o.stepOf(section.Title)
	o.leave(section.Level, named != step{})
	outer := o.frames[len(o.frames)-1]
	isInTopic := outer.step != step{} && !outer.opens
	if isInTopic && len(o.topics) > 0 && (named != step{} && isBare(section.Title) || isCaption(section.Title)) {
		o.topics[len(o.topics)-1].absorb(section)
		return
	}
	t := topic{Section: section, step: outer.step, role: roleOf(section, outer.role)}
	switch {
	case named != step{} && named != outer.step && !isTitle, named != step{} && outer.step == step{}:
		t.step, t.opens, t.role = named, true, telling
	case isTitle, section.Level == 0:
		t.opens, t.role = true, telling
	}
	o.frames = append(o.frames, frame{max(section.Level, 1), t.step, t.role, t.opens})
	if t.opens && hasMore && (isTitle || section.Level == 0) || named == outer.step && named != (step{}) && hasMore {
		t.role = introducing
	}
	o.topics = append(o.topics, t)
}

// leave closes the headings that one of a level ends.
// Writers often go on at the level of a step's heading, so only another step or a higher heading ends that.
func (o *outliner) leave(level int, namesStep bool) {
	for len(o.frames) > 1 {
		last := o.frames[len(o.frames)-1]
		if last.level < level || last.level == level && last.opens && !namesStep {
			return
		}
		o.frames = o.frames[:len(o.frames)-1]
	}
}

// stepOf reads a heading such as "From 1.x to 2.0", but not "Webpack 5 support" or "Part 2".
func (o *outliner) stepOf(heading string) step {
	t := readTitle(heading)
	if !t.namesStep(o.products) {
		// "v3: Typed shelves"
		lead, _, _ := strings.Cut(strings.ReplaceAll(heading, " - ", ": "), ": ")
		if t = readTitle(lead); !t.namesStep(o.products) {
			return step{}
		}
	}
	return t.step()
}

func (t title) namesStep(products set) bool {
	isForeign := func(name string) bool { return !products[name] }
	if len(t.versions) == 0 || slices.ContainsFunc(t.names, isForeign) {
		return false
	}
	return !t.isCount || t.moves || len(t.names) > 0
}

func isBare(heading string) bool { return !readTitle(heading).moves }

var captions = setOf(`before after old new now previously then example examples impact rationale why reason
	migration fix workaround solution to how what changed do action required previous current behavior behaviour
	code usage migrate the and`)

// isCaption takes "Before", "New behaviour" and "How to migrate", which only label a part of the topic above.
func isCaption(heading string) bool {
	words := strings.Fields(strings.Trim(asides.ReplaceAllString(strings.ToLower(heading), ""), ":? "))
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !captions[word] })
}

// absorb makes a section a labelled part of the topic.
func (t *topic) absorb(part parse.Section) {
	t.Markdown += "\n\n**" + markup.Escape(part.Title) + "**\n\n" + part.Markdown
}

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
	return readTitle(dashedVersion.ReplaceAllString(name, "$1.$2"))
}

// dashedVersion is 2_0 or 2-0, which file names have for 2.0.
var dashedVersion = regexp.MustCompile(`(\d)[-_](\d)`)

// products gives the words of the guide's title and name, and those that most of its steps' headings share.
func (g *Guide) products() set {
	products := setOf(g.nameTitle().name() + " " + readTitle(g.heading()).name())
	uses := map[string]int{}
	usual := ""
	for _, section := range g.sections {
		t := readTitle(section.Title)
		if len(t.versions) == 0 || len(t.names) > longestName || !t.moves && t.isCount {
			continue
		}
		uses[t.name()]++
		if uses[t.name()] > uses[usual] && (t.moves || uses[t.name()] > 1) {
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
	o := outliner{products: g.products()}
	hasSteps := slices.ContainsFunc(g.sections, func(s parse.Section) bool { return o.stepOf(s.Title) != step{} })
	if hasSteps || strings.HasPrefix(strings.ToLower(g.file.Base()), "migrations.") {
		return step{}
	}
	return g.openingStep()
}

// majorMention is "V2", "v2.0", "version 2" or "to 2.0".
var majorMention = regexp.MustCompile(`(?i)(?:\bv|\bversion |\bto )(\d+)(?:\.[0x])*(?:[^.\w]|\.\s|\.?$)`)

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
	for _, match := range majorMention.FindAllStringSubmatch(opening, -1) {
		if version, ok := model.ParseVersion(match[1]); ok {
			t.versions = append(t.versions, version)
		}
	}
	return t.step()
}
