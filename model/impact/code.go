package impact

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/usage"
	"changelens/model/usage/code"
	"changelens/model/usage/config"
	"changelens/model/wording/subject"
)

// codeIndex has the things in code that the notes are about.
type codeIndex struct {
	queries []code.Query
	// mentions gives the notes on each subject of each query.
	mentions [][][]codeMention
	// about has the last word of each subject of a note, squashed.
	about map[*model.Change][]string
	// newDefaults has those of them whose default changes.
	newDefaults map[*model.Change][]string
	// restored has the notes that bring a thing back, by its name.
	restored map[string][]restoration
	// byWord gives the notes that have a word.
	byWord func() map[string][]*model.Note
}

type restoration struct {
	note *model.Note
	path []string
}

type codeMention struct {
	note *model.Note
	fate subject.Fate
	// isPartial says that only some uses can break.
	isPartial bool
	// isRenamed says that the note gives it a successor.
	isRenamed bool
}

// codeList is subjects with their notes. One that many notes name is sought once.
type codeList struct {
	subjects []subject.Subject
	mentions [][]codeMention
	places   map[string]int
}

func (l *codeList) add(found subject.Subject, note *model.Note) {
	key := found.Key()
	at, known := l.places[key]
	if !known {
		at = len(l.subjects)
		l.places[key] = at
		l.subjects = append(l.subjects, found)
		l.mentions = append(l.mentions, nil)
	}
	l.mentions[at] = append(l.mentions[at], codeMention{note, found.Fate, found.IsPartial, found.IsRenamed})
}

var mayBreak = model.KindsOf(model.ActionRequired, model.Removal, model.Deprecation, model.Changed)

// readCode seeks what may break everywhere, and the rest only in the files that import the project.
func readCode(notes []*model.Note, packages []code.Package) *codeIndex {
	index := &codeIndex{
		about:       map[*model.Change][]string{},
		newDefaults: map[*model.Change][]string{},
		restored:    map[string][]restoration{},
		byWord:      sync.OnceValue(func() map[string][]*model.Note { return notesByWord(notes) }),
	}
	if len(packages) == 0 {
		return index
	}
	grave := codeList{places: map[string]int{}}
	mild := codeList{places: map[string]int{}}
	for _, note := range notes {
		for _, back := range subject.Restored(note) {
			index.restored[back.Name()] = append(index.restored[back.Name()], restoration{note, back.Path})
		}
		list := &grave
		if note.Change.Kinds()&mayBreak == 0 {
			list = &mild
		}
		if list == &mild && (packages[0].Indirect || note.Origin == model.FromAPI) {
			continue
		}
		for _, found := range subject.In(note) {
			list.add(found, note)
			name := spelling.Squash(found.Name())
			index.about[note.Change] = append(index.about[note.Change], name)
			if found.Sort == subject.Omission {
				index.newDefaults[note.Change] = append(index.newDefaults[note.Change], name)
			}
		}
	}
	for _, known := range packages {
		index.queries = append(index.queries,
			code.Query{Package: known, Subjects: grave.subjects},
			code.Query{Package: known, Subjects: mild.subjects, OnlyImporters: true})
		index.mentions = append(index.mentions, grave.mentions, mild.mentions)
	}
	return index
}

// isAbout reports whether a change is about a setting, and does not only name it in passing.
func (c *codeIndex) isAbout(change *model.Change, setting string) bool {
	return len(c.queries) == 0 || slices.Contains(c.about[change], spelling.Squash(spelling.LastPart(setting)))
}

// assessCode gives a finding for each thing in code that the move's changes happen to.
func (a *assessor) assessCode(scan *Scan) {
	index := a.code()
	var order []model.Subject
	concerns := map[model.Subject][]Concern{}
	isImported := slices.ContainsFunc(scan.inCode, func(found *codePlaces) bool {
		return index.queries[found.query].Package.Name != "" && usage.AnySure(found.places)
	})
	for _, found := range scan.inCode {
		// Once the code shows that the project's name is right, other imports are not the project.
		if isImported && index.queries[found.query].Package.Name == "" {
			continue
		}
		sought := index.queries[found.query].Subjects[found.subject]
		named := subjectOf(sought)
		for _, mention := range index.mentions[found.query][found.subject] {
			own := a.concernsOf(sought, mention, found.places)
			if own != nil && concerns[named] == nil {
				order = append(order, named)
			}
			concerns[named] = append(concerns[named], own...)
		}
	}
	for _, named := range order {
		a.addCodeFinding(a.codeFinding(named, concerns[named]))
	}
}

