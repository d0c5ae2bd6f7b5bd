package guide

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/parse"
)

// topic is a section, with what the headings above it say.
type topic struct {
	parse.Section
	frame
	isTitle bool
	// hasParts says that subsections follow.
	hasParts bool
	// labelled counts the sections that it has absorbed.
	labelled int
}

// mostLabelled bounds them, and so the copying.
const mostLabelled = 16

// frame is what a heading says of all that stands under it.
type frame struct {
	level int
	step  step
	role  role
	// opens says that the heading names the guide or a step, and so no change.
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
	whole := frame{level: -1, step: g.wholeStep(), opens: true}
	o := outliner{products: g.products(), frames: []frame{whole}}
	title := g.headingIndex()
	for i, section := range g.sections {
		o.add(section, i == title || section.Level == 0)
	}
	return slices.DeleteFunc(o.topics, func(t topic) bool { return !t.step.isNamed() })
}

func (o *outliner) add(section parse.Section, isTitle bool) {
	named := o.stepOf(section.Title)
	o.leave(section.Level, named.isNamed())
	outer := o.frames[len(o.frames)-1]
	isInTopic := outer.step.isNamed() && !outer.opens && o.topics[len(o.topics)-1].labelled < mostLabelled
	if isInTopic && labelsPart(section.Title, named, outer.step) {
		o.topics[len(o.topics)-1].absorb(section)
		return
	}
	own := frame{level: max(section.Level, 1), step: outer.step}
	switch {
	case isTitle:
		own.opens = true
	case named.isNamed():
		own.opens, own.step = true, named
	default:
		own.role = roleOf(section, outer.role)
	}
	if last := len(o.topics) - 1; last >= 0 && o.topics[last].frame == outer {
		o.topics[last].hasParts = true
	}
	o.frames = append(o.frames, own)
	o.topics = append(o.topics, topic{Section: section, frame: own, isTitle: isTitle})
}

// labelsPart reports whether a heading inside a topic is one such as "Before" or "v1", and opens nothing.
func labelsPart(heading string, named, current step) bool {
	if !named.isNamed() {
		return isCaption(heading)
	}
	t := readTitle(heading)
	return named == current || !t.moves && len(t.versions) == 1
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
	if len(t.versions) == 0 || len(t.names) > 0 && !products.hasAll(t.names) {
		return false
	}
	return !t.isCount || t.moves || len(t.names) > 0
}

var captions = setOf(`before after old new now previously then example examples impact rationale why reason
	migration remediation remedy mitigation resolution fix workaround solution to how what changed do action required previous current behavior behaviour
	code usage migrate the and`)

// isCaption takes "Before", "1.x behaviour" and "How to migrate", which only label a part of the topic above.
func isCaption(heading string) bool {
	words := strings.Fields(strings.Trim(remarks().ReplaceAllString(strings.ToLower(heading), ""), ":? "))
	return captions.hasAll(slices.DeleteFunc(words, func(word string) bool {
		_, isVersion := model.ParseVersion(word)
		return isVersion
	}))
}

// absorb makes a section a labelled part of the topic.
func (t *topic) absorb(part parse.Section) {
	label := "\n\n**" + markup.Escape(part.Title) + "**\n\n"
	t.Lines = slices.Concat(everyLine(t.Section), []int{part.Line, part.Line, part.Line}, part.Lines)
	t.Markdown += label + part.Markdown
	t.labelled++
}
