package guide

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/markup"
	"changelens/model/parse"
	"changelens/model/wording"
)

// role is what a part of a guide is there for.
type role uint8

const (
	// telling is the usual: it tells what has changed.
	telling role = iota
	// introducing is the text below a guide's title.
	introducing
	// navigating is a table of contents, or where to find help. It makes no notes.
	navigating
	// installing tells how to get the new version, which every upgrade takes.
	installing
	// praising is about what is new or better.
	praising
	// warning is about what is deprecated, and still works.
	warning
	breaking
	removing
)

var (
	praiseWords = setOf(`features highlights improvements improved enhancements performance faster better benefits
		additions added motivation fixes bugfixes`)
	openingWords = setOf("introduction intro background")
	// asideWords are all that a heading of the role navigating has, beside stock words.
	asideWords = setOf(`table contents toc thanks acknowledgements acknowledgments credits contributors
		getting get need help feedback further reading resources links`)
	praisePhrases = []string{"what's new", "what’s new", "what is new", "new in "}
)

// roleOf gives a heading's own role, or else that of the one above it.
func roleOf(section parse.Section, outer role) role {
	heading := strings.ToLower(section.Title)
	words := readTitle(heading)
	isPraise := praiseWords.hasAny(words.names) ||
		slices.ContainsFunc(praisePhrases, func(phrase string) bool { return strings.Contains(heading, phrase) })
	switch signals := wording.SignalsOf(section.Title, ""); {
	case section.Kinds.Has(model.Removal), signals&wording.Removal != 0, fateHeading(heading, "removed", "renamed", "moved"):
		return removing
	case strings.Contains(heading, "breaking") && section.Kinds.Has(model.ActionRequired):
		return breaking
	case section.Kinds.Has(model.Deprecation), signals&wording.Deprecation != 0, fateHeading(heading, "deprecated"):
		return warning
	case asideWords.hasAll(words.names):
		return navigating
	case openingWords.hasAll(words.names), heading == "overview", strings.HasPrefix(heading, "why "):
		return introducing
	case strings.HasPrefix(heading, "install") && len(words.names) <= 1+longestName:
		return installing
	case isPraise && outer != breaking && outer != removing:
		return praising
	case words.moves && (outer == praising || outer == introducing):
		return telling
	}
	return outer
}

// fateHeading finds "Removed in Kiln 2" and "Deprecated and moved in v2", by their first word.
func fateHeading(heading string, fates ...string) bool {
	fate, place, _ := strings.Cut(heading, " in ")
	first, _, _ := strings.Cut(fate, " ")
	isOnlyFate := first == fate || strings.HasPrefix(fate, first+" and ")
	return isOnlyFate && slices.Contains(fates, first) && len(readTitle(place).versions) > 0
}

// isNews reports whether a heading with no text tells of a change by itself.
func (t topic) isNews() bool {
	isDrawer := t.Kinds != 0 && len(strings.Fields(t.Title)) < fewestWords
	if isDrawer || t.hasParts || !t.namesChange() {
		return false
	}
	return read(t.Title, "").signals&(wording.Breaking|wording.Removal|wording.Deprecation) != 0
}

// reading is what the sentences of some text say, all together.
type reading struct {
	signals wording.Signals
	tones   wording.Tones
	// isConcrete says that there is code, or a name from it.
	isConcrete bool
	// namesCode says that a sentence has it, and not only an example.
	namesCode bool
}

// bareCode is a call or an arrow, in a guide that does not mark its code.
var bareCode = lazy.Pattern(`\w\(\)|\S (->|=>|→) \S|\w renamed to \w`)

func read(text, markdown string) reading {
	r := reading{tones: wording.TonesOf(text, markdown), isConcrete: strings.Contains(markdown, "`")}
	r.isConcrete = r.isConcrete || bareCode().MatchString(text)
	r.namesCode = r.isConcrete
	r.signals = wording.SignalsOf(text, markdown)
	if !r.isConcrete && strings.Contains(strings.ToLower(text), "breaking changes") {
		r.signals &^= wording.Breaking // a guide says so of itself
	}
	r.signals |= wording.Implied(text, markdown, wording.InMajor)
	return r
}

