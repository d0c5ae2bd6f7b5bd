package export

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/internal/jsonform"
	"changelens/model/upgrade"
)

const findingsID = "what-you-use"

// findingGroup is the findings that must be mended before one line.
type findingGroup struct {
	before   string
	findings []finding
}

type finding struct {
	upgrade.Finding
	Marks
	// places are as they are written: file:line.
	places []string
	length length
}

// groupFindings gives the earliest line first, and last what outlasts the target.
func groupFindings(findings []upgrade.Finding, marksOf func(upgrade.Finding) Marks, keeps func(Marks) bool) []findingGroup {
	var groups []findingGroup
	severalRoots := jsonform.SeveralRoots(findings)
	for _, found := range findings {
		f := finding{Finding: found}
		if marksOf != nil {
			f.Marks = marksOf(found)
		}
		if !keeps(f.Marks) {
			continue
		}
		for _, at := range found.Places {
			f.places = append(f.places, placeName(at, severalRoots))
		}
		at := slices.IndexFunc(groups, func(group findingGroup) bool { return group.before == found.Before })
		if at < 0 {
			at, groups = len(groups), append(groups, findingGroup{before: found.Before})
		}
		groups[at].findings = append(groups[at].findings, f)
	}
	slices.SortStableFunc(groups, func(a, b findingGroup) int { return a.line().Compare(b.line()) })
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

func (g findingGroup) line() model.Version {
	if version, ok := model.ParseVersion(g.before[strings.LastIndexByte(g.before, ' ')+1:]); ok {
		return version
	}
	return model.Unreleased()
}

func (g findingGroup) heading() string {
	if g.before == "" {
		return counted("Later, or only changed", len(g.findings))
	}
	return counted("Before "+g.before, len(g.findings))
}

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
	name := f.Subject[strings.LastIndexByte(f.Subject, ' ')+1:]
	if words := note.Deciding(); strings.Contains(words, name) && len(words) <= briefLetters {
		return words
	}
	for line := range strings.Lines(note.Text) {
		for words := range strings.SplitAfterSeq(line, ". ") {
			if strings.Contains(words, name) {
				return strings.TrimSpace(words)
			}
		}
	}
	return note.Deciding()
}
