package forge

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/internal/commit"
	"changelens/model/internal/hosting"
	"changelens/model/internal/tagname"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// The limits on one comparison. GitHub takes a request for each hundred commits.
const (
	mostCommitsOfMove   = 5000
	mostCommitsToBrowse = 1000
)

// comparison is the commits that one tag has and an earlier one lacks. This is also how it is stored.
type comparison struct {
	Base commit.Tag `json:"base"`
	// Tags are the package's that lie on its commits, or on Base's.
	Tags    []commit.Tag    `json:"tags"`
	Commits []commit.Commit `json:"commits"`
	// Earlier says that the package has tags before Base.
	Earlier bool `json:"earlier,omitempty"`
	// Mixed says that the commits of the repository's other packages could not be told from this one's.
	Mixed bool `json:"mixed,omitempty"`
}

func (c comparison) base() commit.Version {
	name, _ := tagname.Parse(c.Base.Name)
	return commit.Version{Tag: c.Base, Version: name.Version}
}

func (c comparison) series() commit.Series {
	tags := commit.Sort(c.Tags)
	return tags.With(tags.Prefixes()...)
}

func comparisonsIn(s store.Store, files []store.File) ([]comparison, error) {
	var all []comparison
	var damage error
	for _, file := range files {
		if c, err := store.Decode[comparison](s, file); err == nil {
			all = append(all, c)
		} else {
			damage = err
		}
	}
	return all, damage
}

// fetchCommits compares tags until the untold versions are covered. Commits never change, so what is kept is not
// asked for again, unless its tag has moved.
func (f *fetcher) fetchCommits(ctx context.Context, series, untold commit.Series, tags commit.Tags) {
	kept, _ := comparisonsIn(f.Store, f.Kept.Comparisons) // a damaged one is fetched again
	covering := func(version commit.Version) int {
		return slices.IndexFunc(kept, func(c comparison) bool { return slices.Contains(c.Tags, version.Tag) })
	}
	for len(untold) > 0 {
		last := len(untold) - 1
		if at := covering(untold[last]); at >= 0 {
			untold = untold.UpTo(kept[at].base().Version)
			continue
		}
		first := last
		for first > 0 && covering(untold[first-1]) < 0 {
			first--
		}
		if !f.compare(ctx, series, untold[first:], len(tags) > 1) {
			return
		}
		untold = untold[:first]
	}
}

// compare fetches the commits of some versions, and reports whether it got them all.
func (f *fetcher) compare(ctx context.Context, series, wanted commit.Series, hasOthers bool) bool {
	base := wanted[0] // the first of all tags has nothing to be compared with
	if below := series.Below(base.Version); len(below) > 0 {
		base = below[len(below)-1]
	}
	head := wanted[len(wanted)-1]
	if base.Name == head.Name {
		return false
	}
	limit := mostCommitsToBrowse
	if f.Move.IsSet() {
		limit = mostCommitsOfMove
	}
	commits, err := f.Repository.Compare(ctx, base.Name, head.Name, limit)
	isTooMany := errors.As(err, new(*hosting.TooManyError))
	switch {
	case isTooMany && !f.Move.IsSet() && len(wanted) > 1:
		f.compare(ctx, series, wanted[len(wanted)/2:], hasOthers)
		return false
	case isTooMany, errors.Is(err, hosting.ErrNoComparison):
		f.Fail(&reading.Absence{Cause: err})
		return false
	case err != nil:
		f.Fail(err)
		return false
	}
	f.Progress(download.Commits, len(commits), 0)
	c := comparison{Base: base.Tag, Commits: commits, Earlier: len(series.Below(base.Version)) > 0}
	c.takeTags(series[len(series.UpTo(base.Version)):].UpTo(head.Version))
	if err = f.markElsewhere(ctx, &c, head, hasOthers); err == nil {
		err = f.stage(c, head)
	}
	if err != nil {
		f.Fail(err)
	}
	return err == nil
}

func (c *comparison) takeTags(between commit.Series) {
	has := map[string]bool{c.Base.Commit: true}
	for _, found := range c.Commits {
		has[found.Hash] = true
	}
	for _, version := range between {
		if has[version.Commit] {
			c.Tags = append(c.Tags, version.Tag)
		}
	}
}

// markElsewhere sets aside the commits of a monorepo's other packages.
func (f *fetcher) markElsewhere(ctx context.Context, c *comparison, head commit.Version, hasOthers bool) error {
	s := f.scope()
	name, _ := tagname.Parse(head.Name)
	hasPlainTags := name.Package == ""
	if s.isWhole() || s.isMain() && hasPlainTags || len(c.Commits) == 0 {
		return nil
	}
	folder := s.files.Folder
	if folder == "" {
		folder = f.memberFolder()
	}
	if folder == "" {
		c.Mixed = hasOthers && !hasPlainTags && !s.isMain()
		return nil
	}
	touches, err := f.Repository.Touching(ctx, head.Name, folder, c.Commits)
	if err != nil {
		return err
	}
	// A package that changed in nothing has more likely moved to that folder since.
	if !slices.ContainsFunc(c.Commits, func(found commit.Commit) bool { return touches[found.Hash] }) {
		c.Mixed = true
		return nil
	}
	for i := range c.Commits {
		c.Commits[i].Elsewhere = !touches[c.Commits[i].Hash]
	}
	return nil
}

func (f *fetcher) stage(c comparison, head commit.Version) error {
	content, err := json.Marshal(c)
	if err != nil {
		return err
	}
	file, err := f.Staging.Add(f.Repository.Repository()+"/compare/"+c.Base.Name+"..."+head.Name, content)
	if err == nil {
		f.got.Comparisons = append(f.got.Comparisons, file)
	}
	return err
}

// releases gives those of the comparison's versions that are not told yet.
func (c comparison) releases(ctx context.Context, told []*model.Release, file model.File) ([]*model.Release, error) {
	series := c.series()
	untold := series.Untold(told)
	sections := commit.Divide(c.Commits, series).Of(untold)
	for _, version := range untold {
		if version.Commit == c.Base.Commit {
			sections = append(sections, &commit.Section{Version: version})
		}
	}
	return commit.Releases(ctx, sections, file)
}
