package source

import (
	"cmp"
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/guide"
	"changelens/model/source/internal/reading"
)

func isLoneGuide(part *reading.Part) bool { return !part.Chosen && len(part.Guides) > 0 }

// setGuidesApart decides on the files that are named as guides: beside a changelog they are guides,
// and with none they are read as changelogs.
func setGuidesApart(parts []*reading.Part) {
	hasChangelog := slices.ContainsFunc(parts, func(part *reading.Part) bool { return !isLoneGuide(part) })
	for _, part := range parts {
		switch {
		case !isLoneGuide(part):
		case hasChangelog:
			part.Inputs = nil
		default:
			part.Guides = nil
		}
	}
}

// onlyGuides leaves the parts nothing but their guides. A file that is named is one, whatever it is called.
func onlyGuides(parts []*reading.Part) []*reading.Part {
	for i, part := range parts {
		guides := part.Guides
		if !part.Chosen && Location(part.Location).IsLocal() {
			guides = part.Inputs
		}
		parts[i] = &reading.Part{Request: part.Request, Guides: guides}
	}
	return parts
}

// attachGuides puts each guide's notes under its own location's releases, or under any if that has none.
func attachGuides(parts []*reading.Part, all []*model.Release) {
	seen := map[string]bool{}
	for _, part := range parts {
		releases := part.Releases()
		if len(releases) == 0 && !part.Chosen {
			releases = all
		}
		for _, in := range part.Guides {
			identity := cmp.Or(in.Identity, in.File.Name)
			if seen[identity] || len(releases) == 0 {
				continue
			}
			seen[identity] = true
			if err := attach(in, part.Repository, releases); err != nil && !errors.Is(err, reading.ErrEmpty) {
				part.Warn(in.File.Name, &reading.Gap{Cause: err})
			}
		}
	}
	if len(seen) > 1 {
		for _, release := range all {
			dropRepeatedAdvice(release)
		}
	}
}

func attach(in reading.Input, repository string, releases []*model.Release) error {
	content, err := in.Content()
	if err != nil {
		return err
	}
	text, _, err := reading.Decode(content)
	if err != nil {
		return err
	}
	in.File.Repository = cmp.Or(repository, in.File.Repository)
	read, err := guide.Read(in.File, text)
	if err != nil {
		return err
	}
	read.Attach(releases)
	return nil
}

// dropRepeatedAdvice keeps one of the notes that two copies of a guide share.
func dropRepeatedAdvice(release *model.Release) {
	type advice struct{ title, text string }
	firstIn := map[advice]*model.File{}
	release.Notes = slices.DeleteFunc(release.Notes, func(note *model.Note) bool {
		if note.Origin != model.FromGuide {
			return false
		}
		key := advice{note.Title, note.Text}
		firstIn[key] = cmp.Or(firstIn[key], note.File)
		return firstIn[key] != note.File
	})
}
