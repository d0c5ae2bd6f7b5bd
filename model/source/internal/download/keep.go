package download

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"changelens/model/internal/hosting"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// Result is what a provider brought. A part that is nil stays as it is kept.
type Result struct {
	Forge    hosting.Kind
	Files    *store.FileSet
	Releases *store.Releases
	// ReleasesLost is what those releases lack, beside the kept ones.
	ReleasesLost Loss
	// AtTags and Comparisons are added to the kept ones.
	AtTags, Comparisons []store.File
}

// Keep makes what has come current, but holds back what would lose notes. It gives the job's problems.
func (j *Job) Keep(ctx context.Context, got Result) []reading.Problem {
	name := hosting.Shown(j.Location)
	switch {
	case ctx.Err() != nil:
		return []reading.Problem{{File: name, Err: ctx.Err()}}
	case errors.Is(j.Stopped(), store.ErrLargeFetch):
		return []reading.Problem{{File: name, Err: store.ErrLargeFetch}}
	case got.Files == nil && got.Releases == nil:
		return j.Problems
	}
	var filesLost Loss
	if got.Files != nil {
		filesLost = j.lossOfFiles(*got.Files)
	}
	var held *store.Held
	err := j.Store.Update(ctx, func(m *store.Manifest) error {
		m.Location = cmp.Or(m.Location, name)
		take(m, got, filesLost)
		held = m.Held
		if isWhole := !j.Failed() && held == nil; isWhole || m.Fetched.IsZero() {
			m.Fetched = time.Now().UTC()
		}
		return nil
	})
	if err != nil {
		j.Fail(err)
	} else if held != nil {
		j.Fail(held.Loss())
	}
	return j.Problems
}

// take makes the files and the releases current, each unless it has lost something.
func take(m *store.Manifest, got Result, filesLost Loss) {
	m.Forge = got.Forge
	m.AtTags = InFront(got.AtTags, m.AtTags)
	m.Comparisons = InFront(got.Comparisons, m.Comparisons)
	held := &store.Held{
		FileSet: *cmp.Or(got.Files, &m.FileSet),
		Fetched: time.Now().UTC(),
		Lost:    reading.LabelsOf(slices.Concat(filesLost.Gone, got.ReleasesLost.Gone)),
		Emptied: reading.LabelsOf(slices.Concat(filesLost.Emptied, got.ReleasesLost.Emptied)),
	}
	m.Held = nil
	if filesLost.isNone() {
		m.FileSet = held.FileSet
	} else {
		m.Held = held
	}
	if got.ReleasesLost.isNone() {
		m.Releases = cmp.Or(got.Releases, m.Releases)
	} else {
		held.Releases = got.Releases
		m.Held = held
	}
}

// InFront puts new files before the kept ones, and drops those that they replace.
func InFront(fresh, kept []store.File) []store.File {
	isReplaced := func(old store.File) bool {
		return slices.ContainsFunc(fresh, func(file store.File) bool { return file.URL == old.URL })
	}
	return slices.Concat(fresh, slices.DeleteFunc(slices.Clone(kept), isReplaced))
}