// concernsOf holds what one note says against the others.
func (a *assessor) concernsOf(sought subject.Subject, mention codeMention, places []usage.Place) []Concern {
	if mention.fate == subject.Removed && a.comesBack(sought, mention.note) {
		return nil
	}
	var concerns []Concern
	if concern, counts := a.concernOf(mention, places); counts {
		concerns = append(concerns, concern)
	}
	if mention.fate == subject.Deprecated {
		if end, counts := a.endOf(sought.Name(), mention.note, places); counts {
			concerns = append(concerns, end)
		}
	}
	return concerns
}

// comesBack reports whether a later note of the move restores what a note has removed.
func (a *assessor) comesBack(removed subject.Subject, removal *model.Note) bool {
	return slices.ContainsFunc(a.code().restored[removed.Name()], func(back restoration) bool {
		isLater := back.note.Release.Version.Compare(removal.Release.Version) > 0
		return isLater && a.gained[back.note.Change] != nil && endAlike(back.path, removed.Path)
	})
}

// endAlike reports whether the shorter of two paths is the end of the other.
func endAlike(one, other []string) bool {
	shared := min(len(one), len(other))
	return slices.Equal(one[len(one)-shared:], other[len(other)-shared:])
}

func subjectOf(found subject.Subject) model.Subject {
	named := model.Subject{Name: found.String(), Sort: model.SortCode}
	if found.Sort == subject.Flag {
		named.Sort = model.SortFlag
	}
	if found.Value != "" {
		named.Name += "=" + found.Value
	}
	return named
}

// isRenamedInMajor finds "replace a with b" in a release that may break. The words alone may tell of the project's
// insides, but not if the user's code has the name from the dependency.
func (m codeMention) isRenamedInMajor(places []usage.Place) bool {
	isUnmarked := m.note.Change.Kinds()&model.KindsOf(model.ActionRequired, model.Removal, model.Deprecation) == 0
	isRenamed := m.fate == subject.Removed && m.isRenamed && !m.isPartial
	return isRenamed && isUnmarked && m.note.Release.Version.OpensMajor() && usage.AnySure(places)
}

// concernOf makes no more of a sentence than its note's kinds and the code bear out.
// A guess counts only for what may break.
func (a *assessor) concernOf(mention codeMention, places []usage.Place) (Concern, bool) {
	change := mention.note.Change
	concern := Concern{Note: a.gained[change], Status: Changed}
	if concern.Note == nil {
		return concern, false
	}
	isBreaking := a.Breaking[change] || mention.isRenamedInMajor(places)
	switch {
	case mention.fate == subject.Removed && isBreaking:
		concern.Status = Removed
	case mention.fate != subject.Changed && (isBreaking || change.Kinds().Has(model.Deprecation)):
		concern.Status = Deprecated
	}
	isBreak := isBreaking && concern.Status != Deprecated
	for _, place := range places {
		place.MayUse = place.MayUse || isBreak && mention.isPartial
		isWorthTelling := !place.MayUse || isBreak || concern.Status == Deprecated
		if isWorthTelling && !a.told[placeFor(change, place)] {
			concern.Places = append(concern.Places, place)
		}
	}
	concern.Breaks = isBreak && usage.AnySure(concern.Places)
	return concern, len(concern.Places) > 0
}

// toldPlace is a line that a finding in text has for a change. It gets no second finding from the reader of code.
type toldPlace struct {
	change     *model.Change
	root, file string
	line       int
}

func placeFor(change *model.Change, at usage.Place) toldPlace {
	return toldPlace{change, at.Root, at.File, at.Line}
}

// markTold leaves to the reader of code what is in doubt for want of a program, and what a note may only name in passing.
func (a *assessor) markTold(finding Finding, owner config.Owner, f fate) {
	if len(a.code().queries) == 0 || finding.Doubt != "" && owner.Program == "" {
		return
	}
	for _, note := range finding.Notes {
		if finding.Status == Changed && finding.Doubt == "" && a.isOnlyBeside(note.Change, f) {
			continue
		}
		for _, place := range finding.Places {
			a.told[placeFor(note.Change, place)] = true
		}
	}
}

