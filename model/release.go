package model

import (
	"strings"
	"time"
)

// File is where notes were read.
type File struct {
	// Name is the path or the address.
	Name string
	// RealPath is absolute and without links. It is empty for what is not on the disk.
	RealPath string
	// Project is the name in the project's manifest, if known.
	Project string
	// Repository is the project's web address, if known.
	Repository string
	// Published marks the text of one release on a forge, which is no file of the project's.
	Published bool
	// OtherTracker says that its bare numbers, such as #12, are those of a bug tracker and not of any repository.
	OtherTracker bool
}

// Base gives the last element of the file's name.
func (f *File) Base() string { return f.Name[strings.LastIndexAny(f.Name, `/\`)+1:] }

// referenceURL gives the address of #number. The file may be nil.
func (f *File) referenceURL(number int) string {
	if f == nil {
		return ""
	}
	return ReferenceURL(f.Repository, number)
}

// Release is one version's section.
type Release struct {
	Version Version
	// Package is set only where a project releases several.
	Package string
	// Tag is its name in the repository, where a forge, a checkout or a link in the changelog gives that.
	Tag string
	// Title is the name that its authors gave it beside its version. Most have none.
	Title string
	// Date is zero where the changelog gives none.
	Date time.Time
	// EndOfLife is the last day of support for its line, or zero where that is not known.
	EndOfLife time.Time
	Yanked    bool
	// Pending says that the release is not out: it is "Unreleased", or a version marked so.
	Pending bool
	// Branched is set by a "Changelog since" heading, the mark of a project with release branches.
	Branched bool
	// LabelsOnly marks notes read from JSON, which give way to the same release's Markdown.
	LabelsOnly bool
	// Labelled says that the library has this release's labels from JSON.
	Labelled bool
	// Origin is FromCommits for a release that is told by its commits. If it then has no notes, it had only chores.
	// It is FromGuide for one that only an upgrade guide names.
	Origin Origin
	File   *File
	// HeadingLine is where its section starts in the file. It is zero where it has no heading.
	HeadingLine int
	Notes       []*Note
	// Written is its section as it stands in the file. Read it through Page.
	Written Section
	// Doubts are the places, in or beside its section, that the reader may have misread.
	Doubts []Doubt

	rank int
}

// Doubt is a place that was not understood.
type Doubt struct {
	File *File
	Line int
	// Cause is a clause in lower case, such as "this looks like a release's heading, but was not read as one".
	Cause string
}

// Rank gives the release's place in its library; the newest has 0.
func (r *Release) Rank() int { return r.rank }

// Name gives the version, after the package's name if there is one: "1.4.0" or "core@1.4.0".
func (r *Release) Name() string {
	if r.Package == "" {
		return r.Version.String()
	}
	return r.Package + "@" + r.Version.String()
}

// Label gives the release's name for display.
func (r *Release) Label() string { return r.inPackage(r.Version.Label()) }

// Line names the release's line, after the package's name if there is one.
func (r *Release) Line() string { return r.inPackage(r.Version.Line()) }

// SharesLine reports whether two releases have the same Line.
func (r *Release) SharesLine(other *Release) bool {
	return r.Package == other.Package && r.Version.SharesLine(other.Version)
}

func (r *Release) inPackage(text string) string {
	if r.Package == "" {
		return text
	}
	return r.Package + " " + text
}

// Day gives the date as YYYY-MM-DD, or "" where there is none.
func (r *Release) Day() string {
	if r.Date.IsZero() {
		return ""
	}
	return r.Date.Format(time.DateOnly)
}

// Ended reports whether the release's line is known to be past its end of life.
func (r *Release) Ended(now time.Time) bool {
	return !r.EndOfLife.IsZero() && now.After(r.EndOfLife.AddDate(0, 0, 1))
}
