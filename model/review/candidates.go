package review

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/impact"
	"changelens/model/internal/lazy"
	"changelens/model/parse"
	"changelens/model/source"
)

// copyOf gives the copy of the higher version, or else any other, whose manifest still names the repository.
func (r *reader) copyOf(d *Dependency) installed.Copy {
	low, high := d.move.Ends()
	var other installed.Copy
	for _, pin := range []lock.Pin{high, low} {
		for _, at := range d.projects {
			found := r.finders[at].Find(pin)
			if found.Is(high) {
				return found
			}
			if other.Folder == "" {
				other = found
			}
		}
	}
	return other
}

// locate sets the repository: the one that the name tells, or the lock file, or the copy, or else deps.dev.
func (d *Dependency) locate(found installed.Copy, told string) {
	repository := cmp.Or(d.ecosystem.Repository(d.Name), d.move.New.Home, found.Repository)
	d.Repository = cmp.Or(repository.URL, told)
	d.folder = repository.Folder
}

// candidate is a place that may have a dependency's notes.
type candidate struct {
	source source.Source
	// exact says that it was published with the higher version, so that its Unreleased notes are in that version.
	exact bool
	// unsure says that it counts only if it lists the higher version.
	unsure bool
	// isDescription says that it is a package's description, to which a changelog may be appended.
	isDescription bool
	// text stands in the place of a source, for notes that are in no file of their own.
	text installed.Text
	// guides are the places whose upgrade guides are read with it.
	guides source.Source
	// onlyGuides says that it has nothing else.
	onlyGuides bool
}

// candidates gives them in the order in which they are tried.
func (r *reader) candidates(d *Dependency, found installed.Copy) []candidate {
	var all []candidate
	if d.given != "" {
		all = append(all, candidate{source: source.Source{d.given}})
	}
	inCopy, guides := r.installedCandidates(d, found)
	all = append(all, inCopy...)
	if location, err := d.download(); err == nil && r.Loader.IsKept(location) {
		all = append(all, candidate{source: source.Source{location}})
		guides = append(guides, location)
		d.fetched = true
	}
	if d.given.IsRemote() {
		d.fetched = r.Loader.IsKept(d.given)
	}
	if len(guides) > 0 {
		all = append(all, candidate{onlyGuides: true})
	}
	for i := range all {
		all[i].guides = guides
	}
	return all
}

// installedCandidates also gives the copy's guides.
func (r *reader) installedCandidates(d *Dependency, found installed.Copy) ([]candidate, source.Source) {
	_, high := d.move.Ends()
	isUnnumbered := found.Folder != "" && found.Version == ""
	if !found.Is(high) && !isUnnumbered {
		return nil, nil
	}
	// A copy of a commit cannot be told from that of another with the same version.
	exact := found.Is(high) && high.Revision == ""
	var all []candidate
	notes := found.Notes()
	for _, files := range slices.Concat(notes.Changelogs, r.parentChangelogs(d)) {
		all = append(all, candidate{source: source.Of(files...), exact: exact, unsure: isUnnumbered})
	}
	if file := found.DescriptionFile(); file != "" {
		all = append(all, candidate{source: source.Of(file), unsure: true, isDescription: true})
	}
	for _, text := range found.Texts {
		all = append(all, candidate{text: text, unsure: true})
	}
	return all, source.Of(notes.Guides...)
}

// parentChangelogs is for a part of a repository whose copy lacks the changelog. A parent that moves alike has it.
func (r *reader) parentChangelogs(d *Dependency) [][]string {
	_, high := d.move.Ends()
	for _, name := range d.ecosystem.Parents(d.Name) {
		parent := Bump{Ecosystem: d.Ecosystem, Name: name, From: d.From, To: d.To}
		if !r.moved[parent.Key()] {
			continue
		}
		pin := lock.Pin{Name: name, Version: high.Version}
		if found := r.finders[d.projects[0]].Find(pin); found.Is(pin) {
			return found.Notes().Changelogs
		}
	}
	return nil
}

func (r *reader) load(ctx context.Context, d *Dependency, c candidate) (*source.Loaded, error) {
	options := &source.LoadOptions{Package: d.Name, Guides: c.guides}
	if c.isDescription || c.source == nil {
		options.Releases = c.releases(d)
		return r.Loader.Load(ctx, nil, options)
	}
	// Earlier lines are not parsed, to save time. So a note that repeats one of theirs can be listed as new.
	options.Since, _ = d.move.Span()
	if c.source[0] != d.given && !c.source.IsRemote() {
		options.Repository = d.Repository
	}
	loaded, err := r.Loader.Load(ctx, c.source, options)
	if err != nil || !needsEarlierNotes(loaded.Library, options.Since) {
		return loaded, err
	}
	options.Since = model.Version{}
	return r.Loader.Load(ctx, c.source, options)
}

// releases reads a candidate that is no changelog's file.
func (c candidate) releases(d *Dependency) []*model.Release {
	file := model.File{Name: c.text.Name, Repository: d.Repository}
	switch {
	case c.isDescription:
		file.Name = string(c.source[0])
		return appendedTo(file)
	case c.onlyGuides: // a guide's notes need releases to stand under
		from, to := d.move.Span()
		file.Name = string(c.guides[0])
		return []*model.Release{{Version: to, File: &file}, {Version: from, File: &file}}
	}
	// The text is Markdown, whatever the format of the file that held it.
	file.Name = "CHANGELOG.md"
	releases, _ := parse.Read(file, c.text.Text) // it may be only a link to a changelog
	for _, release := range releases {
		release.File.Name = c.text.Name
	}
	return releases
}

func needsEarlierNotes(library *model.Library, from model.Version) bool {
	sweeps := func(note *model.Note) bool { return impact.IsSweep(note) && note.Release.Version.Compare(from) > 0 }
	return hasLateBackports(library, from) || slices.ContainsFunc(library.Notes, sweeps)
}

// hasLateBackports reports whether an older line had a release after from, whose notes a plan then needs too.
func hasLateBackports(library *model.Library, from model.Version) bool {
	var day time.Time
	for _, release := range library.Releases {
		switch {
		case release.Version.Compare(from) >= 0:
			day = release.Date
		case !day.IsZero() && release.Date.After(day) && !release.Version.SharesLine(from):
			return true
		}
	}
	return false
}

const changelogTitles = `change ?log|(?:recent |latest )?changes|(?:release |version )?history|` +
	`release (?:notes|information)|news|what.s new`

var changelogHeading = lazy.Pattern(`(?im)^[#*\d. ]*(?:` + changelogTitles + `)[*: ]*\r?$`)

// appendedTo reads the changelog in a package's description, if it has one.
// What stands above it is left out, or the field "Version: 1.0" and a README's section 3.1 would be releases.
func appendedTo(file model.File) []*model.Release {
	text := settings.Text(file.Name)
	at := changelogHeading().FindStringIndex(text)
	if at == nil {
		return nil
	}
	blankLines := strings.Repeat("\n", strings.Count(text[:at[0]], "\n"))
	releases, _ := parse.Read(file, blankLines+text[at[0]:]) // it may be only a link to one
	return releases
}
