package source

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/parse"
)

// merge tells each version once. The changelog's notes win; the forge adds dates, the versions that the changelog lacks,
// and the notes of those under which it says nothing.
func merge(ctx context.Context, told []*model.Release, tags []tagged, fileOf func(tag string) model.File) ([]*model.Release, []Problem) {
	inFile, withNotes := map[string]*model.Release{}, map[string]bool{}
	for _, release := range told {
		key := keyOf(release.Package, release.Version)
		inFile[key], withNotes[key] = release, withNotes[key] || len(release.Notes) > 0
	}
	var wanted []tagged
	for _, tag := range tags {
		key := keyOf(tag.Package, tag.Version)
		release := inFile[key]
		if release != nil && release.Date.IsZero() {
			release.Date = tag.day()
		}
		if release != nil && !tag.release.Upcoming {
			release.Pending = false
		}
		hasBody := strings.TrimSpace(tag.release.Body) != ""
		if !withNotes[key] && (release == nil || hasBody) {
			wanted, withNotes[key] = append(wanted, tag), hasBody
		}
	}
	added, failures := make([]*model.Release, len(wanted)), make([]error, len(wanted))
	inParallel(ctx, len(wanted), runtime.GOMAXPROCS(0), nil, func(i int) {
		added[i], failures[i] = wanted[i].read(fileOf(wanted[i].release.Tag))
	})
	var problems []Problem
	for i, err := range failures {
		if err != nil {
			problems = append(problems, Problem{File: fileOf(wanted[i].release.Tag).Name, Err: err})
		}
	}
	return slices.DeleteFunc(append(told, added...), func(r *model.Release) bool { return r == nil }), problems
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
	release.Pending = t.release.Upcoming
	return release, err
}
