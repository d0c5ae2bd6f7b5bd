// Package download fetches changelogs into a store, and opens them from there. It is what the providers of remote
// locations share.
package download

import (
	"errors"
	"slices"
	"sync/atomic"

	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// MaxRequests is how many are made at once.
const MaxRequests = 4

// Stage is what is being downloaded.
type Stage string

// The stages. Their values are plural nouns, for "3 of 12 files".
const (
	Files    Stage = "files"
	Releases Stage = "releases"
	Commits  Stage = "commits"
	Labels   Stage = "labels"
)

// Progress is told how far a stage is. The total is 0 where it is not known.
type Progress func(stage Stage, done, total int)

// Session is one piece of work, whose jobs share what they learn of hosts. Its Client.Web must be closed.
type Session struct {
	Client    *hosting.Client
	Downloads store.Downloads
	// KubernetesURL and LabelsURL are the folders that the built-in source is fetched from.
	KubernetesURL, LabelsURL string
	// MostBytes is the limit on one job, if it is not the usual one.
	MostBytes int
	// Repository is the last that was opened. A monorepo's packages share its requests.
	Repository *hosting.Repository
}

// Job is one download or refresh of a location.
type Job struct {
	*Session
	Location string
	// Move, if set, has the versions whose notes must be looked for, in commits too.
	Move reading.Move
	// OnlyMove says that no other notes are needed.
	OnlyMove bool
	Progress Progress

	Store   store.Store
	Staging *store.Staging
	// Kept is the manifest as it was.
	Kept *store.Manifest
	// Listing is set while the files of Repository are fetched.
	Listing  *hosting.Listing
	Problems []reading.Problem

	// old has the kept files that are whole, by address.
	old map[string]store.File
	// stop is the error after which nothing more is asked.
	stop atomic.Pointer[error]
}

// Begin gives a job, whose Staging must be closed. progress may be nil.
func (s *Session) Begin(location string, progress Progress) (*Job, error) {
	folder, err := s.Downloads.Of(location)
	if err != nil {
		return nil, err
	}
	kept, err := folder.Current()
	if err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(Stage, int, int) {}
	}
	j := &Job{
		Session:  s,
		Location: location,
		Progress: progress,
		Store:    folder,
		Staging:  s.Downloads.Stage(s.MostBytes),
		Kept:     kept,
		old:      map[string]store.File{},
	}
	for _, file := range slices.Concat(kept.Files, kept.Guides, kept.Labels, kept.AtTags) {
		if _, err := folder.Content(file); err == nil {
			j.old[file.URL] = file
		}
	}
	return j, nil
}

// Has reports whether a file is kept, and whole.
func (j *Job) Has(file store.File) bool { return j.old[file.URL].SHA256 == file.SHA256 }

// Fail notes a problem with the location.
func (j *Job) Fail(err error) { j.failAt(hosting.Shown(j.Location), err) }

// Failed reports whether anything has gone wrong so far.
func (j *Job) Failed() bool { return reading.Failed(j.Problems) }

// failAt notes a problem. One that has struck a whole host is noted once, not for each file.
func (j *Job) failAt(address string, err error) {
	isKnown := slices.ContainsFunc(j.Problems, func(p reading.Problem) bool { return strikesHost(p.Err) })
	if strikesHost(err) && isKnown {
		return
	}
	j.stopOn(err)
	j.Problems = append(j.Problems, reading.Problem{File: web.WithoutSecret(address), Err: err})
}

func endsJob(err error) bool { return web.IsRateLimit(err) || errors.Is(err, store.ErrLargeFetch) }

func strikesHost(err error) bool {
	return endsJob(err) || errors.Is(err, web.ErrStalled) || errors.Is(err, web.ErrUnreachable)
}

func (j *Job) stopOn(err error) {
	if endsJob(err) {
		j.stop.CompareAndSwap(nil, &err)
	}
}

// Stopped gives the error after which nothing more is asked, or nil.
func (j *Job) Stopped() error {
	if err := j.stop.Load(); err != nil {
		return *err
	}
	return nil
}

// Counting falls silent once the job has stopped, since the rest are not asked for.
func (j *Job) Counting(stage Stage) func(done, total int) {
	return func(done, total int) {
		if j.Stopped() == nil {
			j.Progress(stage, done, total)
		}
	}
}

// isRepository reports whether the files are chosen from a repository's listing.
func (j *Job) isRepository() bool { return j.Listing != nil }

// PageOf gives the address of a file in the listing.
func (j *Job) PageOf(name string) string { return j.Repository.FilePage(j.Listing.Ref + "/" + name) }
