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
			Text:     told.Plain(),
			Markdown: told.Markdown(),
			File:     files[difference.File],
			Line:     difference.Line,
			Origin:   model.FromAPI,
			Kinds:    model.KindsOf(kindOf[difference.Change]),
		}
	}
	return notes
}

// tell begins with the difference's names, each a code span with its full path. The search for uses goes by those.
func (d Difference) tell() *markup.Sentence {
	s := &markup.Sentence{}
	s.Code(d.Name.String())
	for i, other := range d.Also {
		if i == 0 {
			s.Words(" (also ")
		} else {
			s.Words(", ")
		}
		s.Code(other.String())
	}
	if len(d.Also) > 0 {
		s.Words(")")
	}
	s.Words(": ")
	if len(d.Systems) > 0 {
		s.Words("on " + strings.Join(d.Systems, " and ") + ", ")
	}
	s.Words("this " + string(d.Sort) + " ")
	d.tellChange(s)
	return s
}

func (d Difference) tellChange(s *markup.Sentence) {
	switch d.Change {
	case Removed:
		s.Words("is removed.")
	case Changed:
		d.tellTypes(s)
	case Widened:
		d.tellTypes(s)
		s.Words(" Calls of it still compile.")
	case Required:
		s.Words("is new in the interface, so a type of yours that implements it needs one too.")
	case NeedsPointer:
		s.Words("now has a pointer receiver, so a value that is not addressable lacks it.")
	case MaybeRemoved:
		s.Words("is no longer declared. It is gone, unless the embedded ").Code(d.Is).Words(" has it.")
	case Deprecated:
		s.Words(strings.TrimSpace("is deprecated. " + d.Advice))
	}
}

func (d Difference) tellTypes(s *markup.Sentence) {
	if d.WasUsing == d.IsUsing {
		s.Words("changes from ").Code(d.Was).Words(" to ").Code(d.Is).Words(".")
		return
	}
	s.Words("is still written ").Code(d.Is).Words(", but has ").Code(d.IsUsing)
	s.Words(" in the place of ").Code(d.WasUsing).Words(".")
}
