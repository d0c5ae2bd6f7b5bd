package parse

import (
	"strings"
	"sync"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/parse/internal/labels"
	"changelens/model/wording"
)

// content is what a note's Markdown says wherever it stands. Notes that repeat it share it.
type content struct {
	markdown string
	text     string
	prefix   labels.Prefix
	// bump is set if its words say that a dependency moved.
	bump   *model.Bump
	urgent model.Kinds
	// taggedBreaking says that a mark other than its prefix calls it a break.
	taggedBreaking bool

	// Only notes that state no kind need a guess.
	guessOnce sync.Once
	guess     model.Kind
}

func newContent(markdown, text string) *content {
	c := &content{
		markdown: markdown,
		text:     text,
		prefix:   labels.PrefixOf(text, markdown),
		bump:     wordedBump(text),
		urgent:   urgentKinds(text, markdown),
	}
	// A closing tag that the wording has found is left to it, since it knows which sentence is meant.
	closingTag := !c.urgent.Has(model.ActionRequired) && labels.EndsWithBreakingTag(text)
	warnsBelow := strings.Contains(text, "\n⚠") // a sub-item's mark
	c.taggedBreaking = closingTag || warnsBelow
	return c
}

// guessedKind gives the kind that its first sentence suggests.
func (c *content) guessedKind() model.Kind {
	c.guessOnce.Do(func() { c.guess = sortKinds[wording.SortOf(c.text)] })
	return c.guess
}

// Repeats lets a note be read and kept once, though pre-releases and the files of other branches repeat it.
// It is safe for concurrent use.
type Repeats struct {
	mutex    sync.Mutex
	contents map[string]*content
}

// mostRemembered bounds the memory that a huge source takes while it is read.
const mostRemembered = 50_000

// NewRepeats makes room for the notes in so many bytes of changelogs.
func NewRepeats(bytes int64) *Repeats {
	const usualBytesPerNote = 400
	return &Repeats{contents: make(map[string]*content, min(bytes/usualBytesPerNote, mostRemembered))}
}

func (r *Repeats) contentOf(markdown string) *content {
	r.mutex.Lock()
	c := r.contents[markdown]
	r.mutex.Unlock()
	if c != nil {
		return c
	}
	// The copy lets the file's text, a third of it download tables, be freed.
	markdown = strings.Clone(markdown)
	c = newContent(markdown, markup.Plain(markdown))

	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.contents) >= mostRemembered {
		clear(r.contents)
	}
	r.contents[markdown] = c
	return c
}
