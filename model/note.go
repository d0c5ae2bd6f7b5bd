// Package model holds the vocabulary of changelogs, and folds repeated notes into changes.
package model

import (
	"strconv"
	"strings"
	"time"

	"changelens/model/markup"
)

// File is where notes were read.
type File struct {
	// Name is the path or the address.
	Name string
	// Repository is the project's web address, if known.
	Repository string
}

// Base gives the last element of the file's name.
func (f *File) Base() string { return f.Name[strings.LastIndexAny(f.Name, `/\`)+1:] }

// Release is one version's section.
type Release struct {
	Version Version
	// Package is set only where a project releases several.
	Package string
	// Date is zero where the changelog gives none.
	Date   time.Time
	Yanked bool
	// Branched is set by a "Changelog since" heading, the mark of a project with release branches.
	Branched bool
	// LabelsOnly marks notes read from JSON, which give way to the same release's Markdown.
	LabelsOnly bool
	File       *File
	Notes      []*Note

	rank int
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

// Note is one entry as written in one release.
type Note struct {
	Release *Release
	Change  *Change

	// Section is the nearest heading, as written.
	Section string
	Title   string
	// Text is plain: no markup, bullets, link addresses or credit.
	Text     string
	Markdown string

	// PRs are the note's own; those that it only mentions are not here.
	PRs     []PR
	Authors []string
	SIGs    []string
	Areas   []string
	// Links are those that stood beside the text: commits and design documents.
	Links []Link

	Advisory *Advisory
	Bump     *Bump

	File  *File
	Line  int
	Kinds Kinds
	// Credited says that the PRs come from a credit, which names an author too.
	Credited bool
}

// Summary gives the title and the text on one line.
func (n *Note) Summary() string {
	text := strings.Join(strings.Fields(n.Text), " ")
	switch {
	case n.Title == "":
		return text
	case text == "" || n.Advisory != nil:
		return n.Title
	default:
		return strings.TrimSuffix(n.Title, ":") + ": " + text
	}
}

// Body gives the note's text for rendering, with bare addresses and #numbers made links.
func (n *Note) Body() []markup.Block {
	blocks := markup.Parse(n.Markdown)
	markup.Linkify(blocks, func(number int) string { return ReferenceURL(n.File.Repository, number) })
	return blocks
}

// ReferenceURL gives the address that #number has in a repository, or "" if that is not known.
func ReferenceURL(repository string, number int) string {
	path := "/issues/"
	switch {
	case repository == "":
		return ""
	case strings.Contains(repository, "gitlab"):
		path = "/-/issues/"
	case strings.Contains(repository, "github"):
		path = "/pull/" // GitHub redirects from here to an issue
	}
	return repository + path + strconv.Itoa(number)
}

// PR is a pull request, a merge request or an issue.
type PR struct {
	Number int
	// URL is empty where the repository is not known.
	URL string
}

// String gives the number as its host writes it: #12, or !12 for a merge request.
func (p PR) String() string {
	if strings.Contains(p.URL, "/merge_requests/") {
		return "!" + strconv.Itoa(p.Number)
	}
	return "#" + strconv.Itoa(p.Number)
}

// Repository gives the part of the address that names the repository.
func (p PR) Repository() string {
	repository := p.URL
	for range 2 {
		repository = repository[:max(0, strings.LastIndexByte(repository, '/'))]
	}
	return strings.TrimSuffix(repository, "/-")
}

// Link is a labelled address.
type Link struct{ Label, URL string }

// Advisory is what a section on a CVE says.
type Advisory struct {
	ID string
	// Rating is such as "High 7.2", or empty.
	Rating  string
	FixedIn []Version
}

// Bump is a module's move between versions. From is empty for a new module, To for a dropped one.
type Bump struct{ Module, From, To string }
