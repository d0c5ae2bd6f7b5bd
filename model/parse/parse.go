// Package parse reads changelogs. A format turns a file into an outline of headings and entries, and the one
// interpreter in this package turns the outline into releases and notes.
//
// To add a format, write a package under format/, list it in formats.go, and give it a folder in testdata/cases.
// "go test ./model/parse -update" writes the readings there for you to check.
package parse

import (
	"errors"
	"time"

	"changelens/model"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/syntax"
)

var errNoNotes = errors.New("it holds no releases and no notes")

// LineError is a fault at one line of a file.
type LineError = syntax.LineError

// Option changes how a changelog is read.
type Option func(*reader)

// Since saves time: releases on lines before this version's may be listed without their notes.
func Since(version model.Version) Option {
	return func(r *reader) { r.since = version }
}

// Sharing saves time and memory, where several files of one project are read.
func Sharing(repeats *Repeats) Option {
	return func(r *reader) { r.repeats = repeats }
}

// ForPackage reads a changeset for several packages as this one's, with the kind of its own step.
func ForPackage(name string) Option {
	return func(r *reader) {
		kinds, isNamed := r.outline.KindsInPackage[name]
		if !isNamed {
			return
		}
		for line, facts := range r.outline.Facts {
			facts.Kinds = kinds
			r.outline.Facts[line] = facts
		}
	}
}

// Read reads a changelog in any known format, which the file's name and text decide. The file's Repository is a hint.
func Read(file model.File, text string, options ...Option) ([]*model.Release, error) {
	r, err := newReader(format.NewDocument(&file, text), formats)
	if err != nil {
		return nil, err
	}
	for _, option := range options {
		option(r)
	}
	releases := r.read(r.findStarts())
	if len(releases) == 0 {
		return nil, errNoNotes
	}
	return releases, nil
}

// Check looks a text over without reading its notes, and counts the versions that its headings name.
// The error says why Read would refuse it.
func Check(file model.File, text string) (versions int, err error) {
	r, err := newReader(format.NewDocument(&file, text), formats)
	if err != nil {
		return 0, err
	}
	found := r.findStarts()
	versions = found.Versions() + len(r.outline.Releases)
	if versions == 0 && len(r.read(found)) == 0 {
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
	r, err := newReader(format.NewDocument(&file, text), bodyFormats)
	if err != nil {
		return nil, err
	}
	heading := headings.Release{Version: options.Version, Name: options.Package, Date: options.Date}
	release := r.readRelease(heading, 0, r.withoutOwnHeading(r.outline.Lines, options.Version))
	r.settleScopes()
	return release, nil
}
