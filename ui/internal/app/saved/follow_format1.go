package saved

import (
	"crypto/sha256"
	"encoding/hex"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"changelens/model"
)

// format1Index finds notes by the marks of format 1: "pr NUMBER RELEASE PLACE" and "text RELEASE HASH".
type format1Index struct {
	notes    map[format1Mark][]*model.Note
	releases map[string]bool
	// anywhere has the notes of all releases, by their marks less the release.
	anywhere map[format1Mark][]*model.Note
	// mentions has the notes with no PR by the numbers of other repositories that they name,
	// which were PRs in format 1.
	mentions map[format1Mark][]*model.Note
}

var foreignNumber = regexp.MustCompile(`/[\w.-]+#(\d+)`)

type format1Mark struct {
	// pr is empty for a mark by text.
	pr, release string
	// last is the place or the hash.
	last string
}

func newFormat1Index(library *model.Library) *format1Index {
	x := &format1Index{
		notes: map[format1Mark][]*model.Note{}, releases: map[string]bool{},
		anywhere: map[format1Mark][]*model.Note{}, mentions: map[format1Mark][]*model.Note{},
	}
	add := func(m format1Mark, note *model.Note) {
		x.notes[m] = append(x.notes[m], note)
		m.release = ""
		x.anywhere[m] = append(x.anywhere[m], note)
	}
	for _, release := range library.Releases {
		name := release.Name()
		places := map[int]int{}
		x.releases[name] = true
		for _, note := range release.Notes {
			sum := sha256.Sum256([]byte(strings.Join(strings.Fields(note.Title+" "+note.Text), " ")))
			add(format1Mark{"", name, hex.EncodeToString(sum[:8])}, note)
			if pr := prOf(note); pr != 0 {
				add(format1Mark{strconv.Itoa(pr), name, strconv.Itoa(places[pr])}, note)
				places[pr]++
			} else if match := foreignNumber.FindStringSubmatch(note.Text); match != nil {
				m := format1Mark{match[1], name, "0"}
				x.mentions[m] = append(x.mentions[m], note)
			}
		}
	}
	return x
}

func parseFormat1(text string) (m format1Mark) {
	kind, rest, _ := strings.Cut(text, " ")
	if kind == "pr" {
		m.pr, rest, _ = strings.Cut(rest, " ")
	}
	space := strings.LastIndexByte(rest, ' ')
	m.release = rest[:max(0, space)]
	m.last = rest[space+1:]
	return m
}

// find gives the notes that the mark ticked in format 1.
func (x *format1Index) find(text string) ([]*model.Note, Cause) {
	m := parseFormat1(text)
	notes := x.notes[m]
	// Such a mark does not say which Unreleased it was made in, so only one release may have its note.
	if strings.HasSuffix(m.release, model.Unreleased().String()) && (m.pr == "" || len(notes) == 0) {
		notes = x.anywhere[format1Mark{pr: m.pr, last: m.last}]
		if len(notes) > 0 && notes[0].Release != notes[len(notes)-1].Release {
			return nil, Unsure
		}
	}
	switch {
	case len(notes) > 0 && m.pr != "" && x.mayHaveShifted(m, notes[0]):
		return nil, Unsure
	case len(notes) == 0 && len(x.mentions[m]) == 1:
		return x.mentions[m], ""
	case len(notes) > 0:
		return meantByText(m, notes), ""
	case x.releases[m.release]:
		return nil, Gone
	}
	return nil, Absent
}

// mayHaveShifted reports whether a place may count other notes than it did. Format 1 read every file as Markdown,
// and so missed PRs in the others.
func (x *format1Index) mayHaveShifted(m format1Mark, note *model.Note) bool {
	m.last = "1"
	extension := strings.ToLower(path.Ext(note.File.Name))
	return len(x.notes[m]) > 0 && !slices.Contains([]string{".md", ".markdown", ".mdx", ".json"}, extension)
}

// meantByText leaves out notes with a PR, which had marks of their own, unless the PR is only now being read.
func meantByText(m format1Mark, notes []*model.Note) []*model.Note {
	var bare []*model.Note
	for _, note := range notes {
		if prOf(note) == 0 {
			bare = append(bare, note)
		}
	}
	if m.pr != "" || len(bare) == 0 {
		return notes
	}
	return bare
}
