package forge

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/internal/parallel"
	"changelens/model/internal/tagname"
	"changelens/model/parse"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// tagged is a forge's release with what its tag names.
type tagged struct {
	tagname.Name
	release hosting.Release
}

// tags are in the forge's order, which is about newest first.
type tags []tagged

func publishedIn(s store.Store, kept *store.Releases) ([]hosting.Release, error) {
	if !kept.Any() {
		return nil, nil
	}
	return store.Decode[[]hosting.Release](s, kept.File)
}

// tagsOf also gives the tags that have a number but name no version.
// Those without one, such as "nightly", are moving marks.
func tagsOf(releases []hosting.Release) (all tags, unread []string) {
	for _, release := range releases {
		if name, ok := release.Named(); ok {
			all = append(all, tagged{name, release})
		} else if strings.ContainsAny(release.Tag, "0123456789") {
			unread = append(unread, release.Tag)
		}
	}
	return all, unread
}

func (all tags) prefixes() []string {
	seen := map[string]bool{}
	var prefixes []string
	for _, tag := range all {
		if !seen[tag.Package] {
			seen[tag.Package] = true
			prefixes = append(prefixes, tag.Package)
		}
	}
	return prefixes
}

func (all tags) with(prefixes ...string) tags {
	return slices.DeleteFunc(slices.Clone(all), func(tag tagged) bool { return !slices.Contains(prefixes, tag.Package) })
}

func (all tags) versions() []model.Version {
	versions := make([]model.Version, len(all))
	for i, tag := range all {
		versions[i] = tag.Version
	}
	return versions
}

// merge gives the releases that the forge adds to a changelog's: the versions that it lacks, and the notes of those
// under which it says nothing, or nothing of a break that they announce.
// The others only get their dates and tags.
func merge(
	ctx context.Context, told []*model.Release, all tags, fileOf func(tag string) model.File,
) ([]*model.Release, []reading.Problem) {
	inFile := map[string]*model.Release{}
	hasNotes := map[string]bool{}
	breaks := map[string]bool{}
	for _, release := range told {
		key := reading.Key(release.Package, release.Version)
		inFile[key] = release
		hasNotes[key] = hasNotes[key] || !release.SaysNothing()
		breaks[key] = breaks[key] || reading.HasBreak(release)
	}
	var wanted, mayBreak tags
	for _, tag := range all {
		key := reading.Key(tag.Package, tag.Version)
		release := inFile[key]
		if release != nil {
			tag.complete(release)
		}
		hasBody := strings.TrimSpace(tag.release.Body) != ""
		if !hasNotes[key] && (release == nil || hasBody) {
			wanted = append(wanted, tag)
			hasNotes[key] = hasBody
		} else if release != nil && !breaks[key] && speaksOfBreaking(tag.release.Body) {
			mayBreak = append(mayBreak, tag)
		}
	}
	added, problems := wanted.read(ctx, fileOf)
	beside, _ := mayBreak.read(ctx, fileOf) // the changelog tells of these already
	beside = slices.DeleteFunc(beside, func(release *model.Release) bool { return !reading.HasBreak(release) })
	return append(added, beside...), problems
}

func (all tags) read(ctx context.Context, fileOf func(tag string) model.File) ([]*model.Release, []reading.Problem) {
	releases := make([]*model.Release, len(all))
	failures := make([]error, len(all))
	parallel.Each(ctx, len(all), runtime.GOMAXPROCS(0), func(i int) {
		releases[i], failures[i] = all[i].read(fileOf(all[i].release.Tag))
	}, nil)
	var problems []reading.Problem
	for i, release := range releases {
		if failures[i] != nil {
			problems = append(problems, reading.Problem{File: release.File.Name, Err: failures[i]})
		} else if release != nil && all[i].isCut() {
			problems = append(problems, cutShort(release))
		}
	}
	return slices.DeleteFunc(releases, func(release *model.Release) bool { return release == nil }), problems
}

// speaksOfBreaking spares most bodies their reading.
func speaksOfBreaking(body string) bool {
	return strings.Contains(body, "reaking") || strings.Contains(body, "REAKING")
}

// isCut reports whether a body fills GitHub's 125,000 characters, to within a line. Release tools cut what is longer.
func (t tagged) isCut() bool {
	const longest, line = 125_000, 500
	body := t.release.Body
	if len(body) < longest-line {
		return false
	}
	length := utf8.RuneCountInString(body)
	return longest-line <= length && length <= longest
}

func cutShort(release *model.Release) reading.Problem {
	gap := &reading.Gap{
		Cause: errors.New("its text is as long as a release's may be, so its end may be cut off"),
		Hides: func(move reading.Move) bool { return move.Spans(release.Version) },
	}
	return reading.Problem{File: release.File.Name, Err: gap, Warning: true}
}

// complete gives a changelog's release what the forge knows of it.
func (t tagged) complete(release *model.Release) {
	release.Tag = cmp.Or(t.release.Tag, release.Tag)
	release.Pending = release.Pending && t.release.Upcoming
	if release.Date.IsZero() {
		release.Date = t.day()
	}
}

func (t tagged) day() time.Time {
	day, _ := time.Parse(time.DateOnly, t.release.Day) // it may have none
	return day
}

// read gives the release even if its body cannot be read, so that a plan knows of it.
func (t tagged) read(file model.File) (*model.Release, error) {
	body := strings.ReplaceAll(t.release.Body, "\x00", "")
	release, err := parse.Body(file, body, parse.BodyOptions{Version: t.Version, Package: t.Package, Date: t.day()})
	if err != nil {
		release = &model.Release{Version: t.Version, Package: t.Package, Date: t.day(), File: &file}
	}
	release.Tag = t.release.Tag
	release.Pending = t.release.Upcoming
	return release, err
}