// gravity is lowest for what decides a finding: what surely breaks, then what may, then the rest.
func (a *assessor) gravity(concern Concern) int {
	isSure := usage.AnySure(concern.Places)
	switch {
	case concern.Breaks && concern.Status == Removed:
		return 0
	case concern.Breaks:
		return 1
	case isSure && concern.Status == Deprecated:
		return 2
	case !isSure:
		return 3 + int(concern.Status)
	}
	return 9
}

func (a *assessor) codeFinding(named model.Subject, concerns []Concern) Finding {
	slices.SortStableFunc(concerns, func(one, other Concern) int { return cmp.Compare(a.gravity(one), a.gravity(other)) })
	lead := concerns[0]
	release := lead.Note.Release
	finding := Finding{Subject: named, Status: lead.Status, Version: release.Version.String()}
	for _, concern := range concerns {
		if a.gravity(concern) == a.gravity(lead) {
			finding.Places = append(finding.Places, concern.Places...)
		}
		finding.citeNote(concern.Note)
		if concern.deprecation != nil {
			finding.citeNote(concern.deprecation.note)
		}
		if a.gained[concern.Note.Change] != nil {
			finding.Concerns = append(finding.Concerns, concern)
		}
	}
	finding.Places = usage.InOrder(finding.Places)
	switch {
	case lead.Status == Removed:
		finding.Verdict = "Removed in " + finding.Version
		finding.Before = release.Version.Line()
	case lead.Status == Deprecated:
		finding.Verdict = "Deprecated in " + finding.Version
	case a.Breaking[lead.Note.Change]:
		finding.Verdict = breakingIn + finding.Version
		finding.Before = release.Version.Line()
	default:
		finding.Verdict = "Changed"
	}
	if d := lead.deprecation; d != nil {
		finding.Verdict = a.verdictOn(*d, lead)
		finding.Due = lead.Status == Deprecated && a.fallsDue(*d)
	}
	if !usage.AnySure(finding.Places) {
		return lowered(finding, "The note may be about other uses of it, or the line about another thing of this name.")
	}
	return finding
}

// addCodeFinding joins it with one in text that has its name, where the two agree.
func (a *assessor) addCodeFinding(finding Finding) {
	var namesakes []Finding
	a.findings = slices.DeleteFunc(a.findings, func(other Finding) bool {
		if other.Name != finding.Name {
			return false
		}
		if other.Doubt != "" && finding.Doubt == "" { // these lines are in doubt no more
			other.Places = slices.DeleteFunc(slices.Clone(other.Places), finding.hasLine)
		}
		switch {
		case len(other.Places) == 0:
		case finding.overtakes(other):
			finding.absorb(other)
		default:
			namesakes = append(namesakes, other)
		}
		return true
	})
	agrees := func(other Finding) bool {
		return other.Status == finding.Status && (other.Doubt == "") == (finding.Doubt == "")
	}
	if at := slices.IndexFunc(namesakes, agrees); at >= 0 {
		namesakes[at].absorb(finding)
	} else {
		namesakes = append(namesakes, finding)
	}
	a.findings = append(a.findings, toldApart(namesakes)...)
}

// overtakes reports whether a thing is gone from every line at which another finding only calls it deprecated.
func (f Finding) overtakes(other Finding) bool {
	isApart := func(place usage.Place) bool { return !f.hasLine(place) }
	return f.Status == Removed && other.Status == Deprecated && !slices.ContainsFunc(other.Places, isApart)
}

func (f Finding) hasLine(place usage.Place) bool {
	place.MayUse = false
	_, found := slices.BinarySearchFunc(f.Places, place, usage.Place.Compare)
	return found
}

func (f *Finding) absorb(other Finding) {
	f.Places = usage.InOrder(slices.Concat(f.Places, other.Places))
	f.Concerns = slices.Concat(f.Concerns, other.Concerns)
	for _, note := range other.Notes {
		f.citeNote(note)
	}
}

// isVariable reports whether a setting is written as those of the environment are, which any file may set or read.
func isVariable(name string) bool { return strings.ToUpper(name) == name }
