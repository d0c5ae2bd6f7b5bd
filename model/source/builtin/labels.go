package builtin

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/parallel"
	"changelens/model/internal/web"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// FetchLabels downloads the JSON labels of those final releases that have none yet, and says how many came.
// Labels are optional, so its problems are warnings. What came before a cancel is kept.
func (Kubernetes) FetchLabels(ctx context.Context, job *download.Job, library *model.Library) (int, []reading.Problem) {
	came, err := fetchLabels(ctx, job, library)
	if err == nil {
		return came, nil
	}
	return came, []reading.Problem{{File: "Labels from " + web.WithoutSecret(job.LabelsURL), Err: err, Warning: true}}
}

func fetchLabels(ctx context.Context, job *download.Job, library *model.Library) (int, error) {
	base := strings.TrimSuffix(job.LabelsURL, "/")
	tags, err := wantedTags(ctx, job, base, library)
	if err != nil {
		return 0, err
	}
	files := make([]store.File, len(tags))
	failures := make([]error, len(tags))
	parallel.Each(ctx, len(tags), download.MaxRequests, func(i int) {
		files[i], failures[i] = labelsOf(ctx, job, base, tags[i])
	}, parallel.Counting(len(tags), job.Counting(download.Labels)))

	came := slices.DeleteFunc(files, func(file store.File) bool { return !file.IsNew() })
	if err := keep(context.WithoutCancel(ctx), job.Store, came); err != nil {
		return 0, err
	}
	var failed []reading.Problem
	for i, err := range failures {
		if err != nil {
			failed = append(failed, reading.Problem{File: tags[i], Err: err})
		}
	}
	isCancelled := ctx.Err() != nil
	switch {
	case len(failed) == 0 || isCancelled:
		return len(came), nil //nolint:nilerr // the caller tells of a cancelled fetch
	case job.Stopped() != nil:
		return len(came), fmt.Errorf("none for %s: %w", model.Plural(len(failed), "release"), job.Stopped())
	}
	return len(came), fmt.Errorf("none for %s, such as %w", model.Plural(len(failed), "release"), failed[0])
}

func keep(ctx context.Context, s store.Store, came []store.File) error {
	if len(came) == 0 {
		return nil
	}
	isReplaced := func(old store.File) bool {
		return slices.ContainsFunc(came, func(file store.File) bool { return file.Tag == old.Tag })
	}
	return s.Update(ctx, func(m *store.Manifest) error {
		m.Labels = append(slices.DeleteFunc(m.Labels, isReplaced), came...)
		return nil
	})
}

func labelsOf(ctx context.Context, job *download.Job, base, tag string) (store.File, error) {
	file, _, err := job.Download(ctx, base+"/"+tag+"/release-notes.json")
	if err != nil {
		return store.File{}, err
	}
	file.Tag = tag
	content, err := job.Store.Content(file)
	if err != nil {
		return store.File{}, err
	}
	if problem := reading.Read(file.Described(), content).Problem; problem != nil && !problem.Warning {
		return store.File{}, problem.Err
	}
	return file, nil
}

// wantedTags uses only the index's keys; its values have been malformed.
func wantedTags(ctx context.Context, job *download.Job, base string, library *model.Library) ([]string, error) {
	index, err := job.Get(ctx, base+"/release-notes-index.json", "")
	if err != nil {
		return nil, err
	}
	var published map[string]json.RawMessage
	if err := json.Unmarshal(index.Body, &published); err != nil {
		return nil, fmt.Errorf("the index is not a JSON object: %w", err)
	}
	for _, file := range job.Kept.Labels {
		if job.Has(file) {
			delete(published, file.Tag)
		}
	}
	var tags []string
	for _, release := range library.Releases {
		if tag := release.Version.Label(); published[tag] != nil && !release.Version.IsPrerelease() {
			tags = append(tags, tag)
		}
	}
	return tags, nil
}
