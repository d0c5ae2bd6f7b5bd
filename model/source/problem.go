package source

import (
	"errors"
	"io/fs"
	"net/url"
	"slices"
)

// Problem is something that went wrong with one file.
type Problem struct {
	File string
	Err  error
	// Warning says that the notes were read all the same.
	Warning bool
}

// Error names the file and the cause, each once.
func (p Problem) Error() string {
	cause := p.Err
	var inPath *fs.PathError
	var inURL *url.Error
	if errors.As(cause, &inURL) {
		cause = inURL.Err
	} else if errors.As(cause, &inPath) && inPath.Path == p.File {
		cause = inPath.Err
	}
	return p.File + ": " + cause.Error()
}

func (p Problem) Unwrap() error { return p.Err }

// Failed reports whether any of the problems is more than a warning.
func Failed(problems []Problem) bool {
	return slices.ContainsFunc(problems, func(p Problem) bool { return !p.Warning })
}
