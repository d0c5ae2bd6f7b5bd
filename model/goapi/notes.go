package goapi

import (
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

var kindOf = map[Change]model.Kind{
	Removed:      model.Removal,
	Changed:      model.ActionRequired,
	Required:     model.ActionRequired,
	Widened:      model.APIChange,
	NeedsPointer: model.APIChange,
	MaybeRemoved: model.APIChange,
	Deprecated:   model.Deprecation,
}

// Notes tells each difference as a note, in no release yet.
func (r *Result) Notes() []*model.Note {
	files := map[string]*model.File{}
	notes := make([]*model.Note, len(r.Differences))
	for i, difference := range r.Differences {
		if files[difference.File] == nil {
			files[difference.File] = &model.File{Name: difference.File}
		}
		told := difference.tell()
		notes[i] = &model.Note{
			Section:  "Exported names",
			Text:     told.plain.String(),
			Markdown: told.markdown.String(),
			File:     files[difference.File],
			Line:     difference.Line,
			Origin:   model.FromAPI,
			Kinds:    model.KindsOf(kindOf[difference.Change]),
		}
	}
	return notes
}

// tell begins with the difference's names, each a code span with its full path. The search for uses goes by those.
func (d Difference) tell() *sentence {
	s := &sentence{}
	s.code(d.Name.String())
	for i, other := range d.Also {
		if i == 0 {
			s.words(" (also ")
		} else {
			s.words(", ")
		}
		s.code(other.String())
	}
	if len(d.Also) > 0 {
		s.words(")")
	}
	s.words(": ")
	if len(d.Systems) > 0 {
		s.words("on " + strings.Join(d.Systems, " and ") + ", ")
	}
	s.words("this " + string(d.Sort) + " ")
	d.tellChange(s)
	return s
}

func (d Difference) tellChange(s *sentence) {
	switch d.Change {
	case Removed:
		s.words("is removed.")
	case Changed:
		d.tellTypes(s)
	case Widened:
		d.tellTypes(s)
		s.words(" Calls of it still compile.")
	case Required:
		s.words("is new in the interface, so a type of yours that implements it needs one too.")
	case NeedsPointer:
		s.words("now has a pointer receiver, so a value that is not addressable lacks it.")
	case MaybeRemoved:
		s.words("is no longer declared. It is gone, unless the embedded ").code(d.Is).words(" has it.")
	case Deprecated:
		s.words(strings.TrimSpace("is deprecated. " + d.Advice))
	}
}

func (d Difference) tellTypes(s *sentence) {
	if d.WasUsing == d.IsUsing {
		s.words("changes from ").code(d.Was).words(" to ").code(d.Is).words(".")
		return
	}
	s.words("is still written ").code(d.Is).words(", but has ").code(d.IsUsing)
	s.words(" in the place of ").code(d.WasUsing).words(".")
}

// sentence is written as plain text and as Markdown at once.
type sentence struct{ plain, markdown strings.Builder }

func (s *sentence) words(text string) *sentence {
	s.plain.WriteString(text)
	s.markdown.WriteString(markup.Escape(text))
	return s
}

// code has quotes for the backticks of a struct's tags.
func (s *sentence) code(text string) *sentence {
	text = strings.ReplaceAll(text, "`", "'")
	s.plain.WriteString(text)
	s.markdown.WriteString("`" + text + "`")
	return s
}
