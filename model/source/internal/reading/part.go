// Package reading is what the providers of sources share: the part that each fills, the reading of its files,
// and the problems that come of it.
package reading

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"changelens/model"
	"changelens/model/internal/parallel"
	"changelens/model/parse"
)

// Request is what a provider is asked to open.
type Request struct {
	Location string
	// Downloads is the folder that downloads are kept in.
	Downloads string
	// Repository is where numbers link to, whatever the files and their surroundings say.
	Repository string
	// Package is the one whose notes are wanted, where the location may hold several.
	Package string
	// Since, if set, allows releases on earlier lines to be listed without their notes.
	Since model.Version
}

// Part is what one location gives. A provider says what to read, ReadAll reads it, and the provider may then add more.
type Part struct {
	Request
	Project Project
	// Folder is the one on the disk whose notes these are. It is empty for any other location.
	Folder string

	Inputs []Input
	// Chosen says that the inputs were found in a folder, and not named by the user.
	Chosen bool
	// Borrowed is set if they are those of a package inside the location, for want of its own.
	Borrowed *Borrowing
	// Fallbacks are tried in turn when the inputs name no release.
	Fallbacks [][]Input
	// Guides may be upgrade guides.
	Guides []Input

	Results  []Result
	Problems []Problem
	// Lack says why there is nothing to read. It is told only if no release turns up.
	Lack error
	// TagsSeen says that the repository's tags or releases were there to fill in what the files skip.
	TagsSeen bool
	// Packages are the other projects below the location.
	Packages []Package
	// Downloaded is when a download was last brought up to date.
	Downloaded time.Time

	afterwards []func(context.Context)
}

// Borrowing is a folder that is stood for by the only package in it that has a changelog.
type Borrowing struct {
	Folder string
	From   Package
}

// ErrNoOwnNotes is the Lack of a monorepo's package that has none, and is not numbered with the whole.
var ErrNoOwnNotes = NewAbsence("the repository's notes are about its other packages")

// ErrOnlyPackages is the Lack of a location that has no notes of its own, but whose Packages have.
var ErrOnlyPackages = errors.New("it has no changelog of its own")

// Package is another project, and the location that opens it.
type Package struct{ Name, Location string }

// Input is a file that is yet to be read.
type Input struct {
	File    model.File
	Content func() ([]byte, error)
	// Identity is equal for two names of one file. If it is empty, the name stands for it.
	Identity string
	// Size is 0 where it is not known.
	Size int64
	// IsIndex says that it only lists changelogs, so that it is not read beside any other file.
	IsIndex bool
}

// Afterwards adds a step to those that follow the reading of the inputs.
func (p *Part) Afterwards(step func(context.Context)) { p.afterwards = append(p.afterwards, step) }

// Warn notes something that did not stop the reading.
func (p *Part) Warn(file string, err error) {
	p.Problems = append(p.Problems, Problem{File: file, Err: err, Warning: true})
}

// Fail notes something that could not be read.
func (p *Part) Fail(file string, err error) {
	p.Problems = append(p.Problems, Problem{File: file, Err: err})
}

// Add takes releases that come from no input.
func (p *Part) Add(releases ...*model.Release) {
	p.Results = append(p.Results, Result{Releases: releases})
}

// Releases gives all that have been read or added.
func (p *Part) Releases() []*model.Release {
	var releases []*model.Release
	for _, result := range p.Results {
		releases = append(releases, result.Releases...)
	}
	return releases
}

// Drop takes some releases out of the results.
func (p *Part) Drop(isDropped func(*model.Release) bool) {
	for i := range p.Results {
		p.Results[i].Releases = slices.DeleteFunc(p.Results[i].Releases, isDropped)
	}
}

// AllProblems gives those of the location, and those of its files.
func (p *Part) AllProblems(name string) (ofLocation, ofFiles []Problem) {
	ofLocation = p.Problems
	if p.Borrowed != nil {
		cause := errors.New("it has no changelog of its own, so that of " + p.Borrowed.From.Name + " is read")
		ofLocation = append(ofLocation, Problem{File: name, Err: cause, Warning: true})
	}
	if p.Lack != nil && len(p.Releases()) == 0 {
		ofLocation = append(ofLocation, Problem{File: name, Err: p.Lack})
	}
	for _, result := range p.Results {
		ofFiles = append(ofFiles, result.Problems()...)
	}
	return ofLocation, ofFiles
}

// ReadAll reads the inputs of all parts at once, and then lets their providers finish. Progress may be nil.
func ReadAll(ctx context.Context, parts []*Part, progress func(done, total int)) {
	dropRepeats(parts)
	type job struct {
		part  *Part
		index int
	}
	var jobs []job
	var size int64
	for _, part := range parts {
		part.Results = make([]Result, len(part.Inputs))
		for i, in := range part.Inputs {
			jobs = append(jobs, job{part, i})
			size += in.Size
		}
	}
	// With the small files last, the processors finish together.
	slices.SortStableFunc(jobs, func(a, b job) int {
		return cmp.Compare(b.part.Inputs[b.index].Size, a.part.Inputs[a.index].Size)
	})
	sharing := parse.Sharing(parse.NewRepeats(size))
	parallel.Each(ctx, len(jobs), runtime.GOMAXPROCS(0), func(i int) {
		part := jobs[i].part
		part.Results[jobs[i].index] = part.Read(part.Inputs[jobs[i].index], sharing)
	}, parallel.Counting(len(jobs), progress))
	for _, part := range parts {
		part.fallBack(ctx)
		for _, step := range part.afterwards {
			step(ctx)
		}
	}
}

// Read reads one file as the part's own.
func (p *Part) Read(in Input, options ...parse.Option) Result {
	content, err := in.Content()
	if err != nil {
		return Result{Problem: &Problem{File: in.File.Name, Err: err}}
	}
	in.File.Repository = cmp.Or(p.Repository, in.File.Repository)
	return read(in.File, content, p.Project, append(options, parse.Since(p.Since))...)
}

// fallBack looks further when a folder's first choice names no release, and drops the files that only point to others.
func (p *Part) fallBack(ctx context.Context) {
	hasVersions := func(results []Result) bool { return slices.ContainsFunc(results, Result.HasVersions) }
	for _, inputs := range p.Fallbacks {
		if len(p.Inputs) == 0 || hasVersions(p.Results) {
			break
		}
		results := make([]Result, len(inputs))
		parallel.Each(ctx, len(inputs), runtime.GOMAXPROCS(0), func(i int) { results[i] = p.Read(inputs[i]) }, nil)
		if hasVersions(results) {
			p.Results = append(p.Results, results...)
		}
	}
	if p.Chosen && hasVersions(p.Results) {
		p.DropPointers()
	}
}

// DropPointers drops the files that only tell where the notes are.
func (p *Part) DropPointers() {
	p.Results = slices.DeleteFunc(p.Results, func(result Result) bool { return result.Points })
}

// dropRepeats drops files that are reached twice, and an index beside other files.
func dropRepeats(parts []*Part) {
	seen := map[string]bool{}
	for _, part := range parts {
		alone := len(parts) == 1 && len(part.Inputs) == 1
		part.Inputs = slices.DeleteFunc(part.Inputs, func(in Input) bool {
			identity := cmp.Or(in.Identity, in.File.Name)
			isRepeat := seen[identity]
			if in.IsIndex && !alone {
				return true
			}
			seen[identity] = true
			return isRepeat
		})
	}
}
