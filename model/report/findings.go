package report

import (
	"cmp"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/internal/jsonform"
	"changelens/model/upgrade"
	"changelens/model/wording"
)

const findingsID = "what-you-use"

type findingGroup struct {
	title    string
	findings []finding
}

type finding struct {
	upgrade.Finding
	Marks
	// places are as they are written: file:line.
	places []string
	length length
}

func groupFindings(plan *upgrade.Plan, marksOf func(upgrade.Finding) Marks, keeps func(Marks) bool) []findingGroup {
	var groups []findingGroup
	severalRoots := jsonform.SeveralRoots(plan.Findings)
	for _, all := range plan.FindingGroups() {
		group := findingGroup{title: all.Title}
		for _, found := range all.Findings {
			f := finding{Finding: found}
			if marksOf != nil {
				f.Marks = marksOf(found)
			}
			for _, at := range found.Places {
				f.places = append(f.places, placeName(at, severalRoots))
			}
			if keeps(f.Marks) {
				group.findings = append(group.findings, f)
			}
		}
		if len(group.findings) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

func placeName(at upgrade.Place, withRoot bool) string {
	file, root := at.File, filepath.ToSlash(at.Root)
	// A root that is a file is its own place.
	if withRoot && path.Base(root) == file {
		file = root
	} else if withRoot {
		file = path.Join(root, file)
	}
	return file + ":" + strconv.Itoa(at.Line)
}

func (g findingGroup) heading() string { return counted(g.title, len(g.findings)) }

func (r report) findingsHeading() string {
	count := 0
	for _, group := range r.findings {
		count += len(group.findings)
	}
	return counted("What you use", count)
}

func (f finding) verdict() string {
	return cmp.Or(f.Verdict, strings.TrimSpace(f.Status.String()+" "+f.Version))
}

// advice gives the verdict, the replacement and the doubt as plain sentences.
func (f finding) advice() string {
	text := sentence(f.verdict())
	if f.Replacement != "" {
		text += " Use " + f.Replacement + "."
	}
	return strings.TrimSpace(text + " " + sentence(f.Doubt))
}

func sentence(text string) string {
	if text == "" {
		return ""
	}
	return strings.TrimSuffix(text, ".") + "."
}

// says gives the words of one of the finding's notes that name its subject, which need not be those that decide the note's kind.
func (f finding) says(note *model.Note) string {
	name := cmp.Or(f.Name, f.Subject)
	name = squashed(name[strings.LastIndexByte(name, ' ')+1:])
	deciding := note.Deciding()
	if deciding != note.Summary() && strings.Contains(squashed(deciding), name) {
		return deciding
	}
	for words := range wording.Sentences(note.Text) {
		// A name in a list says nothing without the words above it.
		if strings.Contains(squashed(words.Text), name) && strings.Count(words.Text, " ") > 2 {
			return words.Text
		}
	}
	return deciding
}

// squashed makes one of EphemeralContainers and "ephemeral containers".
func squashed(text string) string { return strings.ToLower(strings.ReplaceAll(text, " ", "")) }
