package report

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/review"
	"changelens/model/upgrade"
)

// dependencySection tells of one move in a review.
func dependencySection(d *review.Dependency, number int, isReviewed bool) section {
	s := section{
		id:       "d" + strconv.Itoa(number),
		name:     strings.Join(packageNames(d), ", "),
		title:    d.Versions(),
		isListed: true,
		tally:    tallies(d),
		source:   shareable(d.ReadFrom),
		cautions: allShareable(dependencyCautions(d)),
		rows:     dependencyRows(d),
		shared:   record{move: moveCellsOf(d, isReviewed)},
	}
	if d.Group() != review.AddedOrRemoved {
		s.gap = gap{reason: shareable(d.Reason), gist: shareable(d.Gist), isTotal: d.Plan == nil}
	}
	s.isRoutine = d.Verdict == gate.VerdictRoutine && !isPressing(d) && len(s.cautions) == 0
	s.isOneOfMany = d.Group() == review.Indirect && s.gap.isTotal && s.rows.count+len(s.cautions) == 0
	s.needsReading = d.Verdict == gate.VerdictUnknown
	s.own = &record{
		move:  s.shared.move,
		part:  "dependency",
		kind:  tallies(d),
		text:  joinWords(s.gap.reason, joinWords(s.cautions...)),
		links: s.source,
	}
	return s
}

func packageNames(d *review.Dependency) []string {
	names := []string{d.Name}
	for _, other := range d.With {
		names = append(names, other.Name)
	}
	return names
}

// dependencyCautions has the plan's warnings, and the cautions of every package that the section stands for.
func dependencyCautions(d *review.Dependency) []string {
	var cautions []string
	if d.Plan != nil {
		for _, warning := range d.Plan.Warnings() {
			cautions = append(cautions, joinWords(warning.Headline, warning.Detail))
		}
	}
	cautions = append(cautions, d.Cautions.Texts()...)
	for _, other := range d.With {
		for _, text := range other.Cautions.Texts() {
			if !slices.Contains(cautions, text) {
				cautions = append(cautions, other.Name+": "+text)
			}
		}
	}
	return cautions
}

// entriesOf gives what a plan asks to be read, the most urgent first.
func entriesOf(d *review.Dependency) []upgrade.Entry {
	var entries []upgrade.Entry
	for _, part := range upgrade.Parts() {
		if d.Plan != nil && part != upgrade.AlreadyHave {
			entries = append(entries, entriesIn(d.Plan, part)...)
		}
	}
	return entries
}

// isUsed reports whether a change names something that the code uses. One to the docs alone changes nothing there.
func isUsed(d *review.Dependency, entry upgrade.Entry) bool {
	return len(d.Places(entry.Note)) > 0 && entry.Kinds() != model.KindsOf(model.Documentation)
}

// usedRows has the changes with places. What breaks comes first, and then what is sure before what is a guess.
func usedRows(d *review.Dependency) []row {
	var breaks, mayBreak, sure, guessed []row
	for _, entry := range entriesOf(d) {
		if !isUsed(d, entry) {
			continue
		}
		c := dependencyChange(d, entry)
		c.isFolded = false
		c.weight = max(c.weight, risky)
		switch isGuess := c.places[0].isGuess; {
		case c.breaks && !isGuess:
			c.weight = essential
			breaks = append(breaks, c)
		case c.breaks:
			mayBreak = append(mayBreak, c)
		case !isGuess:
			sure = append(sure, c)
		default:
			guessed = append(guessed, c)
		}
	}
	return slices.Concat(breaks, mayBreak, sure, guessed)
}

// dependencyRows has the advisories, and then the changes that usedRows leaves.
func dependencyRows(d *review.Dependency) rows {
	entries := slices.DeleteFunc(entriesOf(d), func(entry upgrade.Entry) bool { return isUsed(d, entry) })
	return rows{count: len(d.Advisories) + len(entries), at: func(i int) row {
		if i < len(d.Advisories) {
			return advisoryOf(d.Advisories[i])
		}
		return dependencyChange(d, entries[i-len(d.Advisories)])
	}}
}

func advisoryOf(a review.Advisory) advisory {
	verdict := a.Verdict
	if a.Score != 0 {
		verdict += ", CVSS " + strconv.FormatFloat(a.Score, 'f', 1, 64)
	}
	standing := importance{weight: risky, isFolded: a.Fixed}
	return advisory{importance: standing, id: a.ID, title: a.Title, url: a.URL, verdict: verdict}
}

// dependencyChange says itself what a plan says by the heading of a part.
func dependencyChange(d *review.Dependency, entry upgrade.Entry) change {
	c := entryChange(entry)
	c.kinds |= entry.Note.Change.Kinds() & urgentKinds
	c.isFolded = entry.Part != upgrade.Lost
	c.breaks = entry.IsBreak()
	c.accepted = d.Accepted
	switch {
	case entry.Part == upgrade.Lost:
		c.label = "You would lose"
		c.asides = []string{"you would lose it"}
	case entry.Part == upgrade.ActionRequired && c.kinds&urgentKinds == 0:
		c.label = "May break"
	case entry.Part.IsUrgent():
		c.label = firstKind(entry.Note)
	}
	if !isUsed(d, entry) {
		return c
	}
	if reason := d.ReasonToAccept(entry.Note); reason != "" {
		c.accepted = reason
		c.asides = append(c.asides, "accepted: "+oneLine(reason))
	}
	for _, at := range d.Places(entry.Note) {
		found := place{file: at.File, path: at.Path(), line: at.Line, text: shareable(at.Text), isGuess: at.MayUse}
		c.places = append(c.places, found)
	}
	c.places = sureFirst(c.places)
	return c
}

func moveCellsOf(d *review.Dependency, isReviewed bool) moveCells {
	return moveCells{
		ecosystem: string(d.Ecosystem),
		names:     strings.Join(packageNames(d), " "),
		from:      pinCell(d.From),
		to:        pinCell(d.To),
		direct:    strconv.FormatBool(d.Direct),
		step:      string(d.Step),
		status:    string(d.Status),
		reviewed:  strconv.FormatBool(isReviewed),
		verdict:   string(d.Verdict),
		accepted:  d.Accepted,
	}
}

// pinCell keeps a version as the lock file has it, but for the v that keeps a spreadsheet from reading a number.
func pinCell(version string) string {
	if version != "" && '0' <= version[0] && version[0] <= '9' {
		return "v" + version
	}
	return version
}
