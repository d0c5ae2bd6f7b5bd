package source

import (
	"cmp"
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/guide"
	"changelens/model/source/internal/reading"
)

// ErrOnlyGuide is the warning on a source that has an upgrade guide, and no changelog.
var ErrOnlyGuide = reading.NewGap("only an upgrade guide was found, with no changelog; it need not tell all")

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
			part.Warn(part.Guides[0].File.Name, ErrOnlyGuide)
			part.Guides = nil
		}
	}
}

// letGuidesStandIn gives a source that lists no release those that its guides lead to.
func letGuidesStandIn(parts []*reading.Part) {
	hasNumber := func(release *model.Release) bool { return release.Version.Places() > 0 }
	isNumbered := func(part *reading.Part) bool { return slices.ContainsFunc(part.Releases(), hasNumber) }
	if slices.ContainsFunc(parts, isNumbered) {
		return
	}
	for _, part := range parts {
		if errors.Is(part.Lack, reading.ErrOnlyPackages) {
			continue
		}
		for _, in := range part.Guides {
			if read, err := readGuide(in, part.Repository); err == nil { // attachGuides tells of an error
				part.Add(read.Releases()...)
			}
		}
		if isNumbered(part) {
			part.Warn(Location(part.Location).shown(), ErrOnlyGuide)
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
			read, err := readGuide(in, part.Repository)
			switch {
			case errors.Is(err, reading.ErrEmpty):
			case err != nil:
				part.Warn(in.File.Name, &reading.Gap{Cause: err})
			case read.Attach(releases) == 0 && read.IsUnplaced():
				part.Warn(in.File.Name, unplacedAmong(releases))
			}
		}
	}
	if len(seen) > 1 {
		for _, release := range all {
			dropRepeatedAdvice(release)
		}
	}
}

// unplacedAmong gives the warning on a guide that may be for any of the major releases.
func unplacedAmong(releases []*model.Release) *reading.Remark {
	isSmallStep := func(version model.Version) bool { return !version.OpensMajor() }
	return &reading.Remark{
		Text:     "this guide tells of removals and names no version, so its notes are in no release; read it yourself",
		Versions: slices.DeleteFunc(reading.VersionsOf(releases), isSmallStep),
	}
}

func readGuide(in reading.Input, repository string) (*guide.Guide, error) {
	content, err := in.Content()
	if err != nil {
		return nil, err
	}
	text, _, err := reading.Decode(content)
	if err != nil {
		return nil, err
	}
	in.File.Repository = cmp.Or(repository, in.File.Repository)
	return guide.Read(in.File, text)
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
