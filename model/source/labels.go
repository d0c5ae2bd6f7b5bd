package source

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/web"
)

// FetchLabels downloads the JSON labels of those final releases in Kubernetes' library that have none yet,
// and says how many came. Labels are optional, so its problems are warnings. What came before a cancel is kept.
func (l *Loader) FetchLabels(ctx context.Context, library *model.Library, progress Progress) (int, []Problem) {
	client := l.newClient()
	defer client.Web.Close()
	return l.fetchLabels(ctx, client, library, onlyCounted(progress))
}

func (l *Loader) fetchLabels(ctx context.Context, client *forge.Client, library *model.Library, progress func(Stage, int, int)) (int, []Problem) {
	warn := func(err error) []Problem {
		return []Problem{{File: "Labels from " + web.WithoutSecret(l.LabelsURL), Err: err, Warning: true}}
	}
	f, err := l.newFetcher(client, Kubernetes, progress)
	if err != nil {
		return 0, warn(err)
	}
	defer f.staging.close()
	base := strings.TrimSuffix(l.LabelsURL, "/")
	tags, err := f.wantedTags(ctx, base, library)
	if err != nil {
		return 0, warn(err)
	}

	files, failures := make([]keptFile, len(tags)), make([]error, len(tags))
	inParallel(ctx, len(tags), maxRequests, f.counting(StageLabels), func(i int) {
		files[i], failures[i] = f.labelsOf(ctx, base, tags[i])
	})
	var came []keptFile
	var failed []Problem
	for i, file := range files {
		if failures[i] != nil {
			failed = append(failed, Problem{File: tags[i], Err: failures[i]})
		} else if file.staged != "" {
			came = append(came, file)
		}
	}
	if len(came) > 0 {
		err := f.store.update(context.WithoutCancel(ctx), func(m *manifest) error {
			m.Labels = append(slices.DeleteFunc(m.Labels, func(old keptFile) bool {
				return slices.ContainsFunc(came, func(file keptFile) bool { return file.Tag == old.Tag })
			}), came...)
			return nil
		})
		if err != nil {
			return 0, warn(err)
		}
	}
	switch {
	case len(failed) == 0 || ctx.Err() != nil:
		return len(came), nil
	case f.stopped() != nil:
		return len(came), warn(fmt.Errorf("none for %s: %w", model.Plural(len(failed), "release"), f.stopped()))
	}
	return len(came), warn(fmt.Errorf("none for %s, such as %w", model.Plural(len(failed), "release"), failed[0]))
}

func (f *fetcher) labelsOf(ctx context.Context, base, tag string) (keptFile, error) {
	file, _, err := f.download(ctx, base+"/"+tag+"/release-notes.json")
	if err != nil {
		return keptFile{}, err
	}
	file.Tag = tag
	content, err := f.store.content(file)
	if err != nil {
		return keptFile{}, err
	}
	if problem := read(file.model(), content).problem; problem != nil && !problem.Warning {
		return keptFile{}, problem.Err
	}
	return file, nil
}

// wantedTags uses only the index's keys; its values have been malformed.
func (f *fetcher) wantedTags(ctx context.Context, base string, library *model.Library) ([]string, error) {
	index, err := f.get(ctx, base+"/release-notes-index.json", "")
	if err != nil {
		return nil, err
	}
	var published map[string]json.RawMessage
	if err := json.Unmarshal(index.Body, &published); err != nil {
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
