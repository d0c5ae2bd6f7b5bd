package guide

import (
	"slices"
	"strings"

	"changelens/model"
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
	// praising is about what is new or better.
	praising
	// warning is about what is deprecated, and still works.
	warning
	breaking
	removing
)

var (
	praiseWords = setOf(`features highlights improvements improved enhancements performance faster better benefits
		additions added thanks acknowledgements acknowledgments credits contributors help feedback contents
		introduction motivation fixes bugfixes resources`)
	praisePhrases = []string{"what's new", "what’s new", "what is new", "new in ", "why upgrade", "further reading"}
)

// roleOf gives a heading's own role, or else that of the one above it.
func roleOf(section parse.Section, outer role) role {
	heading := strings.ToLower(section.Title)
	words := readTitle(heading)
	isPraise := slices.ContainsFunc(words.names, func(word string) bool { return praiseWords[word] }) ||
		slices.ContainsFunc(praisePhrases, func(phrase string) bool { return strings.Contains(heading, phrase) })
	switch signals := wording.SignalsOf(section.Title, ""); {
	case section.Kinds.Has(model.Removal), signals&wording.Removal != 0:
		return removing
	case strings.Contains(heading, "breaking") && section.Kinds.Has(model.ActionRequired):
		return breaking
	case section.Kinds.Has(model.Deprecation), signals&wording.Deprecation != 0:
		return warning
	case isPraise && outer != breaking && outer != removing:
		return praising
	case words.moves && outer == praising:
		return telling
	}
	return outer
}

// isNews reports whether a heading with no text tells of a change by itself.
func (t topic) isNews() bool {
	if t.Kinds != 0 && len(strings.Fields(t.Title)) < fewestWords {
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
}

func read(text, markdown string) reading {
	r := reading{tones: wording.TonesOf(text, markdown), isConcrete: strings.Contains(markdown, "`")}
	r.signals = wording.SignalsOf(text, markdown) | wording.Implied(text, markdown, wording.InMajor)
	return r
}

func (r *reading) add(other reading) {
	r.signals |= other.signals
	r.tones |= other.tones
	r.isConcrete = r.isConcrete || other.isConcrete
}

// addBlocks reads each paragraph and cell. What code says in its comments is left out.
func (r *reading) addBlocks(blocks []markup.Block) {
	for _, block := range blocks {
		r.addBlocks(block.Children)
		if block.Kind == markup.CodeBlock || block.Kind == markup.Table {
			r.isConcrete = true
			continue
		}
		var words, code strings.Builder
		for _, span := range block.Spans {
			words.WriteString(span.Text)
			if span.Style&markup.Code != 0 {
				code.WriteString("`" + span.Text + "` ")
			}
		}
		r.add(read(words.String(), code.String()))
	}
}

// judge gives a note its kinds. A guide is written to tell what breaks, so it takes little for a note to be urgent.
func (t topic) judge(note *model.Note, p piece) {
	var own reading
	own.addBlocks(markup.Parse(note.Markdown))
	isLead := !p.isItem && !own.isConcrete && strings.HasSuffix(note.Text, ":") && note.Text == lastSentence(note.Text)
	if isLead && len(wording.Statements(note.Text, "")) == 0 {
		note.Kinds = model.KindsOf(model.Other)
		return
	}
	lead := read(lastSentence(p.lead), "")
	own.tones |= lead.tones
	if !p.isItem && t.Kinds == 0 {
		own.add(read(note.Title, ""))
	}
	stated := t.role.kinds()
	inferred := model.KindsOfSignals(own.signals &^ (wording.Breaking | wording.Removal))
	switch {
	case !t.role.isUrgent(own):
	case own.signals&wording.Removal != 0:
		inferred |= model.KindsOf(model.Removal)
	case !stated.Has(model.Removal):
		inferred |= model.KindsOf(model.ActionRequired)
	}
	if stated|inferred == 0 && (t.role == praising || own.tones&wording.Offering != 0) && t.role != introducing {
		inferred = model.KindsOf(model.Feature)
	}
	note.Kinds = model.KindsOf(model.Other).With(stated | inferred)
	note.Inferred = inferred &^ stated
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
func (r role) isUrgent(said reading) bool {
	removes := said.signals&wording.Removal != 0
	breaks := said.signals&wording.Breaking != 0
	instructs := said.tones&wording.Instructing != 0
	switch {
	case r == introducing:
		return said.isConcrete && (removes || breaks)
	case r == praising:
		return removes && said.isConcrete || breaks && instructs
	case r == warning, said.signals&wording.Deprecation != 0:
		return removes || breaks // what is only deprecated comes with advice too
	case r == breaking, removes, breaks, instructs:
		return true
	}
	return said.isConcrete && said.tones&wording.Offering == 0
}
