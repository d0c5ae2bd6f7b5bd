package planlist

import (
	"path/filepath"
	"slices"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/policy"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
)

// Finding is the row of something that the user uses or watches.
type Finding struct {
	*impact.Finding
	plan *Plan
}

// Notes implements Item.
func (f *Finding) Notes() []*model.Note { return f.Finding.Notes }

// Marks implements Item.
func (f *Finding) Marks() saved.Annotation { return f.plan.project.FindingMarks(*f.Finding) }

func (f *Finding) editMarks(edit saved.Edit) { f.plan.project.EditFinding(*f.Finding, edit) }
func (f *Finding) key() string               { return f.Key() }
func (f *Finding) text() list.Text           { return list.Text{Ways: []string{f.Label()}, Code: true} }

func (f *Finding) id() rowID { return rowID{plan: f.plan.plan, key: f.key()} }

func (f *Finding) places() []place {
	places := make([]place, len(f.Places))
	for i, at := range f.Places {
		at.MayUse = at.MayUse || f.Doubt != ""
		places[i] = f.plan.scannedPlace(at, f.Name)
	}
	return places
}

// acceptance is written to each scanned folder that has one of its places.
func (f *Finding) acceptance() Acceptance {
	if len(f.Places) == 0 {
		return Acceptance{}
	}
	a := Acceptance{
		What:    f.Label(),
		Reason:  f.Accepted,
		entries: []policy.Entry{{Subject: f.Key()}},
		extent:  "It covers every use in the folder, in any upgrade.",
	}
	for _, at := range f.Places {
		path := fullPath(at)
		folder := at.Root
		if path == at.Root {
			folder = filepath.Dir(path)
		}
		if path != "" && !slices.Contains(a.folders, folder) {
			a.folders = append(a.folders, folder)
		}
	}
	return a
}

func (f *Finding) ownWords() []string {
	words := []string{f.Label(), f.Watched, f.Verdict, f.Replacement}
	for _, place := range f.Places {
		words = append(words, place.File)
	}
	return words
}

func (f *Finding) facts(_ *Listing, colours *look.Palette) list.Facts {
	facts := list.Facts{Tags: []list.Tag{{Label: f.Verdict, Colour: FindingInk(f.Finding, colours)}}}
	facts.Notable = placesFact(f.places())
	if f.Replacement != "" {
		facts.Plain = append(facts.Plain, "use "+f.Replacement)
	}
	if f.Status == impact.Changed {
		facts.Plain = append(facts.Plain, model.Plural(len(f.Notes()), "note"))
	}
	if len(f.Places) == 0 && f.Watched != "" {
		facts.Plain = append(facts.Plain, "on your watch list")
	}
	return facts
}

// FindingInk gives the colour of a finding's verdict.
func FindingInk(finding *impact.Finding, colours *look.Palette) look.Colour {
	switch {
	case finding.Doubt != "" || finding.Accepted != "":
		return colours.Muted
	case finding.Status == impact.Removed:
		return colours.Red
	case finding.Status == impact.Deprecated:
		return colours.Purple
	case finding.Status == impact.Changed:
		return colours.Amber
	}
	return colours.Muted
}
