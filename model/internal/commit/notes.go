package commit

import (
	"context"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/internal/parallel"
	"changelens/model/parse"
)

// batchSize is how many commits are read as one text.
const batchSize = 1000

// batch is some of a release's commits, newest first, with the notes that they give.
type batch struct {
	release *model.Release
	entries []entry
	notes   []*model.Note
	err     error
}

// Releases gives a release for each section. The file says where the history is, and whose it is.
func Releases(ctx context.Context, sections Sections, file model.File) ([]*model.Release, error) {
	file.Published = true
	var releases []*model.Release
	var batches []*batch
	for _, section := range sections {
		release := section.Listed(file)
		release.Origin = model.FromCommits
		releases = append(releases, release)
		newestFirst := slices.Clone(section.entries)
		slices.Reverse(newestFirst)
		for entries := range slices.Chunk(newestFirst, batchSize) {
			batches = append(batches, &batch{release: release, entries: entries})
		}
	}
	parallel.Each(ctx, len(batches), runtime.GOMAXPROCS(0), func(i int) { batches[i].read() }, nil)
	for _, b := range batches {
		if b.err != nil {
			return nil, b.err
		}
		b.release.Notes = append(b.release.Notes, b.notes...)
	}
	return releases, ctx.Err()
}

// Listed gives the version as a release of which nothing is known but that it is there.
func (v Version) Listed(file model.File) *model.Release {
	day, _ := time.Parse(time.DateOnly, v.Day) // it may have none
	return &model.Release{Version: v.Version, Tag: v.Name, Date: day, Pending: v.Places() == 0, File: &file}
}

// anyPatch is the version that commits are read as. Most of them move and rename what no user sees, so their wording
// must say as much as a patch's before it counts as a break, however large the step is.
var anyPatch, _ = model.ParseVersion("1.0.1")

// read writes the commits as a list, so that they get their kinds as any changelog's notes do.
func (b *batch) read() {
	var list strings.Builder
	onLine := map[int]*entry{}
	line := 1
	for i := range b.entries {
		e := &b.entries[i]
		if e.title == "" || !e.isBreaking && isChore(e.title) {
			continue
		}
		onLine[line] = e
		list.WriteString("- " + asMarkdown(e.title) + "\n")
		line++
		for _, warning := range e.warnings {
			list.WriteString("\n  " + asMarkdown(warning) + "\n")
			line += 2
		}
	}
	read, err := parse.Body(*b.release.File, list.String(), parse.BodyOptions{Version: anyPatch})
	if err != nil {
		b.err = err
		return
	}
	for _, note := range read.Notes {
		if e := onLine[note.Line]; e == nil || e.complete(note) {
			b.notes = append(b.notes, note)
		}
		note.Origin = model.FromCommits
		note.File = b.release.File
		note.Line = 0
	}
}

// complete gives a note what its commit says beside its text, and reports whether it is worth showing.
func (e *entry) complete(note *model.Note) bool {
	repository := note.File.Repository
	if e.isBreaking {
		breaking := model.KindsOf(model.ActionRequired)
		note.Kinds = note.Kinds.With(breaking)
		note.Inferred &^= breaking
	}
	if e.pr != 0 {
		note.PRs = []model.PR{{Number: e.pr, URL: e.prPage(repository)}}
	}
	if repository != "" {
		const shortHash = 7
		link := model.Link{Label: e.Hash[:min(len(e.Hash), shortHash)], URL: repository + "/commit/" + e.Hash}
		note.Links = append(slices.Clip(note.Links), link)
	}
	// A mild title must not hide a removal among the commits that it stands for.
	return !e.summedUp || note.Kinds&model.UrgentKinds != 0
}

func (e *entry) prPage(repository string) string {
	if e.isMergeRequest && repository != "" {
		return repository + "/-/merge_requests/" + strconv.Itoa(e.pr)
	}
	return model.ReferenceURL(repository, e.pr)
}
