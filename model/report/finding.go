package report

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/report/internal/jsonform"
	"changelens/model/upgrade"
	"changelens/model/wording"
)

const findingsID = "what-you-use"

// finding is something that the user depends on, with its fate.
type finding struct {
	importance
	Marks
	// subject is as it is shown, and name as the notes write it.
	subject, name string
	// status is as scripts know it, and verdict says it in a sentence.
	status, verdict string
	// version is where it happened, and before is the line before which it must be mended.
	version, before string
	replacement     string
	// doubt is a sentence on why it may not concern the user, or empty.
	doubt string
	// accepted is the team's reason for living with it, or empty.
	accepted string
	rule     rule
	places   []place
	evidence []*model.Note
}

// findingSections gives one section, or none if the plan has no findings.
func findingSections(plan *upgrade.Plan, options PlanOptions) []section {
	if len(plan.Findings) == 0 {
		return nil
	}
	severalRoots := jsonform.SeveralRoots(plan.Findings)
	rowOf := func(found impact.Finding) row { return findingOf(found, options.marksOfFinding(found), severalRoots) }
	all := section{id: findingsID, title: counted("What you use", len(plan.Findings))}
	for _, group := range impact.Grouped(plan.Findings) {
		all.subsections = append(all.subsections, section{
			title: counted(group.Title, len(group.Findings)),
			rows:  rowsOf(group.Findings, rowOf),
		})
	}
	return []section{all}
}

func findingOf(found impact.Finding, marks Marks, severalRoots bool) finding {
	f := finding{
		importance:  importance{weight: essential},
		Marks:       marks,
		subject:     found.Label(),
		name:        found.Name,
		status:      found.Status.String(),
		verdict:     sentence(cmp.Or(found.Verdict, joinWords(found.Status.String(), found.Version))),
		version:     found.Version,
		before:      found.Before,
		replacement: found.Replacement,
		doubt:       sentence(found.Doubt),
		accepted:    found.Accepted,
		rule:        ruleOf(found),
		evidence:    found.Notes,
	}
	for _, at := range found.Places {
		full := fromRoot(filepath.ToSlash(at.Root), at.File)
		shown := at.File
		if severalRoots {
			shown = full
		}
		f.places = append(f.places, place{file: withoutHome(shown), path: full, line: at.Line, isGuess: at.MayUse})
	}
	f.places = sureFirst(f.places)
	return f
}

func ruleOf(found impact.Finding) rule {
	switch {
	case found.Doubt != "":
		return mayUseRule
	case found.Status == impact.Removed:
		return removedRule
	case found.Status == impact.Deprecated:
		return deprecatedRule
	}
	return changedRule
}

func fromRoot(root, file string) string {
	if path.Base(root) == file { // a root that is a file is its own place
		return root
	}
	return path.Join(root, file)
}

func (f finding) notes() []*model.Note { return f.evidence }

// advice gives the verdict, the replacement and the rest as plain sentences.
func (f finding) advice() string {
	if f.replacement == "" {
		return joinWords(f.verdict, f.qualification())
	}
	return joinWords(f.verdict, "Use "+f.replacement+".", f.qualification())
}

// qualification says why the finding may not matter, or is empty.
func (f finding) qualification() string {
	if f.accepted == "" {
		return f.doubt
	}
	return joinWords(f.doubt, "Accepted: "+sentence(oneLine(f.accepted)))
}

func (f finding) fill(r *record) bool {
	r.part = findingsID
	r.remark = f.status
	r.version = versionCell(f.version)
	r.before = versionCell(f.before)
	r.accepted = f.accepted
	r.title = f.subject
	r.text = f.advice()
	r.links = strings.Join(PRLinks(f.evidence), " ")
	r.places = placeNames(f.places)
	r.setMarks(f.Marks)
	return true
}

// versionCell adds the v that keeps a spreadsheet from reading 1.10 as a number.
func versionCell(text string) string {
	if version, ok := model.ParseVersion(text); ok {
		return version.Label()
	}
	return text
}

// quote gives the words of one of the finding's notes that name its subject.
// They need not be those that decide the note's kind.
func (f finding) quote(note *model.Note) string {
	// A longer excerpt is mostly about other things.
	const longest = 300
	lastWord := squashed(f.name[strings.LastIndexByte(f.name, ' ')+1:])
	deciding := note.Deciding()
	if deciding != note.Summary() && len(deciding) <= longest && strings.Contains(squashed(deciding), lastWord) {
		return deciding
	}
	member := lastWord[strings.LastIndexByte(lastWord, '.')+1:]
	return cmp.Or(sentenceWith(note, lastWord), sentenceWith(note, member), deciding)
}

// sentenceWith gives the first sentence of a note that has a squashed word, or "".
// A name in a list says nothing by itself, so it comes after the words above the list.
func sentenceWith(note *model.Note, word string) string {
	const fewestWords = 5
	lead := note.Title
	for words := range wording.Sentences(note.Text) {
		isShort := len(strings.Fields(words.Text)) < fewestWords
		switch {
		case !strings.Contains(squashed(words.Text), word):
		case !isShort:
			return words.Text
		case lead != "":
			return strings.TrimSuffix(lead, ":") + ": " + words.Text
		}
		if strings.HasSuffix(words.Text, ":") {
			lead = words.Text
		}
	}
	return ""
}

// squashed makes one of EphemeralContainers and "ephemeral containers".
func squashed(text string) string { return strings.ToLower(strings.ReplaceAll(text, " ", "")) }
