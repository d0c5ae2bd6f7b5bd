package source

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
)

// FetchLabels downloads the JSON labels of those final releases in Kubernetes' library that have none yet,
// and says how many came. Labels are optional, so its problems are warnings. What came before a cancel is kept.
func (l *Loader) FetchLabels(ctx context.Context, library *model.Library, progress Progress) (int, []Problem) {
	warn := func(err error) []Problem {
		return []Problem{{File: "Labels from " + withoutPassword(l.LabelsURL), Err: err, Warning: true}}
	}
	f, err := l.newFetcher(Kubernetes)
	if err != nil {
		return 0, warn(err)
	}
	defer f.HTTPClient.CloseIdleConnections()
	base := strings.TrimSuffix(l.LabelsURL, "/")
	tags, err := f.wantedTags(ctx, base, library)
	if err != nil {
		return 0, warn(err)
	}

	files, failures := make([]keptFile, len(tags)), make([]error, len(tags))
	inParallel(ctx, len(tags), maxRequests, progress, func(i int) {
		files[i], failures[i] = f.fetchFile(ctx, base+"/"+tags[i]+"/release-notes.json", tags[i])
	})
	var came []keptFile
	var failed []Problem
	for i, file := range files {
		if failures[i] != nil {
			failed = append(failed, Problem{File: tags[i], Err: failures[i]})
		} else if file.content != nil {
			came = append(came, file)
		}
	}
	if len(came) > 0 {
		err := f.store.update(context.WithoutCancel(ctx), func(m *manifest) {
			m.Labels = append(slices.DeleteFunc(m.Labels, func(old keptFile) bool {
				return slices.ContainsFunc(came, func(file keptFile) bool { return file.Tag == old.Tag })
			}), came...)
		})
		if err != nil {
			return 0, warn(err)
		}
	}
	if len(failed) > 0 && ctx.Err() == nil {
		return len(came), warn(fmt.Errorf("none for %s, such as %s", model.Plural(len(failed), "release"), failed[0].Error()))
	}
	return len(came), nil
}

// wantedTags uses only the index's keys; its values have been malformed.
func (f *fetcher) wantedTags(ctx context.Context, base string, library *model.Library) ([]string, error) {
	index, err := f.get(ctx, base+"/release-notes-index.json", nil)
	if err != nil {
		return nil, err
	}
	var published map[string]json.RawMessage
	if err := json.Unmarshal(index.content, &published); err != nil {
		return nil, fmt.Errorf("the index is not a JSON object: %w", err)
	}
	for _, file := range f.old {
		delete(published, file.Tag)
	}
	var tags []string
	for _, release := range library.Releases {
		if tag := release.Version.Label(); published[tag] != nil && !release.Version.IsPrerelease() {
			tags = append(tags, tag)
		}
	}
	return tags, nil
}
