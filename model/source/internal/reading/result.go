package reading

import (
	"cmp"
	"slices"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/parse"
)

// Result is what one file gave.
type Result struct {
	Releases []*model.Release
	Problem  *Problem
	// Points says that the file only tells where the notes are.
	Points bool
}

// Read reads a changelog of which nothing else is known.
func Read(file model.File, content []byte) Result {
	return read(file, content, Project{})
}

func read(file model.File, content []byte, project Project, options ...parse.Option) Result {
	text, warning, err := Decode(content)
	if err != nil {
		return Result{Problem: &Problem{File: file.Name, Err: err}}
	}
	file.Project = project.Name
	file.Repository = project.repositoryFor(file, text)
	var result Result
	result.Releases, err = parse.Read(file, text, append(options, parse.ForPackage(project.Name))...)
	if err != nil {
		result.Problem = &Problem{File: file.Name, Err: err}
	} else if warning != nil {
		result.Problem = &Problem{File: file.Name, Err: warning, Warning: true}
	}
	result.Points = len(text) <= longestPointer && !result.HasVersions() && pointing().MatchString(text)
	return result
}

const (
	longestPointer = 2000
	sendsOn        = `\b(?:moved|see|found|located|available|refer|visit|lives?|kept|(?:notes|changelog) (?:are|is))\b`
	includes       = `include(?:::|\})|\{%\s*include|--8<--`
)

var pointing = lazy.Pattern(`(?i)` + sendsOn + `[\s\S]{0,200}(?:/|\.md|\.rst)|` + includes)

// HasVersions reports whether the file names a release.
func (r Result) HasVersions() bool {
	return slices.ContainsFunc(r.Releases, func(release *model.Release) bool {
		return release.Version.Compare(model.Version{}) != 0
	})
}

// mostDoubts keeps a file in an unknown format from burying the other problems.
const mostDoubts = 10

// Problems gives what went wrong with a file, and the places in it that may have been misread.
func (r Result) Problems() []Problem {
	var problems []Problem
	if r.Problem != nil {
		problems = append(problems, *r.Problem)
	}
	for _, doubt := range r.doubts() {
		cause := &parse.LineError{Line: doubt.Line, Cause: doubt.Cause}
		problems = append(problems, Problem{File: doubt.File.Name, Err: cause, Warning: true})
	}
	return problems
}

func (r Result) doubts() []model.Doubt {
	var doubts []model.Doubt
	for _, release := range r.Releases {
		for _, doubt := range release.Doubts {
			doubt.File = cmp.Or(doubt.File, release.File)
			doubts = append(doubts, doubt)
		}
	}
	slices.SortStableFunc(doubts, func(a, b model.Doubt) int { return a.Line - b.Line })
	doubts = slices.Compact(doubts)
	if more := len(doubts) - mostDoubts; more > 0 {
		doubts[mostDoubts-1].Cause += "; " + model.Plural(more, "place") + " further on may be misread too"
		return doubts[:mostDoubts]
	}
	return doubts
}
