package source

import (
	"context"
	"slices"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/layout"
)

// openLines is how many of Kubernetes' lines may still change: the one in the making, the three that are
// supported, and the one before, whose last patch can come after the next has begun.
const openLines = 5

// kubernetes fetches the index and its changelogs, and marks those that a refresh need not ask for again.
func (f *fetcher) kubernetes(ctx context.Context, index string) fetched {
	got := f.document(ctx, index)
	if got.files == nil || Failed(f.problems) {
		return got
	}
	lines := map[string]model.Version{}
	var order []model.Version
	for _, file := range got.files.Files {
		name := file.model()
		if tag, ok := forge.ParseTag(layout.Stem(name.Base())); ok && file.Role == "" {
			lines[file.URL], order = tag.Version, append(order, tag.Version)
		}
	}
	slices.SortFunc(order, func(a, b model.Version) int { return b.Compare(a) })
	for i, file := range got.files.Files {
		line, named := lines[file.URL]
		got.files.Files[i].Final = named && len(order) > openLines && line.Compare(order[openLines-1]) < 0
	}
	return got
}
