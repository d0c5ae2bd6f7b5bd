package source

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"changelens/assets"
	"changelens/model"
	"changelens/model/internal/kubernetes"
)

// Loader opens sources. Its fields may be changed before it is used.
type Loader struct {
	// Downloads is the folder that downloads are kept in.
	Downloads string
	// KubernetesURL is the folder that has Kubernetes' README.md and changelogs.
	KubernetesURL string
	// LabelsURL is the folder that has release-notes-index.json and a folder for each tag.
	LabelsURL string

	patience patience
}

// NewLoader makes a loader for the current user, with the addresses that the environment sets.
func NewLoader() *Loader {
	loader := &Loader{
		KubernetesURL: cmp.Or(os.Getenv("CHANGELENS_KUBERNETES_URL"), "https://"+rawHost+"/kubernetes/kubernetes/master/CHANGELOG"),
		LabelsURL:     cmp.Or(os.Getenv("CHANGELENS_LABELS_URL"), "https://dl.k8s.io/release"),
	}
	if cache, err := os.UserCacheDir(); err == nil {
		loader.Downloads = filepath.Join(cache, "changelens", "downloads")
	}
	return loader
}

// Progress is told how many of the files are done. It is called from other goroutines, one call at a time.
type Progress func(done, total int)

// Loaded is an opened source.
type Loaded struct {
	Library  *model.Library
	Problems []Problem
	// Downloaded is when the oldest download in it was last brought up to date, or zero.
	Downloaded time.Time
}

// ErrNotDownloaded is the problem with a remote location that has never been fetched.
var ErrNotDownloaded = errors.New("it has not been downloaded yet")

// input is a file that is yet to be read.
type input struct {
	file    model.File
	content func() ([]byte, error)
}

// Load reads a source without using the network. One bad file does not stop the others.
// The error is only ever the context's.
func (l *Loader) Load(ctx context.Context, source Source, progress Progress) (*Loaded, error) {
	loaded := &Loaded{}
	var inputs []input
	for _, location := range source {
		found, err := l.inputsOf(ctx, location, loaded)
		if err != nil {
			loaded.Problems = append(loaded.Problems, Problem{File: string(location), Err: err})
		}
		inputs = append(inputs, found...)
	}
	inputs = withoutRepeats(inputs)

	readings := make([]reading, len(inputs))
	inParallel(ctx, len(inputs), runtime.GOMAXPROCS(0), progress, func(i int) {
		if content, err := inputs[i].content(); err != nil {
			readings[i].problem = &Problem{File: inputs[i].file.Name, Err: err}
		} else {
			readings[i] = read(inputs[i].file, content)
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var releases []*model.Release
	for _, reading := range readings {
		releases = append(releases, reading.releases...)
		if reading.problem != nil {
			loaded.Problems = append(loaded.Problems, *reading.problem)
		}
	}
	kubernetes.Date(releases)
	loaded.Library = model.NewLibrary(releases)
	return loaded, nil
}

func (l *Loader) inputsOf(ctx context.Context, location Location, loaded *Loaded) ([]input, error) {
	switch {
	case location == Sample:
		return []input{{model.File{Name: "sample.md"}, func() ([]byte, error) { return []byte(assets.Sample), nil }}}, nil
	case location.IsRemote():
		return l.keptInputs(ctx, location, loaded)
	}
	return localInputs(location, loaded)
}

func inParallel(ctx context.Context, count, limit int, progress Progress, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(limit)
	var reporting sync.Mutex
	done := 0
	for i := 0; i < count && ctx.Err() == nil; i++ {
		group.Go(func() error {
			work(i)
			reporting.Lock()
			defer reporting.Unlock()
			if done++; progress != nil {
				progress(done, count)
			}
			return nil
		})
	}
	_ = group.Wait() // the work reports through its own results
}

// NewReleases gives the releases that after has and before lacks, newest first.
func NewReleases(before, after *model.Library) []*model.Release {
	known := map[string]bool{}
	for _, release := range before.Releases {
		known[release.Name()] = true
	}
	var added []*model.Release
	for _, release := range after.Releases {
		if !known[release.Name()] {
			added = append(added, release)
		}
	}
	return added
}
