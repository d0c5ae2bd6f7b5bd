package guide

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/markup"
)

// notes makes a note of the topic, or of each item where it lists changes.
func (t topic) notes(file *model.File) []*model.Note {
	if t.role == navigating {
		return nil
	}
	body, definitions := cutDefinitions(t.Markdown)
	pieces := cut(body)
	if len(pieces) == 0 && t.isNews() {
		pieces = []piece{{}}
	}
	var title string
	if t.namesChange() {
		title = t.Title
	}
	var notes []*model.Note
	lines := lineCounter{topic: t}
	for i, p := range pieces {
		note := &model.Note{Section: t.Title, Title: title, File: file, Line: t.Line, Origin: model.FromGuide}
		if title != "" {
			note.TitleMarkdown = t.TitleMarkdown
		}
		note.Markdown = withUsed(p.markdown, definitions)
		note.Text = markup.Plain(note.Markdown)
		if i > 0 || p.isItem || t.opens {
			note.Line = lines.at(p.start)
		}
		leadsList := !p.isItem && i+1 < len(pieces) && isMereLead(note)
		if leadsList || p.isItem && contentsEntry().MatchString(p.markdown) || note.Text == "" && p.markdown != "" {
			continue
		}
		t.judge(note, p)
		notes = append(notes, note)
	}
	return notes
}

// contentsEntry is an item that only links to a heading of the same page.
var contentsEntry = lazy.Pattern(`^\[.*\]\(#[^)]*\)$`)

// namesChange reports whether the heading tells what has changed, and is not one such as "Upgrade steps".
func (t topic) namesChange() bool { return !t.opens && len(readTitle(t.Title).names) > 0 }

// isMereLead takes a lone sentence such as "Check these:".
func isMereLead(note *model.Note) bool {
	isLone := strings.HasSuffix(note.Text, ":") && note.Text == lastSentence(note.Text)
	return isLone && !strings.ContainsAny(note.Markdown, "`[")
}

// lineCounter gives the file's lines for places in a topic's Markdown, which are asked for in order.
type lineCounter struct {
	topic  topic
	offset int
	index  int
}

func (c *lineCounter) at(offset int) int {
	c.index += strings.Count(c.topic.Markdown[c.offset:offset], "\n")
	c.offset = offset
	if c.index >= len(c.topic.Lines) {
		return c.topic.Line
	}
	return c.topic.Lines[c.index]
}

// cutDefinitions parts a text from the link definitions that end it. It gives those by their labels, in lower case.
func cutDefinitions(markdown string) (body string, definitions map[string]string) {
	definitions = map[string]string{}
	for {
		start := strings.LastIndexByte(markdown, '\n') + 1
		last := markdown[start:]
		label, _, isDefinition := strings.Cut(last, "]: ")
		if !strings.HasPrefix(last, "[") || !isDefinition {
			return markdown, definitions
		}
		definitions[strings.ToLower(label[1:])] = last
		markdown = strings.TrimRight(markdown[:start], "\n")
	}
}

// withUsed adds the definitions that a piece refers to.
func withUsed(markdown string, definitions map[string]string) string {
	parts := []string{markdown}
	added := set{}
	for text := range strings.SplitSeq(markdown, "[") {
		label, _, _ := strings.Cut(text, "]")
		label = strings.ToLower(label)
		if definition, found := definitions[label]; found && !added[label] {
			added[label] = true
			parts = append(parts, definition)
		}
	}
	return strings.Join(parts, "\n\n")
}
