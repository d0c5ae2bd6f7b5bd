// Package parse reads Markdown changelogs and Kubernetes' JSON notes into releases and notes.
package parse

import (
	"errors"
	"fmt"
	"regexp"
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

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// tidy undoes what editors, web pages and terminals do to text: line endings, no-break spaces and colour codes.
func tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), "\u00a0", " ")
}

// Markdown reads a changelog. The file's Repository is a hint, which the text's own links outweigh.
func Markdown(file model.File, text string) ([]*model.Release, error) {
	text = tidy(text)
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
