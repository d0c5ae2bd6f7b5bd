// Package parse reads Markdown changelogs and Kubernetes' JSON notes into releases and notes.
package parse

import (
	"errors"
	"fmt"
	"strings"

	"changelens/model"
)

// The limits on one file. The largest real changelogs known are a hundred times smaller.
const (
	maxLines     = 1_000_000
	maxLineBytes = 64 << 10
	maxNesting   = 64
)

var errNoNotes = errors.New("it holds no releases and no notes")

// LineError is a fault at one line of a file.
type LineError struct {
	Line  int
	Cause string
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// Markdown reads a changelog. The file's Repository is a hint, which the text's own links outweigh.
func Markdown(file model.File, text string) ([]*model.Release, error) {
	text = withMarkdownLinks(tidy(text))
	lines, definitions, err := scan(text)
	if err != nil {
		return nil, err
	}
	file.Repository = repositoryOf(text, file.Repository)
	r := &reader{
		file:       &file,
		links:      links{definitions: definitions, repository: file.Repository, usualDigits: usualDigits(text)},
		hasSIGs:    strings.Contains(file.Repository, "kubernetes") || strings.Contains(text, "SIG "),
		changesets: strings.Contains(text, "# Patch Changes"),
		meanings:   map[string]meaning{},
		sigLists:   sigLists{},
		scopes:     map[string][]*model.Note{},
	}
	releases := r.read(lines)
	if len(releases) == 0 {
		return nil, errNoNotes
	}
	return releases, nil
}
