package review

import (
	"cmp"
	"context"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/module"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/internal/origin"
	"changelens/model/lockfile"
	"changelens/model/parse"
	"changelens/model/review/internal/installed"
	"changelens/model/review/internal/settings"
	"changelens/model/source"
)

// ends gives the lower pin and the higher, whose copy has the notes of all between.
func (d *Dependency) ends() (low, high lockfile.Pin) {
	if d.Step == lockfile.Downgrade {
		return d.move.New, d.move.Old
	}
	return d.move.Old, d.move.New
}

// copyOf gives the copy of the higher version, or else any other, whose manifest still names the repository.
func (r *reader) copyOf(d *Dependency) installed.Copy {
	low, high := d.ends()
	var other installed.Copy
	for _, pin := range []lockfile.Pin{high, low} {
		for _, at := range d.homes {
			found := r.finders[at].Find(d.Ecosystem, pin)
			if found.Folder != "" && found.Version == high.Version {
				return found
			}
			if other.Folder == "" {
				other = found
			}
		}
	}
	return other
}

func (d *Dependency) locate(found installed.Copy, told string) {
	repository := found.Repository
	if d.Ecosystem == lockfile.Go {
		repository = origin.OfModule(d.Name)
	}
	d.Repository, d.folder = cmp.Or(repository.URL, told), repository.Folder
}

// candidate is a place that may have a dependency's notes.
type candidate struct {
	source source.Source
	// exact says that it was published with the higher version, so that its Unreleased notes are in that version.
	exact bool
	// unsure says that it counts only if it lists the higher version.
	unsure bool
	// isMetadata says that it is a Python distribution's METADATA.
	isMetadata bool
}

func (r *reader) candidates(d *Dependency, found installed.Copy) []candidate {
	var all []candidate
	if d.given != "" {
		all = append(all, candidate{source: source.Source{d.given}})
	}
	_, high := d.ends()
	// A copy of a commit cannot be told from that of another with the same version.
	exact := found.Version == high.Version && high.Revision == ""
	if found.Folder != "" && (found.Version == high.Version || found.Version == "") {
		for _, files := range slices.Concat(found.Changelogs(), r.parentChangelogs(d)) {
			all = append(all, candidate{source: source.Of(files...), exact: exact, unsure: found.Version == ""})
		}
		if file := found.Description(); file != "" {
			all = append(all, candidate{source: source.Of(file), unsure: true, isMetadata: true})
		}
	}
	if location, err := d.download(); err == nil && r.Loader.IsKept(location) {
		all = append(all, candidate{source: source.Source{location}})
		d.fetched = true
	}
	if d.given.IsRemote() {
		d.fetched = r.Loader.IsKept(d.given)
	}
	return all
}

// parentChangelogs is for a Go sub-module, whose copy lacks its repository's changelog. A module above it that moves alike has it.
func (r *reader) parentChangelogs(d *Dependency) [][]string {
	if d.Ecosystem != lockfile.Go {
		return nil
	}
	_, pin := d.ends()
	prefix, major, _ := module.SplitPathVersion(d.Name)
	for above := path.Dir(prefix); strings.Contains(above, "/"); above = path.Dir(above) {
		parent := Dependency{Ecosystem: d.Ecosystem, Name: above + major, From: d.From, To: d.To}
		if !r.moved[parent.Key()] {
			continue
		}
		if found := r.finders[d.homes[0]].Find(d.Ecosystem, lockfile.Pin{Name: parent.Name, Version: pin.Version}); found.Version == pin.Version {
			return found.Changelogs()
		}
	}
	return nil
}

func (r *reader) load(ctx context.Context, d *Dependency, c candidate) (*source.Loaded, error) {
	if c.isMetadata {
		return &source.Loaded{Library: appendedTo(model.File{Name: string(c.source[0]), Repository: d.Repository})}, nil
	}
	from, _ := d.span()
	options := source.LoadOptions{Since: from}
	if c.source[0] != d.given && !c.source.IsRemote() {
		options.Repository = d.Repository
	}
	loaded, err := r.Loader.LoadWith(ctx, c.source, options)
	if err != nil || !hasLateBackports(loaded.Library, from) {
		return loaded, err
	}
	options.Since = model.Version{}
	return r.Loader.LoadWith(ctx, c.source, options)
}

// hasLateBackports reports whether an older line had a release after from, whose notes a plan then needs too.
func hasLateBackports(library *model.Library, from model.Version) bool {
	var day time.Time
	for _, release := range library.Releases {
		switch {
		case release.Version.Compare(from) >= 0:
			day = release.Date
		case !day.IsZero() && release.Date.After(day) && release.Version.Line() != from.Line():
			return true
		}
	}
	return false
}

var changelogHeading = regexp.MustCompile(`(?im)^[#*\d. ]*(?:change ?log|(?:recent |latest )?changes|(?:release |version )?history|release (?:notes|information)|news|what.s new)[*: ]*\r?$`)

// appendedTo reads the changelog in a distribution's description, if it has one.
// What stands above it is left out, or the field "Version: 1.0" and a README's section 3.1 would be releases.
func appendedTo(file model.File) *model.Library {
	text := settings.Text(file.Name)
	at := changelogHeading.FindStringIndex(text)
	if at == nil {
		return fold.Library(nil)
	}
	releases, _ := parse.Read(file, strings.Repeat("\n", strings.Count(text[:at[0]], "\n"))+text[at[0]:]) // it may be only a link to one
	return fold.Library(releases)
}