func (r *reading) add(other reading) {
	r.signals |= other.signals
	r.tones |= other.tones
	r.isConcrete = r.isConcrete || other.isConcrete
	r.namesCode = r.namesCode || other.namesCode
}

// beforeMark is the comment, or the line of a diff, that shows code as it was.
var beforeMark = lazy.Pattern(`(?im)^\s*(//|#|--|/\*|<!--) *(before|old|v\d)\b|^-[^-].*\n\+`)

// addBlocks reads each paragraph. Of code and tables it is enough that they set old beside new.
func (r *reading) addBlocks(blocks []markup.Block) {
	for _, block := range blocks {
		text, code := wordsOf(block)
		switch block.Kind {
		case markup.CodeBlock:
			r.isConcrete = true
			if beforeMark().MatchString(text) {
				r.tones |= wording.Instructing
			}
		case markup.Table:
			r.isConcrete = true
			r.signals |= wording.SignalsOf(markup.Text(block.Children), "")
		default:
			r.add(read(text, code))
			r.addBlocks(block.Children)
		}
	}
}

// wordsOf gives a block's own text, and its spans of code as Markdown.
func wordsOf(block markup.Block) (text, code string) {
	var all, spans strings.Builder
	for _, span := range block.Spans {
		all.WriteString(span.Text)
		if span.Style&markup.Code != 0 {
			spans.WriteString("`" + span.Text + "` ")
		}
	}
	return all.String(), spans.String()
}

// judge gives a note its kinds. A guide is written to tell what breaks, so it takes little for a note to be urgent.
func (t topic) judge(note *model.Note, p piece) {
	var said reading
	said.addBlocks(markup.Parse(note.Markdown))
	said.tones |= p.lead
	if !p.isItem && t.Kinds == 0 {
		said.add(read(note.Title, ""))
	}
	role := t.roleFor(p)
	stated := role.kinds()
	inferred := model.KindsOfSignals(said.signals &^ (wording.Breaking | wording.Removal))
	switch {
	case !role.isUrgent(said, t.step.isMajor()), onlyRefers(note.Text):
	case said.signals&wording.Removal != 0:
		inferred |= model.KindsOf(model.Removal)
	case !stated.Has(model.Removal):
		inferred |= model.KindsOf(model.ActionRequired)
	}
	isOffer := role == praising || role == telling && said.isConcrete && said.tones&wording.Offering != 0
	if isOffer && stated|inferred == 0 {
		inferred = model.KindsOf(model.Feature)
	}
	note.Kinds = model.KindsOf(model.Other).With(stated | inferred)
	note.Inferred = inferred &^ stated
}

// onlyRefers takes a lone sentence such as "See the reference of `Oven` for more."
func onlyRefers(text string) bool {
	return strings.HasPrefix(text, "See ") && text == lastSentence(text)
}

// roleFor takes the text between a title and its first subsection for an introduction.
// Below a step's heading a list is already the changes.
func (t topic) roleFor(p piece) role {
	if t.opens && t.hasParts && (t.isTitle || !p.isItem) {
		return introducing
	}
	return t.role
}

func (r role) kinds() model.Kinds {
	switch r {
	case breaking:
		return model.KindsOf(model.ActionRequired)
	case removing:
		return model.KindsOf(model.Removal)
	case warning:
		return model.KindsOf(model.Deprecation)
	default:
		return 0
	}
}

// isUrgent reports whether what is said in a part with this role asks the reader to change something.
func (r role) isUrgent(said reading, isMajor bool) bool {
	breaks := said.signals&(wording.Breaking|wording.Removal) != 0
	instructs := said.tones&wording.Instructing != 0
	switch {
	case r == introducing:
		return breaks || instructs && said.isConcrete
	case r == installing && !said.namesCode:
		return said.signals&wording.Removal != 0
	case r == praising:
		return said.isConcrete && (said.signals&wording.Removal != 0 || breaks && said.tones == wording.Instructing)
	case r == warning, said.signals&wording.Deprecation != 0:
		// In a minor step, what to use instead can wait.
		return breaks || instructs && isMajor
	case breaks, instructs:
		return true
	}
	return said.isConcrete && said.tones&wording.Offering == 0
}
