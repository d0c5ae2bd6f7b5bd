// Package parse reads changelogs into releases and notes: a table of readers, one a format, over one interpreter.
package parse

import (
	"errors"
	"fmt"
	"time"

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

// Read reads a changelog in any known format, which the file's name and text decide.
func Read(file model.File, text string, options ...Option) ([]*model.Release, error) {
	var chosen ReadOptions
	for _, option := range options {
		option(&chosen)
	}
	return ReadWith(file, text, chosen)
}

// Option changes how a changelog is read.
type Option func(*ReadOptions)

// Since saves time: releases on lines before this version's may be listed without their notes.
func Since(version model.Version) Option {
	return func(o *ReadOptions) { o.Since = version }
}

// ReadOptions are what may be chosen about a reading.
type ReadOptions struct {
	// Since, if set, saves time: releases on lines before this version's may be listed without their notes.
	Since model.Version
}

// ReadWith is Read with options.
func ReadWith(file model.File, text string, options ReadOptions) ([]*model.Release, error) {
	if extensionOf(&file) == ".json" {
		return JSON(file, text)
	}
	return releasesIn(file, text, options)
}

// Markdown reads a changelog in Markdown or any other format but JSON. The file's Repository is a hint.
func Markdown(file model.File, text string) ([]*model.Release, error) {
	return releasesIn(file, text, ReadOptions{})
}

func releasesIn(file model.File, text string, options ReadOptions) ([]*model.Release, error) {
	text = tidy(text)
	doc, err := formatOf(&file, text).document(text)
	if err != nil {
		return nil, err
	}
	r := newReader(file, text, doc)
	r.since = options.Since
	releases := r.read()
	if len(releases) == 0 {
		return nil, errNoNotes
	}
	return releases, nil
}

// Check looks a text over without reading its notes, and counts the versions that its headings name.
// The error says why Read would refuse it.
func Check(file model.File, text string) (versions int, err error) {
	if extensionOf(&file) == ".json" {
		releases, err := JSON(file, text)
		return len(releases), err
	}
	text = tidy(text)
	doc, err := formatOf(&file, text).document(text)
	if err != nil {
		return 0, err
	}
	r := newReader(file, text, doc)
	for _, heading := range r.findReleases(doc.lines) {
		if heading.version.Places() > 0 {
			versions++
		}
	}
	if versions == 0 && len(r.read()) == 0 {
		return 0, errNoNotes
	}
	return versions, nil
}

// BodyOptions say which release a text is the body of.
type BodyOptions struct {
	Version model.Version
	Package string
	Date    time.Time
}

// Body reads Markdown as the notes of one given release, as a forge keeps them. No heading in it starts another
// release, and an empty text is a release with no notes.
func Body(file model.File, text string, options BodyOptions) (*model.Release, error) {
	text = tidy(text)
	doc, err := markdownFormat.document(text)
	if err != nil {
		return nil, err
	}
	heading := releaseHeading{version: options.Version, name: options.Package, date: options.Date}
	r := newReader(file, text, doc)
	release := r.readRelease(heading, r.withoutOwnHeading(doc.lines, options.Version))
	r.settleScopes()
	return release, nil
}
