package impact

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/usage"
	"changelens/model/usage/fit"
)

// Misfit is the lines of the user's code that fail alike on the installed copy of a version.
type Misfit struct {
	fit.Misfit
	Version string
	Places  []usage.Place
}

// MisfitsAmong groups uses, in the order of their first lines.
func MisfitsAmong(uses []usage.UnfitUse, version string) []Misfit {
	var misfits []Misfit
	indexOf := map[fit.Misfit]int{}
	for _, use := range uses {
		at, isKnown := indexOf[use.Misfit]
		if !isKnown {
			at = len(misfits)
			indexOf[use.Misfit] = at
			misfits = append(misfits, Misfit{Misfit: use.Misfit, Version: version})
		}
		misfits[at].Places = append(misfits[at].Places, use.Place)
	}
	return misfits
}

// Note tells the misfit, in no release yet.
func (m Misfit) Note() *model.Note {
	told := m.tell()
	note := &model.Note{
		Section:  model.SectionOfCopy,
		Text:     told.Plain(),
		Markdown: told.Markdown(),
		Origin:   model.FromCopy,
		Kinds:    model.KindsOf(model.ActionRequired),
	}
	if m.status() == Removed {
		note.Kinds = model.KindsOf(model.Removal)
	}
	return note
}

func (m Misfit) tell() *markup.Sentence {
	s := new(markup.Sentence).Code(m.Name)
	installed := " in the installed " + m.Version
	switch m.Fault {
	case fit.NoSuchName:
		s.Words(" is not" + installed + ".")
	case fit.NoDefaultExport:
		s.Words(" has no default export" + installed + ".")
	case fit.NoFunction:
		s.Words(" cannot be called" + installed + ": it is no function there.")
	case fit.NoSuchKeyword:
		s.Words(" takes no keyword ").Code(m.Keyword).Words(installed + ".")
		if m.Signature != "" && !strings.Contains(m.Signature, "**") {
			s.Words(" It takes ").Code(m.Signature).Words(".")
		}
	case fit.NoSuchOption:
		s.Words(" has no option ").Code(m.Keyword).Words(installed + ".")
	case fit.OtherOption:
		s.Words(" takes another sort of value for its option ").Code(m.Keyword).Words(installed + ".")
	case fit.NeedsNew:
		s.Words(" is a class" + installed + ", and needs ").Code("new").Words(".")
	case fit.NoCallback:
		s.Words(" takes no callback" + installed + ". It takes ").Code(m.Signature).Words(".")
	case fit.Refused:
		if m.Keyword != "" {
			s.Words(" with ").Code(m.Keyword)
		}
		return s.Words(" raises an error" + installed + ": ").Code(m.Advice)
	case fit.OtherOverride:
		s.Words(" is called with ").Code(m.Signature).Words(installed + ", which your own method does not take.")
	case fit.NotInCode:
		s.Words(" is nowhere in the code of the installed " + m.Version + ".")
	case fit.DoesNotCompile:
		return s.Words(installed + " does not compile with your code: ").Code(m.Advice)
	case fit.OtherSignature:
		if m.Signature == "()" {
			return s.Words(" takes no arguments" + installed + ".")
		}
		s.Words(" takes ").Code(m.Signature).Words(installed + ", which your call does not fit.")
	}
	return s.Words(strings.TrimRight(" "+m.Advice, " "))
}

func (m Misfit) status() Status {
	switch m.Fault {
	case fit.NoSuchName, fit.NoDefaultExport, fit.NoSuchKeyword, fit.NoSuchOption, fit.Refused, fit.NotInCode:
		return Removed
	default:
		return Changed
	}
}

func (m Misfit) subject() model.Subject {
	return model.Subject{Name: strings.TrimSuffix(m.Name+"."+m.Keyword, "."), Sort: model.SortCode}
}

// assessMisfits gives a finding for each misfit, by the note that tells of it.
func (a *assessor) assessMisfits() {
	if len(a.Misfits) == 0 {
		return
	}
	byText := map[string]*model.Note{}
	for _, standing := range a.Notes {
		for _, note := range standing.Change.Notes {
			if note.Origin == model.FromCopy {
				byText[note.Text] = standing
			}
		}
	}
	for _, misfit := range a.Misfits {
		note := byText[misfit.tell().Plain()]
		if note == nil {
			continue
		}
		places := usage.InOrder(slices.Clone(misfit.Places))
		concern := Concern{Note: note, Status: misfit.status(), Places: places, Breaks: true}
		finding := a.codeFinding(misfit.subject(), []Concern{concern})
		finding.Version = misfit.Version
		finding.Verdict = "Does not fit the installed " + misfit.Version
		a.addCodeFinding(finding)
	}
}
